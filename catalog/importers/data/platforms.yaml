# Other platforms' exports. `Platform` in layouts.py says what each key means. The first whose signs fit is taken.
#
# Headings are patterns, matched whole, without case, accents, spaces or punctuation. A field takes the first filled
# cell among its sources, except that all of them count for description, image, published and stock.
# Besides the roles of a plain table, the fields are:
#   alias          an id that outlasts a change of name, where the product has no id of its own
#   former         a cell that a plain table's reader would have taken for the ref
#   options        a cell of options, read by `option_pattern`
#   children       a parent's list of its variants' SKUs and options
#   rule           filled on a row that changes the price of the variants that it names
#   surcharge      an amount or percentage on top of the product's price
#   pool           filled on a product whose variants share its stock
#   backorder      whether it sells past zero
#   listed         no keeps a product unpublished, but says nothing of a variant
#   unsold         why the store can't sell it, as the start of a note
#   image_alt, image_order, variant_image

- name: Shopify product CSV
  signs:
    - ['(url )?handle', title, '(variant )?price', option1 value]
    - ['(url )?handle', title, variant price]
    - [url handle, title, price]
  fields:
    id: (url )?handle
    name: title
    description: body html|description
    brand: vendor
    category:
      - {in: '(custom product )?type', sub: &named {'^(uncategori[sz]ed|\d+)$': '', '\|': /}}
      - {in: product category|standardized product type, sub: *named}
      - {in: google shopping google product category, sub: *named}
    tags: tags
    published: ['published( on online store)?', status]
    undeliverable: gift card
    sku: (variant )?sku
    barcode: (variant )?barcode
    price: (variant )?price
    compare_at_price: (variant )?compare at price
    tracked: {in: '(variant )?inventory tracker', sub: {'^.+$': 'yes', '^$': 'no'}}
    stock: variant inventory qty|inventory quantity
    backorder: {in: variant inventory policy|continue selling when out of stock, sub: {^continue$: 'yes'}}
    image: image src|product image url
    image_alt: image alt text
    variant_image: variant image( url)?
  option_columns: [option(\d) name, option(\d) value]
  stand_in: title=.*
  attributes: {Gender: google shopping gender, Age group: google shopping age group}
  least_share: 0.8
  named: '(.+?) \(product\.metafields\.(?!shopify--|mm-|reviews\.|global\.).*\)|Metafield: (?:\w+\.)+([\w-]+) ?\[.*\]'
  named_sub: {'^gid://.*|^[{].*': ''}
  unused: variant (grams|weight unit|fulfillment service|requires shipping)|image position|included.*|option\d linked to
  always_known: true

- name: Squarespace export
  signs:
    - [product id non editable, title]
    - [product url, title, hosted image urls]
  fields:
    id: ['product id( non editable)?', product url]
    name: title
    description: description
    category:
      - {in: categories, when: {categories: /.*}, sub: {'(^|,) ?/': '|', /: ' > ', '-': ' '}}
      - {in: categories, sub: {',': '|'}}
    tags: tags
    published: visible
    undeliverable: {in: 'product type( non editable)?', sub: {'^(digital|gift.?card|download).*': 'yes'}}
    sku: sku
    barcode: gtin
    price: price
    sale_price: sale price
    sale_active: on sale
    stock: stock
    image: hosted image urls
  option_columns: [option name(\d), option value(\d)]
  attributes: {Weight: weight, Length: length, Width: width, Height: height, MPN: mpn}
  unused: variant id.*|product page

- name: Wix export
  signs: [['handle( id)?', field type, name]]
  parent: true
  fields:
    id: handle( id)?
    name: name
    description: (plain )?description
    brand: brand
    category:
      - {in: collection, sub: {'\|': /, ;: '|'}}
      - {in: category slugs, sub: {;: '|', '-': ' '}}
    published: visible
    sku: sku
    barcode: barcode
    price: price
    surcharge: surcharge
    compare_at_price: strikethrough price
    discount_percent: {in: discount value, when: {discount mode: percent}}
    discount: {in: discount value, when: {discount mode: amount}}
    stock: inventory
    image:
      in: product image url|media
      sub: {';\s*': '|', '(^|\|)(?!https?:)(?=[^|])': '\1https://static.wixstatic.com/media/'}
    image_alt: media alt text
  option_columns: [product option name(\d), 'product option(?:description|choices)(\d)']
  option_sub: {'(^|;)(#\w+|rgba?\([^()]*\)):': '\1', '(^|;)(\w+):(?=\2(;|$))': '\1'}
  choices: ;
  attributes: {Weight: weight}
  pair_columns: [additional info title(\d), additional info description(\d)]
  unused: field type|product option type\d|primary category slug|discount mode

- name: Magento export
  signs:
    - [sku, attribute set code|product online|store view code|configurable variations]
    - [sku, attribute set, type, store|websites|product websites]
  parent: true
  fields:
    id: sku
    sku: sku
    name: name
    description: [short description, description]
    brand: brand|manufacturer
    category:
      in: categories|category
      sub:
        ',(?! )': '|'
        '(^|\|)[^/|]{0,30}(default|root|categor|catalog)[^/|]{0,30}(/|(?=\||$))': '\1'
        '(?<!\\)/': ' > '
        '\\/': /
    published: {in: product online|status, sub: {'^2(\.0)?$': 'no'}}
    listed: {in: visibility, sub: {'^(1|(not|nicht|non|no|niet) .*)$': 'no', '^(?!no$).*': ''}}
    undeliverable: {in: '(product )?type', sub: {^(downloadable|giftcard)$: 'yes'}}
    unsold:
      in: (product )?type
      when: {'(product )?type': bundle|grouped}
      sub: {'^.+$': 'Bundles and grouped products are not published, since they are made of others'}
    children: configurable variations
    barcode: ean|upc|gtin|barcode
    price: price
    sale_price: special price
    sale_starts: special( price)? from date
    sale_ends: special( price)? to date
    dated: [created at, updated at]
    tracked: {in: manage stock, when: {use config manage stock: '0(\.0)?'}}
    stock: qty
    availability: is in stock
    backorder: {in: '(allow )?backorders', when: {use config backorders: '0(\.0)?'}, sub: {'^2(\.0)?$': 'yes'}}
    image:
      - {in: '(base )?image', sub: &relative {'no_selection': '', '(^|,)/(?!/)': '\1'}}
      - {in: additional images|media image, sub: *relative}
  option_pattern: &assigned '(?:^|,)(?P<name>\w+)=(?P<value>"[^"]*"|(?:[^,]|,(?!\w+=))*)'
  attributes: {Weight: weight, Country of manufacture: country of manufacture}
  pairs: additional attributes
  pair_pattern: *assigned
  own: .*
  unused: >-
    attribute set.*|store.*|.*websites?( id)?|root category|category ids|.*(image|thumbnail).*|new.*date|custom.*|map.*|msrp.*|
    .*options.*|gift.*|page layout|use config.*|.*qty.*|is (decimal|recurring).*|.+stock.*|stock status.*|.*(skus|position)|
    hide from product page|bundle.*|configurable.*|product (name|type id|status changed|changed websites)

- name: PrestaShop combinations file
  signs: [[(attribut|atributo|attribute)(name|nom|nombre)(type|tipo).*, (value|valeur|valor)(value|valeur|valor).*]]
  relative: true
  fields:
    id: (product )?id|id (produit|del producto)
    sku: reference|referencia
    barcode: [ean13, upc]
    surcharge: impact on price|impact sur le prix|impacto en el precio
    stock: quantity|quantite|cantidad
    option_names: {in: (attribut|atributo|attribute)(name|nom|nombre).*, sub: &ranked {':[^,]*': ''}}
    options: {in: (value|valeur|valor)(value|valeur|valor).*, sub: *ranked}

- name: PrestaShop export
  signs:
    - [(active|actif|activo) 0 1|categor\w+ x y z, name|nom|nombre, (price|prix|precio).+]
    - ['(product )?id', 'image(n)?', reference|referencia, quantity|quantite|cantidad,
       price tax excl|base price|montant ht|precio imp excl|prix ht]
  fields:
    id: (product )?id
    name: name|nom|nombre
    description: [summary|resume|resumen, description|descripcion]
    brand: brand|manufacturer|marque|marca
    category:
      - {in: categor\w+ x y z, sub: {'(^|,)\s*(home|accueil|inicio)\s*(/|(?=,|$))': '\1', ',': '|', /: ' > '}}
      - {in: categor(y|ie|ia|ies|ias), sub: {^(home|accueil|inicio)$: ''}}
    tags: tags( x y z)?|etiquetas
    # The list's column "Status" is 1 for a product that is sold out, and does not say what is disabled.
    published:
      - (active|actif|activo)( 0 1)?
      - {in: status, when: {status: '\D+'}}
      - available for order.*
      - show price.*
      - {in: visibility, sub: {^none$: 'no', '^(?!no$).*': ''}}
    undeliverable: virtual product.*
    sku: reference|referencia( no)?
    barcode: [ean13, upc]
    price:
      - in: price tax excl(uded)?|base price|montant ht|prix ht|precio (imp excl|sin iva|impuestos excluidos)
        note: The prices are without tax, which the store adds at checkout. Set your tax rates before you sell.
      - in: price tax incl(uded)?|final price|montant ttc|prix ttc|precio (imp incl|impuestos incluidos)
        note: Some prices include tax, and the store adds its tax rates at checkout. Check them before you sell.
    discount: discount amount
    discount_percent: discount percent
    sale_starts: discount from.*
    sale_ends: discount to.*
    stock: quantity|quantite|cantidad
    image: image( urls.*)?|imagen|urls de las imagenes.*
  attributes: {Weight: weight, Width: width, Height: height, Depth: depth, Condition: condition, MPN: mpn}
  pairs: (features?|caracteristi\w+)(name|nom|nombre).*
  pair_pattern: '(?:^|,)(?P<name>[^:,]+):(?P<value>[^:]+?)(?::\d+)*(?=,[^:,]+:|$)'
  trusted: true
  own: .*(dto|descuento|oferta|remise|reduction).*
  unused: status|estado|etat|posi[tc]ion|price tax incl.*|on sale.*|unit price|unity

- name: BigCommerce export
  signs: [[item, id, name, options, inventory tracking]]
  parent: true
  fields:
    id: {in: id, when: &product {item: '(?!variant|image|video).*'}}
    name: {in: name, when: *product}
    description: description
    category: {in: categories, sub: &shelves {;: '|', '(?<!\\)/': ' > ', '\\/': /}}
    tags: search keywords
    published: {in: is visible, when: *product}
    undeliverable: {in: type, sub: {^digital$: 'yes'}}
    options: options
    sku: sku
    barcode: [upc ean, global trade number]
    price: price
    sale_price: sale price
    compare_at_price: retail price
    tracked: {in: inventory tracking, sub: &tracking {^none$: 'no', '^(by )?(product|variant|option)$': 'yes'}}
    pool: {in: inventory tracking, when: {inventory tracking: product}}
    stock: current stock
    image: internal image url export|image url import
    image_alt: image description
    image_order: [{in: image is thumbnail, sub: {^true$: '-1', ^false$: ''}}, image sort order]
    variant_image: variant image url
  option_pattern: 'Name=(?P<name>[^|]*)\|Value=(?P<value>.*?)(?:\[(?:#|https?:)[^]]*])?(?=\s*Type=|\s*$)'
  attributes: {Weight: weight, Width: width, Height: height, Depth: depth, Warranty: warranty,
    MPN: manufacturer part number, Condition: {in: product condition, when: {show product condition: 'true|y'}}}
  pairs: custom fields
  trusted: true
  unused: item|channels|show product condition

- name: BigCommerce export
  signs:
    - [item type, product name, product code sku]
    - [product id, name, calculated price, product visible|product inventoried]
  parent: true
  fields:
    id: {in: product id, when: &item {item type: '(?!sku|rule).*'}}
    name: {in: '(product )?name', when: *item}
    description: (product )?description
    brand: brand( name)?
    category:
      - {in: category, sub: *shelves}
      - {in: category details, sub: {' \| ': ' - ', '(^|\|)Category Name:[^|]*?Category Path:': '\1', /: ' > '}}
    tags: search keywords
    published: [allow purchases, product visible]
    undeliverable: {in: product type, sub: {'^d(igital)?$': 'yes'}}
    options: {in: product name, when: {item type: sku|rule}}
    rule: {in: item type, when: {item type: rule}}
    sku: product code sku|code
    barcode: product upc ean
    price:
      - {in: price, when: {price: '(?!\[(add|remove)).*'}, sub: {'^\[fixed]': ''}}
      - calculated price
    surcharge: {in: price, when: {price: '\[(add|remove).*'}, sub: {'^\[add]': '', '^\[remove]': '-'}}
    sale_price: sale price
    compare_at_price: retail price
    tracked: {in: track inventory|product inventoried, sub: *tracking}
    pool: {in: track inventory, when: {track inventory: by product}}
    stock: (current )?stock level
    image:
      - product image url\d*
      - {in: product image file\d*, when: {product image url\d*: ''}}
      - {in: images, sub: {'(^|\|)Product Image (File|ID):[^|]*?URL: ': '\1'}}
  option_pattern: '(?:^|,)(?:\[\w+])?(?P<name>[^=,]+)=(?P<value>.*?)(?::(?:#[\w#|]+|\S+\.(?:jpe?g|png|gif)))?(?=,[^=,]+=|$)'
  attributes: {Weight: '(product )?weight', Width: '(product )?width', Height: '(product )?height', Depth: '(product )?depth',
    Warranty: '(product )?warranty', Condition: {in: product condition, when: {show product condition: 'y|yes'}}}
  pairs: product custom fields
  pair_pattern: '(?:^|;)(?P<name>[^=;]+)=(?P<value>[^;]*)'
  trusted: true
  unused: item type|option set.*|product image.*|show product condition

- name: Square item library
  signs: [[token|reference handle, item name, variation name]]
  by_name: true
  fields:
    alias: token
    name: [customer facing name, item name]
    description: description
    category:
      in: categor(y|ies)|additional categories
      sub: {' \([A-Z2-7]{24}\)': '', '\|': /, '(?<!\\),': '|', '\\>': '-', '\\,': ','}
    published:
      - {in: '(square online item )?visibility', sub: {^unavailable$: 'no'}}
      - {in: archived, sub: {'^(y|yes|true)$': hidden, '^(n|no|false)$': visible}}
    undeliverable: {in: item type, sub: {'^(digital|gift).*': 'yes'}}
    options: {in: variation name, sub: {'^(?=.)': Option=}}
    sku: sku
    barcode: gtin
    price: {in: price, sub: {^variable$: ''}}
    sale_price: online sale price
    stock: current quantity.*
  option_columns: [option name(\d), option value(\d)]
  option_pattern: &equals '(?:^|\|)(?P<name>[^=|]+)=(?P<value>[^|]*)'
  stand_in: option=regular
  named: (Weight \(\w+\))
  own: price.+
  unused: reference handle|new quantity.*|stock alert.*|modifier set.*|enabled.*|.*enabled

- name: Etsy listings download
  signs: [[title|titre|titolo|titel|titulo, currency code|code devise|wahrungscode|valutacode|codigo.*,
           (image|immagine|bild|imagen|afbeelding)1, material\w*|materiaux, .*varia.*1.*]]
  parent: true
  fields:
    alias: [&listed sku|reference|bestandseinheit, (image|immagine|bild|imagen|afbeelding)1]
    sku: *listed
    name: title|titre|titolo|titel|titulo
    description: description|descrizione|beschreibung|descripcion|beschrijving
    tags: {in: 'tags?|etiquetas', sub: {_: ' '}}
    price: price|prix|prezzo|preis|precio|prijs
    currency: currency code|code devise|wahrungscode|valutacode|codigo.*
    stock: quantity|quantite|quantita|stuckzahl|cantidad|hoeveelheid|aantal
    image: (image|immagine|bild|imagen|afbeelding)\d+
  option_columns: ['(?=.*(?:name|nom|naam))\D*varia\D*(\d)\D*', '(?=.*(?:val|wert|waarde))\D*varia\D*(\d)\D*']
  choices: ','
  one_price: true
  attributes: {Material: {in: material\w*|materiaux, sub: {',': '|'}}}
  unused: .*(typ|tipo).*

- name: eBay listings report
  signs:
    - [item (number|id), '(item )?title', variation details|relationship details]
    - [item (number|id), '(item )?title', (start|current) price, custom label.*]
    - [action.*, title, start price]
  parent: true
  fields:
    id: item (number|id)
    former: custom label.*
    name: (item )?title
    description: description
    brand: c brand
    category:
      - {in: 'ebay category1 name|category( leaf)? name', sub: {' \(\d+\)$': '', '\|': '-', ^/: '', '(?<=\w)/(?=\w{4})': ' > '}}
    published: {in: action.*, sub: {^end.*: 'no', '^(?!no$).*': ''}}
    unsold:
      - {in: format, when: {format: auction|chinese}, sub: &bid {'^.+$': 'Auctions are not published, since a bid is no price'}}
      - {in: type, when: {type: '1'}, sub: *bid}
    options: variation details|relationship details
    barcode: {in: p (upc|ean|isbn), sub: {'^\D*$': ''}}
    price: [current price, start price, price]
    currency: [currency, {in: action site.*, heading: true, sub: {'.*currency=(\w+).*': '\1'}}]
    stock: (available )?quantity( available)?
    image: {in: pic url|item photo url, sub: {'(^|\|)[^|=:]+=(?=http)': '\1'}}
  option_pattern: *equals
  choices: ;
  attributes: {Condition: {in: condition, sub: {'^\d+$': ''}}}
  named: '\*?C:(?!Brand$)(.+)|CD:(.+?)(?: - \(ID.*)?'
  trusted: true
  unused: ebay category.*|relationship

- name: Amazon listings report
  signs: [[item name, seller sku, listing id|asin1]]
  fields:
    id: seller sku
    sku: seller sku
    former: product id
    name: item name
    description: item description
    published: status
    barcode: {in: product id, when: {product id: '[\d.E+]+'}}
    price: price
    tracked: {in: quantity, sub: {'^.*$': 'yes'}}
    stock: quantity
    image: image url
  attributes: {Condition: {in: item condition, sub: {'^11(\.0)?$': '', '^10(\.0)?$': Refurbished, '^\d.*': Used}}}

- name: Google Merchant Center feed
  signs:
    - [id, title|structured title.*, price,
       '(additional )?image link|item group id|google product category|sale price effective date|cost of goods sold',
       link|availability|condition|gtin|mpn|product type]
    - [id, title|structured title.*, price, image link, item group id|google product category|additional image link]
  fields:
    id: id
    group: item group id
    name:
      - title
      - {in: 'structured title( content)?', sub: &structured {'^(default|trained_algorithmic_media)?:"?|(?<!\d)"$': '', '""': '"'}}
    group_name: item group title
    description: [description|summary, {in: 'structured description( content)?', sub: *structured}]
    highlights: product highlights?\d*
    brand: brand
    category: [product type, {in: google product category, sub: {'^\d+\s*([>-]\s*|$)': ''}}]
    tags: tags|keywords
    published:
      - status|visibility
      - {in: pause, sub: {'^(ads|all)$': paused, '^$': 'yes'}}
    expires: expiration date
    unsold:
      in: subscription cost.*
      sub: {'^.+$': 'Subscriptions are not published, since the store takes no recurring payments'}
    instalment: ['installment( months)?', installment amount]
    options: variant options?\d*|additional variant attribute
    barcode: gtin
    price: price
    sale_price: sale price
    sale_starts: {in: sale price effective date, sub: {'\s*/[^/]*$': ''}}
    sale_ends: {in: sale price effective date, sub: {'^[^/]*/\s*': '', '^(?=.*/)': '?'}}
    currency: currency
    availability: availability
    stock: quantity to sell on facebook
    image: [image link, additional image link\d*]
  option_pattern: '(?:^|,)[ |]*(?P<name>"[^"]*"|[^:,]+):(?P<value>"[^"]*"|[^,]*)'
  pairs: product detail.*
  pair_pattern: '(?:^|,)(?:"[^"]*"|[^:,]*):(?P<name>"[^"]*"|[^:,]+):(?P<value>"[^"]*"|(?:[^,:]|,(?![^:,]*:))*)'
  trusted: true
  own: .*
  unused: >-
    (custom label|shipping|ships|free ship|min(imum)? handling|max(imum)? handling|(min|max) energy|tax|ads|adwords|adult|
    availability|unit pricing|installment|loyalty|identifier|multipack|is bundle|size system|promotion|(in|ex)cluded|
    shopping|transit|external|auto pricing|structured|certification|return|pickup|display ads|store code|updated|
    pub date|guid|fb product|video|product tags|offer disclaimer).*|.*link
  always_known: true
