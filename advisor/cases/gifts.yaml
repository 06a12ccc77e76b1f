an interest is its department, and a subject among books:
  - {say: my uncle is keen on gardening, has: [category == Garden], lacks: [genre]}
  - {say: any books on gardening, has: [category == Books, genre == Gardening]}
an interest lasts into the next kind:
  - {say: "a present for my sister, she loves coffee", has: [category == Coffee]}
  - {say: perhaps a book, has: [category == Books, genre == Coffee]}
a hobby's goods leave out the rest of their department:
  - {say: he's really into grilling, has: [category in Grill accessories|Grills]}
  - {say: just show me barbecues, has: [category == Grills]}
a liking that only the tags know:
  - {say: a gift for my nephew}
  - {say: he likes animals, has: [text == animals]}
unisex things suit anyone:
  - {say: a hat for my father, filters: [category == Hats, gender != Women]}
a gift for a man need not be menswear:
  - {say: presents for men, filters: [gender != Women]}
a toddler has an age:
  - {say: toys for a toddler, has: [category == Toys, minimum_age < 2]}
a genre of another kind is read as an occasion:
  - {say: shirts for a party, lacks: [genre], needs: {occasion: party}, outcome: results}
what is owned already is ruled out:
  - {say: my aunt loves barbecuing}
  - {say: she owns a grill already, categories: [Grill covers, Grill tools]}
what is owned is ruled out of an interest in the same message:
  - {say: my uncle loves grilling but he already has a grill, categories: [Grill covers, Grill tools]}
children's ages are no reason to decline:
  - {say: "game evening, the kids are 9 and 6", needs: {age: 6}, outcome: results}
a gift is asked about first, then spread over the departments:
  - {say: I have to find something for Christmas, outcome: question, cards: [], facts: [ask_recipient]}
  - say: it's for my sister
    outcome: results
    figures: [gift ideas]
