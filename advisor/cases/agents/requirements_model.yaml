a slang word names who it is for:
  agent: requirements_model
  steps:
    - say: something for the missus
      given: {reader: {reading: {searching: {requests: [{}]}, unexplained: [missus]}}, errand: null}
      finds: {changes: {needs: {recipient: missus, gender: women}}}
