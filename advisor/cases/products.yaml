a pick is one of those shown, and can be taken:
  - {say: tampers}
  - {say: "which one should I go for?", facts: [pick], cards: [starter-tamper-54-mm], kept: true}
  - {say: "I'll have that one", in_cart: [[starter-tamper-54-mm, 1]]}
the top of an order is measured by the kind's own key, and comes into focus:
  - {say: novels by Jane Austen}
  - {say: "which one is the shortest?", first: northanger-abbey}
  - {say: add it, in_cart: [[northanger-abbey, 1]]}
the biggest reduction:
  - {say: tampers}
  - {say: "what has the best discount?", facts: [most_reduced], cards: [starter-tamper-54-mm]}
a measure is one that the product has:
  - {open: bramble-burrow}
  - {say: "how long is it?", facts: [detail], figures: [minutes]}
an option of the few products shown:
  - {say: do you have Dracula}
  - {say: "got a paperback?", has: [format == Paperback, text == dracula], cards: [dracula]}
another colour of a product that has only one:
  - {open: regent-oxford}
  - {say: "does it come in a different colour?", has: [color != Black], without: [regent-oxford]}
a feature that one product lacks is sought in others:
  - {open: loopback-pullover-hoodie}
  - {say: "has it got a zip?", facts: [nearly_told]}
  - {say: "is there one that has?", has: [text == zip], without: [loopback-pullover-hoodie]}
likeness leaves the audience open:
  - {say: boots}
  - {say: more like the second one, facts: [like], lacks: [gender]}
a plural name takes a plural verb:
  - {open: cotton-potting-gloves}
  - {say: "are they in stock?", figures: [Gloves are]}
more by an author lets go of the title:
  - {say: do you have Treasure Island}
  - {say: more by the same author, outcome: results, lacks: [text]}
a yes or no of another feature is no answer:
  - {open: embankment-trench-coat}
  - {say: "is it machine washable?", facts: [untold]}
whether it is on sale:
  - {open: notary-leather-chukka-boot}
  - {say: "is this on sale?", facts: [price, not_reduced]}
two names that end alike are both compared:
  - {say: compare the Border Spade and the Ash-Handled Trowel, cards: [border-spade, ash-handled-trowel]}
a price beside another question is that of the version named:
  - {open: everyday-garden-hose}
  - {say: "is a nozzle included, and what does the 50 ft one cost?", facts: [price, quote], figures: ["$44"]}
a sentence that answers comes before an attribute that is only near:
  - {open: barnaby-teddy-bear}
  - {say: "can it be washed?", facts: [quote]}
an age is heard in a remark about the child:
  - {open: lakeside-lodge-brick-set}
  - {say: "Our stepson's five. Is this OK for him or too fiddly?", figures: [ages 9 and up]}
a number in a title is no amount:
  - {say: have you got The Tale of Two Bad Mice, cards: [the-tale-of-two-bad-mice], facts: [named_result]}
a size may be the value of another key:
  - {say: large grill covers, has: [grill_size == Large]}
a feature is asked of the open product:
  - {open: embankment-trench-coat}
  - {say: "is there a hood?", outcome: answer, cards: [embankment-trench-coat]}
what there is to spend is a limit:
  - {say: "I've got maybe 200 to spend on a grill", has: [price < 200]}
what else is needed is made for it, however alike its words:
  - {open: picnic-portable-charcoal-grill}
  - {say: "what else would I need to get going?", without: [folding-bistro-table, cedar-hopper-bird-feeder]}
a count is asked of each of two products:
  - {say: "compare Emma with Treasure Island: how many pages have they got?", figures: [pages]}
