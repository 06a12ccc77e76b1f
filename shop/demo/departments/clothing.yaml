- category: Clothing > Shirts
  Gender: Men
  Use: Casual
  Material: Cotton
  Pattern: Plain
  drawing: shirt
  options: {Size: [S, M, L, XL]}
  products:
    - {name: Poplin Dress Shirt, brand: Tessel & Finch, price: 65, Use: Formal, Color: White,
       text: "Crisp poplin with a spread collar that takes a tie. The tails are cut long enough to stay tucked in through a day at the desk."}
    - {name: Coastal Linen Shirt, brand: Larkmoor, price: 48, was: 60, Color: Blue, Material: Linen, stock: [10, 12, 5, 0],
       text: "Loose and cool in hot weather, with a chest pocket deep enough for sunglasses. Softens with every wash and looks best dried on a hanger."}
    - {name: Cabin Flannel Shirt, brand: Brindlewick, price: 58, drawing: shirt-checked, Pattern: Checked, Color: Green, paints: ["#4c8455", "#1c3526"],
       text: "Brushed on both sides for warmth and woven in a broad check. Roomy enough to wear over a T-shirt when you go out for more firewood."}
    - {name: Woodpile Plaid Overshirt, brand: Brindlewick, price: 89, drawing: shirt-checked, Pattern: Checked, Color: Red, Detail color: Black, Material: Wool,
       text: "Halfway between a shirt and a jacket, in a dense wool plaid. The collar and cuffs are lined, so nothing scratches at the neck or wrists."}
    - {name: Ledger Twill Shirt, brand: Tessel & Finch, price: 78, Use: Formal, Color: Blue, paints: ["#a9c6ea"],
       text: "A fine two-ply twill that comes out of a suitcase with hardly a crease. Slim through the waist, with removable collar stays and a spare button."}
    - {name: Switchback Trail Shirt, brand: Cairnhollow, price: 64, Use: Hiking, Color: Olive, Material: Nylon,
       text: "Long sleeves and a UPF 40 weave keep the sun off above the tree line. Rinse it at camp and it will be dry by breakfast."}

- category: Clothing > Shirts
  Gender: Women
  Use: Casual
  Material: Cotton
  Pattern: Plain
  drawing: shirt
  options: {Size: [S, M, L, XL]}
  products:
    - {name: Studio Silk Shirt, brand: Marrowind, price: 95, Use: Formal, Color: Pink, Material: Silk,
       text: "Washable silk with a relaxed drape, for work or an evening out. The surface is sanded to a matte finish, and the buttons are real shell."}
    - {name: Orchard Linen Shirt, brand: Larkmoor, price: 56, Color: Yellow, Material: Linen, stock: [12, 8, 5, 0],
       text: "An easy summer shirt with a curved hem and one patch pocket. Button it up for lunch in town, or leave it open over a swimsuit."}
    - {name: Gallery Tie-Neck Blouse, brand: Marrowind, price: 125, drawing: blouse, Use: Formal, Color: Cream, Material: Silk,
       text: "Crepe de chine, heavy enough to need no camisole. The narrow ties make a bow or hang loose, and the full sleeves gather into slim cuffs."}
    - {name: Hedgerow Floral Blouse, brand: Wrenna Vale, price: 68, drawing: blouse-floral, Pattern: Floral, Color: Navy, Detail color: Pink,
       text: "Wild roses are scattered over a smooth, light cotton lawn. A bow at the neck and a gently shaped waist make it tidy enough to wear untucked."}
    - {name: Primrose Lane Blouse, brand: Wrenna Vale, price: 49, was: 72, drawing: blouse-floral, Pattern: Floral, Color: White, Detail color: Blue, Material: Viscose,
       text: "The flower print was first painted by hand, then transferred to a fluid viscose. Billowing sleeves let the air through on warm afternoons. Wash it cold."}
    - {name: Sunday Checked Shirt, brand: Larkmoor, price: 52, drawing: shirt-checked, Pattern: Checked, Color: Cream, Detail color: Burgundy,
       text: "Cut oversized on purpose, from two layers of soft checked gauze. Take your usual size for a slouchy fit, or one down for something closer."}

- category: Clothing > T-shirts
  Gender: Men
  Use: Casual
  Material: Cotton
  Pattern: Plain
  drawing: tee
  options: {Size: [S, M, L, XL]}
  products:
    - {name: Everyday Crew T-shirt, brand: Plainfold, price: 18, Color: White,
       text: "Midweight jersey, preshrunk so that the size you buy is the size you keep. Tape across the shoulders stops the neck from stretching out of shape."}
    - {name: Foundry Heavyweight T-shirt, brand: Rivetmere, price: 34, Color: Black, paints: ["#44454b"],
       text: "At nine ounces, this is nearly a sweatshirt. It hangs square from the shoulder, feels stiff at first and takes about five washes to break in."}
    - {name: Tempo Training T-shirt, brand: Veloquay, price: 24, was: 32, Use: Sports, Color: Orange, Material: Polyester,
       text: "An open knit pulls sweat off the skin during intervals. Every seam is stitched flat, so there is nothing to rub in the last few miles."}
    - {name: Deckhand Striped T-shirt, brand: Larkmoor, price: 32, drawing: tee-striped, Pattern: Striped, Color: Navy, Detail color: White,
       text: "The stripes are knitted in rather than printed, and will outlast many summers of salt and sun. Straight in the body, with a snug crew neck."}
    - {name: Clubhouse Piqué Polo, brand: Tessel & Finch, price: 55, drawing: polo, Color: Green, Detail color: Cream,
       text: "Three buttons, tipped edges and a collar firm enough to sit well under a blazer. The textured piqué stands slightly away from the skin in the heat."}

- category: Clothing > T-shirts
  Gender: Women
  Use: Casual
  Material: Cotton
  Pattern: Plain
  drawing: tee
  options: {Size: [XS, S, M, L, XL]}
  products:
    - {name: Soft Slub T-shirt, brand: Plainfold, price: 16, Color: Pink,
       text: "Uneven slub yarn gives this light tee a little texture. It ends at the hip, a length that works tucked into a skirt or loose over jeans."}
    - {name: Quayside Breton T-shirt, brand: Larkmoor, price: 34, drawing: tee-striped, Pattern: Striped, Color: White, Detail color: Red, stock: [3, 0, 9, 6, 4],
       text: "Sailor stripes on a dry, sturdy jersey that does not cling. The fit is boxy, and the lines are matched by hand along both side seams."}
    - {name: Stride Running T-shirt, brand: Veloquay, price: 29, Use: Sports, Color: Teal, Material: Polyester,
       text: "Weighs less than three ounces and dries on the walk home. A reflective strip on the back helps drivers to see you on early runs."}
    - {name: Allday Boxy T-shirt, brand: Plainfold, price: 20, Color: Black, paints: ["#44454b"],
       text: "Wide in the body, with sleeves that reach toward the elbow. The compact organic jersey has a smooth face that looks sharp enough under a suit jacket."}
    - {name: Ridgeway Merino T-shirt, brand: Cairnhollow, price: 68, Use: Hiking, Color: Purple, Material: Wool,
       text: "One shirt for a three-day walk: fine merino resists odor and evens out hot climbs and cold summits. Shoulder seams sit clear of pack straps."}
    - {name: Baseline Tennis Polo, brand: Veloquay, price: 42, drawing: polo, Use: Sports, Color: White, Detail color: Navy, Material: Polyester,
       text: "Stretch panels under the arms let you serve without the hem riding up. Turn up the tipped collar to shade your neck during a long third set."}

- category: Clothing > Sweaters
  Gender: Women
  Use: Casual
  Material: Wool
  Pattern: Plain
  drawing: sweater
  options: {Size: [XS, S, M, L, XL]}
  products:
    - {name: Headland Cable Sweater, brand: Brindlewick, price: 118, Color: Cream, Tags: Winter,
       text: "Three rope cables run down the front of this thick, undyed knit. The wool keeps some of its lanolin, so it needs airing more often than washing."}
    - {name: Atelier Cashmere Turtleneck, brand: Marrowind, price: 210, drawing: turtleneck, Use: Formal, Color: Tan, Material: Cashmere, stock: [1, 2, 5, 4, 2],
       text: "Two-ply cashmere, knitted tightly to keep pilling down. The ribbed neck folds once and stays upright without gripping. Wash by hand and dry it flat."}
    - {name: Tideline Striped Sweater, brand: Larkmoor, price: 74, drawing: sweater-striped, Pattern: Striped, Color: Cream, Detail color: Navy, Material: Cotton,
       text: "For evenings when the wind comes off the water. This striped cotton crew neck has long ribbed cuffs to pull over your hands, and goes in the machine."}
    - {name: Reading Room Cardigan, brand: Wrenna Vale, price: 92, drawing: cardigan, Color: Yellow, paints: ["#dcae3a"],
       text: "Each of the two patch pockets holds a small paperback. Knitted from springy lambswool, with a deep V-neck and five buttons turned from beech wood."}
    - {name: Heather Cable Sweater, brand: Wrenna Vale, price: 88, Color: Purple, paints: ["#9a7fb8"], stock: [2, 6, 5, 0, 3],
       text: "The look of a heavy cable knit at half the weight, thanks to an airy, chain-spun merino. Its ribbed hem sits neatly at the top of a skirt."}
    - {name: Featherweight Cotton Cardigan, brand: Plainfold, price: 29, was: 42, drawing: cardigan, Color: Teal, Material: Cotton,
       text: "Keep it on the back of your chair for when the air conditioning wins. The fine knit slips over a dress and folds small into a tote."}

- category: Clothing > Sweaters
  Gender: Men
  Use: Casual
  Material: Wool
  Pattern: Plain
  drawing: sweater
  options: {Size: [S, M, L, XL]}
  products:
    - {name: Trawler Cable Sweater, brand: Brindlewick, price: 128, Color: Navy, paints: ["#364d80"], Tags: Winter,
       text: "Nearly two pounds of tightly spun wool, cabled like a fisherman's working sweater. On a dry, cold day you can leave your coat at home."}
    - {name: Fine Merino Turtleneck, brand: Tessel & Finch, price: 98, drawing: turtleneck, Use: Formal, Color: Black, paints: ["#44454b"],
       text: "Takes the place of a shirt and tie under a suit. The extra-fine merino is smooth against bare skin, and raglan shoulders leave no ridge beneath a jacket."}
    - {name: Boathouse Striped Sweater, brand: Larkmoor, price: 76, drawing: sweater-striped, Pattern: Striped, Color: Green, Detail color: Cream, Material: Cotton, stock: 0,
       text: "Even stripes circle the body and sleeves of this spring-weight knit. A little elastic in the ribbing brings the cuffs back after you have pushed them up."}
    - {name: Fireside Lambswool Cardigan, brand: Brindlewick, price: 112, drawing: cardigan, Color: Brown,
       text: "A house cardigan made to last, with a double layer of knitting at the elbows. Wooden buttons close the front, and a card of mending yarn is included."}

- category: Clothing > Hoodies
  Gender: Unisex
  Use: Casual
  Material: Cotton
  Pattern: Plain
  drawing: hoodie
  options: {Size: [XS, S, M, L, XL]}
  products:
    - {name: Loopback Pullover Hoodie, brand: Plainfold, price: 45, Color: Grey,
       text: "Smooth outside and looped like a towel inside, this one is comfortable in any season. It has a kangaroo pocket and a drawcord stitched in so it cannot escape."}
    - {name: Night Shift Zip Hoodie, brand: Rivetmere, price: 88, drawing: ziphoodie, Color: Black, paints: ["#44454b"],
       text: "Sixteen-ounce fleece and a steel zipper make this a workshop layer. The pocket corners are reinforced, and the hood is large enough to go over a cap."}
    - {name: Dune Washed Hoodie, brand: Larkmoor, price: 54, was: 68, Gender: Women, Color: Pink,
       text: "Dyed after sewing, which leaves the seams softly faded from the first day. The brushed inside is welcome after a swim that was colder than it looked."}
    - {name: Warm-Up Zip Hoodie, brand: Veloquay, price: 62, drawing: ziphoodie, Gender: Women, Use: Sports, Color: Purple, Material: Polyester,
       text: "Comes off in one move when the class starts. The stretch knit has thumbholes at the cuffs and a sleeve inside the right pocket to hold a phone still."}
    - {name: Touchline Training Hoodie, brand: Veloquay, price: 58, Gender: Men, Use: Sports, Color: Red, Material: Polyester,
       text: "Made for winter practice, in a light fleece that holds warmth but little water. The close hood turns with your head, so you can still see the ball."}
    - {name: Bothy Grid Fleece Hoodie, brand: Cairnhollow, price: 95, drawing: ziphoodie, Gender: Men, Use: Hiking, Color: Olive, Material: Polyester, stock: [2, 5, 0, 8, 6],
       text: "Channels on the inside trap heat under a shell and release it once you unzip. Wear it as a midlayer by day and sleep in it at night."}

- category: Clothing > Jackets
  Gender: Women
  Use: Hiking
  Material: Nylon
  Pattern: Plain
  Waterproof: false
  options: {Size: [XS, S, M, L, XL]}
  products:
    - {name: Cloudburst Rain Jacket, brand: Cairnhollow, price: 165, drawing: shell, Color: Red, Waterproof: true,
       text: "Fully taped seams and a 20,000 mm membrane stand up to a whole day of rain. The peaked hood adjusts with one hand, and vents open under the arms."}
    - {name: Drizzle Packable Rain Jacket, brand: Plainfold, price: 59, drawing: shell, Use: Casual, Color: Yellow, Material: Polyester, Waterproof: true,
       text: "Stuffs into its own chest pocket and waits at the bottom of your bag. The coated, seam-sealed fabric keeps you dry between the bus stop and the door."}
    - {name: Snowline Down Jacket, brand: Cairnhollow, price: 179, was: 229, drawing: puffer, Color: Teal, Tags: Winter,
       text: "Wide baffles of 700-fill down keep you warm at rest stops well below freezing. It packs to the size of a loaf. In rain, wear a shell on top."}
    - {name: Boardroom Wool Blazer, brand: Marrowind, price: 245, drawing: blazer, Use: Formal, Color: Burgundy, Material: Wool,
       text: "Lightly padded shoulders and a darted waist give a clear line without stiffness. It is fully lined, with two flap pockets and a third inside for a phone."}
    - {name: Roadside Denim Jacket, brand: Rivetmere, price: 98, drawing: trucker, Use: Casual, Color: Blue, Material: Denim, paints: ["#7199c6"],
       text: "Stonewashed until it feels ten years old. The hem stops at the top of the hip, so it suits dresses as well as high-waisted pants."}

- category: Clothing > Jackets
  Gender: Men
  Use: Hiking
  Material: Nylon
  Pattern: Plain
  Waterproof: false
  options: {Size: [S, M, L, XL]}
  products:
    - {name: Stormgate Shell Jacket, brand: Cairnhollow, price: 239, drawing: shell, Color: Blue, Waterproof: true,
       text: "A three-layer waterproof for exposed ridges and bad forecasts. The hood fits over a helmet, the chest pocket takes a map, and the cuffs close over gloves."}
    - {name: Headwind Running Jacket, brand: Veloquay, price: 79, drawing: shell, Use: Sports, Color: Green, stock: [4, 1, 0, 6],
       text: "Thin ripstop takes the bite out of the wind while a back vent lets heat out. It sheds a passing shower, but steady rain will get through."}
    - {name: Coldsnap Puffer Jacket, brand: Plainfold, price: 89, drawing: puffer, Use: Casual, Color: Black, paints: ["#44454b"], Material: Polyester, Tags: Winter,
       text: "Recycled padding and a collar that zips to the chin take care of January commutes. Unlike down, it can be washed and tumble dried without any fuss."}
    - {name: Belay Insulated Jacket, brand: Cairnhollow, price: 198, drawing: puffer, Color: Orange, Waterproof: true, Tags: Winter,
       text: "The baffles are welded instead of stitched, so sleet has no way in. Cut large to pull on over everything else as soon as you stop moving."}
    - {name: Chancery Hopsack Blazer, brand: Tessel & Finch, price: 285, drawing: blazer, Use: Formal, Color: Navy, Material: Wool,
       text: "Open-weave hopsack breathes in summer and shakes out its creases after a flight. Two buttons, notch lapels and a half lining; the pocket square comes with it."}
    - {name: Depot Canvas Jacket, brand: Rivetmere, price: 124, drawing: trucker, Use: Casual, Color: Tan, Material: Cotton,
       text: "Tough duck canvas that creases and fades where you bend. Metal shank buttons fasten the front and both chest pockets, and a blanket lining warms the body."}

- category: Clothing > Coats
  Gender: Women
  Use: Formal
  Material: Wool
  Pattern: Plain
  Waterproof: false
  drawing: coat
  options: {Size: [XS, S, M, L, XL]}
  products:
    - {name: Embankment Trench Coat, brand: Marrowind, price: 295, drawing: trench, Color: Beige, Material: Cotton, Waterproof: true,
       text: "Double-breasted gabardine with a waterproof membrane bonded to the back. The storm flap, shoulder tabs and buckled belt are all there, and the hem falls below the knee."}
    - {name: Avenue Cashmere Coat, brand: Marrowind, price: 480, Color: Tan, Material: Cashmere, stock: [2, 1, 2, 2, 1], Tags: Winter,
       text: "Two layers of cashmere are joined by hand, so this long coat needs no lining and weighs surprisingly little. Three buttons close it. Dry clean only."}
    - {name: Rosehip Boiled Wool Coat, brand: Wrenna Vale, price: 159, was: 215, Use: Casual, Color: Red, Tags: Winter,
       text: "Boiling shrinks the wool into a pebbly cloth that blocks wind and still gives like a knit. The armholes leave room for your thickest sweater."}
    - {name: Parkside Long Coat, brand: Plainfold, price: 119, Use: Casual, Color: Black, paints: ["#44454b"], Tags: Winter,
       text: "Recycled wool in a simple three-button cut that goes over anything. The pockets are set at hand height and lined with fleece, for days when you forget your gloves."}
    - {name: Ferry Belted Raincoat, brand: Larkmoor, price: 138, drawing: trench, Use: Casual, Color: Olive, Material: Polyester, Waterproof: true,
       text: "A trench shape in a quiet, matte fabric with sealed seams. Tighten the wrist straps and turn up the collar, and you can stay out on deck."}
    - {name: Regent Wool Overcoat, brand: Tessel & Finch, price: 365, Gender: Men, Color: Grey, paints: ["#686c73"], Tags: Winter,
       text: "Heavy melton, cut to the knee and sized to go over a suit. A deep back vent lets you stride, and the flap pockets are lined with moleskin."}
    - {name: Terminus Trench Coat, brand: Tessel & Finch, price: 310, drawing: trench, Gender: Men, Color: Navy, Material: Cotton, Waterproof: true,
       text: "Rain runs off the proofed twill and its taped seams. Button in the quilted liner from November to March, and take it out for the rest of the year."}

- category: Clothing > Dresses
  Gender: Women
  Use: Casual
  Material: Viscose
  options: {Size: [XS, S, M, L, XL]}
  products:
    - {name: Meadow Floral Wrap Dress, brand: Wrenna Vale, price: 98, drawing: dress-floral, Pattern: Floral, Color: Green, Detail color: White, paints: ["#356845", "#fdfdfb"], Tags: Summer,
       text: "A true wrap that ties at the waist, printed all over with daisies. A hidden snap holds the neckline, and the skirt overlaps enough for a breezy day."}
    - {name: Garden Party Silk Dress, brand: Marrowind, price: 265, drawing: dress-floral, Pattern: Floral, Use: Formal, Color: Pink, Detail color: Burgundy, Material: Silk, Tags: "Wedding, Summer",
       text: "Made with June weddings in mind. Four yards of flowered silk georgette move with you on the dance floor, over a lining that ends at the knee."}
    - {name: Cornflower Cotton Sundress, brand: Larkmoor, price: 58, was: 79, drawing: dress-floral, Pattern: Floral, Color: White, Detail color: Blue, Material: Cotton, Tags: Summer,
       text: "Short sleeves cover the shoulders, while the wide skirt keeps things cool. The floral cotton is fully opaque, and there is a pocket in each side seam."}
    - {name: Nightgarden Midi Dress, brand: Wrenna Vale, price: 112, drawing: dress-floral, Pattern: Floral, Color: Black, Detail color: Orange, paints: ["#3d3e44", "#ec8433"], stock: [0, 4, 6, 3, 2],
       text: "Marigolds on a dark ground, in a twill with enough weight for fall. It reaches mid-calf and goes as well with boots and tights as with sandals."}
    - {name: Matinee Polka Dot Dress, brand: Wrenna Vale, price: 94, drawing: dress-dotted, Pattern: Dotted, Color: Navy, Detail color: White,
       text: "Borrowed from a 1940s tea dress, with a crossover bodice and a sash at the waist. The dotted crepe hardly wrinkles, even after three hours in a theater seat."}
    - {name: Carousel Dotted Swing Dress, brand: Wrenna Vale, price: 86, drawing: dress-dotted, Pattern: Dotted, Color: Red, Detail color: White, Material: Cotton, Tags: "Party, Summer",
       text: "The skirt is a full circle of spotted poplin and lifts when you turn. Elastic at the back of the waist leaves room for dancing and for dinner."}
    - {name: Nocturne Sheath Dress, brand: Marrowind, price: 185, drawing: sheath, Pattern: Plain, Use: Formal, Color: Black, paints: ["#44454b"], Material: Wool, Tags: Party,
       text: "Sleeveless wool crepe, shaped by long seams and finished with a slim belt. Add a blazer for the meeting and take it off for the evening."}
    - {name: Keynote Belted Dress, brand: Tessel & Finch, price: 145, drawing: sheath, Pattern: Plain, Use: Formal, Color: Burgundy,
       text: "Firm ponte jersey looks tailored but stretches when you sit. The round neck is high enough for a clip-on microphone, and a slit makes stairs easy."}
    - {name: Terrace Linen Dress, brand: Larkmoor, price: 84, drawing: sheath, Pattern: Plain, Color: Orange, Material: Linen, paints: ["#dd7d45"], stock: 0, Tags: Summer,
       text: "One layer of washed linen and no sleeves, for the hottest week of the year. It ends at the knee; remove the belt for a looser shape."}

- category: Clothing > Skirts
  Gender: Women
  Use: Casual
  Pattern: Plain
  options: {Size: [XS, S, M, L, XL]}
  products:
    - {name: Recital Pleated Skirt, brand: Marrowind, price: 120, drawing: pleats, Use: Formal, Color: Green, Material: Polyester, Tags: Party,
       text: "Sunray pleats widen from the waist to a mid-calf hem and catch the light as you walk. They are heat-set into the satin, so never need ironing."}
    - {name: Easy Pleated Midi Skirt, brand: Plainfold, price: 39, drawing: pleats, Color: Beige, Material: Polyester,
       text: "No zipper and no hooks, just a flat elastic waistband. The light, lined chiffon can be twisted into the corner of a weekend bag and worn on arrival."}
    - {name: Moorland Tartan Skirt, brand: Brindlewick, price: 96, drawing: skirt-checked, Pattern: Checked, Color: Burgundy, Detail color: Tan, Material: Wool, Tags: Winter,
       text: "Woven at a small blanket mill and cut into a knee-length A-line. A slippery lining keeps the tartan from catching on tights, and wooden buttons run down the front."}
    - {name: Picnic Checked Skirt, brand: Wrenna Vale, price: 44, was: 62, drawing: skirt-checked, Pattern: Checked, Color: White, Detail color: Blue, Material: Cotton, Tags: Summer,
       text: "A tablecloth check in crisp, yarn-dyed cotton. It sits high on the waist and flares enough for riding a bicycle or sitting cross-legged on the grass."}
    - {name: Junction Denim Skirt, brand: Rivetmere, price: 68, drawing: skirt, Color: Blue, Material: Denim, paints: ["#4a72a5"],
       text: "Cut from the same cloth as a good pair of jeans, with two scoop pockets. All the buttons work, so undo the lowest for a longer stride."}
    - {name: Chestnut Corduroy Skirt, brand: Larkmoor, price: 59, drawing: skirt, Color: Brown, Material: Cotton, stock: [5, 7, 0, 4, 3],
       text: "Needlecord so fine that it passes for velvet from across the room. This button-front A-line holds its shape under a chunky sweater. Wash it inside out."}

- category: Clothing > Pants
  Gender: Men
  Use: Casual
  Material: Cotton
  Pattern: Plain
  drawing: pants
  options: {Size: [S, M, L, XL]}
  products:
    - {name: Weekday Chinos, brand: Plainfold, price: 44, Color: Beige,
       text: "Straight-leg twill with slant pockets and a touch of stretch. Press a crease into them for the office, or roll them twice at the ankle on Saturday."}
    - {name: Chancery Flannel Dress Pants, brand: Tessel & Finch, price: 148, Use: Formal, Color: Grey, Material: Wool,
       text: "Soft worsted flannel with a single pleat and cuffed hems, lined to the knee. There is an inch of spare cloth in the waist for a tailor to let out."}
    - {name: Scree Hiking Pants, brand: Cairnhollow, price: 92, Use: Hiking, Color: Olive, Material: Nylon,
       text: "A gusset and four-way stretch allow for high steps over rock. The tight weave turns away thorns and dries within an hour of a stream crossing."}
    - {name: Cooldown Track Pants, brand: Veloquay, price: 52, drawing: joggers, Use: Sports, Color: Navy, Material: Polyester,
       text: "Tapered to stay clear of pedals and bike chains. The ribbed ankles stretch over a running shoe, and zipped pockets hold on to your locker key."}

- category: Clothing > Pants
  Gender: Women
  Use: Casual
  Pattern: Plain
  drawing: pants
  options: {Size: [XS, S, M, L, XL]}
  products:
    - {name: Column Tailored Pants, brand: Marrowind, price: 155, Use: Formal, Color: Black, paints: ["#44454b"], Material: Wool,
       text: "High at the waist and straight from hip to floor, with a crease that is stitched in. The 32-inch inseam is meant for a low heel."}
    - {name: Boardwalk Linen Pants, brand: Larkmoor, price: 55, was: 72, Color: White, Material: Linen, Tags: Summer,
       text: "Airy through the leg and woven densely enough that the pockets do not show. The waistband is flat in front and elastic behind, for long vacation lunches."}
    - {name: Fellside Walking Pants, brand: Cairnhollow, price: 88, Use: Hiking, Color: Brown, Material: Nylon,
       text: "The low-profile waistband lies flat under a pack's hip belt. Shaped knees help on the climb, and a cord inside each hem closes them against ticks."}
    - {name: Flow Studio Joggers, brand: Veloquay, price: 48, was: 64, drawing: joggers, Use: Sports, Color: Burgundy, Material: Nylon,
       text: "Cool, smooth and stretchy in every direction, for yoga or the weight room. Snug cuffs keep the legs from sliding down when you are upside down."}
    - {name: Slow Morning Joggers, brand: Plainfold, price: 36, drawing: joggers, Color: Grey, Material: Cotton, paints: ["#b4b7bc"],
       text: "Brushed fleece, a wide drawstring waist and no labels to itch. They are meant for the sofa, but cut neatly enough for a trip to the bakery."}

- category: Clothing > Jeans
  Gender: Men
  Use: Casual
  Material: Denim
  Pattern: Plain
  drawing: jeans
  options: {Size: [S, M, L, XL]}
  products:
    - {name: Shuttle Selvedge Jeans, brand: Rivetmere, price: 158, Color: Navy, stock: [3, 0, 2, 5],
       text: "Raw 14-ounce denim from narrow shuttle looms, with a button fly and riveted pockets. Expect a stiff first month, then fades that are yours alone."}
    - {name: Yardman Straight Jeans, brand: Rivetmere, price: 98, Color: Blue, paints: ["#456b9c"],
       text: "Room in the seat and thigh, and a leg that fits over boots. They have been washed already, so they are soft now and will not shrink later."}
    - {name: Five-Pocket Slim Jeans, brand: Plainfold, price: 49, Color: Black, paints: ["#44454b"],
       text: "Narrow from the knee down, with two percent elastane for comfort. The yarn is dyed to its core and keeps its depth through forty cold washes."}
    - {name: Skyline High-Rise Jeans, brand: Rivetmere, price: 108, Gender: Women, Color: Blue, paints: ["#3c5c8e"], options: {Size: [XS, S, M, L, XL]},
       text: "A curved waistband closes the usual gap at the back. The rise is eleven inches, the leg is slim, and the front pockets really hold a phone."}
    - {name: Borrowed Boyfriend Jeans, brand: Larkmoor, price: 62, was: 84, Gender: Women, Color: Blue, paints: ["#8fb0d4"], options: {Size: [XS, S, M, L, XL]},
       text: "Washed until pale and turned up at the ankle, these sit low and loose. The all-cotton denim relaxes by about half a size as you wear it."}
    - {name: Sailcloth Tapered Jeans, brand: Rivetmere, price: 104, Gender: Women, Color: Cream, options: {Size: [XS, S, M, L, XL]}, stock: 0,
       text: "Denim that never went into the dye vat, so tiny flecks of cotton seed remain. Easy over the hips, they narrow to a cuff just above the shoe."}

- category: Clothing > Shorts
  Gender: Men
  Use: Casual
  Pattern: Plain
  drawing: shorts
  options: {Size: [S, M, L, XL]}
  products:
    - {name: Jetty Chino Shorts, brand: Larkmoor, price: 42, Color: Navy, Material: Cotton, Tags: Summer,
       text: "A nine-inch inseam brings these to just above the knee. The washed twill has belt loops, a zip fly and a buttoned back pocket for your wallet."}
    - {name: Interval Running Shorts, brand: Veloquay, price: 34, drawing: runshorts, Use: Sports, Color: Black, Detail color: White, Material: Polyester,
       text: "Curved hems leave your stride free on the track. Inside are a mesh brief and a waistband pocket that carries a key and two gels without bouncing."}
    - {name: Ford Crossing Trail Shorts, brand: Cairnhollow, price: 58, Use: Hiking, Color: Tan, Material: Nylon,
       text: "Wade straight in: the pockets drain through mesh and the fabric holds almost no water. A double seat puts up with lunch breaks on rough granite."}
    - {name: Switchgrass Hiking Shorts, brand: Cairnhollow, price: 54, Gender: Women, Use: Hiking, Color: Teal, Material: Nylon, options: {Size: [XS, S, M, L, XL]}, stock: [4, 6, 1, 0, 3],
       text: "Long enough to prevent chafing over a fifteen-mile day. Dust brushes off the stretch weave, and a loop inside the front pocket secures your car key."}
    - {name: Sprint Lined Shorts, brand: Veloquay, price: 32, drawing: runshorts, Gender: Women, Use: Sports, Color: Pink, Detail color: White, Material: Polyester, options: {Size: [XS, S, M, L, XL]},
       text: "A light outer layer floats over a fitted liner that stays put. Perforations at the thigh add airflow, and the drawcord fine-tunes a soft, wide waistband."}
    - {name: Veranda Linen Shorts, brand: Larkmoor, price: 46, Gender: Women, Color: Olive, Material: Linen, options: {Size: [XS, S, M, L, XL]}, Tags: Summer,
       text: "High-waisted and wide in the leg, with cuffs tacked in place so they survive the laundry. With a tucked-in shirt, they are ready for dinner outdoors."}

- category: Clothing > Socks
  Gender: Unisex
  Use: Casual
  Material: Cotton
  Pattern: Plain
  drawing: socks
  options: {Size: [S, M, L]}
  products:
    - {name: Merino Hiking Socks, brand: Brindlewick, price: 18, Use: Hiking, Color: Grey, Material: Wool,
       text: "Cushioned at heel and toe, and warm even when damp. The ribbed leg reaches above a walking boot, while a band around the arch prevents bunching."}
    - {name: Pacer Running Socks, brand: Veloquay, price: 12, Use: Sports, Color: White, Material: Polyester,
       text: "Seamless toes and a quick-drying knit help prevent blisters. Each pair is shaped for left and right, and thin enough not to change how your shoes fit."}
    - {name: Ribbed Dress Socks, brand: Tessel & Finch, price: "9.50", was: 14, Use: Formal, Color: Navy, stock: [3, 10, 0],
       text: "Fine ribbed cotton that stays up all day. They come to mid-calf, so no skin shows when you cross your legs, and the heels are reinforced."}
    - {name: Lighthouse Striped Socks, brand: Larkmoor, price: 11, drawing: socks-striped, Pattern: Striped, Color: Red, Detail color: Cream,
       text: "Bold hoops from cuff to toe, to be glimpsed under a rolled hem. The combed cotton is an everyday thickness that suits sneakers and loafers alike."}
    - {name: Bumble Striped Socks, brand: Plainfold, price: 7, drawing: socks-striped, Pattern: Striped, Color: Yellow, Detail color: Black,
       text: "The easiest pair to match up on laundry day. Striped like a bee, they have a gentle cuff that leaves no mark and can go in the dryer."}
    - {name: Cashmere Bed Socks, brand: Marrowind, price: 45, Color: Pink, Material: Cashmere, Tags: Winter,
       text: "Loosely knitted for cold feet and early nights, and too soft for wearing in shoes. They arrive in a small cloth bag that doubles as a wash bag."}

- category: Clothing > Hats
  Gender: Unisex
  Use: Casual
  Material: Wool
  Pattern: Plain
  products:
    - {name: First Frost Pom-Pom Beanie, brand: Brindlewick, price: 32, drawing: beanie, Color: Red, Tags: Winter,
       text: "The deep cuff puts two layers of ribbed lambswool over your ears. One size stretches to fit most adults, and the pom-pom unties for washing."}
    - {name: Summit Merino Beanie, brand: Cairnhollow, price: 36, drawing: beanie, Use: Hiking, Color: Teal, Tags: Winter,
       text: "A fleece band inside stops the wind at your forehead. Merino does the rest, staying warm in wet snow and drying overnight beside the hut's stove."}
    - {name: Snowdrop Cashmere Beanie, brand: Marrowind, price: 59, was: 85, drawing: beanie, Gender: Women, Color: Cream, Material: Cashmere, Tags: Winter,
       text: "Knitted in one piece with a relaxed crown that is kind to hair. It weighs two ounces, pom-pom included, and tucks into a coat pocket indoors."}
    - {name: Bleacher Twill Cap, brand: Plainfold, price: 19, drawing: cap, Color: Navy, Material: Cotton,
       text: "Six panels, a curved bill and no logo. The crown is unstructured so it settles to your head, and a sliding buckle at the back sets the size."}
    - {name: Daybreak Running Cap, brand: Veloquay, price: 26, drawing: cap, Use: Sports, Color: White, Material: Polyester,
       text: "A wicking band keeps sweat out of your eyes, and the shaded underside of the bill cuts glare. Soak it at a fountain on very hot days."}
    - {name: Carriage Felt Fedora, brand: Tessel & Finch, price: 110, drawing: hat, Gender: Men, Use: Formal, Color: Brown, Detail color: Black,
       text: "Wool felt, steamed over a wooden block and trimmed with grosgrain ribbon. A tape under the sweatband adjusts the fit from 22 to 23.5 inches."}
    - {name: Allotment Straw Sun Hat, brand: Wrenna Vale, price: 42, drawing: hat, Gender: Women, Color: Beige, Detail color: Green, Material: Straw, Tags: "Gardening, Summer",
       text: "The wide brim shades your face and neck through an afternoon of weeding. Finely braided straw lets heat escape, and an inner drawstring holds it on when you bend."}

- category: Clothing > Scarves
  Gender: Unisex
  Use: Casual
  Material: Wool
  Pattern: Plain
  drawing: scarf
  Tags: Winter
  products:
    - {name: Glen Tartan Scarf, brand: Brindlewick, price: 48, drawing: scarf-checked, Pattern: Checked, Color: Green, Detail color: Navy,
       text: "Six feet of lambswool tartan, long enough to loop once and still tuck in. The surface is raised with teasels for softness, and the fringe is twisted by hand."}
    - {name: Drover Plaid Scarf, brand: Brindlewick, price: 44, drawing: scarf-checked, Pattern: Checked, Gender: Men, Color: Red, Detail color: Black,
       text: "Shorter than most, so it crosses over the chest and fits inside a work jacket with no loose ends. The plaid is lightly felted against the wind."}
    - {name: Blanket Check Scarf, brand: Wrenna Vale, price: 54, drawing: scarf-checked, Pattern: Checked, Gender: Women, Color: Cream, Detail color: Brown,
       text: "Folded, it is a thick scarf; opened out, it covers your shoulders on a drafty train. The large check is woven through and looks the same on both sides."}
    - {name: Opera Cashmere Scarf, brand: Marrowind, price: 135, Use: Formal, Gender: Women, Color: Burgundy, Material: Cashmere,
       text: "Pure cashmere with a rippled finish that gives it a faint sheen. It is soft enough for people who find wool itchy, and comes folded in a gift box."}
    - {name: Commuter Merino Scarf, brand: Tessel & Finch, price: 62, Use: Formal, Gender: Men, Color: Grey, stock: 2,
       text: "Woven thin and ten inches wide, to lie flat beneath the lapels of an overcoat. The smooth merino leaves no fluff on a dark suit."}
    - {name: Bonfire Fringed Scarf, brand: Plainfold, price: 22, Color: Orange, Material: Polyester, stock: 0,
       text: "Feels like brushed wool but goes in the washing machine, spilled cocoa and all. It is spun from recycled fiber and wraps twice around the neck."}
