another language is read:
  agent: reader_model
  steps:
    - say: vorrei degli stivali neri
      finds:
        changes:
          reading:
            searching: {requests: [{wishes: [{options: [[category == Boots]]}, {options: [[color == Black]]}]}]}
        language: it
