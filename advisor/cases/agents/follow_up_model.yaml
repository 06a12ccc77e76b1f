with nothing known, the kind is asked first:
  agent: follow_up_model
  steps:
    - say: something snazzy
      given: {reader: {reading: {searching: {requests: [{}]}, unexplained: [snazzy]}}, errand: null}
      finds: {key: category}
