a gift is asked about first, then spread over the departments:
  - {say: I have to find something for Christmas, outcome: question, cards: [], facts: [ask_recipient]}
  - say: it's for my sister
    outcome: results
    figures: [gift ideas]
an occasion is no wish that went unmet, but a quality is:
  - {say: a quiet grinder, facts: [ranked], figures: [quiet]}
every department is named:
  - {say: "what can I buy here?", figures: [shoes, clothing, books, coffee, garden and grills, games and toys]}
books are narrowed by genre and then by budget:
  - {say: show me books, figures: [genre]}
  - {say: adventure, facts: [ask_budget]}
the least important wish gives way, and alternatives can be compared:
  - {say: purple slippers in size 9, outcome: no_match, categories: [Slippers]}
  - {say: compare the first two, cards: [1, 2]}
  - {say: purple slippers in size 9, outcome: no_match}
  - {say: "yes", filters: [category == Slippers, size == 9]}
a kind widens only to the category that holds it:
  - {say: cardigans on sale under $10, outcome: no_match, categories: [Sweaters]}
a broader word restores the search as it was:
  - {say: gas grills under $400}
  - {say: now some socks}
  - {say: "ok, back to the grills", filters: [category == Gas grills, price < 400]}
an exclusion that can't apply to the new kind is dropped:
  - {say: "a present under $30, no socks", has: [category != Socks]}
  - {say: maybe a puzzle, filters: [category == Puzzles, price < 30]}
another style stays in the department:
  - {say: casual shoes}
  - {say: something dressier, filters: [category == Shoes, use == Formal]}
what goes with a thing shares its audience and use:
  - {say: men's formal shoes}
  - {say: and a shirt to wear with them, has: [gender in Men|Unisex, use == Formal]}
  - {say: "start over, show me skirts"}
  - {say: boots to match, has: [category == Boots, gender in Unisex|Women]}
more by an author lets go of the title:
  - {say: do you have Treasure Island}
  - {say: more by the same author, outcome: results, lacks: [text]}
