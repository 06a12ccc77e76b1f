another kind starts a clean search:
  agent: context_shift
  steps:
    - {tick: [category, Boots]}
    - say: watering cans
      given:
        reader:
          reading:
            searching:
              requests:
                - wishes: [{words: watering cans, options: [[{key: category, value: Watering cans}]], role: kind}]
                  only: true
        errand: null
      finds: {moves: [{kind: switch, carried: []}]}
a budget refines:
  agent: context_shift
  steps:
    - {tick: [category, Boots]}
    - say: under $150
      given:
        reader:
          reading:
            searching:
              requests: [{wishes: [{words: under $ 150, options: [[{key: price, operator: <, value: 150.0}]]}]}]
        errand: null
      finds: {moves: [refine]}
