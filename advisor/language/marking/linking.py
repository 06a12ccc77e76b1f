"""Links spans of a message to the catalog and to general knowledge, the longer match first."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from advisor.language.filtering import marked
from advisor.language.knowledge import FUNCTION_WORDS, knowledge, lemma, lemmas, squash
from advisor.language.lexicon import Lexicon
from advisor.language.marking.context import in_context
from advisor.language.marking.doubts import is_meant
from advisor.language.message import Mention, Message
from advisor.language.values import LONGEST_PHRASE
from advisor.language.words import english
from advisor.language.words.cues import cue_words
from advisor.language.words.span import Span
from advisor.language.words.spelling import sounds_like
from advisor.language.words.tokens import Token, tokenize

_SINGULAR_LEADS = ("a", "an", "the", "new", "one", "size")
_SHORT_PLURAL = 3
_SHORTEST_SOUNDALIKE = 5


def with_synonyms(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """The merchant's synonyms, put in before anything else is read."""
    table = {lemmas(word): means for word, means in lexicon.vocabulary.synonyms.items()}
    result: list[Token] = []
    place = 0
    while place < len(tokens):
        for length in range(min(LONGEST_PHRASE, len(tokens) - place) if table else 0, 0, -1):
            if means := table.get(tuple(token.lemma for token in tokens[place : place + length])):
                result += tokenize(means.lower())
                place += length
                break
        else:
            result.append(tokens[place])
            place += 1
    return result


def link(message: Message, searched: Collection[str]) -> None:
    """`searched` are the categories of the search under way."""
    place = 0
    while place < len(message.tokens):
        mention = _longest(message, place)
        if mention:
            message.mentions.append(mention)
        place = mention.span.end if mention else place + 1
    _link_soundalike(message)
    _turn_round(message)
    for mention in message.mentions:
        mention.sense = in_context(message, mention, searched)
    message.mentions = [mention for mention in message.mentions if is_meant(message, mention)]
    _align_alternatives(message)


def _longest(message: Message, start: int) -> Mention | None:
    if not message.tokens[start].is_word:
        return None
    for end in range(min(start + LONGEST_PHRASE, len(message.tokens)), start, -1):
        run = message.tokens[start:end]
        if not _is_known_phrase(run, message.lexicon):
            continue
        if sense := message.lexicon.sense(" ".join(token.text for token in run if token.is_word)):
            firm = len(run) > 1 or sense.role in ("kind", "brand", "color")
            if firm or not _other_number(message, start):
                return Mention(Span(start, end), sense)
    return _other_number(message, start)


def _is_known_phrase(run: list[Token], lexicon: Lexicon) -> bool:
    words = [token for token in run if token.is_word]
    phrase = tuple(token.lemma for token in words)
    key, several = "".join(phrase), len(words) > 1
    if not run[-1].is_word or key not in lexicon.known:
        return False
    if len(words) < len(run) and key not in lexicon.values.exact:
        return False  # only a catalog's own name runs across punctuation
    small = [token.text in FUNCTION_WORDS for token in words]
    if several and any(small) and phrase not in lexicon.phrases:
        return False  # "for mal" is not "formal"
    return not all(small) or key in knowledge().people or (several and key in lexicon.key_names)


def _other_number(message: Message, place: int) -> Mention | None:
    """A short brand in the plural, or a kind whose singular is usually another word ("a light")."""
    word, lexicon = message.word(place), message.lexicon
    stranger = word not in FUNCTION_WORDS and not english.is_word(word)
    if word.endswith("s") and len(word) == _SHORT_PLURAL and stranger:
        sense = lexicon.sense(word[:-1])
        return (
            Mention(Span.at(place), replace(sense, weak=False)) if sense and sense.role == "brand" else None
        )
    plural = f"{word}s"
    only_plural = plural in lexicon.kinds.by_head and lemma(plural) != lemma(word)
    is_noun = message.says(Span.before(place, 3), *_SINGULAR_LEADS) and not message.is_content(place + 1)
    if only_plural and is_noun and (sense := lexicon.sense(plural)):
        return Mention(Span.at(place), sense)
    return None


def _link_soundalike(message: Message) -> None:
    """A real word that only sounds like one of the catalog's kinds, where none was named: "heals"."""
    if message.mentions_in(message.whole, "kind", "unsold"):
        return
    lexicon = message.lexicon
    for place, token in enumerate(message.tokens):
        if message.role_at(place) in ("", "foreign") and _may_be_slip(token, lexicon):
            near = (head for head in lexicon.kinds.by_head if sounds_like(token.lemma, head))
            sense = lexicon.sense(next(near, ""))
            if sense and sense.role == "kind":
                message.put(Mention(Span.at(place), sense))
                return


def _may_be_slip(token: Token, lexicon: Lexicon) -> bool:
    if not token.is_content or len(token.text) < _SHORTEST_SOUNDALIKE:
        return False
    known = token.text in cue_words() or token.lemma in lexicon.vocabulary.titled
    return not known and english.frequency(token.text) < english.COMMON


def _turn_round(message: Message) -> None:
    """'Straps for watches' are watch straps."""
    for head, purpose in pairwise(list(message.mentions)):
        gap = head.span.up_to(purpose.span)
        linked = 0 < gap.length <= 2 and message.first(gap) == "for"
        if not linked or not {head.role, purpose.role} <= {"kind", "unsold"}:
            continue
        phrase = f"{purpose.sense.word} {head.sense.word}"
        sense = message.lexicon.sense(phrase) if squash(phrase) in message.lexicon.known else None
        if sense and sense.role == "kind" and head in message.mentions:
            head.sense, head.span = sense, Span(head.span.start, purpose.span.end)
            message.mentions.remove(purpose)


def _align_alternatives(message: Message) -> None:
    """In 'gas or wood' both are values of one key, though one of them also names a kind."""
    for left, right in pairwise(message.mentions):
        kind, other = (left, right) if left.role == "kind" else (right, left)
        if message.text(left.span.up_to(right.span)) != "or" or kind.role != "kind":
            continue
        if other.role in ("style", "value") and other.sense.options:
            model = other.sense.options[0][-1]
            alike = [
                option[-1:] for option in kind.sense.options if option[-1].key == model.key != "category"
            ]
            if alike:
                kind.sense = replace(kind.sense, role=other.role, options=(marked(alike[0], model.aspect),))
