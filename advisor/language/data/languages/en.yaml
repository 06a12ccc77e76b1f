# The closed classes of English. Model-written.
# A reply is a plain yes only if it is made of `assent`, with `polite` words around it.
assent: ["yes", y, yeah, yea, yep, yup, aye, sure, absolutely, definitely, certainly, of course, correct, confirm,
  confirmed, i confirm, go ahead, go on, go for it, do it, please do, do so, proceed, i am sure, i'm sure,
  i am certain, i'm certain, that's right, that is right, that's correct, that is correct, affirmative]
polite: [please, pls, plz, thanks, thank you, thx, cheers, then, now, ok, okay, alright, all right, oh, well, and, for me,
  right away]
# A yes may also repeat the question's verb, as one of `deeds`, after one of `leads` and with one of `things` or `pronouns`.
deeds: {request: [return, send back]}
leads: [i want to, i want, i'd like to, i would like to, i'd like, i do want to, you can, you may, go ahead and, just]
things: [it, the order, the whole order, my order, that order, this order, order, the message]
pronouns: [that, them]
refusal: ["no", n, nope, nah, no way, not now, not yet, never mind, nevermind, nvm, forget it, forget about it, leave it,
  skip it, no need, don't, do not, don't bother, don't worry, nothing, stop]
# A cart command is asked back where one of `doubts` stands with one of `verbs`, or its clause holds one of `conditions`.
verbs: [add, adding, put, putting, buy, buying, order, remove, removing, delete, deleting, take, taking, drop, dropping,
  empty, emptying, clear, clearing, wipe, change, changing, swap, swapping, switch, replace, replacing, rid, make, cancel]
doubts: [not, don't, dont, never, didn't, didnt, won't, wont, wouldn't, shouldn't, mustn't, needn't, without, stop, did,
  should, might, may, maybe, perhaps, whether, how, why, what, when, before, nearly, almost, said, says, saying, told, tells,
  telling, yells, yelled, yelling, shouts, shouted, shouting, screams, screamed, screaming, begs, begging, chanting, nagging,
  i'll be, will be, no reason, no need, no point, no way]
conditions: [if, unless, provided, providing, as long as, so long as, assuming, suppose, supposing, in case,
  as soon as, until, whenever, had i, or is, or are, or does, keep, stays, stay, thinks, reckons, suggests]
# These make no condition of the word before them.
courtesies: [you, possible, poss, that's ok, that's okay, that's alright, that is ok, i may, i can, i could]
