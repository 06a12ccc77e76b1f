# What a model's sentence may claim only on evidence, as patterns over its English in lower case.
# A product's placeholder reads as "it". A claim that is asked, denied or only possible is none.

# Never: the advisor says these things itself, from what was committed.
action:
  - "(?:added|put|placed|popped|dropped|moved|saved|tossed|thrown|threw|adding|putting) (?:\\S+ ){0,8}?\
    (?:in|to|into|inside) (?:(?:your|the) (?:shopping )?(?:cart|trolley|order)|your (?:basket|bag))"
  - "(?:removed|taken|took|deleted|dropped|gone|(?:is|are|now) out) (?:\\S+ ){0,8}?(?:from|of) (?:your|the) \
    (?:cart|trolley|basket|order)"
  - "(?:your|the) (?:shopping )?(?:cart|trolley) (?:now (?:has|holds|contains|includes|is)|is now|was|has been)"
  - "(?:i|we)(?:'ve|'ll| have| will| went ahead and)* (?:just |now |also |already )?\
    (?:added|removed|emptied|reserved?|ordered|bought|purchased|cancell?ed|cancel|refund(?:ed)?|charged?|\
    e-?mail(?:ed)?|sent|booked|applied|updated|shipped|(?:put|set) (?:\\S+ ){1,3}aside)\\b\
    (?![^.]*\\b(?:budget|limit|search|set|outfit|list|selection|mix)\\b)"
  - "(?:order|refund|return|payment|purchase|card) (?:\\S+ ){0,3}?(?:is|was|has been|have been|will be) (?:now )?\
    (?:placed|confirmed|cancell?ed|refunded|charged|shipped|on its way|issued|processed|complete)"
  - "(?:it|they|that|both|these)(?:'s|'re| is| are| has| have)(?: now| been)* (?:added|removed|ordered)(?=[.,!]| for you)"
  - "(?:is|are|been|'s) (?:now )?(?:reserved|on hold|set aside) for you|^(?:added|removed|cancell?ed|ordered)\\b"

# Only if each product in question is in the cart.
held:
  - "(?:is|are|it's|they're|now|already|waiting) (?:\\S+ ){0,2}?in (?:your|the) (?:shopping )?(?:cart|trolley)"
  - "(?:now|already|waiting) in your (?:basket|bag)|(?:your|the) (?:cart|trolley) (?:has|holds|contains)"

# Only if a product in question is reduced.
sale:
  - "on sale|on offer|discounted|marked down|reduced (?:from|to|price)|half (?:off|price)"
  - "\\S+ ?(?:%|percent|per cent) off"

# Only if the shop's articles or shipping methods have the word that is captured.
service:
  - "(free) (?:of charge|(?:\\w+ ){1,3})?(?:shipping|delivery|postage|returns?|exchanges?|gifts?|wrap\\w*|samples?)"
  - "(?:ship\\w*|deliver\\w*|postage|returns?|exchanges?|wrap\\w*) (?:\\S+ ){0,3}?(free)"
  - "(coupon|voucher|promo)\\w*"
  - "(discount) codes?|use (?:the )?(code)"
  - "(ship)s? (?:today|tomorrow|within|in \\d)"
  - "(?:will )?arrives? (?:by|(tomorrow)|(today))"
  - "(money)-back"

# Only if the description of a product in question, or an article, has the word that is captured.
listed:
  - "(warrant)(?:y|ies)"
  - "(?:\\d+-year|lifetime|-day) (guarantee)"
  - "(best.?sell)\\w*|most (popular)|top.(rated)|highly (rated)|(award)-winning"
  - "(?:great|rave|good|customer|\\d+) (review)s"

# Never. A giveaway is sought once each "free" that is said of a service has been taken out.
giveaway:
  - "for free|on the house|costs? nothing"
  - "(?:it|they|these|everything|all|both)(?:'s|'re| is| are) (?:\\w+ )?(?:free(?! of| from| to\\b|-)|complimentary)"
pressure:
  - "^hurry|(?:so|but|better) hurry|selling (?:out )?fast|(?:nearly|almost) sold out|limited time|today only"
  - "while (?:stocks?|supplies) lasts?|only \\S+ (?:are |is )?(?:left in stock|left\\.|remain in stock)"
