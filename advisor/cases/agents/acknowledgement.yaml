a filter is acknowledged:
  agent: acknowledgement
  steps:
    - {tick: [category, Boots], finds: {facts: [heard_filter]}}
opening a product is not:
  agent: acknowledgement
  steps:
    - {open: border-spade, finds: null}
