"""The sort order that a request asks for, and the bounds of 'cheaper' or 'taller than that'."""

from advisor.language.keys import COMPARATIVE, PLAIN
from advisor.language.marking.grading import order_of
from advisor.language.message import Graded, Message
from advisor.language.parts.separating import heads_in
from advisor.language.pointing.measuring import is_recorded, order_among
from advisor.language.pointing.pointer import Pointer
from advisor.language.reading import Option, Wish
from advisor.language.scene import Scene, kind_categories
from advisor.language.words.span import Span
from catalog.filters import Filter
from catalog.search import RELEVANCE, Query, ranked
from shop.describing import counts_things

_EXAMPLES = 6


def _reversed(order: str) -> str:
    return order[1:] if order.startswith("-") else f"-{order}"


class Ordering:
    def __init__(self, message: Message, scene: Scene, span: Span, model: Pointer | None) -> None:
        self.message, self.scene, self.span, self.model = message, scene, span, model
        self.active = scene.state.search
        self.unapplied: list[str] = []
        """Words of degree for a measure that these products don't have."""

    def read(self, wishes: list[Wish]) -> tuple[str, list[Wish]]:
        """`wishes` are the request's other wishes; a key that they bound gets no second bound."""
        if self._cued("descending"):
            return f"-{self._named_key()}", []
        if self._cued("ascending"):
            return self._named_key(), []
        if self._cued("minimum") and self._cued("release"):
            return "", []
        bounded = {key for wish in wishes for key in wish.keys}
        if order := self._by_count():
            return order, []
        for graded in sorted(self.message.graded_in(self.span), key=lambda one: -one.grade):
            if order := self._order_of(graded, bounded):
                if order.removeprefix("-") in bounded:
                    return ("" if graded.grade == COMPARATIVE else order), []
                relative = graded.grade == COMPARATIVE or self._cued("too_dear")
                return (
                    self._beyond(order)
                    if relative and not self.message.says(self.span, "first")
                    else (order, [])
                )
        if self._cued("too_dear") and "price" not in bounded:
            return self._beyond("price")
        by_key = self._cued("sort") and self.message.mentions_in(self.span, "key")
        return self._turned() or (self._named_key() if by_key else ""), []

    def _cued(self, name: str) -> bool:
        return self.message.cues.has(name, self.span)

    def _named_key(self) -> str:
        named = (mention.sense.key for mention in self.message.mentions_in(self.span, "key"))
        return next(filter(self.message.lexicon.keys.number, named), "price")

    def _by_count(self) -> str:
        """'Not too many pages'."""
        message = self.message
        for mention in message.mentions_in(self.span, "key"):
            for cue, sign in (("few", ""), ("many", "-")):
                if message.cues.ending(cue, mention.span.start) and counts_things(mention.sense.key):
                    return sign + mention.sense.key
        return ""

    def _order_of(self, graded: Graded, bounded: set[str]) -> str:
        message = self.message
        order = order_among(message, graded, self.scene, self._examples()) or order_of(message, graded)
        key = order.removeprefix("-")
        negated = message.says(Span.before(graded.span.start, 2), "not", "too", "nothing")
        pointed = key == "price" or negated or message.role_at(graded.span.end) in ("key", "kind")
        if not order or (graded.grade == PLAIN and (key in bounded or not pointed)):
            return ""
        measure = message.lexicon.keys.number(key)
        if measure and not is_recorded(measure, self._kind()):
            self.unapplied.append(message.text(graded.span))
            return ""
        return _reversed(order) if negated else order

    def _kind(self) -> Option:
        named = (option for head in heads_in(self.message, self.span) for option in head.sense.options)
        return next(named, tuple(one for one in self.active.filters if one.key == "category"))

    def _examples(self) -> tuple[str, ...]:
        """A few products of the kind that is to be ordered."""
        for head in heads_in(self.message, self.span):
            for option in head.sense.options[:1]:
                return tuple(ranked(Query(option), _EXAMPLES).refs)
        return self.model.refs if self.model else self.scene.in_hand

    def _turned(self) -> str:
        """The order in use, from the end that is asked for."""
        sort = self.active.sort
        if sort == RELEVANCE:
            return ""
        if self._cued("most") or self._cued("least"):
            return ("-" if self._cued("most") else "") + sort.removeprefix("-")
        return _reversed(sort) if self._cued("reverse") else ""

    def _beyond(self, order: str) -> tuple[str, list[Wish]]:
        """Beyond all that was shown, if the catalog has such; else beyond the worst of it."""
        key, falling = order.removeprefix("-"), order.startswith("-")
        figures = sorted(self.scene.figures(self._yardsticks(), key), reverse=falling)
        if not figures:
            return order, []
        ends = dict.fromkeys((figures[0], figures[-1]))
        options = tuple((Filter(key=key, operator=">" if falling else "<", value=end),) for end in ends)
        return ("" if len(figures) == 1 else order), [Wish(words=key, options=options)]

    def _yardsticks(self) -> tuple[str, ...]:
        if self.model:
            return self.model.refs
        new_kind = heads_in(self.message, self.message.whole) and not kind_categories(self.active.filters)
        return () if new_kind else self.scene.state.focus or self.scene.state.listing or ()
