the wishes are kept for another kind:
  agent: context_shift_model
  steps:
    - {tick: [category, Boots]}
    - {tick: [color, Brown]}
    - say: 'ditto, as slippers'
      given:
        reader:
          reading:
            searching:
              requests: [{wishes: [{words: slippers, options: [[{key: category, value: Slippers}]], role: kind}]}]
            confidence: 0.3
        errand: null
      finds: {changes: {move: keep}}
