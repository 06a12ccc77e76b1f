an article is quoted with its link:
  agent: knowledge
  steps:
    - say: 'how do returns work?'
      given: {reader: {reading: {question: 'how do returns work ?'}}, errand: null}
      finds: {facts: [article], links: [/help/returns/]}
what no article covers is not guessed:
  agent: knowledge
  steps:
    - say: 'do you have a loyalty programme?'
      given:
        reader: {reading: {question: 'do you have a loyalty programmed ?', unexplained: [loyalty, programmed]}}
        errand: null
      finds: {facts: [no_article], links: []}
