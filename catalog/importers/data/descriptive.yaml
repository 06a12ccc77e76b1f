# Which of a file's other columns shoppers may see. Headings are compared word by word, without case, accents or
# plural endings.

# For the merchant's eyes only, whatever the cells hold. An attribute of that name loses its imported values.
private_words: >-
  cost cogs margin markup profit wholesale purchase supplier vendor internal private confidential warehouse commission
  reorder dropship consignor distributor importer staff admin secret landed
  lieferant einkauf einkaufspreis ek marge intern fournisseur achat interne proveedor coste costo margen interno
  fornitore acquisto margine leverancier inkoop inkoopprijs fornecedor custo
private_headings: [note, notes, comment, comments, remark, remarks, bin, bin location]

# These describe the product, whatever their single words suggest.
product_headings: [free from, made from, made in, sold as, goes with, in the box, packed size, food safe,
  shelf life, active ingredient, active ingredients, tasting notes, top notes, base notes, fitting position, lead free]

# They speak of the business, not the goods: "Carton weight" is no weight that a shopper needs.
business_words: >-
  bin aisle bay slot location loc store storeroom stockroom backstock stock inventory qty quantity
  carton pallet outer master inner shipping ship shipment freight postage courier carrier parcel packed packing gross
  customs tariff hs hts commodity tax vat invoice account accounting ledger nominal gl po order ordered moq
  lead bought buy buyer buying paid owed owner rep agent contact sold seller selling sell sales sale
  turnover velocity revenue rank ranking popularity view click watcher traffic forecast target budget abc
  returned rma complaint damaged defect fault reject shrink writeoff qc audit checked counted
  factory batch lot trade dealer reseller customer client our my todo status priority flag featured position sort
  seo meta url link slug handle template layout theme id uuid guid token created updated modified added imported
  scraped crawled timestamp exported sync export import feed campaign ad promo price discount fee
  from off disc onhand repair fix offer source sourced chase remark memo check task
  ebay amazon etsy shopify pos till listing legacy old previous last next
  lager lagerort lagerplatz regal bestand versand karton zoll kunde rayon emplacement colis douane client almacen
  ubicacion envio magazzino scaffale ubicazione magazijn locatie voorraad

# Where the goods lie, if nothing but a number's sign follows: "Drawer" and "Tank no", but not "Drawers".
places: [hook, drawer, shelf, tank, rack, room, case, cabinet, tray, crate, bench, zone, barrel, cask, pot, freezer, door,
  wall, table, section, area]

# A heading with one of these, and none of the above, describes the product.
product_words:
  any: >-
    color colour colorway colourway shade tone hue tint finish pattern print design style look shape form format profile cut edge texture
    material fabric fibre fiber composition content construction made origin country region provenance type kind
    variety model series range collection line edition version generation year vintage era period age season occasion
    use usage purpose application activity sport suitable suitability suit recommended ideal best good intended
    audience gender sex unisex fit compatible compatibility work feature benefit highlight spec specification detail
    function include included accessory assembly installation mount mounting fitting fixing care wash washing cleaning
    maintenance instruction direction warning safety warranty guarantee certification certified certificate standard
    condition grade rating rated class level skill difficulty strength hardness firmness softness quality option
    variant pack piece set mpn isbn manufacturer maker brand designer artist handmade personalised
    personalisation personalized engraving gift room indoor outdoor trim label technique method process motif
    complexity support weatherproofing decor decoration graphic logo appearance
    description summary overview subtitle character licence license team league sustainability recycled
  measures: >-
    size sizing dimension measurement length width height depth thickness diameter radius circumference weight mass
    volume capacity area coverage density gauge caliber calibre bore pitch angle span reach drop rise clearance load
    speed power output input wattage watt voltage volt amp amperage current frequency pressure flow torque
    temperature range duration runtime life lifespan time noise energy efficiency consumption accuracy resistance
    tolerance temp gram wt dia ph stiffness viscosity magnification aperture net drained serving portion yield dose dosage concentration ratio scale
  clothing: >-
    sleeve neck neckline collar cuff hem waist chest bust hip inseam leg cup band strap closure fastening zip button
    pocket hood lining upper sole outsole insole midsole heel toe arch shaft cushion cushioning jacket stretch insulation fill
    filling warmth tog denier weave knit yarn ply needle hook meterage yardage thread dye silhouette leather wool
  jewellery: >-
    metal stone gem gemstone carat karat clarity setting plating plated purity hallmark clasp chain ring dial bezel
    movement crystal case lens frame pearl birthstone
  food: >-
    ingredient allergen contain nutrition nutritional calorie kcal protein fat carbohydrate carb sugar salt diet
    dietary vegan vegetarian organic halal kosher gluten dairy lactose nut flavor flavour taste tasting aroma nose
    palate body acidity sweetness bitterness tannin intensity heat spice scoville roast grind bean blend altitude
    harvest flush leaf caffeine brew brewing steep infusion grape varietal appellation producer winery estate
    distillery brewery farm abv alcohol proof ibu hop malt cask barrel oak aged ageing aging matured maturity milk rind
    rennet cocoa cacao pairing pair pasteurised pasteurized cured curing smoked smoke ripeness serve drink storage cuisine bottle cork peat
  care: >-
    scent fragrance perfume smell skin hair spf formula formulation inci cruelty concern oil wax wick burn vessel throw
  home: >-
    wood timber veneer upholstery seat seating back backrest arm drawer door shelf top base cover pile backing
    mattress spring bulb socket cap lumen brightness kelvin cri beam cable cord plug switch ip glaze glass ceramic
    coating dishwasher microwave oven hob induction freezer lid blade steel tank filter fuel burner sheen coat
    drying surface grit
  garden: >-
    aspect exposure temperament species botanical latin genus cultivar family hardiness hardy zone sun sunlight light water watering soil bloom
    flower flowering foliage habit spread growth sow sowing germination spacing pot evergreen toxic toxicity pet
    breed animal stage
  technology: >-
    screen display resolution panel refresh processor cpu gpu chip chipset memory ram ssd drive battery charging
    charge connector connection connectivity port interface wireless wifi bluetooth network os system platform camera
    sensor zoom focal driver impedance channel sensitivity motor engine gear groupset drivetrain brake fork suspension
    wheel tyre tire rim tread grip valve vehicle make chuck shank head tip teeth voice control remote smart
  media: >-
    media author writer illustrator translator editor narrator publisher published publication imprint language page
    binding genre subject topic release released director cast composer performer album track tracklist pressing rpm
    disc player playing mechanic medium paper gsm ruling nib ink signed framed string key tuning pickup fret
    action flex terrain camber rocker ability discipline hand handed person people
  other languages: >-
    farbe material werkstoff groesse grosse gewicht lange breite hohe tiefe durchmesser inhalt volumen masse herkunft
    land zutaten allergene geschmack sorte jahrgang rebsorte pflege muster form stil leistung spannung zustand autor
    verlag sprache seiten alter geschlecht garantie modell typ art duft rostung alkohol oberflache passform holz
    saure restzucker ausbau verschluss futter einband zusammensetzung eigenschaft anwendung ausfuhrung starke dicke
    couleur coloris matiere materiau taille poids longueur largeur hauteur profondeur diametre contenance origine pays
    saveur gout cepage millesime entretien forme puissance etat auteur editeur langue modele parfum finition lait
    peau huile fabrique composition affinage epaisseur doublure fermeture semelle utilisation cuisson poignee
    talla tamano peso largo longitud ancho alto altura diametro capacidad medida origen ingrediente alergeno sabor
    variedad uva anada cuidado forma estilo potencia editorial idioma edad genero garantia modelo tipo acabado
    formato raza curacion conservacion composicion grosor forro cierre suela uso jugadore tematica dificultad
    colore materiale taglia lunghezza larghezza altezza misura dimensioni ingredienti allergeni gusto vitigno annata
    potenza autore editore lingua modello finitura regione
    pelle fodera chiusura misure suola tessuto composizione spessore stagionatura conservazione provenienza
    kleur materiaal maat lengte breedte hoogte diepte afmeting inhoud herkomst ingredienten smaak soort vermogen taal
    keurmerk dikte stof sluiting kaft leeftijd cor tamanho comprimento largura kolor rozmiar waga varv suurus materjal kaal цвет размер материал вес

# "Washable", "Windproof", "Rahmenhöhe".
product_endings: [able, ible, proof, less, resistant, resistance, friendly, safe, free, farbe, grosse, hohe, breite,
  lange, gewicht, material, kleur, maat, hoogte, lengte]
not_by_ending: [taxable, available, payable, billable, sellable, saleable, visible, searchable, purchasable, orderable,
  discountable, responsible, table, enable, disable, editable, variable, stockable, shippable, free, safe, unless]
