- category: Coffee > Coffee machines
  products:
  - {name: Piccola Espresso Machine, brand: Cremavia, price: 249, drawing: espresso, was: 299, Color: Red, Portafilter size: 54
      mm, text: A compact first espresso machine for a small kitchen. Heats in 30 seconds and has a steam wand for milk.}
  - {name: Mattina Espresso Machine, brand: Cremavia, price: 429, drawing: espresso, Color: Silver, Portafilter size: 54 mm,
    text: Froths milk automatically for cappuccino and latte. Has a 1.9 liter tank and programmable shots.}
  - {name: Officina Espresso Machine, brand: Steamwhistle Works, price: 749, drawing: espresso, Color: Black, Portafilter size: 58
      mm, text: 'A brass boiler, temperature control and a commercial-size portafilter, for the home barista.'}
  - {name: Doppia Dual Boiler Espresso Machine, brand: Steamwhistle Works, price: 1390, drawing: espresso, Color: White, Portafilter size: 58
      mm, text: Two boilers let you pull a shot and steam milk at once. Suits a household that makes many drinks.}
  - {name: Morning Pot Drip Coffee Maker, brand: Cremavia, price: 79, drawing: drip, Color: Black, text: 'Brews ten cups of
      filter coffee into a glass carafe, with a timer and a warming plate.'}
- category: Coffee > Espresso accessories > Tampers
  products:
  - {name: Walnut Tamper 58 mm, brand: Pucksmith, price: 34, drawing: tamper, Color: Brown, Portafilter size: 58 mm, text: 'A
      flat steel base and a turned walnut handle, for 58 mm portafilters.'}
  - {name: Calibrated Tamper 58 mm, brand: Pucksmith, price: 52, drawing: tamper, Color: Black, Portafilter size: 58 mm, text: A
      spring clicks at the same pressure every time. For 58 mm portafilters.}
  - {name: Walnut Tamper 54 mm, brand: Pucksmith, price: 32, drawing: tamper, Color: Brown, Portafilter size: 54 mm, text: 'A
      flat steel base and a turned walnut handle, for 54 mm portafilters.'}
  - {name: Starter Tamper 54 mm, brand: Cremavia, price: 16, drawing: tamper, was: 22, Color: Red, Portafilter size: 54 mm,
    text: A light aluminum tamper for 54 mm portafilters.}
- category: Coffee > Espresso accessories > Filter baskets
  products:
  - {name: Precision Basket 58 mm, brand: Pucksmith, price: 26, drawing: basket, Color: Silver, Portafilter size: 58 mm, text: Evenly
      cut holes for a steady extraction. Holds 18 g of coffee.}
  - {name: Precision Basket 54 mm, brand: Pucksmith, price: 24, drawing: basket, Color: Silver, Portafilter size: 54 mm, text: Evenly
      cut holes for a steady extraction. Holds 17 g of coffee.}
