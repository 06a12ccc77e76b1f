without photo search it keeps out:
  agent: pictured
  steps:
    - {say: headphones, finds: null}
