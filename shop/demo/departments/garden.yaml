- category: Garden > Garden tools
  products:
  - {name: Ash-Handled Trowel, brand: Loamwright, price: 19, drawing: trowel, Color: Brown, Tags: gardening, text: A stainless
      blade for planting bulbs and potting seedlings. A lasting gift for someone who likes gardening.}
  - {name: Easy-Grip Transplanting Trowel, brand: Fernwhistle, price: 14, drawing: trowel, Color: Green, Tags: gardening,
    text: 'A thick, soft handle that is gentle on stiff hands.'}
  - {name: Weeding Hand Fork, brand: Loamwright, price: 17, drawing: fork, Color: Red, Tags: gardening, text: Three forged
      tines loosen soil and lift weeds from flower beds.}
  - {name: Bypass Pruning Shears, brand: Loamwright, price: 34, drawing: shears, was: 42, Color: Red, Tags: gardening, text: Cuts
      roses and live stems up to 20 mm thick. The blade can be replaced.}
  - {name: Herb and Flower Snips, brand: Fernwhistle, price: 15, drawing: shears, Color: Purple, Tags: gardening, text: 'Light,
      fine blades for harvesting herbs and cutting flowers.'}
  - {name: Border Spade, brand: Loamwright, price: 58, drawing: spade, Color: Green, Tags: gardening, text: A narrow steel
      spade for digging between established plants.}
- category: Garden > Watering cans
  products:
  - {name: Long-Reach Watering Can, brand: Fernwhistle, price: 44, drawing: can, Color: Green, Tags: gardening, text: Holds
      8 liters and has a brass rose that is gentle on seedlings.}
  - {name: Windowsill Watering Can, brand: Fernwhistle, price: 23, drawing: can, Color: Yellow, Tags: gardening, text: 'Holds
      1.5 liters, for house plants and balcony pots.'}
