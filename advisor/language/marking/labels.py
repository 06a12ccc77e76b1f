"""Finds single words that titles or tags use for some products of the kind in question: 'touring'."""

from collections.abc import Collection

from advisor.language.filtering import text_filter
from advisor.language.knowledge import QUALITIES
from advisor.language.marking.interests import LIKING, is_subject_matter
from advisor.language.message import Mention, Message
from advisor.language.sense import SOLD, Sense
from advisor.language.words import english
from advisor.language.words.classes import wordset
from advisor.language.words.span import Span
from catalog.text import singular

_LEADS = wordset("no not nothing non only just something anything")
_TRAILS = wordset("ones one kind type version")
_SORTS = wordset("type themed")
_VERY_COMMON = 3 * english.COMMON


def find_labels(message: Message, searched: Collection[str]) -> None:
    words = message.lexicon.vocabulary
    named = [label for m in message.mentions_in(message.whole, "kind") for label in m.sense.categories]
    among = set(named or searched)
    for place, token in enumerate(message.tokens):
        taken = _is_taken(message, place)
        if not (_is_free(message, place) and (taken or _stands_as_wish(message, place, scoped=bool(among)))):
            continue
        holders = words.with_words([singular(token.text)])
        if any(taken or not among or among.intersection(words.entries[one].categories) for one in holders):
            sense = Sense("name", token.text, ((text_filter([token.text], "", "name"),),), weak=True)
            message.put(Mention(Span.ahead(place, 1 + (message.word(place + 1) in _SORTS)), sense))


def _is_taken(message: Message, place: int) -> bool:
    """'Add the thyme' names a product of any kind."""
    led = message.word(place - 1) == "the" and message.cues.ending("firm_add", place - 1) is not None
    return led and not message.is_content(place + 1) and message.word(place + 1) not in _TRAILS


def _is_free(message: Message, place: int) -> bool:
    """A telling word that gives no filter so far."""
    token, mention = message.tokens[place], message.mention_at(place)
    if not message.is_telling(place) or token.lemma in QUALITIES or _is_opinion(token.text):
        return False
    if any(place in graded.span.places for graded in message.graded):
        return False
    if mention is None:
        return True
    return (
        mention.role in ("word", "use", "unsold") and not mention.sense.options and mention.span.length == 1
    )


def _is_opinion(word: str) -> bool:
    """As 'cute' and 'warm' are, whatever a title says."""
    adjective = english.tag(word).startswith("JJ")
    return adjective and (english.mood([word]) != 0 or english.frequency(word) > _VERY_COMMON)


def _stands_as_wish(message: Message, place: int, *, scoped: bool) -> bool:
    """Before a kind or after 'loves'; or, if the kind is known, after 'no', before 'ones' or nearly alone."""
    if message.role_at(place + 1) in SOLD or message.word(place - 1) in LIKING:
        return True
    if message.word(place + 1) in _SORTS:
        return True
    alone = message.is_terse and sum(map(message.is_telling, message.whole.places)) == 1
    led = message.word(place - 1) in _LEADS or is_subject_matter(message, place)
    return scoped and (alone or led or message.word(place + 1) in _TRAILS)
