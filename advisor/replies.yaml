# The advisor's wordings, by kind of fact. A reply says its facts in the order of this file, then one question.
# One wording is chosen for each turn. Slots are filled from records, so a wording must claim nothing itself.
# {search} is a plural noun phrase. KIND_again is used where the sentence before named the same product.
failed: ["Sorry, something went wrong on my side. Please try that again."]
off_topic:
  - "I can only help with shopping here at {store}, but I'm glad to help you find something."
  - "That's outside what I can help with. Ask me anything about what {store} sells."
abuse:
  - "I'd rather not go along with that. I'm happy to help whenever you want to look for something."
  - "That's not something I'll join in with, but I'm here if you'd like to carry on shopping."
search_kept: ["Your search for {search} is still here."]
greeting: ["Hello, and welcome to {store}!", "Hi there!"]
thanks: ["You're welcome!", "My pleasure!", "Any time!"]
filler: ["All right.", "No problem."]
complaint: ["I'm sorry about that. Tell me what's wrong or what you're after, and I'll do my best to put it right."]
unclear: ["Sorry, I didn't follow that."]
help: ["I'm the automated advisor at {store}. I can find and compare products, answer questions about them and look after your cart."]

tool: [] # A tool words its own facts.
order_cancelled: ["Order {number} is cancelled."]
refunded: ["{total} is on its way back to you."]
refund_due: ["{store} will pay {total} back to you."]
return_requested: ["I've asked {store} for a return from order {number}. You'll get their answer by e-mail."]
message_left: ["I've left your message for {store}. They can reply to {email}."]
left_alone: ["All right, I've changed nothing.", "No problem: everything stays as it is."]
tool_failed: ["Sorry, something went wrong while I was {doing}. Please try again in a moment."]
no_tool: ["I can't do that from this chat, but I can leave a message for {store}."]

undone: ["Undone.", "I've taken that back."]
nothing_to_undo: ["There's nothing to undo."]
added: ["I've added {item} to your cart, at {price}.", "{item} is in your cart, at {price}."]
added_several: ["I've added {count} × {item} to your cart, at {price} each."]
swapped: ["I've swapped {old} for {item}, at {price}."]
quantity: ["You now have {count} × {item}."]
removed: ["I've taken {item} out of your cart.", "{item} is out of your cart."]
emptied: ["Your cart is empty now."]
refused: ["{reason}"]
sold_out: ["{item} is sold out."]
no_such_variant: ["{name} doesn't come in {wanted}."]
not_in_cart: ["I can't find {words} in your cart."]
no_such_product: ["I can't tell which product “{words}” is."]
not_added: ["I haven't added {name} yet: ask me again once this is settled."]
cart_empty: ["Your cart is empty."]
cart_lines: ["Your cart has {lines}."]
cart_total: ["Your total is {total}.", "That comes to {total} in all."]
checkout: ["I never take payment myself: checkout shows you the full price before you pay."]
misfit: ["A warning: {accessory} ({own}) won't fit {main} ({other})."]
fitting: ["These would fit.", "Here is what does fit."]
nothing_fits: ["We have nothing in stock that fits it."]

heard_filter: ["That narrows it to {search}, with {count} in stock.", "Now showing {search}, with {count} in stock."]
heard_nothing_left: ["I'm afraid we have no {search} right now."]

article: ["{paragraph}"]
no_article: ["I don't know: the store's help pages don't cover that."]
overview: ["Among our {search}, the {key} can be {values}."]
overview_span: ["Among our {search}, the {key} runs from {low} to {high}."]
overview_none: ["Our listings give no {key} for {search}."]
price: ["{name} costs {price}.", "{name} is {price}."]
price_range: ["{name} costs {low} to {high}, depending on the version."]
reduced: ["That's down from {was}."]
brand: ["{name} is by {brand}.", "{name} is made by {brand}."]
detail: ["The {key} of {name} is {value}."]
flag: ["{name}, {key}: {value}."]
option: ["{name} comes in {values}."]
option_sold_out: ["Sold out: {values}."]
in_stock: ["{name} is in stock."]
few_left: ["{name} is in stock, with {count} left."]
comes_in: ["Yes, {name} is in stock in {wanted}."]
summary: ["{name}: {details}."]
described: ["{name}: “{text}” {details}."]
summary_again: ["In brief: {details}."]
quote: ["The description of {name} says: “{text}”"]
quote_again: ["Its description says: “{text}”"]
titled: ["Yes, the listing for {name} says “{term}”."]
untold: ["The listing for {name} doesn't say anything about {topic}."]
untold_again: ["Its listing doesn't say anything about {topic}."]
its_price: ["It costs {price}."]
suitable: ["Yes, {name} is listed for {ages}, so it suits age {age}."]
unsuitable: ["No, {name} is listed for {ages}, so it isn't meant for age {age}."]
match: ["I can't judge from the listing what goes well with {name}."]
compared: ["{prices}."]
differ: ["They differ in {keys}."]
alike: ["Their listings show no other difference."]
extreme: ["{name} has the {end} {key}, at {value}."]
level: ["It shares that with {names}."]
tie: ["They have the same {key}, {value}."]
pick_untold: ["Their listings don't say anything about “{words}”."]
pick_quoted: ["Going by the listings, I'd pick {name}: “{text}”"]
pick: ["I'd pick {name}, at {price}: {reason}."]
pick_differs: ["What sets it apart: {details}."]
most_reduced: ["{name} is reduced the most: {share} off, from {was} to {price}."]
none_reduced: ["None of these is reduced."]
fits: ["Yes, {name} and {other} fit each other: the {key} of both is {value}."]
does_not_fit: ["No, {name} ({value}) and {other} ({others}) differ in {key}, so they won't fit."]
fit_unknown: ["I can't tell whether they fit: the listing for {name} gives no {key}."]
fit_basis: ["To fit {name}, the {key} has to be {value}."]

reset: ["Starting afresh.", "All cleared."]
resumed: ["Back to where we were.", "Picking that search up again."]
converted: ["I've taken {amount} as {result}."]
not_converted: ["Our prices are in {currency} and I have no rate for {other}, so I've read that as {result}."]
unsold: ["Sorry, I can't find {things} in our range.", "Sorry, {store} doesn't sell {things}."]
foreign_brand: ["Sorry, we don't carry {brand}."]
range: ["We have {kinds}."]
contradiction: ["Nothing can be both {one} and {other}."]
no_match: ["I'm sorry, we have no {search} right now.", "I'm afraid I can't find any {search} at the moment."]
conflict: ["The snag is combining {new} with {old}."]
ways_out: ["I do have {ways}.", "I can offer {ways}."]
alternatives: ["Here is what comes closest.", "Have a look at what comes closest."]
results:
  - "I found {count} {search}. Here are {shown} to start with."
  - "We have {count} {search} to choose from. Have a look at these {shown}."
  - "Here are {shown} of our {count} {search}."
all_results:
  - "Here are our {count} {search}."
  - "I found {count} {search}."
  - "We have {count} {search}, and here they are."
one_result:
  - "I have just one match for {search}: {name}, at {price}."
  - "{name}, at {price}, is my one match for {search}."
more: ["Here are {shown} more {search}.", "Have a look at another {shown} {search}."]
one_more: ["Here is one more of our {search}."]
last: ["That's the last of them."]
no_more: ["You've now seen all the {search} we have, {count} in all."]
first: ["{name} has the {end} {key}, at {value}."]
like: ["Those most like {name} come first."]
ranked:
  - "I can't narrow it down by {words}, but I've put the likeliest first."
  - "I can't be sure about {words}, so I've put the closest matches first."
replaced: ["That's in place of {old}.", "I've let go of {old} for that."]
lifted: ["I'm no longer going by {old}."]
kept: ["I've kept {kept} from before."]
dropped: ["I left out {old}, since nothing matches with it."]
unapplied: ["I couldn't go by {words}, as our listings don't record that here."]
not_understood: ["I couldn't match “{words}” to anything in the catalog."]

# Questions
ask_open: ["What are you looking for?", "What can I help you find?"]
ask_recipient: ["Who is it for, and what do they enjoy?"]
ask_gender: ["Who is it for: men or women?", "Are you shopping for women or men?"]
ask_kind: ["What kind are you after: {values}?", "Which type would suit you: {values}?"]
ask_department: ["What kind of thing did you have in mind: {values}?"]
ask_value: ["Which do you prefer for the {key}: {values}?"]
ask_any_value: ["Any particular {key}, such as {values}?"]
ask_use: ["What kind of use do you have in mind: {values}?"]
ask_size: ["What {key} do you need?", "Which {key} should I look for?"]
ask_budget: ["What budget do you have in mind?", "What sort of budget do you have?"]
ask_which_wish: ["Which did you mean?"]
ask_give_way: ["Which matters more to you?"]
ask_way_out: ["Which would suit you better?"]
ask_one_way_out: ["Would that do instead?", "Could that work for you?"]
ask_product: ["Which product do you mean? Give me its name, or its number in a list."]
ask_among: ["Which one do you mean: {names}?"]
ask_option: ["Which {key} would you like for {name}: {values}?"]
ask_change: ["What would you like to change about {name}: the quantity or the version?"]
ask_add: ["Shall I add it to your cart?"]
