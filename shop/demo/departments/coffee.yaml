- category: Coffee > Coffee machines > Fully automatic machines
  brand: Cremavia
  Filter cartridge: Rillstick
  products:
    - {name: Pronta Bean-to-Cup Machine, price: 350, drawing: automatic-slim, Color: Black, Milk system: None, Water tank (l): 1.2,
       text: "Grinds and brews espresso or a long coffee at one touch, with no menus to learn. The brew unit lifts out for rinsing under the tap. Takes Rillstick water filters."}
    - {name: Pronta Vapore Bean-to-Cup Machine, price: 449, was: 519, drawing: automatic-wand, Color: Red, Milk system: Steam wand, Water tank (l): 1.5,
       text: "The machine makes the coffee while you froth the milk on its side wand. A center dial sets the strength, and the steel grinder has 13 steps from fine to coarse."}
    - {name: Giornata Automatic Coffee Machine, price: 579, drawing: automatic-wand, Color: Silver, Milk system: Steam wand, Water tank (l): 1.8,
       text: "Pours two espressos from a single grind, which shortens a shared breakfast. A separate chute accepts ground decaf, and the steam wand also gives hot water for tea."}
    - {name: Giornata Latte Automatic Coffee Machine, price: 729, drawing: automatic-carafe, Color: White, Milk system: Automatic, Water tank (l): 1.8,
       text: "Cappuccino and latte macchiato come straight from the spout, with milk drawn from a carafe that fits a fridge door. The milk tube rinses itself after every drink."}
    - {name: Famiglia Automatic Coffee Machine, price: 949, drawing: automatic-touch, Color: Black, Milk system: Automatic, Water tank (l): 2.2,
       text: "Four people can each save their own strength, size and amount of foam. Ten drinks are pictured on the touch screen, and the hopper holds 400 g of beans."}
- category: Coffee > Coffee machines > Fully automatic machines
  brand: Halvenor
  Filter cartridge: Tarnclick
  products:
    - {name: Smal Compact Bean-to-Cup Machine, price: 499, drawing: automatic-slim, Color: Cream, Milk system: None, Water tank (l): 1.2,
       text: "Only seven inches wide, for kitchens where the counter is already spoken for. It makes espresso, lungo and Americano, and the tank slides out sideways under a low cabinet."}
    - {name: Stilla Quiet Bean-to-Cup Machine, price: 649, drawing: automatic-slim, Color: Green, paints: ["#7d9b82"], Milk system: None, Water tank (l): 1.5, stock: 2,
       text: "A slow ceramic grinder in a padded housing lets the rest of the house sleep on. Its low-pressure setting brews a full mug that tastes close to filter coffee."}
    - {name: Skumma Automatic Coffee Machine, price: 849, was: 949, drawing: automatic-carafe, Color: Grey, Milk system: Automatic, Water tank (l): 1.8,
       text: "Has separate foam programs for dairy, oat and soy milk. The carafe comes apart into three dishwasher-safe pieces, and the display tells you when its Tarnclick filter is due."}
    - {name: Samla Touch Automatic Coffee Machine, price: 1190, drawing: automatic-touch, Color: Navy, Milk system: Automatic, Water tank (l): 2.2,
       text: "Made for a full table: it pours two milk drinks side by side, or six cups into a pot. Slide a finger on the screen to change strength while it brews."}
- category: Coffee > Coffee machines > Fully automatic machines
  brand: Aldermatt
  Filter cartridge: Tarnclick
  products:
    - {name: A3 Classic Automatic Coffee Machine, price: 899, drawing: automatic-wand, Color: Black, Milk system: Steam wand, Water tank (l): 1.8,
       text: "A steel brew unit wets the grounds before it applies full pressure, for a rounder espresso. The two-hole steam wand is strong enough for latte art, with some practice."}
    - {name: A5 Crema Automatic Coffee Machine, price: 1290, drawing: automatic-carafe, Color: Silver, Milk system: Automatic, Water tank (l): 2.2,
       text: "Separate heaters for coffee and milk have a flat white ready in under a minute. The insulated carafe keeps milk cold through a long morning, and the spout rises for tall glasses."}
    - {name: A7 Studio Automatic Coffee Machine, price: 1590, was: 1750, drawing: automatic-touch, Color: White, Milk system: Automatic, Water tank (l): 2.5,
       text: "Eighteen recipes include a cold extraction for pouring over ice. The grinder adjusts itself to each drink, and the milk circuit is steamed clean when you switch off."}
    - {name: A9 Twin Hopper Automatic Coffee Machine, price: 1900, drawing: automatic-touch, Color: Silver, Milk system: Automatic, Water tank (l): 2.5,
       text: "Two hoppers, each with its own grinder, keep regular and decaf beans apart. Rated for 40 cups a day, it suits a small office as well as a large household."}
- category: Coffee > Coffee machines > Fully automatic machines
  brand: Kessoro
  Filter cartridge: Rillstick
  products:
    - {name: Daybreak Bean-to-Cup Machine, price: 379, drawing: automatic-slim, Color: Teal, Milk system: None, Water tank (l): 1.2,
       text: "Three buttons give a short, medium or long coffee from whole beans. Hold one down and it remembers the size of your cup. Switches itself off after 20 minutes."}
    - {name: Daybreak Steam Bean-to-Cup Machine, price: 469, drawing: automatic-wand, Color: White, Milk system: Steam wand, Water tank (l): 1.5,
       text: "A sleeve on the steam wand draws in air for you, so a first cappuccino comes out with thick foam. Both the grounds drawer and the drip tray empty from the front."}
    - {name: Brunch One-Touch Coffee Machine, price: 599, drawing: automatic-carafe, Color: Black, Milk system: Automatic, Water tank (l): 1.8,
       text: "Fill the milk carafe, choose one of six drinks and walk away while it grinds, brews and froths. It will also make plain warm milk for cocoa. One Rillstick filter is included."}
    - {name: Brunch Plus One-Touch Coffee Machine, price: 779, drawing: automatic-carafe, Color: Burgundy, Milk system: Automatic, Water tank (l): 2.2, stock: 0,
       text: "Adds an extra-shot button and a travel mug setting to the Brunch's six drinks. Foam has three levels, from barely there to spoonable, and a timer warms the machine before you wake."}

- category: Coffee > Coffee machines > Portafilter machines
  Milk system: Steam wand
  products:
    - {name: Piccola Espresso Machine, brand: Cremavia, price: 249, was: 299, drawing: espresso, Color: Red, Portafilter size: 54 mm, Water tank (l): 1.2,
       text: "A compact first espresso machine for a small kitchen. Heats in 30 seconds and has a steam wand for milk. Two cups warm on top while you grind."}
    - {name: Mattina Espresso Machine, brand: Cremavia, price: 429, drawing: espresso-milk, Color: Silver, Portafilter size: 54 mm, Milk system: Automatic, Water tank (l): 1.9,
       text: "Froths milk automatically for cappuccino and latte, stopping when the jug reaches temperature. Has a 1.9 liter tank and programmable shots, so the second cup matches the first."}
    - {name: Domenica Espresso Machine, brand: Cremavia, price: 559, drawing: espresso-milk, Color: Cream, Portafilter size: 54 mm, Milk system: Automatic, Water tank (l): 2.2,
       text: "You grind and tamp, and it looks after the milk, with three temperatures and three textures. The pressure gauge shows whether your next shot needs a finer grind."}
    - {name: Officina Espresso Machine, brand: Steamwhistle Works, price: 749, drawing: espresso, Color: Black, Portafilter size: 58 mm, Water tank (l): 2.2,
       text: "A brass boiler, temperature control and a commercial-size portafilter, for the home barista. The case opens with four screws, and every gasket inside can be replaced."}
    - {name: Doppia Dual Boiler Espresso Machine, brand: Steamwhistle Works, price: 1390, drawing: espresso-boiler, Color: White, Portafilter size: 58 mm, Water tank (l): 2.5,
       text: "Two boilers let you pull a shot and steam milk at once. Suits a household that makes many drinks. Each boiler has its own gauge, and the handles are oiled wood."}
    - {name: Foundry Heat Exchanger Espresso Machine, brand: Steamwhistle Works, price: 1090, drawing: espresso-boiler, Color: Silver, Portafilter size: 58 mm, Water tank (l): 2.5,
       text: "Brew water runs through a coil inside the steam boiler, so there is no wait between shot and milk. Allow 20 minutes for the heavy group head to warm through."}
    - {name: Signal Dual Boiler Espresso Machine, brand: Steamwhistle Works, price: 2150, drawing: espresso-boiler, Color: Green, paints: ["#2f5d48"], Portafilter size: 58 mm, Water tank (l): 2.5, stock: 1,
       text: "A quiet rotary pump and a flow lever let you shape the pressure through the whole shot. Runs from its tank or a water line. The display doubles as a shot timer."}
    - {name: Piston Lever Espresso Machine, brand: Steamwhistle Works, price: 980, drawing: espresso-lever, Color: Copper, Portafilter size: 51 mm, Water tank (l): 0.8,
       text: "There is no pump: raise the lever to let the water in, then press the shot by hand. Nearly silent, and good for about six espressos before the boiler needs refilling."}
    - {name: Piston Grand Lever Espresso Machine, brand: Steamwhistle Works, price: 1240, drawing: espresso-lever, Color: Black, Portafilter size: 58 mm, Water tank (l): 1.5,
       text: "The larger of the two lever machines has a spring that does the pressing and eases off toward the end. Its 58 mm portafilter takes a full 18 g dose."}
    - {name: First Shot Espresso Machine, brand: Kessoro, price: 129, drawing: espresso, Color: White, Portafilter size: 51 mm, Water tank (l): 1.2,
       text: "Pressurized baskets make a decent crema even from pre-ground coffee, so the grinder can come later. Includes a scoop and a short steam wand for one cappuccino at a time."}
    - {name: Diner Retro Espresso Machine, brand: Kessoro, price: 179, was: 209, drawing: espresso, Color: Teal, paints: ["#74b8b2"], Portafilter size: 51 mm, Water tank (l): 1.2,
       text: "Rounded enamel and a big needle gauge give it the look of a lunch counter. It takes ground coffee or paper pods, and the tray comes out to make room for a mug."}
    - {name: Easy Foam Espresso Machine, brand: Kessoro, price: 229, drawing: espresso-milk, Color: Black, Portafilter size: 51 mm, Milk system: Automatic, Water tank (l): 1.5,
       text: "Set the jug under the frother and press once: the shot runs first and the milk follows. A low-cost way to get a latte without learning how to steam."}
    - {name: Ren Espresso Machine, brand: Halvenor, price: 489, drawing: espresso, Color: Navy, Portafilter size: 54 mm, Water tank (l): 1.5,
       text: "Ready five seconds after you switch it on, since it heats only the water that a shot needs. The matte steel case hides fingerprints, and the wand stays cool to the touch."}
    - {name: P6 Dual Boiler Espresso Machine, brand: Aldermatt, price: 1750, drawing: espresso-boiler, Color: Black, Portafilter size: 58 mm, Water tank (l): 2.5,
       text: "Holds brewing temperature to within one degree, which matters most with light roasts. A weekly schedule warms it up in advance, and the steam boiler can be turned off on espresso-only days."}

- category: Coffee > Coffee machines > Capsule machines
  Capsule system: Pellino
  Milk system: None
  products:
    - {name: Attimo Capsule Machine, brand: Cremavia, price: 89, drawing: capsule-machine, Color: Red, Water tank (l): 0.6,
       text: "Drop in a Pellino capsule, lower the lever and have an espresso in half a minute. Used capsules fall into a drawer that holds eight. Narrow enough for a desk."}
    - {name: Attimo Lungo Capsule Machine, brand: Cremavia, price: 119, drawing: capsule-machine, Color: Black, Water tank (l): 0.8,
       text: "Pours ristretto, espresso or lungo from Pellino capsules, and each volume can be reset to taste. The cup stand folds away when you bring a taller mug to it."}
    - {name: Attimo Latte Capsule Machine, brand: Cremavia, price: 179, was: 209, drawing: capsule-milk, Color: White, Milk system: Automatic, Water tank (l): 0.8,
       text: "Comes with an electric frother that whisks milk hot or cold while the coffee runs. The frother has a nonstick lining that wipes clean. For Pellino capsules only."}
    - {name: Liten Capsule Machine, brand: Halvenor, price: 139, drawing: capsule-machine, Color: Green, paints: ["#7d9b82"], Water tank (l): 0.6,
       text: "Weighs under five pounds and stores its own cord, so it travels well to a cabin or guest room. The shell is recycled aluminum. Brews Pellino capsules in two sizes."}
    - {name: C2 Barista Capsule Machine, brand: Aldermatt, price: 329, drawing: capsule-milk, Color: Silver, Milk system: Automatic, Water tank (l): 1.2,
       text: "A die-cast body and three brewing temperatures set this apart from most Pellino machines. Its induction frother has no hidden corners and goes straight into the dishwasher."}
    - {name: Dome Capsule Machine, brand: Kessoro, price: 69, drawing: capsule-round, Color: Yellow, Capsule system: Rondavo, Water tank (l): 0.8,
       text: "One button on top, and nothing else to set. It takes the larger Rondavo capsules, which hold enough coffee for a proper mug, and turns off after two minutes."}
    - {name: Dome Tall Capsule Machine, brand: Kessoro, price: 99, drawing: capsule-round, Color: Black, Capsule system: Rondavo, Water tank (l): 1.2,
       text: "Fits a seven-inch travel mug under the spout and fills it from one Rondavo capsule. An iced setting brews shorter and stronger, to allow for the melting cubes."}
    - {name: Duet Capsule Machine with Frother, brand: Kessoro, price: 149, drawing: capsule-milk, Color: Navy, Capsule system: Rondavo, Milk system: Automatic, Water tank (l): 1.2,
       text: "Pairs a Rondavo brewer with a frother big enough for two cappuccinos. Each works on its own, so one of you can have hot chocolate while the other has coffee."}
    - {name: Kupol Capsule Machine, brand: Halvenor, price: 169, drawing: capsule-round, Color: Cream, Capsule system: Rondavo, Water tank (l): 1.5,
       text: "Reads the rim of each Rondavo capsule and picks the water volume to suit. The tank swings to either side to fit a corner, and lasts for about six mugs."}

- category: Coffee > Coffee machines > Filter machines
  Milk system: None
  products:
    - {name: Morning Pot Drip Coffee Maker, brand: Cremavia, price: 79, drawing: drip, Color: Black, Water tank (l): 1.5,
       text: "Brews ten cups of filter coffee into a glass carafe, with a timer and a warming plate. The flow pauses if you take the carafe out for an early cup."}
    - {name: Half Pot Drip Coffee Maker, brand: Kessoro, price: 45, drawing: drip, Color: Cream, Water tank (l): 0.8,
       text: "Five cups is all it makes, which is about right for one or two people. A washable mesh filter saves buying papers, and a window shows the water level."}
    - {name: Droppe Thermal Drip Coffee Maker, brand: Halvenor, price: 229, drawing: drip-thermal, Color: Orange, Water tank (l): 1.2,
       text: "Showers the grounds at a steady 200°F and finishes a pot in six minutes. The insulated steel carafe keeps coffee hot for two hours without a plate to scorch it."}
    - {name: F4 Precision Drip Coffee Maker, brand: Aldermatt, price: 319, drawing: drip-thermal, Color: Silver, Water tank (l): 1.8,
       text: "Blooms the coffee first, then pours in pulses as you would by hand. One dial matches the flow to the batch, from a single mug to a full thermal carafe."}

- category: Coffee > Grinders
  brand: Burrwright
  products:
    - {name: Everyday Burr Coffee Grinder, brand: Kessoro, price: 69, drawing: grinder, Color: Black,
       text: "Eighteen settings cover moka pot, drip and French press, though none is fine enough for espresso. Choose the number of cups and it stops by itself when they are ground."}
    - {name: Macina Espresso Grinder, brand: Cremavia, price: 189, was: 219, drawing: grinder, Color: Red,
       text: "Conical steel burrs move in 40 small steps, most of them in the espresso range. It saves a single and a double dose, and grinds into a steel cup."}
    - {name: Flat 64 Espresso Grinder, price: 449, drawing: grinder, Color: White,
       text: "Flat 64 mm burrs and a stepless collar let you change a shot by a second or two. An 18 g dose takes eight seconds and leaves very little behind."}
    - {name: Counterweight Coffee Grinder with Scale, price: 629, drawing: grinder, Color: Silver,
       text: "A scale under the cup stops the motor within a tenth of a gram of your dose. Goes from espresso to cold brew in one turn of the collar."}
    - {name: Trailhead Hand Coffee Grinder, price: 49, drawing: hand-grinder, Color: Olive,
       text: "Holds 20 g of beans, enough for one large mug at a campsite. The crank comes off for packing, and the ceramic burrs can be washed in plain water."}
    - {name: Journeyman Hand Coffee Grinder, price: 139, drawing: hand-grinder, Color: Grey, stock: 1,
       text: "Twin bearings keep the steel burr steady, so the grind is even and the crank turns lightly. Numbered clicks make it easy to return from pour-over to espresso."}

- category: Coffee > Coffee beans
  brand: Low Ferry Roasters
  drawing: beans
  products:
    - {name: Dockside Espresso Beans, price: 14, options: {Pack: {250 g: 14, 1 kg: 44}}, paints: ["#293d6b", "#e0a94a"], Roast: Dark, Origin: Blend,
       text: "Brazilian and Indian coffees, roasted for cocoa, toasted almond and a thick crema. It is forgiving to dial in and still tastes of coffee under plenty of milk."}
    - {name: First Crossing Breakfast Beans, price: 13, options: {Pack: {250 g: 13, 1 kg: 40}}, paints: ["#e2b23f", "#3f6f8f"], Roast: Medium, Origin: Blend,
       text: "A mild blend for the first pot of the day, with toffee and a little apple. The beans have a dry surface, so they feed cleanly through fully automatic machines."}
    - {name: Brazil Cerrado Coffee Beans, price: 14, options: {Pack: {250 g: 14, 1 kg: 44}}, paints: ["#4c8455", "#e8c65a"], Roast: Medium, Origin: Brazil,
       text: "Dried in the fruit on open patios, which leaves it sweet and low in acidity. Expect hazelnut and milk chocolate, whether from a moka pot or an espresso machine."}
    - {name: Sumatra Gayo Coffee Beans, price: 16, was: 19, options: {Pack: {250 g: 16, 1 kg: 50}}, paints: ["#7d2a3c", "#d79a62"], Roast: Dark, Origin: Indonesia,
       text: "Heavy and earthy, with cedar, molasses and a long, spiced finish. Grind it coarsely for a French press, or steep it overnight for a cold brew with real weight."}
    - {name: Last Boat Decaf Coffee Beans, price: 15, options: {Pack: {250 g: 15, 1 kg: 48}}, paints: ["#3b3a48", "#a99bd0"], Roast: Medium, Origin: Colombia,
       text: "The caffeine is removed with a sugarcane process that leaves the caramel and raisin flavors alone. Grind a step finer than usual, and enjoy it after dinner."}
    - {name: Ethiopia Guji Coffee Beans, brand: Ninth Heron, price: 19, options: {Pack: {250 g: 19, 1 kg: 62}}, drawing: beans-pouch, paints: ["#e5a3a8", "#7d2a3c"], Roast: Light, Origin: Ethiopia,
       text: "Jasmine on the nose, then peach and bergamot as the cup cools. This washed lot is delicate, and is best brewed as a pour-over and taken without milk."}
    - {name: Kenya Nyeri Coffee Beans, brand: Ninth Heron, price: 21, options: {Pack: {250 g: 21, 1 kg: 68}}, stock: [9, 0], drawing: beans-pouch, paints: ["#c8553d", "#f3d9a4"], Roast: Light, Origin: Kenya,
       text: "Bright and juicy, tasting of currants, grapefruit and cane sugar. Grown by smallholders on volcanic soil. Try it brewed double strength straight onto ice on a hot afternoon."}
    - {name: Colombia Huila Coffee Beans, brand: Ninth Heron, price: 17, options: {Pack: {250 g: 17, 1 kg: 54}}, drawing: beans-pouch, paints: ["#2c9697", "#f0c35a"], Roast: Medium, Origin: Colombia,
       text: "Cherry and panela in a round, balanced cup that works for both filter and espresso. A safe choice as a gift when you don't know how someone brews."}
    - {name: Guatemala Antigua Coffee Beans, brand: Ninth Heron, price: 18, options: {Pack: {250 g: 18, 1 kg: 58}}, stock: [2, 6], drawing: beans-pouch, paints: ["#7c66a8", "#f0b98a"], Roast: Medium, Origin: Guatemala,
       text: "Shade-grown Bourbon from the slopes around the old capital, with baking chocolate, plum and a trace of cinnamon. Let it rest for a week after roasting if you use it for espresso."}

- category: Coffee > Capsules
  drawing: capsules
  Capsule system: Pellino
  products:
    - {name: Ristretto Nero Capsules, brand: Cremavia, price: 15, paints: ["#34353a", "#cfa94a"], Roast: Dark,
       text: "The strongest of the range, with robusta for bite and a finish of bitter cocoa. Meant for a very short cup. Thirty aluminum capsules for Pellino machines."}
    - {name: Espresso Classico Capsules, brand: Cremavia, price: 15, paints: ["#b8402f", "#f0d7a8"], Roast: Medium,
       text: "An all-arabica espresso with notes of biscuit and caramel, as good alone as in a cappuccino. The box holds 30 Pellino capsules, each sealed to stay fresh for a year."}
    - {name: Sera Decaf Capsules, brand: Cremavia, price: 16, paints: ["#4f7fb8", "#dfe8f2"], Roast: Medium,
       text: "Decaffeinated with water alone, then roasted for a soft, malty cup with a full crema. Keep a box of 30 beside your Pellino machine for guests who stay late."}
    - {name: Ethiopia Lungo Capsules, brand: Ninth Heron, price: 22, paints: ["#e5a3a8", "#7d2a3c"], Roast: Light, stock: 0,
       text: "Floral, lemony coffee ground for a longer pour, which is rare in a capsule. These 30 fit Pellino machines and can go out with the food waste where that is collected."}
    - {name: House Mug Capsules, brand: Kessoro, price: 17, paints: ["#ec9a3c", "#7a4526"], Capsule system: Rondavo, Roast: Medium,
       text: "Each holds 12 g of a smooth, nutty blend, enough to fill a mug without tasting thin. A box of 24 for Rondavo machines; they are too wide for Pellino."}
    - {name: Night Shift Dark Capsules, brand: Low Ferry Roasters, price: 19, was: 23, paints: ["#2f5d48", "#e0c27a"], Capsule system: Rondavo, Roast: Dark,
       text: "Smoky and full, with burnt sugar and walnut that hold up to cream or ice. Packed 24 to a box for Rondavo machines, within a week of roasting."}
    - {name: Vanilla Morning Capsules, brand: Kessoro, price: 18, paints: ["#e6d3a8", "#8a5a36"], Capsule system: Rondavo, Roast: Light,
       text: "A gentle roast flavored with natural vanilla and no sweetener. With frothed milk it makes an easy vanilla latte. There are 24 Rondavo capsules in the box."}

- category: Coffee > Brewers
  brand: Tarrow & Finch
  products:
    - {name: Sunday Eight-Cup French Press, price: 44, drawing: french-press, Color: Copper,
       text: "A liter of coffee in heatproof glass, held in a plated steel frame. Two layers of mesh keep back most of the silt, and the plunger unscrews for washing."}
    - {name: Solo Three-Cup French Press, price: 26, drawing: french-press, Color: Black,
       text: "Makes one generous mug in four minutes, with no paper or power needed. It brews loose tea just as well, and the glass slides out for the dishwasher."}
    - {name: Nonna Six-Cup Moka Pot, brand: Cremavia, price: 36, drawing: moka-pot, Color: Silver,
       text: "The eight-sided aluminum pot for strong stovetop coffee, in a size to share. Use it on gas or electric burners, but not induction, and rinse it by hand."}
    - {name: Nonna Three-Cup Induction Moka Pot, brand: Cremavia, price: 42, drawing: moka-pot, Color: Red,
       text: "A steel base lets this little pot work on any stove, induction included. It yields about five ounces, and the handle stays cool enough to pour without a cloth."}
    - {name: Ripple Pour-Over Set, brand: Fennimore Kiln, price: 48, drawing: dripper, Color: Blue, paints: ["#6f97bd"],
       text: "A ribbed porcelain cone sits on a 600 ml glass server marked for one and two mugs. Forty paper filters and a recipe card get you through the first month."}
    - {name: Slow Morning Pour-Over Set, brand: Fennimore Kiln, price: 58, was: 68, drawing: dripper, Color: White,
       text: "Three small holes in the stoneware dripper set the pace, so an uneven pour does little harm. The glass server underneath holds enough for four cups at the table."}
    - {name: Swanneck Electric Pour-Over Kettle, price: 129, drawing: kettle, Color: Black, stock: 2,
       text: "Set any temperature from 135 to 212°F and the base holds it for an hour. The gooseneck spout pours a thin, steady stream, balanced by a wooden handle."}
    - {name: Cygnet Electric Gooseneck Kettle, price: 79, drawing: kettle, Color: Cream, stock: 0,
       text: "A 600 ml kettle that stays light in the hand through a three-minute pour. Five presets cover coffee and delicate teas, and the inside is plain stainless steel."}

- category: Coffee > Espresso accessories > Tampers
  brand: Pucksmith
  drawing: tamper
  products:
    - {name: Walnut Tamper 58 mm, price: 34, Color: Brown, Portafilter size: 58 mm,
       text: "A flat steel base and a turned walnut handle, for 58 mm portafilters. At nearly a pound, it does some of the pressing for you. Oil the wood once a year."}
    - {name: Calibrated Tamper 58 mm, price: 52, drawing: tamper-spring, Color: Black, Portafilter size: 58 mm,
       text: "A spring clicks at the same pressure every time, whoever is making the coffee. The collar rests on the basket's rim to keep the bed level. For 58 mm portafilters."}
    - {name: Walnut Tamper 54 mm, price: 32, Color: Brown, Portafilter size: 54 mm,
       text: "A flat steel base and a turned walnut handle, for 54 mm portafilters. Its crisp edge reaches the basket wall, and a groove helps you see whether you are pressing straight."}
    - {name: Starter Tamper 54 mm, brand: Cremavia, price: 16, was: 22, Color: Red, Portafilter size: 54 mm,
       text: "A light aluminum tamper for 54 mm portafilters, such as those of the Piccola and Mattina. It gives a firmer, flatter bed than the back of a plastic scoop."}
    - {name: Self-Leveling Tamper 54 mm, price: 48, drawing: tamper-spring, Color: Teal, Portafilter size: 54 mm,
       text: "The guide plate seats on a 54 mm basket before the piston moves, so a crooked tamp is hard to make. Adjusts for doses from 14 to 20 g."}
    - {name: Beech Tamper 51 mm, price: 24, Color: Tan, Portafilter size: 51 mm,
       text: "Sized for the 51 mm baskets of small pump and lever machines. The waxed beech handle is short enough for a smaller hand, and unscrews from its stainless base."}

- category: Coffee > Espresso accessories > Filter baskets
  brand: Pucksmith
  drawing: basket
  Color: Silver
  products:
    - {name: Precision Basket 58 mm, price: 26, Portafilter size: 58 mm,
       text: "Evenly cut holes for a steady extraction. Holds 18 g of coffee, the usual double shot, and its polished wall lets the spent puck drop out in one piece."}
    - {name: Precision Basket 54 mm, price: 24, Portafilter size: 54 mm,
       text: "Evenly cut holes for a steady extraction. Holds 17 g of coffee and replaces the pressurized basket in a 54 mm machine. You will need freshly ground beans."}
    - {name: Precision Basket 51 mm, price: 19, Portafilter size: 51 mm,
       text: "The cheapest real upgrade for a starter machine, once you own a grinder. This single-wall steel basket takes 14 g and lets the coffee itself build the pressure."}
    - {name: Coated Triple Basket 58 mm, price: 36, Color: Black, Portafilter size: 58 mm, stock: 2,
       text: "Room for 22 g, for large milk drinks or two cups at once. A ceramic coating sheds coffee oils. It is deep, so use it in a bottomless 58 mm portafilter."}

- category: Coffee > Espresso accessories > Milk jugs
  brand: Pucksmith
  drawing: milk-jug
  products:
    - {name: Steel Milk Jug 350 ml, price: 18, Color: Silver,
       text: "The right size for steaming one cappuccino with nothing left over. Thin stainless walls let your palm judge the heat, and stamped marks show how far to fill."}
    - {name: Latte Art Milk Jug 600 ml, price: 32, Color: Black,
       text: "A long, sharp spout draws fine lines for rosettas and tulips. It holds milk for two drinks, and the nonstick coating comes clean with a rinse. Wash by hand."}
    - {name: Enamel Milk Jug 450 ml, brand: Tarrow & Finch, price: 24, Color: Pink,
       text: "Enameled outside and bare steel within, it goes from the steam wand to the breakfast table. The rounded spout pours wide, simple hearts, which suits a beginner."}

- category: Coffee > Espresso accessories > Water filters
  drawing: water-filter
  products:
    - {name: Rillstick Water Filter, brand: Cremavia, price: 14, Color: Blue, Filter cartridge: Rillstick,
       text: "Pushes into the tank of any Cremavia or Kessoro fully automatic machine to cut scale and chlorine. Change it after two months or 50 liters, whichever comes first."}
    - {name: Rillstick Hard Water Filter Three-Pack, brand: Kessoro, price: 39, was: 45, drawing: water-filter-pack, Color: Teal, Filter cartridge: Rillstick,
       text: "Extra softening resin for places where the kettle furs up within weeks. Three Rillstick cartridges last about six months, and a test strip tells you how hard your water is."}
    - {name: Tarnclick Water Filter, brand: Halvenor, price: 18, Color: Grey, Filter cartridge: Tarnclick,
       text: "Locks in with a quarter turn, and the machine starts counting down to the next change. Fits Halvenor and Aldermatt fully automatic machines, for up to 65 liters."}
    - {name: Tarnclick Mineral Water Filter Three-Pack, brand: Aldermatt, price: 56, drawing: water-filter-pack, Color: Navy, Filter cartridge: Tarnclick,
       text: "Swaps the calcium that forms scale for magnesium, which brings out sweetness in coffee. Each of the three Tarnclick cartridges is sealed separately and keeps for two years unopened."}

- category: Coffee > Espresso accessories > Cups
  brand: Fennimore Kiln
  drawing: cup
  products:
    - {name: Bar Espresso Cup and Saucer, price: 14, drawing: espresso-cup, Color: White, Material: Porcelain,
       text: "Thick porcelain keeps a small drink hot, and the curved floor protects the crema as it pours. Holds 80 ml, with room for a spoonful of foam on a double."}
    - {name: Tulip Cappuccino Cup and Saucer, price: 19, Color: Teal, Material: Porcelain,
       text: "At 180 ml, this is the traditional measure for one shot, milk and foam. The cups stack three high on a machine's warming tray and are dishwasher safe."}
    - {name: Wide Latte Cup and Saucer, price: 22, Color: Yellow, Material: Porcelain, stock: 0,
       text: "A broad 300 ml bowl gives you space to pour a pattern, or to dip a croissant. The handle takes two fingers, and the saucer has room for a cookie."}
    - {name: Dipped Stoneware Coffee Mug, price: 24, drawing: mug, Color: Green, Material: Stoneware,
       text: "Thrown by hand and dipped in glaze, with the foot left as bare clay. It holds 350 ml of filter coffee. No two have quite the same glaze line."}
    - {name: Big Stoneware Breakfast Mug, price: 28, drawing: mug, Color: Navy, Material: Stoneware, stock: 2,
       text: "Half a liter, for those who would rather not get up for a refill. Two grooves give a grip when you hold it in both hands. Safe in the microwave."}

- category: Coffee > Espresso accessories > Cleaning
  brand: Pucksmith
  products:
    - {name: Coffee Machine Descaler, brand: Cremavia, price: 12, drawing: bottle, Color: Green,
       text: "A lactic acid solution that dissolves scale in automatic, portafilter, capsule and filter machines, and leaves no smell. The 500 ml bottle is enough for four treatments."}
    - {name: Milk System Cleaner, brand: Aldermatt, price: 16, drawing: bottle, Color: Blue,
       text: "Breaks down the film that milk leaves in tubes, carafes and steam wands. Run a capful through with warm water once a week, then rinse. Makes 25 doses."}
    - {name: Brew Unit Cleaning Tablets, price: 15, drawing: tablets, Color: Orange,
       text: "One tablet clears stale coffee oils from an automatic machine's brew unit, or backflushes an espresso machine. The tub holds 40. They do not remove scale, so descale separately."}
    - {name: Grinder Cleaning Brush, price: 9, drawing: brush, Color: Tan,
       text: "Stiff plant-fiber bristles sweep old grounds out of burrs and chutes without scratching them. The beech handle has a hole for hanging it beside the grinder. Use it dry."}
