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
product_headings: [free from, made from, made in, sold as, goes with, in the box, packed size, food safe, shelf life,
  active ingredient, active ingredients, tasting notes, top notes, base notes, heart notes, power supply,
  flavour notes, flavor notes, fragrance notes, scent notes, fitting position, lead free, good for,
  best for, ideal for, recommended for, works with, made of, made to measure, intended for, whats included,
  set includes, number of pieces, piece count, pieces per set, pack size, pack quantity, pack count, net contents,
  release year, release date, publication date, date published, year published, year made, year of manufacture,
  roast date, harvest date, bottling date, country of manufacture, growing region, designed by, written by,
  illustrated by, translated by, narrated by, directed by, published by, signed by, powered by, record label,
  cover type, case back, back type, back style, load rating, max load, maximum load, load index, rated current,
  max current, flow rate, storage type, storage instructions, display type, drive type, usb ports, number of ports,
  operating system, energy class, energy label, energy rating, fire rating, protection class, activity level,
  support level, experience level, life stage, growth rate, processing method, key features, key benefits,
  hand orientation, gift wrap, gift boxed, field of view, angle of view, auto shut off, off road, shoe last, last shape,
  inner material, outer material, inner fabric, outer fabric, outer shell, inner diameter, outer diameter,
  inner dimensions, outer dimensions, inner width, inner length, inner height, packed dimensions, packed length,
  light source, power source, heat source, protein source, energy source, water source, fair trade, small batch,
  keyboard layout, slot size, number of slots, card slots, memory slots, expansion slots, link width, handle material,
  handle length, handle type, handle color, handle colour, handle height, handle finish, handle drop, lead size,
  lead length, lead hardness, target age, target gender, target audience, target species, sleep position,
  sleeping position, mounting position, planting position, seating position, contact material, food contact,
  party theme, shrink resistant, click system, bin capacity, dust bin capacity, carrier oil, feed rate, heavy duty,
  duty cycle, date display, date window, drink by, reading order, flag size, puncture repair, box contents,
  number of discs, disc diameter, disc size, disc type, warnings, directions for use, cut grade,
  cut style, wine region, outer size, bulk density, hair loss, insertion loss]

# They speak of the business, not the goods: "Carton weight" is no weight that a shopper needs.
business_words: >-
  bin aisle bay slot location loc store storeroom stockroom backstock stock inventory qty quantity carton pallet outer
  master inner shipping ship shipment freight postage courier carrier parcel packed packing customs tariff hs hts
  commodity tax vat invoice account accounting ledger nominal gl po order ordered moq lead bought buy buyer buying paid
  owed owner rep agent contact sold seller selling sell sales turnover velocity revenue rank ranking popularity view
  click watcher traffic forecast target budget abc returned rma complaint damaged defect fault reject shrink writeoff qc
  audit checked counted factory batch lot trade dealer reseller customer client our my todo status priority flag
  featured position sort seo meta url link slug handle template layout theme id uuid guid token created updated modified
  added imported scraped crawled timestamp exported sync export import feed campaign ad promo price discount fee from
  off disc onhand repair fix offer source sourced chase remark supply note comment show memo check task ebay amazon etsy shopify pos till listing
  legacy old previous last next lager lagerort lagerplatz regal bestand versand karton zoll kunde rayon emplacement
  colis douane almacen ubicacion envio magazzino scaffale ubicazione magazijn locatie voorraad
  by date since weekly ytd mtd yoy qtr fy fiscal financial finance payment payable receivable payout credit debit
  billing billed billable invoiced receipt refund refunded return chargeback terms contract agreement consignment
  consigned consignee royalty rebate expense overhead spend spent earning income valuation appraisal appraised insured
  insurance depreciation asset cash funding loan debt owing due overdue deposit priced pricing markdown quote quoted
  quotation bid negotiated negotiable profitable profitability breakeven roi roas acos gp wac fob cif exw ddp incoterm
  eori rrp msrp wsp whs supp suppl vend vndr acct inv soh oos rop eoq uom ctn plt mgr cust amt pymt erp crm pim wms edi
  fba fbm fnsku asin cpc ctr kpi procurement sourcing purchasing purchased purchaser acquired acquisition wholesaler
  stockist broker middleman subcontractor contractor forwarder competitor affiliate partner influencer donor manager
  employee colleague clerk assignee assigned approver approval reviewer reviewed review signoff responsible salesperson
  merchandiser merchandising planogram picker packer picked putaway replenishment replenish restock restocked reordering
  backorder overstock deadstock stocktake stocked surplus obsolete allocated allocation reserved reservation committed
  incoming inbound outbound received receiving arrival arrived eta delivery delivered dispatch despatch shipped
  fulfilment fulfillment logistics depot showroom offsite backroom casepack tare volumetric hazmat demand visit visitor
  wishlist bestseller seasonality marketing marketplace advertising google facebook instagram newsletter keyword coupon
  voucher shrinkage wastage spoilage theft stolen breakage faulty defective quarantine recall inspection inspected
  inspector claim dispute ticket risk labour labor wage workflow pending reminder followup entered uploaded edited
  migration migrated photographed email preis einkaufer einstand einstandspreis kosten aufschlag handelsspanne
  deckungsbeitrag gewinn umsatz verkauf verkauft verkaufer provision rabatt skonto mwst ust rechnung konto kostenstelle
  bestellung bestellt bestellmenge bestellnummer mindestbestand meldebestand lagerbestand mindestbestellmenge
  lieferanten lieferzeit lieferung wareneingang handler grosshandler inventur retoure retouren reklamation kunden
  bemerkung notiz vermerk bearbeiter mitarbeiter zustandig gepruft umkarton vpe fracht verpackung brutto bruttogewicht
  versandgewicht kartongewicht palettengewicht verpackungsgewicht paketgewicht volumengewicht kartongrosse losgrosse
  chargengrosse bestellgrosse paketgrosse palettenhohe kartonhohe kartonbreite kartonlange rabatthohe provisionshohe
  bestandshohe verpackungsmaterial prix cout revient benefice vente vendu vendeur livraison expedition entrepot casier
  inventaire facture tva comptable grossiste revendeur remarque commentaire reassort approvisionnement emballage precio
  compra venta vendido vendedor ganancia pedido factura iva cuenta comision existencia inventario estante estanteria
  pasillo lote mayorista distribuidor cliente aduana arancel embalaje bruto observacion observaciones comentario
  devolucion prezzo ricarico vendita vendite venduto ordine riordino fattura giacenza scorta corsia lotto spedizione
  consegna imballo lordo dogana grossista provvigione prijs kostprijs winst omzet verkoop verkocht bestelling besteld
  factuur btw grootboek levertijd verzending verzendgewicht doosmaat pallethoogte schap stelling klant groothandel
  opmerking opmerkingen notitie retour partij loss bulk upstairs downstairs reqd duty

# Where the goods lie, if nothing but a number's sign follows: "Drawer" and "Tank no", but not "Drawers".
places: [hook, drawer, shelf, tank, rack, room, case, cabinet, tray, crate, bench, zone, barrel, cask, pot, freezer,
  door, wall, table, section, area]

# A heading with one of these, and none of the above, describes the product. A word that could as well head a column
# about the business ("line", "level", "channel") does not belong here: list its whole headings above.
product_words:
  any: >-
    color colour colorway colourway shade tone hue tint finish pattern print design style look shape form format edge
    texture material fabric fibre fiber composition content construction origin provenance type variety model series
    edition generation vintage era age season occasion use sport suitable suitability suit audience gender sex unisex
    fit compatible compatibility feature spec specification accessory assembly installation mount mounting fitting
    fixing care wash washing cleaning maintenance safety warranty guarantee certification certified certificate
    condition skill difficulty strength hardness firmness softness mpn isbn manufacturer brand designer artist handmade
    personalised personalisation personalized engraving room indoor outdoor trim technique motif complexity
    weatherproofing decor decoration graphic logo appearance subtitle character league sustainability recycled colouring
    coloring multicolour multicolor undertone palette gloss matte matt lustre luster opacity translucency iridescence
    glitter shimmer metallic embellishment embossing embossed engraved etching inlay monogram ornament ornamentation
    aesthetic stripe plaid floral contour curvature taper bevel chamfer handedness ambidextrous ergonomic durability
    rigidity elasticity portability breathability absorbency permeability conductivity flammability retardant repellent
    repellency antibacterial antimicrobial antistatic hypoallergenic nontoxic nonslip antislip nonstick magnetic magnet
    modular lightweight handcrafted handwoven handpainted craftsmanship upcycled reclaimed ecolabel fairtrade fsc pefc
    oeko oekotex gots bluesign greenguard rohs ukca astm ansi bpa pvc pfas phthalate latex silicone rubber plastic
    acrylic resin polymer polycarbonate polypropylene polyurethane abs aluminium aluminum brass bronze copper zinc
    nickel chrome titanium pewter tungsten alloy stainless galvanised galvanized anodised anodized lacquer lacquered
    enamel varnish carbon fibreglass fiberglass bamboo rattan wicker marble granite quartz porcelain stoneware
    terracotta fastener activity application collection country coverage detail display function grade highlight
    include included instruction kind option pack piece platform purpose rating region storage support system usage
    variant vehicle version warning year
  measures: >-
    size sizing dimension measurement length width height depth thickness diameter radius circumference weight mass
    volume capacity density gauge caliber calibre bore pitch angle span rise speed power wattage watt voltage volt amp
    amperage frequency pressure torque temperature duration runtime lifespan noise energy accuracy resistance tolerance
    temp gram wt dia ph stiffness viscosity magnification aperture drained serving portion dose dosage concentration
    scale girth perimeter footprint headroom overhang protrusion incline slope horsepower hp bhp kw kwh mah wh btu psi
    cfm gpm lpm hz khz mhz ghz ohm decibel db dba lux candela micron awg tpi airflow suction tensile compressive modulus
    porosity humidity moisture wavelength amplitude capacitance inductance luminance luminous luminosity irradiance
    vibration oscillation tilt swivel buoyancy precision readability graduation grammage litre liter millilitre gallon
    quart ounce centimetre centimeter millimetre millimeter celsius fahrenheit melting boiling thermal acoustic loudness
    wingspan folded unfolded
  clothing: >-
    sleeve neck neckline collar cuff hem waist chest bust hip inseam leg cup band strap closure fastening zip button
    pocket hood lining upper sole outsole insole midsole heel toe arch shaft cushion cushioning jacket stretch
    insulation fill filling warmth tog denier weave knit yarn ply needle hook meterage yardage thread dye silhouette
    leather wool blouse trouser pant jeans denim bodice lapel placket pleat vent yoke gusset seam stitch stitching
    hemline waistband waistline outseam inleg thigh calf ankle knee shoulder torso armhole underbust underwire underband
    wired padding bra crotch zipper drawstring drawcord buckle belt lace lacing eyelet velcro elastic ruffle fringe
    embroidery embroidered applique sequin beading sheer sheerness drape cotton linen silk cashmere merino mohair alpaca
    polyester nylon viscose elastane spandex lycra modal lyocell tencel hemp fleece velvet satin tweed suede nubuck fur
    shearling sheepskin feather membrane wicking maternity nursing petite wetsuit neoprene brim crown visor footbed vamp
    welt toecap toebox instep pronation lug cleat stud wedge tanning tannage tanned grain compartment backpack rucksack
    tsa harness rfid umbrella canopy veil bridal corset boning costume sunglasses temple polarised polarized
    photochromic uv upf prescription dioptre diopter
  jewellery: >-
    metal stone gem gemstone carat karat clarity setting plating plated purity hallmark clasp chain ring dial bezel
    movement crystal lens frame pearl birthstone rhodium vermeil fineness diamond sapphire ruby emerald opal moissanite
    zirconia facet fluorescence symmetry culet girdle prong pendant necklace bracelet bangle earring piercing charm bead
    brooch cufflink locket nacre ctw tcw wrist watchband caseback complication chronograph chronometer lume jewel
    escapement atm numeral chakra zodiac mint mintage mintmark obverse numismatic perforation watermark postmark patina
  food: >-
    ingredient allergen contain nutrition nutritional calorie kcal protein fat carbohydrate carb sugar salt diet dietary
    vegan vegetarian organic halal kosher gluten dairy lactose nut flavor flavour taste tasting aroma nose palate body
    acidity sweetness bitterness tannin intensity heat spice scoville roast grind bean blend altitude harvest flush leaf
    caffeine brew brewing steep infusion grape varietal appellation producer winery distillery brewery abv alcohol proof
    ibu hop malt cask barrel oak aged ageing aging matured maturity milk rind rennet cocoa cacao pairing pair
    pasteurised pasteurized cured curing smoked smoke ripeness serve drink cuisine bottle cork peat nutrient vitamin
    mineral sodium potassium calcium magnesium iron cholesterol saturate saturated unsaturated kj kilojoule calorific
    caloric starch omega keto paleo fodmap gmo additive preservative sweetener sweetened unsweetened sulphite sulfite
    soy soya egg peanut sesame wheat celery mustard shellfish crustacean mollusc lupin allergy allergenic seafood beef
    pork lamb poultry chicken marbling fillet bone reared marinade marinated brine seasoning sauce herb chilli chili
    spicy spiciness hotness pungency shu umami saltiness sourness richness smokiness fruitiness dryness mouthfeel
    aftertaste bouquet berry citrus olive polyphenol extraction honey nectar vinegar flour dough sourdough crust crumb
    pastry sponge icing frosting topping chocolate ganache praline conching cream butter unpasteurised unpasteurized
    ripening pasta rice noodle cereal cooking reheating defrosting refrigeration espresso roasted decaf decaffeinated
    decaffeination arabica robusta crema cupping masl steeping oxidation caffeinated vineyard vine terroir vinification
    viticulture winemaking fermentation fermented malolactic lees decant decanting drinking cellaring biodynamic
    sparkling fizz carbonation oaked unoaked cru aoc docg dop pdo cider yeast ebc srm gravity mash whisky whiskey
    distillation distilled bottled peated peatiness phenol ppm chill filtration filtered unfiltered garnish cigar
    tobacco vitola nicotine vape coil puff cbd thc terpene
  care: >-
    scent fragrance perfume smell skin hair spf formula formulation inci cruelty oil wax wick burn throw sillage
    longevity olfactory perfumer scented unscented fragranced aromatherapy diffuser incense lather shampoo conditioner
    cleanser moisturiser moisturizer moisturising hydration hydrating serum lotion balm exfoliation exfoliant
    comedogenic dermatologically dermatologist paraben sulfate sulphate fluoride retinol niacinamide hyaluronic collagen
    acid sunscreen complexion acne wrinkle scalp curl frizz beard shave shaving razor bristle brush applicator mascara
    lash brow lip lipstick eyeshadow nail pigment pigmentation pao capsule softgel gummy potency probiotic cfu creatine
    bcaa amino electrolyte herbal homeopathic contraindication precaution symptom sterile orthopaedic orthopedic posture
    lumbar massage hearing incontinence wheelchair detergent dilution
  home: >-
    wood timber veneer upholstery seat seating backrest arm drawer door shelf pile backing mattress spring bulb socket
    cap lumen brightness kelvin cri beam cable cord plug switch ip glaze glass ceramic coating dishwasher microwave oven
    hob induction freezer lid blade steel tank filter fuel burner sheen coat drying surface grit armchair headboard
    footboard slat bunk armrest headrest footrest recline recliner chaise seater tabletop worktop countertop hinge
    caster castor glide knob joinery carcass hardwood softwood plywood mdf walnut teak pine upholstered tufted tufting
    foam martindale rub pilling lightfastness colourfastness colorfastness pillow pillowcase duvet quilt blanket
    comforter topper sleeper sleeping sleep towel rug carpet knot knotted underlay curtain blind blackout valance pelmet
    grommet wallpaper paste vase chime lamp lampshade lighting led halogen filament dimmer dimming cct lampholder
    chandelier sconce ceiling illumination illuminated saucepan skillet cutlery knife tang bolster serrated serration
    rockwell hrc sheath scabbard spout strainer infuser carafe portafilter boiler frother frothing steam wand grinder
    burr drip grill grate griddle rotisserie barbecue bbq charcoal ignition fryer defrost compressor refrigerant rinse
    vacuum hepa nozzle purifier cadr merv humidifier dehumidification heating cooling thermostat radiator stove flue
    chimney firebox hearth seer timer shutoff cooktop convection bathtub shower showerhead basin flushing cistern faucet
    drainage aerator
  garden: >-
    aspect temperament species botanical latin genus cultivar family hardiness hardy sun sunlight light water watering
    soil bloom flower flowering foliage habit sow sowing germination spacing pot evergreen toxic toxicity pet breed
    animal seed seedling sapling rootstock rootball root stem petal blossom blooming fruiting pollination pollinator
    pollinating perennial biennial deciduous variegation variegated climbing climber trailing planter compost mulch
    fertiliser fertilizer npk nitrogen phosphorus drought usda rhs climate habitat wildlife lawn grass mower mulching
    hedge succulent heirloom sprinkler parasol chlorine puppy kitten reptile rodent equine lifestage kibble chew
    squeaker clumping leash perch freshwater saltwater reef salinity uvb bridle gullet
  technology: >-
    screen resolution panel refresh processor cpu gpu chip chipset memory ram ssd battery charging connector connection
    connectivity interface wireless wifi bluetooth os camera sensor zoom focal impedance sensitivity motor engine gear
    groupset drivetrain brake fork suspension wheel tyre tire rim tread grip valve make chuck shank teeth voice remote
    smart touchscreen touchpad trackpad backlight backlit pixel megapixel dpi ppi nit hdr oled lcd gamut srgb fps
    framerate latency bandwidth bitrate codec hdmi displayport usb thunderbolt ethernet poe vga dvi vesa nfc gps gnss
    esim lte cellular antenna zigbee alexa homekit airplay chromecast android ios firmware biometric fingerprint
    keyboard keycap keypad hotswap actuation polling rgb vram ddr dimm hdd nvme sata pcie motherboard psu tdp heatsink
    cooler overclocking webcam microphone speaker subwoofer woofer tweeter amplifier preamp dac audio stereo surround
    dolby bass treble crossover distortion thd anc cancelling canceling headphone earbud ear earcup earpad phono tonearm
    stylus cartridge turntable platter tuner dab projector shutter iso autofocus focusing stabilisation stabilization
    stabiliser viewfinder tripod gimbal optical optic eyepiece prism pupil reticle telescope binocular playback magsafe
    qi lithium shielding toner extruder laser infrared propeller multiplayer gameplay pegi esrb pedometer
  media: >-
    author writer illustrator translator editor narrator publisher publication imprint language page binding genre
    subject topic release released director cast composer performer album track tracklist pressing rpm player playing
    mechanic medium paper gsm ruling nib ink signed framed string tuning pickup fret flex terrain camber rocker ability
    discipline handed hardcover hardback paperback dustjacket spine pagination illustrated illustration foreword
    abridged unabridged audiobook ebook fiction lexile curriculum syllabus synopsis trope bisac dewey comic manga
    penciller inker colourist colorist letterer poet sculptor movie actor actress starring screenwriter dubbed dubbing
    bbfc mpaa vinyl lp gatefold remastered reissue musician song lyrics lyricist singer vocal vocalist orchestra choir
    soloist ensemble instrument instrumentation notation tempo guitar fretboard fingerboard headstock soundboard bracing
    tonewood tremolo humbucker piano polyphony octave midi oscillator synth reverb footswitch mouthpiece reed bell
    cymbal snare drumhead violin ukulele artwork painting canvas unframed giclee autographed autograph notebook ruled
    dotted graphite eraser refill cardstock watercolour watercolor gouache pastel granulation permanence easel clay cone
    crochet knitting skein hank wpi quilting selvedge selvage aida ribbon stencil balloon
  qualities: >-
    washable dimmable adjustable foldable collapsible stackable rechargeable refillable reusable recyclable
    biodegradable compostable disposable removable detachable reversible convertible extendable extendible expandable
    retractable inflatable portable packable breathable microwavable microwaveable freezable lockable programmable
    customisable customizable personalisable engravable resizable paintable stainable sandable wipeable erasable
    resealable rotatable tiltable mountable submersible flushable edible flammable inflammable combustible soluble
    tunable bendable stretchable ironable dryable bleachable spreadable chewable peelable repositionable interchangeable
    wearable unbreakable permeable impermeable posable poseable playable giftable nestable linkable cuttable weldable
    autoclavable sterilisable resoleable upgradeable cordless seamless sleeveless strapless backless brushless tubeless
    frameless rimless bagless odourless odorless seedless boneless skinless keyless mirrorless fanless armless scentless
    flameless smokeless fretless ventless tankless waterproof windproof rainproof showerproof weatherproof shockproof
    dustproof leakproof ovenproof fireproof frostproof rustproof shatterproof childproof heatproof soundproof spillproof
    splashproof sweatproof puncture abrasion corrosion frost folding reclining insulated heated padded lined quilted
    reflective waterproofing
  building and tools: >-
    tile grout rectified pei plank flooring laminate parquet subfloor underfloor janka veining paver paving mortar
    plaster drywall gutter cladding decking fencing glazing glazed pane sash jamb sill deadbolt latch backset cylinder
    shackle paint primer undercoat topcoat recoat solvent thinner voc lrv substrate adhesive adhesion glue sealant cure
    tubing hose inlet flange gasket coupling bsp npt impeller screw rivet countersunk threaded torx collet arbor spindle
    flute kerf tooth jaw anvil ratchet wrench spanner chisel plier abrasive stroke bpm ipm electrode solder pneumatic
    hydraulic rung wire wiring conductor fuse breaker earthing grounding polarity ingress inverter solar photovoltaic
    mppt alternator transformer rectifier resistor capacitor diode transistor dielectric pinout microcontroller gpio pcb
    respirator ppe snr nrr
  sport and vehicles: >-
    cycling riding saddle seatpost handlebar headset headtube chainstay standover wheelbase wheelset wheelsize spoke
    axle derailleur shifter cassette crank crankset chainring sprocket pedal gearing rotor braking mudguard fender
    kickstand pannier helmet mips ebike throttle fitment bodystyle gearbox transmission clutch mpg turbo piston cca sae
    acea dexos pcd sidewall runflat towing towbar wiper headlight airbag hull keel mast sail paddle oar kayak surfboard
    snowboard ski sidecut skate skateboard durometer abec racket racquet tension bat ball puck golf loft putter dimple
    bow arrow archery fletching dart rod reel lure bait fishing spool sinking tent flysheet groundsheet vestibule
    hydrostatic hiking ventilation rope carabiner uiaa yoga workout muscle dumbbell barbell knurling flywheel stride
    treadmill swimming diving surfing
  toys and children: >-
    playtime puzzle jigsaw minifigure minifig miniature figurine doll plush stuffing articulation diecast livery faction
    rarity foil holo holographic cooperative educational montessori sensory choking baby infant toddler newborn nappy
    diaper stroller pushchair pram isofix cot crib teat teething weaning
  other languages: >-
    farbe werkstoff groesse gewicht lange breite hohe tiefe durchmesser inhalt volumen herkunft zutaten allergene
    geschmack sorte jahrgang rebsorte pflege muster stil leistung spannung zustand autor verlag sprache seiten alter
    geschlecht garantie modell typ duft rostung alkohol oberflache passform holz saure restzucker ausbau verschluss
    futter einband zusammensetzung eigenschaft anwendung ausfuhrung starke dicke couleur coloris matiere materiau taille
    poids longueur largeur hauteur profondeur diametre contenance origine pays saveur gout cepage millesime entretien
    forme puissance etat auteur editeur langue modele parfum finition lait peau huile fabrique affinage epaisseur
    doublure fermeture semelle utilisation cuisson poignee talla tamano peso largo longitud ancho alto altura diametro
    capacidad medida origen ingrediente alergeno sabor variedad uva anada cuidado forma estilo potencia editorial idioma
    edad genero garantia modelo tipo acabado formato raza curacion conservacion composicion grosor forro cierre suela
    uso jugadore tematica dificultad colore materiale taglia lunghezza larghezza altezza misura dimensioni ingredienti
    allergeni gusto vitigno annata potenza autore editore lingua modello finitura regione pelle fodera chiusura misure
    suola tessuto composizione spessore stagionatura conservazione provenienza kleur materiaal maat lengte breedte
    hoogte diepte afmeting inhoud herkomst ingredienten smaak soort vermogen taal keurmerk dikte stof sluiting kaft
    leeftijd cor tamanho comprimento largura kolor rozmiar waga varv suurus materjal kaal цвет размер материал вес
  german: >-
    farbton farbfamilie motiv optik struktur materialien obermaterial materialzusammensetzung stoff gewebe leder wolle
    baumwolle seide leinen faser garn lauflange nadel maschenprobe armel kragen ausschnitt kapuze taillenumfang sohle
    laufsohle innensohle schaft weite futterung fullung pflegehinweis pflegehinweise waschbar waschen zielgruppe
    jahreszeit abmessung abmessungen fassungsvermogen fullmenge nettofullmenge tragkraft traglast belastbarkeit dichte
    harte hartegrad gewinde kornung drehzahl drehmoment geschwindigkeit lautstarke gerauschpegel schallpegel
    stromverbrauch energieverbrauch energieeffizienz energieeffizienzklasse energieklasse schutzart schutzklasse akku
    batterien akkulaufzeit ladezeit kapazitat anschluss schnittstelle schnittstellen auflosung bildschirm prozessor
    arbeitsspeicher betriebssystem brennweite blende fassung sockel leuchtmittel lichtstrom helligkeit dimmbar
    abstrahlwinkel lebensdauer wasserdicht wassersaule atmungsaktiv spulmaschinenfest klappbar faltbar stapelbar
    verstellbar hohenverstellbar ausziehbar abnehmbar gestell polsterung rahmen gabel bremse bremsen schaltung gange
    reifen felge sattel antrieb getriebe hubraum kraftstoff klinge griff beschichtung glasur legierung edelstein stein
    schliff reinheit uhrwerk armband zifferblatt gehause nahrwert nahrwerte brennwert kalorien fett eiweiss
    kohlenhydrate zucker salz ballaststoffe inhaltsstoffe zusatzstoffe wirkstoff bio vegetarisch laktose koffein
    mahlgrad rostgrad aufbereitung bohne ziehzeit zubereitung aromen scharfe susse anbaugebiet weingut pradikat reifung
    reifezeit stammwurze hopfen malz speiseempfehlung herkunftsland ursprungsland herstellungsland hauttyp haartyp
    kopfnote herznote basisnote brenndauer dosierung darreichungsform blutezeit blute winterhart winterharte wuchs
    pflanzzeit lichtbedarf wasserbedarf tierart rasse seitenzahl erscheinungsjahr ubersetzer kunstler spieler
    spieleranzahl spielerzahl spieldauer altersempfehlung mindestalter schwierigkeit schwierigkeitsgrad massstab
    spurweite lieferumfang ausstattung eigenschaften merkmale besonderheiten einsatzbereich befestigung kompatibilitat
    zubehor zertifizierung grammatur lineatur saiten mensur korpus griffbrett glanzgrad ergiebigkeit trocknungszeit
    nutzungsklasse
  french: >-
    teinte nuance tissu cuir laine coton soie bois acier verre pierre alliage fermoir cadran boitier mouvement
    etancheite etanche manche col encolure capuche poche talon tige pointure coupe maille tissage aiguille garnissage
    rembourrage revetement pietement assise accoudoir matelas fermete housse couchage lavage sechage repassage capacite
    superficie densite durete vitesse pression autonomie ecran processeur memoire connectique connectivite capteur
    ampoule culot luminosite eclairage alimentation energetique sonore bruit moteur carburant frein roue pneu fourche
    selle lame couvercle nutritionnelle glucide lipide proteine sucre sel arome bouche nez robe degustation elevage
    vignoble alcool acidite amertume douceur intensite torrefaction mouture cafeine variete houblon fromage croute pate
    viande farine conservation biologique vegetalien senteur olfactive cheveux cire meche posologie floraison feuillage
    rusticite arrosage ensoleillement semis espece race reliure traducteur illustrateur dessinateur scenariste parution
    artiste realisateur compositeur joueur difficulte echelle corde caracteristique compatibilite pliable reglable
    lavable amovible dehoussable encombrement
  spanish: >-
    tono estampado diseno tejido tela piel cuero lana algodon seda madera acero vidrio cristal piedra quilate aleacion
    correa esfera cuello escote capucha cintura cadera pecho bolsillo tacon puntera horma relleno tapizado tapiceria
    asiento respaldo colchon firmeza funda lavado secado planchado dimensiones profundidad espesor densidad dureza
    velocidad presion caudal voltaje temperatura autonomia bateria pantalla procesador memoria resolucion conectividad
    conexion bombilla casquillo luminosidad luz energetica ruido freno rueda neumatico horquilla sillin mango tapa
    recubrimiento revestimiento nutricional caloria grasa proteina azucar hidrato fibra leche queso carne harina aceite
    aceituna cata maridaje crianza barrica vinedo denominacion graduacion acidez amargor dulzor cuerpo intensidad
    picante tueste tostado molienda cafeina altitud lupulo ecologico vegano vegetariano coccion fragancia olfativa
    cabello cera mecha dosis floracion riego maceta follaje especie mascota encuadernacion traductor ilustrador edicion
    artista cuerda gramaje sexo caracteristica compatibilidad plegable ajustable regulable recargable
  italian: >-
    tonalita fantasia disegno stile materiali cotone seta lino legno acciaio vetro pietra carati lega cinturino
    quadrante manica maniche colletto scollo cappuccio tasche tacco tomaia soletta calzata vestibilita imbottitura
    rivestimento seduta schienale braccioli materasso rigidita lavaggio asciugatura profondita capienza capacita portata
    densita durezza velocita pressione tensione voltaggio batteria schermo processore risoluzione connettivita
    fotocamera lampadina attacco luminosita alimentazione rumorosita motore cilindrata freni ruote pneumatici telaio
    forcella sella lama manico impugnatura coperchio nutrizionali grassi zuccheri carboidrati latte formaggio crosta
    farina olio sapore profumo sentori degustazione abbinamento abbinamenti affinamento invecchiamento vinificazione
    vendemmia vigneto vitigni uvaggio denominazione gradazione alcol acidita dolcezza corpo intensita piccantezza
    tostatura macinatura miscela caffeina varieta luppolo biologico cottura fragranza olfattiva capelli dosaggio
    fioritura irrigazione fogliame razza pagine rilegatura copertina traduttore illustratore edizione genere giocatori
    difficolta grammatura sesso caratteristiche compatibilita garanzia pieghevole regolabile lavabile impermeabile
    sfoderabile filato
  dutch: >-
    kleuren patroon dessin stijl vorm afwerking materialen samenstelling leer wol katoen zijde hout houtsoort staal glas
    steen edelsteen legering uurwerk wijzerplaat mouw kraag halslijn capuchon pasvorm voering zool binnenzool hak
    schacht wijdte vulling bekleding onderstel rugleuning armleuning matras stevigheid hardheid wasvoorschrift wasbaar
    afmetingen maten doorsnede omtrek oppervlak draagvermogen draagkracht dichtheid snelheid druk toerental spanning
    temperatuur accu accuduur batterij oplaadtijd actieradius scherm resolutie geheugen besturingssysteem aansluiting
    aansluitingen lichtbron lichtopbrengst dimbaar energielabel geluidsniveau brandstof remmen versnellingen lemmet
    handvat deksel waterdicht ademend opvouwbaar inklapbaar verstelbaar stapelbaar oplaadbaar afneembaar
    vaatwasserbestendig allergenen voedingswaarde calorieen vet vetten eiwit eiwitten koolhydraten suiker zout vezels
    melk rijping druif druiven druivenras wijnhuis oogstjaar streek alcoholpercentage maling biologisch veganistisch
    bewaaradvies geur huidtype haartype brandduur branduren dosering bloeitijd bloeiperiode standplaats winterhard
    groenblijvend grondsoort zaaitijd diersoort ras uitgever uitgeverij bindwijze bladzijden vertaler kunstenaar spelers
    speelduur moeilijkheid schaal snaren geslacht doelgroep gelegenheid kenmerken eigenschappen toepassing uitvoering
    naalddikte looplengte

# "Windproof", "Rahmenhöhe". Not "able", which would show "Refundable".
product_endings: [proof, resistant, resistance, friendly, safe, free, farbe, grosse, hohe, breite, lange, gewicht,
  material, kleur, maat, hoogte, lengte, durchmesser, tiefe, starke, dicke, spannung, temperatur, geschwindigkeit,
  drehzahl, auflosung, diagonale, beschichtung, verschluss, geschmack, sorte, holz, leder, stoff, gehalt, holzart,
  waschbar, verstellbar, klappbar, dicht, bestandig, geeignet, tauglich, breedte, diepte, dikte, diameter, materiaal,
  temperatuur, sluiting, gehalte, bestendig, wasbaar, verstelbaar, werend, vorm]
not_by_ending: [free, safe, proof, taxfree, dutyfree, failsafe, warteschlange, automaat, gehalt]
