another language is restated:
  agent: reader_model
  steps:
    - say: quiero unas botas negras baratas
      finds:
        changes:
          reading:
            searching: {requests: [{wishes: [{options: [[category == Boots]]}, {options: [[color == Black]]}]}]}
