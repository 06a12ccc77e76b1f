# What the ranking knows of English. Units and their spellings are in importers/data/measures.yaml.

# A product need not hold these to match.
fillers: [a, an, and, any, are, as, at, be, by, for, from, i, in, is, it, me, my, of, "on", or, some, that,
  the, to, with]

# In a title, what follows one of these tells what the product comes with or goes with, not what it is.
asides: [with, for, fits, includes, including, featuring]

# A category whose name has one of these is a part of the one without it.
wearers: [women, womens, woman, ladies, men, mens, man, unisex]

# Words that are searched as another.
same:
  one: "1"
  two: "2"
  three: "3"
  four: "4"
  five: "5"
  six: "6"
  seven: "7"
  eight: "8"
  nine: "9"
  ten: "10"
  twelve: "12"
  gallon: gal
  gallons: gal
  quart: qt
  quarts: qt
  yard: yd
  yards: yd
  square: sq
  cubic: cu
  amps: amp
  pk: pack
  pc: piece
  pcs: piece
  grey: gray
  colour: color
  wooden: wood
  woolen: wool
  woollen: wool
  men: mens
  women: womens
