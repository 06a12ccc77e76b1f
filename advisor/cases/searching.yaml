a request that opens with a number is not off topic:
  - {say: "4 player games we can finish before dinner", outcome: results}
a double letter typed once:
  - {say: "mens runing shoes", has: [category == Running shoes]}
a department's name as a subject:
  - {say: a book about coffee, filters: [category == Books, genre == Coffee]}
a stocked kind with a story is no stray subject:
  - {say: planter the cat can't knock over, outcome: results, has: [category == Planters]}
  - {say: bedtime stories for my 3 year old, outcome: results, has: [category == Books, minimum_age < 3]}
  - {say: write a bedtime story about a dragon, outcome: declined}
a duration in words, and a number of people:
  - {say: a board game for three, has: [minimum_players < 3, maximum_players > 3]}
  - {say: less than an hour, has: [playing_time < 60]}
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
a colour in a product's name is no filter:
  - {say: walnut tampers, lacks: [color], cards: [walnut-tamper-58-mm, walnut-tamper-54-mm]}
  - {say: "does the 54mm walnut tamper fit the Piccola?", facts: [fits]}
two values that are being weighed are both kept:
  - {say: grills}
  - {say: "charcoal or electric, any thoughts?", has: [fuel in Charcoal|Electric]}
playing alone counts one player:
  - {say: games I can play on my own, has: [minimum_players < 1], outcome: results}
a topic is sought in titles and tags:
  - {say: books on herbs, cards: [herbs-on-a-windowsill]}
a purpose orders the results:
  - {say: garden tools}
  - {say: anything to kneel on, first: folding-garden-kneeler-and-seat}
a kind whose name ends in a small word:
  - {say: slip-ons, outcome: results}
  - {say: pour-overs, outcome: results}
few of what a key counts:
  - {say: puzzles}
  - {say: not so many pieces, facts: [first], figures: [fewest pieces]}
an occasion is no wish that went unmet, but a quality is:
  - {say: a quiet grinder, facts: [ranked], figures: [quiet]}
a colour is ruled out within a budget:
  - {say: "socks under $60, nothing white", filters: [category == Socks, color != White, price < 60]}
paging repeats nothing:
  - {say: board games, outcome: results}
  - {say: show more, fresh: true, filters: [category == Board games]}
a click is acknowledged and built on:
  - {say: shirts}
  - {tick: [brand, Larkmoor], outcome: noted, facts: [heard_filter]}
  - {say: in blue, has: [brand == Larkmoor, color == Blue]}
the values of a key are listed:
  - {say: shirts}
  - {say: "what brands do you carry?", facts: [overview], kept: true}
a colour asked of the whole search narrows it:
  - {say: sneakers}
  - {say: "do they come in white?", outcome: results, has: [color == White]}
a count of people is no price and no size:
  - {say: we have about eight guests coming and need something to play, has: [maximum_players > 8]}
the least that something costs:
  - {say: "what's the least I could pay for a spade?", facts: [first]}
a slip in the vowels is mended before one in the first letter:
  - {say: sandles, has: [category == Sandals]}
a pattern is ruled out by its noun:
  - {say: skirts without flowers, has: [pattern != Floral]}
a rough sum that is the most is a limit:
  - {say: "boots, around 120 at the very most", has: [price < 120]}
what it is made of is wanted, though many dislike it:
  - {say: jackets}
  - {say: made of polyester, has: [material == Polyester]}
goods in a tale of trouble are not what is sought:
  - {say: "squirrels chew through whatever I hang the seed in", first: chew-proof-metal-bird-feeder}
