# Kinds of product: clothing. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
clothing: {also: [clothes, apparel, garments, attire]}
tops: {also: [topwear, top wear, upper wear], under: [clothing]}
bottoms: {also: [bottomwear, bottom wear, lower wear], under: [clothing]}
outerwear: {also: [outer wear, outer layers], under: [clothing], near: [jackets, coats]}
knitwear: {also: [knits, knit wear], under: [clothing], near: [sweaters, cardigans]}
activewear: {also: [active wear, sportswear, sports wear, gym wear, gymwear, gym clothes, workout clothes, athletic wear, sports clothing], under: [clothing]}
athleisure: {under: [activewear]}
swimwear: {also: [swim wear, swimming wear], under: [clothing]}
beachwear: {also: [beach wear], under: [clothing], near: [swimwear]}
sleepwear: {also: [nightwear, night wear, sleep wear, nightclothes], under: [clothing], near: [loungewear]}
loungewear: {also: [lounge wear, homewear], under: [clothing], near: [sleepwear, sweatpants]}
underwear: {also: [innerwear, inner wear, undies, undergarments, underclothes], under: [clothing], near: [lingerie]}
hosiery: {also: [legwear], under: [clothing], near: [socks, tights]}
formalwear: {also: [formal wear, occasionwear], under: [clothing], near: [suits, evening dresses, blazers]}
evening wear: {also: [eveningwear], under: [formalwear]}
workwear: {also: [work wear, work clothes], under: [clothing]}
ethnic wear: {also: [ethnicwear, traditional wear, indian wear], under: [clothing], near: [kurtas, sarees]}
maternity wear: {also: [maternity clothes, pregnancy clothes], under: [clothing]}
menswear: {also: [mens wear], under: [clothing]}
womenswear: {also: [womens wear, ladieswear], under: [clothing]}
kidswear: {also: [kids wear, childrenswear], under: [clothing]}
dresses: {also: [frocks], under: [clothing]}
suits: {also: [business suits], under: [clothing], near: [blazers]}
two piece suits: {under: [suits]}
three piece suits: {under: [suits]}
pantsuits: {under: [suits]}
jumpsuits: {also: [jump suits], under: [clothing], near: [rompers, overalls]}
boiler suits: {under: [jumpsuits]}
catsuits: {under: [jumpsuits]}
rompers: {also: [playsuits, play suits], under: [clothing], near: [jumpsuits]}
overalls: {also: [dungarees, bib overalls], under: [clothing], near: [jumpsuits]}
clothing sets: {also: [co-ords, coords, matching sets, apparel sets, two piece sets], under: [clothing]}
costumes: {also: [fancy dress], under: [clothing]}
cosplay outfits: {under: [costumes]}
uniforms: {under: [clothing]}
school uniforms: {under: [uniforms]}
base layers: {also: [baselayers, thermals, thermal underwear, long underwear, first layers], under: [clothing]}
long johns: {under: [base layers]}
mid layers: {also: [midlayers, second layers], under: [clothing], near: [fleeces, sweaters]}
rainwear: {also: [rain gear, waterproofs, wet weather gear], under: [clothing], near: [rain jackets, rain pants]}
t-shirts: {also: [tshirts, t shirts, tees, tee shirts, teeshirts], under: [tops]}
shirts: {under: [tops], near: [blouses]}
blouses: {under: [tops], near: [shirts, tunics]}
polo shirts: {also: [polos, polo t-shirts, polo tees], under: [tops], near: [t-shirts]}
golf shirts: {under: [polo shirts]}
tank tops: {also: [tanks, singlets, vests, vest tops], under: [tops], near: [camisoles]}
muscle tees: {under: [tank tops]}
sleeveless tops: {under: [tops], near: [tank tops]}
camisoles: {also: [camis, cami tops, spaghetti tops], under: [tops], near: [tank tops]}
crop tops: {also: [cropped tops, croptops], under: [tops], near: [tank tops]}
tube tops: {also: [boob tubes], under: [tops], near: [crop tops]}
bandeaus: {under: [tube tops]}
halter tops: {also: [halternecks], under: [tops], near: [tank tops]}
tunics: {also: [tunic tops], under: [tops], near: [blouses, kurtis]}
bodysuits: {also: [body suits], under: [tops], near: [leotards]}
henleys: {also: [henley shirts], under: [tops], near: [long sleeve tops, t-shirts]}
long sleeve tops: {also: [longsleeves], under: [tops], near: [t-shirts]}
long sleeve tees: {under: [long sleeve tops]}
sweatshirts: {also: [sweat shirts, crewnecks, crew necks, sweats], under: [tops], near: [hoodies, sweaters]}
hoodies: {also: [hoody, hooded sweatshirts, hooded tops], under: [tops], near: [sweatshirts]}
zip ups: {under: [hoodies]}
jerseys: {also: [team shirts], under: [tops], near: [t-shirts]}
football shirts: {also: [soccer shirts], under: [jerseys]}
graphic tees: {also: [graphic t-shirts, printed tees], under: [t-shirts]}
v-necks: {also: [v necks, vnecks], under: [t-shirts]}
dress shirts: {also: [formal shirts, business shirts, office shirts], under: [shirts]}
button downs: {also: [button ups, button down shirts, button up shirts], under: [shirts]}
oxford shirts: {under: [button downs]}
flannel shirts: {also: [flannels, lumberjack shirts], under: [shirts]}
overshirts: {also: [shackets, shirt jackets], under: [shirts], near: [jackets]}
hawaiian shirts: {also: [aloha shirts], under: [shirts]}
sweaters: {also: [jumpers, pullovers, pull overs], under: [knitwear, tops], near: [cardigans, sweatshirts]}
cardigans: {also: [cardis, cardies], under: [knitwear, tops], near: [sweaters, shrugs]}
turtlenecks: {also: [turtle necks, roll necks, rollnecks, polo necks, skivvies], under: [knitwear, tops], near: [sweaters]}
shrugs: {also: [boleros], under: [knitwear, tops], near: [cardigans]}
jackets: {under: [outerwear], near: [coats]}
coats: {under: [outerwear], near: [jackets]}
vests: {also: [gilets, body warmers, bodywarmers], under: [outerwear]}
ponchos: {under: [outerwear], near: [shawls]}
capes: {also: [cloaks], under: [outerwear], near: [ponchos]}
fleeces: {also: [fleece jackets, fleece tops, polar fleeces], under: [outerwear], near: [mid layers, sweatshirts, jackets]}
blazers: {also: [sport coats, sports coats, sportcoats], under: [jackets], near: [suits]}
suit jackets: {under: [jackets], near: [blazers]}
rain jackets: {also: [raincoats, rain coats, waterproof jackets, macs, cagoules, slickers], under: [jackets], near: [shell jackets, windbreakers]}
windbreakers: {also: [wind breakers, wind jackets, windcheaters], under: [jackets], near: [shell jackets, rain jackets]}
anoraks: {under: [jackets], near: [windbreakers]}
puffer jackets: {also: [puffers, padded jackets, puffer coats, puffas], under: [jackets], near: [insulated jackets, parkas]}
down jackets: {under: [puffer jackets]}
quilted jackets: {under: [jackets], near: [puffer jackets]}
insulated jackets: {also: [thermal jackets], under: [jackets], near: [puffer jackets, parkas]}
shell jackets: {also: [hardshells, hard shells], under: [jackets], near: [rain jackets]}
softshells: {also: [soft shells, softshell jackets], under: [jackets], near: [shell jackets, fleeces]}
bomber jackets: {also: [bombers, flight jackets], under: [jackets]}
denim jackets: {also: [jean jackets, trucker jackets], under: [jackets]}
biker jackets: {also: [moto jackets], under: [jackets]}
varsity jackets: {also: [letterman jackets], under: [jackets], near: [bomber jackets]}
track jackets: {also: [track tops, tracksuit tops], under: [jackets], near: [sweatshirts]}
parkas: {under: [coats], near: [puffer jackets, insulated jackets, jackets]}
trench coats: {also: [trenches, trenchcoats], under: [coats], near: [overcoats, rain jackets]}
overcoats: {also: [topcoats, top coats, greatcoats], under: [coats], near: [jackets]}
peacoats: {also: [pea coats], under: [coats], near: [overcoats, jackets]}
duffle coats: {under: [coats], near: [peacoats]}
waistcoats: {also: [suit vests, vests], under: [formalwear]}
tuxedos: {also: [tux, tuxes, dinner jackets, dinner suits], under: [formalwear], near: [suits]}
pants: {also: [trousers, slacks, long pants], under: [bottoms]}
jeans: {also: [denims, blue jeans, denim pants, denim trousers], under: [bottoms]}
shorts: {also: [short pants, half pants], under: [bottoms]}
skirts: {under: [bottoms]}
leggings: {also: [leggins], under: [bottoms], near: [tights, jeggings]}
yoga pants: {under: [bottoms], near: [leggings]}
jeggings: {under: [bottoms], near: [leggings, jeans]}
treggings: {under: [bottoms], near: [jeggings]}
skorts: {under: [bottoms], near: [skirts, shorts]}
chinos: {also: [khakis, chino pants], under: [pants]}
dress pants: {also: [formal trousers, suit pants, suit trousers, dress trousers], under: [pants]}
cargo pants: {also: [cargos, cargoes, combat trousers, cargo trousers], under: [pants]}
sweatpants: {also: [sweat pants, joggers, jogging bottoms, jogger pants, sweats], under: [pants], near: [track pants, lounge pants]}
track pants: {also: [trackpants, tracksuit bottoms, trackies, trackie daks], under: [pants], near: [sweatpants]}
capris: {also: [capri pants, three quarter pants], under: [pants]}
cropped pants: {under: [pants], near: [capris]}
culottes: {under: [pants]}
palazzo pants: {also: [palazzos], under: [pants], near: [culottes]}
wide leg pants: {under: [pants], near: [culottes]}
corduroys: {also: [cords, corduroy pants], under: [pants]}
harem pants: {also: [hareem pants], under: [pants]}
rain pants: {also: [waterproof trousers, rain trousers, overtrousers], under: [pants]}
hiking pants: {also: [walking trousers, trekking pants], under: [pants]}
skinny jeans: {also: [skinnies], under: [jeans]}
bootcut jeans: {also: [boot cut jeans], under: [jeans]}
flared jeans: {also: [flares, bell bottoms], under: [jeans], near: [bootcut jeans]}
bermudas: {also: [bermuda shorts], under: [shorts]}
denim shorts: {also: [jean shorts, jorts], under: [shorts]}
cutoffs: {under: [denim shorts]}
athletic shorts: {also: [gym shorts, sports shorts], under: [shorts]}
running shorts: {under: [athletic shorts]}
mini skirts: {also: [miniskirts], under: [skirts]}
maxi skirts: {also: [long skirts], under: [skirts]}
pencil skirts: {under: [skirts]}
kilts: {under: [skirts]}
evening dresses: {also: [gowns, evening gowns], under: [dresses], near: [cocktail dresses, maxi dresses]}
ball gowns: {under: [evening dresses]}
prom dresses: {under: [evening dresses]}
cocktail dresses: {under: [dresses], near: [evening dresses]}
party dresses: {under: [dresses], near: [cocktail dresses]}
maxi dresses: {also: [maxis, long dresses], under: [dresses]}
midi dresses: {also: [midis], under: [dresses]}
mini dresses: {also: [minidresses, short dresses], under: [dresses]}
sundresses: {also: [sun dresses, summer dresses], under: [dresses]}
shirt dresses: {also: [shirtdresses], under: [dresses]}
wedding dresses: {also: [bridal gowns, wedding gowns], under: [dresses]}
kaftans: {also: [caftans], under: [dresses], near: [tunics, maxi dresses]}
pinafores: {also: [pinafore dresses], under: [dresses]}
tracksuits: {also: [track suits, sweatsuits, jogging suits], under: [activewear], near: [track pants, track jackets]}
leotards: {under: [activewear], near: [bodysuits]}
unitards: {under: [activewear], near: [leotards]}
compression wear: {under: [activewear], near: [base layers]}
compression tights: {under: [compression wear]}
compression tops: {under: [compression wear]}
swimsuits: {also: [swim suits, bathing suits, swimming costumes, bathers, togs, cossies], under: [swimwear], near: [bikinis]}
one pieces: {under: [swimsuits]}
bikinis: {also: [two pieces], under: [swimwear], near: [swimsuits]}
tankinis: {under: [swimwear], near: [bikinis]}
swim trunks: {also: [swimming trunks, swim shorts, swimming shorts, trunks], under: [swimwear], near: [board shorts]}
swim briefs: {under: [swimwear], near: [swim trunks]}
board shorts: {also: [boardshorts, boardies, surf shorts], under: [swimwear], near: [swim trunks]}
cover ups: {also: [coverups], under: [swimwear], near: [kaftans]}
sarongs: {under: [cover ups]}
rash guards: {also: [rashguards, rash vests, rashies, swim shirts], under: [swimwear]}
pajamas: {also: [pyjamas, pjs, jammies, night suits, nightsuits, sleep sets], under: [sleepwear], near: [lounge pants, nightgowns]}
nightgowns: {also: [nightdresses, night dresses, nighties], under: [sleepwear], near: [pajamas]}
nightshirts: {under: [sleepwear], near: [nightgowns]}
chemises: {under: [nightgowns]}
robes: {also: [bathrobes, bath robes, dressing gowns, housecoats], under: [sleepwear]}
kimonos: {under: [sleepwear], near: [robes]}
lounge pants: {under: [sleepwear], near: [pajamas, sweatpants]}
pajama pants: {also: [pyjama bottoms], under: [lounge pants]}
lingerie: {also: [intimates], under: [underwear], near: [bras, panties]}
bras: {also: [brassieres], under: [underwear]}
panties: {also: [knickers], under: [underwear], near: [briefs]}
briefs: {also: [jocks], under: [underwear], near: [trunks, boxers]}
y-fronts: {under: [briefs]}
underpants: {under: [underwear], near: [briefs]}
boxers: {also: [boxer shorts], under: [underwear], near: [trunks, briefs]}
trunks: {also: [boxer briefs], under: [underwear], near: [boxers, briefs]}
g-strings: {also: [g strings], under: [underwear], near: [panties]}
thongs: {under: [underwear], near: [g-strings]}
undershirts: {also: [innerwear vests, vests, under shirts], under: [underwear], near: [tank tops]}
shapewear: {also: [shape wear, body shapers], under: [underwear]}
girdles: {under: [shapewear]}
corsets: {under: [underwear]}
bustiers: {under: [underwear], near: [corsets]}
slips: {under: [underwear]}
petticoats: {also: [underskirts], under: [underwear], near: [slips]}
sports bras: {also: [workout bras], under: [bras]}
bralettes: {also: [bralets], under: [bras]}
socks: {also: [sox], under: [hosiery]}
tights: {also: [pantyhose], under: [hosiery], near: [stockings, leggings]}
stockings: {also: [nylons], under: [hosiery], near: [tights]}
hold ups: {also: [thigh highs], under: [stockings]}
leg warmers: {also: [legwarmers], under: [hosiery]}
ankle socks: {also: [trainer socks], under: [socks]}
no show socks: {also: [liner socks], under: [socks], near: [ankle socks]}
sports socks: {also: [athletic socks], under: [socks]}
running socks: {under: [sports socks]}
crew socks: {under: [socks], near: [sports socks]}
ski socks: {also: [snow socks], under: [socks]}
snowboard socks: {under: [socks], near: [ski socks]}
kurtas: {under: [ethnic wear], near: [kurtis, tunics]}
kurta sets: {under: [kurtas]}
kurtis: {under: [ethnic wear], near: [kurtas, tunics]}
sarees: {also: [saris], under: [ethnic wear]}
salwar suits: {also: [salwar kameez, shalwar kameez], under: [ethnic wear], near: [kurtas]}
churidars: {under: [ethnic wear], near: [leggings]}
salwars: {under: [ethnic wear], near: [churidars]}
patialas: {under: [ethnic wear], near: [churidars]}
lehengas: {also: [lehenga cholis], under: [ethnic wear]}
dupattas: {also: [chunnis], under: [ethnic wear], near: [stoles, scarves]}
sherwanis: {under: [ethnic wear], near: [kurtas]}
nehru jackets: {under: [ethnic wear], near: [waistcoats]}
abayas: {under: [ethnic wear], near: [kaftans]}
jilbabs: {under: [ethnic wear], near: [abayas]}
scrubs: {also: [medical scrubs], under: [workwear]}
coveralls: {also: [work overalls], under: [workwear], near: [overalls]}
safety vests: {also: [hi vis vests, high visibility vests, reflective vests], under: [workwear]}
