- category: Shoes > Casual shoes
  products:
  - name: Harbor Canvas Sneaker
    brand: Larkmoor
    price: 59
    drawing: sneaker
    Gender: Men
    Use: Casual
    Color: Navy
    Material: Canvas
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: A light lace-up in washed canvas with a cushioned insole. Machine washable on a cold cycle.
  - name: Metro Leather Sneaker
    brand: Quillstep
    price: 110
    drawing: sneaker
    Gender: Men
    Use: Casual
    Color: Black
    Material: Leather
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: Smooth leather on a stitched cupsole. Plain enough for the office and comfortable for a day on foot.
  - name: Court Classic Sneaker
    brand: Quillstep
    price: 89
    drawing: sneaker
    was: 109
    Gender: Men
    Use: Casual
    Color: White
    Material: Leather
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    stock: [3, 11, 6, 3, 0]
    text: A tennis-style sneaker with a padded collar. Wipes clean with a damp cloth.
  - name: Dockside Slip-On
    brand: Larkmoor
    price: 45
    drawing: slipon
    Gender: Men
    Use: Casual
    Color: Beige
    Material: Canvas
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: Elastic side panels make it quick to pull on. Breathable in summer heat.
  - name: Weekend Suede Loafer
    brand: Brindlewick
    price: 120
    drawing: loafer
    Gender: Men
    Use: Casual
    Color: Brown
    Material: Suede
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: Unlined suede that softens with wear, on a flexible driving sole.
  - name: Ramble Knit Sneaker
    brand: Veloquay
    price: 75
    drawing: sneaker
    Gender: Men
    Use: Casual
    Color: Grey
    Material: Knit
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    stock: [4, 6, 13, 13, 0]
    text: A stretchy knit upper with room for wide feet, over soft foam.
  - name: Boardwalk Low Sneaker
    brand: Larkmoor
    price: 49
    drawing: sneaker
    was: 65
    Gender: Men
    Use: Casual
    Color: Red
    Material: Canvas
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: A skate shape with a grippy vulcanized sole and a reinforced toe.
  - name: Night Shift Slip-On
    brand: Veloquay
    price: 68
    drawing: slipon
    Gender: Men
    Use: Casual
    Color: Black
    Material: Knit
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: Made for long hours standing, with arch support and a slip-resistant sole.
  - name: Fieldnote Suede Sneaker
    brand: Brindlewick
    price: 98
    drawing: sneaker
    Gender: Men
    Use: Casual
    Color: Green
    Material: Suede
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    stock: [7, 9, 5, 11, 0]
    text: Moss-colored suede with waxed laces and a removable cork insole.
  - name: Marina Boat Loafer
    brand: Brindlewick
    price: 105
    drawing: loafer
    Gender: Men
    Use: Casual
    Color: Blue
    Material: Leather
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: Oiled leather and a non-marking sole that holds on a wet deck.
  - name: Drizzle City Sneaker
    brand: Quillstep
    price: 135
    drawing: sneaker
    Gender: Men
    Use: Casual
    Color: Brown
    Material: Leather
    Waterproof: 'yes'
    options:
      Size: [8, 9, 10, 11, 12]
    text: A sealed lining keeps out the rain on a wet commute.
  - name: Everyday Canvas Sneaker
    brand: Larkmoor
    price: 39
    drawing: sneaker
    Gender: Men
    Use: Casual
    Color: Black
    Material: Canvas
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    stock: [6, 8, 4, 11, 0]
    text: 'Our simplest lace-up: cotton canvas, rubber sole, nothing extra.'
  - name: Sunday Canvas Slip-On
    brand: Larkmoor
    price: 42
    drawing: slipon
    Gender: Men
    Use: Casual
    Color: White
    Material: Canvas
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    stock: [0, 0, 0, 0, 0]
    text: A heel that folds flat turns it into a house shoe. Packs small for travel.
  - name: Retro Track Sneaker
    brand: Veloquay
    price: 84
    drawing: sneaker
    Gender: Men
    Use: Casual
    Color: Yellow
    Material: Suede
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: A slim seventies running shape, rebuilt with modern cushioning.
  - name: Meadow Canvas Sneaker
    brand: Larkmoor
    price: 55
    drawing: sneaker
    Gender: Women
    Use: Casual
    Color: Pink
    Material: Canvas
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    text: A slim, light lace-up for warm days. Machine washable on a cold cycle.
  - name: Avenue Leather Sneaker
    brand: Quillstep
    price: 105
    drawing: sneaker
    Gender: Women
    Use: Casual
    Color: White
    Material: Leather
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    text: Soft leather and a cushioned footbed for walking a city all day.
  - name: Errand Knit Slip-On
    brand: Veloquay
    price: 54
    drawing: slipon
    was: 69
    Gender: Women
    Use: Casual
    Color: Black
    Material: Knit
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    stock: [8, 12, 10, 12, 0]
    text: Pulls on like a sock and supports the arch. Comfortable for wide feet.
  - name: Gallery Suede Loafer
    brand: Brindlewick
    price: 115
    drawing: loafer
    Gender: Women
    Use: Casual
    Color: Green
    Material: Suede
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    text: A rounded toe and a padded heel that needs no breaking in.
- category: Shoes > Formal shoes
  products:
  - name: Regent Oxford
    brand: Tessel & Finch
    price: 185
    drawing: oxford
    Gender: Men
    Use: Formal
    Color: Black
    Material: Leather
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    stock: [6, 10, 13, 11, 0]
    text: A cap-toe dress shoe for weddings and interviews. The welted sole can be replaced.
  - name: Chancery Derby
    brand: Tessel & Finch
    price: 149
    drawing: oxford
    was: 175
    Gender: Men
    Use: Formal
    Color: Brown
    Material: Leather
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: Open lacing suits a high instep. Goes with a suit or with chinos.
  - name: Ledger Penny Loafer
    brand: Brindlewick
    price: 140
    drawing: loafer
    Gender: Men
    Use: Formal
    Color: Burgundy
    Material: Leather
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: Polished leather with a quiet rubber sole, for the office.
- category: Shoes > Running shoes
  products:
  - name: Tempo Road Runner
    brand: Veloquay
    price: 115
    drawing: runner
    Gender: Men
    Use: Sports
    Color: Blue
    Material: Mesh
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    stock: [6, 4, 12, 7, 0]
    text: A cushioned daily trainer for pavement, with an 8 mm drop.
  - name: Scree Trail Runner
    brand: Veloquay
    price: 130
    drawing: runner
    Gender: Men
    Use: Sports
    Color: Orange
    Material: Mesh
    Waterproof: 'yes'
    options:
      Size: [8, 9, 10, 11, 12]
    text: Deep lugs for mud and a rock plate for stony trails.
  - name: Circuit Gym Trainer
    brand: Quillstep
    price: 72
    drawing: runner
    was: 90
    Gender: Men
    Use: Sports
    Color: Black
    Material: Mesh
    Waterproof: 'no'
    options:
      Size: [8, 9, 10, 11, 12]
    text: A firm, stable heel for lifting and short treadmill runs.
  - name: Stride Road Runner
    brand: Veloquay
    price: 115
    drawing: runner
    Gender: Women
    Use: Sports
    Color: Purple
    Material: Mesh
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    text: A cushioned daily trainer with a narrow heel and a roomy toe.
  - name: Breeze Race Runner
    brand: Quillstep
    price: 99
    drawing: runner
    was: 125
    Gender: Women
    Use: Sports
    Color: Teal
    Material: Mesh
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    text: Light and springy, for fast days and races up to a half marathon.
- category: Shoes > Boots
  products:
  - name: Ridgeline Hiking Boot
    brand: Brindlewick
    price: 170
    drawing: boot
    Gender: Men
    Use: Hiking
    Color: Brown
    Material: Leather
    Waterproof: 'yes'
    options:
      Size: [8, 9, 10, 11, 12]
    stock: [9, 5, 8, 5, 0]
    text: Ankle support and a waterproof lining for long days in the hills.
  - name: Fell Walker Boot
    brand: Brindlewick
    price: 160
    drawing: boot
    Gender: Women
    Use: Hiking
    Color: Grey
    Material: Suede
    Waterproof: 'yes'
    options:
      Size: [6, 7, 8, 9, 10]
    stock: [9, 8, 13, 9, 0]
    text: A light hiking boot with a waterproof lining and a grippy sole.
  - name: Frost Lined Boot
    brand: Marrowind
    price: 150
    drawing: boot
    Gender: Women
    Use: Casual
    Color: Black
    Material: Leather
    Heel height (in): 1
    Waterproof: 'yes'
    options:
      Size: [6, 7, 8, 9, 10]
    text: A warm wool lining and a sole that grips on snow, for winter.
- category: Shoes > Flats
  products:
  - name: Plaza Ballet Flat
    brand: Marrowind
    price: 69
    drawing: flat
    Gender: Women
    Use: Casual
    Color: Red
    Material: Leather
    Heel height (in): '0.5'
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    text: A flexible flat with a small bow. Folds into a handbag.
  - name: Boardroom Pointed Flat
    brand: Marrowind
    price: 92
    drawing: flat
    Gender: Women
    Use: Formal
    Color: Black
    Material: Leather
    Heel height (in): '0.5'
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    stock: [14, 7, 13, 12, 0]
    text: As smart as a heel and easier on the feet, for work.
  - name: Picnic Woven Flat
    brand: Larkmoor
    price: 44
    drawing: flat
    Gender: Women
    Use: Casual
    Color: Beige
    Material: Canvas
    Heel height (in): '0.5'
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    text: Woven cotton on a light sole, for summer afternoons.
- category: Shoes > Heels
  products:
  - name: Soiree Stiletto
    brand: Marrowind
    price: 145
    drawing: stiletto
    Gender: Women
    Use: Formal
    Color: Red
    Material: Suede
    Heel height (in): '3.5'
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    text: A tall, slender heel for parties, with padding under the ball of the foot.
  - name: Encore Classic Pump
    brand: Tessel & Finch
    price: 129
    drawing: stiletto
    was: 160
    Gender: Women
    Use: Formal
    Color: Black
    Material: Leather
    Heel height (in): 3
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    stock: [5, 12, 4, 10, 0]
    text: An almond-toe pump that goes from the office to dinner.
  - name: Garden Party Block Heel
    brand: Marrowind
    price: 110
    drawing: blockheel
    Gender: Women
    Use: Formal
    Color: Beige
    Material: Leather
    Heel height (in): 2
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    text: A broad heel that stays steady on grass. A good choice for a wedding guest.
  - name: Matinee Low Heel
    brand: Tessel & Finch
    price: 98
    drawing: blockheel
    Gender: Women
    Use: Formal
    Color: Navy
    Material: Suede
    Heel height (in): '1.5'
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    text: Just enough lift for a dress, and comfortable until evening.
  - name: Starlight Evening Heel
    brand: Marrowind
    price: 165
    drawing: stiletto
    Gender: Women
    Use: Formal
    Color: Silver
    Material: Leather
    Heel height (in): 4
    Waterproof: 'no'
    options:
      Size: [6, 7, 8, 9, 10]
    stock: [0, 0, 0, 0, 0]
    text: Metallic leather that catches the light on a dance floor.
