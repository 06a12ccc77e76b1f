# Kinds of product: toys. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
toys: {also: [playthings]}
games: {}
craft supplies: {also: [crafts, arts and crafts]}
party supplies: {also: [party decorations]}
building sets: {also: [building blocks, construction toys, blocks, bricks], under: [toys]}
dolls: {under: [toys]}
dollhouses: {also: [doll houses, dolls houses], under: [toys]}
action figures: {also: [figures, figurines], under: [toys]}
stuffed animals: {also: [soft toys, plush toys, plush animals, plushies, cuddly toys, teddy bears, teddies], under: [toys]}
toy vehicles: {also: [toy cars, diecast cars, toy trucks], under: [toys]}
train sets: {also: [toy trains, model trains], under: [toys]}
remote control toys: {also: [rc cars, remote control cars], under: [toys]}
educational toys: {also: [learning toys, stem toys, science kits], under: [toys]}
pretend play: {also: [play kitchens, playsets, play sets], under: [toys]}
ride ons: {also: [ride on toys], under: [toys]}
toy blasters: {also: [water guns, water pistols], under: [toys]}
kites: {under: [toys]}
trampolines: {under: [toys]}
swing sets: {also: [swings, climbing frames], under: [toys]}
fidget toys: {also: [fidget spinners, sensory toys], under: [toys]}
model kits: {also: [scale models], under: [toys]}
modeling clay: {also: [modelling clay, play dough, playdough], under: [toys]}
board games: {also: [boardgames, tabletop games], under: [games], near: [card games]}
card games: {also: [playing cards], under: [games], near: [board games]}
trading cards: {also: [collectible cards, booster packs], under: [games]}
puzzles: {also: [jigsaws, jigsaw puzzles], under: [games]}
chess sets: {also: [chess, chessboards], under: [games], near: [board games]}
dice: {under: [games]}
art supplies: {also: [art materials], under: [craft supplies]}
yarn: {also: [knitting wool], under: [craft supplies]}
knitting needles: {also: [crochet hooks], under: [craft supplies]}
sewing supplies: {also: [sewing kits, haberdashery, thread], under: [craft supplies]}
beads: {under: [craft supplies]}
artist paints: {also: [watercolors, watercolours, acrylic paints, oil paints], under: [art supplies]}
crayons: {also: [colored pencils, coloured pencils], under: [art supplies]}
sketchbooks: {also: [sketch pads], under: [art supplies]}
canvases: {also: [easels], under: [art supplies]}
balloons: {under: [party supplies]}
gift wrap: {also: [wrapping paper, gift bags], under: [party supplies]}
greeting cards: {also: [birthday cards, cards], under: [party supplies]}
