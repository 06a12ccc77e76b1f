"""Whether a linked word is meant in the catalog's sense, or only as everyday English."""

from advisor.language.knowledge import PACKAGING, VAGUE, knowledge, lemma, squash
from advisor.language.message import Mention, Message
from advisor.language.sense import HEADS
from advisor.language.words import english
from advisor.language.words.classes import wordset
from advisor.language.words.span import Span

_BACKING_BEFORE = wordset("in by from only just no not or but except likes loves into about than")
_BACKING_AFTER = wordset("one ones pair please only instead")
_ONE_PERSON = wordset("man guy dude boy girl lady woman bloke lad fella gal")
_HAILING = wordset("you hi hey thanks")
_MODALS = wordset("might would will could should may must can")
_OBJECTS = wordset("me him us them")
_SUBJECTS = wordset("it this that these those they")
_DOERS = wordset("i we he she they who")
_OBJECT_LEADS = wordset("a an my our someone")
_NOUN_LEADS = wordset("a an new nice that this", edge=True)
_SIZE_LEADS = wordset("in a an or to the", edge=True)
# Cues that keep their words: "no clue" names no board game.
_IDIOMS = (
    *("not_a_negation", "release", "reset", "cart", "correction", "at_least_after", "at_most_after"),
    *("ascending", "descending", "accent_before", "accent_after", "in_stock", "on_sale", "asks_price"),
    *("not_a_position", "idiom", "comparing", "budget", "total"),
)
_SHORT_ANSWER = 6


def is_meant(message: Message, mention: Mention) -> bool:
    sense = mention.sense
    if sense.role == "key":
        return True
    if sense.role == "who":
        return _is_person(message, mention)
    if (
        sense.role == "style"
        and len(message.tokens) <= _SHORT_ANSWER
        and message.before(mention.span) == "the"
    ):
        return True  # "the wall one"
    if _is_in_idiom(message, mention) or _is_verb(message, mention) or _is_done(message, mention):
        return False
    if sense.role == "kind" and sense.word in VAGUE and not _is_led(message, mention):
        return False  # "newest on top"
    if sense.role == "color" and _is_only_in_titles(message, mention):
        return False
    if sense.role == "size":
        return _is_size(message, mention)
    if sense.role == "unsold":
        return lemma(sense.word) not in VAGUE and not _is_packaging(message, mention)
    return not sense.weak or is_backed(message, mention)


def is_backed(message: Message, mention: Mention) -> bool:
    """Whether it stands where a wish would."""
    span, word = mention.span, mention.sense.word
    if message.tokens[span.start].capital:
        return True
    if lemma(word) in VAGUE:
        return len(message.tokens) == 1
    if message.before(span) in _BACKING_BEFORE or message.after(span) in _BACKING_AFTER:
        return True
    if message.role_at(span.end) in (*HEADS, "key", "style", "who", "brand"):
        return True
    clause = message.clause_at(span.start)
    alone = not any(message.is_content(place) and not message.mention_at(place) for place in clause.places)
    return alone and english.is_noun_or_adjective(word)


def _is_only_in_titles(message: Message, mention: Mention) -> bool:
    """'A cherry desk', where no product has that colour and some desk has it in its name."""
    lexicon, word, head = message.lexicon, mention.sense.word, message.mention_at(mention.span.end)
    color = lexicon.keys.color
    if not (color and head and head.role == "kind") or knowledge().is_surely_color(word):
        return False
    titled = (lemma(word), message.tokens[head.span.start].lemma) in lexicon.vocabulary.pairs
    return titled and not lexicon.values.holding(word, color)


def _is_in_idiom(message: Message, mention: Mention) -> bool:
    span, cues = mention.span, message.cues
    if cues.covering("cart", span) or (mention.role in ("use", "unsold") and cues.covering("request", span)):
        return True
    firm = (
        message.tokens[span.start].capital
        or mention.role == "kind"
        or mention.sense.word in knowledge().families
    )
    return span.length == 1 and not firm and any(cues.covering(name, span) for name in _IDIOMS)


def _is_verb(message: Message, mention: Mention) -> bool:
    span, sense = mention.span, mention.sense
    if span.length > 1 or sense.role not in HEADS:
        return False
    if message.before(span) in _MODALS or message.after(span) in _OBJECTS:
        return True  # "might suit him"
    if message.word(span.start - 2) in _MODALS and message.before(span) in _SUBJECTS:
        return message.after(span) in _OBJECT_LEADS  # "will that suit a beginner"
    if sense.is_plural or not english.tag(sense.word).startswith("VB"):
        return False
    led = _is_led(message, mention) or message.before(span) in ("the", "my")
    return not led and squash(sense.word) not in message.lexicon.kinds.by_head


def _is_done(message: Message, mention: Mention) -> bool:
    """'We usually drink tea': between a subject and an object, and no word of the store's categories."""
    span, kinds, key = mention.span, message.lexicon.kinds, squash(mention.sense.word)
    if span.length > 1 or mention.role not in (*HEADS, "style") or mention.sense.use:
        return False
    adverb = english.tag(message.before(span) or "the").startswith("RB")
    has_object = message.is_content(span.end) or message.after(span) in (*_OBJECT_LEADS, "it", "the")
    own = key in kinds.by_head or key in kinds.by_modifier
    return message.word(span.start - 1 - adverb) in _DOERS and has_object and not own


def _is_packaging(message: Message, mention: Mention) -> bool:
    """'Three boxes', 'a bag of rice'."""
    span = mention.span
    counted = message.is_digit(span.start - 1) or message.before(span) == "one"
    unit = span.length == 1 and lemma(mention.sense.word) in PACKAGING
    return unit and (message.after(span) == "of" or (counted and not message.cues.has("request")))


def _is_led(message: Message, mention: Mention) -> bool:
    """By what leads a noun."""
    return (
        message.mention_at(mention.span.start - 1) is not None or message.before(mention.span) in _NOUN_LEADS
    )


def _is_person(message: Message, mention: Mention) -> bool:
    span, word = mention.span, mention.sense.word
    if word == "guys":
        return message.before(span) not in _HAILING
    if word == "for her":
        return not message.is_content(span.end)  # "for her desk"
    if mention.sense.group and word in _ONE_PERSON:  # "oh boy", "the delivery guy"
        led = message.says(Span.before(span.start, 2), "a", "for", "my")
        return led or len(message.tokens) <= 2 or message.mention_at(span.end) is not None
    return True


def _is_size(message: Message, mention: Mention) -> bool:
    span = mention.span
    before, after = message.before(span), message.after(span)
    if "size" in (before, after) or message.tokens[span.start].capital:
        return True
    if before in ("too", "so", "very") or message.is_digit(span.start - 1):
        return False
    ends = not message.is_content(span.end) or message.mention_at(span.end) is not None
    if mention.sense.weak:
        return ends and before in _SIZE_LEADS and bool(mention.sense.options)
    return ends or (before in ("in", "a", "an") and lemma(after) not in VAGUE)
