two sizes that differ:
  agent: fit
  steps:
    - {open: beech-tamper-51-mm}
    - say: 'would it work with the Domenica?'
      given:
        reader:
          reading:
            enquiry:
              targets: [{refs: [beech-tamper-51-mm]}, {refs: [domenica-espresso-machine]}]
              topics: [portafilter_size]
              purpose: fit
        errand: null
      finds: {facts: [does_not_fit]}
