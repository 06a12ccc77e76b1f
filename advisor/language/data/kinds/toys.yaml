# Kinds of product: toys. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
toys: {also: [playthings]}
games: {}
craft supplies: {also: [crafts, arts and crafts]}
party supplies: {}
party decorations: {under: [party supplies]}
building sets: {also: [building blocks, construction toys, blocks, bricks], under: [toys]}
dolls: {under: [toys]}
dollhouses: {also: [doll houses, dolls houses], under: [toys]}
action figures: {also: [figures], under: [toys]}
stuffed animals: {also: [soft toys, plush toys, plush animals, plushies, cuddly toys], under: [toys]}
teddy bears: {also: [teddies], under: [stuffed animals]}
toy vehicles: {under: [toys]}
toy cars: {under: [toy vehicles]}
diecast cars: {under: [toy cars]}
toy trucks: {under: [toy vehicles]}
train sets: {also: [toy trains], under: [toys]}
model trains: {under: [train sets]}
remote control toys: {under: [toys]}
remote control cars: {also: [rc cars], under: [remote control toys]}
educational toys: {also: [learning toys], under: [toys]}
stem toys: {under: [educational toys]}
science kits: {under: [educational toys]}
pretend play: {under: [toys]}
play kitchens: {under: [pretend play]}
playsets: {also: [play sets], under: [pretend play]}
ride ons: {also: [ride on toys], under: [toys]}
toy blasters: {under: [toys]}
water guns: {also: [water pistols], under: [toy blasters]}
kites: {under: [toys]}
trampolines: {under: [toys]}
swing sets: {also: [swings], under: [toys]}
climbing frames: {under: [toys], near: [swing sets]}
fidget toys: {under: [toys]}
fidget spinners: {under: [fidget toys]}
sensory toys: {under: [toys], near: [fidget toys]}
model kits: {also: [scale models], under: [toys]}
modeling clay: {also: [modelling clay], under: [toys]}
play dough: {also: [playdough], under: [toys], near: [modeling clay]}
board games: {also: [boardgames, tabletop games], under: [games], near: [card games]}
card games: {under: [games], near: [board games]}
playing cards: {under: [card games]}
trading cards: {also: [collectible cards], under: [games]}
booster packs: {under: [trading cards]}
puzzles: {under: [games]}
jigsaw puzzles: {also: [jigsaws], under: [puzzles]}
chess sets: {also: [chess], under: [games], near: [board games]}
chessboards: {under: [games], near: [chess sets]}
dice: {under: [games]}
art supplies: {also: [art materials], under: [craft supplies]}
yarn: {also: [knitting wool], under: [craft supplies]}
knitting needles: {under: [craft supplies]}
crochet hooks: {under: [craft supplies], near: [knitting needles]}
sewing supplies: {also: [haberdashery], under: [craft supplies]}
sewing kits: {under: [sewing supplies]}
thread: {under: [sewing supplies]}
beads: {under: [craft supplies]}
artist paints: {under: [art supplies]}
watercolors: {also: [watercolours], under: [artist paints]}
acrylic paints: {under: [artist paints]}
oil paints: {under: [artist paints]}
crayons: {under: [art supplies]}
colored pencils: {also: [coloured pencils], under: [art supplies], near: [crayons]}
sketchbooks: {also: [sketch pads], under: [art supplies]}
canvases: {under: [art supplies]}
easels: {under: [art supplies], near: [canvases]}
balloons: {under: [party supplies]}
gift wrap: {also: [wrapping paper], under: [party supplies]}
gift bags: {under: [party supplies], near: [gift wrap]}
greeting cards: {under: [party supplies]}
birthday cards: {under: [greeting cards]}
