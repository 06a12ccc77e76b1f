"""A shopper clicks on the real pages and talks to the advisor, at random, on small_shop.csv."""

import csv
import random
from functools import cache

import pytest

from advisor.evaluation.obeying import meeting
from advisor.models import Turn
from catalog.records import record
from shop.advice import Answer, advisor
from shop.models import FrontendEvent
from shop.views.address import address_of, word_for
from shop.views.shopper import visit_in
from shop.visit.commands import BATCH
from shop.visit.state import apply_batch, changed
from shop.visit.values import VisitState
from tests.advisor.obeying import assert_cards_obey
from tests.catalogs import SMALL_SHOP
from tests.harness.properties import bounded, seeds

ROWS = list(csv.DictReader(SMALL_SHOP.read_text().splitlines()))
PRODUCTS = [row for row in ROWS if row["Name"]]
FACETS = ["Brand", "Color", "Material", "Gender", "Use", "Size", "Genre", "Waterproof"]
SEARCHES = [
    "{kind}|{value} {kind}|{kind} under ${price}|{kind} over {price}|{kind} but not {value}|{name}|{value}",
    "{kind} between {price} and {price}|cheapest {kind}|{kind} by {brand}|{value} or {value} {kind}",
]
MESSAGES = [
    "show me {kind}|{value} {kind} under {price}|actually, {kind}|{kind} and {kind}|back to the {kind}",
    "in {value}|not {value}|nothing from {brand}|up to ${price}|cheaper|any price|same but {kind}|show more",
    "add the first one|add {name} to my cart|remove the last one|make it two|undo|start over|yes",
    "tell me about the second one|compare the first two|more like the first|how much is {name}?",
]


class Shopper:
    def __init__(self, rng, client, chat):
        self.rng, self.client, self.chat = rng, client, chat
        self.judged, self.record = 0, cache(record)
        client.post("/chat/start/")
        chat.visit = visit_in(client.session)

    def product(self):
        """Mostly one from the grid, or nearly every search would soon be empty."""
        filters = self.chat.state.search.filters
        near = [row for row in self.rng.sample(PRODUCTS, 12) if meeting(self.record(row["ID"]), filters)]
        return self.rng.choice(near if near and self.rng.random() < 0.8 else PRODUCTS)

    def facet(self, row):
        key = self.rng.choice([key for key in FACETS if row[key]])
        return key.lower(), row[key].replace(";", "|").split("|")[0].strip()

    def words(self, patterns):
        row = self.product()
        slots = {
            "kind": lambda: _kind(self.rng.choice([row, row, self.product()])),
            "value": lambda: self.facet(row)[1],
            "price": lambda: round(float(row["Price (USD)"]) * self.rng.uniform(0.6, 1.6)),
            "brand": lambda: row["Brand"],
            "name": lambda: row["Name"],
        }
        return self.rng.choice(self.rng.choice(patterns).split("|")).format_map(_Afresh(slots))

    def ask(self, path, form=None):
        here = {"HX-Request": "true", "HX-Current-URL": address_of(self.chat.state.search)}
        response = (self.client.get if form is None else self.client.post)(path, form, headers=here)
        print(path, form)
        assert response.status_code in (200, 204)
        if response.context and "grid" in response.context:
            self.check_grid(response.context["grid"])

    def click(self):
        rng, state, row = self.rng, self.chat.state, self.product()
        held = rng.choice(state.search.filters or [None])
        line = rng.choice(state.cart or [None])
        options = {"option.Size": row["Size"]} if row["Size"] else {}
        clicks = [
            *[("/refine/", {"add": "{}.{}={}".format(rng.choice(["is", "is", "not"]), *self.facet(row))})]
            * 3,
            ("/refine/", {"add": f"is.category={rng.choice(row['Category'].split(' > '))}"}),
            ("/refine/", {"range": "price", rng.choice(["min", "max"]): row["Price (USD)"]}),
            ("/refine/", {"remove": f"{word_for(held)}.{held.key}"} if held else {"clear": ""}),
            ("/refine/", {"clear": ""}),
            ("/refine/", {"sort": rng.choice(["price", "-price", "name", "relevance", "-heel_height"])}),
            ("/refine/", {"q": self.words(SEARCHES)}),
            (rng.choice(["/refine/", "/cart/change/"]), {"undo": ""}),
            (address_of(changed(state.search, page=rng.randint(1, 3))), None),
            (f"/products/{row['ID']}/", None),
            (f"/products/{row['ID']}/add/", {"key": f"k{rng.getrandbits(40)}", **options}),
            ("/cart/change/", {"variant": line.variant if line else "", rng.choice(["more", "remove"]): ""}),
        ]
        self.ask(*(("/chat/start-over/", {}) if rng.random() < 0.04 else rng.choice(clicks)))

    def say(self):
        print(repr(text := self.words(MESSAGES)))
        if self.rng.random() < 0.25:  # a click overtakes it on its way to the worker
            advisor().hear_message(self.chat.visit, text)
            self.click()
            return
        played = self.chat.say(text)
        assert played.answer.reply
        assert_cards_obey(played)
        self.judged += played.answer.outcome == "results" and bool(played.filters)
        self.ask("/results/")

    def check_grid(self, grid):
        search = self.chat.state.search
        assert grid.search == search
        for card in grid.cards:
            variants = meeting(self.record(card.ref), search.filters)
            assert variants, f"{card.ref} breaks {search.filters}"
            assert card.price == min(v.price for v in [v for v in variants if v.available] or variants)
        if not search.text and self.rng.random() < 0.2:  # and nothing is missing
            assert grid.total == sum(
                bool(meeting(self.record(row["ID"]), search.filters)) for row in PRODUCTS
            )
        self.judged += bool(grid.cards and search.filters)

    def check_events(self):
        replayed = VisitState()
        events = list(FrontendEvent.objects.filter(visit=self.chat.visit).order_by("number"))
        for event in events:
            replayed = apply_batch(replayed, BATCH.validate_python(event.commands))
        assert replayed == self.chat.state
        assert all(event.number == events[0].number + place for place, event in enumerate(events))


def _kind(row):
    return row["Category"].split(" > ")[-1].lower()


class _Afresh(dict):
    def __getitem__(self, slot):
        return super().__getitem__(slot)()


@seeds(3)
@pytest.mark.usefixtures("small_shop")
def test_events_replay_to_the_state_and_every_card_obeys_the_filters(client, chat, seed):
    rng = random.Random(seed)
    shopper = Shopper(rng, client, chat)
    for _ in range(30):
        with bounded():
            rng.choice([shopper.click, shopper.say])()
        shopper.check_events()
    assert chat.say("thanks").answer.reply  # which also takes the turns that still wait
    shopper.check_events()
    for turn in Turn.objects.filter(visit=chat.visit):
        assert Answer.model_validate(turn.answer).reply or not turn.text
        assert not turn.runs.exclude(error="")
    assert shopper.judged  # it must not pass for want of filtered cards
