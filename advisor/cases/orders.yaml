a guest is asked to sign in:
  - {say: "has my order been sent yet?", outcome: order, cards: []}
an order is found by what is in it:
  signed_in: true
  steps:
    - {say: "where is the parcel with my socks?", outcome: order, figures: [Indianapolis]}
an order is cancelled only after a yes:
  signed_in: true
  steps:
    - {say: please cancel the order with the linen shirt, outcome: order, asks: plan}
    - {say: "yes", agents: {planner: {commands: [order_cancelled]}}, asks: null}
a no leaves the order alone:
  signed_in: true
  steps:
    - {say: please cancel the order with the linen shirt, asks: plan}
    - {say: "no", facts: [left_alone], asks: null}
