a description that fits the cart means the cart's line:
  - {buy: [harbor-canvas-sneaker, {Size: "9"}]}
  - {open: market-day-canvas-mary-jane}
  - {say: "swap my sneakers to size 11", in_cart: [[harbor-canvas-sneaker, "11", 1]]}
a count of another kind leaves the line alone:
  - {buy: genovese-basil-seeds}
  - {say: "make that 3 planters", in_cart: [[genovese-basil-seeds, 1]]}
packaging is a quantity:
  - {open: border-spade}
  - {say: "3 packs, please", in_cart: [[border-spade, 3]]}
a size alone, or a step, changes what was just added:
  - {say: add the Tempo Training T-shirt in M, in_cart: [[tempo-training-t-shirt, M, 1]]}
  - {say: one size up please, in_cart: [[tempo-training-t-shirt, L, 1]]}
  - {say: XL, in_cart: [[tempo-training-t-shirt, XL, 1]]}
  - {say: go up a size, facts: [no_such_variant], in_cart: [[tempo-training-t-shirt, XL, 1]]}
a count changes while an option is asked:
  - {say: add 4 Merino Hiking Socks, asks: option}
  - {say: "actually just 3", asks: option}
  - {say: L, in_cart: [[merino-hiking-socks, L, 3]]}
two sizes in one command:
  - {open: tempo-training-t-shirt}
  - {say: add 2 in M and 1 in XL, in_cart: [[tempo-training-t-shirt, M, 2], [tempo-training-t-shirt, XL, 1]]}
one more thing is added only where it is one product:
  - {say: add the Walnut Chess Set}
  - {say: plus a descaler, in_cart: [[walnut-chess-set, 1], [coffee-machine-descaler, 1]]}
  - {say: and a tamper, outcome: results, in_cart: [[walnut-chess-set, 1], [coffee-machine-descaler, 1]]}
a title may spell out a number:
  - {say: add Five Weeks in a Balloon, in_cart: [[five-weeks-in-a-balloon, 1]]}
an ordinal adds nothing that was not shown:
  - {say: put the second one in my cart, in_cart: [], asks: product}
a product that is wanted by name is offered, and a size accepts:
  - {say: "I'd like the Foundry Work Boot", cards: [foundry-work-boot], in_cart: [], kept: true}
  - {say: size 9, in_cart: [[foundry-work-boot, "9", 1]]}
a count accepts the offer:
  - {say: we need the Teak Garden Bench}
  - {say: make it 2, in_cart: [[teak-garden-bench, 2]]}
a product that is out of view is added by one word:
  - {say: add the marjoram, in_cart: [[sweet-marjoram-seeds, 1]]}
  - {say: please add the descaler, in_cart: [[sweet-marjoram-seeds, 1], [coffee-machine-descaler, 1]]}
the cheaper of two is taken:
  - {say: walnut tampers}
  - {say: "let's go for the cheaper one", in_cart: [[walnut-tamper-54-mm, 1]]}
both ends of the prices are compared, and both are taken:
  - {say: walnut tampers}
  - {say: compare the dearest with the cheapest, facts: [compared]}
  - {say: both please, in_cart: [[walnut-tamper-58-mm, 1], [walnut-tamper-54-mm, 1]]}
a line is known by its packaging too:
  - {say: add 4 Espresso Classico Capsules}
  - {say: remove one of the capsule packs, in_cart: [[espresso-classico-capsules, 3]]}
a version stands for the line that has it:
  - {buy: [everyday-garden-hose, {Hose length: 25 ft}]}
  - {say: "that's too short, change it to the 50 ft one", in_cart: [[everyday-garden-hose, 50 ft, 1]]}
a size in a longer remark still answers the question:
  - {open: drover-suede-chelsea-boot}
  - {say: add it, asks: option}
  - {say: "actually wait no make that an 8, my feet swell", in_cart: []}
  - {say: "yes", in_cart: [[drover-suede-chelsea-boot, "8", 1]]}
