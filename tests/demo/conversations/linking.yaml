an interest is its department, and a subject among books:
  - {say: my uncle is keen on gardening, has: [category == Garden], lacks: [genre]}
  - {say: any books on gardening, has: [category == Books, genre == Gardening]}
a department's name as a subject:
  - {say: a book about coffee, filters: [category == Books, genre == Coffee]}
an interest lasts into the next kind:
  - {say: "a present for my sister, she loves coffee", has: [category == Coffee]}
  - {say: perhaps a book, has: [category == Books, genre == Coffee]}
a hobby's goods leave out the rest of their department:
  - {say: he's really into grilling, has: [category in Grill accessories|Grills]}
  - {say: just show me barbecues, has: [category == Grills]}
a liking that only the tags know:
  - {say: a gift for my nephew}
  - {say: he likes animals, has: [text == animals]}
a stocked kind with a story is no stray subject:
  - {say: planter the cat can't knock over, outcome: results, has: [category == Planters]}
  - {say: bedtime stories for my 3 year old, outcome: results, has: [category == Books, minimum_age < 3]}
  - {say: write a bedtime story about a dragon, outcome: declined}
a duration in words, and a number of people:
  - {say: a board game for three, has: [minimum_players < 3, maximum_players > 3]}
  - {say: less than an hour, has: [playing_time < 60]}
a measure that the kind doesn't have:
  - {say: boots for 10 hours of standing, filters: [category == Boots], facts: [unapplied]}
a verb is no kind:
  - {say: coffee machines}
  - {say: I usually drink cappuccino, filters: [category == Coffee machines]}
packaging is a quantity:
  - {open: border-spade}
  - {say: "3 packs, please", in_cart: [[border-spade, 3]]}
a slip is mended to a kind before a title's word:
  - {say: sneekers, filters: [category in Casual shoes|Running shoes]}
a kind named after its use:
  - {say: rain jackets, filters: [category in Coats|Jackets, waterproof == yes]}
  - {say: summer dresses, filters: [category == Dresses]}
a feature in other words:
  - {say: shoes that keep my feet dry, filters: [category == Shoes, waterproof == yes]}
  - {say: jackets}
  - {say: only waterproof ones, filters: [category == Jackets, waterproof == yes]}
a sort of product before the value of a part:
  - {say: coffee machines}
  - {say: just the automatic ones, filters: [category == Fully automatic machines]}
a title made of the catalog's words:
  - {say: have you got the time machine, cards: [the-time-machine]}
  - {say: white fang, cards: [white-fang]}
an option that is also a word for the kind:
  - {say: dracula}
  - {say: in hardcover, has: [format == Hardcover], cards: [dracula]}
a character is also found in descriptions:
  - {say: mysteries}
  - {say: no sherlock holmes, without: [the-hound-of-the-baskervilles, the-adventures-of-sherlock-holmes]}
unisex things suit anyone:
  - {say: a hat for my father, filters: [category == Hats, gender != Women]}
a gift for a man need not be menswear:
  - {say: presents for men, filters: [gender != Women]}
a size that isn't stocked is said:
  - {say: boots}
  - {say: men's 9.5, has: [size == 9.5]}
a toddler has an age:
  - {say: toys for a toddler, has: [category == Toys, minimum_age < 2]}
what isn't sold leaves no search behind:
  - {say: headphones, facts: [unsold], filters: []}
the store's own names are kept apart:
  - {say: brewers, filters: [category == Brewers]}
  - {say: coffee machines, filters: [category == Coffee machines]}
  - {say: no pod machines, lacks: [genre]}
a broader word calls up the earlier search as it was:
  - {say: gas grills}
  - {say: now socks}
  - {say: back to the grills, filters: [category == Gas grills]}
