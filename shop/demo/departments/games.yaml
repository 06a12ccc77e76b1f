- category: Board games
  products:
  - name: Snail Parade
    brand: Tumblewick Toys
    price: 18
    drawing: game
    paints: [yellow]
    Genre: Children's
    Minimum age (years): 3
    Minimum players: 2
    Maximum players: 4
    Playing time (minutes): 10
    text: A first board game of colors and taking turns. No reading needed.
  - name: Bramble Burrow
    brand: Tumblewick Toys
    price: 22
    drawing: game
    paints: [green]
    Genre: Children's
    Minimum age (years): 5
    Minimum players: 2
    Maximum players: 4
    Playing time (minutes): 15
    text: 'A cooperative memory game: help the hedgehogs home before dark.'
  - name: Lantern Ferry
    brand: Pawnlight Games
    price: 29
    drawing: game
    was: 38
    paints: [orange]
    Genre: Family
    Minimum age (years): 8
    Minimum players: 2
    Maximum players: 5
    Playing time (minutes): 40
    text: Lay river tiles and carry passengers to the festival. Easy to teach to the whole family.
  - name: Comet Couriers
    brand: Tumblewick Toys
    price: 32
    drawing: game
    paints: [navy]
    Genre: Family
    Minimum age (years): 8
    Minimum players: 2
    Maximum players: 6
    Playing time (minutes): 30
    text: A dice race that delivers parcels across space.
  - name: Two Towers of Tin
    brand: Pawnlight Games
    price: 24
    drawing: game
    paints: [teal]
    Genre: Strategy
    Minimum age (years): 10
    Minimum players: 2
    Maximum players: 2
    Playing time (minutes): 25
    text: A tight duel for two players, with no luck in it.
  - name: Saltmarket Guilds
    brand: Pawnlight Games
    price: 64
    drawing: game
    paints: [burgundy]
    Genre: Strategy
    Minimum age (years): 14
    Minimum players: 1
    Maximum players: 4
    Playing time (minutes): 120
    text: A deep trading game for experienced players, with a solo mode.
  - name: Fib and Fable
    brand: Tumblewick Toys
    price: 20
    drawing: game
    paints: [pink]
    Genre: Party
    Minimum age (years): 12
    Minimum players: 4
    Maximum players: 10
    Playing time (minutes): 20
    text: Tell tall stories and spot the true one. Best with a large group.
  - name: The Vanishing at Gull Point
    brand: Pawnlight Games
    price: 36
    drawing: game
    paints: [purple]
    Genre: Mystery
    Minimum age (years): 12
    Minimum players: 1
    Maximum players: 5
    Playing time (minutes): 90
    stock: [0]
    text: Solve a disappearance together from letters, maps and interviews.
