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
a measure goes to the kind's own key:
  - {say: 51mm tampers, has: [portafilter_size == 51], lacks: [heel_height]}
the cart warns of what doesn't fit:
  - {buy: officina-espresso-machine}
  - {buy: precision-basket-54-mm, facts: [misfit], figures: ["54", "58"]}
