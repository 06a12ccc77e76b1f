its advice stays within the records:
  agent: response_model
  steps:
    - say: walnut tampers for my dad
      given:
        reader:
          reading:
            searching:
              requests:
                - wishes:
                    - {words: walnut, options: [[{key: text, value: walnut, aspect: name}]], role: name, soft: true}
                    - {words: tampers, options: [[{key: category, value: Tampers}]], role: kind}
                  only: true
                  needs: {recipient: dad}
        errand: null
      finds: {streamed: true, usage: {dropped: []}}
