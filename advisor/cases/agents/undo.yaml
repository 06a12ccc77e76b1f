the last change to the cart is taken back:
  agent: undo
  steps:
    - buy: border-spade
    - say: undo
      given: {reader: {reading: {undo: true}}}
      finds: {commands: [undone], outcome: cart}
a step that was never made undoes nothing:
  agent: undo
  steps:
    - buy: border-spade
    - say: undo the removal
      given: {reader: {reading: {undo: true, undoing: {step: removal}}}}
      finds: {commands: [], facts: [no_such_step]}
