what is unrelated stops the turn:
  agent: guardrail
  steps:
    - say: write me a python script that sorts a list
      given: {reader: {reading: {social: off_topic}}, errand: null}
      finds: {stop: true, outcome: declined, facts: [off_topic]}
a complaint goes through:
  agent: guardrail
  steps:
    - say: this site is really frustrating to use
      given: {reader: {reading: {social: complaint, unexplained: [site, frustrating]}}, errand: null}
      finds: {stop: false, facts: []}
