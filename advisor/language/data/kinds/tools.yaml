# Kinds of product: tools. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
tools: {}
hardware: {also: [diy supplies, home improvement]}
power tools: {under: [tools]}
hand tools: {under: [tools]}
toolboxes: {also: [tool boxes], under: [tools]}
tool chests: {under: [toolboxes]}
tool bags: {under: [tools], near: [toolboxes]}
tool kits: {also: [toolkits, tool sets], under: [tools]}
ladders: {under: [tools]}
step ladders: {also: [stepladders], under: [ladders]}
workbenches: {also: [work benches], under: [tools]}
drills: {under: [power tools], near: [impact drivers]}
drill drivers: {under: [drills]}
cordless drills: {under: [drills]}
impact drivers: {under: [power tools], near: [drills]}
power saws: {under: [power tools]}
circular saws: {under: [power saws]}
miter saws: {also: [mitre saws], under: [power saws]}
jigsaws: {under: [power saws]}
chainsaws: {also: [chain saws], under: [power tools]}
sanders: {under: [power tools]}
angle grinders: {also: [grinders], under: [power tools]}
nail guns: {also: [nailers], under: [power tools]}
pressure washers: {also: [power washers, jet washers], under: [power tools]}
air compressors: {also: [compressors], under: [power tools]}
generators: {under: [power tools]}
soldering irons: {under: [power tools]}
glue guns: {under: [power tools]}
hammers: {under: [hand tools]}
mallets: {under: [hand tools], near: [hammers]}
screwdrivers: {also: [screw drivers], under: [hand tools]}
wrenches: {also: [spanners], under: [hand tools]}
socket sets: {under: [hand tools]}
ratchets: {under: [hand tools], near: [socket sets]}
hex keys: {also: [allen keys, allen wrenches, hex wrenches], under: [hand tools]}
pliers: {under: [hand tools]}
hand saws: {also: [handsaws], under: [hand tools]}
hacksaws: {under: [hand saws]}
chisels: {under: [hand tools]}
clamps: {under: [hand tools]}
vises: {also: [vices], under: [hand tools], near: [clamps]}
tape measures: {also: [measuring tapes], under: [hand tools]}
spirit levels: {also: [levels], under: [hand tools]}
laser levels: {under: [hand tools], near: [spirit levels]}
utility knives: {also: [box cutters], under: [hand tools]}
multi tools: {also: [multitools, multi-tools], under: [hand tools]}
axes: {under: [hand tools]}
hatchets: {under: [axes]}
fasteners: {under: [hardware]}
screws: {under: [fasteners]}
nails: {under: [fasteners]}
bolts: {under: [fasteners]}
drill bits: {also: [bits], under: [hardware]}
paint: {under: [hardware]}
wall paint: {under: [paint]}
spray paint: {under: [paint]}
paint brushes: {also: [paintbrushes], under: [hardware]}
paint rollers: {under: [hardware], near: [paint brushes]}
adhesives: {also: [glue], under: [hardware]}
sealants: {under: [hardware], near: [adhesives]}
tape: {under: [hardware]}
duct tape: {under: [tape]}
masking tape: {under: [tape]}
sandpaper: {under: [hardware]}
padlocks: {under: [hardware]}
door handles: {under: [hardware]}
door knobs: {under: [hardware], near: [door handles]}
faucets: {also: [taps], under: [hardware]}
shower heads: {also: [showerheads], under: [hardware]}
smoke alarms: {also: [smoke detectors], under: [hardware]}
safety glasses: {under: [hardware]}
safety goggles: {under: [hardware], near: [safety glasses]}
work gloves: {also: [safety gloves], under: [hardware]}
hard hats: {under: [hardware]}
