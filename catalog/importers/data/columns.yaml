# What the headings of a plain table mean. Case, spaces and punctuation don't matter, and "product" or
# "item" may stand in front. Where several columns fit a role, the heading listed first wins.
roles:
  group: [group id, parent id, parent sku, parent]
  id: [id, ref, reference, handle, object id, uniq id, unique id, article number, number, "no", code, asin, slug]
  sku: [sku, variant sku, seller sku, variant id, stock code, part number]
  barcode: [barcode, ean, upc, gtin, ean13, ean code, upc code, variant barcode]
  name: [name, title, display name, product, item, article, model name]
  price: [selling price, final price, current price, price, retail price, variant price, sales price, unit price]
  sale_price: [sale price, special price, discount price, discounted price, offer price, promo price,
    promotional price, promotion price, reduced price, clearance price, discounted selling price]
  compare_at_price: [compare at price, compare at, compare price, regular price, original price, list price,
    old price, was price, former price, previous price, initial price, full price, normal price, actual price, was, msrp,
    rrp, mrp]
  sale_active: [on sale, is on sale, sale, sale active, on offer, on special, on promotion, discounted, is discounted]
  sale_starts: [sale starts, sale start, sale start date, sale from, sale price start, sale price start date,
    sale price from, date on sale from, special from date, special price from, special price from date, discount from,
    discount start, discount start date, promo start, promo start date, offer starts, offer start date,
    special from, valid from, starts, start date]
  sale_ends: [sale ends, sale end, sale end date, sale to, sale until, sale price end, sale price end date,
    sale price to, sale price until, date on sale to, special to date, special price to, special price to date,
    discount to, discount until, discount end, discount end date, promo end, promo end date, offer ends, offer end date,
    special to, special until, valid to, valid until, ends, end date]
  discount_percent: [discount percent, discount percentage, discount pct, percent off, discount rate]
  discount: [discount, discount amount, amount off]
  currency: [currency, currency code, price currency]
  stock: [stock, current stock, total stock, closing stock, available stock, qty available,
    stock quantity, stock qty, stock level, available quantity, quantity available, quantity in stock,
    units in stock, qty on hand, quantity on hand, stock count, quantity, qty, inventory, inventory quantity,
    variant inventory quantity, on hand, in stock, is in stock, available, is available, availability, stock status]
  published: [published, is published, active, is active, visible, is visible, enabled, is enabled, status, visibility,
    online, active online, live, for sale, available for sale, listed, publish, show, show online, show on website,
    display, is live, sellable, public]
  unpublished: [archived, is archived, hidden, is hidden, hide, disabled, inactive, deleted, is deleted, discontinued,
    is discontinued, draft, is draft, unpublished, retired, paused, unlisted, withdrawn, do not sell]
  sold_out: [out of stock, sold out, is sold out, is out of stock]
  tracked: [track inventory, track stock, manage stock, manage inventory, variant manage inventory, inventory tracked]
  undeliverable: [gift card, is gift card, downloadable, is downloadable, is digital]
  brand: [brand, brand name, manufacturer, vendor, make, maker]
  category: [category, categories, category path, category name, main category, master category, type,
    department, collection]
  subcategory: [subcategory, sub category]
  tags: [tags, tag, keywords]
  description: [description, long description, full description, body, body html, details, short description,
    summary, about, text]

# Any number of these, numbered or not: "Image", "Photo 2", "image_url_3".
image_words: [image, images, img, photo, photos, picture, pictures, thumbnail]
image_fillers: [product, item, main, additional, extra, url, urls, link, links, src, file, filename, name, path]

# A column with one of these words may change a price, or whether a product is for sale. If it fits no role above,
# the merchant is asked about it.
doubtful_words: [price, prices, pricing, sale, discount, discounts, discounted, promo, promotion, offer, deal, rebate,
  markdown, reduction, surcharge, deposit, clearance, active, inactive, archived, hidden, hide, visible, visibility,
  enabled, disabled, deleted, discontinued, draft, status, online, embargo, launch, expires, expiry, expiration,
  available, availability, preorder, rabatt, aktion, angebot, aktiv, sichtbar, remise, soldes, actif, descuento,
  oferta, activo, sconto, attivo, korting, actief]
# With no other column for it, counts under one of these words are the stock, as in "Stock Leeds" and "Stock York".
stock_words: [stock, inventory, qty, quantity, bestand, lagerbestand, existencias, inventario, giacenza, voorraad]
not_stock_words: [min, minimum, minimal, max, maximum, low, alert, reorder, restock, order, ordered, pack, case, box,
  carton, per, sold, value, id, code, status, new, increments, threshold, safety, reserved, incoming, "no", number,
  opening, in, out, committed, allocated, damaged, returned, received, location, net, total, unit, date, days]
# "Price per litre" is no price of the product.
measure_words: [litre, liter, l, ml, kg, kilo, g, gram, lb, pound, oz, ounce, gallon, m, m2, metre, meter, sqm, sqft,
  sq, square, foot, ft, yard, serving, month, year]
recurring_words: [weekly, monthly, yearly, annual]
# "price_cents" holds hundredths.
cent_words: [cent, cents, pence, pennies, paise]

# These say nothing to a shopper.
unused_words: [url, link, seo, meta, created, updated, modified, tax, vat, unnamed, alt]
totals: [total, totals, sum, subtotal, grand total]
unused_headings: [index, row, row number, line]

# Rows with one id that differ in a column with one of these words are variants.
option_words: [size, color, colour, width, length, fit, material, style, flavor, flavour, scent, finish, pattern,
  capacity, volume, weight, storage, pack, format, edition, option, variant]

# Under these, a word among numbers is a slip and not a choice.
number_words: [width, height, length, depth, weight, diameter, thickness, volume]

# Made of digits, but not quantities.
code_words: [id, isbn, code, mpn, model, zip, phone]

"yes": ["yes", y, "true", "1", "1.0", ✓, x]
"no": ["no", n, "false", "0", "0.0"]
empty: [n/a, "#n/a", na, "null", nan, "-", "–", "—", "?", \n, "0000-00-00", "0000-00-00 00:00:00"]
in_stock: [in stock, instock, available, unlimited, backorder, onbackorder, limited availability,
  available for order, build to order, made to order, low stock, limited stock]
# They cannot be sent yet, and the store has no way to tell shoppers so.
preorder: [preorder, pre order, presale, coming soon]
sold_out: [out of stock, outofstock, sold out, unavailable, not available, discontinued]
published: [active, published, publish, live, visible, enabled, online, public, listed]
unpublished: [draft, archived, inactive, hidden, disabled, unpublished, private, unlisted, discontinued, deleted,
  offline, pending, paused, retired, proposed, rejected, incomplete, staging]

# "Ł" is the pound's sign in a short Western file that was taken for a Central European one.
currency_signs: {€: EUR, £: GBP, Ł: GBP, ₹: INR, ₽: RUB, ₩: KRW, ₺: TRY, ₪: ILS,
  ₴: UAH, ₫: VND, ฿: THB, ₦: NGN, ₱: PHP,
  zł: PLN, Kč: CZK, Ft: HUF, lei: RON, Rp: IDR, RM: MYR, S/: PEN, R$: BRL, US$: USD, CA$: CAD, AU$: AUD, NZ$: NZD}
# Several currencies use each of these, so the store's must be one of them.
shared_signs:
  $: [USD, CAD, AUD, NZD, SGD, HKD, TWD, MXN, ARS, CLP, COP, UYU, BRL, DOP, CUP, JMD, TTD, BBD, BSD, BZD, BMD, KYD, XCD,
    FJD, GYD, LRD, NAD, SBD, SRD, BND, NIO, CVE, MOP, TOP, WST]
  kr: [SEK, NOK, DKK, ISK]
  ¥: [JPY, CNY]
  Rs: [INR, PKR, LKR, NPR, MUR, SCR]
