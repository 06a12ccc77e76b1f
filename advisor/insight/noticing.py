"""Notes what a finished turn could not give the shopper."""

from collections.abc import Iterator, Sequence

from django.db import transaction

from advisor import models
from advisor.agent import AnswerFinding, Turn
from advisor.language.knowledge import knowledge, squash
from advisor.language.reading import Reading
from advisor.language.words import english
from advisor.language.words.classes import wordset
from advisor.llm.redaction import redacted
from advisor.runs import Run, finding_from
from advisor.searching.describing import describe
from catalog.search import count_each
from catalog.text import singular, words
from shop.visit import commands as c
from shop.visit.values import VisitState

Kind = models.Demand.Kind
Want = tuple[Kind, str]

LONGEST = 200
MOST_A_TURN = 8
MOST_LOOSE_WORDS = 2
"""A message that leaves more unexplained is telling a story."""
_ASKING = wordset(
    "offer offers provide available availability possible option options service please hi hello"
)


def record(turn_id: int, runs: Sequence[Run]) -> None:
    turns = models.Turn.objects.filter(pk=turn_id, erased=False)
    row = turns.select_related("message").first()
    if row is None:
        return
    wants = _said(_replayed(row, runs)) if row.text else _clicked(row)
    texts = [(kind, redacted(text)[:LONGEST]) for kind, text in wants]
    alike = {(kind, _key(kind, text)): text for kind, text in texts[:MOST_A_TURN]}
    if not alike:
        return
    with transaction.atomic():
        if turns.select_for_update().exists():  # the shopper may have started over meanwhile
            message = row.message if row.text else None
            models.Demand.objects.bulk_create(
                models.Demand(turn=row, message=message, kind=kind, key=key, text=text)
                for (kind, key), text in alike.items()
            )


def _key(kind: Kind, text: str) -> str:
    """Letter case, plurals and word order make no difference, and in a question nor do the small words."""
    found = words(text)
    if kind == Kind.QUESTION:
        telling = (word for word in found if english.is_noun(word) or not english.is_everyday(word))
        found = [word for word in telling if len(word) > 2 and word not in _ASKING] or found
    return (" ".join(sorted(set(map(singular, found)))) or text)[:LONGEST]


def _state(row: models.Turn) -> VisitState:
    return VisitState.model_validate((row.snapshot or {}).get("state", {}))


def _replayed(row: models.Turn, runs: Sequence[Run]) -> Turn:
    state = _state(row)
    findings = {run.agent: finding_from(run.agent, run.output) for run in runs if not run.error}
    return Turn(
        id=row.pk,
        visit=row.visit_id,
        text=row.text,
        before=state,
        state=state,
        seen=0,
        deadline=0,
        findings=findings,
    )


def _clicked(row: models.Turn) -> Iterator[Want]:
    """Counted here, since the advisor may hear a click in silence."""
    narrowing = c.AddFilter | c.Refine | c.SetText | c.OpenSearch
    if any(isinstance(click, narrowing) for click in c.BATCH.validate_python(row.clicks)):
        search = _state(row).search
        if (search.filters or search.text) and not count_each([search.filters], search.text)[0]:
            yield Kind.NO_MATCH, describe(search.filters, search.text) if search.filters else search.text


def _said(turn: Turn) -> Iterator[Want]:
    reading = turn.reading
    if reading.order or reading.errand or any(finding.stop for finding in turn.findings.values()):
        return
    # The reader takes an address apart, and its pieces would no longer be recognised as one.
    public = redacted(turn.text)
    private = set(words(turn.text)) - set(words(public))
    facts = [one for finding in turn.findings.values() for one in finding.facts]
    if any(one.kind == "no_article" for one in facts):
        yield Kind.QUESTION, public if private else _as_question(reading.question or public)
    unmatched = [(Kind.NO_MATCH, one.slots["search"]) for one in facts if one.kind == "no_match"]
    for kind, text in _as_judged(turn, [*unmatched, *_unknown(reading)]):
        if private.isdisjoint(words(text)):
            yield kind, text


def _as_judged(turn: Turn, wants: list[Want]) -> list[Want]:
    """A language model may find under another word what seemed unsold, or reject all that was found."""
    written, searching = turn.findings.get("response_model"), turn.reading.searching
    if not (isinstance(written, AnswerFinding) and written.streamed and searching):
        return wants
    if written.answer.outcome == "no_match" and not wants:
        named = (one.kind.words if one.kind else one.need for one in searching.requests)
        return [(Kind.NO_MATCH, text) for text in named if text]
    return [] if any(isinstance(one, c.SetWishes) for one in written.commands) else wants


def _as_question(text: str) -> str:
    spelt = " ".join("I" if word == "i" else word for word in text.rstrip(" ?.").split()).replace(" ,", ",")
    return f"{spelt[:1].upper()}{spelt[1:]}?"


def _unknown(reading: Reading) -> Iterator[Want]:
    if reading.searching is None:
        return
    loose = dict.fromkeys(reading.unexplained)
    named: set[str] = set()
    for request in reading.searching.requests:
        for thing in request.unsold:
            strange = not (
                " " in thing or english.is_word(thing) or squash(thing) in knowledge().kinds_called
            )
            yield Kind.WORD if strange else Kind.PRODUCT, thing
        yield from ((Kind.BRAND, brand.title()) for brand in request.foreign_brands)
        named.update(words(" ".join((*request.unsold, *request.foreign_brands))))
    if len(loose) <= MOST_LOOSE_WORDS and not reading.question:
        yield from ((Kind.WORD, word) for word in loose if word not in named and _could_name_goods(word))


def _could_name_goods(word: str) -> bool:
    common = english.is_everyday(word) or english.is_name(word)
    return word.isalpha() and not common and (english.is_noun(word) or english.is_adjective(word))
