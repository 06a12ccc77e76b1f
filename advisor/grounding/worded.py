"""Grounds a language model's Frame. Its spans are labels, keys and values, so little is left to guess."""

from collections.abc import Sequence

from advisor.grounding.enquiries import MOST_COMPARED, enquiry
from advisor.grounding.part import Part
from advisor.grounding.pointing import Pointer, each_of, implied, point
from advisor.grounding.reader import Work
from advisor.grounding.relatives import names_a_sibling
from advisor.grounding.terms import Labels, Unfounded, request_in
from advisor.language.frame import Clause, Frame, Span
from advisor.language.reading import (
    CartItem,
    CartRequest,
    Enquiry,
    Move,
    Reading,
    Relative,
    Request,
    Searching,
    Target,
)
from advisor.language.scene import Scene
from catalog.schema import schema
from catalog.search import Query, ranked
from shop.visit.state import changed
from shop.visit.values import Search

MOST_REQUESTS, MOST_NAMESAKES = 6, 3
_STEPS: dict[str, Relative] = {"+": "more", "-": "fewer"}


def ground(frame: Frame, scene: Scene, labels: Labels) -> Reading:
    """Each clause's text is in English. May raise Unfounded."""
    work = _WordedWork(scene, [Part(clause, "en", scene) for clause in frame.clauses], labels)
    for part in work.parts:
        work.take(part)
    return changed(work.finished(), frame=frame)


class _WordedWork(Work):
    def __init__(self, scene: Scene, parts: Sequence[Part], labels: Labels) -> None:
        super().__init__(scene, parts)
        self.labels = labels

    def take(self, part: Part) -> None:
        if part.clause.act != "keep":  # what stays has no clause that removes it
            super().take(part)

    def _search(self) -> None:
        clauses = [part.clause for part in self.searches]
        acts = {clause.act for clause in clauses}
        asking = [clause for clause in clauses if clause.spans] or clauses[-1:]
        requests = list[Request]()
        for clause in asking[:MOST_REQUESTS]:
            anew = "restart" in acts or clause.act == "similar" or bool(clause.having("anywhere"))
            request, left = request_in(
                clause, None if anew else self._searched(clause), self.scene, self.labels
            )
            requests.append(request)
            self.left += left
        self.left += [clause.text for clause in asking[MOST_REQUESTS:]]
        move: Move = "resume" if "back" in acts else ""
        if acts == {"restart"} and not requests[0].changes_search:
            move, requests = "reset", [Request()]
        self._set(searching=Searching(requests=tuple(requests), move=move, more="more" in acts))

    def _searched(self, clause: Clause) -> Search:
        named = (label for span in clause.having("ref") for label in self.labels.named_in(span))
        return next(filter(None, map(self.labels.searches.get, named)), self.scene.state.search)

    def _range(self, part: Part) -> None:
        self._set(overview=next((s.text for s in part.clause.having("key") if s.text in schema().keys), ""))

    def _pointed(self, span: Span, among: tuple[str, ...] | None = None) -> Pointer:
        """By labels, or else by a name."""
        if refs := self.labels.refs_in(span):
            return Pointer(refs, "place")
        phrase = self.parts[0].phrase(span.text)
        found = point(phrase, self.scene, among=among)
        products = self.scene.records(found[0].refs) if found else []
        if not products or all(names_a_sibling(one, phrase) for one in products):
            return Pointer((), "description", span.text)
        return found[0]

    def _ask(self, part: Part) -> None:
        refs: list[str] = []
        for span in part.clause.having("ref"):
            named = self._pointed(span).refs or ranked(Query(text=span.text), MOST_NAMESAKES).refs
            refs += named if self.labels.named_in(span) else named[:MOST_NAMESAKES]
        act = part.clause.act
        if not refs and act != "ask":
            refs += implied(self.scene, choosing=True)[0].refs[: MOST_COMPARED if act == "compare" else None]
        pointers = each_of(list(dict.fromkeys(refs))) or implied(self.scene)
        text = " ".join(span.text for span in part.clause.having("topic")) or part.clause.text
        asked = enquiry(part.amended(text=text).whole_as("topic"), pointers).enquiry
        choosing = act == "pick" and len(pointers) > 1
        found = changed(
            asked or Enquiry(targets=()),
            targets=(Target(refs=tuple(refs)),) if choosing else tuple(one.target for one in pointers),
            compare=act == "compare" and len(pointers) > 1,
            purpose="pick" if choosing else "",
        )
        self._merge(Reading(enquiry=found))

    def _command(self, part: Part) -> None:
        clause, question = part.clause, self.scene.state.question
        items = [self._item(part, span) for span in clause.having("ref")]
        if clause.act == "empty" and any(one.clause.act == "keep" for one in self.parts):
            for label in self._unkept():
                self._command(part.amended(act="remove", spans=(Span(role="ref", text=label, start=0),)))
            return
        if clause.act != "empty" and not items:
            raise Unfounded("a cart command names no product")
        swaps = any(item.replaces for item in items)
        request = CartRequest.model_validate({"action": "add" if swaps else clause.act, "items": items})
        answering = question is not None and question.action == request.action and not self.scene.offered
        self._set(
            cart=(*self.reading.cart, changed(request, answering=answering, sure=not clause.having("if")))
        )
        for condition in clause.having("if"):
            about = (changed(condition, role="topic"), *clause.having("ref"))
            self._ask(part.amended(act="ask", spans=about))

    def _unkept(self) -> list[str]:
        """The labels of the lines that go, where the cart is emptied of all but some."""
        spans = (span for one in self.parts if one.clause.act == "keep" for span in one.clause.having("ref"))
        kept = {ref for span in spans for ref in self._pointed(span, self.scene.in_cart).refs}
        if kept.isdisjoint(self.scene.in_cart):
            raise Unfounded("it empties the cart, and keeps no line of it")
        return [label for label, line in self.labels.lines.items() if line.ref not in kept]

    def _item(self, part: Part, span: Span) -> CartItem:
        clause = part.clause
        old = next((one for one in clause.having("old") if self.labels.named_in(one)), None)
        adding = clause.act == "add" or old is not None
        labels = self.labels.named_in(old or span)
        lines = [self.labels.lines[label] for label in labels if label in self.labels.lines]
        words = [
            word for one in clause.having("variant") for word in part.phrase(one.text).words if word != ","
        ]
        if adding and not (old or words) and len(lines) == 1:  # one more of a line, in its size
            words = [
                word for value in lines[0].options.values() for word in part.phrase(f"size {value}").words
            ]
        count = next((one.text for one in clause.having("qty", "part")), "")
        target = self._pointed(span, None if adding else self.scene.in_cart).target
        if old and target.refs == self.labels.refs_in(old) and not words:  # nothing replaces itself
            target = Target(words=span.text * (not self.labels.named_in(span)))
        return CartItem(
            target=target,
            quantity=abs(int(count)) if count else None,
            relative=_STEPS.get(count[:1], "") if clause.act == "change" else "",
            words=tuple(words),
            variants=tuple(line.variant for line in lines),
            part=bool(clause.having("part")),
            replaces=Target(refs=self.labels.refs_in(old)) if old else None,
        )
