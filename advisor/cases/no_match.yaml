a measure that the kind doesn't have:
  - {say: boots for 10 hours of standing, filters: [category == Boots], figures: [hours]}
a size that isn't stocked is said:
  - {say: boots}
  - {say: men's 9.5, has: [size == 9.5]}
what isn't sold leaves no search behind:
  - {say: headphones, facts: [unsold], filters: []}
a value of a key that the kind lacks is left out with a remark:
  - {say: beanies}
  - {say: something dark, lacks: [roast], facts: [unapplied]}
a bare kind that is not sold:
  - {say: cat food, facts: [unsold]}
a degree that the records don't tell:
  - {say: dinosaur soft toys}
  - {say: a bigger one, facts: [unapplied], lacks: [portafilter_size]}
a size on another scale gets a remark:
  - {say: boots in UK 8, facts: [size_scale]}
the least important wish gives way, and alternatives can be compared:
  - {say: purple slippers in size 9, outcome: no_match, categories: [Slippers]}
  - {say: compare the first two, cards: [1, 2]}
  - {say: purple slippers in size 9, outcome: no_match}
  - {say: "yes", filters: [category == Slippers, size == 9]}
a kind widens only to the category that holds it:
  - {say: cardigans on sale under $10, outcome: no_match, categories: [Sweaters]}
a message that contradicts itself gets a question:
  - {say: shirts under $50 and over $90, outcome: question, facts: [contradiction], asks: choice}
a need gets no namesake of its words:
  - {say: "we are moving into a bigger flat", without: [plaza-ballet-flat, boardroom-pointed-flat], lacks: [category]}
