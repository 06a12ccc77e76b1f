a plain yes answers the planner's question:
  agent: errand
  signed_in: true
  steps:
    - say: please cancel my latest order
    - say: "yes"
      finds: {changes: {reading: {order: true, errand: {reply: "yes"}}}}
a fragment asks the last question again:
  agent: errand
  signed_in: true
  steps:
    - say: where is my latest order
    - say: and the one with the socks?
      finds: {changes: {reading: {order: true, errand: {goals: [track_shipment]}}}}
a search is left alone:
  agent: errand
  steps:
    - {say: watering cans, finds: null}
