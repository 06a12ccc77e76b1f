a description that fits the cart means the cart's line:
  - {buy: [harbor-canvas-sneaker, {Size: "9"}]}
  - {open: market-day-canvas-mary-jane}
  - {say: "swap my sneakers to size 11", in_cart: [[harbor-canvas-sneaker, "11", 1]]}

a count of another kind leaves the line alone:
  - {buy: genovese-basil-seeds}
  - {say: "make that 3 planters", in_cart: [[genovese-basil-seeds, 1]]}

a request that opens with a number is not off topic:
  - {say: "4 player games we can finish before dinner", outcome: results}

a double letter typed once:
  - {say: "mens runing shoes", has: [category == Running shoes]}
