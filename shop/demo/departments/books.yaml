# Public-domain works by their real authors, then fictional books by fictional authors.
# The publishers, and so the editions and their page counts, are all fictional.
- category: Books
  Author: Jane Austen
  brand: Inkwhistle Press
  drawing: book
  Genre: Romance
  Minimum age (years): 13
  products:
    - {name: Pride and Prejudice, price: 12, Pages: 432, emblem: letter, paints: &rose ["#e5b0ae", "#8c3b4a"],
       text: "Elizabeth Bennet and Mr. Darcy misjudge each other in a comedy of manners and money. With five daughters to marry off and an entailed estate, her mother has no patience for either of them."}
    - {name: Emma, price: 12, Pages: 480, emblem: teacup, paints: &mustard ["#dfb04a", "#9a4a32"],
       text: "A confident young matchmaker gets every match wrong, her own included. Austen keeps to the village of Highbury, where a picnic or the arrival of a piano is enough to upset everyone."}
    - {name: Persuasion, price: 8.50, Pages: 272, emblem: anchor, paints: &teal ["#236d70", "#e9b872"], was: 11,
       text: "Eight years after a broken engagement, Anne Elliot meets Captain Wentworth again. The last novel Austen completed is a quiet story of second chances, set in Somerset, Lyme and Bath."}
    - {name: Sense and Sensibility, price: 12, Pages: 384, emblem: fan, paints: &sage ["#a9bd9c", "#a8553a"], options: {Format: {Paperback: 12, Hardcover: 25}}, stock: [9, 0],
       text: "Elinor Dashwood hides her feelings, and her sister Marianne hides none. Left with little money after their father dies, they move to a Devon cottage and both fall in love unwisely."}
    - {name: Northanger Abbey, price: 10, Pages: 256, emblem: castle, paints: &lilac ["#b9a8cf", "#7d4a78"],
       text: "Catherine Morland has read too many Gothic novels. Invited from Bath to stay at an old abbey, she suspects her host of dreadful crimes and nearly overlooks a real romance."}
- category: Books
  Author: Arthur Conan Doyle
  brand: Inkwhistle Press
  drawing: book
  Genre: Mystery
  Minimum age (years): 12
  Tags: detectives
  products:
    - {name: The Hound of the Baskervilles, price: 11, Pages: 208, emblem: paw, paints: &forest ["#2c5140", "#d9b25f"],
       text: "Sherlock Holmes looks into a family curse on a fogbound moor. Watson goes ahead to Dartmoor to guard the new heir, and finds an escaped convict, odd neighbors and a howling in the night."}
    - {name: A Study in Scarlet, price: 10, Pages: 160, emblem: magnifier, paints: &brick ["#a63d33", "#efc683"],
       text: "Dr. Watson meets the detective Sherlock Holmes and follows him to their first murder case. The trail leads from an empty London house back to Utah, and a grudge decades old."}
    - {name: The Sign of the Four, price: 10, Pages: 152, emblem: gem, paints: &navy ["#25385e", "#e0b45c"], stock: [0],
       text: "Holmes and Watson chase a stolen treasure down the Thames. It begins with Mary Morstan, who has been sent a pearl every year by a stranger, and ends with Watson engaged."}
    - {name: The Adventures of Sherlock Holmes, price: 13, Pages: 320, emblem: pipe, paints: &cocoa ["#6a4633", "#e3b877"], options: {Format: {Paperback: 13, Hardcover: 26}},
       text: "Twelve short cases, each the right length for an evening. Irene Adler outwits the detective, a jewel turns up inside a Christmas goose, and something deadly comes through a bedroom ventilator."}
    - {name: The Lost World, price: 11, Pages: 240, emblem: dinosaur, paints: &moss ["#566b39", "#ecc96f"], Genre: Adventure, Tags: dinosaurs,
       text: "Professor Challenger claims that dinosaurs survive on a South American plateau. A reporter, a hunter and a doubting colleague go with him to check, and then lose their only way down."}
- category: Books
  Author: H. G. Wells
  brand: Inkwhistle Press
  drawing: book
  Genre: Science fiction
  Minimum age (years): 12
  products:
    - {name: The Time Machine, price: 9, Pages: 128, emblem: hourglass, paints: &plum ["#5b3a66", "#e8b089"],
       text: "An inventor travels to the far future and finds humanity split in two. The gentle Eloi play in the sun, while the Morlocks work underground and come up only after dark."}
    - {name: The War of the Worlds, price: 11, Pages: 208, emblem: tripod, paints: &wine ["#6f2637", "#dfae62"],
       text: "Martian machines land in the English countryside and advance on London. An ordinary man from Woking reports the collapse as he sees it, from roadsides, rivers and a ruined house."}
    - {name: The Invisible Man, price: 9, Pages: 176, emblem: hat, paints: &slate ["#465662", "#e5a866"],
       text: "A bandaged stranger takes a room at a Sussex inn and asks to be left alone. He has discovered how to vanish, but cannot find the way back, and his temper is getting worse."}
    - {name: The First Men in the Moon, price: 11, Pages: 224, emblem: moon, paints: *navy, Tags: space,
       text: "Mr. Cavor invents a material that blocks gravity, and his bankrupt neighbor smells a profit. Their homemade sphere takes them to the Moon, where an insect-like civilization lives beneath the surface."}
- category: Books
  Author: Jules Verne
  brand: Inkwhistle Press
  drawing: book
  Genre: Adventure
  Minimum age (years): 10
  Tags: travel
  products:
    - {name: Around the World in Eighty Days, price: 13, Pages: 256, emblem: globe, paints: &apricot ["#eba46b", "#2f6a70"],
       text: "Phileas Fogg bets half his fortune on a race around the globe. He goes by steamer, train and elephant with his servant Passepartout, trailed by a detective who takes him for a bank robber."}
    - {name: Twenty Thousand Leagues Under the Sea, price: 15, Pages: 432, emblem: submarine, paints: &sea ["#2f628f", "#f0c673"], Tags: sea,
       text: "Three castaways tour the oceans as prisoners aboard Captain Nemo's submarine. Professor Aronnax marvels at Atlantis and the polar ice, while the harpooner Ned Land thinks only of escape."}
    - {name: Journey to the Center of the Earth, price: 12, Pages: 272, emblem: volcano, paints: *brick, options: {Format: {Paperback: 12, Hardcover: 24}},
       text: "A coded note in runes sends Professor Lidenbrock and his reluctant nephew down an Icelandic volcano. Far below they find an underground sea, giant mushrooms and creatures long thought extinct."}
    - {name: From the Earth to the Moon, price: 10, Pages: 208, emblem: rocket, paints: &night ["#2e3048", "#e0926a"], Genre: Science fiction, Tags: space,
       text: "With the Civil War over, the gunners of a Baltimore club need a new target. They cast an enormous cannon in Florida, and a Frenchman volunteers to ride in the shell."}
    - {name: Five Weeks in a Balloon, price: 9, Pages: 288, emblem: balloon, paints: &sky ["#9cc3d8", "#c9603f"], was: 12,
       text: "Dr. Fergusson lifts off from Zanzibar with a friend and a servant, hoping the wind will carry them across Africa. This 1863 novel made Verne's name, and shows the colonial attitudes of its day."}
- category: Books
  Author: Frances Hodgson Burnett
  brand: Inkwhistle Press
  drawing: book
  Genre: Children's
  Minimum age (years): 8
  products:
    - {name: The Secret Garden, price: 14, Pages: 304, emblem: key, paints: *moss,
       text: "A lonely girl finds a locked garden and brings it back to life. On the Yorkshire moors, Mary Lennox is helped by a robin, a boy who charms animals and a cousin kept hidden indoors."}
    - {name: A Little Princess, price: 10, Pages: 256, emblem: crown, paints: *lilac, was: 13,
       text: "Sara Crewe loses her fortune at boarding school and keeps her kindness. Sent to the attic to work as a servant, she lives on stories until the gentleman next door takes notice."}
    - {name: Little Lord Fauntleroy, price: 10, Pages: 208, emblem: castle, paints: *sea,
       text: "Cedric, a friendly New York boy, learns that he is heir to an English earl. His bad-tempered grandfather means to make an aristocrat of him and is reformed himself instead."}
- category: Books
  Author: Beatrix Potter
  brand: Inkwhistle Press
  drawing: picturebook
  Genre: Children's
  Minimum age (years): 3
  Tags: picture book, animals
  products:
    - {name: The Tale of Peter Rabbit, price: 8, Pages: 72, emblem: rabbit, paints: *sky,
       text: "A picture book about a disobedient rabbit in a vegetable patch, good for reading aloud. Peter loses his shoes and jacket escaping Mr. McGregor, and is put to bed with chamomile tea."}
    - {name: The Tale of Jemima Puddle-Duck, price: 8, Pages: 64, emblem: duck, paints: *teal,
       text: "A picture book in which a trusting duck takes nesting advice from a fox. Luckily Kep the farm collie understands why the polite gentleman wants her to bring herbs and onions."}
    - {name: The Tale of Squirrel Nutkin, price: 8, Pages: 64, emblem: acorn, paints: &rust ["#a4512b", "#f0cf8c"],
       text: "The squirrels raft across the lake to gather nuts, bringing gifts for the owl who owns the island. Nutkin brings only rude riddles, and goes home with much less tail."}
    - {name: The Tale of Mr. Jeremy Fisher, price: 8, Pages: 64, emblem: frog, paints: *sage,
       text: "A frog sets out on a lily pad to catch minnows for his dinner guests. It rains, nothing goes right, and only the taste of his raincoat saves him from a trout."}
    - {name: The Tale of Two Bad Mice, price: 8, Pages: 64, emblem: mouse, paints: *rose, stock: 2,
       text: "Tom Thumb and Hunca Munca break into a dollhouse and discover that the ham is made of plaster. Their tantrum is a pleasure to read aloud, and they do make amends."}
- category: Books
  Author: Charles Dickens
  brand: Inkwhistle Press
  drawing: book
  Genre: Literary fiction
  Minimum age (years): 13
  products:
    - {name: Great Expectations, price: 13, Pages: 528, emblem: candle, paints: *slate, options: {Format: {Paperback: 13, Hardcover: 27}}, stock: [12, 2],
       text: "Pip, an orphan raised at a forge, is given a fortune by someone who will not be named. He assumes it is Miss Havisham, who still wears her wedding dress, and he is wrong."}
    - {name: A Christmas Carol, price: 8, Pages: 112, emblem: bell, paints: *forest, options: {Format: {Paperback: 8, Hardcover: 18}}, Minimum age (years): 9, Tags: Christmas,
       text: "Three spirits have one night to change Ebenezer Scrooge. They show the miser his past, his clerk's family dinner and his own grave, in a story short enough to share over the holidays."}
    - {name: Oliver Twist, price: 12, Pages: 496, emblem: lantern, paints: *cocoa, was: 15,
       text: "A workhouse boy runs away to London and falls in with Fagin's pickpockets. Dickens's second novel mixes angry satire of the poor laws with a mystery about who Oliver really is."}
    - {name: A Tale of Two Cities, price: 12, Pages: 432, emblem: swords, paints: *wine,
       text: "London and Paris, before and during the French Revolution. A doctor is freed after eighteen years in the Bastille, and a dissolute lawyer finds one worthwhile thing to do with his life."}
    - {name: David Copperfield, price: 16, Pages: 928, emblem: quill, paints: *sea,
       text: "David tells his own life, from a harsh stepfather and warehouse work to success as a writer. The most autobiographical of Dickens's novels introduces Mr. Micawber, Betsey Trotwood and Uriah Heep."}
- category: Books
  Author: Mark Twain
  brand: Gannet Quay Editions
  drawing: paperback
  Genre: Adventure
  Minimum age (years): 10
  products:
    - {name: The Adventures of Tom Sawyer, price: 10, Pages: 256, emblem: chest, paints: *mustard, options: {Format: {Paperback: 10, Hardcover: 22}},
       text: "Tom gets other boys to paint his aunt's fence, plays pirate on an island and attends his own funeral. Then he witnesses a murder in the graveyard, and the games turn serious."}
    - {name: Adventures of Huckleberry Finn, price: 11, Pages: 352, emblem: steamboat, paints: *teal, Minimum age (years): 13,
       text: "Huck is fleeing his father and Jim is fleeing slavery when they take a raft down the Mississippi. Told in Huck's own voice, the novel keeps the racist language of its setting."}
    - {name: The Prince and the Pauper, price: 9, Pages: 240, emblem: crown, paints: *brick,
       text: "Two boys who look exactly alike swap clothes in Tudor London. Tom Canty must bluff his way through court, while the heir of Henry VIII learns what his country's laws do to the poor."}
    - {name: A Connecticut Yankee in King Arthur's Court, price: 9, Pages: 384, emblem: knight, paints: *sea, was: 12, Genre: Humor, Minimum age (years): 13,
       text: "A blow to the head sends a factory foreman back to Camelot. He escapes the stake by predicting an eclipse, then sets about giving the knights telephones, newspapers and bicycles."}
- category: Books
  Author: Robert Louis Stevenson
  brand: Gannet Quay Editions
  drawing: paperback
  Genre: Adventure
  Minimum age (years): 10
  products:
    - {name: Treasure Island, price: 11, Pages: 240, emblem: chest, paints: *sea, options: {Format: {Paperback: 11, Hardcover: 24}}, Tags: sea,
       text: "Jim Hawkins finds a map in a dead sailor's trunk and ships out on the Hispaniola. The friendly one-legged cook turns out to have sailed with the pirate who buried the treasure."}
    - {name: Kidnapped, price: 10, Pages: 256, emblem: mountain, paints: *moss, was: 13,
       text: "Cheated by his uncle and carried off to sea, David Balfour is wrecked on the coast of Scotland. He flees across the Highlands with Alan Breck, a vain and loyal Jacobite."}
    - {name: The Strange Case of Dr. Jekyll and Mr. Hyde, price: 8, Pages: 96, emblem: flask, paints: *plum, Genre: Horror, Minimum age (years): 13,
       text: "Why has a respected doctor left everything to a brute whom nobody can quite describe? A London lawyer investigates, and the answer waits behind the locked door of a laboratory."}
    - {name: The Master of Ballantrae, price: 11, Pages: 272, emblem: swords, paints: *slate, Minimum age (years): 14, stock: 0,
       text: "Two Scottish brothers toss a coin to settle which will join the rising of 1745. Their feud lasts for life, through a duel by candlelight to a grave in the American wilderness."}
- category: Books
  Author: Jack London
  brand: Gannet Quay Editions
  drawing: paperback
  Genre: Adventure
  Minimum age (years): 11
  Tags: animals
  products:
    - {name: The Call of the Wild, price: 8, Pages: 128, emblem: paw, paints: *rust, options: {Format: {Paperback: 8, Hardcover: 19}},
       text: "Buck is stolen from a comfortable California home and sold as a sled dog in the Klondike. He learns to survive the harness, comes to love one man, and hears the wolves calling."}
    - {name: White Fang, price: 10, Pages: 256, emblem: wolf, paints: &ice ["#bcd3d4", "#b5654a"],
       text: "Born wild in the Yukon, a wolf-dog is traded, beaten and made to fight. One patient owner slowly wins his trust, in a story told mostly through the animal's eyes."}
    - {name: The Sea-Wolf, price: 11, Pages: 320, emblem: ship, paints: *slate, Minimum age (years): 14, Tags: sea,
       text: "A literary critic is pulled from San Francisco Bay by a sealing schooner that will not turn back. Its captain, Wolf Larsen, argues philosophy with him and rules the crew by force."}
- category: Books
  Author: Herman Melville
  brand: Gannet Quay Editions
  drawing: paperback
  Genre: Literary fiction
  Minimum age (years): 15
  products:
    - {name: Moby-Dick, price: 15, Pages: 656, emblem: whale, paints: *ice, options: {Format: {Paperback: 15, Hardcover: 32}}, stock: [7, 0], Tags: sea,
       text: "Ishmael signs on to the Pequod and learns too late that Captain Ahab is hunting a single whale, the one that took his leg. Part sea story and part encyclopedia, it is often very funny."}
    - {name: Typee, price: 11, Pages: 320, emblem: palm, paints: *teal, Genre: Adventure, Tags: travel,
       text: "Two sailors desert their whaler in the Marquesas and stumble into a valley whose people treat them as guests, or perhaps captives. Melville based his first book on his own stay there."}
    - {name: "Bartleby, the Scrivener", price: 7, Pages: 64, emblem: quill, paints: *sage,
       text: "A copyist in a Wall Street law office politely declines one task, then all of them, and then declines to leave. His baffled employer tells the story, which takes about an hour to read."}
- category: Books
  Author: Bram Stoker
  brand: Gannet Quay Editions
  drawing: paperback
  Genre: Horror
  Minimum age (years): 15
  products:
    - {name: Dracula, price: 12, Pages: 448, emblem: bat, paints: *wine, options: {Format: {Paperback: 12, Hardcover: 26}}, stock: [11, 2],
       text: "A young solicitor travels to Transylvania to close a property sale and finds himself a prisoner. Diaries, letters and telegrams follow the vampire to England, where Van Helsing gathers a band to stop him."}
    - {name: The Jewel of Seven Stars, price: 11, Pages: 272, emblem: pyramid, paints: *night,
       text: "An Egyptologist lies in a trance in his London house, surrounded by things taken from a tomb. The mummified Queen Tera has planned her return, and his daughter looks remarkably like her."}
    - {name: Dracula's Guest, price: 7, Pages: 192, emblem: moon, paints: *slate, was: 10,
       text: "Nine uncanny stories, gathered by Stoker's widow in 1914. In the first, an Englishman ignores his coachman's warning and walks toward a deserted village near Munich on Walpurgis Night."}
- category: Books
  Author: Mary Shelley
  brand: Gannet Quay Editions
  drawing: paperback
  Genre: Horror
  Minimum age (years): 14
  products:
    - {name: Frankenstein, price: 11, Pages: 272, emblem: bolt, paints: *forest, options: {Format: {Paperback: 11, Hardcover: 24}},
       text: "A student builds a living being and runs from it in disgust. The creature teaches himself to read, asks for a companion and, when refused, takes revenge. Shelley began the book at eighteen."}
    - {name: The Last Man, price: 14, Pages: 496, emblem: hourglass, paints: *rust, Genre: Science fiction,
       text: "Late in the twenty-first century, a plague empties the world. Lionel Verney records the loss of his friends and his country in this 1826 novel, one of the first to imagine humanity's end."}
    - {name: Mathilda, price: 9, Pages: 128, emblem: letter, paints: *plum, Genre: Literary fiction, Minimum age (years): 16,
       text: "Dying alone on a northern heath, a young woman writes down the confession that destroyed her father. This somber novella of grief and suicide went unpublished until 1959, long after Shelley's death."}
- category: Books
  Author: Lewis Carroll
  brand: Thimblewren Books
  drawing: storybook
  Genre: Fantasy
  Minimum age (years): 7
  products:
    - {name: Alice's Adventures in Wonderland, price: 10, Pages: 144, emblem: teacup, paints: *sky, options: {Format: {Paperback: 10, Hardcover: 22}},
       text: "Alice follows a rabbit down a hole and cannot stay one size for long. She meets a grinning cat, sits through an impossible tea party and argues with a pack of cards."}
    - {name: Through the Looking-Glass, price: 10, Pages: 176, emblem: knight, paints: *brick,
       text: "Behind the mirror lies a country laid out like a chessboard. Alice starts as a pawn and makes her way toward a crown, delayed by Tweedledum, Tweedledee and Humpty Dumpty."}
    - {name: The Hunting of the Snark, price: 9, Pages: 64, emblem: bell, paints: *teal, Genre: Humor, Minimum age (years): 8,
       text: "A Bellman, a Baker, a Beaver and their shipmates set sail with a blank map, after a creature that none has seen. This nonsense poem in eight parts is best read out loud."}
- category: Books
  Author: L. Frank Baum
  brand: Thimblewren Books
  drawing: storybook
  Genre: Fantasy
  Minimum age (years): 7
  products:
    - {name: The Wonderful Wizard of Oz, price: 11, Pages: 208, emblem: balloon, paints: &emerald ["#23704f", "#f2cd68"], options: {Format: {Paperback: 11, Hardcover: 23}},
       text: "A cyclone drops Dorothy and Toto a long way from Kansas. With a scarecrow, a tin woodman and a timid lion, she goes to ask a wizard for help, and finds a humbug."}
    - {name: The Marvelous Land of Oz, price: 10, Pages: 224, emblem: pumpkin, paints: *plum,
       text: "Tip runs away from the witch Mombi with a pumpkin-headed man and a living sawhorse. The second Oz book brings back the Scarecrow and ends with a surprise about Tip himself."}
    - {name: Ozma of Oz, price: 10, Pages: 208, emblem: key, paints: &coral ["#e8917a", "#3f7470"], stock: 1,
       text: "Washed overboard with a talking hen, Dorothy lands in the country of Ev. She winds up the clockwork man Tik-Tok and joins Ozma in a risky guessing game against the Nome King."}
- category: Books
  Author: E. Nesbit
  brand: Thimblewren Books
  drawing: storybook
  Genre: Children's
  Minimum age (years): 8
  products:
    - {name: The Railway Children, price: 10, Pages: 240, emblem: train, paints: *forest, options: {Format: {Paperback: 10, Hardcover: 21}},
       text: "When their father is suddenly taken away, Bobbie, Peter and Phyllis move to a cottage near the tracks. They wave to the passengers, prevent a crash and gradually learn where he has gone."}
    - {name: Five Children and It, price: 10, Pages: 224, emblem: hourglass, paints: *apricot, Genre: Fantasy,
       text: "A grumpy sand fairy dug out of a gravel pit grants one wish a day, lasting until sunset. Beauty, riches and wings all go wrong, usually in time to make the children miss dinner."}
    - {name: The Phoenix and the Carpet, price: 8, Pages: 256, emblem: feather, paints: *brick, was: 11, Genre: Fantasy,
       text: "An egg rolls out of a secondhand nursery carpet and hatches in the fire. The bird is ancient and conceited, the carpet can fly, and a trip to the theater ends in flames."}
    - {name: The Story of the Treasure Seekers, price: 9, Pages: 208, emblem: chest, paints: *sky,
       text: "The six Bastable children resolve to restore the family fortune by digging, selling poems and turning bandit. One of them narrates, and gives himself away by how warmly he praises Oswald."}
- category: Books
  Author: Rudyard Kipling
  brand: Thimblewren Books
  drawing: storybook
  Genre: Children's
  Minimum age (years): 8
  Tags: animals
  products:
    - {name: The Jungle Book, price: 11, Pages: 224, emblem: wolf, paints: *moss, options: {Format: {Paperback: 11, Hardcover: 23}},
       text: "Mowgli is raised by wolves, taught by a bear and a panther, and hunted by the tiger Shere Khan. The seven stories also include Rikki-Tikki-Tavi, the mongoose who takes on two cobras."}
    - {name: Just So Stories, price: 11, Pages: 192, emblem: elephant, paints: *mustard, Minimum age (years): 5,
       text: "How did the elephant get a trunk, or the camel a hump? Kipling made up these twelve answers as bedtime stories, full of long words and refrains that children like to join in on."}
    - {name: Captains Courageous, price: 9, Pages: 192, emblem: fish, paints: *navy, Genre: Adventure, Minimum age (years): 10, Tags: sea,
       text: "A millionaire's spoiled son falls off an ocean liner and is picked up by cod fishermen. Nobody believes his boasts, so he spends the season on the Grand Banks learning to work."}
- category: Books
  Author: L. M. Montgomery
  brand: Thimblewren Books
  drawing: storybook
  Genre: Children's
  Minimum age (years): 9
  products:
    - {name: Anne of Green Gables, price: 12, Pages: 336, emblem: house, paints: *emerald, options: {Format: {Paperback: 12, Hardcover: 25}}, stock: [14, 1],
       text: "Marilla and Matthew Cuthbert send for a boy to help on their Prince Edward Island farm, and get a talkative girl of eleven. Her imagination causes one disaster after another, and they keep her."}
    - {name: Anne of Avonlea, price: 11, Pages: 288, emblem: apple, paints: *coral,
       text: "At sixteen, Anne Shirley takes charge of the village school where she was lately a pupil. The second book adds orphaned twins, a neighbor's rude parrot and a cow sold by mistake."}
    - {name: Anne of the Island, price: 11, Pages: 272, emblem: letter, paints: *lilac, Genre: Romance, Minimum age (years): 11,
       text: "Anne leaves for Redmond College, where she shares a little house with three friends and three cats. Several proposals later, she finally works out what she feels for Gilbert Blythe."}
- category: Books
  Author: Louisa May Alcott
  brand: Inkwhistle Press
  drawing: book
  Genre: Children's
  Minimum age (years): 10
  products:
    - {name: Little Women, price: 13, Pages: 512, emblem: quill, paints: *coral, options: {Format: {Paperback: 13, Hardcover: 28}},
       text: "Meg, Jo, Beth and Amy March grow up in New England while their father is away in the Civil War. Both parts are here, from the homemade plays to Jo's life as a writer."}
    - {name: Little Men, price: 11, Pages: 352, emblem: house, paints: *forest,
       text: "Jo and Professor Bhaer now run Plumfield, a school where pillow fights are allowed on Saturdays. A street fiddler named Nat settles in quickly, but his friend Dan tests every rule."}
    - {name: Eight Cousins, price: 8, Pages: 256, emblem: tulip, paints: *rose, was: 11,
       text: "Rose, a frail orphan, is sent to live among six aunts and seven boy cousins. Her guardian, Uncle Alec, throws out her medicines and prescribes oatmeal, fresh air and running."}
- category: Books
  Author: Oscar Wilde
  brand: Inkwhistle Press
  drawing: book
  Genre: Humor
  Minimum age (years): 12
  products:
    - {name: The Picture of Dorian Gray, price: 11, Pages: 256, emblem: mirror, paints: *night, options: {Format: {Paperback: 11, Hardcover: 24}}, Genre: Literary fiction, Minimum age (years): 15,
       text: "A beautiful young man stays young while his portrait records every cruelty. Wilde's only novel begins with witty talk in a painter's studio and ends in a locked room upstairs."}
    - {name: The Importance of Being Earnest, price: 8, Pages: 96, emblem: hat, paints: *sage,
       text: "Two bachelors court two young women under the same false name. Between them and marriage stand Lady Bracknell and the matter of a baby left in a handbag, in a play of three acts."}
    - {name: The Happy Prince and Other Tales, price: 9, Pages: 96, emblem: bird, paints: *mustard, Genre: Children's, Minimum age (years): 7,
       text: "A statue asks a swallow to carry his jewels to the poor of the city. These five tender, rather sad fairy tales also tell of a selfish giant and a self-important firework."}
- category: Books
  Author: Charlotte Brontë
  brand: Inkwhistle Press
  drawing: book
  Genre: Romance
  Minimum age (years): 14
  products:
    - {name: Jane Eyre, price: 13, Pages: 544, emblem: candle, paints: *wine, options: {Format: {Paperback: 13, Hardcover: 27}},
       text: "A plain, determined orphan becomes governess at Thornfield Hall and falls in love with its master. There is laughter on the top floor at night, and Mr. Rochester will not explain it."}
    - {name: Villette, price: 13, Pages: 592, emblem: umbrella, paints: *ice, Genre: Literary fiction,
       text: "Lucy Snowe crosses the Channel alone and finds work at a girls' school. She observes everyone and confides in no one, the reader included, until a quarrelsome professor sees through her."}
    - {name: Shirley, price: 13, Pages: 608, emblem: leaf, paints: *moss, stock: 0,
       text: "In Yorkshire during the Luddite riots, a mill owner in debt weighs love against money. At the center is the friendship between shy Caroline Helstone and the outspoken heiress Shirley Keeldar."}
- category: Books
  Author: Wilkie Collins
  brand: Gannet Quay Editions
  drawing: paperback
  Genre: Mystery
  Minimum age (years): 14
  products:
    - {name: The Moonstone, price: 13, Pages: 528, emblem: gem, paints: *mustard, Tags: detectives,
       text: "A diamond looted from an Indian shrine vanishes on the night of Rachel Verinder's birthday. The witnesses take turns narrating, and even Sergeant Cuff, who would rather grow roses, suspects the wrong person."}
    - {name: The Woman in White, price: 14, Pages: 672, emblem: lantern, paints: *night, options: {Format: {Paperback: 14, Hardcover: 29}},
       text: "A drawing master meets a frightened stranger on a road at midnight. Her secret leads to a plot of stolen identity, and to a contest between brave Marian Halcombe and the charming Count Fosco."}
    - {name: No Name, price: 10, Pages: 736, emblem: mirror, paints: *coral, was: 14,
       text: "Two sisters lose their inheritance when it emerges that their parents married too late. Norah becomes a governess; Magdalen, a gifted actress, uses disguise and a swindler's help to get the money back."}
- category: Books
  Author: Alexandre Dumas
  brand: Gannet Quay Editions
  drawing: paperback
  Genre: Adventure
  Minimum age (years): 13
  products:
    - {name: The Three Musketeers, price: 14, Pages: 704, emblem: swords, paints: *brick, options: {Format: {Paperback: 14, Hardcover: 30}}, stock: [1, 6],
       text: "D'Artagnan arrives in Paris and books three duels on his first day. His opponents become his friends, and together they ride to save the queen's honor from Cardinal Richelieu and Milady."}
    - {name: The Count of Monte Cristo, price: 19, Pages: 1248, emblem: castle, paints: *teal, options: {Format: {Paperback: 19, Hardcover: 38}},
       text: "Betrayed on the eve of his marriage, Edmond Dantès spends fourteen years in an island prison. He comes out with an education, the way to a hidden fortune and a very patient plan. Unabridged."}
    - {name: The Black Tulip, price: 10, Pages: 256, emblem: tulip, paints: *night,
       text: "Holland, 1672: a grower close to breeding a prize flower is denounced by his jealous neighbor. From his cell he raises the bulb with the help of Rosa, the jailer's daughter."}
- category: Books
  Author: Edith Wharton
  brand: Gannet Quay Editions
  drawing: paperback
  Genre: Literary fiction
  Minimum age (years): 15
  products:
    - {name: The Age of Innocence, price: 12, Pages: 320, emblem: fan, paints: *rose, options: {Format: {Paperback: 12, Hardcover: 25}},
       text: "Newland Archer is suitably engaged when his fiancée's cousin returns from Europe without her husband. This study of New York society in the 1870s won the Pulitzer Prize in 1921."}
    - {name: The House of Mirth, price: 12, Pages: 368, emblem: teacup, paints: *plum,
       text: "At twenty-nine, Lily Bart needs a rich husband and keeps spoiling her chances of one. Card debts and gossip move her down through New York society, a step at a time."}
    - {name: Ethan Frome, price: 6, Pages: 112, emblem: house, paints: *ice, was: 8,
       text: "A poor Massachusetts farmer, tied to an ailing wife, falls for her young cousin. The short, wintry tale explains how a single sled ride left him the ruined man the narrator meets."}
- category: Books
  Author: Jerome K. Jerome
  brand: Gannet Quay Editions
  drawing: paperback
  Genre: Humor
  Minimum age (years): 12
  products:
    - {name: Three Men in a Boat, price: 10, Pages: 208, emblem: rowboat, paints: *sky, options: {Format: {Paperback: 10, Hardcover: 21}}, Tags: travel,
       text: "Three friends and a fox terrier row up the Thames for their health. They are defeated by a canvas cover, the weather and a can of pineapple, and the narrator digresses throughout."}
    - {name: Three Men on the Bummel, price: 10, Pages: 224, emblem: bicycle, paints: *emerald, Tags: travel,
       text: "The boating companions reunite, older and no wiser, to cycle through Germany. Phrase books, local regulations and a friend who insists on overhauling the bicycle supply most of the trouble."}
    - {name: Idle Thoughts of an Idle Fellow, price: 8, Pages: 144, emblem: pipe, paints: *apricot,
       text: "Fourteen light essays on such subjects as shyness, babies, the weather and being short of money. Jerome dedicated the collection to his pipe, and makes no attempt to improve the reader."}
- category: Books
  Author: Marian Thistlewood
  brand: Sorrel & Twine
  drawing: handbook
  Genre: Gardening
  Minimum age (years): 14
  Tags: gardening
  products:
    - {name: The Unhurried Vegetable Garden, price: 28, Pages: 256, emblem: carrot, paints: *forest,
       text: "Grow a useful amount of food in two hours a week. This gardening guide covers no-dig beds, thirty forgiving crops and what to do when you come home from vacation to weeds."}
    - {name: Seeds Worth Saving, price: 14, Pages: 128, emblem: seedling, paints: *rust,
       text: "Begin with beans and tomatoes, then work up to squash. A pocket manual for gardeners on collecting, drying and storing seed, with a table of how long each kind will keep."}
    - {name: A Year of Garden Jobs, price: 24, Pages: 224, emblem: can, paints: *teal, options: {Format: {Paperback: 24, Hardcover: 34}},
       text: "What to sow, prune, feed and leave alone, week by week. The calendar counts from your own last frost, so it suits most climates, and every month has a page for notes."}
- category: Books
  Author: Odile Farrowby
  brand: Sorrel & Twine
  drawing: handbook
  Genre: Gardening
  Minimum age (years): 14
  Tags: gardening, flowers
  products:
    - {name: Flowers for Cutting, price: 32, Pages: 240, emblem: tulip, paints: &berry ["#8d3558", "#f0b5a0"],
       text: "A flower farmer shows how one small garden bed can fill vases from April to October. Includes planting plans, advice on staking, and the best moment to cut each of sixty varieties."}
    - {name: The Pollinator Border, price: 22, Pages: 192, emblem: bee, paints: *navy, was: 27,
       text: "Plant a garden that feeds bees and butterflies in every season. Twelve border designs are sorted by sun and soil, with a short guide to recognizing the insects that turn up."}
    - {name: The Complete Shade Garden, price: 45, Pages: 416, emblem: leaf, paints: *moss,
       text: "A large reference for gardeners with north walls and old trees. It profiles four hundred ferns, hostas and woodland flowers, and says frankly which of them can cope with dry ground."}
- category: Books
  Author: Tobias Okonwell
  brand: Sorrel & Twine
  drawing: handbook
  Genre: Gardening
  Minimum age (years): 12
  Tags: gardening
  products:
    - {name: Herbs on a Windowsill, price: 16, Pages: 112, emblem: seedling, paints: *sage,
       text: "No yard is needed for this first gardening book. It explains light, pots and watering for eighteen kitchen herbs, including how to keep a supermarket basil plant alive past the weekend."}
    - {name: Fruit Trees for Small Gardens, price: 26, Pages: 208, emblem: apple, paints: *brick,
       text: "Apples, pears and figs will all crop against a fence or in a tub. Step-by-step diagrams take you from choosing a rootstock through the first five winters of pruning."}
- category: Books
  Author: Renata Quillfeather
  brand: Sorrel & Twine
  drawing: handbook
  Genre: Cooking
  Minimum age (years): 14
  Tags: cooking
  products:
    - {name: "One Pot, Most Nights", price: 29, Pages: 272, emblem: pot, paints: *brick,
       text: "Ninety dinners that leave a single pan to wash, from lentil stews to baked rice. Most take under forty-five minutes, and half of the recipes in this cookbook are vegetarian."}
    - {name: Bread on a Weekday, price: 27, Pages: 208, emblem: loaf, paints: *navy, options: {Format: {Paperback: 27, Hardcover: 36}}, stock: [8, 0],
       text: "Let the refrigerator do the slow work while you are out. Forty recipes for loaves, flatbreads and rolls come with timetables, measures in grams and cups, and help for dense results."}
    - {name: The Small Batch Pantry, price: 15, Pages: 160, emblem: jar, paints: *berry, was: 19,
       text: "Jams, pickles and chutneys, three jars at a time. This cookbook uses ordinary saucepans and market quantities, and says clearly which preserves keep on a shelf and which must stay chilled."}
- category: Books
  Author: Emil Varnhagen-Roe
  brand: Sorrel & Twine
  drawing: handbook
  Genre: Coffee
  Minimum age (years): 14
  Tags: coffee
  products:
    - {name: Better Coffee at Home, price: 22, Pages: 176, emblem: moka, paints: *teal,
       text: "Change one thing at a time and taste the difference. A longtime barista explains grind, water and ratio, then gives a dependable recipe each for espresso, moka pot, pour-over and French press."}
    - {name: From Cherry to Cup, price: 34, Pages: 288, emblem: beans, paints: *cocoa, stock: 2,
       text: "Follow coffee from hillside farms through washing stations and ports to the roaster. Maps of twenty growing countries help you read the label on a bag and guess how it will taste."}
- category: Books
  Author: Hester Lindenmoor
  brand: Sorrel & Twine
  drawing: handbook
  Genre: Nature
  Minimum age (years): 10
  Tags: nature
  products:
    - {name: Birds at the Back Door, price: 18, Pages: 176, emblem: bird, paints: *sea,
       text: "Learn eighty common birds by shape, song and habit, without leaving the porch. Similar species face each other on the page, and a closing chapter covers feeders and nest boxes."}
    - {name: A Walk Among Mushrooms, price: 21, Pages: 192, emblem: mushroom, paints: *rust, stock: 0,
       text: "Twelve woodland walks, one for each month, reveal what fungi are doing underfoot. It teaches close looking and spore prints, and is not a guide to what is safe to eat."}
    - {name: The Woods After Dark, price: 19, Pages: 160, emblem: owl, paints: *night,
       text: "Leave the flashlight off and give your eyes twenty minutes. A naturalist introduces owls, moths and bats, with simple night outings that a family can manage before a late bedtime."}
- category: Books
  Author: Poppy Aldergate
  brand: Thimblewren Books
  drawing: picturebook
  Genre: Children's
  Minimum age (years): 2
  Tags: picture book, animals
  products:
    - {name: Snail Is Nearly There, price: 13, Pages: 32, emblem: snail, paints: *coral,
       text: "Snail sets off on Monday for a party on Sunday, at the other end of the garden. A rhyming picture book that teaches the days of the week, with a ladybug to spot on every page."}
    - {name: Owl Stays Up All Day, price: 14, Pages: 32, emblem: owl, paints: *plum, Minimum age (years): 3,
       text: "A young owl wants to know what everyone does while she sleeps. She finds the daytime loud and very bright, and this bedtime picture book ends with a yawn that listeners tend to catch."}
    - {name: The Whale Who Hummed, price: 15, Pages: 40, emblem: whale, paints: *sea, Minimum age (years): 3,
       text: "All the other whales can sing, but Bo only hums. When fog hides the way home, his low note is the one that carries. A gentle picture book with sounds to make together."}
- category: Books
  Author: Milo Brackenhurst
  brand: Thimblewren Books
  drawing: picturebook
  Genre: Children's
  Minimum age (years): 4
  Tags: picture book
  products:
    - {name: Ten Stops to Bedtime, price: 12, Pages: 24, emblem: train, paints: *navy, Minimum age (years): 2,
       text: "The night train drops off one sleepy passenger at every station, until only the driver is left. Toddlers count down from ten, on thick board pages with rounded corners."}
    - {name: Juniper Builds a Rocket, price: 11, Pages: 40, emblem: rocket, paints: *mustard, was: 15,
       text: "Juniper has a cardboard box, a colander and until supper to reach the Moon. Her first three launches fail, in a picture book about trying again and letting a little brother help."}
