- category: Shoes > Casual shoes
  Gender: Men
  Use: Casual
  Waterproof: false
  options: {Size: [8, 9, 10, 11, 12]}
  products:
    - {name: Harbor Canvas Sneaker, brand: Larkmoor, price: 59, drawing: sneaker,
       Color: Navy, Detail color: White, Material: Canvas,
       text: "A light lace-up in washed canvas with a cushioned insole. The rubber toe cap takes the scuffs, and the whole shoe is machine washable on a cold cycle."}
    - {name: Metro Leather Sneaker, brand: Quillstep, price: 110, drawing: court,
       Color: Black, Detail color: Grey, Material: Leather,
       text: "Smooth leather on a stitched cupsole. Plain enough for the office and comfortable for a day on foot, with a calfskin lining that stays cool under thin socks."}
    - {name: Court Classic Sneaker, brand: Quillstep, price: 89, was: 109, stock: [3, 11, 6, 3, 0], drawing: court,
       Color: White, Detail color: Green, Material: Leather,
       text: "A tennis-style sneaker with a padded collar and a green heel tab. Three rows of perforations let the air in, and the leather wipes clean with a damp cloth."}
    - {name: Dockside Slip-On, brand: Larkmoor, price: 45, drawing: slipon,
       Color: Beige, Detail color: Brown, Material: Canvas,
       text: "Elastic side panels make it quick to pull on. The unlined canvas is breathable in summer heat, and a terry insole lets you leave the socks at home."}
    - {name: Weekend Suede Loafer, brand: Brindlewick, price: 120, drawing: driver,
       Color: Brown, Detail color: Tan, Material: Suede,
       text: "Unlined suede that softens with wear, on a flexible driving sole. Rubber pebbles run up the back of the heel, where a pedal foot wears through first."}
    - {name: Ramble Knit Sneaker, brand: Veloquay, price: 75, stock: [4, 6, 13, 13, 0], drawing: knit,
       Color: Grey, Detail color: White, Material: Knit,
       text: "A stretchy knit upper with room for wide feet, over soft foam. There are no inside seams to rub, and the loop at the heel helps it on."}
    - {name: Boardwalk Low Sneaker, brand: Larkmoor, price: 49, was: 65, drawing: sneaker,
       Color: Red, Detail color: White, Material: Canvas,
       text: "A skate shape with a grippy vulcanized sole and a reinforced toe. The canvas is doubled along the sides, so it outlasts a summer of curbs and handrails."}
    - {name: Night Shift Slip-On, brand: Veloquay, price: 68, drawing: slipon,
       Color: Black, Detail color: Grey, Material: Knit,
       text: "Made for long hours standing, with arch support and a slip-resistant sole. The dense knit gives as feet swell, and the insole lifts out to air between shifts."}
    - {name: Fieldnote Suede Sneaker, brand: Brindlewick, price: 98, stock: [7, 9, 5, 11, 0], drawing: court,
       Color: Green, Detail color: Cream, Material: Suede,
       text: "Moss-colored suede with waxed laces and a removable cork insole. The cork takes the shape of your foot in about a week; a stiff brush revives the nap."}
    - {name: Marina Boat Loafer, brand: Brindlewick, price: 105, drawing: boat,
       Color: Blue, Detail color: White, Material: Leather,
       text: "Oiled leather and a non-marking sole that holds on a wet deck. One rawhide lace runs all the way around the collar, so a single tug snugs the heel."}
    - {name: Drizzle City Sneaker, brand: Quillstep, price: 135, drawing: court,
       Color: Brown, Detail color: Tan, Material: Leather, Waterproof: true,
       text: "A sealed lining keeps out the rain on a wet commute. The tongue is joined to the sides to stop drips, and the waxed leather dries without water marks."}
    - {name: Everyday Canvas Sneaker, brand: Larkmoor, price: 39, stock: [6, 8, 4, 11, 0], drawing: sneaker,
       Color: Black, Detail color: White, Material: Canvas,
       text: "Our simplest lace-up: cotton canvas, rubber sole, nothing extra. Two vents at the arch keep it fresh, and it only looks better as the fabric starts to fade."}
    - {name: Sunday Canvas Slip-On, brand: Larkmoor, price: 42, stock: [0, 0, 0, 0, 0], drawing: slipon,
       Color: White, Detail color: Navy, Material: Canvas,
       text: "A heel that folds flat turns it into a house shoe. It packs small for travel, weighs nine ounces, and has navy elastic on each side of the instep."}
    - {name: Retro Track Sneaker, brand: Veloquay, price: 84, drawing: retro,
       Color: Yellow, Detail color: Navy, Material: Suede,
       text: "A slim seventies running shape, rebuilt with modern cushioning. Suede wraps the toe and heel, and the gum sole rolls up at the front as the originals did."}
    - {name: Rebound Canvas High-Top, brand: Larkmoor, price: 64, drawing: hightop,
       Color: Black, Detail color: White, Material: Canvas,
       text: "Eight pairs of eyelets climb past the ankle on this gym-floor classic. Twelve-ounce duck holds the collar upright, while a foam insole makes it kinder than its ancestors."}
    - {name: Bleacher Canvas High-Top, brand: Larkmoor, price: 68, drawing: hightop,
       Color: Burgundy, Detail color: Cream, Material: Canvas,
       text: "We garment-dye each pair after sewing, so the seams come out a shade deeper than the panels. Cream laces are cut long enough to wrap once around the ankle."}
    - {name: Depot Leather High-Top, brand: Quillstep, price: 128, drawing: hightop,
       Color: Olive, Detail color: Tan, Material: Leather,
       text: "Tumbled leather and a flannel lining carry this high-top well into November. It feels broken in from the first morning and sits neatly under a cuffed pair of jeans."}
    - {name: Relay Suede Sneaker, brand: Quillstep, price: 92, drawing: retro,
       Color: Blue, Detail color: White, Material: Suede,
       text: "Low, narrow and close to the ground, in the manner of a 1978 training shoe. A thin foam wedge softens the heel. Broad feet should go up a size."}
    - {name: Varsity Nylon Sneaker, brand: Veloquay, price: 78, stock: [12, 2, 8, 11, 3], drawing: retro,
       Color: Green, Detail color: Yellow, Material: Nylon,
       text: "Quick-drying nylon keeps the weight to ten ounces a shoe. Yellow panels brace the midfoot and heel, and the ridged gum tread is quiet on library floors."}
    - {name: Layover Wool Sneaker, brand: Hushfold, price: 95, drawing: knit,
       Color: Navy, Detail color: Grey, Material: Wool,
       text: "Merino knit stays warm on a cold plane and cool in the terminal. With no metal in the sole and stretch laces, it is off and on in seconds."}
    - {name: Drift Knit Sneaker, brand: Veloquay, price: 82, drawing: knit,
       Color: Olive, Detail color: Orange, Material: Knit,
       text: "The upper is knitted in one piece from recycled bottles, tight at the sides and open over the toes. A gently curved sole suits people who walk to work."}
    - {name: Jetty Two-Eye Boat Shoe, brand: Saltmarrow, price: 88, drawing: boat,
       Color: Brown, Detail color: White, Material: Leather,
       text: "Hand-sewn around the toe, with rustproof eyelets and razor-cut grooves underneath that squeeze water aside. Buy them snug, because the hide relaxes after its first good soaking."}
    - {name: Regatta Nubuck Boat Shoe, brand: Saltmarrow, price: 74, was: 94, drawing: boat,
       Color: Navy, Detail color: Cream, Material: Nubuck,
       text: "Velvety nubuck, treated so that salt rinses out instead of leaving a ring. A padded heel cup makes this the boat shoe for people who mostly stay ashore."}
    - {name: Skiff Canvas Boat Shoe, brand: Saltmarrow, price: 56, drawing: boat,
       Color: Grey, Detail color: White, Material: Canvas,
       text: "Sailcloth-weight cotton dries on the dock in an hour or two. The footbed is perforated to drain, and the flat sole leaves no marks on fiberglass or teak."}
    - {name: Coast Road Driving Loafer, brand: Brindlewick, price: 125, drawing: driver,
       Color: Navy, Detail color: Tan, Material: Suede,
       text: "A single piece of suede wraps under the foot like a glove. The studded sole gives a fine feel for the pedals, though it is happier indoors than on gravel."}
    - {name: Switchback Leather Driving Loafer, brand: Tessel & Finch, price: 155, drawing: driver,
       Color: Tan, Detail color: Brown, Material: Leather,
       text: "Pebbled calfskin with a braided cord across the instep. Each rubber stud is set through the leather by hand, and a slim arch pad keeps long drives comfortable."}
    - {name: Porch Wool Slip-On, brand: Hushfold, price: 72, drawing: slipon,
       Color: Olive, Detail color: Brown, Material: Wool,
       text: "Felted wool on a proper outdoor sole, for the mailbox, the dog and the corner store. It resists odor naturally and holds its shape without any stiffeners."}
    - {name: Campus Suede Derby, brand: Brindlewick, price: 118, drawing: derby,
       Color: Beige, Detail color: Copper, Material: Suede,
       text: "The old college buck, with a springy copper-colored rubber sole. Three eyelets and a soft, unstructured toe place it halfway between a sneaker and a dress shoe."}

- category: Shoes > Casual shoes
  Gender: Women
  Use: Casual
  Waterproof: false
  options: {Size: [6, 7, 8, 9, 10]}
  products:
    - {name: Meadow Canvas Sneaker, brand: Larkmoor, price: 55, drawing: sneaker,
       Color: Pink, Detail color: White, Material: Canvas, Heel height (in): 0.5,
       text: "A slim, light lace-up for warm days, cut low to clear the ankle bone. The cotton is soft from the start and machine washable on a cold cycle."}
    - {name: Avenue Leather Sneaker, brand: Quillstep, price: 105, drawing: court,
       Color: White, Detail color: Gold, Material: Leather, Heel height (in): 1,
       text: "Soft leather and a cushioned footbed for walking a city all day. A gold heel tab and matching laces dress it up just enough to go with a skirt."}
    - {name: Errand Knit Slip-On, brand: Veloquay, price: 54, was: 69, stock: [8, 12, 10, 12, 0], drawing: slipon,
       Color: Black, Detail color: Grey, Material: Knit, Heel height (in): 1,
       text: "Pulls on like a sock and supports the arch. It is comfortable for wide feet, and the firm heel springs back when you step in with your hands full."}
    - {name: Gallery Suede Loafer, brand: Brindlewick, price: 115, drawing: loafer,
       Color: Green, Detail color: Brown, Material: Suede, Heel height (in): 0.75,
       text: "A rounded toe and a padded heel that needs no breaking in. The low stacked sole is tipped with rubber, so it crosses a museum floor without a sound."}
    - {name: Lemonade Canvas Sneaker, brand: Larkmoor, price: 46, drawing: sneaker,
       Color: Yellow, Detail color: White, Material: Canvas, Heel height (in): 0.5,
       text: "Organic cotton in a yellow that survives the wash. The toe is capped in rubber for bicycle pedals, and a spare pair of laces comes in the box."}
    - {name: Skylark Canvas High-Top, brand: Larkmoor, price: 62, drawing: hightop,
       Color: Cream, Detail color: Red, Material: Canvas, Heel height (in): 0.5,
       text: "Unbleached canvas set off by red laces and a pinstripe around the sole. The collar is shaped for a slimmer ankle and folds down without cracking."}
    - {name: Rooftop Suede High-Top, brand: Quillstep, price: 94, was: 118, drawing: hightop,
       Color: Purple, Detail color: White, Material: Suede, Heel height (in): 1,
       text: "Plush suede outside, brushed cotton inside, and a little extra foam hidden under the heel. It laces close enough to disappear beneath wide-leg trousers on cool evenings."}
    - {name: Baseline Leather Sneaker, brand: Quillstep, price: 98, drawing: court,
       Color: White, Detail color: Pink, Material: Leather, Heel height (in): 1,
       text: "The sole is sewn on as well as glued, which is why these last for years. Pink at the heel and tread; everything else is plain, supple and easy to clean."}
    - {name: Sprint Suede Sneaker, brand: Quillstep, price: 88, drawing: retro,
       Color: Red, Detail color: Cream, Material: Suede, Heel height (in): 0.75,
       text: "Borrowed from an old indoor track shoe, with a tapered toe and a thin gum sole. It bends easily in one hand and takes little room in a weekend bag."}
    - {name: Paceline Nylon Sneaker, brand: Veloquay, price: 76, stock: 0, drawing: retro,
       Color: Teal, Detail color: Orange, Material: Nylon, Heel height (in): 1,
       text: "Ripstop panels shrug off snags, and two layers of foam take the sting out of sidewalks. The insole comes out to make room for your own orthotics."}
    - {name: Cloudbank Wool Sneaker, brand: Hushfold, price: 95, drawing: knit,
       Color: Grey, Detail color: Pink, Material: Wool, Heel height (in): 1,
       text: "Fine merino is gentle on bunions and bare skin alike. Underneath is a sugarcane foam sole; take out the laces and the pair can go through a wool wash."}
    - {name: Inlet Leather Boat Shoe, brand: Saltmarrow, price: 86, drawing: boat,
       Color: Tan, Detail color: White, Material: Leather, Heel height (in): 0.5,
       text: "A true moccasin on a narrower last, laced with rawhide through brass eyelets. Sun and spray darken the leather unevenly, so no two pairs age the same way."}

- category: Shoes > Formal shoes
  Gender: Men
  Use: Formal
  Waterproof: false
  options: {Size: [8, 9, 10, 11, 12]}
  products:
    - {name: Regent Oxford, brand: Tessel & Finch, price: 185, stock: [6, 10, 13, 11, 0], drawing: oxford,
       Color: Black, Detail color: Black, Material: Leather,
       text: "A cap-toe dress shoe for weddings and interviews. Closed lacing keeps the line clean under suit trousers, and the welted sole can be replaced when it wears."}
    - {name: Chancery Derby, brand: Tessel & Finch, price: 149, was: 175, drawing: derby,
       Color: Brown, Detail color: Tan, Material: Leather,
       text: "Open lacing suits a high instep. It goes with a suit or with chinos, and the tan sole edge is waxed by hand to keep out the damp."}
    - {name: Ledger Penny Loafer, brand: Brindlewick, price: 140, drawing: loafer,
       Color: Burgundy, Detail color: Black, Material: Leather,
       text: "Polished leather with a quiet rubber sole, for the office. The slotted strap is stitched down at both ends, and a snug heel keeps it from slipping on stairs."}
    - {name: Barrister Cap-Toe Oxford, brand: Tessel & Finch, price: 195, drawing: oxford,
       Color: Tan, Detail color: Brown, Material: Leather,
       text: "Burnished by hand so that the toe is a shade richer than the sides. A bed of cork under the insole settles to your foot over the first month."}
    - {name: Overture Patent Oxford, brand: Orsavelle, price: 240, drawing: oxford,
       Color: Black, Detail color: Black, Material: Patent leather,
       text: "The shoe for a tuxedo: mirror-bright, slim in the waist and light enough for dancing. It needs no polish, only a soft cloth, and comes with flannel bags."}
    - {name: Consul Calfskin Oxford, brand: Orsavelle, price: 295, drawing: oxford,
       Color: Burgundy, Detail color: Black, Material: Leather,
       text: "Cut from the center of the hide and left on the last for two weeks. The oak-tanned sole is stiff at first, then good for a decade with resoling."}
    - {name: First Day Derby, brand: Quillstep, price: 95, stock: [6, 1, 9, 12, 11], drawing: derby,
       Color: Black, Detail color: Black, Material: Leather,
       text: "A plain-toe dress shoe with a sneaker's foam hidden inside. It is a sensible first pair for a new job, and comfortable straight out of the box."}
    - {name: Rainmaker Waterproof Derby, brand: Brindlewick, price: 168, drawing: derby,
       Color: Brown, Detail color: Black, Material: Leather, Waterproof: true,
       text: "A waterproof membrane and a storm welt let you walk to the meeting in any weather. From above it is simply a well-made derby; the studded tread stays out of sight."}
    - {name: Atelier Suede Derby, brand: Tessel & Finch, price: 158, drawing: derby,
       Color: Navy, Detail color: Tan, Material: Suede,
       text: "Deep navy suede takes the stiffness out of a linen or flannel suit. Only the heel is lined, so the front flexes freely and breathes on summer afternoons."}
    - {name: Highgate Wingtip Brogue, brand: Tessel & Finch, price: 205, drawing: brogue,
       Color: Tan, Detail color: Brown, Material: Leather,
       text: "Punched along every seam and finished with a medallion on the toe. The double leather sole gives it enough heft to stand beside tweed or dark denim."}
    - {name: Moorland Country Brogue, brand: Brindlewick, price: 139, was: 175, drawing: brogue,
       Color: Brown, Detail color: Tan, Material: Leather,
       text: "Grained leather hides the scratches of a gravel drive. This wingtip is built on a generous last, with space for wool socks and a rubber insert for grip."}
    - {name: Alderman Wingtip Brogue, brand: Orsavelle, price: 275, drawing: brogue,
       Color: Black, Detail color: Brown, Material: Leather,
       text: "Fine, closely spaced perforations keep this brogue formal enough for the boardroom. A steel shank supports the arch, and the stacked heel is pinned with brass nails."}
    - {name: Abbey Double Monk Strap, brand: Tessel & Finch, price: 210, drawing: monk,
       Color: Brown, Detail color: Black, Material: Leather,
       text: "Two steel buckles take the place of laces. The upper one sits on hidden elastic, so you can set the fit once and use a shoehorn from then on."}
    - {name: Cloister Suede Monk Strap, brand: Orsavelle, price: 255, drawing: monk,
       Color: Grey, Detail color: Brown, Material: Suede,
       text: "Short-napped calf suede, a capped toe and a broad strap that spreads pressure across the instep. Wear it with cropped trousers, which leave both buckles on show."}

- category: Shoes > Formal shoes
  Gender: Women
  Use: Formal
  Waterproof: false
  options: {Size: [6, 7, 8, 9, 10]}
  products:
    - {name: Editor Wingtip Brogue, brand: Tessel & Finch, price: 175, drawing: brogue,
       Color: Burgundy, Detail color: Black, Material: Leather, Heel height (in): 1,
       text: "All the punching of a traditional wingtip, scaled to a finer last. The welted sole can be renewed, and the leather takes a deep shine with very little effort."}
    - {name: Counsel Patent Oxford, brand: Tessel & Finch, price: 132, was: 165, drawing: oxford,
       Color: Black, Detail color: Black, Material: Patent leather, Heel height (in): 1,
       text: "A glossy lace-up that sharpens a trouser suit without the trouble of heels. The patent is backed with soft kid, so it creases gently instead of pinching."}
    - {name: Byline Penny Loafer, brand: Brindlewick, price: 135, drawing: loafer,
       Color: Black, Detail color: Tan, Material: Leather, Heel height (in): 1,
       text: "The apron is sewn by hand with waxed thread, and the strap still holds a coin. Expect a firm fit for three days and a perfect one after that."}
    - {name: Archive Double Monk Strap, brand: Orsavelle, price: 235, drawing: monk,
       Color: Tan, Detail color: Brown, Material: Leather, Heel height (in): 1,
       text: "Vegetable-tanned calf that mellows with every polish. Each strap has three holes, which makes it a good answer for narrow feet that slide around in loafers."}

- category: Shoes > Running shoes
  Gender: Men
  Use: Sports
  Waterproof: false
  options: {Size: [8, 9, 10, 11, 12]}
  products:
    - {name: Tempo Road Runner, brand: Veloquay, price: 115, stock: [6, 4, 12, 7, 0], drawing: runner,
       Color: Blue, Detail color: White, Material: Mesh,
       text: "A cushioned daily trainer for pavement, with an 8 mm drop. Hard rubber at the heel and forefoot is good for about 450 miles of steady running."}
    - {name: Scree Trail Runner, brand: Veloquay, price: 130, drawing: trail,
       Color: Orange, Detail color: Grey, Material: Mesh, Waterproof: true,
       text: "Deep lugs for mud and a rock plate for stony trails. A waterproof membrane sits behind the mesh, and the wraparound guard saves toes from hidden roots."}
    - {name: Circuit Gym Trainer, brand: Quillstep, price: 72, was: 90, drawing: runner,
       Color: Black, Detail color: Red, Material: Mesh,
       text: "A firm, stable heel for lifting and short treadmill runs. The red side panel holds the foot in place through lunges, and the forefoot bends easily for planks."}
    - {name: Longhaul Cushioned Runner, brand: Veloquay, price: 145, drawing: racer,
       Color: Grey, Detail color: Orange, Material: Mesh,
       text: "Forty millimeters of soft foam for long Sundays and tired Mondays. The broad base keeps all that height steady, and the rocker rolls you onto the next step."}
    - {name: Splitsecond Carbon Racer, brand: Kestrafoot, price: 220, drawing: racer,
       Color: White, Detail color: Red, Material: Mesh,
       text: "A full-length carbon plate inside our liveliest foam, at seven ounces a shoe. Save it for marathon day and a few rehearsals; it is built for about 200 miles."}
    - {name: Interval Speed Runner, brand: Kestrafoot, price: 124, was: 155, drawing: racer,
       Color: Yellow, Detail color: Black, Material: Mesh,
       text: "For track nights and tempo miles. A nylon plate adds snap without the harshness of carbon, and the thin tongue is stitched in so it cannot wander."}
    - {name: Keel Stability Runner, brand: Veloquay, price: 135, drawing: runner,
       Color: Navy, Detail color: Yellow, Material: Mesh,
       text: "Firmer foam along the inner edge guides feet that roll inward. It has a 10 mm drop, a deep heel cup and enough depth for a custom insole."}
    - {name: First Mile Road Runner, brand: Quillstep, price: 65, drawing: runner,
       Color: Red, Detail color: Black, Material: Mesh,
       text: "Everything a new runner needs for the first 5K: forgiving foam, an airy upper and a durable tread. It doubles as a walking shoe on rest days."}
    - {name: Talus Mountain Runner, brand: Kestrafoot, price: 150, drawing: trail,
       Color: Green, Detail color: Black, Material: Mesh,
       text: "Sticky rubber clings to wet slabs, and five-millimeter lugs bite on the way down. The open mesh drains within a few strides of a stream crossing."}
    - {name: Fire Road Trail Runner, brand: Cairnhollow, price: 112, drawing: trail,
       Color: Blue, Detail color: Orange, Material: Mesh,
       text: "Half road shoe, half trail shoe, for routes that begin at your front door. The shallow tread runs smoothly on asphalt and still holds on packed dirt."}
    - {name: Nightfall Winter Runner, brand: Kestrafoot, price: 160, drawing: trail,
       Color: Black, Detail color: Yellow, Material: Nylon, Waterproof: true,
       text: "Slush stays outside a waterproof shell, while reflective yellow cords catch headlights from the side. The sole compound remains soft and grippy well below the freezing point."}
    - {name: Recovery Knit Runner, brand: Veloquay, price: 98, drawing: knit,
       Color: Teal, Detail color: White, Material: Knit,
       text: "An easy shoe for easy days. The sock-like upper lets toes spread after a hard race, and a 6 mm drop keeps the stride relaxed and natural."}

- category: Shoes > Running shoes
  Gender: Women
  Use: Sports
  Waterproof: false
  options: {Size: [6, 7, 8, 9, 10]}
  products:
    - {name: Stride Road Runner, brand: Veloquay, price: 115, drawing: runner,
       Color: Purple, Detail color: Pink, Material: Mesh, Heel height (in): 1.25,
       text: "A cushioned daily trainer with a narrow heel and a roomy toe. The 8 mm drop suits most strides, and the padded collar dips to spare the Achilles tendon."}
    - {name: Breeze Race Runner, brand: Quillstep, price: 99, was: 125, drawing: racer,
       Color: Teal, Detail color: Yellow, Material: Mesh, Heel height (in): 1.5,
       text: "Light and springy, for fast days and races up to a half marathon. The single-layer mesh holds almost no water, even when you miss at the drinks table."}
    - {name: Negative Split Carbon Racer, brand: Kestrafoot, price: 220, stock: [8, 4, 2, 11, 10], drawing: racer,
       Color: Pink, Detail color: Orange, Material: Mesh, Heel height (in): 1.5,
       text: "Our fastest marathon shoe has a curved carbon plate tuned for lighter runners. Notched laces stay tied for all 26 miles, and each shoe weighs barely six ounces."}
    - {name: Featherbed Cushioned Runner, brand: Veloquay, price: 145, drawing: racer,
       Color: White, Detail color: Blue, Material: Mesh, Heel height (in): 1.5,
       text: "The softest ride we make, and a favorite of nurses as well as distance runners. A thick rocker sole takes load off the ball of the foot."}
    - {name: Plumbline Stability Runner, brand: Veloquay, price: 108, was: 135, stock: 0, drawing: runner,
       Color: Grey, Detail color: Teal, Material: Mesh, Heel height (in): 1.25,
       text: "Raised sidewalls cradle the heel and keep it tracking straight when you tire. There is no hard post under the arch, so the support goes unnoticed until needed."}
    - {name: Daybreak Road Runner, brand: Quillstep, price: 68, drawing: runner,
       Color: Black, Detail color: White, Material: Mesh, Heel height (in): 1.25,
       text: "One pair for the treadmill, the spin class and a few miles around the park. Flex grooves make it easy from the first run, and the heel is reflective."}
    - {name: Bracken Trail Runner, brand: Cairnhollow, price: 128, drawing: trail,
       Color: Burgundy, Detail color: Grey, Material: Mesh, Heel height (in): 1.25, Waterproof: true,
       text: "Dewy grass and shallow puddles are no match for the waterproof lining. Widely spaced lugs shed mud as you go, and a heel loop helps with cold fingers."}
    - {name: Skyline Ultra Trail Runner, brand: Kestrafoot, price: 165, drawing: trail,
       Color: Orange, Detail color: Navy, Material: Mesh, Heel height (in): 1.25,
       text: "Shaped for the fortieth mile, when feet have grown half a size. Side cords lock the midfoot on descents, and a woven rock shield blunts sharp stones."}
    - {name: Easy Pace Knit Runner, brand: Veloquay, price: 92, drawing: knit,
       Color: Blue, Detail color: White, Material: Knit, Heel height (in): 1,
       text: "Short jogs and brisk walks are what this one does best. The stretch collar hugs without rubbing, and the flexible sole folds into the corner of a gym bag."}

- category: Shoes > Boots
  Gender: Men
  Use: Casual
  Waterproof: false
  options: {Size: [8, 9, 10, 11, 12]}
  products:
    - {name: Ridgeline Hiking Boot, brand: Brindlewick, price: 170, stock: [9, 5, 8, 5, 0], drawing: boot,
       Use: Hiking, Color: Brown, Detail color: Red, Material: Leather, Waterproof: true,
       text: "Ankle support and a waterproof lining for long days in the hills. A rubber rand protects the leather from scree, and the stiff midsole carries a full pack well."}
    - {name: High Pass Hiking Boot, brand: Cairnhollow, price: 215, drawing: boot,
       Use: Hiking, Color: Olive, Detail color: Orange, Material: Nubuck, Waterproof: true,
       text: "Built for a week out with forty pounds on your back. The waterproof nubuck has few seams to fail, and locking eyelets let you tension foot and ankle separately."}
    - {name: Daytrip Light Hiking Boot, brand: Cairnhollow, price: 99, was: 125, drawing: boot,
       Use: Hiking, Color: Grey, Detail color: Blue, Material: Mesh,
       text: "As airy as a trail shoe, with a padded cuff for rocky paths. We left out the membrane on purpose, so it stays cool in canyons and dries overnight."}
    - {name: Foundry Work Boot, brand: Brindlewick, price: 185, drawing: workboot,
       Color: Tan, Detail color: Brown, Material: Leather,
       text: "Thick oil-tanned leather, triple stitching and a lugged sole that a cobbler can replace. Allow two weeks to break it in. The capped toe is not a safety toe."}
    - {name: Ironside Lace-Up Boot, brand: Brindlewick, price: 198, drawing: workboot,
       Color: Black, Detail color: Tan, Material: Leather, Waterproof: true,
       text: "Eight eyelets, sealed seams and a gusseted tongue make a waterproof boot for city winters. The deep tread copes with slush, and the pull loop fits a gloved finger."}
    - {name: Mews Chelsea Boot, brand: Tessel & Finch, price: 215, drawing: chelsea,
       Use: Formal, Color: Black, Detail color: Grey, Material: Leather,
       text: "Sleek enough to wear with a suit, on a thin welted sole. The ribbed elastic is woven to keep its grip on the ankle through years of pulling on."}
    - {name: Drover Suede Chelsea Boot, brand: Brindlewick, price: 165, drawing: chelsea,
       Color: Tan, Detail color: Brown, Material: Suede,
       text: "On in one pull and right with nearly any pair of jeans. The suede is waxed against stains, and a latex layer cushions the heel on concrete."}
    - {name: Paddock Waterproof Chelsea Boot, brand: Cairnhollow, price: 155, drawing: chelsea,
       Color: Brown, Detail color: Olive, Material: Nubuck, Waterproof: true,
       text: "Made for muddy yards and decent enough for lunch afterward. A waterproof liner reaches up to the olive elastic, and dried dirt brushes straight off the oiled nubuck."}
    - {name: Dune Suede Chukka Boot, brand: Brindlewick, price: 130, drawing: chukka,
       Color: Beige, Detail color: Brown, Material: Suede,
       text: "Three eyelets, two panels and a natural crepe sole that softens every step. Unlined and light, it is the boot for the months between sandals and snow."}
    - {name: Notary Leather Chukka Boot, brand: Tessel & Finch, price: 190, drawing: chukka,
       Use: Formal, Color: Brown, Detail color: Black, Material: Leather,
       text: "A dress shoe that happens to cover the ankle. Polished calf and a slim rubber sole make it a practical partner for flannel trousers from October to March."}
    - {name: Estuary Rain Boot, brand: Saltmarrow, price: 85, drawing: rainboot,
       Color: Green, Detail color: Black, Material: Rubber, Waterproof: true,
       text: "Natural rubber, waterproof to fourteen inches, with a buckle to close the top against drips. A ledge at the heel lets you kick it off at the door."}
    - {name: Trawler Deck Rain Boot, brand: Saltmarrow, price: 78, drawing: rainboot,
       Color: Navy, Detail color: Yellow, Material: Rubber, Waterproof: true,
       text: "The yellow sole grips wet planks and boat ramps, and fuel spills will not soften it. Fully waterproof, with a quick-drying liner and room for heavy socks."}
    - {name: Whiteout Snow Boot, brand: Cairnhollow, price: 148, drawing: snowboot,
       Color: Black, Detail color: Grey, Material: Nylon, Waterproof: true,
       text: "Quilted insulation above a waterproof rubber shell keeps feet warm to minus 25 Fahrenheit. The fleece cuff blocks loose snow while you are shoveling the drive."}
    - {name: Icehouse Insulated Snow Boot, brand: Cairnhollow, price: 172, drawing: snowboot,
       Color: Olive, Detail color: Cream, Material: Nylon, Waterproof: true,
       text: "For standing still in the cold, at the rink or on the lake. A thick felt liner lifts out of the waterproof shell to dry by the stove."}

- category: Shoes > Boots
  Gender: Women
  Use: Casual
  Waterproof: false
  options: {Size: [6, 7, 8, 9, 10]}
  products:
    - {name: Fell Walker Boot, brand: Brindlewick, price: 160, stock: [9, 8, 13, 9, 0], drawing: boot,
       Use: Hiking, Color: Grey, Detail color: Teal, Material: Suede, Heel height (in): 1.25, Waterproof: true,
       text: "A light hiking boot with a waterproof lining and a grippy sole. The padded cuff is cut lower at the back, which makes steep descents easier on the calf."}
    - {name: Frost Lined Boot, brand: Marrowind, price: 150, drawing: snowboot,
       Color: Black, Detail color: Cream, Material: Leather, Heel height (in): 1, Waterproof: true,
       text: "A warm wool lining and a sole that grips on snow, for winter. The quilted leather shaft is sealed against meltwater and finished with a deep, soft cuff."}
    - {name: Larch Valley Hiking Boot, brand: Cairnhollow, price: 195, drawing: boot,
       Use: Hiking, Color: Tan, Detail color: Red, Material: Nubuck, Heel height (in): 1.25, Waterproof: true,
       text: "An alpine shape with modern insides: waterproof membrane, shock-absorbing heel and a shank for rough ground. It is ready for hut-to-hut trips and can be resoled afterward."}
    - {name: Backstage Lace-Up Boot, brand: Brindlewick, price: 175, stock: [10, 11, 4, 1, 12], drawing: workboot,
       Color: Burgundy, Detail color: Black, Material: Leather, Heel height (in): 1.25,
       text: "Sturdy enough for festival fields and crowded concert floors. The leather is milled soft before cutting, so you get the heavy look without the usual month of blisters."}
    - {name: Crosstown Chelsea Boot, brand: Marrowind, price: 148, drawing: chelsea,
       Color: Black, Detail color: Black, Material: Leather, Heel height (in): 1, Waterproof: true,
       text: "The pair to reach for when the forecast is unsure. Waterproof leather and taped seams hide inside a neat, narrow shape that slips under straight-leg trousers."}
    - {name: Hayloft Suede Chelsea Boot, brand: Brindlewick, price: 116, was: 145, drawing: chelsea,
       Color: Olive, Detail color: Brown, Material: Suede, Heel height (in): 1,
       text: "Soft olive suede with deep elastic panels that welcome a high instep. A sturdy loop at the back pulls it on, and the low heel is made for errands."}
    - {name: Boulevard Heeled Ankle Boot, brand: Marrowind, price: 168, drawing: ankleboot,
       Color: Black, Detail color: Brown, Material: Leather, Heel height (in): 2.5,
       text: "A stacked block heel placed squarely under your weight, so you can walk on it all day. The close shaft zips at the side and fits beneath a midi hem."}
    - {name: Sienna Suede Ankle Boot, brand: Marrowind, price: 158, drawing: ankleboot,
       Color: Tan, Detail color: Brown, Material: Suede, Heel height (in): 2.5,
       text: "An almond toe and a wood-look heel give this boot a slight western lean. The forefoot is padded twice over, and the suede arrives already sprayed against stains."}
    - {name: Vernissage Leather Ankle Boot, brand: Orsavelle, price: 265, drawing: ankleboot,
       Use: Formal, Color: Cream, Detail color: Black, Material: Leather, Heel height (in): 2.5,
       text: "Glove-soft cream nappa against a black heel, for outfits that need one strong note. It is lined in kid throughout, with a guard behind the zipper to protect tights."}
    - {name: Bridle Tall Riding Boot, brand: Tessel & Finch, price: 285, drawing: tallboot,
       Color: Brown, Detail color: Tan, Material: Leather, Heel height (in): 1.25,
       text: "Knee-high saddle leather with a buckled strap at the ankle. The shaft measures fifteen inches around the calf and eases a little as it learns your shape."}
    - {name: Promenade Knee-High Boot, brand: Marrowind, price: 189, was: 235, drawing: tallboot,
       Color: Black, Detail color: Grey, Material: Suede, Heel height (in): 1.25,
       text: "A long, lean line in suede, backed with stretch fabric so it stays up. The low heel and rubber tread make it an everyday choice with winter dresses."}
    - {name: Puddle Lane Rain Boot, brand: Saltmarrow, price: 72, drawing: rainboot,
       Color: Yellow, Detail color: Navy, Material: Rubber, Heel height (in): 1, Waterproof: true,
       text: "Easy to spot on the gloomiest morning. Each waterproof boot is assembled by hand from natural rubber, lined with cotton and adjustable at the top of the calf."}
    - {name: Potting Shed Rain Boot, brand: Saltmarrow, price: 68, drawing: rainboot,
       Color: Red, Detail color: Black, Material: Rubber, Heel height (in): 1, Waterproof: true,
       text: "A reinforced instep stands up to the spade, and the flexible ankle lets you kneel to weed. It is waterproof throughout, so just hose it down afterward."}
    - {name: Snowdrop Quilted Snow Boot, brand: Cairnhollow, price: 138, stock: 0, drawing: snowboot,
       Color: White, Detail color: Grey, Material: Nylon, Heel height (in): 1.25, Waterproof: true,
       text: "Warm as a sleeping bag and surprisingly light. The waterproof lower shell handles salted sidewalks, while grit molded into the tread finds purchase on patches of ice."}

- category: Shoes > Flats
  Gender: Women
  Use: Casual
  Waterproof: false
  options: {Size: [6, 7, 8, 9, 10]}
  products:
    - {name: Plaza Ballet Flat, brand: Marrowind, price: 69, drawing: flat,
       Color: Red, Detail color: Red, Material: Leather, Heel height (in): 0.5,
       text: "A flexible flat with a small bow. It folds into a handbag for the walk home, and the cord around the edge really tightens to fit your foot."}
    - {name: Boardroom Pointed Flat, brand: Marrowind, price: 92, stock: [14, 7, 13, 12, 0], drawing: pointed,
       Use: Formal, Color: Black, Detail color: Black, Material: Leather, Heel height (in): 0.5,
       text: "As smart as a heel and easier on the feet, for work. The point begins beyond your toes, so it lengthens the leg without squeezing anything at all."}
    - {name: Picnic Woven Flat, brand: Larkmoor, price: 44, drawing: flat,
       Color: Beige, Detail color: Brown, Material: Canvas, Heel height (in): 0.5,
       text: "Woven cotton on a light sole, for summer afternoons. The open weave lets a breeze through, and brown binding keeps the edge from fraying or stretching out."}
    - {name: Rehearsal Ballet Flat, brand: Marrowind, price: 78, drawing: flat,
       Color: Pink, Detail color: Cream, Material: Leather, Heel height (in): 0.5,
       text: "Sewn inside out and then turned, the way dance slippers are, so no seam touches the foot. A thin rubber sole makes it fit for the street."}
    - {name: Left Bank Ballet Flat, brand: Marrowind, price: 84, drawing: flat,
       Color: Black, Detail color: Gold, Material: Suede, Heel height (in): 0.5,
       text: "Black suede edged and tied in gold, equally at home with jeans or a party dress. Memory foam runs the full length, with extra padding behind the heel."}
    - {name: Carry-On Knit Flat, brand: Larkmoor, price: 39, was: 52, drawing: flat,
       Color: Navy, Detail color: White, Material: Knit, Heel height (in): 0.5,
       text: "At five ounces each, these are the spare pair that always makes the trip. The knit stretches over wider feet and comes out of the washing machine like new."}
    - {name: Salon Cap-Toe Pointed Flat, brand: Orsavelle, price: 185, drawing: pointed,
       Use: Formal, Color: Beige, Detail color: Black, Material: Leather, Heel height (in): 0.5,
       text: "A black tip on beige lambskin makes the foot look smaller and hides scuffs. The V-shaped throat is cut by hand and bound so that it lies flat."}
    - {name: Kingfisher Suede Pointed Flat, brand: Marrowind, price: 88, drawing: pointed,
       Color: Teal, Detail color: Navy, Material: Suede, Heel height (in): 0.5,
       text: "Saturated teal suede for lifting a plain outfit. A suede patch inside the heel stops slipping, and there is more arch support than the slim profile suggests."}
    - {name: Recital Patent Mary Jane, brand: Marrowind, price: 96, drawing: maryjane,
       Use: Formal, Color: Burgundy, Detail color: Black, Material: Patent leather, Heel height (in): 0.5,
       text: "One slim strap and a square buckle, on patent as glossy as a piano lid. The round toe leaves room for tights, and marks lift with a damp cloth."}
    - {name: Bookshop Velvet Mary Jane, brand: Hushfold, price: 68, drawing: maryjane,
       Color: Green, Detail color: Black, Material: Velvet, Heel height (in): 0.5,
       text: "Cotton velvet on a quilted insole feels like a slipper that is allowed outdoors. The strap adjusts across five holes. Best kept for dry days and long browsing."}
    - {name: Market Day Canvas Mary Jane, brand: Larkmoor, price: 42, drawing: maryjane,
       Color: Blue, Detail color: White, Material: Canvas, Heel height (in): 0.5,
       text: "The buckled strap keeps this flat on when you run for the bus. Washed canvas and a springy white rubber sole make it an easy stand-in for sneakers."}

- category: Shoes > Heels
  Gender: Women
  Use: Formal
  Waterproof: false
  options: {Size: [6, 7, 8, 9, 10]}
  products:
    - {name: Soiree Stiletto, brand: Marrowind, price: 145, drawing: stiletto,
       Color: Red, Detail color: Red, Material: Suede, Heel height (in): 3.5,
       text: "A tall, slender heel for parties, with padding under the ball of the foot. Suede covers it from point to heel, and spare tips come in the box."}
    - {name: Encore Classic Pump, brand: Tessel & Finch, price: 129, was: 160, stock: [5, 12, 4, 10, 0], drawing: stiletto,
       Color: Black, Detail color: Black, Material: Leather, Heel height (in): 3,
       text: "An almond-toe pump that goes from the office to dinner. A steel pin runs through the slim heel, and the leather lining molds to the foot within days."}
    - {name: Garden Party Block Heel, brand: Marrowind, price: 110, drawing: blockheel,
       Color: Beige, Detail color: Tan, Material: Leather, Heel height (in): 2,
       text: "A broad heel that stays steady on grass. It is a good choice for a wedding guest, with a cushioned insole that lasts from the vows to the final dance."}
    - {name: Matinee Low Heel, brand: Tessel & Finch, price: 98, drawing: lowblock,
       Color: Navy, Detail color: Gold, Material: Suede, Heel height (in): 1.5,
       text: "Just enough lift for a dress, and comfortable until evening. A small gold bar sits on the rounded toe, echoed by the low, square heel behind it."}
    - {name: Starlight Evening Heel, brand: Marrowind, price: 165, stock: [0, 0, 0, 0, 0], drawing: stiletto,
       Color: Silver, Detail color: Silver, Material: Leather, Heel height (in): 4,
       text: "Metallic leather that catches the light on a dance floor. This is our highest heel, balanced by a gel pad in front and a lightly roughened sole."}
    - {name: Premiere Patent Stiletto, brand: Orsavelle, price: 245, drawing: stiletto,
       Color: Beige, Detail color: Gold, Material: Patent leather, Heel height (in): 4,
       text: "A plated gold heel flashes beneath quiet beige patent. The sides are cut low to show the arch, and the long point fits best one size up."}
    - {name: Nocturne Satin Stiletto, brand: Orsavelle, price: 179, was: 225, drawing: stiletto,
       Color: Green, Detail color: Black, Material: Satin, Heel height (in): 3.5,
       text: "Heavy duchess satin with the depth of an emerald, meant for galas and winter weddings. It is lined in kid and travels in its own cotton dust bag."}
    - {name: Cocktail Hour Kitten Heel, brand: Marrowind, price: 108, stock: [4, 1, 7, 5, 8], drawing: kitten,
       Color: Black, Detail color: Black, Material: Suede, Heel height (in): 1.75,
       text: "The pointed toe of a stiletto on a heel half the height. You can stand through a whole reception in it, then walk home instead of calling a cab."}
    - {name: Peony Leather Kitten Heel, brand: Marrowind, price: 112, drawing: kitten,
       Color: Pink, Detail color: Burgundy, Material: Leather, Heel height (in): 1.75,
       text: "Petal-soft nappa over a little flared heel in burgundy. The back is cut high to hold narrow feet, and a rubber inset steadies you on polished floors."}
    - {name: Vow Satin Kitten Heel, brand: Orsavelle, price: 195, drawing: kitten,
       Color: White, Detail color: Silver, Material: Satin, Heel height (in): 1.75,
       text: "A bridal shoe low enough to forget about. The silk satin can be dyed after the day, and the smooth leather sole turns easily in a first dance."}
    - {name: Keynote Block Heel Pump, brand: Tessel & Finch, price: 138, drawing: blockheel,
       Color: Black, Detail color: Brown, Material: Leather, Heel height (in): 2.5,
       text: "Designed for hours at a lectern or in court. The wide stacked heel shares out your weight, and its rubber cap will not echo down the corridor."}
    - {name: Mulberry Suede Block Heel, brand: Marrowind, price: 89, was: 118, drawing: blockheel,
       Color: Purple, Detail color: Black, Material: Suede, Heel height (in): 2.5,
       text: "Rich purple suede on a straight, sturdy heel that ignores cobblestones and sidewalk grates. The softly rounded front gives toes more space than most pumps allow."}
    - {name: Tearoom Patent Low Heel, brand: Marrowind, price: 102, drawing: lowblock,
       Color: Red, Detail color: Gold, Material: Patent leather, Heel height (in): 1.5,
       text: "A sixties shape with a bright metal plaque and a squat, steady heel. It suits shift dresses and cropped trousers, and the patent wipes clean in a moment."}
    - {name: Concourse Comfort Pump, brand: Quillstep, price: 85, drawing: lowblock,
       Color: Tan, Detail color: Brown, Material: Leather, Heel height (in): 1.5,
       text: "Developed with cabin crews in mind. A contoured footbed supports the arch through a twelve-hour day, and the slip-resistant sole keeps its footing on wet terminal floors."}
    - {name: Tango Ankle-Strap Heel, brand: Marrowind, price: 128, drawing: heeledsandal,
       Color: Black, Detail color: Gold, Material: Suede, Heel height (in): 3,
       text: "Two bands cross the toes, and a buckled strap holds the ankle through every turn. The closed back adds support above a slender gold column of a heel."}

- category: Shoes > Sandals
  Gender: Women
  Use: Casual
  Waterproof: false
  options: {Size: [6, 7, 8, 9, 10]}
  products:
    - {name: Champagne Heeled Sandal, brand: Orsavelle, price: 210, drawing: heeledsandal,
       Use: Formal, Color: Gold, Detail color: Gold, Material: Leather, Heel height (in): 3,
       text: "Barely there, in foiled leather that goes with every evening dress you own. The straps are padded underneath, and the ankle buckle closes with a hidden quick hook."}
    - {name: Terrace Heeled Sandal, brand: Marrowind, price: 115, drawing: heeledsandal,
       Use: Formal, Color: Orange, Detail color: Tan, Material: Suede, Heel height (in): 3,
       text: "Made for rooftop dinners and August weddings. Bright suede straps sit on a wood-toned heel that is slim from the side and reassuringly wide from behind."}
    - {name: Riviera Espadrille Wedge Sandal, brand: Saltmarrow, price: 82, drawing: wedge,
       Color: Navy, Detail color: Beige, Material: Canvas, Heel height (in): 3,
       text: "Braided jute is wound around the wedge by hand. A platform under the toes makes the slope gentler than it looks, and a rubber base protects the rope."}
    - {name: Vineyard Suede Wedge Sandal, brand: Marrowind, price: 105, drawing: wedge,
       Color: Tan, Detail color: Cream, Material: Suede, Heel height (in): 3,
       text: "Height that will not sink into a lawn. The broad peep-toe band holds the foot securely, and a cork core keeps the rope-covered wedge light enough for all day."}
    - {name: Poppy Canvas Wedge Sandal, brand: Larkmoor, price: 58, drawing: wedge,
       Color: Red, Detail color: Beige, Material: Canvas, Heel height (in): 3,
       text: "A cheerful partner for sundresses, in cotton twill over woven jute. The heel cup is soft rather than stiffened, so it will not rub on the first day of vacation."}
    - {name: Cove Two-Strap Cork Sandal, brand: Saltmarrow, price: 74, drawing: slide,
       Color: White, Detail color: Tan, Material: Leather, Heel height (in): 1,
       text: "The cork footbed has a deep heel cup and a ridge for toes to grip. Both straps adjust, which helps when feet swell on a hot afternoon."}
    - {name: Orchard Suede Cork Sandal, brand: Saltmarrow, price: 79, drawing: slide,
       Color: Pink, Detail color: White, Material: Suede, Heel height (in): 1,
       text: "Unlined suede straps are soft against the skin from the outset. Wear them bare in July and with thick socks in September; the foam sole can be replaced."}
    - {name: Creekside Hiking Sandal, brand: Cairnhollow, price: 70, drawing: sportsandal,
       Use: Hiking, Color: Teal, Detail color: Grey, Material: Nylon, Heel height (in): 1,
       text: "Wade straight through the stream and keep walking. The webbing dries in minutes and adjusts at toe, instep and heel, above a lugged sole that holds on slick rock."}
    - {name: Tidepool Flip-Flop, brand: Saltmarrow, price: 22, drawing: flipflop,
       Color: Pink, Detail color: White, Material: Rubber, Heel height (in): 0.5,
       text: "Natural rubber that stays supple in the sun, with a slim, rounded toe post. Shake off the sand, rinse under a tap and drop them in the beach bag."}
    - {name: Cabana Leather Flip-Flop, brand: Saltmarrow, price: 44, drawing: flipflop,
       Color: Tan, Detail color: Gold, Material: Leather, Heel height (in): 0.5,
       text: "Gold straps on a padded leather sole take this flip-flop from the pool chair to dinner. Keep it out of the sea and it will last several summers."}

- category: Shoes > Sandals
  Gender: Men
  Use: Casual
  Waterproof: false
  options: {Size: [8, 9, 10, 11, 12]}
  products:
    - {name: Headland Two-Strap Cork Sandal, brand: Saltmarrow, price: 78, stock: 0, drawing: slide,
       Color: Brown, Detail color: Black, Material: Leather,
       text: "Thick oiled straps and steel buckles over a contoured cork bed. It feels firm for the first week, then takes a lasting print of your foot."}
    - {name: Backyard Suede Cork Sandal, brand: Saltmarrow, price: 76, drawing: slide,
       Color: Olive, Detail color: Tan, Material: Suede,
       text: "Leave these by the back door for grilling and watering. They are cut wide, with a suede-lined footbed that absorbs sweat and a light, shock-absorbing sole."}
    - {name: Portage Hiking Sandal, brand: Cairnhollow, price: 75, drawing: sportsandal,
       Use: Hiking, Color: Black, Detail color: Grey, Material: Nylon,
       text: "A strap along the side stops your foot from sliding when you carry a canoe uphill. There is a boot's tread underneath and a stiff shank through the arch."}
    - {name: Canyon River Sandal, brand: Cairnhollow, price: 64, stock: [9, 12, 6, 9, 2], drawing: sportsandal,
       Use: Hiking, Color: Blue, Detail color: Orange, Material: Nylon,
       text: "Light enough to clip to a pack as a camp shoe, and secure enough for rafting. The recycled webbing fastens with hook-and-loop tabs that work when wet."}
    - {name: Low Tide Flip-Flop, brand: Saltmarrow, price: 20, drawing: flipflop,
       Color: Navy, Detail color: White, Material: Rubber,
       text: "For the beach, the gym shower and the campground. A textured top keeps wet feet in place, and the strap is anchored with oversized plugs that resist pulling through."}
    - {name: Sandbar Leather Flip-Flop, brand: Saltmarrow, price: 48, drawing: flipflop,
       Color: Brown, Detail color: Tan, Material: Leather,
       text: "Layers of foam build up a real arch beneath the leather top. The wide, stitched straps are lined with soft webbing, so a mile of boardwalk leaves no blisters."}

- category: Shoes > Slippers
  Gender: Men
  Use: Home
  Waterproof: false
  options: {Size: [8, 9, 10, 11, 12]}
  products:
    - {name: Fireside Moccasin Slipper, brand: Hushfold, price: 79, drawing: moccasin,
       Color: Tan, Detail color: Cream, Material: Suede,
       text: "Real shearling lines every inch, including the turned-down collar. It fits tightly until the fleece packs down, and the gum sole can manage a trip to the woodpile."}
    - {name: Cabin Wool Moccasin Slipper, brand: Hushfold, price: 49, was: 62, drawing: moccasin,
       Color: Navy, Detail color: Grey, Material: Wool,
       text: "Blanket wool, whipstitched around the toe and lined with deep pile. The closed heel keeps it on when you take the stairs with a mug in each hand."}
    - {name: Study Felt Mule Slipper, brand: Hushfold, price: 48, drawing: mule,
       Color: Grey, Detail color: Cream, Material: Wool,
       text: "Step in without looking up from your book. Boiled wool keeps feet warm but never clammy, and the soft sole is silent on floorboards early in the morning."}
    - {name: Nightcap Leather Mule Slipper, brand: Tessel & Finch, price: 95, drawing: mule,
       Color: Brown, Detail color: Beige, Material: Leather,
       text: "Supple deerskin with a sheepskin footbed and a hand-stitched apron. The pair comes boxed with a travel pouch, which makes it an easy gift for a father or grandfather."}
    - {name: Hibernate Bootie Slipper, brand: Hushfold, price: 84, drawing: bootie,
       Color: Brown, Detail color: Cream, Material: Suede,
       text: "Covers the ankle, where drafts usually get in. Thick sheepskin and a foam midsole insulate against stone floors, and the cuff rolls up on the coldest nights."}
    - {name: Late Morning Fleece Mule Slipper, brand: Larkmoor, price: 28, drawing: mule,
       Color: Green, Detail color: Grey, Material: Fleece,
       text: "An inch of memory foam under recycled fleece, with grip dots below for tiled kitchens. When breakfast lands on them, put them in the wash at a low heat."}

- category: Shoes > Slippers
  Gender: Women
  Use: Home
  Waterproof: false
  options: {Size: [6, 7, 8, 9, 10]}
  products:
    - {name: Hearth Shearling Mule Slipper, brand: Hushfold, price: 68, drawing: mule,
       Color: Pink, Detail color: Cream, Material: Suede, Heel height (in): 0.5,
       text: "A thick roll of shearling frames the opening and continues right down to the toes. The light sole has enough tread for fetching the paper from the step."}
    - {name: Boudoir Velvet Mule Slipper, brand: Hushfold, price: 54, drawing: mule,
       Color: Burgundy, Detail color: Pink, Material: Velvet, Heel height (in): 0.5,
       text: "Deep-pile velvet with a plush pink trim, for slow mornings in a good robe. The padded sole is covered in suede and meant for indoor floors only."}
    - {name: Lakehouse Moccasin Slipper, brand: Hushfold, price: 76, drawing: moccasin,
       Color: Beige, Detail color: White, Material: Suede, Heel height (in): 0.5,
       text: "Laced and sewn by hand, with a fluffy wool lining that wicks moisture from bare feet. A removable arch insert makes it supportive enough for working from home."}
    - {name: Snow Day Bootie Slipper, brand: Hushfold, price: 58, drawing: bootie,
       Color: Grey, Detail color: White, Material: Wool, Heel height (in): 0.5,
       text: "Somewhere between a sock and a boot, in felted merino with a generous fleece cuff. It is soft enough to keep on with your feet tucked up on the sofa."}
    - {name: Cocoa Night Bootie Slipper, brand: Larkmoor, price: 34, drawing: bootie,
       Color: Teal, Detail color: Cream, Material: Fleece, Heel height (in): 0.5,
       text: "Two layers of fleece trap warmth all the way over the ankle. The nonslip sole bends with the foot, and the pair dries overnight after a machine wash."}
