"""The words that nothing explained: things the store doesn't sell, or wishes it can only sort by."""

from dataclasses import dataclass, field

from advisor.language.filtering import mention_filter
from advisor.language.knowledge import QUALITIES, VAGUE, knowledge, lemma
from advisor.language.marking.interests import is_subject_matter, is_topic
from advisor.language.message import Mention, Message
from advisor.language.reading import Option, Wish
from advisor.language.sense import SOLD
from advisor.language.words import english
from advisor.language.words.classes import INDEFINITE, PAUSES, wordset
from advisor.language.words.span import Span
from advisor.language.words.tokens import Token

# What may stand between "I need" and the thing that is needed.
_LEAD_IN = wordset(
    "a an the some any me us to buy get find for of your one and also really very just more few my see "
    "purchase order you have please , or like"
)
_INSIDE_PHRASE = _LEAD_IN - {"for", "to", "and", ","}
_PREPOSITIONS = wordset("with for on in at that which without made has")
_OPENINGS = PAUSES | wordset("so then now ok", edge=True)


@dataclass
class Leftovers:
    unsold: list[str] = field(default_factory=list)
    instead: Option = ()
    foreign: list[str] = field(default_factory=list)
    wishes: list[Wish] = field(default_factory=list)
    ranking: list[str] = field(default_factory=list)


def leftovers(message: Message, span: Span, *, searching: bool) -> Leftovers:
    """`searching`: a search is under way, so a stray noun is more likely a remark than a request."""
    found = Leftovers()
    sold = [mention for mention in message.subjects_in(span, *SOLD) if mention.stance != "drop"]
    for mention in message.mentions_in(span, "unsold", "foreign"):
        sense = mention.sense
        if sense.role == "unsold" and not (searching or sold) and _is_being_replaced(message, mention):
            found.unsold.append(sense.word)
        if mention.aside or mention.stance in ("avoid", "drop"):
            continue
        if sense.role == "foreign":
            _place_brand(message, sense.word, found)
        elif sold and is_topic(message, mention.span.start):
            found.ranking.append(sense.word)
        elif not sold and _has_its_attribute(message, span, sense.categories):
            # The catalog knows the attribute, so the broader kind must be meant.
            found.wishes.append(Wish(words=sense.word, options=sense.options, role="kind"))
        elif _is_asked_for(message, mention.span, sold) and not (
            searching and _is_passing(message, mention.span)
        ):
            found.unsold.append(sense.word)
            found.instead = next(iter(sense.options), ())
    brands = [place for place in message.loose_places(span) if _is_unknown_brand(message, place)]
    found.foreign += map(message.word, brands)
    loose = [place for place in message.loose_places(span) if place not in brands]
    anchored = sold or message.mentions_in(span, "name", "brand") or found.unsold
    if not anchored and (phrase := _object(message, span, loose, searching=searching)):
        _place_object(message, phrase, found)
        loose = [place for place in loose if place not in phrase.places]
    found.ranking += [message.word(place) for place in loose if _describes(message, place)]
    return found


def _has_its_attribute(message: Message, span: Span, categories: list[str]) -> bool:
    keys = (option[-1].key for m in message.mentions_in(span, "value") for option in m.sense.options)
    return any(message.lexicon.kinds.have(categories, key) for key in keys)


def _is_being_replaced(message: Message, mention: Mention) -> bool:
    """'I want to replace my toaster'."""
    cues = message.cues
    purpose = cues.has("companion") or message.says(Span.before(mention.span.start, 3), "for")
    return cues.has("request") and cues.has("exchanging") and not purpose


def _is_passing(message: Message, span: Span) -> bool:
    """In the middle of a search, a thing that is only mentioned on the way to something else."""
    if message.cues.has("request", message.lead_up(span.start)) or message.cues.has("stock_question"):
        return False
    busy = message.loose_places(message.clause_at(span.start)) or message.graded or len(message.clauses) > 2
    definite = message.before(span) in ("the", "that", "this")
    return bool(busy) or definite or message.after(span) in ("to", "with", "it")


def _place_brand(message: Message, word: str, found: Leftovers) -> None:
    if message.lexicon.mentions(word):
        found.wishes.append(Wish(words=word, options=((mention_filter(word),),), role="name"))
    else:
        found.foreign.append(word)


def _is_asked_for(message: Message, span: Span, sold: list[Mention]) -> bool:
    before_kind = any(span.up_to(mention.span).length in (0, 1) for mention in sold)
    if before_kind and message.after(span) not in ("and", ","):
        return False  # it describes that kind
    start = _phrase_start(message, span.start)
    if sold:
        listed = any(m.span.end <= start and message.after(m.span) in ("and", ",", "plus") for m in sold)
        return (listed or message.after(span) == "and") and not _after_preposition(message, start)
    requested = any(start <= cue.end <= span.start for cue in message.cues.all("request"))
    if requested or message.cues.has("stock_question") or message.word(start - 1) in _OPENINGS:
        return True
    return not _is_in_remark(message, span)


def _after_preposition(message: Message, start: int) -> bool:
    opening = message.clause_at(start).start
    request_end = max(
        (cue.end for cue in message.cues.all("request", Span(opening, start + 1))), default=opening
    )
    return message.says(Span(request_end + 1, start), *_PREPOSITIONS)


def _is_in_remark(message: Message, span: Span) -> bool:
    """Whether the message is about something else."""
    others = {mention.role for mention in message.mentions if not mention.span.overlaps(span)}
    if message.cues.has("request", message.lead_up(span.start)):
        return _after_preposition(message, span.start) and not others.isdisjoint(("kind", "name"))
    return bool(message.amounts or others - {"unsold", "word", "foreign", "who", "use"})


def _describes_or_counts(token: Token) -> bool:
    return token.is_content or token.number is not None


def _phrase_start(message: Message, place: int) -> int:
    while place > 0 and not message.cues.ending("request", place):
        token = message.tokens[place - 1]
        if not (_describes_or_counts(token) or token.text in _INSIDE_PHRASE):
            break
        place -= 1
    return place


def _is_unknown_brand(message: Message, place: int) -> bool:
    word = message.word(place)
    like_a_name = message.tokens[place].capital and word.isalpha() and len(word) > 2
    if not like_a_name or english.frequency(word) >= english.RARE or message.lexicon.mentions(word):
        return False
    requested = message.is_terse or message.cues.has("request", message.lead_up(place))
    return message.role_at(place + 1) in SOLD or (requested and message.word(place - 1) in ("by", "from"))


def _object(message: Message, span: Span, loose: list[int], *, searching: bool) -> Span | None:
    """The noun phrase that the message asks for, where its head is none of the catalog's words."""
    requests = message.cues.all("request", span)
    if searching:
        starts = [cue.end for cue in message.cues.all("stock_question", span)]
        starts += [cue.end for cue in requests if message.after(cue) in INDEFINITE]
    else:
        starts = [cue.end for cue in requests] + ([0] if message.is_terse and not message.mentions else [])
    for start in starts:
        phrase = _phrase_from(message, Span(start, span.end), loose)
        head = phrase.end - 1
        if not phrase.length or head not in loose or message.tokens[head].lemma in knowledge().people:
            continue
        if english.is_noun(message.word(head)) and message.tokens[head].lemma not in QUALITIES:
            return Span(head - 1 if phrase.length > 1 and head - 1 in loose else head, phrase.end)
    return None


def _phrase_from(message: Message, span: Span, loose: list[int]) -> Span:
    """The first run of content words, less those at its end that say nothing."""
    start = span.start
    while message.word(start) in _LEAD_IN or (start < span.end and message.tokens[start].lemma in VAGUE):
        start += 1
    end = start
    while end < span.end and (_describes_or_counts(message.tokens[end]) or message.word(end) == "of"):
        end += 1
    while end > start and end - 1 not in loose and message.mention_at(end - 1) is None:
        end -= 1
    return Span(start, end)


def _place_object(message: Message, phrase: Span, found: Leftovers) -> None:
    kinds = message.lexicon.kinds
    words, head = message.text(phrase), message.last(phrase)
    option = kinds.in_titles([words], words) or kinds.in_titles([head], head)
    if not option and message.lexicon.vocabulary.described[lemma(head)] > 1:
        option = (mention_filter(head),)
    if option:
        found.wishes.append(Wish(words=words, options=(option,), role="name"))
        found.ranking.append(words)
    else:
        found.unsold.append(words)


def _describes(message: Message, place: int) -> bool:
    """Whether a loose word is part of the wish, and not of the story around it."""
    word, clause, lead = message.word(place), message.clause_at(place), message.lead_up(place)
    if message.cues.has("avoid", lead) or english.tag(word).startswith(("RB", "UH", "VBD")):
        return False
    purpose = message.cues.ending("purpose", place) or is_subject_matter(message, place)
    if purpose and message.lexicon.mentions(word):
        return True
    describing = english.tag(word).startswith("JJ") or lemma(word) in QUALITIES
    if not (describing or (message.lexicon.mentions(word) and english.is_noun_or_adjective(word))):
        return False
    following = message.mention_at(place + 1) or message.mention_at(place + 2)
    before_kind = following is not None and following.role in SOLD and clause.holds(following.span)
    requested = message.cues.has("request", lead) or message.says(clause, "something")
    after_kind = message.role_at(clause.start) in SOLD and message.lexicon.mentions(word)
    return before_kind or after_kind or requested or (message.is_terse and len(message.clauses) == 1)
