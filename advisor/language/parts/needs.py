"""Who it is for and what it is for, and the filters that this implies."""

from advisor.language.audience import audience, for_age
from advisor.language.filtering import marked
from advisor.language.knowledge import knowledge, load, squash
from advisor.language.message import Mention, Message
from advisor.language.reading import Needs, Option, Wish
from advisor.language.sense import SOLD
from advisor.language.words.classes import wordset
from advisor.language.words.span import Span
from shop.visit.values import Requirements

ADULT = 14
_PRONOUNS = {word: gender for gender, words in load("people")["pronouns"].items() for word in words}
_BENEFITING = wordset("for get buy getting buying give treat surprise")
_BENEFIT_REACH = 6
_WANTING = wordset("needs wants likes loves would could wears takes asked turns only prefers")
_SEEKING = ("is looking", "is after", "is into", "has asked")


def needs_in(message: Message, span: Span, age: int | None, known: Requirements) -> Needs:
    people = message.mentions_in(span, "who")
    recipient = next((m for m in reversed(people) if m.sense.is_someone and _receives(message, m)), None)
    person = recipient.sense.person if recipient else None
    groups = [m.sense.group for m in people if m.sense.group and m.stance == "want"]
    gender = next(
        (group for group in reversed(groups) if group != "children"), person.gender if person else ""
    )
    if not gender and not known.gender and not message.cues.has("same_maker", span):
        gender = next((_PRONOUNS[w] for w in message.words(span) if w in _PRONOUNS), "")
    implied = _wishes_of_uses(message, span)
    if recipient is None or recipient.sense.word == known.recipient:
        implied += _lasting_interests(message, span, known)
    if gender and gender not in groups:
        implied.append(Wish(words=gender, options=audience(message.lexicon, gender, named=False), role="who"))
    in_range = "children" in groups and not any(message.after(m.span) == "are" for m in people)
    if age is not None and age < ADULT and (options := _for_child(message, age, named=in_range)):
        implied.append(Wish(words=f"age {age}", options=options, soft=options[0][0].aspect != "age"))
    purposes = message.mentions_in(span, "use", "style", "value")
    purposes += [
        m for m in message.mentions_in(span, "kind") if m.sense.use and m.sense.use.type == "interest"
    ]
    uses = [m.sense.use for m in purposes if m.sense.use and m.stance == "want"]
    return Needs(
        recipient="" if recipient is None else "you" if person and person.own else recipient.sense.word,
        gender="women" if gender == "women" else "men" if gender == "men" else "",
        child="children" in groups or (age is not None and age < ADULT),
        age=age,
        gift=message.cues.has("gift", span),
        occasion=next((use.name for use in uses if use.type == "occasion"), ""),
        interests=tuple(use.name for use in uses if use.type == "interest"),
        uses=tuple(use.name for use in uses if use.type == "use"),
        implied=tuple(implied),
    )


def _wishes_of_uses(message: Message, span: Span) -> list[Wish]:
    """An interest that the store has a department for stands in for a kind of product."""
    wishes = []
    for mention in message.mentions_in(span, "use"):
        sense = mention.sense
        if not sense.options or mention.stance in ("avoid", "drop"):
            continue
        department = sense.use and sense.use.type == "interest" and sense.options[0][-1].key == "category"
        if department and all(m.stance == "avoid" for m in message.mentions_in(span, "kind")):
            options = tuple(marked(option, "") for option in sense.options)
            wishes.append(Wish(words=sense.word, options=options, role="kind"))
        else:
            wishes.append(Wish(words=sense.word, options=sense.options, role="use", soft=True))
    return wishes


def _lasting_interests(message: Message, span: Span, known: Requirements) -> list[Wish]:
    """For someone who loves gardening, 'a book instead' is a book about it."""
    kinds = [mention for mention in message.mentions_in(span, "kind") if mention.is_wanted]
    if not (known.recipient or known.gift) or message.mentions_in(span, "value", "use", "name"):
        return []
    among = [label for kind in kinds if len(kind.sense.options[0]) == 1 for label in kind.sense.categories]
    uses = filter(None, (knowledge().uses.get(squash(name)) for name in known.interests[-1:]))
    found = ((use.name, message.lexicon.subjects(use, among)) for use in uses)
    return [Wish(words=name, options=options, soft=True) for name, options in found if options]


def _receives(message: Message, mention: Mention) -> bool:
    """'For my uncle' does; 'my uncle is moving house' does not."""
    sense, (start, end) = mention.sense, mention.span
    following = Span.ahead(end, 2)
    if sense.person and sense.person.own:
        return True
    if sense.is_plural and message.mention_at(end) and not message.mentions_in(following, *SOLD):
        return message.says(following, "birthday")  # but not "my uncle's party"
    if message.says(Span.before(start, 2), "not"):
        return False
    benefits = message.says(message.lead_up(start, _BENEFIT_REACH), *_BENEFITING) or message.cues.has("gift")
    wants = (
        message.word(end + (message.word(end) == "who")) in _WANTING or message.text(following) in _SEEKING
    )
    aged = any(amount.role == "age" for amount in message.amounts)
    spoken_of = message.says(Span(end, message.whole.end), "he", "she")
    # With nothing else to go on, a person is mentioned for a reason.
    alone = not (message.amounts or message.mentions_in(message.whole, *SOLD, "brand", "color"))
    return benefits or wants or aged or spoken_of or alone or message.is_terse


def _for_child(message: Message, age: int, *, named: bool) -> tuple[Option, ...]:
    """By the catalog's ages, else by its children's range, unless that was named already."""
    if options := for_age(message.lexicon, age):
        return options
    return () if named else tuple(filter(None, audience(message.lexicon, "children", named=False)))
