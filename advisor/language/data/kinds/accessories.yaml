# Kinds of product: accessories. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
accessories: {}
bags: {under: [accessories]}
headwear: {also: [head wear, headgear], under: [accessories], near: [hats, caps]}
eyewear: {also: [eye wear], under: [accessories], near: [sunglasses, eyeglasses]}
belts: {also: [waist belts], under: [accessories]}
wallets: {also: [billfolds, purses], under: [accessories], near: [card holders]}
card holders: {also: [cardholders, card cases, card wallets], under: [accessories], near: [wallets]}
coin purses: {also: [change purses, coin pouches], under: [accessories], near: [wallets]}
money clips: {under: [accessories], near: [card holders, wallets]}
scarves: {also: [scarfs, mufflers, neck scarves], under: [accessories], near: [stoles, shawls, neck warmers]}
shawls: {also: [wraps], under: [accessories], near: [stoles, scarves]}
pashminas: {under: [shawls]}
stoles: {under: [accessories], near: [scarves, shawls]}
neck warmers: {also: [neckwarmers, neck gaiters, snoods, neck tubes], under: [accessories], near: [face masks, balaclavas, scarves]}
bandanas: {also: [bandannas], under: [accessories], near: [scarves]}
neckerchiefs: {under: [accessories], near: [bandanas]}
gloves: {also: [handwear], under: [accessories], near: [mittens]}
mittens: {also: [mitts], under: [accessories], near: [gloves]}
glove liners: {also: [liner gloves, inner gloves], under: [accessories], near: [gloves]}
ties: {also: [neckties, neck ties], under: [accessories]}
bow ties: {also: [bowties], under: [accessories], near: [ties]}
cravats: {also: [ascots], under: [accessories], near: [ties]}
pocket squares: {under: [accessories], near: [handkerchiefs]}
handkerchiefs: {also: [hankies], under: [accessories], near: [pocket squares]}
suspenders: {also: [braces], under: [accessories]}
umbrellas: {also: [brollies], under: [accessories]}
parasols: {under: [accessories], near: [umbrellas]}
keychains: {also: [key chains, keyrings, key rings], under: [accessories]}
key fobs: {under: [accessories], near: [keychains]}
lanyards: {under: [accessories]}
hair accessories: {under: [accessories]}
wristbands: {also: [wrist bands], under: [accessories]}
sweatbands: {under: [accessories], near: [wristbands]}
patches: {under: [accessories]}
iron on patches: {under: [patches]}
badges: {under: [accessories], near: [patches]}
stickers: {also: [decals], under: [accessories]}
travel accessories: {also: [travel gear], under: [accessories]}
hats: {under: [headwear], near: [caps, beanies]}
caps: {also: [baseball caps, ball caps, baseball hats], under: [headwear], near: [hats]}
dad hats: {under: [caps]}
beanies: {also: [toques, woolly hats, knit hats, skull caps, stocking caps], under: [headwear], near: [hats]}
bobble hats: {under: [beanies]}
winter hats: {under: [headwear], near: [beanies]}
visors: {also: [sun visors], under: [headwear], near: [caps]}
balaclavas: {also: [ski masks], under: [headwear], near: [face masks, neck warmers]}
face masks: {also: [facemasks, face coverings], under: [headwear], near: [balaclavas, neck warmers]}
earmuffs: {also: [ear muffs], under: [headwear], near: [headbands]}
ear warmers: {under: [headwear], near: [earmuffs]}
hijabs: {under: [headwear], near: [scarves]}
headscarves: {also: [head scarves], under: [headwear], near: [hijabs]}
snapbacks: {also: [snap backs], under: [caps]}
trucker hats: {also: [trucker caps], under: [caps], near: [snapbacks]}
sun hats: {also: [sunhats], under: [hats], near: [bucket hats]}
straw hats: {under: [sun hats]}
panama hats: {under: [sun hats]}
floppy hats: {under: [sun hats]}
bucket hats: {under: [hats], near: [sun hats]}
fishing hats: {under: [hats], near: [bucket hats]}
fedoras: {under: [hats]}
trilbies: {under: [hats], near: [fedoras]}
berets: {under: [hats]}
flat caps: {under: [hats]}
newsboy caps: {under: [hats], near: [flat caps]}
cowboy hats: {also: [western hats], under: [hats]}
sunglasses: {also: [sun glasses, shades, sunnies], under: [eyewear]}
eyeglasses: {also: [eye glasses, glasses, spectacles, specs, frames, optical frames], under: [eyewear]}
reading glasses: {also: [readers], under: [eyewear], near: [eyeglasses]}
goggles: {under: [eyewear]}
glasses cases: {also: [sunglasses cases, spectacle cases], under: [eyewear]}
aviators: {also: [aviator sunglasses], under: [sunglasses]}
headbands: {also: [head bands, hairbands, hair bands], under: [hair accessories]}
alice bands: {under: [headbands]}
hair clips: {under: [hair accessories]}
barrettes: {also: [hair slides], under: [hair clips]}
claw clips: {under: [hair clips]}
hairpins: {also: [bobby pins], under: [hair accessories], near: [hair clips]}
hair ties: {also: [hair elastics, hair bobbles], under: [hair accessories]}
scrunchies: {under: [hair ties]}
handbags: {also: [hand bags, purses, pocketbooks], under: [bags], near: [shoulder bags, tote bags]}
backpacks: {also: [back packs, rucksacks, knapsacks, packs], under: [bags]}
school bags: {also: [bookbags], under: [backpacks]}
tote bags: {also: [totes, shoppers], under: [handbags]}
shopping bags: {under: [bags], near: [tote bags]}
shoulder bags: {under: [handbags], near: [crossbody bags]}
crossbody bags: {also: [cross body bags, crossbodies], under: [handbags], near: [shoulder bags, messenger bags]}
sling bags: {also: [slings], under: [crossbody bags]}
clutches: {also: [clutch bags], under: [handbags]}
evening bags: {under: [bags], near: [clutches]}
wristlets: {under: [bags], near: [clutches]}
messenger bags: {also: [courier bags], under: [bags], near: [satchels, laptop bags, crossbody bags]}
satchels: {under: [bags], near: [messenger bags, handbags]}
briefcases: {also: [brief cases], under: [bags], near: [laptop bags, messenger bags]}
attache cases: {under: [briefcases]}
work bags: {under: [bags], near: [briefcases]}
laptop bags: {also: [computer bags, notebook bags], under: [bags], near: [laptop sleeves, briefcases, messenger bags]}
duffel bags: {also: [duffle bags, duffels, duffles, holdalls], under: [bags], near: [gym bags, luggage]}
weekenders: {also: [overnight bags], under: [duffel bags]}
gym bags: {also: [sports bags, kit bags], under: [bags], near: [duffel bags]}
fanny packs: {also: [bum bags, bumbags, waist bags, belt bags, hip packs, waist pouches], under: [bags]}
drawstring bags: {also: [gym sacks, cinch bags], under: [bags], near: [backpacks]}
toiletry bags: {also: [wash bags, dopp kits], under: [bags], near: [pouches]}
makeup bags: {also: [cosmetic bags], under: [bags], near: [toiletry bags]}
pouches: {also: [zip pouches], under: [bags]}
luggage: {also: [baggage, travel bags], under: [bags], near: [suitcases, duffel bags]}
garment bags: {also: [suit carriers], under: [bags]}
hobo bags: {also: [hobos], under: [handbags], near: [shoulder bags]}
bucket bags: {under: [handbags], near: [shoulder bags]}
daypacks: {also: [day packs], under: [backpacks]}
hiking backpacks: {also: [hiking packs, trekking packs, backpacking packs], under: [backpacks]}
hydration packs: {also: [hydration backpacks], under: [backpacks]}
hydration vests: {under: [backpacks], near: [hydration packs]}
suitcases: {also: [suit cases, trolley bags, roller bags, wheeled luggage], under: [luggage]}
carry ons: {also: [carry-ons, cabin bags, hand luggage, carry on luggage], under: [luggage], near: [suitcases]}
packing cubes: {also: [luggage organizers, luggage organisers], under: [travel accessories]}
passport holders: {also: [passport covers], under: [travel accessories]}
travel wallets: {under: [travel accessories], near: [passport holders]}
luggage tags: {also: [bag tags], under: [travel accessories]}
travel pillows: {also: [neck pillows], under: [travel accessories]}
sleep masks: {also: [eye masks], under: [travel accessories]}
