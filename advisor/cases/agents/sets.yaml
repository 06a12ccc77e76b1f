one of each kind, within the total:
  agent: sets
  steps:
    - say: a tamper and a spade, 90 for the two
      finds: {outcome: results, picks: [{number: 1}, {number: 2}]}
one kind is no set:
  agent: sets
  steps:
    - {say: a tamper under 90, finds: null}
