- category: Games and toys > Games > Board games
  Genre: Children's
  products:
    - {name: Snail Parade, brand: Tumblewick Toys, price: 18, drawing: garden-game, paints: [yellow, red],
       Minimum age (years): 3, Minimum players: 2, Maximum players: 4, Playing time (minutes): 10,
       text: "A first board game of colors and taking turns. Roll the die, nudge the matching wooden snail along the garden path and cheer for whichever is ahead. No reading needed."}
    - {name: Bramble Burrow, brand: Tumblewick Toys, price: 22, drawing: woodland-game, paints: [green, red],
       Minimum age (years): 5, Minimum players: 2, Maximum players: 4, Playing time (minutes): 15,
       text: "A cooperative memory game: help the hedgehogs home before dark. Each matched pair of leaves opens another stretch of path, and everyone wins or loses together."}
    - {name: "Who Ate the Lettuce?", brand: Tumblewick Toys, price: 19, drawing: garden-game, paints: [green, orange],
       Minimum age (years): 4, Minimum players: 2, Maximum players: 4, Playing time (minutes): 15,
       text: "One snail has been at the vegetable bed. Children lift flowerpots for picture clues and rule out the suspects one by one, with no words to read."}
    - {name: "Hush Now, Hedgehog", brand: Little Quillon, price: 21, drawing: woodland-game, paints: [navy, yellow],
       Minimum age (years): 3, Minimum players: 1, Maximum players: 4, Playing time (minutes): 10,
       text: "A quiet game for the last minutes before bed. Players gather felt leaves to tuck in the hedgehog before the moon rises, and it plays just as well alone."}
    - {name: Little Ferry Crossing, brand: Little Quillon, price: 24, drawing: ferry-game, paints: [blue, yellow],
       Minimum age (years): 4, Minimum players: 2, Maximum players: 4, Playing time (minutes): 15,
       text: "Load wooden passengers onto a boat that rocks, and get them across without a spill. It practices counting to six and rewards a steady hand."}
    - {name: Rocket Roundup, brand: Tumblewick Toys, price: 17, was: 23, drawing: space-game, paints: [purple, orange],
       Minimum age (years): 5, Minimum players: 2, Maximum players: 5, Playing time (minutes): 20,
       text: "Five rockets have drifted off, and the fuel is running low. Choose between a safe hop and a risky leap each turn, in a gentle introduction to weighing the odds."}
    - {name: Drawbridge Dash, brand: Tumblewick Toys, price: 26, drawing: castle-game, paints: [blue, red],
       Minimum age (years): 5, Minimum players: 2, Maximum players: 4, Playing time (minutes): 20,
       text: "The box unfolds into a castle with a working drawbridge. Race your tower around the moat and get inside before another player winds the bridge up."}
    - {name: Puffing Up the Hill, brand: Little Quillon, price: 23, drawing: railway-game, paints: [teal, red],
       Minimum age (years): 3, Minimum players: 2, Maximum players: 4, Playing time (minutes): 10,
       text: "Add a car to the train whenever the spinner shows its shape. The cardboard is extra thick, the rules fit on one page, and nobody gets left at the station."}
    - {name: Minnow Muddle, brand: Little Quillon, price: 16, drawing: reef-game, paints: [teal, orange],
       Minimum age (years): 4, Minimum players: 2, Maximum players: 6, Playing time (minutes): 10,
       text: "Roll for a pattern, then be first to spot the fish that wears it. Everyone searches at once, so there is no waiting for a turn."}
    - {name: The Baker's Errand, brand: Little Quillon, price: 25, stock: 2, drawing: market-game, paints: [orange, teal],
       Minimum age (years): 5, Minimum players: 2, Maximum players: 4, Playing time (minutes): 20,
       text: "Take a picture list and a purse of coins down the street to shop for a birthday cake. Paying and making change bring in sums up to ten."}

- category: Games and toys > Games > Board games
  Genre: Family
  products:
    - {name: Lantern Ferry, brand: Pawnlight Games, price: 29, was: 38, drawing: ferry-game, paints: [orange, yellow],
       Minimum age (years): 8, Minimum players: 2, Maximum players: 5, Playing time (minutes): 40,
       text: "Lay river tiles and carry passengers to the festival. Easy to teach to the whole family, with a waterway that winds differently every time you play."}
    - {name: Comet Couriers, brand: Tumblewick Toys, price: 32, drawing: space-game, paints: [navy, red],
       Minimum age (years): 8, Minimum players: 2, Maximum players: 6, Playing time (minutes): 30,
       text: "A dice race that delivers parcels across space. Slingshot around planets to save fuel, and watch for the comet, which sweeps the board every third round."}
    - {name: Alder Valley Railway, brand: Pawnlight Games, price: 46, drawing: railway-game, paints: [green, yellow],
       Minimum age (years): 8, Minimum players: 2, Maximum players: 5, Playing time (minutes): 60,
       text: "Timber, milk and mail all need to get down the valley. Build viaducts, share track with your neighbors for a fee, and keep to the timetable on a double-sided map."}
    - {name: Coral Keepers, brand: Ninefold Table, price: 39, drawing: reef-game, paints: [navy, pink],
       Minimum age (years): 7, Minimum players: 1, Maximum players: 4, Playing time (minutes): 35,
       text: "Work as a team to replant a reef and bring its fish back. Twelve short scenarios add one rule at a time, so new players learn as they go."}
    - {name: Gable Street, brand: Pawnlight Games, price: 34, drawing: market-game, paints: [teal, yellow],
       Minimum age (years): 8, Minimum players: 2, Maximum players: 4, Playing time (minutes): 30,
       text: "Draft doors, windows and rooftops to build the handsomest row of shops in town. Turns take seconds, and the scoring rewards a glance at what your neighbor needs."}
    - {name: Slowest Snail Wins, brand: Tumblewick Toys, price: 21, was: 26, drawing: garden-game, paints: [pink, teal],
       Minimum age (years): 6, Minimum players: 2, Maximum players: 6, Playing time (minutes): 20,
       text: "In this race the last one over the line takes the prize. Play cards to hurry your rivals along, and find every excuse to stop for a daisy."}

- category: Games and toys > Games > Board games
  Genre: Strategy
  products:
    - {name: Two Towers of Tin, brand: Pawnlight Games, price: 24, drawing: castle-game, paints: [teal, yellow],
       Minimum age (years): 10, Minimum players: 2, Maximum players: 2, Playing time (minutes): 25,
       text: "A tight duel for two players, with no luck in it. Each turn you either raise your own tower or move a wall, and there is never time for both."}
    - {name: Saltmarket Guilds, brand: Pawnlight Games, price: 64, drawing: market-game, paints: [burgundy, gold],
       Minimum age (years): 14, Minimum players: 1, Maximum players: 4, Playing time (minutes): 120,
       text: "A deep trading game for experienced players, with a solo mode. Prices move with every sale, and seats on the guild council decide who pays the tariffs."}
    - {name: Outpost Perihelion, brand: Ninefold Table, price: 79, stock: 2, drawing: space-game, paints: [black, orange],
       Minimum age (years): 14, Minimum players: 1, Maximum players: 4, Playing time (minutes): 150,
       text: "Keep a research station running as its orbit swings toward the sun. Heat is both your power source and your main threat. Includes recessed player boards and 180 project cards."}
    - {name: Mosswood Seasons, brand: Ninefold Table, price: 54, drawing: woodland-game, paints: [olive, orange],
       Minimum age (years): 10, Minimum players: 1, Maximum players: 4, Playing time (minutes): 60,
       text: "Plant a forest over three years and see which animals move in. Trees shade their neighbors and fungi link their roots, so an early planting shapes the whole game."}
    - {name: The Quarrel of Keeps, brand: Ninefold Table, price: 55, was: 69, drawing: castle-game, paints: [red, gold],
       Minimum age (years): 12, Minimum players: 3, Maximum players: 5, Playing time (minutes): 90,
       text: "Five households claim one empty throne. Orders are written in secret and revealed together, which makes an alliance worth exactly as much as the promise behind it."}

- category: Games and toys > Games > Board games
  Genre: Party
  products:
    - {name: Fib and Fable, brand: Tumblewick Toys, price: 20, drawing: party-game, paints: [pink, yellow],
       Minimum age (years): 12, Minimum players: 4, Maximum players: 10, Playing time (minutes): 20,
       text: "Tell tall stories and spot the true one. Best with a large group, it comes with 300 prompts and a sand timer to cut the ramblers short."}
    - {name: Say It Sideways, brand: Oddsock Parlor, price: 24, was: 30, drawing: party-game, paints: [teal, orange],
       Minimum age (years): 10, Minimum players: 4, Maximum players: 12, Playing time (minutes): 30,
       text: "Get your team to guess a word while obeying a silly restriction, such as speaking only in questions. Latecomers can join in the middle of a round."}
    - {name: The Dubious Advice Club, brand: Oddsock Parlor, price: 27, drawing: party-game, paints: [yellow, pink],
       Minimum age (years): 14, Minimum players: 3, Maximum players: 8, Playing time (minutes): 40,
       text: "One player reads out an everyday problem, and the rest write the least helpful answer they can defend. Eight wipe-clean slates and markers are in the box."}

- category: Games and toys > Games > Board games
  Genre: Mystery
  products:
    - {name: The Vanishing at Gull Point, brand: Pawnlight Games, price: 36, stock: [0], drawing: lighthouse-game, paints: [purple, yellow],
       Minimum age (years): 12, Minimum players: 1, Maximum players: 5, Playing time (minutes): 90,
       text: "Solve a disappearance together from letters, maps and interviews. Nothing gets torn or written on, so you can pass the case to friends when you have finished."}
    - {name: The Keeper's Last Log, brand: Ninefold Table, price: 32, drawing: lighthouse-game, paints: [navy, gold],
       Minimum age (years): 14, Minimum players: 1, Maximum players: 4, Playing time (minutes): 120,
       text: "The lamp is still lit, but the logbook stops in mid-sentence. Crack tide tables and signal codes to open six sealed envelopes, with graded hints if you get stuck."}
    - {name: Night Train to Varnow, brand: Pawnlight Games, price: 38, drawing: railway-game, paints: [burgundy, gold],
       Minimum age (years): 10, Minimum players: 3, Maximum players: 6, Playing time (minutes): 45,
       text: "A jewel thief is aboard, played in secret by one of you. Search the compartments and compare alibis before the train reaches its final stop."}

- category: Games and toys > Games > Board games
  Genre: Classic
  products:
    - {name: Walnut Chess Set, brand: Harrowgate & Pell, price: 89, drawing: chess, paints: [brown],
       Minimum age (years): 6, Minimum players: 2, Maximum players: 2, Playing time (minutes): 45,
       text: "Weighted boxwood pieces stand on an 18-inch board inlaid with walnut and maple. The king is 3.75 inches tall, every base is felted, and two spare queens are included."}
    - {name: Folding Travel Chess Set, brand: Harrowgate & Pell, price: 28, drawing: chess, paints: [green],
       Minimum age (years): 6, Minimum players: 2, Maximum players: 2, Playing time (minutes): 30,
       text: "Magnets hold a game in place through a bumpy train ride. The ten-inch wooden board folds in half, with a fitted slot for each piece inside."}
    - {name: Club Backgammon Set, brand: Harrowgate & Pell, price: 74, stock: 2, drawing: backgammon, paints: [green, red],
       Minimum age (years): 8, Minimum players: 2, Maximum players: 2, Playing time (minutes): 30,
       text: "A felt playing field keeps the dice quiet in this hinged beech case. It holds thirty checkers, two cups and a doubling cube, and closes with steel catches."}
    - {name: Double-Six Dominoes, brand: Harrowgate & Pell, price: 22, drawing: dominoes, paints: [navy],
       Minimum age (years): 5, Minimum players: 2, Maximum players: 4, Playing time (minutes): 20,
       text: "Twenty-eight thick resin tiles that stand on edge and shuffle with a satisfying clack. The slide-top wooden box includes rules for five games, starting with simple matching."}

- category: Games and toys > Games > Card games
  products:
    - {name: Fox in Mittens, brand: Little Quillon, price: 10, Genre: Children's, drawing: fox-cards, paints: [teal, orange],
       Minimum age (years): 3, Minimum players: 2, Maximum players: 4, Playing time (minutes): 10,
       text: "Turn over two cards and try to find the fox a matching pair of mittens. The 32 oversized cards have rounded corners and a coating that wipes clean."}
    - {name: "Snap, Little Fox", brand: Tumblewick Toys, price: 8, Genre: Children's, drawing: fox-cards, paints: [yellow, orange],
       Minimum age (years): 4, Minimum players: 2, Maximum players: 6, Playing time (minutes): 10,
       text: "The old game of snap, played with woodland faces. When two foxes meet, everyone has to freeze instead, which catches out adults more often than children."}
    - {name: Teddy's Tea Table, brand: Little Quillon, price: 11, Genre: Children's, drawing: teapot-cards, paints: [pink, teal],
       Minimum age (years): 5, Minimum players: 2, Maximum players: 4, Playing time (minutes): 15,
       text: "Collect a pot, a cup, a saucer and a slice of cake by asking the other players nicely. Forget to say please and you lose your turn."}
    - {name: Sly Old Reynard, brand: Pawnlight Games, price: 14, Genre: Family, drawing: fox-cards, paints: [green, copper],
       Minimum age (years): 8, Minimum players: 3, Maximum players: 6, Playing time (minutes): 20,
       text: "Play a card face down and announce what it is, truthfully or not. A quick bluffing game in which the best liar usually leaves with the most hens."}
    - {name: Steep and Pour, brand: Pawnlight Games, price: 12, was: 16, Genre: Family, drawing: teapot-cards, paints: [olive, yellow],
       Minimum age (years): 8, Minimum players: 2, Maximum players: 5, Playing time (minutes): 20,
       text: "Leaves gain points for each round they stay in the pot, until they turn bitter. Judge when to serve, knowing that anyone at the table may pour first."}
    - {name: The Porcelain Trade, brand: Ninefold Table, price: 22, Genre: Strategy, drawing: teapot-cards, paints: [navy, blue],
       Minimum age (years): 12, Minimum players: 2, Maximum players: 4, Playing time (minutes): 45,
       text: "Every one of these 110 cards can be a kiln, a worker or a finished teapot. Deciding which to give up is the heart of this compact workshop game."}
    - {name: Locksmith's Gambit, brand: Ninefold Table, price: 18, stock: 1, Genre: Strategy, drawing: key-cards, paints: [teal, silver],
       Minimum age (years): 10, Minimum players: 2, Maximum players: 2, Playing time (minutes): 20,
       text: "Two rivals take tricks to open a row of seven locks. The loser of each trick picks the next trump, so a weak hand is seldom a lost one."}
    - {name: The Key to Room Nine, brand: Pawnlight Games, price: 15, Genre: Mystery, drawing: key-cards, paints: [burgundy, gold],
       Minimum age (years): 12, Minimum players: 1, Maximum players: 4, Playing time (minutes): 60,
       text: "An escape room in sixty cards, set in a shuttered seaside hotel. Combine objects by adding their numbers, then see whether that card exists. No app is required."}
    - {name: "Who Told the Neighbors?", brand: Oddsock Parlor, price: 16, Genre: Party, drawing: party-cards, paints: [purple, yellow],
       Minimum age (years): 12, Minimum players: 4, Maximum players: 10, Playing time (minutes): 15,
       text: "A rumor travels around the table and changes a little with each retelling. Hear the final version, then vote on who bent it on purpose."}
    - {name: Blurt It Backward, brand: Oddsock Parlor, price: 13, Genre: Party, drawing: party-cards, paints: [orange, teal],
       Minimum age (years): 8, Minimum players: 3, Maximum players: 8, Playing time (minutes): 15,
       text: "You get the answer and have five seconds to shout a question that fits. It takes a minute to explain and needs no table, so it suits long drives."}
    - {name: Linen Finish Playing Cards, brand: Harrowgate & Pell, price: 7, Genre: Classic, drawing: playing-cards, paints: [red],
       Minimum age (years): 6, Minimum players: 1, Maximum players: 8, Playing time (minutes): 15,
       text: "A poker-size deck of 52 cards and two jokers, embossed so that it fans and shuffles smoothly. A folded leaflet explains rummy, hearts and two kinds of solitaire."}
    - {name: Large Index Bridge Cards, brand: Harrowgate & Pell, price: 9, Genre: Classic, drawing: playing-cards, paints: [navy],
       Minimum age (years): 10, Minimum players: 2, Maximum players: 4, Playing time (minutes): 60,
       text: "Narrow cards make a hand of thirteen easier to hold, and the enlarged corners can be read across the table. Made of washable plastic that resists creasing."}

- category: Games and toys > Puzzles
  products:
    - {name: Alpine Lake Jigsaw, brand: Fernhollow Press, price: 22, drawing: mountain-jigsaw, paints: [blue, yellow],
       Minimum age (years): 12, Pieces: 1000,
       text: "A snowy peak and its reflection, printed on matte board that does not glare under a lamp. It measures 27 by 19 inches when finished and comes with a poster."}
    - {name: Sunset Ridge Jigsaw, brand: Fernhollow Press, price: 18, drawing: mountain-jigsaw, paints: [orange, yellow],
       Minimum age (years): 10, Pieces: 500,
       text: "Broad bands of evening light make this one easy to sort and a good fit for a weekend. No two pieces share a shape, so false fits are rare."}
    - {name: Midnight Summit Jigsaw, brand: Fernhollow Press, price: 27, was: 34, drawing: mountain-jigsaw, paints: [navy, cream],
       Minimum age (years): 14, Pieces: 2000,
       text: "Most of this moonlit view is sky and still water, which makes it our hardest puzzle. Clear a large table first: the finished picture is 38 inches across."}
    - {name: Balloon Fair Jigsaw, brand: Fernhollow Press, price: 22, drawing: balloon-jigsaw, paints: [teal, red],
       Minimum age (years): 12, Pieces: 1000,
       text: "Striped balloons rise over open hills in a scene drawn for sharing, with one for each person to work on. The recycled board is cut cleanly and leaves little dust."}
    - {name: Up and Away Floor Puzzle, brand: Little Quillon, price: 16, drawing: balloon-jigsaw, paints: [blue, yellow],
       Minimum age (years): 3, Maximum age (years): 6, Pieces: 24,
       text: "Each piece is as large as a child's two hands and thick enough to be knelt on. Together they make a three-foot picture of hot-air balloons."}
    - {name: Dawn Flight Jigsaw, brand: Fernhollow Press, price: 17, stock: 0, drawing: balloon-jigsaw, paints: [pink, purple],
       Minimum age (years): 8, Pieces: 300,
       text: "Extra-large pieces are easy to see and to pick up, whether the puzzler is eight or eighty. The early-morning balloon scene comes together in about two hours."}
    - {name: Coral Reef Jigsaw, brand: Fernhollow Press, price: 14, drawing: reef-jigsaw, paints: [teal, orange],
       Minimum age (years): 6, Pieces: 100,
       text: "A step up for children who finish their floor puzzles too quickly. The back of the box names each fish and tells where in the ocean it lives."}
    - {name: Little Fishes Puzzle, brand: Little Quillon, price: 12, drawing: reef-jigsaw, paints: [blue, pink],
       Minimum age (years): 4, Maximum age (years): 7, Pieces: 48,
       text: "Five striped fish swim across sturdy pieces with a wipe-clean face. The edge pieces have dotted backs, which helps beginners find the frame before they start on the middle."}
    - {name: Beech Tangram Puzzle, brand: Harrowgate & Pell, price: 19, drawing: tangram, paints: [red, teal],
       Minimum age (years): 5, Pieces: 7,
       text: "Seven wooden shapes can become a cat, a sailboat or a running figure. Sixty outline cards set the challenges, and fitting the square back into its tray is one more."}
    - {name: Pocket Tangram Puzzle, brand: Harrowgate & Pell, price: 11, drawing: tangram, paints: [navy, yellow],
       Minimum age (years): 6, Pieces: 7,
       text: "The traditional shape puzzle in a four-inch magnetic tray, for waiting rooms and restaurant tables. A booklet gives forty silhouettes, with the solutions kept to the last pages."}

- category: Games and toys > Toys > Building toys
  products:
    - {name: Garden Cottage Brick Set, brand: Studwell, price: 34, drawing: brick-house, Color: Yellow, Detail color: Red,
       Minimum age (years): 6, Pieces: 240,
       text: "Build a cottage with a stepped roof, a hinged door and a tree beside it. The back is open for play, and numbered bags divide the work into four sittings."}
    - {name: My First Brick House, brand: Studwell, price: 26, drawing: brick-house, Color: Red, Detail color: Blue,
       Minimum age (years): 2, Maximum age (years): 5, Pieces: 48,
       text: "Double-size bricks press together with very little force and are too big to swallow. Picture cards show a house to copy, though towers tend to come first."}
    - {name: Lakeside Lodge Brick Set, brand: Studwell, price: 79, was: 95, drawing: brick-house, Color: White, Detail color: Navy,
       Minimum age (years): 9, Pieces: 860,
       text: "Lift off the roof to reach a furnished loft, a kitchen and a stove with its own chimney. Expect about five hours of building from the 140-page booklet."}
    - {name: Cargo Truck Brick Set, brand: Studwell, price: 29, drawing: brick-truck, Color: Blue, Detail color: Orange,
       Minimum age (years): 6, Pieces: 180,
       text: "This six-wheeler rolls on rubber tires and carries three loads that clip onto its bed. The same bricks rebuild into a tow truck, with instructions for both."}
    - {name: Road Crew Truck Brick Set, brand: Studwell, price: 44, drawing: brick-truck, Color: Yellow, Detail color: Black,
       Minimum age (years): 8, Pieces: 420,
       text: "Working steering and a tipping bed give young builders a first look at gears. The finished truck is eleven inches long and holds together when driven hard."}
    - {name: Magnetic Tile Starter Set, brand: Polarkin, price: 39, drawing: magnetic-tiles, Color: Blue, Detail color: Yellow,
       Minimum age (years): 3, Pieces: 32,
       text: "Squares and triangles click together along any edge, so a flat pattern folds up into a house. The magnets are sealed in, and each corner is riveted."}
    - {name: Magnetic Tile Castle Set, brand: Polarkin, price: 69, drawing: magnetic-tiles, Color: Purple, Detail color: Pink,
       Minimum age (years): 3, Pieces: 72,
       text: "Tall triangles make the spires, and there are enough squares for walls two feet high. Build near a window and the translucent tiles throw patterns across the floor."}
    - {name: Magnetic Tile Classroom Set, brand: Polarkin, price: 109, stock: 2, drawing: magnetic-tiles, Color: Teal, Detail color: Orange,
       Minimum age (years): 3, Pieces: 120,
       text: "Enough tiles for four children to build at once without bargaining. They stack flat in a canvas bin, along with twenty activity cards on symmetry and solid shapes."}

- category: Games and toys > Toys > Soft toys
  products:
    - {name: Barnaby Teddy Bear, brand: Thimble & Tuft, price: 34, drawing: bear, Color: Brown, Detail color: Red,
       Minimum age (years): 1,
       text: "Barnaby sits twelve inches tall, with a weighted bottom that keeps him upright on a pillow. His bow is stitched down, and he can go in the washing machine."}
    - {name: Heirloom Mohair Teddy Bear, brand: Thimble & Tuft, price: 95, stock: 1, drawing: bear, Color: Tan, Detail color: Navy,
       Minimum age (years): 3,
       text: "Sewn from woven mohair, with jointed limbs, felt paw pads and a hand-embroidered nose. He arrives in a cotton bag with a card for his name. Sponge clean only."}
    - {name: Baby's First Polar Bear, brand: Thimble & Tuft, price: 22, drawing: bear, Color: White, Detail color: Blue,
       Minimum age (years): 0, Maximum age (years): 3,
       text: "Every feature is embroidered, leaving nothing that can come loose. At seven inches this organic cotton bear is light enough for a baby to lift, and it rattles softly."}
    - {name: Clover Plush Rabbit, brand: Thimble & Tuft, price: 29, drawing: rabbit, Color: Cream, Detail color: Pink,
       Minimum age (years): 0,
       text: "Long velour-lined ears give small hands something to carry her by. Clover is filled with recycled fiber and comes out of a cool wash as soft as she went in."}
    - {name: Bracken Corduroy Rabbit, brand: Thimble & Tuft, price: 24, was: 32, drawing: rabbit, Color: Grey, Detail color: Yellow,
       Minimum age (years): 1,
       text: "Fine ribbed corduroy stands up to daycare, car seats and being dragged along the sidewalk. A label under the pom-pom tail has room for a phone number."}
    - {name: Humphrey Plush Whale, brand: Thimble & Tuft, price: 42, drawing: whale, Color: Blue, Detail color: White,
       Minimum age (years): 1,
       text: "At two feet from nose to tail, Humphrey doubles as a reading pillow. He has a quilted belly, a felt spout and a cover that unzips for washing."}
    - {name: Lullaby Plush Whale, brand: Little Quillon, price: 27, drawing: whale, Color: Navy, Detail color: Cream,
       Minimum age (years): 0, Maximum age (years): 3,
       text: "Squeeze the flipper for twenty minutes of quiet ocean sounds that fade out gradually. The sound box lifts out on laundry day and takes two AAA batteries, included."}
    - {name: Doris Plush Dinosaur, brand: Thimble & Tuft, price: 31, drawing: dinosaur, Color: Green, Detail color: Yellow,
       Minimum age (years): 1,
       text: "Doris stands by herself on four bean-filled feet. Her long neck fits the crook of an arm, and the soft plates down her back crinkle when pressed."}
    - {name: Pocket Plush Dinosaur, brand: Little Quillon, price: 12, drawing: dinosaur, Color: Orange, Detail color: Teal,
       Minimum age (years): 0,
       text: "A five-inch companion that fits a coat pocket or the cup holder of a stroller. The spots and eyes are stitched on, and the short pile dries overnight."}

- category: Games and toys > Toys > Wooden toys
  Material: Wood
  products:
    - {name: Wooden Block Train, brand: Alderknot, price: 36, drawing: wooden-train, Color: Red, Detail color: Blue,
       Minimum age (years): 2, Maximum age (years): 5,
       text: "A solid beech engine pulls a wagon of three loose blocks to unload and stack. The magnetic coupling joins either way round, and the wheels run quietly on bare floors."}
    - {name: Wooden Freight Train, brand: Alderknot, price: 48, was: 60, drawing: wooden-train, Color: Green, Detail color: Yellow,
       Minimum age (years): 3, Maximum age (years): 7,
       text: "Twenty inches of birch on steel axles, built to be handed down. It needs no track, and the cab is roomy enough for a peg doll to drive."}
    - {name: Wooden Ring Stacker, brand: Alderknot, price: 21, drawing: stacker, Color: Teal, Detail color: Orange,
       Minimum age (years): 1, Maximum age (years): 3,
       text: "Six smooth rings and a ball teach big and small by trial and error. The post bends if a toddler lands on it, and the water-based paint tolerates chewing."}
    - {name: Nursery Stacking Tower, brand: Alderknot, price: 19, was: 25, drawing: stacker, Color: Pink, Detail color: Yellow,
       Minimum age (years): 1, Maximum age (years): 3,
       text: "These lightweight linden rings go on in any order, so first attempts always succeed. Off the post they roll, spin and thread onto a scarf for a second game."}
    - {name: Classic Wooden Rocking Horse, brand: Alderknot, price: 139, stock: 2, drawing: rocking-horse, Color: White, Detail color: Red,
       Minimum age (years): 2, Maximum age (years): 5,
       text: "Long ash rockers give a slow, even ride, and the saddle sits sixteen inches off the floor. It arrives fully assembled and carries riders of up to 60 pounds."}
    - {name: Toddler Rocking Pony, brand: Alderknot, price: 89, stock: 0, drawing: rocking-horse, Color: Tan, Detail color: Brown,
       Minimum age (years): 1, Maximum age (years): 3,
       text: "A low seat with a raised back lets new walkers climb on without help. The birch pony has rounded grips, a yarn tail and felt strips that protect the floor."}
    - {name: Wooden Pull-Along Duck, brand: Alderknot, price: 24, drawing: pull-duck, Color: Yellow, Detail color: Orange,
       Minimum age (years): 1, Maximum age (years): 3,
       text: "Off-center wheels make this duck waddle behind whoever holds the cord. Its wide base stays upright around corners, and a bead on the end gives small fingers a grip."}
    - {name: Clacking Wooden Mallard, brand: Alderknot, price: 28, drawing: pull-duck, Color: Green, Detail color: Yellow,
       Minimum age (years): 1, Maximum age (years): 4,
       text: "The bare maple wings lift and clack as the wheels turn, faster when the walk becomes a run. Rubber rims keep it from skidding on kitchen tile."}

- category: Games and toys > Toys > Outdoor toys
  products:
    - {name: Breezy Diamond Kite, brand: Gustwick, price: 18, drawing: kite, Color: Red, Detail color: Yellow,
       Minimum age (years): 5,
       text: "One line, one spar to slot in, and it is ready to fly. The ripstop sail lifts in a light breeze, while a tail of bows keeps it steady for beginners."}
    - {name: Headland Diamond Kite, brand: Gustwick, price: 38, drawing: kite, Color: Navy, Detail color: Orange,
       Minimum age (years): 8,
       text: "Made for blustery beaches, with a four-foot sail, reinforced corners and spars that flex in gusts of 25 mph. The wooden winder holds 300 feet of braided line."}
    - {name: Sidewalk Kick Scooter, brand: Gustwick, price: 69, drawing: scooter, Color: Teal, Detail color: Orange,
       Minimum age (years): 5,
       text: "The handlebar adjusts to three heights as a child grows. A low, grippy deck and a rear foot brake build confidence, and the frame weighs just six pounds."}
    - {name: Folding School Run Scooter, brand: Gustwick, price: 84, was: 105, drawing: scooter, Color: Black, Detail color: Red,
       Minimum age (years): 8,
       text: "Eight-inch wheels roll over cracked pavement that would stop smaller ones. One lever folds it to fit under a coat hook, and it carries up to 180 pounds."}
    - {name: Junior Park Scooter, brand: Gustwick, price: 55, stock: 1, drawing: scooter, Color: Pink, Detail color: Purple,
       Minimum age (years): 4, Maximum age (years): 7,
       text: "Limited steering prevents the sudden turns that tip new riders off. Two wide wheels, soft grips and a short deck suit children from 38 to 48 inches tall."}
    - {name: Sandcastle Bucket and Spade, brand: Gustwick, price: 14, drawing: sand-set, Color: Blue, Detail color: Yellow,
       Minimum age (years): 2, Maximum age (years): 6,
       text: "A half-gallon bucket, a spade that digs wet sand without bending, and a starfish mold for decorating. All three are made from thick recycled plastic and rinse clean."}
    - {name: Foldaway Beach Bucket Set, brand: Gustwick, price: 22, drawing: sand-set, Color: Orange, Detail color: Teal,
       Minimum age (years): 1, Maximum age (years): 6,
       text: "The silicone bucket squashes flat in a suitcase and springs back at the shore. It comes with a blunt-edged spade and a star mold, all safe in the dishwasher."}
