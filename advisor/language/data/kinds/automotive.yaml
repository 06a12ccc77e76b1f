# Kinds of product: automotive. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
automotive: {also: [auto, motoring]}
car accessories: {also: [auto accessories], under: [automotive]}
car parts: {also: [auto parts], under: [automotive]}
car care: {also: [car cleaning, detailing supplies], under: [automotive]}
motorcycle gear: {also: [motorbike gear], under: [automotive]}
dash cams: {also: [dashcams, dash cameras], under: [car accessories]}
car mats: {also: [floor mats], under: [car accessories]}
seat covers: {also: [car seat covers], under: [car accessories]}
car covers: {under: [car accessories]}
roof racks: {also: [roof bars], under: [car accessories]}
roof boxes: {also: [cargo boxes], under: [car accessories], near: [roof racks]}
bike carriers: {also: [car bike racks], under: [car accessories]}
hitch racks: {under: [bike carriers]}
jump starters: {under: [car accessories]}
jumper cables: {also: [jump leads], under: [car accessories], near: [jump starters]}
tire inflators: {also: [tyre inflators], under: [car accessories]}
snow chains: {also: [tire chains], under: [car accessories]}
ice scrapers: {under: [car accessories]}
car stereos: {also: [head units, car radios], under: [car accessories]}
fm transmitters: {under: [car accessories]}
bluetooth car kits: {also: [car kits], under: [car accessories], near: [fm transmitters]}
car tires: {also: [car tyres, tires, tyres], under: [car parts]}
wiper blades: {also: [wipers, windscreen wipers, windshield wipers], under: [car parts]}
car batteries: {under: [car parts]}
headlight bulbs: {under: [car parts]}
spark plugs: {under: [car parts]}
oil filters: {under: [car parts]}
motor oil: {also: [engine oil], under: [car parts]}
antifreeze: {also: [coolant], under: [car parts]}
car wax: {under: [car care]}
car polish: {under: [car care], near: [car wax]}
car shampoo: {also: [car wash soap], under: [car care]}
motorcycle helmets: {also: [motorbike helmets], under: [motorcycle gear]}
motorcycle jackets: {also: [motorbike jackets], under: [motorcycle gear]}
