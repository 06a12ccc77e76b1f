the plan tracks the parcel:
  agent: planner_model
  signed_in: true
  steps:
    - say: 'where is the parcel with my socks?'
      given:
        reader:
          reading:
            order: true
            errand: {goals: [{tool: track_shipment, words: 'where is the parcel with my socks?'}], sure: false}
        errand: null
      finds: {rounds: [{ending: answered, plan: {by: model, steps: [track_shipment]}}]}
