a roundabout colour becomes a filter:
  agent: filter_model
  steps:
    - say: something snowy
      given: {reader: {reading: {searching: {requests: [{}]}, unexplained: [snowy]}}, errand: null}
      finds: {changes: {wishes: [{options: [[color == White]]}]}}
