# Kinds of product: home. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
home goods: {also: [homewares, housewares, household goods]}
furniture: {}
sofas: {also: [couches, settees, lounges], under: [furniture]}
seating: {under: [furniture]}
chairs: {under: [seating]}
tables: {under: [furniture]}
desks: {also: [workstations], under: [furniture]}
writing desks: {under: [desks]}
computer desks: {under: [desks]}
beds: {also: [bed frames, bedframes, bedsteads], under: [furniture]}
mattresses: {under: [furniture]}
headboards: {also: [bedheads], under: [furniture]}
wardrobes: {also: [armoires, closets], under: [furniture]}
dressers: {also: [chests of drawers], under: [furniture]}
nightstands: {also: [night stands, bedside tables], under: [furniture], near: [side tables]}
bookcases: {also: [bookshelves, book shelves], under: [furniture], near: [shelves]}
shelves: {also: [shelving], under: [furniture], near: [bookcases]}
wall shelves: {under: [shelves]}
cabinets: {also: [cupboards], under: [furniture], near: [sideboards]}
sideboards: {also: [buffets, credenzas], under: [furniture], near: [cabinets]}
tv stands: {also: [tv units, media consoles, entertainment centers], under: [furniture]}
ottomans: {under: [furniture]}
footstools: {under: [ottomans]}
poufs: {also: [pouffes], under: [ottomans]}
benches: {under: [seating]}
stools: {under: [seating]}
bar stools: {also: [barstools], under: [stools]}
bean bags: {also: [beanbags], under: [furniture]}
sectionals: {also: [corner sofas, sectional sofas], under: [sofas]}
loveseats: {also: [love seats, two seaters], under: [sofas]}
sofa beds: {also: [sleeper sofas], under: [sofas]}
futons: {under: [sofa beds]}
armchairs: {also: [arm chairs], under: [chairs], near: [recliners]}
accent chairs: {under: [chairs], near: [armchairs]}
lounge chairs: {under: [chairs], near: [armchairs]}
recliners: {under: [chairs], near: [armchairs]}
dining chairs: {also: [kitchen chairs], under: [chairs]}
office chairs: {also: [desk chairs, task chairs], under: [chairs], near: [gaming chairs]}
gaming chairs: {under: [chairs], near: [office chairs]}
rocking chairs: {also: [rockers], under: [chairs]}
dining tables: {also: [kitchen tables], under: [tables]}
coffee tables: {under: [tables], near: [side tables]}
side tables: {also: [end tables, accent tables], under: [tables], near: [nightstands]}
console tables: {also: [hall tables], under: [tables]}
dressing tables: {also: [vanities], under: [tables]}
bunk beds: {also: [bunks], under: [beds]}
loft beds: {under: [beds], near: [bunk beds]}
home decor: {also: [decor, decorations, home accessories, home accents], under: [home goods]}
lighting: {also: [lights, light fixtures], under: [home goods]}
bedding: {also: [bed linens], under: [home goods]}
bathroom accessories: {also: [bath accessories], under: [home goods]}
home storage: {also: [storage], under: [home goods]}
organizers: {also: [organisers], under: [home storage]}
cleaning supplies: {also: [cleaning products, household supplies], under: [home goods]}
rugs: {also: [area rugs, carpets], under: [home decor]}
runners: {under: [rugs]}
doormats: {also: [door mats], under: [home decor]}
curtains: {also: [drapes], under: [home decor], near: [blinds]}
blinds: {also: [window shades, shades], under: [home decor], near: [curtains]}
cushions: {also: [throw pillows, scatter cushions], under: [home decor]}
cushion covers: {under: [home decor], near: [cushions]}
mirrors: {under: [home decor]}
wall art: {also: [artwork], under: [home decor]}
art prints: {also: [prints], under: [wall art]}
posters: {under: [wall art]}
paintings: {under: [wall art]}
picture frames: {also: [photo frames, frames], under: [home decor]}
clocks: {under: [home decor]}
wall clocks: {under: [clocks]}
alarm clocks: {under: [clocks]}
vases: {under: [home decor]}
candles: {under: [home decor]}
scented candles: {under: [candles]}
tealights: {under: [candles]}
candle holders: {under: [home decor]}
candlesticks: {under: [candle holders]}
diffusers: {under: [home decor]}
reed diffusers: {under: [diffusers]}
air fresheners: {under: [home decor], near: [diffusers]}
incense: {under: [home decor], near: [diffusers]}
artificial plants: {also: [fake plants, faux plants], under: [home decor]}
artificial flowers: {under: [home decor], near: [artificial plants]}
ornaments: {under: [home decor]}
figurines: {under: [ornaments]}
sculptures: {under: [ornaments]}
wallpaper: {under: [home decor]}
christmas decorations: {under: [home decor]}
baubles: {under: [christmas decorations]}
lamps: {under: [lighting]}
ceiling lights: {under: [lighting]}
pendant lights: {also: [pendants], under: [ceiling lights]}
chandeliers: {under: [ceiling lights]}
wall lights: {also: [sconces], under: [lighting]}
string lights: {also: [fairy lights], under: [lighting]}
led strips: {under: [lighting], near: [string lights]}
light bulbs: {also: [lightbulbs, bulbs], under: [lighting]}
lampshades: {also: [lamp shades], under: [lighting]}
night lights: {also: [nightlights], under: [lighting]}
table lamps: {under: [lamps], near: [desk lamps]}
bedside lamps: {under: [table lamps]}
desk lamps: {also: [task lamps], under: [lamps], near: [table lamps]}
reading lamps: {under: [lamps], near: [desk lamps]}
floor lamps: {also: [standing lamps], under: [lamps]}
sheets: {also: [bed sheets, bedsheets], under: [bedding]}
fitted sheets: {under: [sheets]}
duvets: {also: [comforters, doonas], under: [bedding], near: [quilts]}
duvet covers: {also: [quilt covers, doona covers], under: [bedding]}
quilts: {under: [bedding], near: [duvets, blankets]}
bedspreads: {also: [coverlets], under: [bedding], near: [quilts]}
blankets: {under: [bedding]}
throws: {also: [throw blankets], under: [blankets]}
pillows: {also: [bed pillows], under: [bedding]}
pillowcases: {also: [pillow cases, pillow slips], under: [bedding]}
shams: {under: [bedding], near: [pillowcases]}
mattress toppers: {under: [bedding]}
mattress pads: {under: [bedding], near: [mattress toppers]}
mattress protectors: {under: [bedding], near: [mattress toppers]}
towels: {under: [bathroom accessories]}
bath towels: {under: [towels]}
hand towels: {under: [towels]}
beach towels: {under: [bathroom accessories], near: [towels]}
washcloths: {also: [face cloths], under: [bathroom accessories]}
bath mats: {also: [bathmats, bath rugs], under: [bathroom accessories]}
shower curtains: {under: [bathroom accessories]}
soap dispensers: {under: [bathroom accessories]}
soap dishes: {under: [bathroom accessories], near: [soap dispensers]}
storage boxes: {also: [storage bins], under: [home storage]}
baskets: {under: [home storage], near: [storage boxes]}
crates: {under: [storage boxes]}
hangers: {also: [coat hangers], under: [home storage]}
coat racks: {under: [home storage]}
coat hooks: {under: [home storage], near: [coat racks]}
shoe racks: {under: [home storage]}
laundry baskets: {also: [hampers], under: [home storage]}
trash cans: {also: [bins, rubbish bins, garbage cans, dustbins], under: [cleaning supplies]}
trash bags: {also: [bin bags, bin liners, garbage bags], under: [cleaning supplies]}
mops: {under: [cleaning supplies]}
brooms: {under: [cleaning supplies]}
laundry detergent: {also: [detergent], under: [cleaning supplies]}
washing powder: {under: [laundry detergent]}
dish soap: {also: [washing up liquid], under: [cleaning supplies]}
toilet paper: {also: [toilet roll, loo roll], under: [cleaning supplies]}
paper towels: {also: [kitchen roll], under: [cleaning supplies]}
