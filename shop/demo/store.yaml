# What one unit is worth in dollars. Round demo figures, not market rates.
rates: {EUR: "1.10", GBP: "1.30"}

# As articles/shipping.txt has them.
shipping_methods:
  - {name: Standard, description: 3 to 5 business days, price: "6", free_above: "75", countries: US}
  - {name: Express, description: 1 to 2 business days, price: "15", countries: US}
  - name: International
    description: 7 to 12 business days; import duties are paid on delivery
    price: "20"
    countries: >-
      CA, GB, AT, BE, BG, CY, CZ, DE, DK, EE, ES, FI, FR, GR, HR, HU, IE, IT, LT, LU, LV, MT, NL, PL, PT, RO, SE,
      SI, SK

# Percentages. Demo figures, not tax advice.
tax_rates: {US: "7", CA: "5", GB: "20", DE: "19", FR: "20"}

discount_codes:
  - {code: WELCOME10, kind: percent, value: "10"}

payment_instructions: This is a demo store, so there is nothing to pay and no goods are sent.

# As articles/sizing.txt has them: US, UK and EU.
sizes:
  - [Shoes, women, "6", "4", "37"]
  - [Shoes, women, "7", "5", "38"]
  - [Shoes, women, "8", "6", "39"]
  - [Shoes, women, "9", "7", "40"]
  - [Shoes, women, "10", "8", "41"]
  - [Shoes, men, "8", "7", "41"]
  - [Shoes, men, "9", "8", "42"]
  - [Shoes, men, "10", "9", "43"]
  - [Shoes, men, "11", "10", "44"]
  - [Shoes, men, "12", "11", "45"]

# Accessory, what it must fit, and the attribute that they must share.
fit_rules:
  - [Grill covers, Grills, grill_size]
  - [Tampers, Coffee machines, portafilter_size]
  - [Filter baskets, Coffee machines, portafilter_size]
  - [Capsules, Coffee machines, capsule_system]
  - [Water filters, Coffee machines, filter_cartridge]

# The demo customer's, oldest first.
orders:
  - days_ago: 58
    lines: [[pride-and-prejudice, {}, 1], [walnut-tamper-58-mm, {}, 1]]
    status: delivered
    events: [[1, in_transit, Columbus], [4, delivered, Springfield]]
  - days_ago: 33
    lines: [[long-reach-watering-can, {}, 1]]
    status: cancelled
  - days_ago: 16
    lines: [[ridgeline-hiking-boot, {Size: "9"}, 1]]
    status: delivered
    events: [[1, in_transit, Columbus], [3, delivered, Springfield]]
    returned: true
  - days_ago: 3
    lines: [[pacer-running-socks, {Size: M}, 2]]
    status: shipped
    events: [[1, in_transit, Columbus], [2, in_transit, Indianapolis]]
  - days_ago: 1
    lines: [[orchard-linen-shirt, {Size: M}, 1]]
    status: placed
    paid: false
