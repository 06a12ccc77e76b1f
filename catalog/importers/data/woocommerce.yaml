# The headings of WooCommerce's export in English, German, French, Spanish, Italian, Portuguese, Dutch, Polish and
# Russian. Case, accents, punctuation and a unit in brackets don't matter.
headings:
  id: [id, identyfikator]
  type: [type, typ, tipo, rodzaj, тип]
  sku: [sku, artikelnummer, ugs, cod, ref, артикул]
  barcode: [gtin upc ean or isbn, gtin upc ean oder isbn, gtin upc ean ou isbn, gtin upc ean o isbn]
  name: [name, nom, nombre, nome, naam, nazwa, имя, название]
  published: [published, veröffentlicht, publié, publicado, pubblicato, gepubliceerd, opublikowano, opublikowany,
    опубликован, опубликовано]
  visibility: [visibility in catalog, visibility in catalogue, sichtbarkeit im katalog, visibilité dans le catalogue,
    visibilidad en el catálogo, visibilità nel catalogo, visibilidade no catálogo, zichtbaarheid in catalogus,
    widoczność w katalogu, видимость в каталоге]
  short description: [short description, kurzbeschreibung, description courte, descripción corta, breve descrizione,
    descrição curta, descrição breve, korte beschrijving, korte omschrijving, krótki opis, короткое описание,
    краткое описание]
  description: [description, beschreibung, descripción, descrizione, descrição, beschrijving, omschrijving, opis,
    описание]
  sale_starts: [date sale price starts, datum an dem angebotspreis beginnt, date de début de promo,
    día en que empieza el precio rebajado, data di partenza del prezzo in saldo, data de preço promocional começa em,
    startdatum actieprijs, data rozpoczęcia promocji, дата начала действия скидки]
  sale_ends: [date sale price ends, datum an dem angebotspreis endet, date de fin de promo,
    día en que termina el precio rebajado, data in cui termina l'offerta, data de preço promocional termina em,
    einddatum actieprijs, data zakończenia promocji, дата окончания действия скидки]
  in stock: [in stock, vorrätig, en stock, en inventario, existencias, em estoque, em stock, op voorraad, w magazynie,
    na stanie, в наличии]
  stock: [stock, lager, bestand, lagerbestand, inventario, magazzino, estoque, voorraad, stan magazynowy, запасы]
  backorders: [backorders allowed, lieferrückstande erlaubt, lieferrückstände erlaubt,
    autoriser les commandes de produits en rupture, permitir reservas de productos agotados,
    abilita gli ordini arretrati, são permitidas encomendas, nabestellingen toestaan, возможен ли предзаказ]
  weight: [weight, gewicht, poids, peso, waga, вес]
  length: [length, länge, longueur, longitud, lunghezza, comprimento, lengte, długość, длина]
  width: [width, breite, largeur, anchura, ancho, larghezza, largura, breedte, szerokość, ширина]
  height: [height, höhe, hauteur, altura, altezza, hoogte, wysokość, высота]
  sale_price: [sale price, angebotspreis, tarif promo, precio rebajado, prezzo in offerta, preço promocional,
    actieprijs, cena promocyjna, акционная цена, цена распродажи]
  price: [regular price, regulärer preis, normaler preis, tarif régulier, precio normal, prezzo di listino, preço,
    preço normal, reguliere prijs, normale prijs, cena, базовая цена]
  categories: [categories, kategorien, categorías, categorie, categorieën, kategorie, категории]
  tags: [tags, schlagwörter, étiquettes, etiquetas, tag, tagi, метки]
  images: [images, bilder, imágenes, immagine, immagini, imagens, afbeeldingen, obrazki, изображения]
  parent: [parent, übergeordnetes produkt, superior, genitore, ascendente, pai, hoofd, nadrzędny, родительский]
  brand: [brands, brand, marken, marques, marcas, marchi, merken, marki, бренды]

# How words begin in headings such as "Attribute 1 name".
attribute: [attribu, atribut, eigenschap, atrybut, атрибут]
attribute_parts:
  default: [default, standard, défaut, defecto, predefinit, padrão, standaard, domyśln, умолчан]
  name: [name, nom, naam, nazwa, имя, названи]
  values: [val, wert, waarde, warto, значени]
  visible: [visib, visív, sichtbar, zichtbaar, widoczn, видимост]
