# Kinds of product: cycling. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
bicycles: {also: [bikes, cycles, pushbikes, push bikes], under: [sports equipment]}
bike parts: {also: [bicycle parts, components, bike components], under: [sports equipment]}
bike accessories: {also: [bicycle accessories, cycling accessories], under: [sports equipment]}
road bikes: {also: [road bicycles, racing bikes, racers], under: [bicycles], near: [gravel bikes]}
mountain bikes: {also: [mtbs], under: [bicycles]}
trail bikes: {under: [mountain bikes]}
hardtails: {under: [mountain bikes]}
gravel bikes: {also: [adventure bikes], under: [bicycles], near: [road bikes]}
cyclocross bikes: {under: [bicycles], near: [gravel bikes]}
hybrid bikes: {also: [hybrids, fitness bikes], under: [bicycles], near: [city bikes]}
city bikes: {also: [commuter bikes, urban bikes, town bikes], under: [bicycles], near: [hybrid bikes, cruiser bikes]}
dutch bikes: {under: [city bikes]}
fixed gear bikes: {also: [fixies, fixie bikes, fixed gears], under: [bicycles], near: [single speed bikes]}
track bikes: {under: [fixed gear bikes]}
single speed bikes: {also: [single speeds, singlespeeds], under: [bicycles], near: [fixed gear bikes]}
electric bikes: {also: [e-bikes, ebikes, e bikes], under: [bicycles]}
folding bikes: {also: [foldable bikes], under: [bicycles]}
cruiser bikes: {also: [cruisers, beach cruisers], under: [bicycles], near: [city bikes]}
bmx bikes: {also: [bmx], under: [bicycles]}
kids bikes: {also: [childrens bikes], under: [bicycles]}
balance bikes: {also: [run bikes], under: [bicycles]}
touring bikes: {also: [tourers], under: [bicycles], near: [gravel bikes]}
cargo bikes: {under: [bicycles]}
tricycles: {also: [trikes], under: [bicycles]}
bike frames: {also: [frames, framesets, frame sets], under: [bike parts]}
bike forks: {also: [forks], under: [bike parts]}
suspension forks: {under: [bike forks]}
wheels: {also: [wheelsets, wheel sets, bike wheels], under: [bike parts]}
rims: {also: [wheel rims], under: [bike parts]}
hubs: {also: [wheel hubs], under: [bike parts]}
spokes: {under: [bike parts]}
bike tires: {also: [bike tyres, bicycle tires, tires, tyres], under: [bike parts]}
inner tubes: {also: [tubes, innertubes, bike tubes], under: [bike parts]}
saddles: {also: [bike seats, bicycle seats, seats], under: [bike parts]}
seatposts: {also: [seat posts], under: [bike parts]}
dropper posts: {under: [seatposts]}
seat clamps: {also: [seatpost clamps], under: [bike parts]}
handlebars: {also: [handle bars, bars], under: [bike parts]}
stems: {also: [handlebar stems], under: [bike parts]}
grips: {also: [handlebar grips], under: [bike parts], near: [bar tape]}
bar tape: {also: [handlebar tape, bar wrap], under: [bike parts], near: [grips]}
bike headsets: {also: [headsets], under: [bike parts]}
headset bearings: {under: [bike parts], near: [bike headsets]}
pedals: {also: [bike pedals], under: [bike parts]}
pedal straps: {also: [toe straps, foot straps], under: [bike parts]}
toe clips: {also: [toe cages], under: [bike parts], near: [pedal straps]}
brakes: {also: [bike brakes, brake sets], under: [bike parts]}
brake calipers: {under: [brakes]}
brake pads: {also: [brake blocks, brake shoes], under: [bike parts]}
brake levers: {also: [levers], under: [bike parts]}
brake rotors: {also: [brake discs, rotors], under: [bike parts]}
bike cables: {under: [bike parts]}
brake cables: {under: [bike cables]}
shift cables: {also: [gear cables], under: [bike cables]}
drivetrain: {also: [drive train], under: [bike parts]}
groupsets: {under: [drivetrain]}
drop bars: {also: [drop handlebars, drops], under: [handlebars]}
riser bars: {also: [risers], under: [handlebars]}
flat bars: {under: [handlebars], near: [riser bars]}
bullhorn bars: {also: [bullhorns, pursuit bars], under: [handlebars]}
bike chains: {also: [chains, bicycle chains], under: [drivetrain]}
cranksets: {also: [cranks, crank sets, chainsets], under: [drivetrain]}
crank arms: {under: [drivetrain], near: [cranksets]}
chainrings: {also: [chain rings], under: [drivetrain]}
cassettes: {under: [drivetrain], near: [freewheels, cogs]}
cogs: {also: [sprockets], under: [drivetrain], near: [freewheels]}
freewheels: {also: [free wheels], under: [drivetrain], near: [cogs]}
derailleurs: {also: [derailers, mechs], under: [drivetrain]}
shifters: {also: [gear shifters, gear levers], under: [drivetrain]}
bottom brackets: {under: [drivetrain]}
bike locks: {also: [locks, bicycle locks], under: [bike accessories]}
u-locks: {also: [u locks, d locks], under: [bike locks]}
chain locks: {under: [bike locks]}
cable locks: {under: [bike locks]}
bike lights: {also: [lights, bicycle lights], under: [bike accessories]}
headlights: {under: [bike lights, car parts], near: [headlight bulbs]}
tail lights: {also: [taillights, rear lights], under: [bike lights]}
bike pumps: {also: [pumps, tire pumps, tyre pumps], under: [bike accessories]}
floor pumps: {also: [track pumps], under: [bike pumps]}
mini pumps: {under: [bike pumps]}
fenders: {also: [mudguards, mud guards], under: [bike accessories]}
bike racks: {also: [racks, pannier racks, cargo racks], under: [bike accessories]}
rear racks: {under: [bike racks]}
bike baskets: {also: [baskets], under: [bike accessories]}
panniers: {also: [pannier bags], under: [bike accessories], near: [saddle bags]}
saddle bags: {also: [saddlebags, seat packs], under: [bike accessories], near: [panniers]}
frame bags: {under: [bike accessories], near: [saddle bags]}
handlebar bags: {under: [bike accessories], near: [saddle bags]}
bottle cages: {also: [bottle holders, cages], under: [bike accessories]}
bike bells: {also: [bells], under: [bike accessories]}
horns: {under: [bike accessories], near: [bike bells]}
kickstands: {also: [kick stands], under: [bike accessories]}
bike computers: {also: [cycling computers, speedometers], under: [bike accessories]}
bike tools: {also: [bicycle tools], under: [bike accessories], near: [multi tools]}
tire levers: {also: [tyre levers], under: [bike tools]}
chain tools: {under: [bike tools]}
patch kits: {also: [puncture repair kits, puncture kits], under: [bike accessories]}
chain lube: {also: [lube, chain oil, bike lubricant], under: [bike accessories]}
bike stands: {under: [bike accessories]}
repair stands: {also: [work stands], under: [bike stands]}
indoor trainers: {also: [turbo trainers, bike trainers], under: [bike accessories]}
bike trailers: {under: [bike accessories]}
child bike seats: {under: [bike accessories]}
bike helmets: {also: [cycling helmets, bicycle helmets, cycle helmets], under: [helmets]}
cycling clothing: {also: [cycling apparel, cycling kit, bike clothing], under: [activewear]}
cycling jerseys: {also: [bike jerseys], under: [cycling clothing], near: [jerseys]}
cycling shorts: {also: [bike shorts], under: [cycling clothing]}
bib shorts: {also: [bibs], under: [cycling shorts]}
cycling gloves: {also: [bike gloves], under: [gloves]}
