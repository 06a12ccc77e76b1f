# By subject, how a sentence in another language shows that it speaks of it, and what its English must then
# hold. `signs` are lower-case beginnings of words, or, in scripts without spaces, any part of the text.
# A sign with a trailing space is a whole word. Model-written.
cart:
  english: "cart|basket|bag|trolley"
  signs: [
    warenkorb, einkaufswagen, ostukorv, ostoskor, tu carrito, su carrito, al carrito, carrito de compra,
    carrito de la compra, "tu cesta ", "su cesta ", votre panier, ton panier, "au panier ", "du panier ",
    carrello, seu carrinho, teu carrinho, ao carrinho, carrinho de compras, winkelwagen, winkelmand,
    "koszyk ", "koszyka ", "koszyku ", varukorg, kundvagn, indkøbskurv, "din kurv ", handlekurv, handlevogn,
    "košík ", "košíku ", "košíka ", "coșul ", "coşul ", "în coș ", "din coș ", sepetin, "sepete ", sepette,
    корзин, кошик, количката за пазаруване, вашата количка, кошницата, καλάθι, καλαθιού, kosarad, kosarába,
    kosarából, "kosárba ", "kosárban ", košaric, iepirkumu groz, jūsu groz, "grozā ", "grozam ", krepšel,
    keranjang, troli anda, giỏ hàng, سلتك, سلة التسوق, سلة المشتريات, عربة التسوق, سبد خرید, סל הקניות,
    לסל הקניות, בסל הקניות, עגלת הקניות, לעגלת הקניות, בעגלת הקניות, "לסל ", "कार्ट ", কার্টে, 장바구니,
    カートに追加, をカートに, はカートに, がカートに, カートから削除, カートの中身, カートを空,
    ショッピングカート, 買い物かご, 购物车, 購物車, ตะกร้าสินค้า, ตะกร้าของคุณ, ลงตะกร้า, ลงในตะกร้า,
  ]
order:
  english: "order|purchas|buy|bought"
  signs: [
    bestellung, "bestellt ", bestellnummer, tellimus, tu pedido, su pedido, número de pedido,
    "votre commande ", "ta commande ", numéro de commande, tuo ordine, suo ordine, vostro ordine,
    seu pedido, teu pedido, sua encomenda, tua encomenda, bestelling, "besteld ", zamówieni, beställning,
    bestilling, "din ordre ", ordrenummer, ordernummer, tilauksesi, tilauksenne, tilausnumero, objednávk,
    objednávc, "comanda ta ", comanda dvs, comanda dumneavoastră, sipariş, ваш заказ, вашего заказа,
    вашем заказе, вашему заказу, твой заказ, заказ оформлен, номер заказа, замовленн, поръчката,
    вашата поръчка, παραγγελία, παραγγελίε, megrendelés, rendelésed, rendelését, narudžb, porudžbin,
    vaše naročilo, pasūtījum, užsakym, pesanan anda, pesananmu, đơn hàng, đơn đặt hàng, طلبيتك, الطلبية,
    رقم الطلب, سفارش شما, ההזמנה שלך, הזמנתך, ऑर्डर, অর্ডার, "주문이 ", "주문을 ", "주문은 ", 주문하신,
    주문번호, 주문 번호, ご注文, 注文を, 注文は, 注文番号, 订单, 訂單, 已下单, 已下單, คำสั่งซื้อ,
  ]
cancelling:
  english: "cancel"
  signs: [
    stornier, stornov, "storno ", tühista, cancelad, "cancelar ", cancelé, cancelei, cancelou, anulad,
    annulé, annuler, annulation, annulla, annuller, annuleer, geannuleerd, anulow, anulat, anularea,
    avbeställ, afbestil, avbestil, kanseller, peruutettu, peruutin, zrušen, zrušil, zrušit, zrušiť, iptal,
    отменен, отменён, отменил, отменить, "отмена ", "отмену ", отменя, скасов, скасув, анулиран, ακυρώθ,
    ακύρωσ, ακυρώσ, sztornó, lemondva, otkazan, otkazivanj, preklican, atcelts, atcelta, atcēlu, atšauk,
    dibatalkan, membatalkan, pembatalan, hủy đơn, huỷ đơn, đã hủy, đã huỷ, إلغاء, الإلغاء, ألغيت, لغو شد,
    בוטלה, ביטלתי, ביטול, "रद्द ", कैंसल, বাতিল, 취소, キャンセル, 已取消, 取消了, 取消订单, 取消訂單,
    取消您, ยกเลิก,
  ]
refund:
  english: "refund|money back|pa\\w+ .*back|reimburs"
  signs: [
    rückerstatt, zurückerstatt, erstattung, geld zurück, tagasimakse, raha tagasi, raha tagast, reembols,
    devolución del dinero, rembours, rimbors, terugbetal, terugbetaald, geld terug, zwrot pieniędzy,
    zwrotu pieniędzy, zwrot środków, zwrot kosztów, återbetal, pengarna tillbaka, tilbagebetal,
    pengene tilbage, refunder, refusjon, tilbakebetal, pengene tilbake, hyvitys, hyvityks, rahat takaisin,
    vrácení peněz, peníze zpět, vrátenie peňazí, peniaze späť, rambursar, rambursat, banii înapoi,
    para iade, ücret iade, geri ödeme, возврат денег, возврат средств, возврата средств, вернём деньги,
    вернем деньги, повернення коштів, повернення грошей, відшкодуванн, възстановяване на сумата,
    връщане на парите, επιστροφή χρημάτων, visszatérítés, pénzvisszafizet, povrat novca, povraćaj novca,
    vračilo denarja, naudas atmaks, pinigų grąžinim, pengembalian dana, pengembalian uang, bayaran balik,
    hoàn tiền, hoàn lại tiền, استرداد المبلغ, استرداد الأموال, استرداد أموالك, رد المبلغ, بازپرداخت,
    החזר כספי, ההחזר הכספי, रिफंड, रिफ़ंड, धनवापसी, पैसे वापस, রিফান্ড, 환불, 返金, 払い戻, 退款, 退钱,
    退錢, คืนเงิน,
  ]
free:
  english: "free|no (?:extra )?(?:cost|charge)|complimentary"
  signs: [
    kostenlos, kostenfrei, versandkostenfrei, gratis, grátis, "tasuta ", sin coste, sin costo, sem custo,
    "gratuit ", gratuite, "gratuits ", "gratuito ", "gratuitos ", "gratuita ", "gratuitas ", gratuitamente,
    "gratuiti ", gratuită, sans frais, kosteloos, kosteloze, bezpłatn, darmow, za darmo, kostnadsfri,
    fri frakt, fri fragt, ilmainen, ilmaiseksi, "ilmaisen ", maksuton, maksutta, zdarma, zadarmo, bezplatn,
    ücretsiz, bedava, бесплатн, безкоштовн, безплатн, δωρεάν, ingyen, díjmentes, besplatn, brezplačn,
    bezmaksas, bez maksas, nemokamas, nemokamai, nemokamą, tanpa biaya, miễn phí, مجانا, مجانًا, "مجاني ",
    مجانية, "المجاني ", بالمجان, رایگان, חינם, בחינם, मुफ़्त, मुफ्त, निःशुल्क, বিনামূল্যে, "무료 ",
    "무료로 ", 무료입, 무료예, 무료배송, 無料, 免费, 免費, 免运费, 免運費, 包邮, ส่งฟรี, ฟรีค่า,
    ไม่มีค่าใช้จ่าย,
  ]
discount:
  english: "discount|coupon|voucher|promo|sale|reduc|off\\b|offer"
  signs: [
    "rabatt ", rabattcode, rabattkod, rabattiert, "gutschein ", gutscheincode, preisnachlass, allahindlus,
    sooduskood, descuento, cupón, cupones, código promocional, code promo, bon de réduction,
    code de réduction, coupon, voucher, "sconto ", "sconti ", codice promozionale, desconto, cupom, cupão,
    cupons, "korting ", kortingen, kortingscode, kortingsbon, zniżk, "rabatu ", "rabatem ", rabatow, kupon,
    kupón, rabatkode, alennus, alennuks, "sleva ", "slevu ", "slevy ", slevou, slevov, "zľavu ", "zľavy ",
    zľavov, cod de reducere, cod promoțional, "cupon ", cuponul, indirim, скидк, промокод, "купон ",
    "купона ", знижк, отстъпк, έκπτωσ, εκπτώσ, κουπόνι, kedvezmény, "popust ", "popusta ", popustom,
    atlaide, atlaižu, "nuolaida ", nuolaidą, nuolaidos, "diskon ", diskaun, giảm giá, khuyến mãi, كود خصم,
    كود الخصم, رمز الخصم, خصومات, كوبون, تخفيضات, کد تخفیف, קופון, קוד הנחה, डिस्काउंट, कूपन, ডিসকাউন্ট,
    কুপন, 할인, 쿠폰, 割引, 値引, クーポン, 折扣, 优惠券, 優惠券, 优惠码, 優惠碼, ส่วนลด, คูปอง,
  ]
money:
  english: "[$€£¥]|dollar|euro|pound|cent|yen|yuan|won|kron|crown|franc|zlot|rubl|lira|peso|real|rupee|hryvn|forint|shekel|baht|rupiah|dirham|riyal|korun|rouble|renminbi|reais|złot"
  signs: [
    dollar, dollár, dólar, "dolar ", "dolara ", "dolari ", "dolary ", dolarów, dolarů, dolárov, dolāri,
    dolāru, doleriai, dolerių, доллар, долар, δολάρι, دولار, "دلار ", דולר, डॉलर, ডলার, "đô la ", 달러,
    米ドル, 0美元, 1美元, 2美元, 3美元, 4美元, 5美元, 6美元, 7美元, 8美元, 9美元, ดอลลาร์, "euro ",
    "euros ", "euroa ", "euron ", "eurot ", "euró ", euróért, "eura ", "eurai ", "eurų ", "eiro ", "avro ",
    "евро ", "євро ", "ευρώ ", "يورو ", "یورو ", "יורו ", "אירו ", "यूरो ", "ইউরো ", "유로 ", 유로입,
    ユーロ, 0欧元, 1欧元, 2欧元, 3欧元, 4欧元, 5欧元, 6欧元, 7欧元, 8欧元, 9欧元, 0歐元, 5歐元, 9歐元, ยูโร,
    livres sterling, libras esterlinas, "sterline ", pfund sterling, schweizer franken, francs suisses,
    "kronor ", "kroner ", "korun ", "zł ", złotówk, türk lirası, pesos mexicanos, reais brasileiros, рублей,
    "рубля ", "рубль ", рублів, "гривен ", гривень, "гривні ", гривня, "грн ", रुपये, रुपए, 日本円, 0日元,
    人民币, 人民幣, 원입니다, "만원 ", 0円, 1円, 2円, 3円, 4円, 5円, 6円, 7円, 8円, 9円, 0ドル, 1ドル,
    2ドル, 3ドル, 4ドル, 5ドル, 6ドル, 7ドル, 8ドル, 9ドル, 0元, 5元, 8元, 9元, forint, lei românești,
    български лева, שקלים, درهم إماراتي, ريال سعودي, rupiah, việt nam đồng, nghìn đồng, บาทไทย, บาทค่ะ,
    บาทครับ,
  ]
