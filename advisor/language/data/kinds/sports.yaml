# Kinds of product: sports. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
sports equipment: {also: [sporting goods, sports gear, sports goods, sport equipment]}
outdoor gear: {also: [outdoor equipment]}
winter sports gear: {also: [snow gear, snow sports gear], under: [sports equipment]}
ski gear: {under: [winter sports gear]}
snowboard gear: {under: [winter sports gear]}
water sports gear: {also: [watersports gear], under: [sports equipment]}
fitness equipment: {also: [gym equipment, exercise equipment, workout equipment], under: [sports equipment]}
protective gear: {also: [protection], under: [sports equipment]}
body armor: {also: [body armour], under: [protective gear]}
balls: {also: [sports balls], under: [sports equipment]}
rackets: {also: [racquets], under: [sports equipment]}
bats: {under: [sports equipment]}
golf equipment: {also: [golf gear], under: [sports equipment]}
skateboards: {also: [skate boards, boards], under: [sports equipment], near: [longboards]}
longboards: {also: [long boards, boards], under: [sports equipment], near: [skateboards]}
cruiser boards: {under: [sports equipment], near: [longboards]}
scooters: {also: [kick scooters], under: [sports equipment]}
electric scooters: {also: [e-scooters, escooters, e scooters], under: [sports equipment]}
roller skates: {also: [rollerskates, quad skates, skates], under: [sports equipment], near: [inline skates]}
inline skates: {also: [rollerblades, roller blades, skates], under: [sports equipment], near: [roller skates]}
skateboard parts: {under: [sports equipment]}
skateboard decks: {also: [decks], under: [skateboard parts]}
skateboard trucks: {also: [trucks], under: [skateboard parts]}
grip tape: {under: [skateboard parts]}
hockey sticks: {under: [sports equipment]}
hockey pucks: {also: [pucks], under: [sports equipment]}
lacrosse sticks: {under: [sports equipment]}
baseball gloves: {also: [baseball mitts], under: [sports equipment]}
softball gloves: {under: [sports equipment], near: [baseball gloves]}
goalkeeper gloves: {also: [goalie gloves], under: [sports equipment]}
goals: {under: [sports equipment]}
soccer goals: {under: [goals]}
goal nets: {under: [sports equipment], near: [goals]}
basketball hoops: {under: [sports equipment]}
backboards: {under: [sports equipment], near: [basketball hoops]}
shuttlecocks: {also: [shuttles, birdies], under: [sports equipment]}
boxing gloves: {under: [sports equipment]}
sparring gloves: {under: [boxing gloves]}
punching bags: {also: [punch bags, punchbags], under: [sports equipment]}
heavy bags: {under: [punching bags]}
dartboards: {also: [dart boards], under: [sports equipment]}
darts: {under: [sports equipment], near: [dartboards]}
pool cues: {also: [cues], under: [sports equipment]}
snooker cues: {under: [sports equipment], near: [pool cues]}
archery bows: {also: [bows], under: [sports equipment]}
recurve bows: {under: [archery bows]}
compound bows: {under: [archery bows]}
frisbees: {also: [flying discs], under: [sports equipment]}
snowboards: {also: [snow boards, boards], under: [winter sports gear]}
skis: {also: [downhill skis, alpine skis], under: [winter sports gear]}
bindings: {under: [winter sports gear]}
ski boots: {also: [skiing boots], under: [winter sports gear]}
snowboard boots: {also: [snowboarding boots], under: [winter sports gear]}
ski poles: {also: [poles], under: [winter sports gear]}
snowshoes: {also: [snow shoes], under: [winter sports gear]}
sleds: {also: [sledges, toboggans], under: [winter sports gear]}
ice skates: {also: [skates], under: [winter sports gear]}
figure skates: {under: [ice skates]}
hockey skates: {under: [ice skates]}
ski wax: {also: [snowboard wax, wax], under: [winter sports gear]}
tuning tools: {under: [winter sports gear]}
edge tuners: {under: [tuning tools]}
wax scrapers: {under: [tuning tools]}
tuning kits: {under: [tuning tools]}
stomp pads: {also: [traction pads], under: [winter sports gear]}
climbing skins: {also: [ski skins, skins], under: [winter sports gear]}
avalanche gear: {under: [winter sports gear]}
avalanche beacons: {also: [transceivers], under: [avalanche gear]}
avalanche probes: {under: [avalanche gear]}
ski bags: {under: [winter sports gear], near: [snowboard bags]}
snowboard bags: {also: [board bags], under: [winter sports gear], near: [ski bags]}
boot bags: {also: [ski boot bags], under: [winter sports gear]}
splitboards: {also: [split boards], under: [snowboards]}
cross country skis: {also: [nordic skis, xc skis], under: [skis]}
touring skis: {also: [backcountry skis], under: [skis]}
powder skis: {also: [fat skis, freeride skis], under: [skis]}
snowboard bindings: {also: [board bindings], under: [bindings]}
ski bindings: {under: [bindings]}
snow goggles: {also: [ski goggles, snowboard goggles], under: [goggles]}
swim goggles: {also: [swimming goggles], under: [goggles]}
ski jackets: {also: [snow jackets], under: [jackets], near: [snowboard jackets, insulated jackets]}
snowboard jackets: {also: [snowboarding jackets], under: [jackets], near: [ski jackets, insulated jackets]}
snow pants: {also: [ski pants, snowboard pants, ski trousers], under: [pants]}
snow bibs: {also: [salopettes, bibs], under: [snow pants]}
snowsuits: {also: [snow suits, ski suits], under: [outerwear]}
ski gloves: {also: [snow gloves, snowboard gloves], under: [gloves], near: [mittens]}
helmets: {also: [lids, crash helmets], under: [protective gear]}
knee pads: {also: [kneepads, knee guards], under: [protective gear]}
elbow pads: {also: [elbow guards], under: [protective gear]}
wrist guards: {also: [wristguards], under: [protective gear]}
shin guards: {also: [shin pads, shinguards], under: [protective gear]}
mouthguards: {also: [mouth guards, gum shields], under: [protective gear]}
back protectors: {also: [spine protectors], under: [protective gear]}
impact shorts: {also: [crash pants, padded shorts], under: [protective gear]}
ski helmets: {also: [snow helmets, snowboard helmets], under: [helmets]}
surfboards: {also: [surf boards, boards], under: [water sports gear]}
bodyboards: {also: [body boards, boogie boards], under: [water sports gear]}
paddleboards: {also: [paddle boards, sups, stand up paddleboards, boards], under: [water sports gear]}
wakeboards: {also: [wake boards, boards], under: [water sports gear]}
water skis: {also: [waterskis], under: [water sports gear]}
kayaks: {under: [water sports gear], near: [canoes]}
canoes: {under: [water sports gear], near: [kayaks]}
paddles: {under: [water sports gear]}
oars: {under: [water sports gear], near: [paddles]}
wetsuits: {also: [wet suits], under: [water sports gear]}
drysuits: {also: [dry suits], under: [water sports gear]}
life jackets: {also: [lifejackets, life vests, pfds], under: [water sports gear]}
buoyancy aids: {under: [water sports gear], near: [life jackets]}
snorkels: {under: [water sports gear]}
snorkel sets: {also: [snorkeling gear], under: [water sports gear], near: [snorkels]}
dive masks: {also: [diving masks, scuba masks], under: [water sports gear]}
fins: {also: [flippers, swim fins], under: [water sports gear]}
swim caps: {also: [swimming caps, bathing caps], under: [water sports gear]}
pool floats: {also: [floaties], under: [water sports gear]}
lilos: {under: [pool floats]}
dry bags: {also: [drybags, dry sacks], under: [water sports gear]}
weights: {also: [free weights], under: [fitness equipment], near: [dumbbells, kettlebells]}
treadmills: {also: [running machines], under: [fitness equipment]}
exercise bikes: {also: [stationary bikes], under: [fitness equipment]}
spin bikes: {under: [exercise bikes]}
rowing machines: {also: [rowers], under: [fitness equipment]}
ellipticals: {also: [elliptical machines, cross trainers], under: [fitness equipment]}
weight benches: {also: [workout benches], under: [fitness equipment]}
resistance bands: {also: [exercise bands], under: [fitness equipment]}
yoga mats: {under: [fitness equipment]}
exercise mats: {also: [gym mats], under: [fitness equipment], near: [yoga mats]}
yoga blocks: {also: [yoga bricks], under: [fitness equipment]}
foam rollers: {also: [massage rollers], under: [fitness equipment]}
jump ropes: {also: [skipping ropes], under: [fitness equipment]}
pull up bars: {also: [chin up bars], under: [fitness equipment]}
exercise balls: {also: [swiss balls, gym balls, yoga balls], under: [fitness equipment]}
dumbbells: {also: [dumbells, hand weights], under: [weights]}
kettlebells: {also: [kettle bells], under: [weights]}
barbells: {also: [weight bars], under: [weights]}
soccer balls: {also: [footballs], under: [balls]}
american footballs: {also: [footballs], under: [balls]}
basketballs: {under: [balls]}
volleyballs: {under: [balls]}
rugby balls: {under: [balls]}
baseballs: {under: [balls]}
softballs: {under: [balls], near: [baseballs]}
tennis balls: {under: [balls]}
golf balls: {under: [balls]}
cricket balls: {under: [balls]}
tennis rackets: {also: [tennis racquets], under: [rackets]}
badminton rackets: {also: [badminton racquets], under: [rackets]}
squash rackets: {also: [squash racquets], under: [rackets]}
table tennis paddles: {also: [ping pong paddles, table tennis bats, paddles], under: [rackets]}
pickleball paddles: {also: [paddles], under: [rackets]}
baseball bats: {under: [bats]}
softball bats: {under: [bats], near: [baseball bats]}
cricket bats: {under: [bats]}
golf clubs: {also: [clubs, irons], under: [golf equipment]}
putters: {under: [golf clubs]}
drivers: {under: [golf clubs]}
golf bags: {under: [golf equipment]}
camping gear: {also: [camping equipment], under: [outdoor gear]}
climbing gear: {also: [climbing equipment], under: [outdoor gear]}
fishing gear: {also: [fishing tackle, tackle], under: [outdoor gear]}
trekking poles: {also: [hiking poles, walking poles, poles], under: [outdoor gear]}
water bottles: {also: [drink bottles, bottles, sports bottles], under: [outdoor gear]}
canteens: {under: [water bottles]}
headlamps: {also: [head torches, headtorches, head lamps], under: [outdoor gear], near: [flashlights]}
flashlights: {also: [torches, flash lights], under: [outdoor gear], near: [headlamps, lanterns]}
compasses: {under: [outdoor gear]}
pocket knives: {also: [penknives, folding knives], under: [outdoor gear], near: [multi tools]}
gaiters: {also: [leg gaiters], under: [outdoor gear]}
hand warmers: {also: [handwarmers], under: [outdoor gear]}
toe warmers: {under: [outdoor gear], near: [hand warmers]}
tents: {under: [camping gear]}
sleeping bags: {under: [camping gear]}
sleeping pads: {also: [sleeping mats, camping mats, roll mats], under: [camping gear], near: [air mattresses]}
air mattresses: {also: [air beds, airbeds], under: [camping gear], near: [sleeping pads]}
camping stoves: {also: [camp stoves, stoves], under: [camping gear]}
camping chairs: {also: [camp chairs], under: [camping gear]}
folding chairs: {under: [camping gear], near: [camping chairs]}
coolers: {also: [cool boxes, eskies, ice chests], under: [camping gear]}
lanterns: {under: [camping gear], near: [flashlights]}
camping lights: {under: [camping gear], near: [lanterns]}
tarps: {also: [tarpaulins], under: [camping gear]}
hammocks: {under: [camping gear]}
climbing harnesses: {also: [harnesses], under: [climbing gear]}
climbing ropes: {also: [ropes], under: [climbing gear]}
carabiners: {also: [karabiners], under: [climbing gear]}
quickdraws: {under: [climbing gear], near: [carabiners]}
crampons: {under: [climbing gear]}
ice cleats: {under: [climbing gear], near: [crampons]}
ice axes: {under: [climbing gear]}
fishing rods: {also: [fishing poles, rods], under: [fishing gear]}
fishing reels: {also: [reels], under: [fishing gear]}
lures: {under: [fishing gear]}
baits: {under: [fishing gear], near: [lures]}
waders: {under: [fishing gear]}
