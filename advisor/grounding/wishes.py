"""Turns the mentions of one request into wishes, and into who and what it is for."""

from collections.abc import Sequence
from itertools import product

from advisor.grounding.mentions import Mention, Named
from advisor.grounding.ordering import is_recorded
from advisor.grounding.part import Part
from advisor.language.audience import audience, for_age
from advisor.language.filtering import category_filter, marked, mention_filter, text_filter
from advisor.language.knowledge import knowledge, load, squash
from advisor.language.lexicon import lexicon
from advisor.language.reading import Needs, Option, Stance, Wish, WishRole
from advisor.language.sense import Role
from catalog.filters import MOST_VALUES, Filter, same
from catalog.search import count_each
from shop.visit.state import changed

ADULT = 14
_ROLES: dict[Role, WishRole] = {"kind": "kind", "style": "style", "name": "name", "who": "who"}
_PRONOUNS = {word: gender for gender, words in load("people")["pronouns"].items() for word in words}
_GIFT = "gifts?|presents?"


def wishes_in(part: Part, named: Named, categories: Sequence[str]) -> list[Wish]:
    found: list[tuple[Mention, Wish]] = []
    for mention in named.mentions:
        if (wish := _wish(part, mention, categories)) is None:
            continue
        rival = next((at for at in reversed(range(len(found))) if _are_rivals(found[at][1], wish)), None)
        if rival is None:
            found.append((mention, wish))
        else:
            found[rival] = mention, _settled(part, found[rival], (mention, wish))
    return [wish for _, wish in found]


def _wish(part: Part, mention: Mention, categories: Sequence[str]) -> Wish | None:
    sense, role = mention.sense, _ROLES.get(mention.sense.role, "plain")
    options = _audience(part, mention) if sense.group else sense.options
    if sense.role == "color":
        options, role = _colors(mention, categories)
    if not options:
        return None
    stance = _stance(part, mention, options)
    if stance == "want" and sense.role == "value" and squash(sense.word) in knowledge().materials:
        # A column may be filled in for only some products. "Real leather" is listed as "leather".
        name = knowledge().materials[squash(sense.word)][0]
        written = (mention_filter(name if sense.word.endswith(name) else sense.word),)
        filed = options[0][-1].key
        beside = lexicon().keys.has_role(lexicon().keys.schema.keys[filed], "color")  # "Leather" as a colour
        options = (written, *options) if beside or _is_sparse(filed, categories) else (*options, written)
    if stance == "want" and sense.role == "brand":
        name = sense.word.replace(" and ", " & ") if "&" in mention.span.text else sense.word
        options = (*options, (text_filter([name], name, "name"),))  # another's goods may bear it
    if (size := lexicon().keys.size) and options[0][-1:] and options[0][-1].key == size.key:
        bare = [
            word for word in sense.word.split()[1:] if word in size.values and word.isdigit()
        ]  # "European 38"
        options = (
            ((Filter.of(size.key, [*options[0][-1].values, *bare], label=sense.word),),) if bare else options
        )
    if sense.role == "use":  # one that is wanted is among the needs
        return Wish(words=sense.word, options=options, stance="drop") if stance in ("avoid", "drop") else None
    soft = sense.role == "word" or (sense.role == "name" and sense.weak) or mention.span.role == "need"
    return Wish(words=sense.word, options=options, role=role, stance=stance, soft=soft)


def _is_sparse(key: str, categories: Sequence[str]) -> bool:
    """Whether most products of these categories have no value of this key."""
    labels = [value.label for value in lexicon().keys.schema.keys[key].values.values()][:MOST_VALUES]
    if not (categories and labels):
        return False
    kind = category_filter(categories, "")
    valued, every = count_each([(kind, Filter.of(key, labels)), (kind,)])
    return valued < every / 2


def _stance(part: Part, mention: Mention, options: tuple[Option, ...]) -> Stance:
    """To allow what is wanted at present is to stop requiring it."""
    span = mention.span
    if span.role == "not" or (span.role == "than" and part.phrase(span.text).says("less|too")):
        return "avoid"
    if span.role != "allow":
        return (
            "also"
            if span.role in ("want", "for") and part.after(span).says("^(?:ones )?(?:too|as well)")
            else "want"
        )
    offered = [(one.key, value) for option in options for one in option[-1:] for value in one.values]
    held = (one for one in part.scene.state.search.filters if one.side == "wanted")
    wanted = any(
        one.key == key and same(own, value) for one in held for own in one.values for key, value in offered
    )
    return "drop" if wanted else "allow"


def _audience(part: Part, mention: Mention) -> tuple[Option, ...]:
    """A gift for a man need not come from the men's range, and a toddler has an age."""
    wanted = mention.span.role not in ("not", "allow")
    options = audience(lexicon(), mention.sense.group, named=not (wanted and part.whole.says(_GIFT)))
    age, aged = load("people")["ages"].get(squash(mention.sense.word)), part.clause.having("age")
    if aged and mention.sense.group == "children" and for_age(lexicon(), ADULT):
        return ()  # the age says it better
    return (*for_age(lexicon(), age), *options) if age and wanted and not aged else options


def _colors(mention: Mention, categories: Sequence[str]) -> tuple[tuple[Option, ...], WishRole]:
    word, known = mention.sense.word, lexicon()
    key = known.keys.color
    colored = key is not None and (not categories or known.kinds.have(categories, key.key))
    valued = [
        one
        for one in (*mention.sense.options, *known.values.options(word))
        if key and one[0].key not in (key.key, "text")
    ]
    if not colored and (
        held := tuple(one for one in dict.fromkeys(valued) if known.kinds.have(categories, one[0].key))
    ):
        return held, "plain"  # "charcoal" among grills
    if not colored and (filed := known.kinds.by_modifier.get(squash(word))):  # "green" among teas
        return ((category_filter(filed, word),),), "style"
    if mention.accent and key:  # with no key for accents, the colour's own values name them
        return (known.colors(word, known.keys.accent) if known.keys.accent else ()), "plain"
    if mention.accent or not colored:
        forms = knowledge().same_colors.get(squash(word), (word,))
        return (
            (text_filter(dict.fromkeys((word, *forms)), word, "accent" if mention.accent else "color"),),
        ), "plain"
    return mention.sense.options, "plain"


def _slot(wish: Wish) -> tuple[str, str]:
    last = wish.options[0][-1] if wish.options[0] else None
    if wish.role in ("kind", "who"):
        return wish.role, "children" * any("children" in one.label for one in wish.options[0][:1])
    return (last.key, last.aspect if last.key == "text" else "") if last else ("", "")


def _are_rivals(old: Wish, new: Wish) -> bool:
    """Whether both claim the same choice, so that they must be joined or one must go."""
    return {old.stance, new.stance} <= {"want", "also"} and _slot(old) == _slot(new) and new.role != "name"


def _settled(part: Part, earlier: tuple[Mention, Wish], later: tuple[Mention, Wish]) -> Wish:
    """One wish for two rivals: both at once, either, or only one of them."""
    (left, old), (right, new) = earlier, later
    gap = part.phrase(part.clause.between(left.span, right.span) if left.span != right.span else "")
    listed = gap.says("or|and|/|^,$") or part.phrase(right.span.text).says("or")
    if new.role == "kind" and not listed:
        if gap.words:  # after "desk lamps", "the lamps" are still desk lamps
            return old if old.words.endswith(new.words) else new
        if old.options[0][-1].key == new.options[0][-1].key == "category":
            return old if knowledge().is_a(old.words, new.words) else new
        both = tuple(dict.fromkeys((*(f for f in old.options[0] if f.key != "category"), *new.options[0])))
        return changed(new, options=(both, *old.options, *new.options))  # "tote bags"
    if old.options == new.options or gap.says("no|sorry|wait|mean|meant|actually"):
        return new
    either = _union(old, new)
    if not either and new.role == "kind":  # one lies within the other
        return old if old.options[0][-1].key == "category" else new
    options = [either] if either else []
    if right.sense.role == "color" and gap.text in ("", "and", "/") and not part.whole.says("either|colors"):
        options = _two_tone(left, right, either) + options
    words = f"{old.words} {'and' if len(options) > 1 else 'or'} {new.words}"
    stance = "want" if old.stance == "want" else new.stance
    return changed(new, stance=stance, words=words, options=tuple(options) or new.options)


def _union(old: Wish, new: Wish) -> Option:
    for first, second in product(filter(None, old.options), filter(None, new.options)):
        one, other = first[-1], second[-1]
        if (one.key, one.side) == (other.key, other.side):
            label = " or ".join(dict.fromkeys((one.label or old.words, other.label or new.words)))
            values = [*one.values, *other.values][:MOST_VALUES]
            joined = Filter.of(one.key, values, exclude=one.side == "excluded", label=label)
            return (*(shared for shared in first[:-1] if shared in second), *marked((joined,), other.aspect))
    return ()


def _two_tone(left: Mention, right: Mention, either: Option) -> list[Option]:
    """'Black and white' is one product in both colours, where the catalog has such."""
    accent, label = lexicon().keys.accent, f"{left.sense.word} and {right.sense.word}"
    if accent and either:
        accents = [v for m in (left, right) for v in lexicon().colors(m.sense.word, accent)[0][0].values]
        return [(*either, Filter.of(accent.key, accents, label=label))]
    both = [value for value in left.sense.options[0][0].values if value in right.sense.options[0][0].values]
    return [(Filter.of(left.sense.options[0][0].key, both, label=label),)] if both else []


def age_in(part: Part) -> int | None:
    """The youngest, of several."""
    ages = [
        figure.values[0] // (12 if phrase.says("months?") else 1)
        for phrase in part.phrases("age")
        for figure in phrase.figures
    ]
    return int(min(ages)) if ages else None


def needs_in(part: Part, named: Named, categories: Sequence[str]) -> Needs:
    people, age = [one.sense for one in named.having("who")], age_in(part)
    recipient = next((sense for sense in reversed(people) if sense.is_someone), None)
    person = recipient.person if recipient else None
    groups = [sense.group for sense in people if sense.group]
    pronouns = (_PRONOUNS.get(word) for phrase in part.phrases("for") for word in phrase.words[-1:])
    implied_gender = person.gender if person else next(filter(None, pronouns), "")
    gender = next((group for group in reversed(groups) if group != "children"), implied_gender)
    implied = _uses(named)
    if recipient is None or recipient.word == part.scene.state.search.requirements.recipient:
        implied += _lasting_interests(part, named)
    if gender and gender not in groups:
        implied.append(Wish(words=gender, options=audience(lexicon(), gender, named=False), role="who"))
    if age is not None and age < ADULT:
        in_range = () if "children" in groups else audience(lexicon(), "children", named=False)
        kind, ages = (category_filter(categories, ""),) if categories else (), lexicon().keys.with_role("age")
        aged = for_age(lexicon(), age) if any(is_recorded(key, kind) for key in ages) else ()
        if options := aged or tuple(filter(None, in_range)):
            implied.append(Wish(words=f"age {age}", options=options, soft=options[0][0].aspect != "age"))
    uses = [one.sense.use for one in named.having("use", "style", "value") if one.sense.use]
    return Needs(
        recipient="" if recipient is None else "you" if person and person.own else recipient.word,
        gender="women" if gender == "women" else "men" if gender == "men" else "",
        child="children" in groups or (age is not None and age < ADULT),
        age=age,
        gift=part.whole.says(_GIFT),
        occasion=next((use.name for use in uses if use.type == "occasion"), ""),
        interests=tuple(use.name for use in uses if use.type == "interest"),
        uses=tuple(use.name for use in uses if use.type == "use"),
        implied=tuple(implied),
    )


def _uses(named: Named) -> list[Wish]:
    """An interest that the store has a department for stands in for a kind of product."""
    wishes = []
    for mention in named.having("use"):
        sense = mention.sense
        if not sense.options or mention.span.role == "allow" or "less" in mention.span.text.lower().split():
            continue
        department = sense.use and sense.use.type == "interest" and sense.options[0][-1].key == "category"
        if department and not named.having("kind"):
            options = tuple(marked(option, "") for option in sense.options)
            wishes.append(Wish(words=sense.word, options=options, role="kind"))
        else:
            wishes.append(Wish(words=sense.word, options=sense.options, role="use", soft=True))
    return wishes


def _lasting_interests(part: Part, named: Named) -> list[Wish]:
    """For someone who loves gardening, 'a book instead' is a book about it."""
    known = part.scene.state.search.requirements
    if not (known.recipient or known.gift) or named.having("value", "use", "name"):
        return []
    kinds = [one.sense for one in named.having("kind") if len(one.sense.options[0]) == 1]
    among = [label for kind in kinds for label in kind.categories]
    uses = filter(None, (knowledge().uses.get(squash(name)) for name in known.interests[-1:]))
    found = ((use.name, lexicon().subjects(use, among)) for use in uses)
    return [Wish(words=name, options=options, soft=True) for name, options in found if options]
