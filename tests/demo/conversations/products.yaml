what fits a named product:
  - {say: "are there baskets that fit the Piccola?", has: [portafilter_size == 54], cards: [precision-basket-54-mm], facts: [fit_basis]}
  - {say: add the basket, in_cart: [[precision-basket-54-mm, 1]]}
what fits a product that the shopper owns:
  - {say: "we own a Kupol and ran out of capsules", has: [capsule_system == Rondavo], categories: [Capsules]}
what fits the product in hand, within a budget:
  - {open: voyager-portable-gas-grill}
  - {say: "a cover for it, under 30", cards: [compact-all-weather-grill-cover]}
the product in hand does not narrow a search that has another purpose:
  - {open: walnut-tamper-58-mm}
  - {say: show me coffee machines for my sister, lacks: [portafilter_size]}
whether two products fit:
  - {open: beech-tamper-51-mm}
  - {say: "would it work with the Domenica?", facts: [does_not_fit], figures: [51 mm, 54 mm], kept: true}
  - {say: "is it compatible with the Easy Foam?", facts: [fits]}
a pick is one of those shown, and can be taken:
  - {say: tampers}
  - {say: "which one should I go for?", facts: [pick], cards: [starter-tamper-54-mm], kept: true}
  - {say: "I'll have that one", in_cart: [[starter-tamper-54-mm, 1]]}
the top of an order is measured by the kind's own key, and comes into focus:
  - {say: novels by Jane Austen}
  - {say: "which one is the shortest?", first: northanger-abbey}
  - {say: add it, in_cart: [[northanger-abbey, 1]]}
the biggest reduction:
  - {say: tampers}
  - {say: "what has the best discount?", facts: [most_reduced], cards: [starter-tamper-54-mm]}
a measure is one that the product has:
  - {open: bramble-burrow}
  - {say: "how long is it?", facts: [detail], figures: [minutes]}
a question of time follows up the article:
  - {say: "what does delivery cost?"}
  - {say: "how long will that take?", facts: [article], figures: [business days]}
sizing goes to the size guide:
  - {say: loafers}
  - {say: "do these come up big?", facts: [article], kept: true}
  - {say: "I'm a UK 9, which size should I order?", figures: [UK], kept: true}
an option of the few products shown:
  - {say: do you have Dracula}
  - {say: "got a paperback?", facts: [comes_in], kept: true}
another colour of a product that has only one:
  - {open: regent-oxford}
  - {say: "does it come in a different colour?", has: [color != Black], without: [regent-oxford]}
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
an ordinal adds nothing that was not shown:
  - {say: put the second one in my cart, in_cart: [], asks: product}
