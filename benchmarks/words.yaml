# What the made-up catalogs are written from. A shelf maps each of its categories to the name of one product there.
# `price` and each of `numbers` give the lowest and highest value; a product has some run of its department's sizes.
colors: [Black, White, Grey, Navy, Blue, Green, Brown, Red, Beige, Olive, Yellow, Pink, Orange, Purple, Teal, Cream]
lines:
  - [Ash, Bram, Cal, Dun, El, Fen, Gar, Hal, Ing, Kel, Lor, Mar, Nor, Os, Pen, Ros, Sel, Tor, Ul, Ver, Wen, Yar]
  - [by, combe, dale, den, ford, gate, holm, ley, mere, mont, ney, stead, ton, vik, well, wick, worth]
brands:
  - [Alva, Bori, Cedo, Dova, Esko, Falu, Gavi, Hemo, Isko, Juva, Kiro, Luma, Miko, Nuvo, Orva, Pavo, Quil, Rivo, Sova, Tavi]
  - [lund, mark, nex, rin, sson, tek, tura, vane, via, zen, dor, lio]
styles: [Classic, Everyday, Heritage, Essential, Studio, Compact, Lightweight, Rugged, Modern, Vintage, Premium, Slim]
sentences:
  - "Made of {material} in {color}, with {feature}."
  - "The {line} was drawn for {use}."
  - "Our pick for {use}, thanks to its {feature}."
  - "This {kind} pairs {material} with {feature}."
  - "{brand} builds it for years of {use}."
  - "In {color} {material}, finished by hand."
departments:
  Clothing:
    share: 5
    shelves:
      Outerwear: {Jackets: Jacket, Coats: Coat, Vests: Vest, Parkas: Parka}
      Tops: {Shirts: Shirt, Sweaters: Sweater, Hoodies: Hoodie, Cardigans: Cardigan}
      Bottoms: {Shorts: Shorts, Trousers: Trousers, Skirts: Skirt, Leggings: Leggings}
    materials: [Cotton, Wool, Linen, Fleece, Denim, Polyester]
    sizes: [XS, S, M, L, XL]
    genders: [Women, Men, Unisex]
    price: [15, 300]
    numbers: {Weight (g): [120, 1600]}
    features: [taped seams, deep pockets, a soft lining, a relaxed cut, ribbed cuffs, a breathable weave, hidden zips]
    uses: [the office, cold mornings, travel, rainy days, weekends, evenings out, running]
  Footwear:
    share: 4
    shelves:
      Outdoor Shoes: {Boots: Boots, Sandals: Sandals, Clogs: Clogs}
      Town Shoes: {Sneakers: Sneakers, Loafers: Loafers, Heels: Heels, Slippers: Slippers}
    materials: [Leather, Suede, Canvas, Rubber, Mesh]
    sizes: ["38", "39", "40", "41", "42", "43"]
    genders: [Women, Men, Unisex]
    price: [20, 260]
    numbers: {Weight (g): [200, 1400], Heel height (cm): [1, 9]}
    features: [a grippy sole, a cushioned footbed, arch support, a wide toe box, a padded collar, waxed laces]
    uses: [hiking, long walks, weddings, the beach, commuting, standing all day]
  Luggage:
    share: 2
    shelves:
      Day Bags: {Backpacks: Backpack, Totes: Tote, Satchels: Satchel, Wallets: Wallet}
      Travel Bags: {Suitcases: Suitcase, Duffels: Duffel}
    materials: [Leather, Canvas, Nylon, Polyester]
    price: [18, 420]
    numbers: {Weight (g): [90, 4200], Capacity (l): [1, 90]}
    features: [a laptop sleeve, padded straps, a lockable zip, a waterproof base, many compartments]
    uses: [flights, school, commuting, weekends away, the gym, cycling]
  Home:
    share: 4
    shelves:
      Textiles: {Blankets: Blanket, Cushions: Cushion, Rugs: Rug, Towels: Towel, Curtains: Curtain}
    materials: [Cotton, Wool, Linen, Velvet, Jute]
    price: [9, 380]
    numbers: {Width (cm): [30, 240]}
    features: [a fringed edge, a striped pattern, a dense pile, a washable cover, a floral print]
    uses: [the bedroom, the sofa, guest rooms, the nursery, picnics]
  Furniture:
    share: 2
    shelves:
      Seating: {Chairs: Chair, Stools: Stool, Benches: Bench}
      Workspace: {Desks: Desk, Bookcases: Bookcase, Lamps: Lamp}
    materials: [Oak, Pine, Steel, Bamboo, Walnut]
    price: [30, 900]
    numbers: {Width (cm): [20, 200], Height (cm): [30, 210]}
    features: [adjustable height, rounded corners, a folding frame, an oiled finish, felt feet]
    uses: [small flats, the study, reading, the hallway, the balcony]
  Kitchen:
    share: 3
    shelves:
      Cookware: {Pans: Pan, Kettles: Kettle, Woks: Wok, Casseroles: Casserole}
      Tableware: {Mugs: Mug, Bowls: Bowl, Teapots: Teapot, Jugs: Jug, Flasks: Flask}
    materials: [Steel, Ceramic, Glass, Copper, Enamel]
    price: [6, 220]
    numbers: {Weight (g): [150, 5200], Capacity (l): [1, 8]}
    features: [a cool handle, a tight lid, a thick base, a speckled glaze, a pouring lip]
    uses: [family dinners, breakfast, camping, slow cooking, entertaining]
