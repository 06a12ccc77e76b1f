"""An interest can be both a department and a value: the goods for a hobby, and the books about it."""

from collections.abc import Collection
from dataclasses import replace

from advisor.language.knowledge import knowledge, squash
from advisor.language.message import Mention, Message
from advisor.language.sense import Sense
from advisor.language.words.classes import wordset
from advisor.language.words.span import Span

LIKING = wordset("loves likes enjoys adores into")


def as_interest(message: Message, mention: Mention, searched: Collection[str]) -> Sense | None:
    """The value, among products that can have it; else the department. None leaves the sense as it is."""
    sense, lexicon = mention.sense, message.lexicon
    use = sense.use or knowledge().interest_in.get(squash(sense.word))
    if not use or use.type != "interest" or sense.role not in ("kind", "use", "value"):
        return None
    if sense.role == "kind" and not _is_subject(message, mention):
        return None
    others = (m for m in message.mentions if m.role in ("kind", "everything") and m is not mention)
    named = [m.sense.categories for m in others]
    among = [label for labels in named for label in labels] if named else searched
    if values := lexicon.subjects(use, among):
        return replace(sense, role="value", options=values, use=use)
    if among and sense.role == "use" and is_topic(message, mention.span.start):
        return replace(sense, options=())
    departments = tuple(option for option in lexicon.suggested(use) if option[-1].key == "category")
    if named or not departments:
        return None
    return replace(sense, use=use) if sense.role == "kind" else Sense("use", sense.word, departments, use=use)


def _is_subject(message: Message, mention: Mention) -> bool:
    """Whether a kind's name says what something is about, or what someone is keen on."""
    start, end = mention.span
    lead = message.lead_up(start)
    pastime = message.says(lead, "he", "she") and message.says(lead, "in", "with")
    keen = message.word(start - 1) in LIKING or (pastime and not message.cues.has("request", lead))
    return keen or is_topic(message, start) or message.role_at(end) == "kind"


def is_topic(message: Message, place: int) -> bool:
    """'One about whales', but not 'how about whales'."""
    about = message.says(Span.before(place, 2), "about")
    on = any(
        message.word(at) == "on" and _has_subjects(message, at - 1) for at in Span.before(place, 2).places
    )
    return on or (about and not message.says(message.lead_up(place), "how", "what"))


def is_subject_matter(message: Message, place: int) -> bool:
    """Of 'about keeping bees', only the bees."""
    verb = message.word(place).endswith("ing") and message.is_content(place + 1)
    return is_topic(message, place) and not verb


def _has_subjects(message: Message, place: int) -> bool:
    """Whether a kind stands here that has authors, so that 'on' after it means 'about'."""
    mention, lexicon = message.mention_at(place), message.lexicon
    labels = mention.sense.categories if mention and mention.role == "kind" else []
    return any(lexicon.kinds.have(labels, key.key) for key in lexicon.keys.authors)
