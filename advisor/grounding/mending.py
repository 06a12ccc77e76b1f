"""Sets a clause's spans right where the patterns for amounts or the catalog know better than the tagger."""

import re
from collections.abc import Iterable, Iterator

from advisor.goods.kinds import goods
from advisor.goods.measures import measures_in
from advisor.grounding.heads import head_of, sought
from advisor.grounding.measures import FACTORS, compound_measure
from advisor.grounding.names import name_in
from advisor.grounding.part import AMOUNTS, SURE, Part
from advisor.grounding.pointing import point
from advisor.grounding.series import series_in
from advisor.language.filtering import text_filter
from advisor.language.frame import Role, Span
from advisor.language.keys import COMPARATIVE, PLAIN, SUPERLATIVE
from advisor.language.knowledge import PACKAGING, knowledge, squash
from advisor.language.phrase import Phrase
from advisor.language.sense import HEADS, SOLD
from advisor.language.tagger import WORD
from advisor.language.words import english
from catalog.search import count_each
from catalog.text import singular
from shop.visit.state import changed

LONGEST_AMOUNT, LONGEST_TITLE, _TERSE = 6, 8, 4
"""In words."""
_CERTAIN, _DOUBTFUL, _STORY = 0.9, 0.75, 12
_ITEM = re.compile(
    r"(?i)(?:^|[,+:.;]|\band\b|\bplus\b)\s*(?:(?:and|an?|one|some|little|small|(?:pair|bag|box|pack) of)\s+)*"
    r"(\w(?:(?! and\b| plus\b)[^,+:.;?!])*?)(?=\s*(?:$|[,+:.;?!]|\band\b|\bplus\b))"
)
_ASKING = (
    r"new|another|replac\w+|upgrad\w+|need\w*|want\w*|looking|show|have you|do you|died|broken?|worn|lost"
)
_NEUTRAL = {",", ".", "please", "thanks", "the", "one", "ones", "made", "of", "in", "with"}
_AT = ("at the", "at a", "to the", "to a")
_NEGATION = "no|not|nothing|never|none|without|nor|neither"
_BEFORE: dict[Role, str] = {
    "max": "under|below|<|<=|less than|fewer than|up to|at most|max|maximum",
    "min": "over|above|>|>=|more than|at least|min|minimum",
}
_AFTER: dict[Role, str] = {
    "max": "max|maximum|tops|at (?:the )?(?:very )?most|(?:or|and) (?:less|fewer|under|below)",
    "min": r"min|minimum|\+|plus|at least|(?:or|and) (?:more|over|above|up)",
}
_OPPOSITE: dict[Role, Role] = {"max": "min", "min": "max"}
_WISHES: tuple[Role, ...] = ("kind", "want", "need", "key", "variant", "topic")

Words = list[re.Match[str]]


def mended(part: Part) -> Part:
    """For a clause of a search."""
    for step in (
        with_series if series_in(part) else with_titles,
        _with_amounts,
        _with_measures,
        _widened,
        compounded,
        _recast,
        _confirmed,
        _listed,
        _with_kind,
        _with_hinted_kind,
        _with_story_kind,
        _with_own_goods,
        _with_setting,
        with_series,
        _explained,
    ):
        part = step(part)
    return part


def _with(part: Part, new: Iterable[Span]) -> Part:
    """In place of the spans that they overlap."""
    spans = list(part.clause.spans)
    for span in new:
        spans = [*(old for old in spans if old.end <= span.start or span.end <= old.start), span]
    return part.amended(spans=tuple(sorted(spans, key=lambda span: span.start)))


def _span(part: Part, words: Words, role: Role, confidence: float = 1.0) -> Span:
    text = part.clause.text[words[0].start() : words[-1].end()]
    return Span(role=role, text=text, start=part.clause.start + words[0].start(), confidence=confidence)


def _overlapped(part: Part, span: Span) -> list[Span]:
    return [old for old in part.clause.spans if old.start < span.end and span.start < old.end]


def _is_plain(part: Part) -> bool:
    """Whether it tells no story: the catalog explains all its telling words."""
    rest = part.without(*part.clause.spans)
    return not rest.loose and not rest.having("unsold", "foreign")


def _with_amounts(part: Part) -> Part:
    """An amount is marked whole, and a comparison beside it says which way it points."""
    if part.language != "en" or not (part.whole.figures or part.clause.having(*AMOUNTS)):
        return part
    words, place, found = list(WORD.finditer(part.clause.text)), 0, list[Span]()
    while place < len(words):
        ends = range(min(place + LONGEST_AMOUNT, len(words)), place, -1)
        end = next((end for end in ends if _is_amount(part, words[place:end])), None)
        if end is None:
            place += 1
            continue
        whole, text = _span(part, words[place:end], "about"), part.clause.text
        lead = part.phrase(re.split(r"[,.;!?](?:\s|$)", text[: words[place].start()])[-1])
        side = _side(lead, part.phrase(text[words[end - 1].end() :][:30]))
        marked = _overlapped(part, whole)
        own = [span for span in marked if span.role in AMOUNTS]
        if lead.says("minus$") or part.phrase(text[words[end - 1].end() :]).says("^(?:degrees?|°)"):
            found += [changed(whole, role="need")] if own and not part.clause.having("kind", "key") else []
        elif any(
            span.role in ("total", "up", "down", "age", "kind", "ref", "not", "allow") for span in marked
        ):
            pass
        elif side and (own or not part.clause.having(*AMOUNTS)) and (own or _is_plain(part)):
            found.append(changed(whole, role=side))
        elif not marked and lead.says("(?:exactly|precisely)$") and part.clause.spans:
            found.append(changed(whole, role="want"))
        elif own:
            ranged = part.phrase(whole.text).figures[0].is_range
            best = max(own, key=lambda span: span.confidence)
            found.append(changed(whole, role=best.role, confidence=1.0 if ranged else best.confidence))
        place = end
    return _with(part, found)


def _with_measures(part: Part) -> Part:
    """'8 by 10 feet' is one amount, however it was cut, and no part of the kind beside it."""
    clause = part.clause
    alone = not clause.spans and not part.scene.state.search.empty  # "the gap is 3 inches"
    plain = measures_in(clause.text, spoken=True) if alone else ()
    if not (measure := compound_measure(clause.text) or next(iter(plain), None)):
        return part
    text, start = clause.text[measure.start : measure.end], clause.start + measure.start
    whole = Span(role="about", text=text, start=start)
    marked = _overlapped(part, whole)
    leading = any(
        clause.between(whole, span).strip() in ("", "of") for span in clause.spans if span.start >= whole.end
    )
    if not (marked or leading or alone) or any(
        span.role in ("ref", "not", "allow", "age", "total") for span in marked
    ):
        return part
    role = next(
        (span.role for span in marked if span.role in _OPPOSITE and span.confidence >= _CERTAIN), whole.role
    )
    return _with(part, [changed(whole, role=role), *_remainders(whole, marked)])


def with_series(part: Part) -> Part:
    """A name that goods are made for is one wish, however it was cut, and no part of the kind after it."""
    whole = series_in(part)
    marked = _overlapped(part, whole) if whole else []
    if not whole or part.clause.act == "similar" or any(span.role in ("not", "allow") for span in marked):
        return part
    return _with(part, [whole, *_remainders(whole, marked)])


def _remainders(whole: Span, marked: Iterable[Span]) -> Iterator[Span]:
    """What is left of them after it."""
    for span in marked:
        if left := span.text[whole.end - span.start :].lstrip().removeprefix("of "):
            yield changed(span, text=left, start=span.end - len(left))


def _is_amount(part: Part, words: Words) -> bool:
    if not (words[0][0][0].isalnum() or words[0][0] in "$€£") or words[-1][0] in ",.!?+":
        return False
    text = part.clause.text[words[0].start() : words[-1].end()]
    if len(words) > 1 and words[-1][0].lower() in ("in", "min"):  # "40 in red", "40 min"
        return False
    phrase = part.phrase(text)
    return (
        bool(phrase.figures) and len(phrase.figures[0].places) == len(phrase.words) and phrase.text != "one"
    )


def _side(lead: Phrase, trail: Phrase) -> Role | None:
    """None where no comparison stands right beside it, or a negation further off may turn it round."""
    graded = lead.graded
    beside = graded and graded.grade == COMPARATIVE and lead.words[graded.places.stop :] == ["than"]
    before = [side for side, words in _BEFORE.items() if lead.says(f"(?:{words})$")]
    before += ["min" if graded.degrees[0].more else "max"] if graded and beside else []
    if before and lead.says(_NEGATION):
        turned = lead.says(rf"(?:{_NEGATION})(?: go| spend| pay)? (?:\S+ than|under|below|over|above)$")
        return _OPPOSITE[before[0]] if turned else None
    after = [side for side, words in _AFTER.items() if trail.says(rf"^(?:{words})(?! \S?\s?\d)")]
    graded = trail.graded
    if graded and graded.grade == COMPARATIVE and trail.words[: graded.places.start] in (["or"], ["and"]):
        after.append("min" if graded.degrees[0].more else "max")
    return next(iter(before + after), None)


def with_titles(part: Part) -> Part:
    """A name in capitals that some title has is one span, however it was cut."""
    words, pairs = list(WORD.finditer(part.clause.text)), part.whole.lexicon.vocabulary.pairs
    place, found = 0, list[Span]()
    while place < len(words):
        runs = (words[place:end] for end in range(min(place + LONGEST_TITLE, len(words)), place + 1, -1))
        named = (run for run in runs if words[place][0].istitle() and _is_title(part, run, pairs))
        run = next(named, None)
        place += len(run) if run else 1
        if run and (role := _role_of_title(part, span := _span(part, run, "ref"))):
            found.append(changed(span, role=role))
    return _with(part, found)


def _is_title(part: Part, run: Words, pairs: set[tuple[str, str]]) -> bool:
    capitals = [word for word in run if word[0].istitle()]
    if len(capitals) < 2 or run[-1] not in capitals or len(run) > 2 * len(capitals) - 1:
        return False
    if not all(word[0][0].isalnum() or word[0] in "-&" for word in run):
        return False
    if (singular(run[-2][0].lower()), singular(run[-1][0].lower())) not in pairs and len(run) > 2:
        return False
    name = name_in(part.phrase(_span(part, run, "ref").text))
    return name is not None and name.strong and bool(name.own) and part.phrase(run[0][0]).words != ["i"]


def _role_of_title(part: Part, span: Span) -> Role | None:
    marked = _overlapped(part, span)
    if len(marked) == 1 and marked[0].start <= span.start and span.end <= marked[0].end:
        return None
    if part.clause.act in ("search", "back", "range"):
        return marked[0].role if marked else None
    return marked[0].role if marked and marked[0].role in ("old", "not") else "ref"


def with_unmarked_goods(part: Part) -> Part:
    """A command that names goods outside any span is about those, and not about the product in hand."""
    clause, scene = part.clause, part.scene
    words, among = list(WORD.finditer(clause.text)), None if clause.act == "add" else scene.in_cart
    if clause.having("ref", "kind", "old") or (among is None and len(words) > _TERSE):
        return part
    for span in (_span(part, [word], "ref") for word in reversed(words)):
        phrase = part.phrase(span.text)
        if _overlapped(part, span) or not (phrase.having(*HEADS) or (among is None and phrase.loose)):
            continue
        counted = clause.having("qty") and phrase.tokens[0].lemma in PACKAGING
        if not counted and any(one.refs for one in point(phrase, scene, among=among)):
            return _with(part, [span])
    return part


def _widened(part: Part) -> Part:
    """A span takes in an unmarked neighbour with which it makes one of the catalog's terms."""
    words = list(WORD.finditer(part.clause.text))
    for span in part.clause.having("kind", "want", "not", "allow"):
        inside = [
            at for at, word in enumerate(words) if span.start <= part.clause.start + word.start() < span.end
        ]
        for left, right in ((2, 0), (1, 0), (0, 2), (0, 1)):
            wider = _span(
                part, words[max(inside[0] - left, 0) : inside[-1] + 1 + right], span.role, span.confidence
            )
            bounded = wider.text != span.text and wider.text[0].isalnum() and wider.text[-1].isalnum()
            refusing = span.role == "not" and left and wider.text.lower().startswith("off ")
            if (
                bounded
                and not refusing
                and _overlapped(part, wider) == [span]
                and (
                    _is_goods(part.phrase(wider.text))
                    or (span.role == "kind" and right and goods().ending_in(wider.text))
                )
            ):
                part = _with(part, [wider])
                break
    return part


def compounded(part: Part) -> Part:
    """Neighbouring spans are one where a name or a kind runs across them: 'gas' and 'grill'."""
    spans: list[Span] = []
    for span in part.clause.spans:
        last = spans[-1] if spans else None
        wished = last and {last.role, span.role} <= {"kind", "want", "need"}
        if last and wished and not (gap := part.clause.between(last, span)).strip(" -"):
            both, cut = part.phrase(last.text + gap + span.text), len(part.phrase(last.text).words)
            name, kinds = name_in(both), [one.role for one in (last, span)].count("kind")
            if (
                kinds == 2
                or last.text.lower().endswith((" in", " the", " of"))
                or (
                    span.role == "kind"
                    and last.role == "want"
                    and _is_of_the_name(part.phrase(last.text), both)
                )
                or (name and name.exact and name.own)
                or any(cut in t.places[1:] for t in both.terms)
            ):
                confidence = max(last.confidence, span.confidence)
                role = "kind" if kinds else span.role
                spans[-1] = Span(role=role, text=both.typed, start=last.start, confidence=confidence)
                continue
        spans.append(span)
    return part.amended(spans=tuple(spans))


def _is_of_the_name(wish: Phrase, both: Phrase) -> bool:
    """Whether a word before a kind makes one that is listed, or is all that tells which is meant."""
    if wish.having("color", "brand", "value", "size", "who", "word") or wish.figures:
        return False
    unknown = not goods().called(both.words[-1]) and wish.text in wish.lexicon.vocabulary.titled
    return bool(goods().ending_in(both.text) and not wish.terms) or (unknown and not both.having(*SOLD))


def _recast(part: Part) -> Part:
    """A span that is nothing but the catalog's name for some goods, or a maker's, asks for those."""
    return _with(part, _roles(part))


def _confirmed(part: Part) -> Part:
    """A closed word beside a span settles what the tagger was unsure of: 'no X', 'X or Y', 'double'."""
    spans: list[Span] = []
    for span in part.clause.spans:
        lead, phrase = part.before(span), part.phrase(span.text)
        listed = spans and spans[-1].role == span.role and lead.text in ("or", "and", "nor", ",")
        if span.role == "want" and re.match(r"(?i)(?:no|without) \S", span.text) and not _is_goods(phrase):
            first, _, rest = span.text.partition(" ")
            span = Span(role="not", text=rest, start=span.start + len(first) + 1)  # noqa: PLW2901
        elif span.role == "want" and lead.says("^(?:no|not|without)$") and span.confidence < _CERTAIN:
            span = changed(span, role="not")  # noqa: PLW2901
        elif span.role in ("not", "allow") and _stands_alone(part, span):
            span = changed(span, role="want", confidence=1.0)  # noqa: PLW2901
        elif span.role in ("up", "down") and lead.says("to$") and phrase.figures:
            span = changed(span, role="max", confidence=1.0)  # noqa: PLW2901
        negated = span.role == "not" and lead.says(f"(?:{_NEGATION}|except|other than|but)$")
        extreme = span.role == "most" and phrase.graded and phrase.graded.grade == SUPERLATIVE
        scaled = span.role in ("up", "down") and any(map(phrase.says, FACTORS))
        released = span.role == "allow" and bool(phrase.having("key"))
        someone = span.role == "for" and bool(phrase.having("who")) and not part.whole.says("but|not")
        confidence = (
            1.0
            if negated or extreme or scaled or released or someone or _is_sold(part, span)
            else max(span.confidence, spans[-1].confidence * bool(listed))
            if spans
            else span.confidence
        )
        spans.append(changed(span, confidence=confidence))
    return part.amended(spans=tuple(spans))


def _is_sold(part: Part, span: Span) -> bool:
    """Whether a doubtful kind is the only one, and is just a name for goods of this store."""
    doubtful = span.confidence < SURE and part.clause.having("kind") == [span]
    listed = span.role == "kind" and span.confidence < SURE and part.before(span).says("^and(?: an?| some)?$")
    return (doubtful or listed) and _is_just_goods(part.phrase(span.text))


def _stands_alone(part: Part, span: Span) -> bool:
    """Whether it is in the catalog's words, with no word around it that could turn it down."""
    phrase, rest = part.phrase(span.text), set(part.without(span).words)
    doubted = span.confidence < _CERTAIN or "made" in rest
    return doubted and bool(phrase.terms) and rest <= _NEUTRAL and not phrase.says(_NEGATION)


def _listed(part: Part) -> Part:
    """In a list of wishes, an item between commas that is just one of the catalog's terms is one too."""
    if part.whole.says(_NEGATION) or not part.clause.spans or part.clause.having("not", "allow"):
        return part
    items = (_span(part, [one], "want") for one in re.finditer(r"(?<=, )[^,.!?]+(?=,)", part.clause.text))
    return _with(
        part, [one for one in items if not _overlapped(part, one) and _is_goods(part.phrase(one.text))]
    )


def _with_kind(part: Part) -> Part:
    """Where no kind is marked, the catalog's plural that follows a wish or a verb of wanting is one."""
    if part.clause.having("kind"):
        return part
    ends = {span.end + 1 for span in part.clause.having("want")}
    for word in WORD.finditer(part.clause.text):
        span, lead = _span(part, [word], "kind"), part.clause.text[: word.start()]
        led = span.start in ends or re.search(r"(?i)\b(?:I|we) (?:need|want) $", lead)
        if led and not _overlapped(part, span) and _is_goods(phrase := part.phrase(span.text)):
            sense = phrase.terms[0].sense
            if sense.role == "kind" and sense.is_plural:
                return _with(part, [span])
    return part


def hinted_kind(part: Part, least: float = 0) -> Span | None:
    """The likeliest of the tagger's hints that is just a name for goods here, and has no other sure role."""
    hints = sorted(part.clause.hints, key=lambda span: -span.confidence)
    free = (one for one in hints if all(old.confidence < SURE for old in _overlapped(part, one)))
    found = (one for one in free if one.confidence >= least and _is_just_goods(part.phrase(one.text)))
    return next((changed(one, confidence=max(one.confidence, SURE)) for one in found), None)


def _with_hinted_kind(part: Part) -> Part:
    """Not in a tale of trouble, which names the goods that have it."""
    if part.clause.having("kind", "need") or part.clause.act != "search":
        return part
    return _with(part, filter(None, [hinted_kind(part)]))


def with_listed_kinds(part: Part) -> Part:
    """In a list with a marked kind in it, each neighbour that is just a name for goods is a kind too."""
    text, offset = part.clause.text, part.clause.start
    items = list(_ITEM.finditer(text))
    spans = [Span(role="kind", text=one[1], start=offset + one.start(1)) for one in items]
    marked = [{old.role for old in _overlapped(part, span)} for span in spans]
    found = {place for place, roles in enumerate(marked) if "kind" in roles} or set(
        range(len(spans)) if part.clause.having("total") else ()
    )
    known = {place for place in found if "kind" in marked[place]}
    for place in (*range(len(spans)), *reversed(range(len(spans)))):
        beside = place in found or not known.isdisjoint((place - 1, place + 1))
        if (
            beside
            and place not in known
            and marked[place] <= {"ref"}
            and _is_just_goods(part.phrase(spans[place].text))
        ):
            part, known = _with(part, [spans[place]]), {*known, place}
    return part


def _is_just_goods(phrase: Phrase) -> bool:
    named = 0 < len(phrase.words) <= _TERSE and (phrase.having(*SOLD) or goods().called(phrase.words[-1]))
    head = sought(phrase) if named else None
    described = {place for term in phrase.having("color", "value", "word", "style") for place in term.places}
    return head is not None and head.role == "kind" and len({*head.places, *described}) == len(phrase.words)


def _with_story_kind(part: Part) -> Part:
    """Goods in a story are the kind where they are to be replaced, or a short message has 'a' before them."""
    if part.clause.having("kind") or part.clause.act != "search":
        return part
    if part.whole.says(r"replac\w+|(?:need|want|get|buy) (?:an? |some )?new"):
        return _with(part, filter(None, [listed_kind(part)]))
    lead = r"^|\b(?:put up|fit|install|hang|need|want|buy|get) (?:an?|some)"
    kind = listed_kind(part, lead) if len(part.whole.words) <= _STORY + _TERSE else None
    whole = kind and (
        kind.start > part.clause.start or not any(one.is_word for one in part.without(kind).tokens)
    )
    bare = kind and kind.start == part.clause.start and part.phrase(kind.text).having("use", "value", "style")
    return _with(part, [kind]) if kind and whole and not bare else part


def listed_kind(part: Part, lead: str = "") -> Span | None:
    """The first of the longest runs of its words that are one of the kinds read, after the pattern `lead`."""
    text = part.clause.text
    words = list(WORD.finditer(text))
    starts = [at for at, word in enumerate(words) if re.search(rf"(?i)(?:{lead}) ?$", text[: word.start()])]
    for length in (3, 2, 1):
        for run in (words[at : at + length] for at in starts if at + length <= len(words)):
            phrase = part.phrase((span := _span(part, run, "kind")).text)
            if len(phrase.words) != length or not all(map(phrase.is_telling, range(max(length - 1, 1)))):
                continue
            last = phrase.words[-1]
            named = goods().called(last) and (
                length > 1
                or ((lead or english.is_noun(last)) and goods().ending_in(last))
                or last.endswith("s")
            )
            head = sought(phrase) if named else None
            if head and head.role == "kind" and len(head.places) == length:
                return span
    return None


def _is_apart(part: Part, span: Span) -> bool:
    """Whether a wish or a need is the whole name of a kind that was read, and is asked for as a thing."""
    phrase, lead, kinds = part.phrase(span.text), part.before(span), part.clause.having("kind")
    if span.role not in ("want", "need") or len(phrase.words) < 2 or (kinds and span.role == "need"):
        return False
    counted = lead.says("(?<!have )(?<!got )(?<!own )(?<!bought )an?$") or (
        phrase.text.endswith("s") and not kinds and span.role == "want"
    )
    ends = not part.clause.between(span, None)[:2].strip().isalnum()
    return counted and ends and bool(goods().ending_in(" ".join(phrase.words[-2:])))


def _is_other_thing(part: Part, span: Span) -> bool:
    """Whether the only wish is a noun that links to nothing, and follows 'a' or opens the search."""
    phrase, lead = part.phrase(span.text), part.before(span)
    if span.role != "want" or len(part.clause.spans) > 1 or len(phrase.words) > 1:
        return False
    word, opens = phrase.text, part.scene.state.search.empty and not lead.says("something|anything|by|from")
    ordinary = english.is_word(word) and english.is_noun(word) and not phrase.tokens[0].capital
    unknown = phrase.having("unsold") or (phrase.loose and ordinary and not phrase.lexicon.mentions(word))
    return bool(unknown) and (opens or lead.says("^(?:or )?an?$"))


def _narrows(part: Part, span: Span) -> bool:
    """Whether what seems a kind that isn't sold describes some of those being searched: 'raised panel'."""
    filters, phrase = part.scene.state.search.filters, part.phrase(span.text)
    if (
        not any(one.names_kind for one in filters)
        or phrase.text.endswith("s")
        or part.before(span).says("an?$")
    ):
        return False
    head = sought(phrase)
    return not (head and head.role in SOLD) and bool(
        count_each([(*filters, text_filter([phrase.text], "", "name"))])[0]
    )


def _with_own_goods(part: Part) -> Part:
    """'My kettle' is not sought: beside a part of it, or in a long complaint that asks for nothing."""
    kinds = part.clause.having("kind")
    owned = [span for span in kinds if part.before(span).says(r"(?:on|in|of|for|from) (?:my|our|his|her)$")]
    if 0 < len(owned) < len(kinds):
        return _with(part, (changed(span, role="need") for span in owned))
    if len(kinds) != 1 or len(part.whole.words) <= _STORY or part.whole.says(_ASKING):
        return part
    own = part.before(kinds[0]).says("(?:my|his|her|our|their)(?: old)?$")
    return part.recast(kind="need") if own and not part.clause.having("want", "max") else part


def _with_setting(part: Part) -> Part:
    """Whose goods they are, said right before the kind, and the occasion that a need goes on to name."""
    found = []
    for word in WORD.finditer(part.clause.text):
        span = _span(part, [word], "for")
        near = [one for one in part.clause.having("kind", "need") if 0 < one.start - span.end <= 1]
        after = any(part.clause.between(one, span).strip() in _AT for one in part.clause.having("need"))
        if (near or after) and not _overlapped(part, span):
            senses = [term.sense for term in part.phrase(span.text).terms]
            if near and near[0].role == "kind" and any(one.group for one in senses):
                found.append(span)
            elif after and any(one.use and one.use.type == "occasion" for one in senses):
                found.append(changed(span, role="want"))
    return _with(part, found)


def _roles(part: Part) -> Iterator[Span]:
    yield from (changed(span, role="want") for span in part.clause.having("kind") if _narrows(part, span))
    for span in part.clause.having("kind") if len(part.whole.words) > _STORY else ():
        head = sought(part.phrase(span.text)) if span.confidence < _DOUBTFUL else None
        if span.confidence < _DOUBTFUL and not (head and head.role in SOLD):
            yield changed(span, role="need")
    yield from (
        changed(one, role="want")
        for one in part.clause.having("ref")
        if measures_in(one.text) and not name_in(part.phrase(one.text))
    )
    for span in part.clause.having("for", "anywhere", *AMOUNTS):
        phrase = part.phrase(span.text)
        if (
            not phrase.figures
            and _is_goods(phrase)
            and phrase.having("brand")
            and not part.before(span).says("for|my")
        ):
            yield changed(span, role="want", confidence=1.0)
    for span in part.clause.having(*_WISHES[1:]):
        phrase, kinds = part.phrase(span.text), part.clause.having("kind")
        head, whole = head_of(phrase), not phrase.loose and bool(phrase.terms)
        sense = head.sense if head and head.role == "kind" and whole else None
        if part.after(span).says("^ones?") or part.before(span).says("ones? (?:for|with)$"):
            sense = None
        elif _is_apart(part, span) or _is_other_thing(part, span):
            yield changed(span, role="kind")
        if sense and span.role == "want":
            if sense.is_plural and not any(0 <= kind.start - span.end <= 1 for kind in kinds):
                yield changed(span, role="kind")
        elif span.role == "key" and part.clause.having(*AMOUNTS):
            continue
        elif sense and not kinds and not (sense.use or squash(sense.word) in knowledge().interest_in):
            if sense.is_plural and squash(sense.word) not in phrase.lexicon.kinds.by_modifier:
                yield changed(span, role="kind", confidence=max(span.confidence, SURE))
        elif span.role in ("variant", "topic") or (whole and all(t.role == "brand" for t in phrase.terms)):
            yield changed(span, role="want")


def _explained(part: Part) -> Part:
    """In a short clause with no story and no negation, a word of the catalog's can only be a wish."""
    clause, whole = part.clause, part.whole
    if (
        whole.says(_NEGATION)
        or not _is_plain(part)
        or clause.having("not", "allow")
        or clause.act in ("similar", "complete")
    ):
        return part
    sure = [
        s
        for s in clause.having("kind", "want", "for", "ref")
        if part.phrase(s.text).terms or part.phrase(s.text).figures
    ]
    part = _with(part, (changed(span, confidence=1.0) for span in sure))
    if whole.says("but|instead|than|except|already|(?<!you )have(?! you)|has|had|is|was|are|my|out|off"):
        return part
    if whole.graded and whole.graded.grade != PLAIN and not clause.having("than", "most", "key", *AMOUNTS):
        rest = [span for span in clause.spans if span.role != "ref"]
        if not rest:
            return part.whole_as("than" if whole.graded.grade == COMPARATIVE else "most")
    found = list[Span]()
    words, place = list(WORD.finditer(clause.text)), 0
    while part.without(*clause.spans).terms and place < len(words):
        spans = (
            _span(part, words[place:end], "want") for end in range(min(place + 3, len(words)), place, -1)
        )
        span = next(
            (one for one in spans if not _overlapped(part, one) and _is_goods(part.phrase(one.text))), None
        )
        role = (
            {"kind": "kind", "who": "for"}.get(part.phrase(span.text).terms[0].role, "want") if span else ""
        )
        lead = part.before(span) if span else whole
        listed = lead.says("(?:and|or|plus|,)(?: an?| some)?$") or not clause.having("kind")
        if span and (role != "kind" or (listed and not lead.says("(?:to|must|should|can|will)$"))):
            found.append(changed(span, role=role))
        place += len(WORD.findall(span.text)) if span else 1
    return _with(part, found)


def _is_goods(phrase: Phrase) -> bool:
    """Whether it is just one of the catalog's kinds, makers, values or ranges."""
    if len(phrase.terms) != 1 or len(phrase.terms[0].places) != len(phrase.words):
        return False
    sense = phrase.terms[0].sense
    return bool(sense.group) or (
        sense.role in ("kind", "brand", "color", "value", "style") and not sense.weak
    )
