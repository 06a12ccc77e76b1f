the findings' cards and outcome reach the answer:
  agent: response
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
      finds: {answer: {outcome: results, picks: [walnut-tamper-54-mm, walnut-tamper-58-mm]}}
and so do their links:
  agent: response
  steps:
    - say: 'how do returns work?'
      given: {reader: {reading: {question: 'how do returns work ?'}}, errand: null}
      finds: {answer: {outcome: answer, links: [/help/returns/]}}
