a gift gets a question about who it is for:
  agent: follow_up
  steps:
    - say: I need a present
      given: {reader: {reading: {searching: {requests: [{needs: {gift: true}, only: true}]}}}, errand: null}
      finds: {question: ask_recipient, outcome: question}
