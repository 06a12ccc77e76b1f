# How people type, and what it stands for. Model-written. A catalog's own words are never replaced.
words:
  {abt: about, approx: about, b4: before, bc: because, bf: boyfriend, blk: black, blu: blue, brn: brown,
   btw: by the way, btwn: between, cos: because, coz: because, cuz: because, diff: difference, dunno: do not know,
   gf: girlfriend, gimme: give me, gonna: going to, gotta: have to, gry: grey, grn: green, hw: how, idc: i do not care,
   idk: i do not know, im: i am, ive: i have, its: it is, kinda: kind of, lemme: let me, lets: let us, lg: large,
   lrg: large, med: medium, nah: "no", nope: "no", nvm: never mind, nevermind: never mind, okay: ok, k: ok, pic: picture,
   pls: please, plz: please, pls.: please, prs: pairs, qty: quantity, r: are, rly: really, smth: something,
   sth: something, sml: small, sz: size, tbh: to be honest, tho: though, thru: through, thx: thanks, ty: thanks,
   u: you, ur: your, v: versus, vs: versus, wanna: want to, wat: what, wht: white, wknd: weekend, wmn: women,
   wmns: womens, ya: you, yea: "yes", yeah: "yes", yep: "yes", yup: "yes", yr: year, yrs: years,
   poss: possible, bday: birthday, nite: night, lite: light, wud: would, shud: should, cud: could,
   da: the, dat: that, dem: them, em: them, n: and, wot: what, sum: some, ovr: over, undr: under, th: the, teh: the, nt: not, ne: any, fr: for, hav: have, plx: please, mor: more,
   whatcha: what have you, yall: you, mustnt: must not, tonite: tonight,
   blak: black, blck: black, whte: white,
   hv: have, ad: add,
   wite: white,
   arent: are not, cannot: can not, cant: can not, couldnt: could not, didnt: did not, doesnt: does not,
   dont: do not, hasnt: has not, havent: have not, isnt: is not, neednt: need not, shouldnt: should not,
   wasnt: was not, wont: will not, wouldnt: would not, aint: is not, hes: he is, shes: she is, thats: that is,
   theres: there is, theyre: they are, whats: what is, wheres: where is, whos: who is, hows: how is,
   heres: here is, youre: you are, youve: you have,
   colour: color, colours: colors, coloured: colored, colourway: color, colorway: color, colourways: colors,
   colorways: colors, favourite: favorite, jewellery: jewelry, gray: grey}
# Before splitting into words: a pattern and its replacement.
rewrites:
  - ['\b(one|two|three|four|five|six|seven|eight) (and|to) (two|three|four|five|six|seven|eight|nine) (hundred|thousand)\b', '\1 \4 to \3 \4']
  - ["\\bw/o\\b", "without"]
  - ["\\bw/", "with "]
  - ["\\by/o\\b", " years old"]
  - ["\\bcan't", "can not"]
  - ["\\bwon't", "will not"]
  - ["\\blet's", "let us"]
  - ["n't\\b", " not"]
  - ["\\b(it|that|what|he|she|there|where|who|how|here)'s\\b", "\\1 is"]
  - ["'m\\b", " am"]
  - ["'re\\b", " are"]
  - ["'ve\\b", " have"]
  - ["'ll\\b", " will"]
  - ["(?<=[a-z])'d\\b", " would"]
  - ["\\b(vs|no|approx|max|min|sz|incl)\\.(?= ?[\\d$]| the\\b)", "\\1 "]
  - ["(?<=\\d) ?(in|ft|oz|lb|lbs|cm|mm|kg)\\.(?= (?-i:[a-z]))", " \\1 "]
  - ["\\b4 (?=(men|women|me|my|him|her|kids|work|ladies|guys)s?\\b)", "for "]
  - ["\\bno +(?=[1-9]\\b(?! ?(\"|in\\b|inch|cm)))", "number "]
  - ["\\bhalf an? (?=inch|cent|met|kilo|pound|lit|foot)", "0.5 "]
  - ['\b(half an?|a half)[ -]hour', '30 minutes']
  - ['\b(a )?quarter of an hour', '15 minutes']
  - ['\ban hour and a half', '90 minutes']
  - ['\ban hour\b', '60 minutes']
  - ['\ban? (?=(kilo|lit(er|re)|met(er|re)|foot|gallon)\b)', '1 ']
  - ["\\ban (inch) and a half", "1.5 \\1"]
  - ["\\ban (?=inch\\b)", "1 "]
  - ["\\ba couple (of )?hundred", "200"]
  - ["\\ba couple( of)?(?= (?!more|other|thing|question|idea|option)\\w)", "2"]
  - ["\\bhalf a dozen", "6"]
  - ["\\b(australian|aussie) dollars?", "aud"]
  - ["\\bcanadian dollars?", "cad"]
  - ["\\b(us|american) dollars?", "usd"]
  - ["\\b(british pounds|pounds sterling)", "gbp"]
  - ["\\bswiss francs", "chf"]
  - ["\\b(more|less|cheaper|higher|lower|bigger|smaller|longer|shorter|other|rather) then\\b(?= \\S)", "\\1 than"]
  - ["\\b(a |one )?single (?=pair|one|copy|item|unit|pack|set)", "one "]
  - ["(?<=\\d) ?x ?(?=\\d)", "x"]
  - ['\b(three|four|five|six|seven|eight|nine|ten|eleven|twelve)e?s\b', 'size \1']
  - ["\\ba dozen", "12"]
  - ["\\bhalf a grand", "500"]
  - ["\\ba tenner", "10 bucks"]
  - ["\\ba fiver", "5 bucks"]
  - ["(?<=\\d) ?(½| 1/2\\b)", ".5"]
  - ["(?<=\\d)-?ish\\b", " or so"]
# Words whose singular means something else.
plural_only: [shorts, tights, glasses, briefs, sweats, shades, kicks, sneaks, slacks, runners, sliders, trainers,
  spikes, basics, goods, news, specs, stands, covers, wipes, drops, sweets, nuts, rollers, clips, lights, supports,
  tools, parts, weights, skinnies, bellies, hikers, thongs, cords, bottoms, flares, trunks, waders, slides, mobiles,
  waterproofs, cutoffs]
