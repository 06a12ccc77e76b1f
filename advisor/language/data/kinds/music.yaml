# Kinds of product: music. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
musical instruments: {also: [instruments]}
music accessories: {also: [instrument accessories, music gear]}
guitars: {under: [musical instruments]}
ukuleles: {also: [ukes], under: [musical instruments]}
banjos: {under: [musical instruments]}
violins: {also: [fiddles], under: [musical instruments]}
cellos: {under: [musical instruments]}
pianos: {under: [musical instruments], near: [music keyboards]}
digital pianos: {under: [pianos]}
music keyboards: {also: [keyboards, electronic keyboards], under: [musical instruments], near: [pianos, synthesizers]}
synthesizers: {also: [synthesisers, synths], under: [musical instruments], near: [music keyboards]}
drums: {also: [drum kits, drum sets], under: [musical instruments]}
percussion: {under: [musical instruments]}
cajons: {under: [percussion]}
bongos: {under: [percussion]}
tambourines: {under: [percussion]}
cymbals: {under: [musical instruments]}
flutes: {under: [musical instruments]}
clarinets: {under: [musical instruments]}
saxophones: {also: [sax], under: [musical instruments]}
trumpets: {under: [musical instruments]}
harmonicas: {also: [mouth organs], under: [musical instruments]}
acoustic guitars: {also: [acoustics], under: [guitars]}
electric guitars: {under: [guitars]}
bass guitars: {also: [basses], under: [guitars]}
classical guitars: {also: [nylon string guitars], under: [guitars], near: [acoustic guitars]}
guitar amps: {also: [guitar amplifiers, amps], under: [music accessories]}
effects pedals: {also: [guitar pedals, pedals, stompboxes], under: [music accessories]}
guitar strings: {also: [strings], under: [music accessories]}
guitar picks: {also: [picks, plectrums], under: [music accessories]}
capos: {under: [music accessories]}
tuners: {under: [music accessories]}
metronomes: {under: [music accessories], near: [tuners]}
instrument cases: {under: [music accessories]}
guitar cases: {under: [instrument cases]}
gig bags: {under: [instrument cases]}
drumsticks: {also: [drum sticks], under: [music accessories]}
music stands: {under: [music accessories]}
sheet music: {under: [music accessories]}
songbooks: {under: [sheet music]}
audio interfaces: {under: [music accessories]}
midi controllers: {under: [music accessories]}
dj controllers: {also: [dj decks], under: [music accessories]}
mixing desks: {also: [audio mixers, mixers], under: [music accessories]}
studio monitors: {also: [monitor speakers], under: [music accessories]}
