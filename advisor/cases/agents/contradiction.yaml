two bounds that exclude each other:
  agent: contradiction
  steps:
    - say: boots under $50 and over $90
      given:
        reader:
          reading:
            searching:
              requests:
                - wishes:
                    - {words: boots, options: [[{key: category, value: Boots}]], role: kind}
                    - {words: under $ 50, options: [[{key: price, operator: <, value: 50.0}]]}
                    - {words: over $ 90, options: [[{key: price, operator: '>', value: 90.0}]]}
        errand: null
      finds: {facts: [contradiction], outcome: question, commands: [{question: {about: choice}}]}
