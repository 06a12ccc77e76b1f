# Kinds of product: electronics. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
electronics: {also: [tech, gadgets, consumer electronics]}
cell phones: {also: [phones, cellphones, mobile phones, mobiles, handsets, cellular phones], under: [electronics]}
phone accessories: {also: [cell phone accessories, mobile accessories, mobile phone accessories], under: [electronics]}
wearables: {also: [wearable tech, wearable technology], under: [electronics]}
computers: {also: [pcs], under: [electronics]}
computer accessories: {also: [peripherals, pc accessories], under: [electronics]}
computer components: {also: [pc parts, computer parts, components], under: [electronics]}
tablets: {also: [tablet computers, tablet pcs], under: [electronics]}
e-readers: {also: [ereaders, e readers, ebook readers], under: [electronics]}
audio: {also: [audio equipment, sound equipment], under: [electronics]}
televisions: {also: [tvs, tellies, flat screens], under: [electronics]}
smart tvs: {under: [televisions]}
tv accessories: {under: [electronics]}
projectors: {also: [beamers], under: [electronics]}
cameras: {also: [cams], under: [electronics]}
camera accessories: {also: [photography gear], under: [electronics]}
networking: {also: [network equipment], under: [electronics]}
data storage: {also: [storage devices], under: [electronics]}
smart home: {also: [home automation], under: [electronics]}
game consoles: {also: [consoles, gaming consoles, games consoles], under: [electronics]}
gaming accessories: {also: [gaming gear], under: [electronics]}
cables: {also: [cords, leads, wires], under: [electronics]}
adapters: {also: [adaptors], under: [electronics]}
dongles: {under: [adapters]}
chargers: {also: [charging accessories], under: [electronics]}
batteries: {under: [electronics]}
power strips: {also: [power boards], under: [electronics]}
surge protectors: {under: [power strips]}
extension cords: {also: [extension leads], under: [electronics], near: [power strips]}
landline phones: {also: [home phones, telephones], under: [electronics]}
cordless phones: {under: [landline phones]}
walkie talkies: {also: [two way radios], under: [electronics]}
drones: {also: [quadcopters], under: [electronics]}
gps navigators: {also: [sat navs, satnavs, gps units], under: [electronics]}
binoculars: {also: [binos, field glasses], under: [electronics]}
telescopes: {under: [electronics]}
smartphones: {also: [smart phones], under: [cell phones], near: [unlocked phones]}
android phones: {under: [smartphones]}
unlocked phones: {also: [unlocked cell phones, sim free phones, unlocked smartphones], under: [cell phones], near: [smartphones]}
carrier phones: {also: [contract phones, carrier cell phones], under: [cell phones]}
prepaid phones: {also: [no contract phones, pay as you go phones, burner phones], under: [cell phones], near: [unlocked phones]}
basic phones: {also: [feature phones, dumb phones, dumbphones], under: [cell phones]}
flip phones: {under: [basic phones]}
cell phone cases: {also: [phone cases, cases, phone covers, covers, mobile covers, mobile cases, back covers, smartphone cases], under: [phone accessories]}
screen protectors: {also: [screen guards, screen covers], under: [phone accessories]}
tempered glass: {also: [glass protectors], under: [screen protectors]}
screen films: {under: [screen protectors]}
phone holders: {also: [phone mounts, phone cradles, mounts], under: [phone accessories], near: [phone stands, car mounts]}
car mounts: {also: [car phone holders, car holders, car cradles], under: [phone accessories], near: [phone holders]}
vent mounts: {under: [car mounts]}
dash mounts: {under: [car mounts]}
phone stands: {under: [phone accessories], near: [phone holders]}
phone grips: {under: [phone accessories]}
ring holders: {under: [phone grips]}
armbands: {also: [arm bands, running armbands], under: [phone accessories]}
selfie sticks: {under: [phone accessories]}
styluses: {also: [stylus pens, styli, touch pens], under: [phone accessories]}
sim cards: {also: [sims], under: [phone accessories]}
phone batteries: {also: [cell phone batteries], under: [phone accessories]}
phone parts: {under: [phone accessories]}
replacement screens: {under: [phone parts]}
digitizers: {under: [phone parts]}
phone charms: {under: [phone accessories]}
phone straps: {under: [phone accessories], near: [phone charms]}
signal boosters: {also: [cell boosters], under: [phone accessories]}
wallet cases: {under: [cell phone cases]}
flip cases: {also: [folio cases, flip covers], under: [cell phone cases], near: [wallet cases]}
battery cases: {also: [charging cases, charger cases], under: [cell phone cases], near: [power banks]}
rugged cases: {also: [tough cases, heavy duty cases, armor cases], under: [cell phone cases]}
bumper cases: {also: [bumpers], under: [cell phone cases]}
waterproof cases: {under: [cell phone cases]}
waterproof pouches: {under: [waterproof cases]}
holsters: {also: [belt cases], under: [cell phone cases]}
belt clips: {under: [cell phone cases], near: [holsters]}
wall chargers: {also: [mains chargers, travel chargers, power adapters, ac adapters, charging bricks, usb chargers], under: [chargers]}
car chargers: {also: [vehicle chargers, cigarette lighter chargers], under: [chargers]}
wireless chargers: {also: [charging pads, qi chargers, charging mats], under: [chargers]}
power banks: {also: [powerbanks, portable chargers, battery packs, external batteries, backup batteries], under: [chargers]}
charging docks: {also: [charging stations, docks, cradles], under: [chargers]}
laptop chargers: {also: [laptop power adapters], under: [chargers]}
solar chargers: {under: [chargers]}
usb cables: {also: [charging cables, data cables, charger cables, charging cords, sync cables], under: [cables]}
hdmi cables: {also: [hdmi leads, hdmi cords], under: [cables]}
audio cables: {under: [cables]}
aux cables: {also: [aux cords, aux leads], under: [audio cables]}
ethernet cables: {also: [network cables, lan cables], under: [cables]}
lightning cables: {under: [usb cables]}
usb-c cables: {also: [usb c cables, type c cables], under: [usb cables]}
micro usb cables: {also: [microusb cables], under: [usb cables]}
smartwatches: {also: [smart watches], under: [wearables], near: [fitness trackers, sports watches]}
fitness trackers: {also: [activity trackers, fitness bands], under: [wearables], near: [smartwatches]}
pedometers: {also: [step counters], under: [wearables], near: [fitness trackers]}
heart rate monitors: {under: [wearables]}
chest straps: {under: [heart rate monitors]}
vr headsets: {also: [virtual reality headsets, vr goggles], under: [wearables]}
laptops: {also: [notebooks, notebook computers, lap tops], under: [computers]}
ultrabooks: {under: [laptops]}
desktops: {also: [desktop computers, desktop pcs], under: [computers]}
all in ones: {under: [desktops]}
chromebooks: {under: [laptops]}
gaming laptops: {under: [laptops]}
monitors: {also: [computer screens, computer monitors, displays], under: [computer accessories]}
keyboards: {also: [computer keyboards], under: [computer accessories]}
mice: {also: [mouse, computer mice], under: [computer accessories]}
trackballs: {under: [computer accessories], near: [mice]}
mouse pads: {also: [mousepads, mouse mats], under: [computer accessories]}
desk mats: {under: [computer accessories], near: [mouse pads]}
webcams: {also: [web cams, web cameras], under: [computer accessories]}
printers: {under: [computer accessories]}
scanners: {under: [computer accessories]}
printer ink: {also: [ink cartridges, ink], under: [computer accessories]}
toner: {under: [computer accessories], near: [printer ink]}
usb hubs: {also: [hubs], under: [computer accessories], near: [docking stations]}
docking stations: {also: [docks], under: [computer accessories], near: [usb hubs]}
laptop sleeves: {also: [laptop cases], under: [computer accessories], near: [laptop bags]}
laptop stands: {also: [laptop risers], under: [computer accessories]}
tablet cases: {also: [tablet covers], under: [computer accessories]}
ipad cases: {under: [tablet cases]}
drawing tablets: {also: [graphics tablets], under: [computer accessories]}
card readers: {under: [computer accessories]}
graphics cards: {also: [gpus, video cards], under: [computer components]}
processors: {also: [cpus], under: [computer components]}
ram: {also: [memory modules, computer memory], under: [computer components]}
motherboards: {also: [mainboards], under: [computer components]}
power supplies: {also: [psus], under: [computer components]}
computer cases: {also: [pc cases], under: [computer components]}
cpu coolers: {under: [computer components]}
case fans: {under: [computer components], near: [cpu coolers]}
heatsinks: {under: [computer components], near: [cpu coolers]}
hard drives: {also: [hdds, hard disks], under: [data storage], near: [ssds]}
external drives: {under: [hard drives]}
ssds: {also: [solid state drives], under: [data storage], near: [hard drives]}
flash drives: {also: [usb sticks, thumb drives, pen drives, memory sticks, usb drives], under: [data storage]}
memory cards: {under: [data storage]}
sd cards: {under: [memory cards]}
microsd cards: {also: [micro sd cards], under: [memory cards]}
routers: {also: [wifi routers], under: [networking]}
mesh wifi: {under: [routers]}
modems: {under: [networking]}
wifi extenders: {also: [range extenders, wifi boosters], under: [networking]}
headphones: {also: [head phones], under: [audio], near: [earbuds, headsets]}
earbuds: {also: [ear buds, earphones, ear phones, in ears, in ear headphones, buds], under: [audio], near: [headphones, headsets]}
headsets: {also: [head sets], under: [audio], near: [headphones, earbuds]}
speakers: {also: [loudspeakers], under: [audio]}
microphones: {also: [mics, mikes], under: [audio]}
amplifiers: {also: [amps], under: [audio]}
av receivers: {also: [receivers], under: [amplifiers]}
turntables: {also: [record players, vinyl players], under: [audio]}
radios: {under: [audio]}
dab radios: {under: [radios]}
mp3 players: {also: [music players], under: [audio]}
stereos: {also: [hi-fi systems, hifi, sound systems], under: [audio], near: [speakers]}
bluetooth headsets: {also: [earpieces, hands free headsets, handsfree], under: [headsets], near: [earbuds]}
gaming headsets: {also: [gaming headphones], under: [headsets]}
portable speakers: {also: [bluetooth speakers, wireless speakers], under: [speakers]}
soundbars: {also: [sound bars], under: [speakers]}
subwoofers: {also: [subs], under: [speakers]}
smart speakers: {also: [voice assistants], under: [speakers]}
tv mounts: {also: [tv brackets], under: [tv accessories]}
remote controls: {also: [remotes, clickers], under: [tv accessories]}
streaming devices: {also: [media players], under: [tv accessories]}
streaming sticks: {under: [streaming devices]}
set top boxes: {under: [tv accessories], near: [streaming devices]}
dvd players: {under: [tv accessories]}
blu-ray players: {under: [tv accessories], near: [dvd players]}
antennas: {also: [aerials], under: [tv accessories]}
dslrs: {also: [dslr cameras], under: [cameras], near: [mirrorless cameras]}
mirrorless cameras: {under: [cameras], near: [dslrs]}
compact cameras: {also: [point and shoots, point and shoot cameras], under: [cameras]}
action cameras: {also: [action cams], under: [cameras]}
helmet cams: {under: [action cameras]}
instant cameras: {under: [cameras]}
film cameras: {also: [analog cameras], under: [cameras]}
disposable cameras: {under: [film cameras]}
camcorders: {also: [video cameras], under: [cameras]}
camera lenses: {also: [lenses], under: [camera accessories]}
tripods: {under: [camera accessories]}
monopods: {under: [camera accessories], near: [tripods]}
gimbals: {also: [stabilizers, stabilisers], under: [camera accessories]}
camera bags: {also: [camera cases], under: [camera accessories]}
camera flashes: {also: [flashes, speedlights], under: [camera accessories]}
ring lights: {under: [camera accessories]}
video lights: {under: [camera accessories], near: [ring lights]}
studio lights: {under: [camera accessories], near: [ring lights]}
lens filters: {under: [camera accessories]}
security cameras: {also: [cctv, surveillance cameras], under: [smart home]}
video doorbells: {under: [smart home]}
smart plugs: {also: [smart sockets], under: [smart home]}
thermostats: {under: [smart home]}
game controllers: {also: [controllers, gamepads], under: [gaming accessories]}
joysticks: {under: [game controllers]}
