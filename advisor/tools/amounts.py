"""Sums of money and currencies, as a message or the cart gives them."""

from decimal import Decimal
from typing import NewType

from advisor.language.keys import CURRENCIES
from advisor.language.knowledge import load
from advisor.planning.source import Heard, source
from shop.cart import priced
from shop.store import store
from shop.visit.values import Frozen

Currency = NewType("Currency", str)
_NATIONAL: dict[str, str] = load("keys")["currency_nations"]


class Money(Frozen):
    amount: Decimal
    currency: str


@source("message", "amount", ask="How much shall I convert?")
def amount_named(heard: Heard) -> Money | None:
    message, own = heard.phrase, store().currency
    for amount in message.figures:
        if amount.is_money or (
            amount.is_bare and (heard.answering or (message.word(0) == "convert" and amount.values[0] < 1000))
        ):
            return Money(amount=Decimal(str(amount.values[0])), currency=amount.currency or own)
    if message.says("rates?"):
        return Money(amount=Decimal(100), currency=own)
    return _cart_total(heard) if message.says("cart|basket") else None


@source("conversation", "amount")
def cart_just_changed(heard: Heard) -> Money | None:
    asks_total = heard.phrase.says("total") and heard.state.activity != "order"
    return _cart_total(heard) if heard.state.activity == "cart" or asks_total else None


def _cart_total(heard: Heard) -> Money | None:
    return (
        Money(amount=priced(heard.state.cart).total, currency=store().currency) if heard.state.cart else None
    )


@source("message", "currency", ask="Which currency would you like that in?")
def currency_named(heard: Heard) -> Currency | None:
    """The last that is no part of a sum. A foreign sum on its own is wanted in the store's."""
    message, shop = heard.phrase, store()
    sums = [amount for amount in message.figures if amount.is_money]
    taken, found = {place for amount in sums for place in amount.places}, None
    for place, token in enumerate(message.tokens):
        code = token.text.upper() if token.text.upper() in shop.rates else CURRENCIES.get(token.text)
        if code and place not in taken:
            found = _NATIONAL.get(message.word(place - 1), code)
    if found is None and any(amount.currency not in ("", shop.currency) for amount in sums):
        found = shop.currency
    return Currency(found) if found else None
