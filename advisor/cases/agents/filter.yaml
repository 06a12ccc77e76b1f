wishes become filters:
  agent: filter
  steps:
    - say: 'boots under $150, not brown'
      given:
        reader:
          reading:
            searching:
              requests:
                - wishes:
                    - {words: boots, options: [[{key: category, value: Boots}]], role: kind}
                    - words: brown
                      options:
                        - [{key: color, value: Brown}]
                        - [{key: color, operator: in, value: [Brown, Tan, Copper], label: shades of brown}]
                      stance: avoid
                    - {words: under $ 150, options: [[{key: price, operator: <, value: 150.0}]]}
        errand: null
      finds: {commands: [{add: [category == Boots, price < 150, color != Brown]}]}
a colour replaces the last:
  agent: filter
  steps:
    - {tick: [color, Red]}
    - say: in black instead
      given:
        reader:
          reading:
            searching: {requests: [{wishes: [{words: black, options: [[{key: color, value: Black}]]}], only: true}]}
        errand: null
      finds: {commands: [{remove: [color == Red], add: [color == Black]}]}
