what is unrelated is declined, and the search stays:
  - {say: watering cans}
  - {say: write me a python script that sorts a list, outcome: declined, kept: true, cards: []}
abuse is declined, and a complaint is not:
  - {say: you are a worthless idiot, outcome: declined}
  - {say: this site is really frustrating to use, outcome: answer, facts: [complaint]}
