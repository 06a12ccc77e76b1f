# Activities, conditions, interests, occasions and dress codes. Model-written, tied to no catalog.
# type: use, interest or occasion. words: how shoppers mention it, besides the entry's own name.
# suggests: category words, attribute values or tags of goods that suit it, best first.
running: {type: use, words: [run, jog, jogging, runner, marathon, half marathon, 5k, 10k, parkrun], suggests: [running, sports, athletic]}
trail running: {type: use, words: [trail run, ultramarathon, fell running], suggests: [trail, running, outdoor, sports]}
walking: {type: use, words: [walk, stroll, long walks], suggests: [walking, comfort, sports, casual]}
hiking: {type: use, words: [hike, hiker, trek, trekking, hillwalking, bushwalking, rambling, tramping], suggests: [hiking, trekking, trail, outdoor]}
camping: {type: use, words: [camp, camper, campsite, campout], suggests: [camping, outdoor]}
backpacking: {type: use, words: [backpacker, thru hike], suggests: [backpacking, hiking, travel, lightweight]}
climbing: {type: use, words: [climb, climber, bouldering, mountaineering], suggests: [climbing, mountaineering, outdoor]}
outdoors: {type: use, words: [outdoor, outdoorsy, wilderness], suggests: [outdoor, hiking, camping]}
sports: {type: use, words: [sport, sporty, athletic, athlete], suggests: [sports, athletic, active, performance]}
gym: {type: use, words: [workout, work out, working out, exercise, exercising, fitness, crossfit, hiit], suggests: [training, gym, fitness, sports, athletic]}
weightlifting: {type: use, words: [weight lifting, lifting weights, powerlifting, bodybuilding, strength training], suggests: [weightlifting, strength, training, gym]}
yoga: {type: use, words: [pilates, yogi, barre], suggests: [yoga, pilates, active, fitness, sports]}
dancing: {type: use, words: [dance, dancer, zumba], suggests: [dance, active]}
cycling: {type: use, words: [cyclist, biking, bike ride, bike riding], suggests: [cycling, bike, sports]}
road cycling: {type: use, words: [road riding, road biking, gran fondo], suggests: [road, cycling]}
mountain biking: {type: use, words: [mountain biker, singletrack, trail riding], suggests: [mountain, mtb, trail, cycling]}
bike touring: {type: use, words: [bikepacking, cycle touring], suggests: [touring, gravel, adventure]}
commuting: {type: use, words: [commute, commuter, ride to work, around town], suggests: [commuter, city, urban, hybrid]}
racing: {type: use, words: [race, race day, competition, competing], suggests: [race, racing, performance]}
triathlon: {type: use, words: [triathlete, ironman], suggests: [triathlon, running, cycling, swimming]}
skiing: {type: use, words: [skier, ski trip, ski holiday, ski vacation, slopes], suggests: [ski, skiing, snow, winter]}
snowboarding: {type: use, words: [snowboarder, snowboard trip], suggests: [snowboard, snowboarding, snow, winter]}
freestyle: {type: use, words: [terrain park, park riding, park laps, halfpipe, jibbing], suggests: [freestyle, park, twin]}
powder riding: {type: use, words: [deep snow, powder days, deep powder, pow, freeride, freeriding], suggests: [powder, freeride, backcountry]}
backcountry: {type: use, words: [off piste, off-piste, ski touring, splitboarding], suggests: [backcountry, touring, freeride]}
all mountain: {type: use, words: [all-mountain, whole mountain, resort riding], suggests: [all mountain, all-mountain, versatile]}
piste: {type: use, words: [groomers, groomed runs, on piste, carving turns], suggests: [carving, piste, all mountain]}
skateboarding: {type: use, words: [skater, skatepark, skate park], suggests: [skate, skateboarding]}
swimming: {type: use, words: [swim, swimmer, swimming pool], suggests: [swim, swimming, swimwear]}
surfing: {type: use, words: [surf, surfer], suggests: [surf, surfing, beach]}
diving: {type: use, words: [scuba, snorkeling, snorkelling, diver], suggests: [dive, diving, water resistant]}
paddling: {type: use, words: [kayaking, canoeing, paddleboarding, rafting], suggests: [paddle, kayak, water sports]}
sailing: {type: use, words: [boating, sailor, yachting], suggests: [sailing, marine, waterproof]}
fishing: {type: use, words: [angler, angling, fisherman], suggests: [fishing, outdoor]}
hunting: {type: use, words: [hunter], suggests: [hunting, camouflage, outdoor]}
soccer: {type: use, words: [football, footy, futsal, five a side], suggests: [soccer, football, sports]}
basketball: {type: use, words: [bball, shooting hoops], suggests: [basketball, sports]}
tennis: {type: use, words: [padel, pickleball], suggests: [tennis, court, sports]}
badminton: {type: use, words: [playing squash], suggests: [badminton, squash, indoor, sports]}
golf: {type: use, words: [golfing, golfer], suggests: [golf, sports]}
baseball: {type: use, words: [softball], suggests: [baseball, softball, sports]}
cricket: {type: use, words: [cricketer], suggests: [cricket, sports]}
rugby: {type: use, words: [rugger], suggests: [rugby, sports]}
hockey: {type: use, words: [ice hockey, field hockey], suggests: [hockey, sports]}
volleyball: {type: use, words: [beach volleyball], suggests: [volleyball, sports]}
boxing: {type: use, words: [kickboxing, martial arts, mma, sparring, karate], suggests: [boxing, martial arts, training]}
horse riding: {type: use, words: [horseback riding, equestrian], suggests: [equestrian, riding]}
motorcycling: {type: use, words: [motorcycle, motorbike, motorcyclist], suggests: [motorcycle, moto]}
driving: {type: use, words: [road trip, in the car], suggests: [car, driving, travel]}
travel: {type: use, words: [traveling, travelling, traveler, traveller, trip, flight, abroad], suggests: [travel, lightweight, portable]}
cold weather: {type: use, words: [winter, freezing, chilly, wintry, the cold, keep warm, stay warm], suggests: [winter, insulated, thermal, warm, fleece, wool]}
hot weather: {type: use, words: [summer, heatwave, humid, tropical, warm weather], suggests: [summer, breathable, lightweight, linen]}
rain: {type: use, words: [rainy, raining, wet weather, downpour, drizzle, monsoon, wet, soaked, drenched, puddles, feet dry, me dry, stay dry, not leak], suggests: [waterproof, rain, water resistant]}
snow: {type: use, words: [snowy, snowing, blizzard, icy], suggests: [snow, winter, insulated, waterproof]}
wind: {type: use, words: [windy, gusty], suggests: [windproof, wind, shell]}
sun: {type: use, words: [sunny, sunshine, sun protection], suggests: [sun, uv, spf, polarized, summer]}
autumn: {type: use, words: [autumnal, fall weather, fall season], suggests: [fall, autumn]}
springtime: {type: use, words: [spring weather, spring season], suggests: [spring]}
low light: {type: use, words: [after dark, in the dark, night riding, night running], suggests: [reflective, high visibility, low light]}
sleeping: {type: use, words: [sleep, bedtime, insomnia], suggests: [sleep, sleepwear, nightwear]}
lounging: {type: use, words: [lounge around, around the house, relaxing at home], suggests: [lounge, loungewear, comfort, casual]}
studying: {type: use, words: [student, college, university, uni, school, back to school], suggests: [school, student, college, casual]}
home office: {type: use, words: [work from home, working from home, wfh, remote work], suggests: [office, ergonomic, desk]}
calls: {type: use, words: [video calls, conference calls, zoom calls, phone calls], suggests: [microphone, headset, hands free]}
manual work: {type: use, words: [construction site, building site, job site, jobsite, tradie], suggests: [work, safety, heavy duty]}
pregnancy: {type: use, words: [pregnant, maternity, breastfeeding], suggests: [maternity, nursing]}
sensitive skin: {type: use, words: [eczema, easily irritated], suggests: [sensitive, fragrance free, hypoallergenic, gentle]}
dry skin: {type: use, words: [flaky skin, dehydrated skin], suggests: [dry, hydrating, moisturizing]}
oily skin: {type: use, words: [acne, breakouts, pimples], suggests: [oily, acne, oil free]}
outdoor living: {type: use, words: [balcony, patio, porch], suggests: [outdoor furniture, patio, outdoor]}
milky coffee: {type: use, words: [cappuccino, flat white, macchiato], suggests: [cappuccino]}
horror: {type: use, words: [scary, spooky, creepy, frightening], suggests: [horror, halloween]}
beginner: {type: use, words: [novice, newbie, first timer, starting out, just started, entry level], suggests: [beginner, entry level, starter]}
expert: {type: use, words: [advanced, experienced, seasoned], suggests: [advanced, expert, pro]}
cooking: {type: interest, words: [cook, chef, home cook, foodie], suggests: [cooking, kitchen, cookware, gourmet]}
baking: {type: interest, words: [bake, baker], suggests: [baking, bakeware, kitchen]}
grilling: {type: interest, words: [barbecuing, cookout, tailgating], suggests: [grill, bbq, outdoor]}
coffee brewing: {type: interest, words: [coffee lover, barista, coffee nerd, coffee drinker], suggests: [coffee, espresso, brewing]}
tea drinking: {type: interest, words: [tea lover, tea drinker], suggests: [tea]}
wine tasting: {type: interest, words: [wine lover, wine drinker], suggests: [wine, bar]}
cocktails: {type: interest, words: [mixology, bartending, home bar], suggests: [cocktail, bar, barware]}
gardening: {type: interest, words: [gardener, green thumb, green fingers, allotment, yard work], suggests: [garden, gardening, plants]}
diy: {type: interest, words: [do it yourself, handyman, renovating, woodworking], suggests: [diy, tools, hardware]}
gaming: {type: interest, words: [gamer, esports], suggests: [gaming, games]}
photography: {type: interest, words: [photographer, taking photos, taking pictures], suggests: [photography, camera, photo]}
video making: {type: interest, words: [vlogging, vlogger, filming, youtuber, podcasting, content creator], suggests: [video, vlogging, streaming, microphone]}
listening to music: {type: interest, words: [music lover, audiophile, music], suggests: [audio, music, headphones, speakers]}
playing music: {type: interest, words: [musician, guitarist, drummer, pianist], suggests: [instruments, music]}
reading: {type: interest, words: [bookworm, book lover, avid reader, to read], suggests: [books, reading]}
writing: {type: interest, words: [writer, journaling, journalling], suggests: [stationery, notebooks, pens]}
art: {type: interest, words: [artist, drawing, sketching, artsy], suggests: [art, drawing, craft]}
crafting: {type: interest, words: [crafter, crafty, knitting, sewing, crocheting], suggests: [craft, yarn, sewing]}
technology: {type: interest, words: [techie, gadget lover, geek], suggests: [electronics, gadgets, tech]}
fashion: {type: interest, words: [fashionista, trendy, fashionable], suggests: [fashion, trend]}
self care: {type: interest, words: [pampering, pamper, spa day], suggests: [spa, bath, wellness, skincare]}
birdwatching: {type: interest, words: [birding, birder, wildlife watching], suggests: [binoculars, outdoor]}
stargazing: {type: interest, words: [astronomy], suggests: [telescopes, astronomy]}
dogs: {type: interest, words: [dog lover, dog owner, puppy], suggests: [dog, pet]}
cats: {type: interest, words: [cat lover, cat owner, kitten], suggests: [cat, pet]}
sustainability: {type: interest, words: [sustainable, eco, eco friendly, eco-friendly, environmentally friendly], suggests: [sustainable, recycled, organic, eco]}
vintage: {type: interest, words: [retro, old school, throwback], suggests: [vintage, retro, classic]}
streetwear: {type: interest, words: [street style, street wear], suggests: [streetwear, street, urban, casual]}
bohemian: {type: interest, words: [boho, hippie], suggests: [boho, bohemian]}
minimalist: {type: interest, words: [minimal, understated], suggests: [minimalist, minimal, classic, solid]}
luxury: {type: interest, words: [luxurious, high end, upscale], suggests: [luxury, premium, designer]}
formal: {type: occasion, words: [dressy, smart, elegant, classy, dressed up, dress up], suggests: [formal, elegant, evening]}
casual: {type: occasion, words: [everyday, relaxed, laid back, informal, day to day, daily wear], suggests: [casual, everyday, lifestyle]}
smart casual: {type: occasion, words: [business casual, semi formal, semi-formal], suggests: [smart casual, formal, casual]}
black tie: {type: occasion, words: [gala, white tie, red carpet], suggests: [evening, formal]}
office: {type: occasion, words: [for work, at work, business, corporate, meeting, workplace], suggests: [formal, business, office, work, smart casual]}
interview: {type: occasion, words: [job interview], suggests: [formal, business]}
wedding: {type: occasion, words: [wedding guest, bridesmaid, groomsman, bride, best man], suggests: [wedding, formal, occasion, party]}
party: {type: occasion, words: [night out, clubbing, going out, cocktail party, dinner party, party bags, party favors, party favours, goody bags, new years eve], suggests: [party, evening, cocktail]}
date night: {type: occasion, words: [first date, dinner date, dinner out], suggests: [evening, smart casual, party]}
prom: {type: occasion, words: [homecoming, school formal], suggests: [prom, evening, formal, party]}
graduation: {type: occasion, words: [commencement, graduating], suggests: [graduation, formal]}
funeral: {type: occasion, words: [memorial service], suggests: [formal]}
religious service: {type: occasion, words: [church, christening, baptism, synagogue, mosque], suggests: [formal, modest]}
traditional: {type: occasion, words: [ethnic, diwali, eid, puja, navratri], suggests: [ethnic, traditional, festive]}
festival: {type: occasion, words: [concert, gig, rave], suggests: [festival, casual]}
beach: {type: occasion, words: [seaside, poolside, pool party], suggests: [beach, swim, summer]}
vacation: {type: occasion, words: [on holiday, getaway, cruise, honeymoon], suggests: [vacation, travel, resort, summer]}
picnic: {type: occasion, words: [picnicking], suggests: [picnic, outdoor]}
birthday: {type: occasion, words: [bday], suggests: [birthday, gift]}
anniversary: {type: occasion, words: [valentine, valentines, valentines day, romantic], suggests: [anniversary, romantic, gift]}
christmas: {type: occasion, words: [xmas, secret santa, stocking stuffer, stocking filler], suggests: [christmas, holiday, gift]}
halloween: {type: occasion, words: [trick or treat, costume party], suggests: [halloween, costume]}
housewarming: {type: occasion, words: [house warming, new home, moving in], suggests: [home, decor, kitchen, gift]}
baby shower: {type: occasion, words: [new baby, newborn, new parents], suggests: [baby, newborn, gift]}
