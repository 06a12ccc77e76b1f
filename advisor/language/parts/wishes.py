"""Turns the mentions of one request into wishes."""

from collections.abc import Sequence
from itertools import product

from advisor.language.audience import audience, for_age
from advisor.language.filtering import category_filter, marked, text_filter
from advisor.language.knowledge import load, squash
from advisor.language.marking.lists import is_listed
from advisor.language.message import Mention, Message
from advisor.language.reading import Option, Wish, WishRole
from advisor.language.sense import Role
from catalog.filters import MOST_VALUES, Filter

_ROLES: dict[Role, WishRole] = {"kind": "kind", "style": "style", "name": "name", "who": "who"}


def wishes_in(message: Message, mentions: Sequence[Mention], categories: Sequence[str]) -> list[Wish]:
    wishes: list[Wish] = []
    sources: list[Mention] = []
    for mention in mentions:
        wish = _wish(message, mention, categories)
        if wish is None:
            continue
        rival = next((i for i in reversed(range(len(wishes))) if _rivals(wishes[i], wish)), None)
        if rival is None:
            wishes.append(wish)
            sources.append(mention)
        else:
            wishes[rival] = _settled(message, (sources[rival], wishes[rival]), (mention, wish))
            sources[rival] = mention
    return wishes


def _wish(message: Message, mention: Mention, categories: Sequence[str]) -> Wish | None:
    sense = mention.sense
    if sense.role == "color":
        return _color_wish(message, mention, categories)
    options = _audience(message, mention) if sense.group else sense.options
    if not options or sense.role == "unsold":
        return None
    if sense.role == "use":  # one that is wanted is among the needs
        return (
            Wish(words=sense.word, options=options, stance="drop")
            if mention.stance in ("avoid", "drop")
            else None
        )
    soft = sense.role == "word" or (sense.role == "name" and sense.weak)
    role = _ROLES.get(sense.role, "plain")
    return Wish(words=sense.word, options=options, role=role, stance=mention.stance, soft=soft)


def _audience(message: Message, mention: Mention) -> tuple[Option, ...]:
    """A gift for a man need not come from the men's range, and a toddler has an age."""
    lexicon, wanted = message.lexicon, mention.stance == "want"
    options = audience(lexicon, mention.sense.group, named=not (wanted and message.cues.has("gift")))
    age = load("people")["ages"].get(squash(mention.sense.word))
    aged = any(amount.role == "age" for amount in message.amounts)
    if aged and message.after(mention.span) == "are":
        return ()  # "the kids are 5 and 8" tells ages, and names no range
    return (*for_age(lexicon, age), *options) if age and wanted and not aged else options


def _color_wish(message: Message, mention: Mention, categories: Sequence[str]) -> Wish | None:
    word, lexicon, options = mention.sense.word, message.lexicon, mention.sense.options
    colored = _has_colors(message, categories)
    if not colored and (filed := lexicon.kinds.by_modifier.get(squash(word))):  # "green" among teas
        return Wish(
            words=word, options=((category_filter(filed, word),),), role="style", stance=mention.stance
        )
    if mention.accent and lexicon.keys.accent:
        options = lexicon.colors(word, lexicon.keys.accent)
    elif mention.accent and lexicon.keys.color:
        return None  # the colour's own values name their accents
    elif mention.accent or not colored:
        options = ((text_filter([word], word, "accent" if mention.accent else "color"),),)
    return Wish(words=word, options=options, stance=mention.stance)


def _has_colors(message: Message, categories: Sequence[str]) -> bool:
    key = message.lexicon.keys.color
    return key is not None and (not categories or message.lexicon.kinds.have(categories, key.key))


def _slot(wish: Wish) -> tuple[str, str]:
    last = wish.options[0][-1] if wish.options[0] else None
    if wish.role in ("kind", "who"):
        return wish.role, ""
    return (last.key, last.aspect if last.key == "text" else "") if last else ("", "")


def _rivals(old: Wish, new: Wish) -> bool:
    """Whether both claim the same choice, so that they must be joined or one must go."""
    if not {old.stance, new.stance} <= {"want", "also", "allow"} or _slot(old) != _slot(new):
        return False
    if new.role == "who":
        return _is_for_children(old) == _is_for_children(new)
    return new.role != "name"


def _is_for_children(wish: Wish) -> bool:
    return any("children" in one.label for one in wish.options[0][:1])


def _settled(message: Message, earlier: tuple[Mention, Wish], later: tuple[Mention, Wish]) -> Wish:
    """One wish for two rivals: both at once, either, or only one of them."""
    (left, old), (right, new) = earlier, later
    gap = left.span.up_to(right.span)
    if new.role == "kind" and gap.length == 0:  # "tote bags"
        both = tuple(dict.fromkeys((*(f for f in old.options[0] if f.key != "category"), *new.options[0])))
        return new.model_copy(update={"options": (both, *old.options, *new.options)})
    if message.cues.has("correction", gap):
        return new
    listed = message.cues.has("either", gap) or is_listed(message, left, right)
    if new.role == "kind" and not listed:  # after "desk lamps", "the lamps" are still desk lamps
        return old if old.words.endswith(new.words) else new
    adds = message.says(gap, "and") or new.stance != "want" or old.stance != "want"
    return _joined(message, earlier, later) if listed or adds or gap.length == 0 else new


def _joined(message: Message, earlier: tuple[Mention, Wish], later: tuple[Mention, Wish]) -> Wish:
    (left, old), (right, new) = earlier, later
    either = _union(old, new)
    if not either and new.role == "kind":  # one lies within the other
        return old if old.options[0][-1].key == "category" else new
    options = [either] if either else []
    close = message.text(left.span.up_to(right.span)) in ("", "and", "/")
    if right.role == "color" and close and not _is_either(message, right):
        options = _two_tone(message, left, right, either) + options
    words = f"{old.words} {'and' if len(options) > 1 else 'or'} {new.words}"
    stance = "want" if old.stance == "want" else new.stance
    return new.model_copy(update={"stance": stance, "words": words, "options": tuple(options) or new.options})


def _is_either(message: Message, last: Mention) -> bool:
    return (
        message.cues.has("either")
        or message.says(message.whole, "colors")
        or message.after(last.span) == "are"
    )


def _union(old: Wish, new: Wish) -> Option:
    for first, second in product(filter(None, old.options), filter(None, new.options)):
        one, other = first[-1], second[-1]
        if (one.key, one.side) == (other.key, other.side):
            label = " or ".join(dict.fromkeys((one.label or old.words, other.label or new.words)))
            values = [*one.values, *other.values][:MOST_VALUES]
            joined = Filter.of(one.key, values, exclude=one.side == "excluded", label=label)
            return (*(shared for shared in first[:-1] if shared in second), *marked((joined,), other.aspect))
    return ()


def _two_tone(message: Message, left: Mention, right: Mention, either: Option) -> list[Option]:
    """'Black and white' is one product in both colours, where the catalog has such."""
    lexicon = message.lexicon
    label = f"{left.sense.word} and {right.sense.word}"
    if lexicon.keys.accent and either:
        accents = [
            v for m in (left, right) for v in lexicon.colors(m.sense.word, lexicon.keys.accent)[0][0].values
        ]
        return [(*either, Filter.of(lexicon.keys.accent.key, accents, label=label))]
    both = [value for value in left.sense.options[0][0].values if value in right.sense.options[0][0].values]
    return [(Filter.of(left.sense.options[0][0].key, both, label=label),)] if both else []
