"""Sets products side by side: their prices, and a table of what differs."""

from collections.abc import Iterator

from advisor import pointing
from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.agents.product_attributes import answers
from advisor.goods.quoting import answer, distinction
from advisor.preferring import Candidate, preferred
from advisor.wording import verb
from catalog.records import Record, records
from catalog.schema import KIND, schema
from shop.advice import Pick, Table
from shop.describing import key_name, listed
from shop.store import money
from shop.visit.commands import Focus
from shop.visit.values import Question

MOST_COMPARED, MOST_QUOTED = 6, 3
LONGEST_CELL = 120
UNKNOWN = "–"


class Comparison(Agent):
    name = "comparison"
    phase = Phase.EXECUTOR

    def applies(self, turn: Turn) -> bool:
        return turn.reading.enquiry is not None and turn.reading.enquiry.compare

    def run(self, turn: Turn) -> Finding:
        enquiry = turn.reading.enquiry
        assert enquiry is not None
        refs = tuple(dict.fromkeys(ref for target in enquiry.targets for ref in target.refs))
        unclear = next((target for target in enquiry.targets if not target.refs), None)
        if unclear or len(refs) > MOST_COMPARED:
            target = unclear or max(enquiry.targets, key=lambda one: len(one.refs))
            return pointing.which(target, turn.before, Question(about="product", action="compare"))
        products = records(refs)
        picks, commands = pointing.shown([product.ref for product in products], turn.before)
        if not products or len(picks) != len(products):
            return pointing.which(
                enquiry.targets[0].model_copy(update={"refs": ()}),
                turn.before,
                Question(about="product", action="compare"),
            )
        rows = _rows(products, picks)
        prices = [f"{p.card.name} {verb(p.card.name, 'is')} {money(p.card.price)}" for p in picks]
        facts = [fact("compared", prices=listed(prices))]
        winner = ""
        if enquiry.extreme or (enquiry.purpose == "pick" and set(enquiry.topics) <= {"match"}):
            among = [Candidate(pick.card, product) for product, pick in zip(products, picks, strict=True)]
            winner, found = preferred(among, enquiry, turn.before.search)
            weighed = enquiry.extreme or enquiry.terms or any(one.kind == "pick_quoted" for one in found)
            facts += [] if weighed else _differences(products, picks, rows[1:])
            facts += found
        elif [
            topic for topic in enquiry.topics if topic not in ("price", "details")
        ] or enquiry.age is not None:
            asked = enquiry.model_copy(
                update={
                    "terms": (),
                    "topics": tuple(t for t in enquiry.topics if t not in ("price", "details")),
                }
            )
            facts += [
                one
                for product, pick in zip(products, picks, strict=True)
                for one in answers(product, pick.card, asked)
            ]
            named = any(key_name(topic) in enquiry.question.lower() for topic in asked.topics)
            facts += _quotes(products, enquiry.question) if enquiry.question and not named else ()
        else:
            facts += _differences(products, picks, rows[1:], enquiry.question if enquiry.terms else "")
        return Finding(
            commands=(*commands, Focus(refs=refs, topics=enquiry.topics, favourite=winner)),
            facts=tuple(facts),
            picks=picks,
            table=Table(head=("", *(pick.card.name for pick in picks)), rows=tuple(rows)),
            outcome="answer",
        )


def _rows(products: list[Record], picks: tuple[Pick, ...]) -> list[tuple[str, ...]]:
    columns = [dict(_cells(product)) for product in products]
    names = dict.fromkeys(name for column in columns for name in column)
    rows = [(name, *(column.get(name, UNKNOWN)[:LONGEST_CELL] for column in columns)) for name in names]
    return [
        ("Price", *(money(pick.card.price) for pick in picks)),
        *(row for row in rows if len(set(row[1:])) > 1),
    ]


def _cells(product: Record) -> Iterator[tuple[str, str]]:
    yield "Brand", product.brand or UNKNOWN
    yield "Category", ", ".join(product.categories) or UNKNOWN
    for key, detail in product.details.items():
        if detail.kind != "text":
            yield key_name(key).capitalize(), detail.text
    for name, values in product.options.items():
        yield name.capitalize(), ", ".join(values)
    for key, values in product.traits.items():
        if key in schema().keys and key != KIND:
            yield key_name(key).capitalize(), ", ".join(values)
    yield "In stock", "yes" if any(variant.available for variant in product.variants) else "no"


def _quotes(products: list[Record], asked: str) -> Iterator[Fact]:
    """What each description says of what is `asked`, else what only it says."""
    for product in products if len(products) <= MOST_QUOTED else ():
        quote = answer(asked, product) if asked else None
        others = [other for other in products if other is not product]
        if text := quote.text if quote and quote.text != product.name else distinction(product, others):
            yield fact("distinct", name=product.name, text=text)


def _differences(
    products: list[Record], picks: tuple[Pick, ...], rows: list[tuple[str, ...]], asked: str = ""
) -> Iterator[Fact]:
    """The gap in price, the descriptions, and then the columns that differ."""
    cheap, *_, dear = sorted((pick.card for pick in picks * 2), key=lambda card: card.price)
    if len(picks) == 2 and dear.price > cheap.price:
        yield fact("gap", amount=money(dear.price - cheap.price), name=dear.name)
    quoted = list(_quotes(products, asked))
    yield from quoted
    spelt = [
        f"{name.lower()} ({' / '.join(cells)})" if len("".join(cells)) < 50 else name.lower()
        for name, *cells in rows
        if UNKNOWN not in cells or not quoted
    ]
    if spelt or not quoted:
        yield fact("differ", keys=listed(spelt[:5])) if spelt else fact("alike")
