a price comes from the record:
  agent: product_attributes
  steps:
    - {open: beech-tamper-51-mm}
    - say: 'what does this cost?'
      given: {reader: {reading: {enquiry: {targets: [{refs: [beech-tamper-51-mm]}], topics: [price]}}}, errand: null}
      finds: {facts: [price], picks: [beech-tamper-51-mm], outcome: answer}
