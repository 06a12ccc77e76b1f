# Kinds of product: beauty. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
beauty: {also: [beauty products]}
personal care: {also: [toiletries, grooming]}
health: {also: [wellness, healthcare, health care]}
makeup: {also: [make up, make-up, cosmetics], under: [beauty]}
skincare: {also: [skin care], under: [beauty]}
hair care: {also: [haircare, hair products], under: [beauty]}
fragrances: {also: [perfumes, scents], under: [beauty]}
colognes: {under: [fragrances]}
eau de toilette: {under: [fragrances]}
eau de parfum: {under: [fragrances]}
nail care: {under: [beauty]}
manicure sets: {under: [nail care]}
lipsticks: {also: [lip colors, lip colours, lippies], under: [makeup], near: [lip gloss]}
lip gloss: {also: [lipgloss], under: [makeup], near: [lipsticks]}
lip liners: {also: [lip pencils], under: [makeup]}
foundations: {under: [makeup], near: [concealers]}
concealers: {under: [makeup]}
face powders: {under: [makeup]}
compacts: {under: [face powders]}
setting powders: {under: [face powders]}
blush: {also: [blushers], under: [makeup]}
bronzers: {under: [makeup]}
highlighters: {also: [illuminators], under: [makeup]}
primers: {under: [makeup]}
mascaras: {under: [makeup]}
eyeliners: {also: [eye liners], under: [makeup]}
kajal: {also: [kohl], under: [eyeliners]}
eyeshadows: {also: [eye shadows], under: [makeup]}
eyeshadow palettes: {under: [eyeshadows]}
brow pencils: {also: [eyebrow pencils], under: [makeup]}
brow gels: {under: [makeup], near: [brow pencils]}
false lashes: {also: [false eyelashes, lashes], under: [makeup]}
makeup brushes: {under: [makeup]}
makeup sponges: {under: [makeup], near: [makeup brushes]}
moisturizers: {also: [moisturisers, face creams], under: [skincare]}
day creams: {under: [moisturizers]}
night creams: {under: [moisturizers]}
cleansers: {also: [face wash, facewash, facial cleansers], under: [skincare]}
toners: {under: [skincare]}
serums: {under: [skincare]}
face oils: {under: [skincare], near: [serums]}
sunscreens: {also: [sunblock, sun cream, suncream, sun lotion], under: [skincare]}
sheet masks: {under: [skincare]}
clay masks: {under: [skincare], near: [sheet masks]}
face packs: {also: [face masks], under: [skincare], near: [sheet masks]}
exfoliators: {also: [exfoliants], under: [skincare]}
face scrubs: {also: [scrubs], under: [exfoliators]}
eye creams: {under: [skincare]}
lip balms: {also: [chapsticks], under: [skincare]}
makeup removers: {under: [skincare]}
micellar water: {under: [makeup removers]}
self tanners: {also: [fake tan], under: [skincare]}
shampoos: {under: [hair care]}
conditioners: {under: [hair care]}
hair oils: {under: [hair care]}
hair serums: {under: [hair care], near: [hair oils]}
hair masks: {under: [hair care], near: [hair oils]}
hair styling products: {under: [hair care]}
hair gel: {under: [hair styling products]}
hair wax: {under: [hair styling products]}
pomade: {under: [hair styling products]}
hairspray: {also: [hair spray], under: [hair styling products]}
hair dyes: {also: [hair color, hair colour], under: [hair care]}
hair dryers: {also: [hairdryers, blow dryers], under: [hair care]}
hair straighteners: {also: [flat irons, straighteners], under: [hair care]}
curling irons: {also: [curlers, curling tongs], under: [hair care]}
curling wands: {under: [curling irons]}
hairbrushes: {also: [hair brushes], under: [hair care]}
combs: {under: [hair care], near: [hairbrushes]}
wigs: {under: [hair care]}
hair extensions: {under: [hair care], near: [wigs]}
nail polish: {also: [nail varnish, nail lacquer], under: [nail care]}
nail clippers: {under: [nail care]}
nail files: {under: [nail care], near: [nail clippers]}
body sprays: {also: [body mists], under: [fragrances], near: [deodorants]}
bath and body: {also: [body care], under: [personal care]}
deodorants: {also: [deos], under: [personal care], near: [body sprays]}
antiperspirants: {under: [deodorants]}
oral care: {also: [dental care], under: [personal care]}
shaving: {also: [shaving supplies], under: [personal care]}
feminine care: {also: [period products], under: [personal care]}
tampons: {under: [feminine care]}
sanitary pads: {under: [feminine care]}
body wash: {also: [shower gel, bodywash], under: [bath and body], near: [soaps]}
soaps: {under: [bath and body], near: [body wash]}
bar soap: {under: [soaps]}
hand soap: {under: [soaps]}
body lotions: {also: [lotions, body creams], under: [bath and body], near: [moisturizers]}
body butter: {under: [bath and body], near: [body lotions]}
hand creams: {under: [bath and body], near: [body lotions]}
bath bombs: {under: [bath and body]}
bath salts: {under: [bath and body], near: [bath bombs]}
bubble bath: {under: [bath and body], near: [bath bombs]}
toothbrushes: {also: [tooth brushes], under: [oral care]}
toothpaste: {also: [tooth paste], under: [oral care]}
mouthwash: {under: [oral care]}
dental floss: {also: [floss], under: [oral care]}
razors: {under: [shaving], near: [shavers]}
razor blades: {under: [shaving], near: [razors]}
shavers: {also: [electric razors], under: [shaving], near: [trimmers, razors]}
trimmers: {under: [shaving]}
beard trimmers: {under: [trimmers]}
hair clippers: {also: [clippers], under: [shaving], near: [trimmers]}
shaving cream: {under: [shaving]}
shaving foam: {under: [shaving], near: [shaving cream]}
shaving gel: {under: [shaving], near: [shaving cream]}
aftershaves: {also: [after shave], under: [shaving]}
beard oils: {under: [shaving]}
beard balm: {under: [shaving], near: [beard oils]}
supplements: {also: [dietary supplements], under: [health]}
medicines: {also: [medications, meds], under: [health]}
first aid kits: {under: [health]}
bandages: {under: [health]}
plasters: {also: [band aids, bandaids], under: [bandages]}
thermometers: {under: [health]}
blood pressure monitors: {also: [bp monitors], under: [health]}
bathroom scales: {also: [weighing scales, scales], under: [health]}
massagers: {under: [health]}
massage guns: {under: [massagers]}
joint supports: {under: [health]}
knee braces: {under: [joint supports]}
ankle supports: {under: [joint supports]}
heating pads: {under: [health]}
hot water bottles: {under: [health], near: [heating pads]}
hand sanitizers: {also: [hand sanitisers], under: [health]}
essential oils: {also: [aromatherapy oils], under: [health]}
earplugs: {also: [ear plugs], under: [health]}
contact lenses: {also: [contacts], under: [health]}
vitamins: {under: [supplements]}
multivitamins: {under: [vitamins]}
protein powders: {under: [supplements]}
whey: {under: [protein powders]}
protein shakes: {under: [supplements], near: [protein powders]}
probiotics: {under: [supplements]}
pain relievers: {also: [painkillers, pain relief], under: [medicines]}
cold remedies: {under: [medicines]}
cough syrup: {under: [cold remedies]}
cough drops: {under: [cold remedies]}
allergy medicines: {under: [medicines]}
antihistamines: {under: [allergy medicines]}
