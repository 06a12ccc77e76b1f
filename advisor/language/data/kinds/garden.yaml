# Kinds of product: garden. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
garden supplies: {also: [garden, gardening supplies, lawn and garden]}
outdoor furniture: {also: [patio furniture, garden furniture], under: [furniture]}
sun loungers: {also: [loungers], under: [outdoor furniture]}
deck chairs: {also: [deckchairs], under: [outdoor furniture], near: [sun loungers]}
patio umbrellas: {also: [parasols, garden umbrellas], under: [outdoor furniture]}
gazebos: {under: [outdoor furniture]}
pergolas: {under: [outdoor furniture], near: [gazebos]}
canopies: {under: [outdoor furniture], near: [gazebos]}
plants: {under: [garden supplies]}
seeds: {under: [garden supplies]}
flower bulbs: {also: [bulbs], under: [garden supplies], near: [seeds]}
planters: {also: [plant pots, flower pots, pots], under: [garden supplies]}
potting soil: {also: [potting mix], under: [garden supplies]}
compost: {under: [garden supplies], near: [potting soil]}
fertilizers: {also: [fertilisers, plant food], under: [garden supplies]}
garden tools: {also: [gardening tools], under: [garden supplies]}
grills: {also: [barbecues, barbeques, bbqs], under: [garden supplies]}
grill accessories: {under: [garden supplies]}
grill tools: {also: [bbq tools], under: [grill accessories]}
fire pits: {also: [firepits], under: [garden supplies], near: [patio heaters]}
chimineas: {under: [garden supplies], near: [fire pits]}
patio heaters: {also: [outdoor heaters], under: [garden supplies], near: [fire pits]}
outdoor lighting: {also: [garden lights], under: [garden supplies]}
solar lights: {under: [outdoor lighting]}
bird feeders: {under: [garden supplies]}
birdhouses: {under: [garden supplies], near: [bird feeders]}
bird baths: {under: [garden supplies], near: [bird feeders]}
sheds: {also: [garden sheds], under: [garden supplies]}
greenhouses: {under: [garden supplies]}
houseplants: {also: [house plants, indoor plants], under: [plants]}
succulents: {under: [plants]}
cacti: {under: [succulents]}
flowers: {under: [plants]}
bouquets: {under: [flowers]}
lawn mowers: {also: [lawnmowers, mowers], under: [garden tools]}
string trimmers: {also: [strimmers, weed whackers, whipper snippers, trimmers], under: [garden tools]}
hedge trimmers: {also: [hedge cutters], under: [garden tools]}
leaf blowers: {also: [blowers], under: [garden tools]}
pruners: {also: [secateurs, pruning shears], under: [garden tools]}
loppers: {under: [garden tools], near: [pruners]}
shovels: {under: [garden tools]}
spades: {under: [garden tools], near: [shovels]}
trowels: {under: [garden tools]}
rakes: {under: [garden tools]}
hoses: {also: [garden hoses, hosepipes], under: [garden tools]}
sprinklers: {under: [garden tools]}
watering cans: {under: [garden tools]}
wheelbarrows: {under: [garden tools]}
gardening gloves: {also: [garden gloves], under: [garden tools], near: [work gloves]}
gas grills: {also: [gas bbqs], under: [grills]}
propane grills: {under: [gas grills]}
charcoal grills: {also: [charcoal bbqs], under: [grills]}
kettle grills: {under: [charcoal grills]}
smokers: {under: [grills]}
pellet grills: {under: [grills], near: [smokers]}
pizza ovens: {under: [grills]}
charcoal: {under: [grill accessories]}
briquettes: {under: [charcoal]}
grill covers: {also: [bbq covers], under: [grill accessories]}
meat thermometers: {also: [probe thermometers], under: [grill accessories]}
