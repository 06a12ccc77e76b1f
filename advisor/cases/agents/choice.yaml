one of those shown is picked:
  agent: choice
  steps:
    - {tick: [category, Tampers]}
    - say: 'which one should I go for?'
      given:
        reader:
          reading:
            enquiry:
              targets: [{refs: [walnut-tamper-58-mm, starter-tamper-54-mm, beech-tamper-51-mm]}]
              purpose: pick
        errand: null
      finds: {facts: [pick], picks: [starter-tamper-54-mm], question: ask_add}
