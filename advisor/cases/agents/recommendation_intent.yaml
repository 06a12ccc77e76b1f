a kind is enough to show something:
  agent: recommendation_intent
  steps:
    - say: watering cans
      given:
        reader:
          reading:
            searching:
              requests:
                - wishes: [{words: watering cans, options: [[{key: category, value: Watering cans}]], role: kind}]
                  only: true
        errand: null
      finds: {ready: true}
a gift alone is not:
  agent: recommendation_intent
  steps:
    - say: I need a present
      given: {reader: {reading: {searching: {requests: [{needs: {gift: true}, only: true}]}}}, errand: null}
      finds: {ready: false}
