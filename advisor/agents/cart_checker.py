"""After any addition, by click or by chat, checks the merchant's fit rules and offers what does fit."""

from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.grounding.fits import misfitting
from advisor.language.scene import Scene
from advisor.preferences import AdvisorSettings, preferences
from advisor.searching.picking import best, with_reasons
from catalog.filters import Filter
from catalog.fitting import rules
from catalog.schema import schema
from catalog.search import Query
from shop.describing import values_in_words
from shop.visit.commands import AddToCart, ShowProducts

CARDS = 4


def _added(turn: Turn) -> set[int]:
    return {one.variant for one in (*turn.clicks, *turn.committed) if isinstance(one, AddToCart)}


class CartChecker(Agent):
    name = "cart_checker"
    phase = Phase.EXECUTOR
    needs = ("cart",)

    def applies(self, turn: Turn) -> bool:
        if not turn.text and preferences().on_clicks == AdvisorSettings.OnClicks.NEVER:
            return False
        return len(turn.state.cart) > 1 and bool(_added(turn)) and bool(rules())

    def run(self, turn: Turn) -> Finding:
        found = [
            one
            for one in misfitting(Scene(turn.state))
            if {one.line.variant, one.other.variant} & _added(turn)
        ]
        if not found:
            return Finding()
        facts = [
            fact(
                "misfit",
                accessory=accessory.product.name,
                own=values_in_words(Filter.of(rule.key, accessory.values(rule.key))),
                main=main.product.name,
                other=values_in_words(Filter.of(rule.key, main.values(rule.key))),
            )
            for rule, _, accessory, _, main in found
        ]
        rule, _, accessory, _, main = found[-1]
        query = Query(main.matches(rule.key, accessory.product.categories), like=accessory.product.ref)
        cards = best(query, CARDS)[0] if rule.key in schema().keys else []
        return Finding(
            commands=(ShowProducts(refs=tuple(card.ref for card in cards)),) if cards else (),
            facts=(*facts, fact("fitting" if cards else "nothing_fits")),
            picks=tuple(with_reasons(cards, query, f"Fits {main.product.name}")),
            outcome="cart",
        )
