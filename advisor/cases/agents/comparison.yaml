two products by name:
  agent: comparison
  steps:
    - say: compare the Piccola and the Mattina
      given:
        reader:
          reading:
            enquiry:
              targets:
                - {refs: [piccola-espresso-machine], words: piccola}
                - {refs: [mattina-espresso-machine], words: mattina}
              compare: true
        errand: null
      finds:
        facts: [compared]
        picks: [piccola-espresso-machine, mattina-espresso-machine]
        table: {rows: [[Price]]}
