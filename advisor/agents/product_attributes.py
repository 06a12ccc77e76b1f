"""Answers questions about particular products from their records, and says when a record doesn't tell."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from advisor import pointing
from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.goods.measures import measures_in
from advisor.goods.quoting import ANSWERS, answer, asks_figure
from advisor.language.knowledge import knowledge, lemmas, squash
from advisor.language.lexicon import lexicon
from advisor.language.options import choose
from advisor.language.reading import Enquiry
from advisor.language.scene import TERM
from advisor.searching.phrasing import phrase
from advisor.variants import having
from catalog.indexing import option_key
from catalog.records import Detail, Record, records
from catalog.search import Card
from catalog.text import affirmed, sentences
from shop.describing import counts_things, key_name, listed
from shop.store import money
from shop.visit.commands import Ask, Focus
from shop.visit.values import Question

MOST_ANSWERED = 4
FEW = 5
LONGEST_QUOTE = 300


class ProductAttributes(Agent):
    name = "product_attributes"
    phase = Phase.ANALYST
    needs = ("context_shift", "filter")

    def applies(self, turn: Turn) -> bool:
        enquiry = turn.reading.enquiry
        return enquiry is not None and not (enquiry.compare or enquiry.purpose)

    def run(self, turn: Turn) -> Finding:
        enquiry, state = turn.reading.enquiry, turn.state
        assert enquiry is not None
        for target in enquiry.targets:
            # Namesakes are each answered; a bare "it" among several is not guessed at.
            vague = len(target.refs) > (MOST_ANSWERED if target.words or len(state.focus) > 1 else 1)
            if not target.refs or vague:
                asking = pointing.which(target, state, Question(about="product", action="ask"))
                return asking.model_copy(
                    update={"commands": (*asking.commands, Focus(refs=(), topics=_asked(enquiry)))}
                )
        products = records(
            list(dict.fromkeys(ref for target in enquiry.targets for ref in target.refs))[
                : pointing.MOST_OFFERED
            ]
        )
        refs = tuple(product.ref for product in products)
        picks, commands = pointing.shown(refs, state)
        facts = [
            one
            for product, pick in zip(products, picks, strict=False)
            for one in answers(product, pick.card, enquiry)
        ]
        offer = enquiry.admired and len(picks) == 1 and picks[0].card.available
        return Finding(
            commands=(
                *commands,
                Focus(refs=refs, topics=_asked(enquiry)),
                *([Ask(question=Question(about="product", action="add", refs=refs))] if offer else []),
            ),
            facts=tuple(facts) or (fact("no_such_product", words=enquiry.targets[0].words),),
            question=fact("ask_add") if offer else None,
            picks=picks,
            suggestions=("Add it to my cart", "More like this") if len(picks) == 1 else (),
            outcome="answer",
        )


def _asked(enquiry: Enquiry) -> tuple[str, ...]:
    return (*enquiry.topics, *(TERM + term for term in enquiry.terms))


def answers(product: Record, card: Card, enquiry: Enquiry) -> list[Fact]:
    facts = list(_variant(product, enquiry.wanted)) if enquiry.wanted else []
    answered = {"available", *map(option_key, choose(product, enquiry.wanted).values)} if facts else set()
    if "price" in enquiry.topics and "available" not in enquiry.topics:
        facts = [one for one in facts if one.kind != "comes_in"]  # its "Yes" would answer nothing
    if not set(enquiry.topics).isdisjoint(map(option_key, product.options)):
        answered.add("available")  # the option's own answer says what is sold out
    for topic in enquiry.topics:
        if topic not in answered:
            facts += _topic(product, card, topic, enquiry)
    if facts and all(one.kind == "untold" for one in facts) and (told := _told(product, enquiry)):
        return told
    if facts and facts[0].kind == "option":  # "one size" doesn't say how long it is
        facts = [*_measured(product, enquiry), *facts]
    if enquiry.terms:
        told = _detail_named(product, enquiry.terms) or _told(product, enquiry)
        facts += told
        if not facts or (not told and "price" in enquiry.topics):
            facts.append(fact("untold", name=product.name, topic=f"“{' '.join(enquiry.terms)}”"))
    counting = enquiry.question.lower().startswith(("how much", "how many"))
    return (
        facts
        or _told(product, enquiry)
        or ([fact("untold", name=product.name, topic="that")] if counting else [])
        or [
            *(_price(product, card) if enquiry.admired else _summary(product, card)),
            *_gone(product),
        ]
    )


def _topic(product: Record, card: Card, topic: str, enquiry: Enquiry) -> list[Fact]:
    name = product.name
    match topic:
        case "price":
            return _price_of_variant(product, enquiry.wanted) or list(_price(product, card))
        case "reduced":
            return [*_price(product, card), *([] if card.compare_at_price else [fact("not_reduced")])]
        case "details":
            return [*_summary(product, card), *_gone(product)]
        case "available":
            return [_stock(product)]
        case "suitable":
            return [_suitability(product, enquiry.age or 0)]
        case "match":
            color = lexicon().keys.color
            known = [one for one in (_key(product, color.key) if color else []) if one.kind != "untold"]
            return [fact("match", name=name), *known]
        case "brand" if product.brand:
            return [
                fact(
                    "brand",
                    name=name,
                    brand=product.brand.title() if product.brand.islower() else product.brand,
                )
            ]
        case "category" if product.categories:
            others = [key for key in product.details if "type" in key]
            return [
                fact("detail", name=name, key="category", value=listed(product.categories)),
                *(f for key in others for f in _key(product, key)),
            ]
        case "material" if topic not in product.details:
            return list(_materials(product)) or [fact("untold", name=name, topic="the material")]
    return _key(product, topic)


def _key(product: Record, key: str) -> list[Fact]:
    for option, values in product.options.items():
        if option_key(option) == key:
            gone = [
                value
                for value in values
                if not any(v.available and v.options.get(option) == value for v in product.variants)
            ]
            return [
                fact("option", name=product.name, values=listed(values)),
                *([fact("option_sold_out", values=listed(gone))] if gone else []),
            ]
    noun = key.rpartition("_")[2]
    keys = lexicon().keys
    ends = [
        k.key
        for k in keys.numbers
        if k.key.endswith(noun)
        and k.key in product.details
        and (keys.has_role(k, "least") or keys.has_role(k, "most"))
    ]
    if key in ends and len(ends) > 1:  # a minimum is half an answer
        details = "; ".join(f"{key_name(end)} {product.details[end].text}" for end in ends)
        return [fact("summary", name=product.name, details=details)]
    if detail := product.details.get(key):
        return [_stated(product, detail)]
    if read := product.traits.get(f"listed_{key}") if key in ("color", "material") else None:
        return [fact("detail", name=product.name, key=key, value=listed(read).lower())]
    return list(_terms(product, (key_name(key),))) or [
        fact("untold", name=product.name, topic=f"the {key_name(key)}")
    ]


def _stated(product: Record, detail: Detail) -> Fact:
    name, key = product.name, key_name(detail.key)
    if detail.kind == "boolean":
        return fact("flag_yes" if detail.values[0] else "flag_no", name=name, key=key)
    plural = key.endswith("s") and not key.endswith(("ss", "us"))
    kind = "counted" if counts_things(detail.key) else "plural_detail" if plural else "detail"
    return fact(kind, name=name, key=key, value=detail.text[:LONGEST_QUOTE])


def _told(product: Record, enquiry: Enquiry) -> list[Fact]:
    """The sentence that answers, else one with its words, else the nearest, which is said to be no more."""
    quote = answer(enquiry.question, product) if enquiry.question else None
    if quote and quote.score >= ANSWERS:
        return [
            fact("in_title" if quote.text == product.name else "quote", name=product.name, text=quote.text)
        ]
    nearest = (
        [fact("nearly_told", name=product.name, text=quote.text)]
        if quote and quote.text != product.name
        else []
    )
    return _terms(product, enquiry.terms) or nearest


def _measured(product: Record, enquiry: Enquiry) -> Iterator[Fact]:
    quote = answer(enquiry.question, product) if asks_figure(enquiry.question) else None
    if quote and quote.score >= ANSWERS and quote.text != product.name and measures_in(quote.text):
        yield fact("quote", name=product.name, text=quote.text)


def _highest(product: Record, card: Card) -> Decimal:
    return max((variant.price for variant in product.variants if variant.available), default=card.price)


def _prices(product: Record, card: Card) -> str:
    return " to ".join(map(money, sorted({card.price, _highest(product, card)})))


def _price(product: Record, card: Card) -> Iterator[Fact]:
    if (high := _highest(product, card)) > card.price:
        yield fact("price_range", name=product.name, low=money(card.price), high=money(high))
    else:
        yield fact("price", name=product.name, price=money(card.price))
    if card.compare_at_price:
        yield fact("reduced", was=money(card.compare_at_price))


def _price_of_variant(product: Record, words: tuple[str, ...]) -> list[Fact]:
    """Where the words choose among versions that differ in price, and settle it."""
    chosen = choose(product, words).values
    prices = {one.price for one in having(product.variants, chosen)}
    if len(prices) != 1 or prices == {one.price for one in product.variants}:
        return []
    name = f"{product.name} ({', '.join(value for values in chosen.values() for value in values)})"
    return [fact("price", name=name, price=money(prices.pop()))]


def _stock(product: Record) -> Fact:
    if (left := product.left) is None:
        return fact("in_stock", name=product.name)
    return fact("few_left", name=product.name, count=left) if left else fact("sold_out", item=product.name)


def _variant(product: Record, words: tuple[str, ...]) -> Iterator[Fact]:
    chosen = choose(product, words)
    fitting = having(product.variants, chosen.values)
    wanted = listed([listed(values, "or") for values in chosen.values.values()])
    if chosen.missing or not fitting:
        yield fact("no_such_variant", name=product.name, wanted=listed(chosen.missing) or wanted)
    elif chosen.values and any(variant.available for variant in fitting):
        yield fact("comes_in", name=product.name, wanted=wanted)
        return
    elif chosen.values:
        yield fact("sold_out", item=f"{product.name} in {wanted}")
    color = lexicon().keys.color
    keys = [option_key(name) for name in product.options]
    colored = (
        color
        and color.key in product.details
        and any(squash(word) in knowledge().families_of for word in words)
    )
    for key in [color.key] if color and colored else keys:
        yield from _key(product, key)
    if not keys and not colored:
        yield fact("untold", name=product.name, topic="other sizes or colors")


def _suitability(product: Record, age: int) -> Fact:
    keys = lexicon().keys
    limits = {
        keys.has_role(key, "most"): value
        for key in keys.with_role("age")
        if key.key in product.details and isinstance(value := product.details[key.key].values[0], float)
    }
    if not limits:
        return fact("untold", name=product.name, topic="ages")
    low, high = limits.get(False, 0), limits.get(True)
    ages = f"ages {low:g} and up" if high is None else f"ages {low:g} to {high:g}"
    return fact(
        "suitable" if low <= age <= (age if high is None else high) else "unsuitable",
        name=product.name,
        ages=ages,
        age=age,
    )


def _hits(terms: tuple[str, ...], text: str) -> int:
    known, own = knowledge(), set(lemmas(text))
    forms = (
        set(lemmas(form))
        for term in terms
        for form in known.materials.get(squash(term)) or known.features.get(squash(term)) or (term,)
    )
    return sum(bool(form) and form <= own for form in forms)


def _detail_named(product: Record, terms: tuple[str, ...]) -> list[Fact]:
    return [
        _stated(product, one) for one in product.details.values() if _hits(terms, f"{one.name} {one.text}")
    ][:1]


def _terms(product: Record, terms: tuple[str, ...]) -> list[Fact]:
    """What the record says with these words in it. Quoting leaves 'not waterproof' as it stands."""
    if found := _detail_named(product, terms):
        return found
    sentence = max(sentences(product.description), key=partial(_hits, terms), default="")
    if _hits(terms, sentence):
        return [fact("quote", name=product.name, text=sentence[:LONGEST_QUOTE])]
    titled = set(lemmas(f"{affirmed(product.name, title=True)} {product.tags}"))
    return [fact("titled", name=product.name, term=term) for term in terms if set(lemmas(term)) <= titled][:1]


def _materials(product: Record) -> Iterator[Fact]:
    for key in lexicon().keys.with_role("material"):
        if key.key in product.details:
            yield from _key(product, key.key)
            return
    named = [
        word
        for word in lemmas(affirmed(f"{product.name}. {product.description}"))
        if word in knowledge().materials
    ]
    yield from _terms(product, tuple(knowledge().materials[word][0] for word in dict.fromkeys(named)))


def _summary(product: Record, card: Card) -> Iterator[Fact]:
    """The merchant's own words first, and the name only once."""
    parts = [f"by {product.brand}"] if product.brand else []
    shown = (one for one in product.details.values() if one.kind != "text" and one.values != (False,))
    parts += list(dict.fromkeys(phrase(one, product) for one in shown))[:8]
    parts += [f"{name.lower()} {listed(values[:8], 'or')}" for name, values in product.options.items()]
    was = f", down from {money(card.compare_at_price)}" if card.compare_at_price else ""
    details = "; ".join([*parts, f"price {_prices(product, card)}{was}"])
    text = " ".join(
        line.strip().rstrip(".") + "."
        for line in sentences(product.description)
        if not lexicon().is_boilerplate(line)
    )
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE].rpartition(" ")[0] + " …"
    if text:
        yield fact("described", name=product.name, text=text, details=details[0].upper() + details[1:])
    else:
        yield fact("summary", name=product.name, details=details)


def _gone(product: Record) -> Iterator[Fact]:
    if not any(variant.available for variant in product.variants):
        yield fact("sold_out", item=product.name)
