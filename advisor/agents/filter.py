"""Turns each request into changes to a search's filters, order and wishes."""

from collections.abc import Iterator

from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.agents.context_shift import Move, Shift
from advisor.agents.requirements import Gathered, Gathering
from advisor.language.reading import Request, Searching
from advisor.language.words import english
from advisor.searching.choosing import Chooser
from advisor.searching.conflicts import self_contradiction
from advisor.searching.describing import is_kind, is_purpose, is_who, quoted
from catalog.filters import Filter
from catalog.search import count_each
from shop.describing import listed
from shop.store import money, store
from shop.visit import commands as c
from shop.visit.refining import Filters, signature
from shop.visit.state import changed, identity, preview
from shop.visit.values import Frozen, Search, VisitState

MOST_WISHES, MOST_NEEDS = 12, 2


class Applied(Frozen):
    search: int
    count: int
    """Matches in stock."""
    added: tuple[Filter, ...] = ()
    changed: bool = True
    foreign: bool = False
    """The brand that was asked for isn't carried, so the matches are only alternatives."""


class Filtering(Finding):
    applied: tuple[Applied, ...] = ()


class FilterAgent(Agent):
    name = "filter"
    phase = Phase.ANALYST
    needs = ("context_shift", "requirements")
    output = Filtering

    def applies(self, turn: Turn) -> bool:
        searching = turn.reading.searching
        return searching is not None and (searching.choice is not None or turn.finding(Gathering) is not None)

    def run(self, turn: Turn) -> Filtering:
        searching, shift, gathering = turn.reading.searching, turn.finding(Shift), turn.finding(Gathering)
        assert searching is not None
        if searching.choice is not None or shift is None or gathering is None:
            return _chosen(turn.state, searching.choice or 0)
        work = _Work(turn.state, searching)
        for request, move, gathered in zip(
            searching.requests, shift.moves, gathering.by_request, strict=True
        ):
            work.take(request, move, gathered)
        if turn.reading.size_scale:
            work.facts.append(fact("size_scale", scale=turn.reading.size_scale))
        understood = any(
            request.changes_search or request.unsold or request.foreign_brands
            for request in searching.requests
        )
        if turn.reading.unexplained and not (
            understood or searching.move or searching.more or turn.state.search.empty
        ):
            work.facts.append(fact("not_understood", words=" ".join(turn.reading.unexplained[:4])))
        return Filtering(commands=tuple(work.commands), facts=tuple(work.facts), applied=tuple(work.applied))


def refinement(old: Filters, new: Filters) -> list[c.Command]:
    if signature(old) == signature(new):
        return []
    add = tuple(one.model_copy(update={"by": "advisor"}) for one in new if one not in old)
    return [c.Refine(remove=tuple(one for one in old if one not in new), add=add)]


def _chosen(state: VisitState, choice: int) -> Filtering:
    assert state.question is not None
    search, filters = state.search, state.question.choices[choice].filters
    applied = Applied(search=search.id, count=count_each([filters], search.text)[0])
    return Filtering(commands=tuple(refinement(search.filters, filters)), applied=(applied,))


class _Work:
    def __init__(self, state: VisitState, searching: Searching) -> None:
        self.start, self.state, self.searching = state, state, searching
        self.commands: list[c.Command] = []
        self.facts: list[Fact] = []
        self.applied: list[Applied] = []

    def _do(self, *commands: c.Command) -> None:
        self.commands += commands
        self.state = preview(self.state, commands)

    def take(self, request: Request, move: Move, gathered: Gathered) -> None:
        self.facts += _remarks(request)
        if (request.unsold and not request.kind) or (
            request.foreign_brands and not request.wishes and not self.state.search.filters
        ):
            return  # its colour and budget must not land on the search under way
        carried = move.carried
        if self.applied and request.search is None and not (request.needs.gender or request.needs.recipient):
            carried = tuple(one for one in self.state.search.filters if is_who(one))
        if move.kind == "resume" and move.search is not None:
            self._do(c.ResumeSearch(id=move.search))
            request = _beyond(request, self.state.search)
        elif move.kind != "refine":
            self._do(c.StartSearch())
        if request.text:
            self._do(c.SetText(text=request.text), c.SetWishes(like=self.state.search.like))
        before = self.state.search
        paging = self.searching.more and not (
            request.wishes or request.released or request.varied or request.sort or request.like
        )
        paging = paging and not request.dropped
        chooser = Chooser(before.filters, before.text, move.keep_kind)
        chooser.apply(request, () if paging else gathered.implied, carried)
        self._do(*refinement(before.filters, chooser.filters))
        if not paging:
            self._order(request, move, gathered)
        after = self.state.search
        if chooser.count:
            self.facts += _changes(before, after, move, chooser, request)
        unasked = {wish.words for wish in gathered.implied if wish.role == "who"}
        unapplied = (words.strip("“”") for words in (*request.unapplied, *chooser.unapplied))
        if missed := [f"“{words}”" for words in unapplied if words not in unasked]:
            self.facts.append(fact("unapplied", words=listed(missed, "or")))
        if not self_contradiction(request):
            self.applied.append(
                Applied(
                    search=after.id,
                    count=chooser.count,
                    added=tuple(one for one in after.filters if one not in before.filters),
                    changed=identity(after) != identity(self.start.search)
                    or after.id != self.start.search.id,
                    foreign=bool(request.foreign_brands),
                )
            )

    def _order(self, request: Request, move: Move, gathered: Gathered) -> None:
        search, recalled = self.state.search, move.kind == "resume" and request.search is None
        words = [*(search.wishes.split() if not request.like else ()), *request.ranking.split()]
        wishes = " ".join(list(dict.fromkeys(words))[-MOST_WISHES:])
        like = request.like or ("" if request.ranking or request.sort else search.like)
        earlier = "" if request.need and request.search is not None else search.need  # a model restates it
        needs = [] if like else [*earlier.splitlines(), *request.need.splitlines()]
        need = "\n".join(list(dict.fromkeys(needs))[-MOST_NEEDS:])
        if (wishes, need, like) != (search.wishes, search.need, search.like) and not recalled:
            self._do(c.SetWishes(wishes=wishes, need=need, like=like))
        sort = request.sort or ("relevance" if request.like else search.sort)
        if sort != search.sort:
            self._do(c.SetSort(sort=sort))
        if gathered.requirements != search.requirements:
            self._do(c.SetRequirements(requirements=gathered.requirements))
        self._do(*(c.Settle(key=key) for key in (*request.released, *request.varied)))


def _remarks(request: Request) -> Iterator[Fact]:
    shop = store()
    if request.unsold:
        yield fact("unsold", things=listed([f"“{thing}”" for thing in request.unsold], "or"), store=shop.name)
    if request.total is not None:
        yield fact("total_unchecked", total=money(request.total))
    for brand in request.foreign_brands:
        yield fact("foreign_brand", brand=brand.title())
    for one in request.conversions:
        if one.converted:
            result = money(one.amount * float(shop.rates.get(one.currency, 1)))
            yield fact("converted", amount=money(one.amount, one.currency), result=result)
        else:
            yield fact("not_converted", currency=shop.currency, other=one.currency, result=money(one.amount))


def _changes(before: Search, after: Search, move: Move, chooser: Chooser, request: Request) -> Iterator[Fact]:
    gone = [one for one in before.filters if not signature([one]) <= signature(after.filters)]
    added = [one for one in after.filters if one not in before.filters]
    widened = [
        one
        for one in gone
        if any(
            new.key == one.key and new.side == one.side and set(one.values) < set(new.values) for new in added
        )
    ]
    replaced = [
        one
        for one in gone
        if one not in widened
        and one.side != "excluded"
        and added
        and not (is_kind(one) and len(one.values) > 1)
    ]
    kept = [one for one in move.carried if signature([one]) <= signature(after.filters)]
    if old := quoted(replaced):
        yield fact("replaced", old=old)
    elif not added and (old := quoted(gone)):
        yield fact("lifted", old=old)
    if words := quoted(kept):
        yield fact("kept", kept=words)
    if old := quoted(chooser.left_out):
        yield fact("dropped", old=old)
    if (
        after.wishes != before.wishes
        and not request.need
        and (words := _unfiltered(request, after, chooser.unapplied))
    ):
        yield fact("ranked", words=words)


def _unfiltered(request: Request, search: Search, unapplied: list[str]) -> str:
    """The wishes that only order the results. An occasion or an activity, and its story, is no wish."""
    filtered = " ".join(f"{one.label} {one.value}" for one in search.filters).lower()
    remarked = " ".join([*request.unapplied, *unapplied])
    story = [*filter(None, [request.needs.occasion]), *request.needs.uses]
    words = [
        word
        for word in request.ranking.split()
        if word not in f"{filtered} {remarked}"
        and not is_purpose(word, *story)
        and (not story or english.is_adjective(word))
    ]
    apart = all(map(english.is_adjective, words))
    return listed([f"“{wish}”" for wish in (words if apart else [" ".join(words)])], "or")


def _beyond(request: Request, search: Search) -> Request:
    """Without the kind that only served to call this search up, which may be a broader word for it."""
    naming = [wish for wish in request.wishes if wish.role == "kind" and wish.stance not in ("avoid", "drop")]
    if not naming:
        return request
    narrowed = [(*search.filters, *wish.options[0]) for wish in naming]
    whole, *counts = count_each([search.filters, *narrowed], search.text)
    idle = [wish for wish, count in zip(naming, counts, strict=True) if count == whole]
    return changed(request, wishes=tuple(wish for wish in request.wishes if wish not in idle))
