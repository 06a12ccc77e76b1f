- category: Garden and grills > Garden > Garden tools
  Tags: gardening
  Material: Stainless steel
  products:
    - {name: Ash-Handled Trowel, brand: Loamwright, price: 19, drawing: trowel, Color: Brown,
       text: "A stainless blade for planting bulbs and potting seedlings, set in an oiled ash handle that darkens with use. A lasting gift for someone who likes gardening."}
    - {name: Easy-Grip Transplanting Trowel, brand: Fernwhistle, price: 14, drawing: trowel, Color: Green, Material: Aluminum,
       text: "A thick, soft handle that is gentle on stiff hands. Depth marks along the blade show how far down you are, and the whole tool weighs six ounces."}
    - {name: Weeding Hand Fork, brand: Loamwright, price: 17, drawing: fork, Color: Red, Material: Steel,
       text: "Three forged tines loosen soil and lift weeds from flower beds with the root still attached. The painted handle is easy to spot when you leave it in the border."}
    - {name: Bypass Pruning Shears, brand: Loamwright, price: 34, was: 42, drawing: shears, Color: Red, Material: Steel,
       text: "Cuts roses and live stems up to 20 mm thick without crushing them. The blade can be replaced, and a thumb catch holds it shut in your pocket."}
    - {name: Herb and Flower Snips, brand: Fernwhistle, price: 15, drawing: snips, Color: Purple,
       text: "Light, fine blades for harvesting herbs and cutting flowers. The points reach into a crowded plant to take one stem, and the roomy loops suit either hand."}
    - {name: Border Spade, brand: Loamwright, price: 58, drawing: spade, Color: Green, Material: Steel,
       text: "A narrow steel spade for digging between established plants. Treads on the shoulders spare your boots, and the riveted ash shaft brings it to 38 inches overall."}
    - {name: Hori Hori Soil Knife, brand: Loamwright, price: 38, drawing: soil-knife, Color: Brown,
       text: "One edge slices, the other saws through roots, and the dished middle digs. Use it to divide perennials or pry dandelions from a lawn. A belt sheath is included."}
    - {name: Left-Handed Pruning Shears, brand: Loamwright, price: 39, stock: 2, drawing: shears, Color: Orange, Material: Steel,
       text: "Blade and catch are both reversed, so left-handers can see exactly where the cut will fall. A sap groove keeps the action from sticking during a long afternoon among the fruit trees."}
    - {name: Spring-Tine Leaf Rake, brand: Fernwhistle, price: 29, drawing: rake, Color: Teal, Material: Steel,
       text: "Fifteen flexible tines gather leaves without tearing up the grass beneath. Press harder in spring and they comb out moss, too. The wooden handle ends in a padded grip."}
    - {name: Canvas Tote and Hand Tool Set, brand: Loamwright, price: 79, drawing: tool-tote, Color: Olive, Material: Canvas,
       text: "Everything for a first vegetable patch: a trowel, a hand fork and a waxed bag that stands up by itself. Three outside pockets hold twine, labels and seed packets."}
    - {name: Folding Garden Kneeler and Seat, brand: Fernwhistle, price: 46, was: 56, drawing: kneeler, Color: Green, Material: Steel,
       text: "Sit on it to deadhead, then turn it over to kneel on thick foam, with the legs as handrails for getting up. It carries 250 pounds and has a detachable tool pouch."}

- category: Garden and grills > Garden > Watering cans
  Tags: gardening
  Material: Steel
  brand: Fernwhistle
  products:
    - {name: Long-Reach Watering Can, price: 44, drawing: can, Color: Green,
       text: "Holds 8 liters and has a brass rose that is gentle on seedlings. The braced spout gets to the back of a deep bed while your feet stay on the path."}
    - {name: Windowsill Watering Can, price: 23, drawing: can-indoor, Color: Yellow,
       text: "Holds 1.5 liters, for house plants and balcony pots. Its slim neck slips under the leaves and stops pouring the moment you tip it back, so the sill stays dry."}
    - {name: Galvanized Yard Watering Can, brand: Loamwright, price: 62, drawing: can, Color: Silver,
       text: "Dipped in zinc after the seams are closed, this 10-liter can is made to live beside the rain barrel. Unscrew the rose to give a new tree a fast soaking."}
    - {name: Copper Bonsai Watering Can, brand: Loamwright, price: 74, stock: 1, drawing: can-indoor, Color: Copper, Material: Copper,
       text: "A pencil-thin stream waters shallow trays without washing out the soil. The one-liter body is left unlacquered and will take on a patina unless you polish it."}
    - {name: Featherweight Watering Can, price: 18, drawing: can, Color: Blue, Material: Plastic,
       text: "At barely a pound when empty, almost all you carry is the 5 liters of water. Two handles share the load, and the recycled body shrugs off being dropped."}
    - {name: Ribbed Glass Plant Mister, price: 21, drawing: mister, Color: Teal, Material: Glass,
       text: "Push the plunger for a fine cloud over ferns, orchids and fresh cuttings. The fluted bottle takes 300 ml and looks at home on a shelf between uses."}

- category: Garden and grills > Garden > Planters
  Tags: gardening
  brand: Kilnmarrow
  Material: Ceramic
  products:
    - {name: Terracotta Pot with Saucer, price: 16, drawing: pot, Color: Orange, paints: ["#cf7a4c"], Material: Terracotta,
       text: "Unglazed clay lets roots breathe and forgives a heavy hand with the water. Eight inches across, it suits rosemary or a geranium. Bring it in before a hard frost."}
    - {name: Glazed Doorstep Planter, price: 54, drawing: pot, Color: Navy,
       text: "Fired hot enough to stay out through winter, with a deep glaze that pools in the grooves. The 14-inch mouth takes a small bay tree. Saucer included, plant not."}
    - {name: Kitchen Herb Pot, price: 12, drawing: pot, Color: Cream,
       text: "Sized for the basil you bring home from the market, at five inches wide. A drainage hole and a matching dish keep the roots healthy and the counter clean."}
    - {name: Fluted Planter on Oak Stand, price: 68, was: 85, drawing: pot-stand, Color: White,
       text: "Oak legs lift a ribbed stoneware cylinder eight inches off the floor. Drop a 10-inch nursery pot straight in; the base is sealed, so nothing reaches the floorboards."}
    - {name: Tabletop Planter with Stand, price: 32, drawing: pot-stand, Color: Pink,
       text: "A small reeded pot in a beech cradle, just right for a young snake plant on a desk. Pull the rubber plug when it needs to drain. Sold empty."}
    - {name: Self-Watering Window Box, brand: Fernwhistle, price: 34, drawing: window-box, Color: Grey, Material: Plastic,
       text: "Go away for a week and the reservoir looks after your petunias. This 30-inch box comes with brackets for a wall or railing, and an overflow for heavy rain."}
    - {name: Paneled Steel Window Box, price: 49, drawing: window-box, Color: Black, Material: Steel,
       text: "Pressed panels give it the look of old cast iron at a fraction of the weight. It is three feet long and stands on low feet that let the ledge dry."}
    - {name: Cedar Raised Planter, brand: Lawnleigh, price: 149, drawing: raised-bed, Color: Tan, Material: Wood,
       text: "Grow lettuce at waist height, well clear of the rabbits. The four-foot bed is ten inches deep, comes with a fabric liner, and bolts together in half an hour."}
    - {name: Hanging Bowl Planter, price: 28, drawing: hanging-planter, Color: Teal,
       text: "Three waxed cords and a brass ring carry a nine-inch glazed bowl for ivy or pothos to trail from. Hang it from a hook rated for 15 pounds."}

- category: Garden and grills > Garden > Seeds
  Tags: gardening
  brand: Tillow & Burr
  products:
    - {name: Cherry Tomato Seeds, price: 4.5, drawing: seeds-tomato, paints: ["#b8473c", "#d9402f"],
       text: "Long trusses of sweet, bite-size fruit about 65 days after planting out. Start the 30 seeds indoors six weeks before your last frost, and give each vine a tall stake."}
    - {name: Beefsteak Tomato Seeds, price: 5, drawing: seeds-tomato, paints: ["#5f8a6a", "#c73a3a"],
       text: "One slice covers a sandwich. These ripen late and often pass a pound each, so they need your sunniest spot and a strong cage. About 25 open-pollinated seeds."}
    - {name: Genovese Basil Seeds, price: 3.5, drawing: seeds-herb, paints: ["#d8b24a"],
       text: "The large, soft leaf that pesto is made from. It sprouts within a week on a warm windowsill; pinch out the tips and it keeps branching until fall. Contains 200 seeds."}
    - {name: Sweet Marjoram Seeds, price: 3.5, drawing: seeds-herb, paints: ["#a58bbd"],
       text: "Milder than oregano and happy in a pot by the kitchen door. Press the tiny seeds onto the surface without covering them, and cut sprigs for drying just before they flower."}
    - {name: Nantes Carrot Seeds, price: 3.5, drawing: seeds-carrot, paints: ["#6f9a78", "#ec8433"],
       text: "Crisp six-inch roots with hardly any core, ready in ten weeks. Sow a short row in stone-free soil every month from spring, and 600 seeds will last the season."}
    - {name: Giant Sunflower Seeds, price: 4, drawing: seeds-sunflower, paints: ["#5b93c9", "#f2c230"],
       text: "Stems reach ten feet by late summer, which makes for a good family contest. The 20 seeds are big enough for small fingers to plant. Leave the heads for the finches."}
    - {name: Cosmos Cut Flower Seeds, price: 4, drawing: seeds-flower, paints: ["#4f8c8a", "#eda0b6"],
       text: "The more you pick, the more they bloom, from July to the first frost. Poor soil is no obstacle. A packet of 100 fills a vase every week."}
    - {name: Field Poppy Seeds, price: 4, stock: 0, drawing: seeds-flower, paints: ["#c9a56a", "#d9402f"],
       text: "Scatter over raked ground in fall or very early spring, and walk away. The papery flowers draw bumblebees in June, then sow themselves again for the following year."}
    - {name: Kitchen Garden Seed Tin, price: 29, drawing: seed-tin, paints: ["#4c8455"],
       text: "Twelve packets of easy vegetables, herbs and edible flowers, filed by the month they should be sown. The tin keeps out damp and mice, and a planting calendar is tucked inside."}
    - {name: Pollinator Seed Collection, price: 24, was: 30, drawing: seed-tin, paints: ["#e0b03c"],
       text: "Borage, calendula, cornflower and five more, chosen so that bees find something open from May to October. Together they cover 100 square feet. Packed in a tin, ready to give."}

- category: Garden and grills > Garden > Garden gloves
  Tags: gardening
  options: {Size: [S, M, L]}
  drawing: gloves
  brand: Fernwhistle
  products:
    - {name: Everyday Weeding Gloves, price: 9, Color: Green, Material: Nylon,
       text: "Thin enough to feel a seedling between finger and thumb, with a coated palm that grips wet stems. Throw them in the washing machine and let them air dry."}
    - {name: Cotton Potting Gloves, price: 12, stock: [0, 9, 6], Color: Pink, Material: Cotton,
       text: "Soft twill stays cool in a warm greenhouse. The ribbed cuff hugs the wrist to keep potting mix out, and there are no seams across the fingertips to rub."}
    - {name: Goatskin Garden Gloves, brand: Loamwright, price: 32, Color: Tan, Material: Leather,
       text: "Supple from the first day, these mold to your hands over a season of digging. A second layer on the palm takes the wear where a spade handle sits."}
    - {name: Lined Winter Garden Gloves, price: 18, was: 24, stock: [5, 2, 0], Color: Navy, Material: Nylon,
       text: "For planting garlic in November and clearing gutters after that. Brushed fleece lines the inside, while a latex dip over the fingers holds off cold mud and slush."}
    - {name: Rose Pruning Gauntlets, brand: Loamwright, price: 44, drawing: gauntlets, Color: Yellow, paints: ["#dcb45a"], Material: Leather,
       text: "Reach into a climbing rose and come out unscratched. Stiff suede runs almost to the elbow, and the softer hide on the hand still lets you tie a knot."}
    - {name: Long-Cuff Bramble Gloves, brand: Loamwright, price: 36, stock: [3, 8, 1], drawing: gauntlets, Color: Olive, Material: Canvas,
       text: "Two layers of waxed duck stand between you and blackberry canes, nettles or holly. The flared cuffs pull over a jacket sleeve. Brush off the dirt once it has dried."}

- category: Garden and grills > Garden > Bird feeders
  Tags: gardening
  brand: Pipitgate
  products:
    - {name: Songbird Tube Feeder, price: 24, drawing: feeder-tube, Color: Green, Material: Plastic,
       text: "Chickadees and nuthatches each get a perch, and a tray catches what they drop. The clear tube holds a pound of seed and twists apart for a weekly rinse."}
    - {name: Finch Thistle Feeder, price: 19, drawing: feeder-tube, Color: Yellow, Material: Plastic,
       text: "Narrow inserts in the ports release fine nyjer seed one grain at a time. Finches soon learn the trick, while larger birds lose interest and leave them to it."}
    - {name: Chew-Proof Metal Bird Feeder, price: 52, drawing: feeder-tube, Color: Copper, Material: Steel,
       text: "Squirrels may visit, but they cannot gnaw through the steel cap, ports or base. The lid locks with a quarter turn over two pounds of sunflower hearts."}
    - {name: Cedar Hopper Bird Feeder, price: 42, drawing: feeder-house, Color: Tan, Material: Wood,
       text: "A wide ledge gives cardinals and jays room to land. Lift one side of the roof to pour in four pounds of seed, and check the level through the window."}
    - {name: Painted Cottage Bird Feeder, price: 36, was: 45, drawing: feeder-house, Color: Blue, Material: Wood,
       text: "Deep eaves keep breakfast dry on a wet morning. This little pine house is finished in water-based paint and has a mesh floor that slides out for scrubbing."}
    - {name: Glass Hummingbird Feeder, price: 27, drawing: feeder-nectar, Color: Red, Material: Glass,
       text: "Fill the 16-ounce bottle with one part sugar to four parts water, and hang it in view of the kitchen. Guards inside the flower-shaped ports keep wasps from the nectar."}

- category: Garden and grills > Garden > Hoses
  brand: Rillwick
  drawing: hose
  Material: Rubber
  products:
    - {name: Everyday Garden Hose, price: 29, options: {Hose length: {25 ft: 29, 50 ft: 44, 100 ft: 72}}, Color: Green, Material: Plastic,
       text: "A braided core resists kinks as you drag it around the corner of the house. Standard 3/4-inch fittings go on any outdoor faucet, and a twist nozzle is included."}
    - {name: Heavy-Duty Rubber Hose, price: 69, options: {Hose length: {50 ft: 69, 100 ft: 115}}, Color: Black,
       text: "Leave it across the driveway; the thick wall and machined brass couplings survive being driven over. It stays flexible below freezing and takes hot water up to 160°F."}
    - {name: Slim Balcony Hose, price: 24, Color: Teal, Material: Plastic, Tags: gardening,
       text: "Twenty feet of narrow hose that coils small enough to store in a flowerpot. It comes with an adapter for the kitchen faucet and a nozzle that closes completely."}
    - {name: Hose Reel Cart with 100 ft Hose, price: 139, was: 169, drawing: hose-reel, Color: Olive, Material: Steel, Tags: gardening,
       text: "Wheel it to the far bed, water, then crank everything back in with clean hands. The hose arrives already wound, with a six-foot leader to connect the cart to the faucet."}
    - {name: Patio Hose Trolley, price: 74, stock: 0, drawing: hose-reel, Color: Orange, Material: Aluminum,
       text: "A rustproof frame carries 50 feet of hose and is light enough to lift up steps. Fold the handle down and it spends the winter under a shelf."}

- category: Garden and grills > Garden > Outdoor furniture
  brand: Lawnleigh
  Material: Wood
  products:
    - {name: Lakeside Adirondack Chair, price: 229, drawing: adirondack, Color: White,
       text: "The seat slopes back for long evenings, and each arm is broad enough for a plate. Made of painted acacia with stainless screws, it arrives in five pieces."}
    - {name: All-Weather Adirondack Chair, price: 289, drawing: adirondack, Color: Navy, Material: Plastic,
       text: "Recycled boards are colored all the way through, so there is never anything to sand or repaint. At 40 pounds, it stays where you put it on a windy deck."}
    - {name: Teak Garden Bench, price: 549, stock: 2, drawing: bench, Color: Tan, Tags: gardening,
       text: "Five feet of plantation teak, joined with pegged mortises and seating three. Its own oils protect it outdoors all year; an annual wash is the only care it asks for."}
    - {name: Two-Seat Porch Bench, price: 259, was: 319, drawing: bench, Color: Green,
       text: "A place to pull off your boots, just 48 inches wide. The arched back and slatted seat are painted eucalyptus, which lasts longest with a roof over it."}
    - {name: Folding Bistro Table, price: 119, drawing: bistro-table, Color: Red, Material: Steel,
       text: "Breakfast for two fits on the 28-inch round top. Afterward it folds to three inches deep and leans against the balcony wall. Powder coating keeps the rust away."}
    - {name: Low Terrace Side Table, price: 64, drawing: bistro-table, Color: Yellow, Material: Aluminum,
       text: "Keeps a drink and a book within reach of a lounge chair, at 18 inches high. Carry it in one hand as you follow the shade around the yard."}
    - {name: Nine-Foot Market Umbrella, price: 179, drawing: parasol, Color: Cream, Material: Polyester,
       text: "Shades a table for six under fade-resistant fabric rated UPF 50. A pulley raises the canopy on its hardwood pole, and the weighted base is part of the price."}
    - {name: Balcony Patio Umbrella, price: 95, drawing: parasol, Color: Teal, Material: Polyester,
       text: "Six feet across, for spaces where a full-size canopy would hit the wall. Fill the base with sand before you open it, and close it when the wind picks up."}
    - {name: Striped Canvas Deck Chair, price: 89, drawing: deck-chair, Color: Blue, Material: Canvas,
       text: "The seaside original, with a beech frame that locks at three angles from reading to napping. Slide out two dowels and the striped sling comes off for washing."}

- category: Garden and grills > Grills > Charcoal grills
  Tags: grilling
  Fuel: Charcoal
  brand: Cindervane
  Material: Steel
  products:
    - {name: Backyard 22-Inch Kettle Grill, price: 169, drawing: kettle-grill, Color: Black, Grill size: Medium,
       text: "Room for a dozen burgers, or a whole chicken with the coals banked to one side. The enameled bowl drops its ash into a pan that lifts out for emptying."}
    - {name: Sunday Roast Kettle Grill, price: 239, was: 279, drawing: kettle-grill, Color: Red, Grill size: Medium,
       text: "A hinged cast-iron grate lets you add charcoal halfway through without moving the meat. Two fuel baskets and a lid thermometer make three-hour roasts easy to hold steady."}
    - {name: Ceramic Kamado Grill, price: 799, drawing: kamado, Color: Teal, Material: Ceramic, Grill size: Large,
       text: "Inch-thick walls hold 225°F overnight on one load of lump charcoal, or climb to 700°F for pizza. It rolls on a locking cart with two bamboo shelves."}
    - {name: Courtyard Kamado Grill, price: 499, stock: 1, drawing: kamado, Color: Orange, Material: Ceramic, Grill size: Medium,
       text: "Smoke, bake and sear for four people on a 15-inch grate. The heavy lid is spring-assisted, and a heat deflector stone is included for ribs and bread."}
    - {name: Offset Barrel Smoker Grill, price: 379, drawing: barrel-grill, Color: Black, Grill size: Large,
       text: "Build the fire in the side box and smoke drifts across 620 square inches of brisket on its way to the chimney. For steaks, light charcoal in the barrel itself."}
    - {name: Picnic Portable Charcoal Grill, price: 59, drawing: portable-grill, Color: Green, Grill size: Compact,
       text: "Two latches clamp the lid down, so the ash stays inside on the drive home. It cooks six burgers at a time and weighs 11 pounds with legs that fold."}
    - {name: Tailgate Charcoal Box Grill, price: 89, drawing: portable-grill, Color: Navy, Grill size: Compact,
       text: "The coal tray has two heights: close for skewers, low for sausages that need time. A double floor and a dial vent keep the heat in on cold game days."}

- category: Garden and grills > Grills > Gas grills
  Tags: grilling
  Fuel: Gas
  brand: Searholm
  Material: Steel
  products:
    - {name: Terrace Two-Burner Gas Grill, price: 349, drawing: gas-grill, Color: Black, Grill size: Medium,
       text: "Ready for weeknight chops ten minutes after you press the igniter. Both shelves fold down on a narrow patio, and the cabinet hides a standard 20-pound propane tank, sold separately."}
    - {name: Enamel Two-Burner Gas Grill, price: 449, drawing: gas-grill, Color: Burgundy, Grill size: Medium,
       text: "Cast-iron grates leave a proper sear, and the double-walled hood keeps its heat in a breeze. There are 380 square inches to cook on, with a warming rack above."}
    - {name: Homestead Four-Burner Gas Grill, price: 649, was: 749, drawing: gas-grill-wide, Color: Navy, Grill size: Large,
       text: "Run one end hot and the other low, and dinner for ten finishes at the same time. Grease drains to a drawer at the front. Burns propane at 44,000 BTU."}
    - {name: Stainless Rotisserie Gas Grill, price: 1099, drawing: gas-grill-wide, Color: Silver, Material: Stainless steel, Grill size: Large,
       text: "A motorized spit turns two chickens at once over four burners. Hood, firebox and grates are all marine-grade stainless, which makes this the one to choose near salt air."}
    - {name: Campsite Tabletop Gas Grill, brand: Cindervane, price: 139, drawing: gas-tabletop, Color: Orange, Grill size: Compact,
       text: "Screw on a one-pound propane bottle for about two hours of cooking. The single burner lights without matches and turns low enough for pancakes in a skillet."}
    - {name: Voyager Portable Gas Grill, price: 229, stock: 0, drawing: gas-tabletop, Color: Grey, Material: Aluminum, Grill size: Compact,
       text: "Its cast body will not rust in a damp camper locker. Half of the split grate flips to a flat griddle, so eggs and bacon can cook side by side."}

- category: Garden and grills > Grills > Electric grills
  Tags: grilling
  Fuel: Electric
  brand: Coilbrook
  Material: Aluminum
  products:
    - {name: Balcony Electric Grill, price: 129, drawing: electric-tabletop, Color: Red, Grill size: Compact,
       text: "No flame and little smoke, for buildings that rule out charcoal and gas. The 1,500-watt plate runs from an ordinary outlet, and the raised lid doubles as a windbreak."}
    - {name: Weeknight Tabletop Electric Grill, price: 79, drawing: electric-tabletop, Color: White, Grill size: Compact,
       text: "Four salmon fillets fit on the ribbed nonstick plate, indoors or on a dry porch. Once supper is over, both plate and drip tray go in the dishwasher."}
    - {name: Pedestal Electric Grill, price: 199, was: 239, drawing: electric-stand, Color: Grey, Grill size: Medium,
       text: "Set a temperature on the front panel and the thermostat holds it under the domed lid. The 18-inch grate stands at counter height and needs only two feet of deck."}
    - {name: High-Heat Electric Patio Grill, price: 329, drawing: electric-stand, Color: Black, Material: Steel, Grill size: Medium,
       text: "An element set into the iron grate reaches 650°F, enough to put a crust on a ribeye. The plug-in meat probe beeps when it is done. Has a ten-foot cord."}

- category: Garden and grills > Grill accessories > Grill covers
  Tags: grilling
  brand: Tarnhood
  Material: Polyester
  products:
    - {name: Compact All-Weather Grill Cover, price: 22, drawing: cover-low, Color: Black, Grill size: Compact,
       text: "Slips over any of our compact grills, up to 24 inches wide, and buckles underneath. Taped seams keep the rain out when the grill lives on a balcony table."}
    - {name: Compact Waxed Canvas Grill Cover, price: 38, drawing: cover-low, Color: Tan, Material: Canvas, Grill size: Compact,
       text: "Keeps soot off the trunk of the car and dust off the grill between trips. Cut for compact tabletop models, it has a wipe-clean lining and rolls up small while you cook."}
    - {name: Medium All-Weather Grill Cover, price: 36, drawing: cover-tall, Color: Black, Grill size: Medium,
       text: "Made for medium grills up to 44 inches wide, whether kettle, pedestal or two-burner. A hooded vent lets condensation escape, and the strap cinches tight against gusts."}
    - {name: Medium Quilted Grill Cover, price: 54, drawing: cover-tall, Color: Olive, Grill size: Medium,
       text: "A quilted lining protects enamel and ceramic from hail and garage knocks. It fits our medium grills and leaves the wheels free to roll. Wait until the lid is cold before covering."}
    - {name: Large All-Weather Grill Cover, price: 49, was: 59, drawing: cover-wide, Color: Grey, Grill size: Large,
       text: "Covers large grills up to 64 inches wide with the side shelves still out. The coated 600-denier fabric sheds pollen and leaves under a quick spray from the hose."}
    - {name: Large Winter Storage Grill Cover, price: 79, drawing: cover-wide, Color: Navy, Grill size: Large,
       text: "Our heaviest cloth stays pliable at twenty below and will not crack under snow. Reinforced corners and a buckled hem see a large grill through to the first warm weekend."}

- category: Garden and grills > Grill accessories > Grill tools
  Tags: grilling
  brand: Cindervane
  Material: Stainless steel
  products:
    - {name: Long Locking Grill Tongs, price: 18, drawing: tongs, Color: Black,
       text: "Seventeen inches keep your knuckles away from the coals. Scalloped tips are precise enough to turn one asparagus spear, and pulling the ring locks them shut for the drawer."}
    - {name: Slotted Burger Turner, price: 16, drawing: turner, Color: Red,
       text: "The beveled front edge gets under a patty without leaving the crust behind. Stiff enough for smashing burgers, wide enough for a trout, and safe in the dishwasher."}
    - {name: Walnut Three-Piece Grill Tool Set, brand: Searholm, price: 69, drawing: grill-set, Color: Brown,
       text: "Turner, tongs and carving fork, each with riveted walnut grips and a ring for hanging. They come boxed for giving. Wash by hand and oil the wood now and then."}
    - {name: Starter Grill Tool Set, price: 29, was: 36, drawing: grill-set, Color: Blue,
       text: "The three things a first cookout calls for: a spatula, a fork and a pair of tongs. Heat-resistant silicone handles stay secure even in greasy hands."}
    - {name: Bristle-Free Grill Brush, price: 19, drawing: grill-brush, Color: Orange,
       text: "Three continuous coils scrub the grate, so there are no loose wires to end up in dinner. Use it wet while the bars are warm; the scraper handles anything burnt on."}
    - {name: Charcoal Chimney Starter, price: 24, drawing: chimney, Color: Silver, Material: Steel,
       text: "Two sheets of newspaper and a match give you glowing coals in 15 minutes, with no lighter fluid. It holds five pounds, and a shield guards your hand as you pour."}
    - {name: Instant-Read Meat Thermometer, brand: Coilbrook, price: 35, drawing: thermometer, Color: Yellow, Material: Plastic,
       text: "Unfold the probe and it switches on, with a reading in three seconds. The backlit display shows Fahrenheit or Celsius and stays legible when you are cooking after dark."}
