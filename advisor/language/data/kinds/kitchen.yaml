# Kinds of product: kitchen. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
kitchenware: {also: [kitchen, kitchen supplies, kitchen goods]}
appliances: {also: [home appliances]}
white goods: {under: [appliances]}
kitchen appliances: {also: [small appliances], under: [appliances]}
refrigerators: {also: [fridges], under: [appliances]}
fridge freezers: {under: [refrigerators]}
freezers: {under: [appliances]}
dishwashers: {under: [appliances]}
ovens: {under: [appliances]}
stoves: {also: [cookers, ranges], under: [appliances], near: [ovens]}
cooktops: {also: [hobs], under: [appliances]}
hot plates: {under: [appliances], near: [cooktops]}
washing machines: {also: [washers], under: [appliances]}
tumble dryers: {also: [dryers, clothes dryers], under: [appliances]}
vacuum cleaners: {also: [vacuums, hoovers, vacs], under: [appliances]}
irons: {under: [appliances], near: [garment steamers]}
steam irons: {under: [irons]}
garment steamers: {under: [appliances], near: [irons]}
fans: {under: [appliances]}
desk fans: {under: [fans]}
ceiling fans: {under: [fans]}
heaters: {under: [appliances]}
space heaters: {under: [heaters]}
air conditioners: {also: [aircon, ac units], under: [appliances]}
air purifiers: {under: [appliances]}
humidifiers: {under: [appliances]}
dehumidifiers: {under: [appliances]}
sewing machines: {under: [appliances]}
kettles: {also: [tea kettles], under: [kitchen appliances]}
electric kettles: {under: [kettles]}
toasters: {under: [kitchen appliances]}
microwaves: {also: [microwave ovens], under: [kitchen appliances]}
blenders: {also: [smoothie makers, liquidisers], under: [kitchen appliances], near: [food processors]}
food processors: {under: [kitchen appliances], near: [blenders]}
choppers: {under: [kitchen appliances], near: [food processors]}
mixers: {under: [kitchen appliances]}
stand mixers: {under: [mixers]}
hand mixers: {under: [mixers]}
juicers: {under: [kitchen appliances]}
air fryers: {also: [airfryers], under: [kitchen appliances]}
slow cookers: {also: [crock pots, crockpots], under: [kitchen appliances], near: [pressure cookers]}
pressure cookers: {under: [kitchen appliances], near: [slow cookers]}
multi cookers: {also: [multicookers], under: [kitchen appliances], near: [pressure cookers]}
rice cookers: {under: [kitchen appliances]}
waffle makers: {also: [waffle irons], under: [kitchen appliances]}
sandwich makers: {also: [toastie makers], under: [kitchen appliances]}
panini presses: {under: [kitchen appliances], near: [sandwich makers]}
bread makers: {also: [bread machines], under: [kitchen appliances]}
coffee gear: {also: [coffee equipment, brewing equipment, brewing gear, coffee accessories], under: [kitchenware]}
espresso accessories: {under: [coffee gear]}
cookware: {also: [pots and pans], under: [kitchenware]}
bakeware: {also: [baking supplies], under: [kitchenware]}
tableware: {also: [dinnerware, crockery, dishes], under: [kitchenware]}
drinkware: {under: [kitchenware]}
kitchen utensils: {also: [utensils, kitchen tools, kitchen gadgets], under: [kitchenware]}
kitchen knives: {also: [knives], under: [kitchenware]}
chef knives: {under: [kitchen knives]}
knife sets: {under: [kitchen knives]}
cutting boards: {also: [chopping boards], under: [kitchenware]}
food containers: {also: [food storage], under: [kitchenware]}
storage jars: {also: [canisters], under: [food containers]}
lunch boxes: {also: [lunchboxes], under: [kitchenware]}
bento boxes: {under: [lunch boxes]}
lunch bags: {under: [kitchenware], near: [lunch boxes]}
aprons: {also: [pinnies], under: [kitchenware]}
oven mitts: {also: [oven gloves], under: [kitchenware]}
pot holders: {under: [kitchenware], near: [oven mitts]}
tea towels: {also: [dish towels, kitchen towels], under: [kitchenware]}
water filters: {under: [kitchenware]}
filter jugs: {under: [water filters]}
coffee makers: {also: [coffeemakers, coffee machines, brewers, coffee brewers], under: [coffee gear]}
coffee grinders: {also: [grinders, coffee mills], under: [coffee gear]}
burr grinders: {under: [coffee grinders]}
hand grinders: {under: [coffee grinders]}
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
moka pots: {also: [stovetop espresso makers], under: [coffee makers]}
percolators: {under: [coffee makers], near: [moka pots]}
drip coffee makers: {also: [filter coffee machines, drip machines, filter machines, drip coffee machines], under: [coffee makers]}
pod machines: {also: [capsule machines, capsule coffee machines, pod coffee machines, pod coffee makers, capsule coffee makers], under: [coffee makers]}
fully automatic machines: {also: [fully automatic coffee machines, fully automatic espresso machines, fully automatic coffee makers, automatic coffee machines,
  automatic espresso machines, fully automatics, bean-to-cup machines, bean-to-cup coffee machines, bean-to-cup, super-automatic machines, super-automatics,
  super-automatic espresso machines, super-automatic coffee machines, superautomatics], under: [espresso machines]}
portafilter machines: {also: [portafilter espresso machines, portafilter coffee machines, semi-automatic machines, semi-automatic espresso machines,
  manual espresso machines], under: [espresso machines]}
cold brew makers: {under: [coffee makers]}
frying pans: {also: [frypans, fry pans, skillets], under: [cookware]}
saucepans: {also: [sauce pans, pots, pans], under: [cookware]}
stockpots: {also: [stock pots], under: [cookware]}
dutch ovens: {under: [cookware]}
casserole dishes: {also: [casseroles], under: [cookware], near: [dutch ovens]}
woks: {under: [cookware], near: [frying pans]}
baking sheets: {also: [baking trays, sheet pans, cookie sheets], under: [bakeware]}
cake pans: {also: [cake tins], under: [bakeware]}
muffin tins: {under: [bakeware], near: [cake pans]}
loaf tins: {under: [bakeware], near: [cake pans]}
plates: {under: [tableware]}
dinner plates: {under: [plates]}
bowls: {under: [tableware]}
cutlery: {also: [flatware, silverware], under: [tableware]}
forks: {under: [cutlery]}
spoons: {under: [cutlery]}
serving dishes: {under: [tableware]}
platters: {under: [serving dishes]}
serving trays: {also: [trays], under: [tableware], near: [serving dishes]}
teapots: {also: [tea pots], under: [tableware]}
table linens: {under: [tableware]}
tablecloths: {under: [table linens]}
placemats: {under: [table linens]}
napkins: {under: [table linens]}
coasters: {under: [tableware]}
mugs: {also: [coffee mugs], under: [drinkware], near: [cups]}
cups: {under: [drinkware], near: [mugs]}
teacups: {under: [cups]}
coffee cups: {under: [cups]}
drinking glasses: {also: [glasses, glassware], under: [drinkware], near: [tumblers]}
wine glasses: {under: [drinkware]}
champagne flutes: {under: [drinkware], near: [wine glasses]}
stemware: {under: [drinkware], near: [wine glasses]}
tumblers: {under: [drinkware], near: [travel mugs, drinking glasses]}
travel mugs: {also: [insulated mugs], under: [drinkware], near: [tumblers, vacuum flasks]}
reusable cups: {under: [drinkware], near: [travel mugs]}
vacuum flasks: {also: [thermos, flasks], under: [drinkware], near: [travel mugs]}
pitchers: {also: [jugs], under: [drinkware]}
carafes: {under: [drinkware], near: [pitchers]}
decanters: {under: [drinkware], near: [pitchers]}
spatulas: {also: [turners], under: [kitchen utensils]}
whisks: {under: [kitchen utensils]}
tongs: {under: [kitchen utensils]}
graters: {under: [kitchen utensils]}
zesters: {under: [graters]}
peelers: {under: [kitchen utensils]}
colanders: {under: [kitchen utensils]}
strainers: {also: [sieves], under: [kitchen utensils], near: [colanders]}
can openers: {also: [tin openers], under: [kitchen utensils]}
corkscrews: {also: [wine openers], under: [kitchen utensils]}
bottle openers: {under: [kitchen utensils], near: [corkscrews]}
measuring cups: {under: [kitchen utensils]}
measuring spoons: {under: [kitchen utensils], near: [measuring cups]}
measuring jugs: {under: [kitchen utensils], near: [measuring cups]}
kitchen scales: {also: [food scales, scales], under: [kitchen utensils]}
pepper mills: {also: [pepper grinders], under: [kitchen utensils]}
salt mills: {under: [kitchen utensils], near: [pepper mills]}
tea infusers: {under: [kitchen utensils]}
tea strainers: {under: [kitchen utensils], near: [tea infusers]}
