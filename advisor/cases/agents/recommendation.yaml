the cheapest comes first:
  agent: recommendation
  steps:
    - say: the cheapest tamper
      given:
        reader:
          reading:
            searching:
              requests:
                - {wishes: [{words: tamper, options: [[{key: category, value: Tampers}]], role: kind}], sort: price}
              singles_out: true
        errand: null
      finds: {picks: [{card: {ref: starter-tamper-54-mm}, number: 1}], outcome: results}
all that match are shown:
  agent: recommendation
  steps:
    - say: walnut tampers
      given:
        reader:
          reading:
            searching:
              requests:
                - wishes:
                    - {words: walnut, options: [[{key: text, value: walnut, aspect: name}]], role: name, soft: true}
                    - {words: tampers, options: [[{key: category, value: Tampers}]], role: kind}
                  only: true
        errand: null
      finds: {picks: [walnut-tamper-54-mm, walnut-tamper-58-mm], facts: [all_results]}
