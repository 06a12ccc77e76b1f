# Kinds of product: kitchen. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
kitchenware: {also: [kitchen, kitchen supplies, kitchen goods]}
appliances: {also: [home appliances, white goods]}
kitchen appliances: {also: [small appliances], under: [appliances]}
refrigerators: {also: [fridges, fridge freezers], under: [appliances]}
freezers: {under: [appliances]}
dishwashers: {under: [appliances]}
ovens: {also: [stoves, cookers, ranges], under: [appliances]}
cooktops: {also: [hobs, hot plates], under: [appliances]}
washing machines: {also: [washers], under: [appliances]}
tumble dryers: {also: [dryers, clothes dryers], under: [appliances]}
vacuum cleaners: {also: [vacuums, hoovers, vacs], under: [appliances]}
irons: {also: [steam irons], under: [appliances], near: [garment steamers]}
garment steamers: {also: [steamers], under: [appliances], near: [irons]}
fans: {also: [desk fans, ceiling fans], under: [appliances]}
heaters: {also: [space heaters], under: [appliances]}
air conditioners: {also: [aircon, ac units], under: [appliances]}
air purifiers: {under: [appliances]}
humidifiers: {under: [appliances]}
dehumidifiers: {under: [appliances]}
sewing machines: {under: [appliances]}
kettles: {also: [electric kettles, tea kettles], under: [kitchen appliances]}
toasters: {under: [kitchen appliances]}
microwaves: {also: [microwave ovens], under: [kitchen appliances]}
blenders: {also: [smoothie makers, liquidisers], under: [kitchen appliances], near: [food processors]}
food processors: {also: [choppers], under: [kitchen appliances], near: [blenders]}
mixers: {also: [stand mixers, hand mixers], under: [kitchen appliances]}
juicers: {under: [kitchen appliances]}
air fryers: {also: [airfryers], under: [kitchen appliances]}
slow cookers: {also: [crock pots, crockpots], under: [kitchen appliances], near: [pressure cookers]}
pressure cookers: {also: [multi cookers, multicookers], under: [kitchen appliances], near: [slow cookers]}
rice cookers: {under: [kitchen appliances]}
waffle makers: {also: [waffle irons], under: [kitchen appliances]}
sandwich makers: {also: [panini presses, toastie makers], under: [kitchen appliances]}
bread makers: {also: [bread machines], under: [kitchen appliances]}
coffee gear: {also: [coffee equipment, brewing equipment, brewing gear, coffee accessories, espresso accessories], under: [kitchenware]}
cookware: {also: [pots and pans], under: [kitchenware]}
bakeware: {also: [baking supplies], under: [kitchenware]}
tableware: {also: [dinnerware, crockery, dishes], under: [kitchenware]}
drinkware: {under: [kitchenware]}
kitchen utensils: {also: [utensils, kitchen tools, kitchen gadgets], under: [kitchenware]}
kitchen knives: {also: [knives, chef knives, knife sets], under: [kitchenware]}
cutting boards: {also: [chopping boards, boards], under: [kitchenware]}
food containers: {also: [food storage, storage jars, canisters], under: [kitchenware]}
lunch boxes: {also: [lunchboxes, bento boxes, lunch bags], under: [kitchenware]}
aprons: {also: [pinnies], under: [kitchenware]}
oven mitts: {also: [oven gloves, pot holders], under: [kitchenware]}
tea towels: {also: [dish towels, kitchen towels], under: [kitchenware]}
water filters: {also: [filter jugs], under: [kitchenware]}
coffee makers: {also: [coffeemakers, coffee machines, brewers, coffee brewers], under: [coffee gear]}
coffee grinders: {also: [grinders, burr grinders, coffee mills, hand grinders], under: [coffee gear]}
coffee filters: {also: [filters, filter papers, paper filters], under: [coffee gear]}
milk frothers: {also: [frothers], under: [coffee gear]}
tampers: {also: [coffee tampers], under: [coffee gear]}
milk pitchers: {also: [milk jugs, frothing pitchers], under: [coffee gear]}
gooseneck kettles: {also: [pour over kettles, pouring kettles], under: [coffee gear], near: [kettles]}
coffee scales: {also: [scales], under: [coffee gear], near: [kitchen scales]}
descalers: {also: [descaling solution], under: [coffee gear]}
espresso machines: {also: [espresso makers], under: [coffee makers]}
french presses: {also: [cafetieres, coffee plungers, press pots], under: [coffee makers]}
pour overs: {also: [pour-overs, pourovers, drippers, coffee drippers], under: [coffee makers]}
moka pots: {also: [stovetop espresso makers, percolators], under: [coffee makers]}
drip coffee makers: {also: [filter coffee machines, drip machines, filter machines, drip coffee machines], under: [coffee makers]}
pod machines: {also: [capsule machines, capsule coffee machines, pod coffee machines, pod coffee makers, capsule coffee makers], under: [coffee makers]}
fully automatic machines: {also: [fully automatic coffee machines, fully automatic espresso machines, fully automatic coffee makers, automatic coffee machines,
  automatic espresso machines, fully automatics, bean-to-cup machines, bean-to-cup coffee machines, bean-to-cup, super-automatic machines, super-automatics,
  super-automatic espresso machines, super-automatic coffee machines, superautomatics], under: [espresso machines]}
portafilter machines: {also: [portafilter espresso machines, portafilter coffee machines, semi-automatic machines, semi-automatic espresso machines,
  manual espresso machines], under: [espresso machines]}
cold brew makers: {under: [coffee makers]}
frying pans: {also: [frypans, fry pans, skillets, pans], under: [cookware]}
saucepans: {also: [sauce pans, pots, pans], under: [cookware]}
stockpots: {also: [stock pots, pots], under: [cookware]}
dutch ovens: {also: [casserole dishes, casseroles], under: [cookware]}
woks: {under: [cookware], near: [frying pans]}
baking sheets: {also: [baking trays, sheet pans, cookie sheets], under: [bakeware]}
cake pans: {also: [cake tins, muffin tins, loaf tins], under: [bakeware]}
plates: {also: [dinner plates], under: [tableware]}
bowls: {under: [tableware]}
cutlery: {also: [flatware, silverware, forks, spoons], under: [tableware]}
serving dishes: {also: [platters, serving trays, trays], under: [tableware]}
teapots: {also: [tea pots], under: [tableware]}
table linens: {also: [tablecloths, placemats, napkins], under: [tableware]}
coasters: {under: [tableware]}
mugs: {also: [coffee mugs], under: [drinkware], near: [cups]}
cups: {also: [teacups, coffee cups], under: [drinkware], near: [mugs]}
drinking glasses: {also: [glasses, glassware], under: [drinkware], near: [tumblers]}
wine glasses: {also: [champagne flutes, stemware], under: [drinkware]}
tumblers: {under: [drinkware], near: [travel mugs, drinking glasses]}
travel mugs: {also: [reusable cups, insulated mugs], under: [drinkware], near: [tumblers, vacuum flasks]}
vacuum flasks: {also: [thermos, flasks], under: [drinkware], near: [travel mugs]}
pitchers: {also: [jugs, carafes, decanters], under: [drinkware]}
spatulas: {also: [turners], under: [kitchen utensils]}
whisks: {under: [kitchen utensils]}
tongs: {under: [kitchen utensils]}
graters: {also: [zesters], under: [kitchen utensils]}
peelers: {under: [kitchen utensils]}
colanders: {also: [strainers, sieves], under: [kitchen utensils]}
can openers: {also: [tin openers], under: [kitchen utensils]}
corkscrews: {also: [bottle openers, wine openers], under: [kitchen utensils]}
measuring cups: {also: [measuring spoons, measuring jugs], under: [kitchen utensils]}
kitchen scales: {also: [food scales, scales], under: [kitchen utensils]}
pepper mills: {also: [pepper grinders, salt mills], under: [kitchen utensils]}
tea infusers: {also: [tea strainers], under: [kitchen utensils]}
