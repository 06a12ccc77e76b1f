# Kinds of product: groceries. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
groceries: {also: [foods]}
drinks: {also: [beverages]}
snacks: {also: [munchies, nibbles, snack foods], under: [groceries]}
candy: {also: [sweets, lollies, confectionery], under: [groceries]}
pantry: {also: [pantry staples, cupboard staples], under: [groceries]}
bakery: {also: [baked goods], under: [groceries]}
dairy: {also: [dairy products], under: [groceries]}
produce: {also: [fresh produce], under: [groceries]}
meat: {under: [groceries]}
beef: {under: [meat]}
pork: {under: [meat]}
chicken: {under: [meat]}
seafood: {under: [groceries]}
fish: {under: [seafood]}
frozen foods: {under: [groceries]}
frozen meals: {under: [frozen foods]}
ready meals: {under: [groceries], near: [frozen foods]}
ice cream: {under: [groceries]}
gelato: {under: [ice cream]}
sorbet: {under: [groceries], near: [ice cream]}
eggs: {under: [groceries]}
gift baskets: {also: [hampers, gift hampers], under: [groceries]}
chips: {under: [snacks]}
potato chips: {also: [crisps], under: [chips]}
tortilla chips: {under: [chips]}
cookies: {also: [biscuits, bikkies], under: [snacks]}
crackers: {under: [snacks]}
popcorn: {under: [snacks]}
pretzels: {under: [snacks]}
nuts: {under: [snacks], near: [trail mix]}
almonds: {under: [nuts]}
cashews: {under: [nuts]}
peanuts: {under: [nuts]}
trail mix: {under: [snacks], near: [nuts, dried fruit]}
dried fruit: {under: [snacks]}
raisins: {under: [dried fruit]}
snack bars: {under: [snacks], near: [protein bars]}
granola bars: {also: [cereal bars, muesli bars], under: [snack bars]}
protein bars: {under: [snacks], near: [snack bars]}
energy bars: {under: [snacks], near: [protein bars]}
jerky: {under: [snacks]}
biltong: {under: [snacks], near: [jerky]}
chocolate: {also: [chocs], under: [candy]}
chocolate bars: {under: [chocolate]}
gummies: {also: [jelly sweets], under: [candy]}
gummy bears: {under: [gummies]}
chewing gum: {also: [gum], under: [candy]}
mints: {under: [candy], near: [chewing gum]}
cereal: {also: [breakfast cereal], under: [pantry], near: [granola]}
granola: {under: [pantry], near: [cereal]}
muesli: {under: [pantry], near: [granola]}
oats: {also: [oatmeal, porridge], under: [pantry]}
pasta: {under: [pantry], near: [noodles]}
spaghetti: {under: [pasta]}
noodles: {under: [pantry]}
ramen: {under: [noodles]}
rice: {under: [pantry]}
flour: {under: [pantry]}
sugar: {under: [pantry]}
sweeteners: {under: [pantry], near: [sugar]}
spices: {also: [seasonings], under: [pantry]}
herbs: {under: [pantry], near: [spices]}
cooking oils: {under: [pantry]}
olive oil: {under: [cooking oils]}
vegetable oil: {under: [cooking oils]}
vinegar: {under: [pantry]}
sauces: {also: [condiments], under: [pantry]}
jam: {also: [jelly, preserves], under: [pantry]}
marmalade: {under: [jam]}
honey: {under: [pantry]}
nut butters: {under: [pantry]}
peanut butter: {under: [nut butters]}
almond butter: {under: [nut butters]}
syrups: {under: [pantry]}
soups: {under: [pantry]}
broth: {under: [pantry], near: [soups]}
canned goods: {also: [tinned food, canned food], under: [pantry]}
hot sauce: {also: [chili sauce, chilli sauce], under: [sauces]}
ketchup: {under: [sauces]}
tomato sauce: {under: [sauces], near: [ketchup]}
bread: {also: [loaves], under: [bakery]}
cakes: {under: [bakery]}
cupcakes: {under: [cakes]}
pastries: {under: [bakery]}
croissants: {under: [pastries]}
milk: {under: [dairy]}
cheese: {under: [dairy]}
yogurt: {also: [yoghurt], under: [dairy]}
butter: {under: [dairy]}
fruit: {under: [produce]}
vegetables: {also: [veg, veggies], under: [produce]}
coffee: {under: [drinks]}
tea: {under: [drinks]}
tea bags: {also: [teabags], under: [tea]}
loose leaf tea: {under: [tea]}
hot chocolate: {also: [cocoa, drinking chocolate], under: [drinks]}
juice: {under: [drinks]}
soft drinks: {also: [soda, fizzy drinks, soda pop], under: [drinks]}
cola: {under: [soft drinks]}
bottled water: {under: [drinks]}
mineral water: {under: [bottled water]}
sparkling water: {also: [seltzer], under: [bottled water]}
energy drinks: {under: [drinks]}
sports drinks: {also: [electrolyte drinks], under: [drinks]}
plant milk: {under: [drinks]}
oat milk: {under: [plant milk]}
almond milk: {under: [plant milk]}
soy milk: {under: [plant milk]}
alcohol: {also: [booze, alcoholic drinks], under: [drinks]}
beer: {under: [alcohol]}
lager: {under: [beer]}
ale: {under: [beer]}
wine: {under: [alcohol]}
sparkling wine: {also: [bubbly], under: [alcohol], near: [wine]}
champagne: {under: [sparkling wine]}
prosecco: {under: [sparkling wine]}
cider: {under: [alcohol]}
spirits: {also: [liquor], under: [alcohol]}
whisky: {also: [whiskey], under: [spirits]}
bourbon: {under: [whisky]}
scotch: {under: [whisky]}
gin: {under: [spirits]}
vodka: {under: [spirits]}
rum: {under: [spirits]}
coffee beans: {also: [whole bean coffee], under: [coffee], near: [ground coffee]}
espresso beans: {under: [coffee beans]}
ground coffee: {also: [coffee grounds, filter coffee], under: [coffee], near: [coffee beans]}
instant coffee: {under: [coffee]}
coffee pods: {also: [pods, coffee capsules, capsules], under: [coffee]}
k-cups: {under: [coffee pods]}
decaf: {also: [decaf coffee, decaffeinated coffee], under: [coffee]}
cold brew: {under: [coffee]}
iced coffee: {under: [coffee], near: [cold brew]}
green tea: {under: [tea]}
matcha: {under: [green tea]}
sencha: {under: [green tea]}
black tea: {under: [tea]}
breakfast tea: {under: [black tea]}
herbal tea: {also: [tisanes, infusions], under: [tea]}
chai: {also: [masala chai], under: [tea]}
