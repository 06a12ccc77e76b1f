a click is nobody's to claim:
  agent: addressee
  steps:
    - {open: border-spade, finds: null}
