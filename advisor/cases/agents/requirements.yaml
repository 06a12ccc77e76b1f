who it is for is remembered:
  agent: requirements
  steps:
    - say: 'a puzzle for my niece, she is 7'
      given:
        reader:
          reading:
            searching:
              requests:
                - wishes: [{words: puzzle, options: [[{key: category, value: Puzzles}]], role: kind}]
                  needs:
                    recipient: niece
                    gender: women
                    child: true
                    age: 7
                    implied:
                      - words: women
                        options: [[{key: gender, operator: '!=', value: Men, label: men's, aspect: who}], []]
                        role: who
                      - words: age 7
                        options:
                          - [{key: minimum_age, operator: <=, value: 7.0, label: for age 7, aspect: age}, {key: maximum_age, operator: not in, value: [3.0, 4.0, 5.0, 6.0], label: for under 7s, aspect: age}]
        errand: null
      finds: {by_request: [{requirements: {recipient: niece, gender: women, age: 7}}]}
an interest implies a filter:
  agent: requirements
  steps:
    - say: my uncle is keen on gardening
      given:
        reader:
          reading:
            searching:
              requests:
                - needs:
                    recipient: uncle
                    gender: men
                    interests: [gardening]
                    implied:
                      - {words: gardening, options: [[{key: category, value: Garden}]], role: kind}
                      - words: men
                        options: [[{key: gender, operator: '!=', value: Women, label: women's, aspect: who}], []]
                        role: who
                  ranking: garden
        errand: null
      finds: {by_request: [{implied: [{options: [[category == Garden]]}]}]}
