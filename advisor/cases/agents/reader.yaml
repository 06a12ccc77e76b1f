a kind, an exclusion and a budget:
  agent: reader
  steps:
    - say: 'boots under $150, not brown'
      finds:
        reading:
          searching:
            requests:
              - wishes:
                  - {options: [[category == Boots]], stance: want}
                  - {options: [[price < 150]]}
                  - {options: [[color == Brown]], stance: avoid}
an addition with its count:
  agent: reader
  steps:
    - say: add two Border Spades to my cart
      finds: {reading: {cart: [{action: add, items: [{target: {refs: [border-spade]}, quantity: 2}]}]}}
a question about the open product:
  agent: reader
  steps:
    - {open: border-spade}
    - say: 'what does this cost?'
      finds: {reading: {enquiry: {targets: [{refs: [border-spade]}], topics: [price]}, searching: null}}
