# Word classes. Model-written, tied to no catalog.
function: [a, an, the, i, me, my, mine, myself, we, us, our, you, your, yours, he, him, his, she, her, hers, it, they, them,
  their, this, that, these, those, there, here, is, am, are, was, were, be, been, being, do, does, did, have, has, had, got,
  get, can, could, will, would, shall, should, may, might, must, and, or, but, so, if, then, than, as, because, though,
  although, while, of, in, "on", at, to, for, from, by, with, without, about, into, onto, over, under, up, down, out, "off",
  not, "no", "yes", ok, any, some, all, each, every, both, either, neither, more, most, less, least, other, others, another,
  such, same, too, very, just, only, also, again, still, really, quite, rather, what, which, who, whom, whose, when, where,
  why, how, one, ones, please, thanks, thank, hi, hello, hey, now, well, oh, let, like, want, need, show, see, look, looking,
  find, give, make, go, going, add, put, take, buy, maybe, actually, instead, else, something, anything, everything, nothing,
  someone, anyone, much, many, few, bit, little, back, way, sure, sorry, think, know, try, versus, even, ever, yet, after,
  before, between, plus, around, below, above, keep, come, comes, tell, help, love, likes, loves, wants, needs, prefer]
# Words that name no product and describe none.
vague: [thing, stuff, item, product, option, pair, set, piece, kind, type, sort, style, model, range, selection, choice,
  collection, idea, suggestion, recommendation, advice, gift, present, help, gear, kit, equipment, goods, store, shop, list,
  result, lot, couple, bunch, version, look, way, time, day, week, weekend, month, year, today, tomorrow, tonight, morning,
  evening, night, season, new, good, great, nice, best, better, decent, fine, perfect, right, proper, cool, lovely, awesome,
  favorite, top, big, fan, deal, price, budget, money, cost, dollar, buck, size, color, shade, brand, make, maker, filter,
  search, page, question, problem, clue, info, information, minute, second, moment, sec, friend, person, people, guy, mind,
  quality, value, wear, use, start, rest, half, stock, sale, limit, max, change, number, order, cart, basket, luck, worry,
  shame, mistake, bonus, job, ideally, preferably, definitely, honest, lol, hmm, yo, hiya, ouch, mate, cheers, damn, able,
  available, possible, suitable, different, similar, cheap, expensive, popular, replacement, upgrade, inspiration, hand, kinda]
# What goods are counted in.
packaging: [bag, box, pack, packet, tin, jar, bottle, tub, carton, sack, roll, tube]
# These end the noun that says what a thing is.
prepositions: [for, with, to, "on", about, by, that, without]
# At the end of a kind, these only say how it is sold: a curtain panel is a curtain.
portions: [set, kit, pack, pair, combo, bundle, outfit, panel, roll, piece, unit, assembly, system, collection, assortment]
# Goods that are made for other goods, in any trade.
accessories: [accessory, case, cover, sleeve, skin, protector, refill, replacement, spare, part, holder, mount, stand,
  bracket, adapter, charger, dock, strap, attachment, sample]
# Words of every shop's terms, which make no new subject of the noun beside them.
terms: [policy, cost, costs, time, times, option, fee, charge, price, rate, period, window, rule, service, shipping,
  delivery, return, refund, payment, order, size]
# A question with a word of `subject` and none of `other` is answered from the shipping methods.
shipping:
  subject: [ship, ships, shipping, shipped, deliver, delivers, delivery, delivered, postage, post to, send to]
  cost: [cost, costs, much, price, free, fee, fees, charge, rates, options, methods, express, cheapest]
  time: [how long, how fast, how quickly, how soon, how many days, delivery time, delivery times, shipping time, shipping times]
  other: [return, returns, returning, refund, back, exchange, track, tracking, late, lost, damaged, duties, customs, box]
# Abstract wishes: never something that the store "doesn't sell".
qualities: [comfort, support, height, warmth, grip, traction, protection, room, space, cushioning, padding, durability, speed,
  power, stability, coverage, length, width, weight, sparkle, bling, shine, pattern, print, design, fit, flex, feel, finish,
  performance, storage, capacity, stretch, insulation, ventilation, control, detail, sole, variety, character, lift]
# Claims that a merchant states in words when they hold: looked for in the text. Each line is one feature.
features:
  - [leakproof, leak proof, watertight, waterproof]
  - [waterproof, water proof]
  - [water resistant, water repellent]
  - [windproof]
  - [insulated, insulation]
  - [wireless, cordless]
  - [bluetooth]
  - [rechargeable]
  - [unlocked]
  - [refurbished, pre owned]
  - [prepaid]
  - [touchscreen, touch screen]
  - [polarized, polarised]
  - [organic]
  - [vegan]
  - [decaf, decaffeinated]
  - [gluten free]
  - [handmade, hand made, handcrafted]
  - [foldable, folding]
  - [reversible]
  - [hooded, hood]
  - [sleeveless]
  - [strapless]
  - [long sleeve, long sleeved]
  - [short sleeve, short sleeved]
  - [v neck]
  - [lace up]
  - [slip on]
  - [open toe, peep toe]
  - [machine washable]
  - [dishwasher safe]
  - [cooperative, co op]
  - [hardcover, hardback, hardbound]
  - [paperback, softcover, softback]
# A place and its adjective, for keys such as a country of origin.
places:
  - [france, french]
  - [italy, italian]
  - [spain, spanish]
  - [germany, german]
  - [portugal, portuguese]
  - [greece, greek]
  - [switzerland, swiss]
  - [austria, austrian]
  - [belgium, belgian]
  - [netherlands, dutch]
  - [denmark, danish]
  - [sweden, swedish]
  - [norway, norwegian]
  - [ireland, irish]
  - [scotland, scottish]
  - [england, english]
  - [united kingdom, british, uk, britain]
  - [usa, united states, american, america, u.s.a, u.s]
  - [canada, canadian]
  - [mexico, mexican]
  - [brazil, brazilian]
  - [argentina, argentinian, argentine]
  - [chile, chilean]
  - [colombia, colombian]
  - [peru, peruvian]
  - [ethiopia, ethiopian]
  - [kenya, kenyan]
  - [south africa, south african]
  - [morocco, moroccan]
  - [turkey, turkish]
  - [india, indian]
  - [china, chinese]
  - [japan, japanese]
  - [korea, korean]
  - [vietnam, vietnamese]
  - [australia, australian, aussie]
  - [california, californian]
