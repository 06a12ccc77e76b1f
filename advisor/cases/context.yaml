a verb is no kind:
  - {say: coffee machines}
  - {say: I usually drink cappuccino, filters: [category == Coffee machines]}
the store's own names are kept apart:
  - {say: brewers, filters: [category == Brewers]}
  - {say: coffee machines, filters: [category == Coffee machines]}
  - {say: no pod machines, lacks: [genre]}
a broader word calls up the earlier search as it was:
  - {say: gas grills}
  - {say: now socks}
  - {say: back to the grills, filters: [category == Gas grills]}
an author starts a search of their own:
  - {say: beanies}
  - {say: anything by Jane Austen, has: [author == Jane Austen], outcome: results}
books are narrowed by genre and then by budget:
  - {say: show me books, figures: [genre]}
  - {say: adventure, facts: [ask_budget]}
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
