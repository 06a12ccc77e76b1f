"""What the model that writes a reply is told, and which facts stay in the advisor's own words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal

from advisor.agent import Fact, Turn
from advisor.grounds import Grounds, ground
from advisor.llm import prompts
from advisor.llm.evidence import Evidence
from advisor.llm.redaction import redacted
from advisor.llm.shelf import Offer, Shelf
from advisor.policies import RELEVANT, all_shipping
from advisor.replies import translations
from advisor.searching.describing import describe
from advisor.stock import departments
from advisor.wording import word
from catalog.search import count_each
from shop.articles import Quote, nearest
from shop.cart import priced
from shop.checkout import shipping
from shop.demo.terms import is_demo_store
from shop.store import money, store

MOST_PARAGRAPHS, LONGEST_PARAGRAPH = 5, 1200
WORTH_A_LOOK = 0.2
"""The cosine from which a paragraph is shown for a question about the shop."""

_PLANS = {"suppose", "keep"}
"""What if, or later: the answer often turns on shipping or returns."""
_REWORDED = {
    "guardrail", "small_talk", "context_shift", "filter", "contradiction", "follow_up", "knowledge",
    "product_attributes", "recommendation", "alternatives", "comparison", "choice", "fit", "overview",
}  # fmt: skip
"""The agents whose facts a model may put in its own words. Those of any other are said as they stand."""
_NOTED = {
    "off_topic", "abuse", "overview", "overview_span", "overview_none", "no_shipping", "shipping_to",
    "converted", "not_converted", "resized", "size_scale", "unsold", "foreign_brand", "contradiction",
    "no_match", "ways_out", "unapplied", "last", "no_more", "left", "fits", "does_not_fit", "fit_basis",
}  # fmt: skip
"""The kinds of fact that it is told of. The rest it can see for itself, in the records and articles."""
_NO_ANSWER = {
    "no_article", "no_view", "untold", "untold_again", "nearly_told", "match", "no_pick", "pick_untold",
    "no_remedy", "fit_unknown", "overview_none", "no_such_product", "unclear", "foreign",
}  # fmt: skip
"""The kinds of fact by which the local advisor says that it doesn't know."""


def _is_reworded(one: Fact, turn: Turn) -> bool:
    return one.kind in _NOTED or any(
        one.slots == own.slots and own.kind == one.kind.removesuffix("_again")
        for name in _REWORDED.intersection(turn.findings)
        for own in (*turn.findings[name].facts, turn.findings[name].question)
        if own
    )


def leaves_a_say(turn: Turn) -> bool:
    """Whether there is anything for a model to write, beyond what the advisor words well enough itself."""
    reading = turn.reading
    if reading.searching or reading.enquiry or reading.question or reading.overview:
        return True
    if reading.cart or reading.order or reading.undo or turn.failed:
        return False
    worded = turn.language == "en" or turn.language in translations()
    return not (worded and (reading.social == "unchanged" or ground(turn).outcome == "declined"))


def untranslated(turn: Turn) -> list[Fact]:
    """The facts that the local reply would give in English, to a shopper whose language a model has named."""
    if turn.rereading is None or turn.language == "en":
        return []
    outside = [
        one
        for name in prompts.outside_agents()
        if name in turn.findings
        for one in (*turn.findings[name].facts, turn.findings[name].question)
    ]
    worded = translations().get(turn.language, ())
    return [one for one in ground(turn).facts if one not in outside and (one.text or one.kind not in worded)]


class Brief:
    def __init__(self, turn: Turn, grounds: Grounds) -> None:
        self.turn, self.situation = turn, prompts.Situation(turn)
        facts = grounds.facts[: -1 if grounds.asks else None]
        reworded = [one for one in facts if _is_reworded(one, turn)]
        self.opening = self._worded(one for one in facts if one not in reworded)
        """What was done to the cart or an order, and what other agents said. It opens the reply."""
        own = grounds.asks and not _is_reworded(grounds.facts[-1], turn)
        self.question = self._worded(grounds.facts[-1:]) if own else None
        """One that waits on the cart, an order or another agent. It ends the reply."""
        self.private = turn.reading.order or any(one.text for one in grounds.facts)
        """What a tool or an outside agent says may hold the customer's details."""
        self.local_answer = self._worded(one for one in reworded if one.kind not in _NO_ANSWER)
        """What makes up for a dropped sentence. It follows those that were kept, which may have answered."""
        self.notes = [word(one, 0) for one in reworded if one.kind in _NOTED]
        self.articles, self.cart = self._articles(), priced(turn.state.cart)

    def _worded(self, facts: Iterable[Fact]) -> str:
        return " ".join(word(one, self.turn.id, self.turn.language) for one in facts)

    def _articles(self) -> list[Quote]:
        reading = self.turn.reading
        asked = [(line, WORTH_A_LOOK) for line in reading.question.splitlines()]
        asked += [(one.text, WORTH_A_LOOK) for one in reading.frame.clauses if one.act in _PLANS]
        asked += [(reading.enquiry.question, RELEVANT)] if reading.enquiry else []
        found = (
            quote for text, least in asked if text for quote in nearest(text) if quote.similarity >= least
        )
        best = sorted(found, key=lambda quote: -quote.similarity)
        return list({quote.paragraph: quote for quote in best}.values())[:MOST_PARAGRAPHS]

    def _found(self, shelf: Shelf) -> dict[str, object]:
        reading, state = self.turn.reading, self.turn.state
        searched = not (shelf.searches or state.search.empty)
        parts = {
            "notes on the first search" if shelf.commands else "notes": list(map(redacted, self.notes)),
            "the shop sells": ", ".join(departments())
            * (not any(one.search for one in shelf.offers.values())),
            "shipping methods": all_shipping() if reading.frame.acts & {"policy", *_PLANS} else [],
            "cart": [f"{one.line.quantity} × {one.title}: {money(one.total)}" for one in self.cart.lines],
            "search on the page": redacted(describe(state.search.filters, state.search.text))
            if searched
            else "",
        }
        return {name: part for name, part in parts.items() if part}

    def prompt(self, shelf: Shelf, *, may_search: bool) -> str:
        told, turn = shelf.told(), self.turn
        opening = "(an answer of its own)" if self.private else redacted(self.opening)
        task = {
            "language": turn.language if turn.rereading else "",
            "already said": opening,
            "the code then asks, so ask nothing": self.question
            and ("(a question)" if self.private else self.question),
            "search_again is allowed": may_search,
            **{name: part for name, part in told.items() if name != "products"},
            **self._found(shelf),
        }
        articles = {
            f"a{number}": f"{one.title}: {one.paragraph[:LONGEST_PARAGRAPH]}"
            for number, one in enumerate(self.articles, 1)
        }
        blocks = {
            "products": told["products"],
            "articles": articles,
            "task": {name: part for name, part in task.items() if part},
            "message": self.situation.message,
        }
        fenced = (prompts.fenced(name, block) for name, block in blocks.items() if block)
        return "\n".join([self.situation.conversation(labelled=False), *fenced])

    def evidence(self, shelf: Shelf, shown: Sequence[Offer]) -> Evidence:
        searches = [
            (describe(one.filters, one.text), *count_each([one.filters], one.text)) for one in shelf.searches
        ]
        notes = f"{store().name} {searches} {money(shelf.total) if shelf.total else ''} {self._found(shelf)}"
        said = [*self.situation.said, *(clause.text for clause in self.turn.reading.frame.clauses)]
        cart = defaultdict[str, Decimal](Decimal)
        for one in self.cart.lines:
            cart[one.line.ref] += one.total
        methods = shipping.active(demo=is_demo_store())
        return Evidence(shelf.offers, shown, self.articles, notes, " ; ".join(said), cart, methods)
