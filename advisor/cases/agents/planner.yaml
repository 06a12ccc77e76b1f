a parcel is tracked:
  agent: planner
  signed_in: true
  steps:
    - say: 'where is the parcel with my socks?'
      given:
        reader:
          reading:
            order: true
            errand: {goals: [{tool: track_shipment, words: 'where is the parcel with my socks?'}], sure: true}
        errand: null
      finds: {outcome: order, rounds: [{ending: answered, plan: {steps: [track_shipment]}}]}
a cancellation waits for a yes:
  agent: planner
  signed_in: true
  steps:
    - say: please cancel the order with the linen shirt
      given:
        reader:
          reading:
            order: true
            errand: {goals: [{tool: cancel_order, words: please cancel the order with the linen shirt}], sure: true}
        errand: null
      finds: {rounds: [{ending: asked}], commands: [{question: {about: plan}}]}
