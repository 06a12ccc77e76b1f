# Kinds of product: pets. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
pet supplies: {also: [pet products, pet accessories]}
pet food: {under: [pet supplies]}
pet treats: {also: [treats], under: [pet supplies]}
dog treats: {under: [pet treats]}
cat treats: {under: [pet treats]}
chews: {under: [pet treats]}
pet toys: {under: [pet supplies]}
pet beds: {under: [pet supplies]}
dog beds: {under: [pet beds]}
cat beds: {under: [pet beds]}
pet collars: {also: [collars], under: [pet supplies]}
dog collars: {under: [pet collars]}
cat collars: {under: [pet collars]}
leashes: {also: [leads, dog leads, dog leashes], under: [pet supplies]}
pet harnesses: {also: [harnesses], under: [pet supplies]}
dog harnesses: {under: [pet harnesses]}
pet bowls: {under: [pet supplies]}
dog bowls: {under: [pet bowls]}
cat bowls: {under: [pet bowls]}
pet feeders: {under: [pet supplies], near: [pet bowls]}
pet carriers: {under: [pet supplies]}
cat carriers: {under: [pet carriers]}
dog carriers: {under: [pet carriers]}
dog crates: {also: [crates], under: [pet supplies]}
kennels: {under: [pet supplies], near: [dog crates]}
pet clothing: {under: [pet supplies]}
dog coats: {also: [dog jackets], under: [pet clothing]}
dog sweaters: {under: [pet clothing]}
pet grooming: {under: [pet supplies]}
pet brushes: {under: [pet grooming]}
dog shampoo: {under: [pet grooming]}
flea treatments: {also: [flea and tick], under: [pet supplies]}
poop bags: {also: [poo bags, waste bags], under: [pet supplies]}
cat litter: {also: [kitty litter, litter], under: [pet supplies]}
litter boxes: {also: [litter trays], under: [pet supplies]}
cat trees: {also: [cat towers], under: [pet supplies], near: [scratching posts]}
scratching posts: {also: [cat scratchers], under: [pet supplies], near: [cat trees]}
aquariums: {also: [fish tanks, tanks], under: [pet supplies]}
pet cages: {also: [cages], under: [pet supplies]}
bird cages: {under: [pet cages]}
hutches: {under: [pet cages]}
dog food: {also: [kibble], under: [pet food]}
puppy food: {under: [dog food]}
cat food: {also: [kibble], under: [pet food]}
kitten food: {under: [cat food]}
fish food: {under: [pet food]}
bird food: {also: [bird seed, birdseed], under: [pet food]}
dog toys: {under: [pet toys]}
chew toys: {under: [dog toys]}
cat toys: {under: [pet toys]}
catnip toys: {under: [cat toys]}
