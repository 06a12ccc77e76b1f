a count is added:
  agent: cart
  steps:
    - say: add two Border Spades to my cart
      given:
        reader:
          reading:
            cart:
              - action: add
                items:
                  - {target: {refs: [border-spade], words: border spades}, quantity: 2, words: [add, to, my, cart]}
        errand: null
      finds: {commands: [{type: cart_added, ref: border-spade, quantity: 2}], outcome: cart}
a missing size is asked for:
  agent: cart
  steps:
    - say: add the Foundry Work Boot to my cart
      given:
        reader:
          reading:
            cart:
              - action: add
                items:
                  - {target: {refs: [foundry-work-boot], words: foundry work boot}, words: [add, the, to, my, cart]}
        errand: null
      finds: {commands: [{question: {about: option}}], outcome: question}
