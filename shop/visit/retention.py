"""What is left of a visit once its older events expire. Pure.

All that a shopper typed came into the state by a command, so only what a newer command gave may stay.
"""

from collections.abc import Iterator, Sequence

from catalog.filters import Filter, Scalar
from shop.visit import commands as c
from shop.visit.refining import without
from shop.visit.state import changed, identity
from shop.visit.undoing import changes
from shop.visit.values import Checkpoint, Question, Requirements, Search, VisitState


class Retention:
    def __init__(self, expired: Sequence[c.Command], newer: Sequence[c.Command]) -> None:
        self._values = _filter_values(newer)
        self._expired_values = _filter_values(expired) - self._values
        self._texts = {text for one in newer for text in _texts(one)}
        self._expired_words = {text for one in expired for text in _texts(one)} - self._texts
        self._expired_words |= {str(value) for _, value in self._expired_values}
        self._newer = [self.command(one) for one in newer]

    def command(self, command: c.Command) -> c.Command:
        """A newer one, less the expired filters that it takes away or offers again."""
        if isinstance(command, c.Refine):
            return changed(command, remove=self._filters(command.remove))
        if isinstance(command, c.Ask) and command.question and self._offers_expired(command.question):
            return c.Ask(question=None)
        return command

    def state(self, state: VisitState) -> VisitState:
        """The cart stays whole, and so do the changes to it that can be undone."""
        topics = [one.topics for one in self._newer if isinstance(one, c.Focus)]
        state = changed(
            state,
            searches=self._searches(state.searches),
            history=tuple(changed(one, searches=self._searches(one.searches)) for one in state.history),
            topics=state.topics if state.topics in topics else (),
            question=state.question if c.Ask(question=state.question) in self._newer else None,
            asker=state.asker if c.Await(asker=state.asker) in self._newer else None,
            memories={
                agent: memory
                for agent, memory in state.memories.items()
                if c.Remember(agent=agent, memory=memory) in self._newer
            },
        )
        return changed(state, history=tuple(one for one, after in changes(state) if _differ(one, after)))

    def words_lost(self, state: VisitState) -> set[str]:
        """The shopper's own wording that `self.state` takes out of it."""
        again = self._texts | {value for _, value in self._values}
        return {one for one in set(_words(state)) - set(_words(self.state(state))) if one not in again}

    def _offers_expired(self, question: Question) -> bool:
        offered = (one for choice in question.choices for one in choice.filters)
        labels = " ".join(choice.label for choice in question.choices)
        kept = any((one.key, value) in self._expired_values for one in offered for value in one.values)
        return kept or any(f"“{words}”" in labels for words in self._expired_words)

    def _searches(self, searches: Sequence[Search]) -> tuple[Search, ...]:
        *earlier, active = map(self._search, searches)
        return (*(one for one in earlier if not one.empty), active)

    def _search(self, search: Search) -> Search:
        fields = ("text", "wishes", "need", "like")
        kept = changed(search, **{name: "" for name in fields if getattr(search, name) not in self._texts})
        kept = changed(kept, filters=self._filters(search.filters))
        if c.SetRequirements(requirements=search.requirements) not in self._newer:
            kept = changed(kept, requirements=Requirements())
        return kept if identity(kept) == identity(search) else changed(kept, page=1, shown=())

    def _filters(self, filters: Sequence[Filter]) -> tuple[Filter, ...]:
        kept: list[Filter] = []
        for one in filters:
            old = [value for value in one.values if (one.key, value) not in self._values]
            kept += without((one,), one.key, old) if old else [one]
        return tuple(kept)


def _differ(before: Checkpoint, after: Checkpoint) -> bool:
    return before.cart != after.cart or identity(before.searches[-1]) != identity(after.searches[-1])


def _filter_values(commands: Sequence[c.Command]) -> set[tuple[str, Scalar]]:
    filters: list[Filter] = []
    for command in commands:
        match command:
            case c.AddFilter(filter=one):
                filters.append(one)
            case c.Refine(add=several) | c.OpenSearch(filters=several):
                filters += several
    return {(one.key, value) for one in filters for value in one.values}


def _texts(command: c.Command) -> tuple[str, ...]:
    match command:
        case c.SetText(text=text) | c.OpenSearch(text=text):
            return text, " ".join(text.split())
        case c.SetWishes():
            return command.wishes, command.need, command.like
    return ()


def _words(state: VisitState) -> Iterator[str]:
    points = (state.searches, *(one.searches for one in state.history))
    for search in (one for searches in points for one in searches):
        needs, sought = search.requirements, [one.values for one in search.filters if one.key == "text"]
        yield from strings_in([search.text, search.wishes, search.need, sought])
        yield from strings_in([needs.recipient, needs.occasion, needs.interests, needs.uses])
    if question := state.question:
        yield from strings_in([question.words, question.offers, question.waiting])
    yield from strings_in([state.memories, state.topics])


def strings_in(value: object) -> Iterator[str]:
    """Those that are not empty, at any depth."""
    if isinstance(value, str) and value:
        yield value
    elif isinstance(value, dict | list | tuple):
        for one in value.values() if isinstance(value, dict) else value:
            yield from strings_in(one)
