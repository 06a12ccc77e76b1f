a negated, supposed or past command changes nothing:
  - {buy: border-spade}
  - {buy: walnut-chess-set}
  - {say: "whatever you do, do not clear the basket", facts: [unchanged], in_cart: [[border-spade, 1], [walnut-chess-set, 1]]}
  - {say: "if I dropped the spade, would I still get free delivery?", in_cart: [[border-spade, 1], [walnut-chess-set, 1]]}
  - {say: I nearly deleted the chess set by accident yesterday, in_cart: [[border-spade, 1], [walnut-chess-set, 1]]}
  - {say: "ära labidat korvist eemalda", in_cart: [[border-spade, 1], [walnut-chess-set, 1]]}
  - {say: "bitte den Warenkorb nicht leeren", in_cart: [[border-spade, 1], [walnut-chess-set, 1]]}
a condition is answered, and the shopper decides:
  - {open: harbor-canvas-sneaker}
  - {say: "add these in a 9 provided they are waterproof", asks: confirm, figures: [waterproof], in_cart: []}
  - {say: "yes", in_cart: [[harbor-canvas-sneaker, "9", 1]]}
an offered change holds for the next message only:
  - {open: harbor-canvas-sneaker}
  - {say: "add these in a 9 provided they are waterproof", asks: confirm}
  - {say: how long does shipping take}
  - {say: "yes", in_cart: []}
even if that message is declined:
  - {open: harbor-canvas-sneaker}
  - {say: "add these in a 9 provided they are waterproof", asks: confirm}
  - {say: "who was the first emperor of Rome?", outcome: declined}
  - {say: "yes", in_cart: []}
a size that is only mentioned is not chosen:
  - {say: add the Tempo Training T-shirt, asks: option}
  - {say: XL was too big, in_cart: []}
a new command owes nothing to an open question:
  - {say: mugs}
  - {say: add three, asks: product}
  - {say: add the Walnut Chess Set, in_cart: [[walnut-chess-set, 1]]}
part of a line:
  - {say: add 4 Merino Hiking Socks in L}
  - {say: take one of those out, in_cart: [[merino-hiking-socks, L, 3]]}
  - {say: make two of them medium, in_cart: [[merino-hiking-socks, L, 1], [merino-hiking-socks, M, 2]]}
  - {say: delete the XL ones, facts: [not_in_cart], in_cart: [[merino-hiking-socks, L, 1], [merino-hiking-socks, M, 2]]}
one of two lines is asked about, with buttons:
  - {buy: [tempo-training-t-shirt, {Size: M}]}
  - {buy: [tempo-training-t-shirt, {Size: XL}]}
  - {say: take the t-shirt out, asks: product, in_cart: [[tempo-training-t-shirt, M, 1], [tempo-training-t-shirt, XL, 1]]}
  - {say: "Tempo Training T-shirt (XL)", in_cart: [[tempo-training-t-shirt, M, 1]]}
the line may be named in words:
  - {buy: [tempo-training-t-shirt, {Size: M}]}
  - {buy: [tempo-training-t-shirt, {Size: XL}]}
  - {say: take the t-shirt out, asks: product}
  - {say: the medium, in_cart: [[tempo-training-t-shirt, XL, 1]]}
one stays and the rest goes:
  - {buy: border-spade}
  - {buy: walnut-chess-set}
  - {buy: genovese-basil-seeds}
  - {say: "keep the teapot and delete everything else", in_cart: [[border-spade, 1], [walnut-chess-set, 1], [genovese-basil-seeds, 1]]}
  - {say: "the chess set stays, everything else can go", in_cart: [[walnut-chess-set, 1]]}
what is to stay never goes:
  - {buy: border-spade}
  - {buy: walnut-chess-set}
  - {say: "the spade stays, get rid of anything else", in_cart: [[border-spade, 1]]}
keeping only one is asked back:
  - {buy: border-spade}
  - {buy: walnut-chess-set}
  - {say: only keep the spade, asks: confirm, in_cart: [[border-spade, 1], [walnut-chess-set, 1]]}
  - {say: "yes", in_cart: [[border-spade, 1]]}
goods that a command names beat the line in focus:
  - {say: add 4 Merino Hiking Socks in L}
  - {buy: border-spade}
  - {say: "four lots of socks is silly, two is plenty", asks: confirm}
  - {say: "yes", in_cart: [[merino-hiking-socks, L, 2], [border-spade, 1]]}
a bare count of what is in the cart may be the new total:
  - {buy: border-spade}
  - {say: "I'll have three spades", asks: confirm, in_cart: [[border-spade, 1]]}
  - {say: add two more spades, in_cart: [[border-spade, 3]]}
  - {say: one fewer spade please, in_cart: [[border-spade, 2]]}
a quantity moves by a step:
  - {say: add 4 Merino Hiking Socks in L}
  - {say: reduce the socks by one, in_cart: [[merino-hiking-socks, L, 3]]}
  - {say: increase them by two, in_cart: [[merino-hiking-socks, L, 5]]}
two sizes are asked for and given at once:
  - {say: add the Tempo Training T-shirt and the Foundry Work Boot, asks: option, in_cart: []}
  - {say: "XL for the shirt and 10 for the boots", in_cart: [[tempo-training-t-shirt, XL, 1], [foundry-work-boot, "10", 1]]}
or one after the other:
  - {say: add the Tempo Training T-shirt and the Foundry Work Boot, asks: option}
  - {say: XL, asks: option, in_cart: [[tempo-training-t-shirt, XL, 1]]}
  - {say: "10", in_cart: [[tempo-training-t-shirt, XL, 1], [foundry-work-boot, "10", 1]]}
what does not fit is removed:
  - {buy: starter-tamper-54-mm}
  - {buy: foundry-heat-exchanger-espresso-machine}
  - {say: take out the one that won't fit, in_cart: [[foundry-heat-exchanger-espresso-machine, 1]]}
or replaced by one that does:
  - {buy: foundry-heat-exchanger-espresso-machine}
  - {buy: starter-tamper-54-mm}
  - {say: swap it for one that fits, asks: product}
  - {say: the walnut one, outcome: cart, in_cart: [[foundry-heat-exchanger-espresso-machine, 1], [walnut-tamper-58-mm, 1]]}
undo takes back what it names, and leaves what came later:
  - {buy: border-spade}
  - {say: take the spade out, in_cart: []}
  - {buy: walnut-chess-set}
  - {say: show me boots}
  - {say: undo that deletion, has: [category == Boots], in_cart: [[border-spade, 1], [walnut-chess-set, 1]]}
undoing a filter leaves the cart:
  - {say: boots}
  - {say: under 60}
  - {buy: border-spade}
  - {say: undo adding the price filter, filters: [category == Boots], in_cart: [[border-spade, 1]]}
undo passes over the shopper's own clicks:
  - {say: boots}
  - {say: in black}
  - {tick: [gender, Women]}
  - {say: undo, filters: [category == Boots, gender == Women]}
the whole store leaves the search behind:
  - {say: red socks}
  - {say: "what's the priciest item in the entire shop?", filters: []}
a question that is cut in two removes nothing:
  - {buy: [stormgate-shell-jacket, {Size: L}]}
  - {say: can you remove the hood on this jacket or is it stitched, in_cart: [[stormgate-shell-jacket, L, 1]]}
to put one back undoes no whole step:
  - {say: add 3 Border Spades}
  - {say: put one of the spades back, in_cart: [[border-spade, 2]]}
the cart itself is not what is removed:
  - {buy: border-spade}
  - {buy: walnut-chess-set}
  - {say: clear my bag except for the spade}
  - {say: "yes", in_cart: [[border-spade, 1]]}
a request to see a product adds nothing:
  - {say: bring up the Walnut Chess Set for me, in_cart: []}
  - {say: let me have a look at the Border Spade, in_cart: []}
what is kept beside a removal stays:
  - {buy: border-spade}
  - {buy: walnut-chess-set}
  - {say: "put the spade back, I'll only have the chess set", in_cart: [[walnut-chess-set, 1]]}
a bare number that may be a size is asked back:
  - {buy: [harbor-canvas-sneaker, {Size: "9"}]}
  - {say: make it 10, asks: confirm, in_cart: [[harbor-canvas-sneaker, "9", 1]]}
  - {say: "yes", in_cart: [[harbor-canvas-sneaker, "10", 1]]}
a pick that is turned down is not added:
  - {say: show me spades}
  - {say: "which would you take?"}
  - {say: "no, the other one", in_cart: []}
a product named before a question is not added:
  - {say: show me spades}
  - {say: "The first one, how heavy is it?", in_cart: []}
what someone else shouts is no command:
  - {open: border-spade}
  - {say: "my son keeps shouting add it add it add it", in_cart: []}
a pronoun means the line that the message names, not the last one added:
  - {buy: border-spade}
  - {buy: walnut-chess-set}
  - {say: "My shed has no room left for a spade. Take it out", in_cart: [[border-spade, 1], [walnut-chess-set, 1]], asks: confirm}
  - {say: "yes", in_cart: [[walnut-chess-set, 1]]}
what someone else thinks is no command:
  - {buy: border-spade}
  - {say: my neighbour reckons I should drop the spade, in_cart: [[border-spade, 1]]}
a word in the new product's title hides no line:
  - {buy: balloon-fair-jigsaw}
  - {buy: border-spade}
  - {say: "The jigsaw's too long for a train ride. Swap it for the Pocket Tangram Puzzle", in_cart: [[balloon-fair-jigsaw, 1], [border-spade, 1]], asks: confirm}
  - {say: "yes", in_cart: [[border-spade, 1], [pocket-tangram-puzzle, 1]]}
a share that is named twice is one share:
  - {buy: [poplin-dress-shirt, {Size: M}]}
  - {say: make it 3}
  - {say: "One of the three is going to my uncle, make that one L", in_cart: [[poplin-dress-shirt, M, 2], [poplin-dress-shirt, L, 1]]}
what a product will do is no command:
  - {buy: border-spade}
  - {say: That spade would make it three spades in our shed, in_cart: [[border-spade, 1]]}
what is named before "the others" go is spared:
  - {buy: barnaby-teddy-bear}
  - {buy: border-spade}
  - {buy: walnut-chess-set}
  - {say: "I'm only buying the teddy bear today. Delete the other two.", in_cart: [[barnaby-teddy-bear, 1]]}
