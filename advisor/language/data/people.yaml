# Who things are for. Model-written.
# groups: words that name a range. `catalog` are the words that merchants label it with.
groups:
  women: {catalog: [women, woman, ladies, female, damen, naised, naiste, mujer, femme], words: [womens, lady, ladys, gal, gals, for her, womenswear]}
  men: {catalog: [men, man, male, herren, mehed, meeste, hombre, homme], words: [mens, guys, gents, gent, gentlemen, gentleman, dudes, dude, bloke, blokes, lads, fella, fellas, a guy, for him, menswear]}
  children: {catalog: [kids, children, youth, junior, boys, girls, toddler, kinder, lapsed, laste, niños, enfant], words: [kid, child, childs, childrens, boy, girl]}
unisex: [unisex]
# The age to go by, in a catalog that records ages.
ages: {toddler: 2}
# People that a shopper buys for.
recipients:
  women: [mom, mum, mother, mommy, mummy, mam, mama, wife, wifey, missus, girlfriend, fiancee, sister, sis, daughter, grandma,
    grandmother, granny, gran, nan, nana, aunt, auntie, aunty, niece, granddaughter, mother in law, sister in law, stepmom,
    stepmum, stepdaughter, daughter in law, goddaughter, godmother]
  men: [dad, father, daddy, papa, husband, hubby, boyfriend, fiance, brother, son, grandpa, grandfather, grandad, granddad,
    uncle, nephew, grandson, father in law, brother in law, stepdad, stepson, son in law, godson, godfather]
  anyone: [friend, partner, colleague, coworker, boss, teacher, neighbor, neighbour, cousin, spouse, roommate, parents, teen,
    teenager, buddy, family]
  self: [for me, for myself]
pronouns: {women: [she, her], men: [he, him, his]}
