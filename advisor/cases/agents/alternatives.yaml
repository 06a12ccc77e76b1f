ways out of a search that finds nothing:
  agent: alternatives
  steps:
    - say: purple slippers
      given:
        reader:
          reading:
            searching:
              requests:
                - wishes:
                    - {words: purple, options: [[{key: color, value: Purple}]]}
                    - {words: slippers, options: [[{key: category, value: Slippers}]], role: kind}
                  only: true
        errand: null
      finds: {outcome: no_match, facts: [ways_out, alternatives]}
what isn't sold:
  agent: alternatives
  steps:
    - say: headphones
      given: {reader: {reading: {searching: {requests: [{unsold: [headphones], only: true}]}}}, errand: null}
      finds: {outcome: no_match, facts: [range], picks: []}
