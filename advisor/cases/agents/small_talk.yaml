a greeting:
  agent: small_talk
  steps:
    - say: good afternoon!
      given: {reader: {reading: {social: greeting, unexplained: [afternoon]}}, errand: null}
      finds: {facts: [greeting], question: ask_open}
a complaint:
  agent: small_talk
  steps:
    - say: this site is really frustrating to use
      given: {reader: {reading: {social: complaint, unexplained: [site, frustrating]}}, errand: null}
      finds: {facts: [complaint], question: null}
