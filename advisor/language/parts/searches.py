"""Reads a run of searching segments: its requests, and what it means for the search under way."""

from advisor.language.deciding.grouping import Group
from advisor.language.message import Message
from advisor.language.parts.requests import RequestReader
from advisor.language.pointing.references import References
from advisor.language.reading import Move, Request, Searching
from advisor.language.scene import kind_categories
from advisor.language.words.span import Span
from catalog.schema import schema
from catalog.text import fold
from shop.visit.refining import signature

# The least chance at which a kind of searching counts as meant.
_LIKELY = 0.35


def overview(message: Message, span: Span) -> str:
    """The key whose values are asked for in place of products: 'what colours are there?'."""
    if message.can_filter(span) or message.cues.has("release", span) or message.graded_in(span):
        return ""
    for mention in message.mentions_in(span, "key"):
        what_other = message.text(Span.before(mention.span.start, 2)) == "what other"
        if what_other or message.before(mention.span) in ("what", "which"):
            return mention.sense.key
    return ""


class SearchReader:
    def __init__(self, references: References, group: Group) -> None:
        self.references, self.message, self.scene = references, references.message, references.scene
        self.span, self.state = group.span, self.scene.state
        self.segments = [segment for segment in group.members if segment.act == "search"]
        self.flavours = {s.flavour for s in self.segments if s.chances.get(s.flavour, 0) > _LIKELY}
        self.resumes = len(self.state.searches) > 1 and (self._cued("resume") or "resume" in self.flavours)

    def read(self) -> Searching:
        if self.resumes:
            self._want_earlier_kinds()
        reader = RequestReader(
            self.references, similar=self._wants_similar(), lifting="lift" in self.flavours
        )
        requests = reader.requests(self.span)
        changes = any(r.wishes or r.released or r.sort or r.like for r in requests)
        move = self._move(requests, changes=changes)
        if not move and self._restates(requests):
            return Searching(choice=0)
        pages_on = "more" in self.flavours and (self._cued("more_word") or not self.resumes)
        idle = not move and self._is_idle(requests)
        return Searching(
            requests=requests,
            move=move,
            more=pages_on or (not changes and (idle or self._cued("more_word"))),
            just_show=self._cued("just_show") or self._asks_for_everything(),
            indifferent=not changes and self._cued("indifferent") and self.scene.asked("filter") is not None,
        )

    def _cued(self, name: str) -> bool:
        return self.message.cues.has(name, self.span)

    def _want_earlier_kinds(self) -> None:
        """The kind that is being left ('enough of mugs') keeps its stance."""
        earlier = {label for search in self.state.searches[:-1] for label in kind_categories(search.filters)}
        earlier = {name for label in earlier for name in (fold(label), *schema().above(label))}
        for mention in self.message.mentions_in(self.span, "kind"):
            mention.aside = False
            if any(fold(label) in earlier for one in mention.sense.options for label in kind_categories(one)):
                mention.stance = "want"

    def _wants_similar(self) -> bool:
        if "similar" in self.flavours:
            return self._cued("similar") or not self.message.is_wishful(self.span)
        return self._cued("similar") and bool(
            self.message.says(self.span, "similar") or self.references.explicit(self.span)
        )

    def _move(self, requests: tuple[Request, ...], *, changes: bool) -> Move:
        if self.resumes:
            return "resume_oldest" if self._cued("oldest") else "resume"
        if self._cued("reset"):
            names_goods = any(w.role != "plain" or "brand" in w.keys for r in requests for w in r.wanted)
            # "Never mind that, green" only corrects the last wish.
            return "" if changes and not names_goods and not self._cued("starting_over") else "reset"
        if self._sounds_like_reset() and not any(request.released or request.sort for request in requests):
            return "reset"
        if self._cued("keep") and not self._cued("same_maker"):
            return "keep"
        if self._cued("whole_range") or (self._cued("same_maker") and not self._cued("still")):
            return "fresh"
        return "matching" if self._cued("matching") else "moving_on" if self._cued("moving_on") else ""

    def _sounds_like_reset(self) -> bool:
        bare = any(s.flavour == "reset" and not self.message.is_wishful(s.span) for s in self.segments)
        return bare and "reset" in self.flavours

    def _is_idle(self, requests: tuple[Request, ...]) -> bool:
        """Nothing new was asked for, so the same cards again would be no answer."""
        asked = any(r.changes_search or r.unsold or r.unapplied or r.foreign_brands for r in requests)
        loose = len(self.message.loose_places(self.span))
        plain = loose == 0 or (loose == 1 and not self.message.says(self.span, "ones", "in"))
        return bool(self.state.search.shown) and not asked and plain

    def _asks_for_everything(self) -> bool:
        message = self.message
        has_purpose = message.cues.has("companion") or message.says(self.span, "need")
        return (
            self._cued("showing") and bool(message.mentions_in(self.span, "everything")) and not has_purpose
        )

    def _restates(self, requests: tuple[Request, ...]) -> bool:
        """After a dead end, naming only part of the search again gives up the rest."""
        question, filters = self.scene.asked("choice"), self.state.search.filters
        wishes = [wish for request in requests for wish in request.wishes]
        if not (question and question.choices and filters and wishes):
            return False
        if any(request.released or request.varied or request.sort for request in requests):
            return False
        kept = signature(filters) & signature(question.choices[0].filters)
        return all(wish.stance == "want" and signature(wish.options[0]) <= kept for wish in wishes)
