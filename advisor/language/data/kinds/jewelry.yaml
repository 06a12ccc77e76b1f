# Kinds of product: jewelry. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
jewelry: {also: [jewellery, jewelery, jewels, bling], under: [accessories]}
watches: {also: [wristwatches, wrist watches, timepieces], under: [accessories]}
watch accessories: {under: [accessories]}
cufflinks: {also: [cuff links], under: [accessories]}
tie clips: {also: [tie bars], under: [accessories]}
tie pins: {under: [accessories], near: [tie clips]}
jewelry boxes: {also: [jewellery boxes], under: [accessories]}
jewelry organizers: {under: [accessories], near: [jewelry boxes]}
necklaces: {also: [neckpieces], under: [jewelry], near: [pendants, chains]}
earrings: {also: [ear rings], under: [jewelry]}
rings: {also: [finger rings], under: [jewelry]}
bracelets: {under: [jewelry], near: [bangles]}
wrist chains: {under: [bracelets]}
bangles: {under: [jewelry], near: [bracelets, cuffs]}
cuffs: {also: [cuff bracelets], under: [jewelry], near: [bangles, bracelets]}
anklets: {also: [ankle bracelets], under: [jewelry]}
pendants: {also: [pendant necklaces], under: [jewelry], near: [necklaces]}
charms: {under: [jewelry], near: [pendants]}
brooches: {also: [broaches, pins], under: [jewelry]}
lapel pins: {under: [jewelry], near: [brooches]}
jewelry sets: {also: [jewellery sets], under: [jewelry]}
necklace sets: {under: [jewelry sets]}
body jewelry: {also: [body jewellery, piercings], under: [jewelry]}
tiaras: {also: [diadems], under: [jewelry]}
chains: {also: [chain necklaces], under: [necklaces]}
chokers: {also: [collar necklaces], under: [necklaces]}
lockets: {under: [necklaces], near: [pendants]}
stud earrings: {also: [studs, ear studs], under: [earrings]}
hoop earrings: {also: [hoops], under: [earrings]}
huggies: {under: [hoop earrings]}
drop earrings: {also: [dangle earrings, danglers], under: [earrings]}
jhumkas: {under: [drop earrings]}
ear cuffs: {under: [earrings]}
engagement rings: {under: [rings]}
solitaires: {under: [engagement rings]}
wedding bands: {also: [wedding rings], under: [rings]}
signet rings: {also: [signets], under: [rings]}
charm bracelets: {under: [bracelets]}
friendship bracelets: {under: [bracelets]}
nose rings: {under: [body jewelry]}
nose studs: {also: [nose pins], under: [nose rings]}
belly rings: {also: [belly bars, navel rings], under: [body jewelry]}
toe rings: {under: [body jewelry]}
analog watches: {also: [analogue watches], under: [watches]}
digital watches: {under: [watches]}
chronographs: {also: [chronograph watches, chronos], under: [watches]}
automatic watches: {also: [self winding watches], under: [watches]}
mechanical watches: {under: [watches], near: [automatic watches]}
dress watches: {also: [formal watches], under: [watches]}
sports watches: {under: [watches], near: [fitness trackers, smartwatches]}
running watches: {under: [sports watches]}
gps watches: {under: [sports watches]}
dive watches: {also: [diving watches, divers watches], under: [watches]}
pocket watches: {also: [fob watches], under: [watches]}
watch straps: {also: [watch bands, watchbands, straps, bands], under: [watch accessories]}
watch boxes: {under: [watch accessories]}
watch winders: {under: [watch accessories], near: [watch boxes]}
