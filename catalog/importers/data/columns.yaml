# What the headings of a plain table mean. Case, spaces and punctuation don't matter, and "product" or
# "item" may stand in front. Where several columns fit a role, the heading listed first wins.
roles:
  group: [group id, parent id, parent sku, parent]
  id: [id, ref, reference, handle, object id, uniq id, unique id, article number, number, "no", code, asin, slug]
  sku: [sku, variant sku, variant id, stock code, part number]
  barcode: [barcode, ean, upc, gtin, ean13, ean code, upc code]
  name: [name, title, display name, product, item, article, model name]
  price: [price, unit price, selling price, retail price, current price, final price, variant price]
  sale_price: [sale price, special price, discount price, discounted price, offer price]
  compare_at_price: [compare at price, compare at, compare price, regular price, original price, list price,
    old price, was price, actual price, msrp, rrp, mrp]
  currency: [currency, currency code, price currency]
  stock: [stock, stock quantity, stock qty, stock level, quantity, qty, inventory, inventory quantity,
    quantity in stock, units in stock, on hand, in stock, available, availability, stock status]
  published: [published, active, visible, enabled, status]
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

# A heading with one of these words in it is for the merchant's eyes only.
private_words: [cost, costs, cogs, margin, markup, profit, wholesale, purchase, supplier, internal, private,
  confidential, warehouse, commission, reorder]
private_headings: [note, notes, comment, comments, remark, remarks, bin, bin location]

# These say nothing to a shopper.
unused_words: [price, url, link, seo, meta, created, updated, modified, tax, vat, unnamed, alt]
unused_headings: [index, row, row number, line]

# Rows with one id that differ in a column with one of these words are variants.
option_words: [size, color, colour, width, length, fit, material, style, flavor, flavour, scent, finish, pattern,
  capacity, volume, weight, storage, pack, format, edition, option, variant]

# Made of digits, but not quantities.
code_words: [id, isbn, code, mpn, model, zip, phone]

"yes": ["yes", y, "true", "1", "1.0", ✓]
"no": ["no", n, "false", "0", "0.0"]
empty: [n/a, "#n/a", na, "null", nan, "-", "–", "—", "?", \n]
in_stock: [in stock, instock, available, unlimited, preorder, pre order, backorder, onbackorder,
  limited availability, available for order, build to order]
sold_out: [out of stock, outofstock, sold out, unavailable, not available, discontinued]
published: [active, published, publish, live, visible, enabled]
unpublished: [draft, archived, inactive, hidden, disabled, unpublished, private, unlisted, discontinued]

currencies: [USD, EUR, GBP, CAD, AUD, NZD, CHF, JPY, CNY, HKD, SGD, INR, KRW, SEK, NOK, DKK, PLN, CZK, HUF, RON,
  TRY, RUB, UAH, ILS, AED, SAR, ZAR, NGN, KES, EGP, BRL, MXN, ARS, CLP, COP, IDR, MYR, PHP, THB, VND, PKR, TWD]
# "$", "¥" and "kr" are missing because several currencies use each.
currency_signs: {€: EUR, £: GBP, ₹: INR, ₽: RUB, ₩: KRW, ₺: TRY, ₪: ILS, zł: PLN, R$: BRL, US$: USD, CA$: CAD,
  AU$: AUD}
