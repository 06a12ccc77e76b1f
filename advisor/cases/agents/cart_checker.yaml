a part that doesn't fit the machine:
  agent: cart_checker
  steps:
    - {buy: officina-espresso-machine}
    - {buy: precision-basket-54-mm, finds: {facts: [misfit], picks: [precision-basket-58-mm]}}
