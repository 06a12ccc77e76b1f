a request for a tool is the planner's:
  agent: errand
  steps:
    - say: please cancel my latest order
      given: {reader: {reading: {order: true}}}
      finds: {changes: {reading: {order: true, errand: {goals: [cancel_order]}}}}
a search is left alone:
  agent: errand
  steps:
    - say: watering cans
      given:
        reader:
          reading:
            searching:
              requests:
                - wishes: [{words: watering cans, options: [[{key: category, value: Watering cans}]], role: kind}]
                  only: true
      finds: {changes: {reading: null}}
