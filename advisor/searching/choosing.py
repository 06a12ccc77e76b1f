"""Applies a request to a search, taking for each word the reading that the catalog supports."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, product

from advisor.goods.needs import WELL_MET, how_well
from advisor.grounding.ordering import is_recorded
from advisor.language.filtering import category_filter
from advisor.language.knowledge import FUNCTION_WORDS, lemmas
from advisor.language.lexicon import lexicon
from advisor.language.reading import Option, Request, Wish
from advisor.language.scene import kind_categories
from advisor.searching import applying
from advisor.searching.conflicts import self_contradiction
from advisor.searching.describing import is_kind, is_who
from advisor.searching.subtracting import subtract
from catalog.filters import Filter
from catalog.search import count_each
from shop.visit.refining import Filters, with_filter

MOST_READINGS = 24
# A second reading of a style takes over when the first finds fewer than this, and it finds more.
ENOUGH = 4
SERVES = 0.92
_ORDER = ("kind", "style", "who", "name", "plain", "use")


@dataclass
class Chooser:
    base: Filters
    text: str = ""
    keep_kind: bool = False
    filters: Filters = ()
    count: int = 0
    unapplied: list[str] = field(default_factory=list)
    left_out: list[Filter] = field(default_factory=list)

    def apply(self, request: Request, implied: Sequence[Wish], carried: Filters) -> None:
        contradiction = self_contradiction(request) or ()
        sound = [wish for wish in request.wishes if wish not in contradiction]
        self.filters, wishes = subtract(self.base, request, sound)
        styled = any(one.aspect == "style" for wish in wishes for one in wish.options[0][-1:])
        wishes += [wish for wish in implied if not (styled and wish.role == "use")]
        if request.need and not request.kind:  # few remedies have the sufferer in their titles
            wishes = [one for one in wishes if one.role != "who" or one.keys != {"text"}]
        wishes.sort(key=lambda wish: _ORDER.index(wish.role))
        if any(wish.role == "who" for wish in wishes):
            self.base, self.filters = applying.for_anyone(self.base), applying.for_anyone(self.filters)
        self._choose([wish for wish in wishes if not wish.soft])
        for one in carried:
            self._carry(one)
        for wish in sorted(wishes, key=lambda one: (_ORDER.index(one.role), -len(one.words.split()))):
            if wish.soft:
                self._soften(wish, request)

    def _carry(self, old: Filter) -> None:
        """Keep a filter of the last search, unless the request chose afresh or it would leave nothing."""
        slots = {(one.key, one.side, one.aspect) for one in self.filters if one.key != "text"}
        if (old.key, old.side, old.aspect) in slots or (is_who(old) and any(map(is_who, self.filters))):
            return
        if not self._try([with_filter(self.filters, old, replace=True)]):
            self.left_out.append(old)

    def _with(self, filters: Filters, wish: Wish, option: Option) -> Filters | None:
        result = applying.wanted(filters, self.base, wish, option, keep_kind=self.keep_kind)
        if result is None or wish.role != "kind":
            return result
        # What this very message rules out of the kind must outlive the kind's own filter.
        surviving = {one.key for one in result if one.side == "excluded"}
        lost = (one for one in filters if one.side == "excluded" and one.key not in surviving)
        return (*result, *(one for one in lost if one not in self.base))

    def _choose(self, wishes: list[Wish]) -> None:
        usable: list[Wish] = []
        sketch = self.filters
        for wish in wishes:
            options = [option for option in wish.options if self._with(sketch, wish, option) is not None]
            options = [option for option in options if not _is_of_other_kinds(sketch, wish, option)]
            if wish.role == "who" and len(options) > 1:
                options = [self._audience(sketch, wish, options)]
            if not options or _is_moot(sketch, wish, options[0]):
                implied = wish.role == "who" and options and options[0][-1].side == "excluded"
                self.unapplied += [] if implied else [wish.words]
                continue
            usable.append(wish.model_copy(update={"options": tuple(options)}))
            sketch = self._with(sketch, wish, options[0]) or sketch
        readings = self._readings(self.filters, usable)
        counts = count_each(readings, self.text)
        if not any(counts):
            starts = self._loosened(sketch)
            loosened = [found for start in starts for found in self._readings(start, usable)][:MOST_READINGS]
            readings, counts = readings + loosened, counts + count_each(loosened, self.text)
        best = next((place for place, count in enumerate(counts) if count), 0)
        if counts[best] < ENOUGH and any(f.aspect == "style" for f in readings[best]):
            alike = [p for p in range(len(counts)) if _unstyled(readings[p]) == _unstyled(readings[best])]
            best = max(alike, key=lambda place: counts[place])
        self.filters, self.count = readings[best], counts[best]

    def _readings(self, start: Filters, wishes: list[Wish]) -> list[Filters]:
        found = []
        for options in islice(product(*(wish.options for wish in wishes)), MOST_READINGS):
            filters: Filters | None = start
            for wish, option in zip(wishes, options, strict=True):
                filters = None if filters is None else self._with(filters, wish, option)
            if filters is not None:
                found.append(filters)
        return found or [start]

    def _loosened(self, sketch: Filters) -> list[Filters]:
        """The earlier filters with a style read the other way, or without what was only implied."""
        found = []
        for old in self.filters:
            rest = tuple(f for f in self.filters if f != old)
            if old.aspect == "style" and (sense := lexicon().sense(old.label or str(old.values[0]).lower())):
                found += [
                    (*rest, *option)
                    for option in sense.options
                    if option[-1].key != old.key
                    and not (option[-1].key == "category" and kind_categories(rest))
                ]
            elif old.aspect in ("use", "name") and old in self.base:
                found.append(rest)
        meaningless = [old for old in self.base if old.side == "wanted" and not _has_key(sketch, old.key)]
        return found + ([tuple(f for f in self.filters if f not in meaningless)] if meaningless else [])

    def _audience(self, filters: Filters, wish: Wish, options: list[Option]) -> Option:
        """Judged on the kind alone: a tight budget must not turn women's things into everyone's."""
        kind = tuple(one for one in filters if is_kind(one))
        counts = count_each([(*kind, *option) for option in options])
        chosen = next((option for option, count in zip(options, counts, strict=True) if count), options[0])
        if not chosen and wish.words not in ("women", "men"):  # a range that was only implied needs no remark
            self.unapplied.append(f"“{wish.words}”")
        return chosen

    def _try(self, candidates: Sequence[Filters]) -> bool:
        for candidate, count in zip(candidates, count_each(candidates, self.text), strict=True):
            if count:
                self.filters, self.count = candidate, count
                return True
        return False

    def _count(self, option: Option) -> int:
        return count_each([(*self.filters, *option)], self.text)[0]

    def _soften(self, wish: Wish, request: Request) -> None:
        options = list(wish.options)
        kinds = [one for one in self.filters if is_kind(one) and one.aspect not in ("style", "use")]
        if wish.role == "use" and any(len(one.values) == 1 and not _is_department(one) for one in kinds):
            # What suits an occasion is a guess, and a named kind is not; only its own categories may narrow.
            options = [option for option in options if option[-1].key == "category" and not request.kind]
        told = set(lemmas(request.need)) - FUNCTION_WORDS - set(lemmas(wish.words))
        if told and not kinds and wish.role != "who":  # the whole need knows better than a word of it
            best = how_well(request.need, self.filters)
            guessed = wish.role == "use" and any(one[-1].key != "category" for one in options)
            best = 0 if guessed and best < WELL_MET else best
            options = [
                one for one in options if how_well(request.need, (*self.filters, *one)) >= SERVES * best
            ]
            if not options:
                return
        if wish.role == "name" and len(options) > 1 and self._count(options[0]) < ENOUGH:
            options.reverse()  # so few titles have the word that the descriptions count too
        candidates = [self._with(self.filters, wish, option) for option in options]
        if wish.role == "name":  # a word joins the earlier ones, and replaces them only if none has both
            candidates = [*(with_filter(self.filters, one[-1], replace=True) for one in options), *candidates]
        if (
            not self._try([one for one in candidates if one is not None])
            and wish.role != "use"
            and self.count
        ):
            self.unapplied.append(f"“{wish.words}”")


def _unstyled(filters: Filters) -> set[Filter]:
    return {one for one in filters if one.aspect != "style"}


def _is_department(one: Filter) -> bool:
    return (
        one.key == "category" and str(one.values[0]).lower() in lexicon().vocabulary.schema.parents.values()
    )


def _has_key(filters: Filters, key: str) -> bool:
    """Whether any product of the kind being searched has a value for this key."""
    words, categories = lexicon().vocabulary, kind_categories(filters)
    known = words.schema.keys.get(key)
    if not (known and known.values and categories) or key in ("category", "brand"):
        return True
    return lexicon().kinds.have(categories, key)


def _is_of_other_kinds(filters: Filters, wish: Wish, option: Option) -> bool:
    """A value of a key that the kind being searched doesn't have: a roast, among scarves."""
    keys = lexicon().keys
    if wish.role != "plain" or len(option) != 1 or keys.flag(option[0].key) or keys.number(option[0].key):
        return False
    filed = lexicon().kinds.filed_under(filters)
    return bool(filed) and not _has_key((category_filter(filed, ""),), option[0].key)


def _is_moot(filters: Filters, wish: Wish, option: Option) -> bool:
    """A size, a gender or a measure means nothing among products that have none."""
    measure = lexicon().keys.number(option[-1].key) if option and option[-1].aspect != "age" else None
    if measure:
        return not is_recorded(measure, tuple(filter(is_kind, filters)))
    size = lexicon().keys.size
    about = wish.role == "who" or (size is not None and wish.keys == {size.key})
    return about and bool(option) and not _has_key(filters, option[-1].key)
