the values of a key:
  agent: overview
  steps:
    - {tick: [category, Boots]}
    - say: 'what brands do you carry?'
      given: {reader: {reading: {overview: brand}}, errand: null}
      finds: {facts: [{kind: overview, slots: {key: brand}}]}
