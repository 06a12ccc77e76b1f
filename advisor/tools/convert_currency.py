from decimal import Decimal

from advisor.agent import Finding
from advisor.planning.tool import Cannot, Result, saying, tool
from advisor.tools.amounts import Currency, Money
from shop.describing import listed
from shop.store import money, store


class Conversion(Result):
    before: str
    after: str

    def answer(self) -> Finding:
        return saying(f"{self.before} is about {self.after} at our rate. We charge in {store().currency}.")


@tool("Converting the amount", outcome="answer")
def convert_currency(amount: Money, currency: Currency) -> Conversion:
    """An amount in another currency, at the merchant's rates."""
    shop = store()
    worth = shop.rates | {shop.currency: Decimal(1)}
    if unknown := [code for code in (amount.currency, currency) if code not in worth]:
        others = f"I have rates for {listed(sorted(shop.rates))}." if shop.rates else ""
        raise Cannot(
            f"Our prices are in {shop.currency}, and I have no rate for {unknown[0]}. {others}".strip()
        )
    if amount.currency == currency:
        raise Cannot(f"{money(amount.amount, currency)} is in {currency} already.")
    converted = amount.amount * worth[amount.currency] / worth[currency]
    return Conversion(before=money(amount.amount, amount.currency), after=money(converted, currency))
