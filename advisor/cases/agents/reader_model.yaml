another language is restated:
  agent: reader_model
  steps:
    - say: vorrei degli stivali neri economici
      finds:
        changes:
          reading:
            searching: {requests: [{wishes: [{options: [[category == Boots]]}, {options: [[color == Black]]}]}]}
