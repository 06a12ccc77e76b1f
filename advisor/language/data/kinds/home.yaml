# Kinds of product: home. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
home goods: {also: [homewares, housewares, household goods]}
furniture: {also: [furnishings]}
sofas: {also: [couches, settees, lounges], under: [furniture]}
seating: {under: [furniture]}
chairs: {under: [seating]}
tables: {under: [furniture]}
desks: {also: [writing desks, computer desks, workstations], under: [furniture]}
beds: {also: [bed frames, bedframes, bedsteads], under: [furniture]}
mattresses: {under: [furniture]}
headboards: {also: [bedheads], under: [furniture]}
wardrobes: {also: [armoires, closets], under: [furniture]}
dressers: {also: [chests of drawers, drawers], under: [furniture]}
nightstands: {also: [night stands, bedside tables], under: [furniture], near: [side tables]}
bookcases: {also: [bookshelves, book shelves], under: [furniture], near: [shelves]}
shelves: {also: [shelving, wall shelves], under: [furniture], near: [bookcases]}
cabinets: {also: [cupboards], under: [furniture], near: [sideboards]}
sideboards: {also: [buffets, credenzas], under: [furniture], near: [cabinets]}
tv stands: {also: [tv units, media consoles, entertainment centers], under: [furniture]}
ottomans: {also: [footstools, poufs, pouffes], under: [furniture]}
benches: {under: [seating]}
stools: {also: [bar stools, barstools], under: [seating]}
bean bags: {also: [beanbags], under: [furniture]}
sectionals: {also: [corner sofas, sectional sofas], under: [sofas]}
loveseats: {also: [love seats, two seaters], under: [sofas]}
sofa beds: {also: [sleeper sofas, futons], under: [sofas]}
armchairs: {also: [arm chairs, accent chairs, lounge chairs], under: [chairs], near: [recliners]}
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
bunk beds: {also: [bunks, loft beds], under: [beds]}
home decor: {also: [decor, decorations, home accessories, home accents], under: [home goods]}
lighting: {also: [lights, light fixtures], under: [home goods]}
bedding: {also: [bed linens], under: [home goods]}
bathroom accessories: {also: [bath accessories], under: [home goods]}
home storage: {also: [storage, organizers, organisers], under: [home goods]}
cleaning supplies: {also: [cleaning products, household supplies], under: [home goods]}
rugs: {also: [area rugs, carpets, runners], under: [home decor]}
doormats: {also: [door mats, mats], under: [home decor]}
curtains: {also: [drapes], under: [home decor], near: [blinds]}
blinds: {also: [window shades, shades], under: [home decor], near: [curtains]}
cushions: {also: [throw pillows, scatter cushions, cushion covers], under: [home decor]}
mirrors: {under: [home decor]}
wall art: {also: [art prints, prints, posters, paintings, artwork], under: [home decor]}
picture frames: {also: [photo frames, frames], under: [home decor]}
clocks: {also: [wall clocks, alarm clocks], under: [home decor]}
vases: {under: [home decor]}
candles: {also: [scented candles, tealights], under: [home decor]}
candle holders: {also: [candlesticks], under: [home decor]}
diffusers: {also: [reed diffusers, air fresheners, incense], under: [home decor]}
artificial plants: {also: [fake plants, faux plants, artificial flowers], under: [home decor]}
ornaments: {also: [figurines, sculptures], under: [home decor]}
wallpaper: {under: [home decor]}
christmas decorations: {also: [baubles, holiday decor], under: [home decor]}
lamps: {under: [lighting]}
ceiling lights: {also: [pendant lights, chandeliers, pendants], under: [lighting]}
wall lights: {also: [sconces], under: [lighting]}
string lights: {also: [fairy lights, led strips], under: [lighting]}
light bulbs: {also: [lightbulbs, bulbs, globes], under: [lighting]}
lampshades: {also: [lamp shades, shades], under: [lighting]}
night lights: {also: [nightlights], under: [lighting]}
table lamps: {also: [bedside lamps], under: [lamps], near: [desk lamps]}
desk lamps: {also: [reading lamps, task lamps], under: [lamps], near: [table lamps]}
floor lamps: {also: [standing lamps], under: [lamps]}
sheets: {also: [bed sheets, bedsheets, fitted sheets], under: [bedding]}
duvets: {also: [comforters, doonas], under: [bedding], near: [quilts]}
duvet covers: {also: [quilt covers, doona covers], under: [bedding]}
quilts: {also: [bedspreads, coverlets], under: [bedding], near: [duvets, blankets]}
blankets: {also: [throws, throw blankets], under: [bedding]}
pillows: {also: [bed pillows], under: [bedding]}
pillowcases: {also: [pillow cases, pillow slips, shams], under: [bedding]}
mattress toppers: {also: [mattress pads, mattress protectors], under: [bedding]}
towels: {also: [bath towels, hand towels], under: [bathroom accessories]}
beach towels: {under: [bathroom accessories], near: [towels]}
washcloths: {also: [face cloths, flannels], under: [bathroom accessories]}
bath mats: {also: [bathmats, bath rugs], under: [bathroom accessories]}
shower curtains: {under: [bathroom accessories]}
soap dispensers: {also: [soap dishes], under: [bathroom accessories]}
storage boxes: {also: [storage bins, baskets, crates], under: [home storage]}
hangers: {also: [coat hangers], under: [home storage]}
coat racks: {also: [coat hooks, hooks], under: [home storage]}
shoe racks: {under: [home storage]}
laundry baskets: {also: [hampers], under: [home storage]}
trash cans: {also: [bins, rubbish bins, garbage cans, dustbins], under: [cleaning supplies]}
trash bags: {also: [bin bags, bin liners, garbage bags], under: [cleaning supplies]}
mops: {under: [cleaning supplies]}
brooms: {under: [cleaning supplies]}
laundry detergent: {also: [detergent, washing powder], under: [cleaning supplies]}
dish soap: {also: [washing up liquid], under: [cleaning supplies]}
toilet paper: {also: [toilet roll, loo roll], under: [cleaning supplies]}
paper towels: {also: [kitchen roll], under: [cleaning supplies]}
