"""A word's neighbours can change its sense: a kind's name may stand for an activity or describe a kind."""

from collections.abc import Collection
from dataclasses import replace

from advisor.language.filtering import category_filter, marked
from advisor.language.knowledge import knowledge, lemmas, squash
from advisor.language.lexicon import Lexicon
from advisor.language.marking.doubts import is_backed
from advisor.language.marking.interests import as_interest
from advisor.language.message import Mention, Message
from advisor.language.sense import HEADS, Role, Sense
from advisor.language.words.classes import INDEFINITE, wordset
from advisor.language.words.span import Span

_GEAR = wordset("gear stuff equipment kit things supplies lover fan enthusiast")
_MADE = wordset("of in from")
_DOERS = wordset("i he she we they who play plays playing")


def in_context(message: Message, mention: Mention, searched: Collection[str]) -> Sense:
    sense = mention.sense
    also_a_thing = sense.role == "color" and sense.weak and squash(sense.word) in knowledge().kinds_called
    if also_a_thing and not is_backed(message, mention):
        return Sense("unsold", sense.word)
    flag = message.lexicon.keys.flag(sense.key)
    if flag and not message.cues.has("question", message.clause_at(mention.span.start)):
        return Sense.of_flag(sense.word, flag)
    if interest := as_interest(message, mention, searched):
        return interest
    if sense.use and sense.role == "value" and _is_of_other_kinds(message, sense, searched):
        return replace(sense, role="use", options=message.lexicon.suggested(sense.use))
    if sense.role == "style" and _names_sort(message, mention):
        return replace(sense, options=tuple(reversed(sense.options)))
    if sense.role not in HEADS:
        return sense
    return _as_material(message, mention, searched) or _head_in_context(message, mention, searched)


def _as_material(message: Message, mention: Mention, searched: Collection[str]) -> Sense | None:
    """'A fleece' is a thing, but 'made of fleece' says what the things in question are made of."""
    sense, lexicon = mention.sense, message.lexicon
    if sense.is_plural or squash(sense.word) not in knowledge().materials:
        return None
    others = [m for m in message.mentions if m.role == "kind" and m is not mention]
    counted = message.says(Span.before(mention.span.start, 3), *INDEFINITE)
    if message.before(mention.span) not in _MADE and (others or counted):
        return None
    among = [label for other in others for label in other.sense.categories] or searched
    options = tuple(
        one for one in lexicon.values.options(sense.word) if lexicon.kinds.have(among, one[0].key)
    )
    return Sense("value", sense.word, options) if options and not _head_after(message, mention) else None


def _is_of_other_kinds(message: Message, sense: Sense, searched: Collection[str]) -> bool:
    """'Party' may be a genre of games, but for a dress it is an occasion."""
    kinds, heads = message.lexicon.kinds, message.mentions_in(message.whole, "kind")
    named = [label for m in heads for option in m.sense.options[:1] for label in kinds.filed_under(option)]
    among = named or searched
    keys = [option[-1].key for option in sense.options]
    return bool(among) and not any(message.lexicon.keys.flag(key) or kinds.have(among, key) for key in keys)


def _names_sort(message: Message, mention: Mention) -> bool:
    """'The manual ones' are a category sooner than the value of a part, such as a 'focus mode'."""
    options, keys = mention.sense.options, message.lexicon.keys.schema.keys
    name = lemmas(keys[options[0][-1].key].name)
    of_part = len(name) > 1 and not any(token.lemma in name for token in message.tokens)
    before_noun = (
        message.after(mention.span) in ("one", "ones") or message.role_at(mention.span.end) == "kind"
    )
    return of_part and before_noun and options[-1][-1].key == "category"


def _head_in_context(message: Message, mention: Mention, searched: Collection[str]) -> Sense:
    sense, after = mention.sense, message.after(mention.span)
    others = [m for m in message.mentions if m.role == "kind" and m is not mention]
    measured = [key for key in message.lexicon.keys.numbers if sense.word in lemmas(key.name)[:-1]]
    if measured and (others or after in ("on", "of")):
        return Sense("key", sense.word, key=measured[0].key)  # the part that a measure is named after
    head = _head_after(message, mention)
    if head and sense.role == "kind" and knowledge().is_a(sense.word, head.sense.word):
        head.sense = Sense("everything", head.sense.word)  # "loafer shoes" are just loafers
        return sense
    activity = after in _GEAR or _is_verb(message, mention) or _narrows(message, mention, others, searched)
    if not (activity or head):
        return sense
    as_use = _as_use(message.lexicon, sense, "style" if activity else "use")
    return as_use or (_as_modifier(sense) if head else sense)


def _head_after(message: Message, mention: Mention) -> Mention | None:
    following = message.mention_at(mention.span.end)
    return following if following and following.role in HEADS and not mention.sense.is_plural else None


def _is_verb(message: Message, mention: Mention) -> bool:
    sense, before = mention.sense, message.before(mention.span)
    modifier = squash(sense.word) in message.lexicon.kinds.by_modifier
    return before in _DOERS or (before in ("not", "to") and modifier and not sense.is_plural)


def _narrows(message: Message, mention: Mention, others: list[Mention], searched: Collection[str]) -> bool:
    """Among several sorts of rack, 'for a bike' and 'the bike ones' say which racks."""
    sense = mention.sense
    modified = message.lexicon.kinds.by_modifier.get(squash(sense.word), set())
    if modified and message.after(mention.span) in ("ones", "version"):
        return True
    among = [label for other in others for label in other.sense.categories] if others else searched
    purpose = message.says(Span.before(mention.span.start, 2), "for", "on", "with")
    if purpose and not others and message.lexicon.kinds.siblings(among, modified):
        return True
    owned = message.says(message.clause_at(mention.span.start), "already")
    if owned or len(among) < 2 or modified.isdisjoint(among):
        return False
    return purpose or not (others or sense.is_plural)


def _as_use(lexicon: Lexicon, sense: Sense, role: Role) -> Sense | None:
    key = squash(sense.word)
    labels = lexicon.kinds.by_modifier.get(key, set()) | lexicon.kinds.categories(key)
    if labels and sense.role == "kind":
        return replace(sense, role=role, options=((category_filter(labels, sense.word, role),),))
    return replace(sense, role="use", options=lexicon.suggested(sense.use)) if sense.use else None


def _as_modifier(sense: Sense) -> Sense:
    """Before another kind, it keeps its attribute or its word and loses its category."""
    options = tuple(
        marked(option[-1:], "name" if option[-1].key == "text" else "")
        for option in sense.options
        if option[-1].key != "category"
    )
    return replace(
        sense, role="value" if options and options[0][0].key != "text" else "word", options=options
    )
