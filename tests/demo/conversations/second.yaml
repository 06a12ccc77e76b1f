a genre of another kind is read as an occasion:
  - {say: shirts for a party, lacks: [genre], needs: {occasion: party}, outcome: results}
a value of a key that the kind lacks is left out with a remark:
  - {say: beanies}
  - {say: something dark, lacks: [roast], facts: [unapplied]}
an author starts a search of their own:
  - {say: beanies}
  - {say: anything by Jane Austen, has: [author == Jane Austen], outcome: results}
a colour in a product's name is no filter:
  - {say: walnut tampers, lacks: [color], cards: [walnut-tamper-58-mm, walnut-tamper-54-mm]}
  - {say: "does the 54mm walnut tamper fit the Piccola?", facts: [fits]}
a measure goes to the kind's own key:
  - {say: 51mm tampers, has: [portafilter_size == 51], lacks: [heel_height]}
a product that is wanted by name is offered, and a size accepts:
  - {say: "I'd like the Foundry Work Boot", cards: [foundry-work-boot], in_cart: [], kept: true}
  - {say: size 9, in_cart: [[foundry-work-boot, "9", 1]]}
a count accepts the offer:
  - {say: we need the Teak Garden Bench}
  - {say: make it 2, in_cart: [[teak-garden-bench, 2]]}
a product that is out of view is added by one word:
  - {say: add the marjoram, in_cart: [[sweet-marjoram-seeds, 1]]}
  - {say: please add the descaler, in_cart: [[sweet-marjoram-seeds, 1], [coffee-machine-descaler, 1]]}
the cheaper of two is taken:
  - {say: walnut tampers}
  - {say: "let's go for the cheaper one", in_cart: [[walnut-tamper-54-mm, 1]]}
both ends of the prices are compared, and both are taken:
  - {say: walnut tampers}
  - {say: compare the dearest with the cheapest, facts: [compared]}
  - {say: both please, in_cart: [[walnut-tamper-58-mm, 1], [walnut-tamper-54-mm, 1]]}
a feature that one product lacks is sought in others:
  - {open: loopback-pullover-hoodie}
  - {say: "has it got a zip?", facts: [untold]}
  - {say: "is there one that has?", has: [text == zip], without: [loopback-pullover-hoodie]}
what is owned already is ruled out:
  - {say: my aunt loves barbecuing}
  - {say: she owns a grill already, categories: [Grill covers, Grill tools]}
what is owned is ruled out of an interest in the same message:
  - {say: my uncle loves grilling but he already has a grill, categories: [Grill covers, Grill tools]}
two values that are being weighed are both kept:
  - {say: grills}
  - {say: "charcoal or electric, any thoughts?", has: [fuel in Charcoal|Electric]}
children's ages are no reason to decline:
  - {say: "game evening, the kids are 9 and 6", needs: {age: 6}, outcome: results}
playing alone counts one player:
  - {say: games I can play on my own, has: [minimum_players < 1], outcome: results}
a bare kind that is not sold:
  - {say: cat food, facts: [unsold]}
a topic is sought in titles and tags:
  - {say: books on herbs, cards: [herbs-on-a-windowsill]}
a purpose orders the results:
  - {say: garden tools}
  - {say: anything to kneel on, facts: [ranked], first: folding-garden-kneeler-and-seat}
a kind whose name ends in a small word:
  - {say: slip-ons, outcome: results}
  - {say: pour-overs, outcome: results}
few of what a key counts:
  - {say: puzzles}
  - {say: not so many pieces, facts: [first], figures: [fewest pieces]}
a degree that the records don't tell:
  - {say: dinosaur soft toys}
  - {say: a bigger one, facts: [unapplied], lacks: [portafilter_size]}
likeness leaves the audience open:
  - {say: boots}
  - {say: more like the second one, facts: [like], lacks: [gender]}
a size on another scale gets a remark:
  - {say: boots in UK 8, facts: [size_scale]}
the reach of a policy is asked of its article:
  - {say: "how do returns work?"}
  - {say: "does that apply to reduced things?", facts: [article]}
a plural name takes a plural verb:
  - {open: cotton-potting-gloves}
  - {say: "are they in stock?", figures: [Gloves are]}
