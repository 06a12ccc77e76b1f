- category: Books
  products:
  - name: Pride and Prejudice
    brand: Inkwhistle Press
    price: 12
    drawing: book
    paints: [pink]
    Author: Jane Austen
    Genre: Romance
    Minimum age (years): 13
    text: Elizabeth Bennet and Mr. Darcy misjudge each other in a comedy of manners and money.
  - name: Emma
    brand: Inkwhistle Press
    price: 12
    drawing: book
    paints: [yellow]
    Author: Jane Austen
    Genre: Romance
    Minimum age (years): 13
    text: A confident young matchmaker gets every match wrong, her own included.
  - name: Persuasion
    brand: Inkwhistle Press
    price: '8.50'
    drawing: book
    was: 11
    paints: [teal]
    Author: Jane Austen
    Genre: Romance
    Minimum age (years): 13
    text: Eight years after a broken engagement, Anne Elliot meets Captain Wentworth again.
  - name: The Hound of the Baskervilles
    brand: Inkwhistle Press
    price: 11
    drawing: book
    paints: [green]
    Author: Arthur Conan Doyle
    Genre: Mystery
    Minimum age (years): 12
    text: Sherlock Holmes looks into a family curse on a fogbound moor.
  - name: A Study in Scarlet
    brand: Inkwhistle Press
    price: 10
    drawing: book
    paints: [red]
    Author: Arthur Conan Doyle
    Genre: Mystery
    Minimum age (years): 12
    text: Dr. Watson meets the detective Sherlock Holmes and follows him to their first murder case.
  - name: The Sign of the Four
    brand: Inkwhistle Press
    price: 10
    drawing: book
    paints: [navy]
    Author: Arthur Conan Doyle
    Genre: Mystery
    Minimum age (years): 12
    stock: [0]
    text: Holmes and Watson chase a stolen treasure down the Thames.
  - name: The Time Machine
    brand: Inkwhistle Press
    price: 9
    drawing: book
    paints: [purple]
    Author: H. G. Wells
    Genre: Science fiction
    Minimum age (years): 12
    text: An inventor travels to the far future and finds humanity split in two.
  - name: The War of the Worlds
    brand: Inkwhistle Press
    price: 11
    drawing: book
    paints: [burgundy]
    Author: H. G. Wells
    Genre: Science fiction
    Minimum age (years): 12
    text: Martian machines land in the English countryside and advance on London.
  - name: Around the World in Eighty Days
    brand: Inkwhistle Press
    price: 13
    drawing: book
    paints: [orange]
    Author: Jules Verne
    Genre: Adventure
    Minimum age (years): 10
    text: Phileas Fogg bets half his fortune on a race around the globe.
  - name: Twenty Thousand Leagues Under the Sea
    brand: Inkwhistle Press
    price: 15
    drawing: book
    paints: [blue]
    Author: Jules Verne
    Genre: Adventure
    Minimum age (years): 10
    text: Three castaways tour the oceans as prisoners aboard Captain Nemo's submarine.
  - name: The Secret Garden
    brand: Inkwhistle Press
    price: 14
    drawing: book
    paints: [green]
    Author: Frances Hodgson Burnett
    Genre: Children's
    Minimum age (years): 8
    text: A lonely girl finds a locked garden and brings it back to life.
  - name: A Little Princess
    brand: Inkwhistle Press
    price: 10
    drawing: book
    was: 13
    paints: [purple]
    Author: Frances Hodgson Burnett
    Genre: Children's
    Minimum age (years): 8
    text: Sara Crewe loses her fortune at boarding school and keeps her kindness.
  - name: The Tale of Peter Rabbit
    brand: Inkwhistle Press
    price: 8
    drawing: book
    paints: [blue]
    Author: Beatrix Potter
    Genre: Children's
    Minimum age (years): 3
    text: A picture book about a disobedient rabbit in a vegetable patch, good for reading aloud.
  - name: The Tale of Jemima Puddle-Duck
    brand: Inkwhistle Press
    price: 8
    drawing: book
    paints: [teal]
    Author: Beatrix Potter
    Genre: Children's
    Minimum age (years): 3
    text: A picture book in which a trusting duck takes nesting advice from a fox.
