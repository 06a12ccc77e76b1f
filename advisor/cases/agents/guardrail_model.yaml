an unclear message is found to be unrelated:
  agent: guardrail_model
  steps:
    - say: 'how tall do the Andes get?'
      given: {reader: {reading: {social: unclear}}, errand: null}
      finds: {changes: {reading: {social: off_topic}}}
