"""Questions that sound as if they were about a product or a search, and are answered elsewhere."""

from advisor.language.filtering import mention_filter, text_filter
from advisor.language.keys import COMPARATIVE
from advisor.language.knowledge import squash
from advisor.language.options import choose
from advisor.language.parts.likeness import same_kind
from advisor.language.pointing.references import References
from advisor.language.reading import CartItem, CartRequest, Enquiry, Reading, Request, Searching, Target, Wish
from advisor.language.scene import kind_categories
from advisor.language.words.cues import Cues
from advisor.language.words.span import Span
from advisor.language.words.tokens import tokenize
from catalog.filters import Filter
from catalog.indexing import option_key

FEW_SHOWN = 2


def sizing(references: References) -> Reading | None:
    """'Do they run small?' is for the product's description where that tells, else for the size guide."""
    message, scene = references.message, references.scene
    asks = message.cues.has("question") or message.says(message.whole, "?", "what", "should")
    if not (asks and message.cues.has("asks_sizing")):
        return None
    refs = _subjects(references)
    products = scene.records(refs)
    if len(products) == 1:
        tokens = tokenize(products[0].description)
        for cue in Cues(tokens).all("asks_sizing"):
            said = " ".join(token.text for token in tokens[cue.start : cue.end])
            return Reading(enquiry=Enquiry(targets=(Target(refs=refs),), terms=(said,)))
    kind = products[0].categories[:1] if products and not message.mentions_in(message.whole, "kind") else ()
    # "Run" would lead to whatever the articles say of running.
    question = " ".join("fit" if word in ("run", "runs") else word for word in message.words(message.whole))
    return Reading(question=f"{' '.join((*kind, 'sizes'))}: {question}")


def waiting(references: References) -> Reading | None:
    """'How long does it take?' follows up the last article, unless the product in hand has a duration."""
    message, scene = references.message, references.scene
    alone = any(cue.start <= 2 and cue.end >= message.whole.end - 1 for cue in message.cues.all("asks_wait"))
    if not alone or scene.state.activity == "order" or message.mentions:
        return None
    timed = {key.key for key in message.lexicon.keys.measured_by(("duration", "time"))}
    if timed & scene.keys_of(scene.in_hand) and (scene.holds_one or not scene.last_article):
        return None
    return Reading(question=f"{scene.last_article or 'Delivery'}: {message.text(message.whole)}")


def about_article(references: References) -> Reading | None:
    """'Does that apply abroad?' follows up the last article."""
    message, scene = references.message, references.scene
    of_product = scene.holds_one and not message.cues.has_any(("on_sale", "service"))
    if not (scene.last_article and message.cues.has("asks_scope")) or of_product:
        return None
    return Reading(question=f"{scene.last_article}: {message.text(message.whole)}")


def one_that_does(references: References) -> Reading | None:
    """After 'does it fold?', 'is there one that does?' looks for the word among products of its kind."""
    message, scene = references.message, references.scene
    products, words = scene.records(scene.state.focus[:1]), " ".join(scene.last_terms)
    if (
        not (scene.studies_one and products and words and message.cues.has("one_that_does"))
        or message.mentions
    ):
        return None
    sense = message.lexicon.sense(words)
    options = sense.options if sense and sense.role in ("value", "word") else ()
    feature = Wish(
        words=words, options=(*options, (text_filter([words], "", "name"),), (mention_filter(words),))
    )
    kind = [] if kind_categories(scene.state.search.filters) else same_kind(message, products[0])
    return Reading(searching=Searching(requests=(Request(wishes=(*kind, feature)),)))


def price_gap(references: References) -> Reading | None:
    """'Why is one dearer?' is answered by what differs."""
    message, refs = references.message, references.scene.in_hand
    priced = any(one.is_of_price and one.grade == COMPARATIVE for one in message.graded)
    if not (message.word(0) == "why" and priced and len(refs) == FEW_SHOWN) or message.mentions:
        return None
    return Reading(enquiry=Enquiry(targets=tuple(Target(refs=(ref,)) for ref in refs), compare=True))


def wanted_by_name(references: References) -> Reading | None:
    """'I want the Orbit Lamp' takes that product in hand; with its size, it is an order."""
    message, whole = references.message, references.message.whole
    pointers = references.explicit(whole) if message.cues.has("wanting") else []
    if len(pointers) != 1 or pointers[0].by != "name" or len(pointers[0].refs) != 1:
        return None
    named, target = pointers[0].span, pointers[0].target(message)
    rest = Span(named.end, whole.end)
    if (
        not message.cues.ending("wanting", named.start)
        or message.loose_places(rest)
        or message.graded_in(rest)
    ):
        return None
    roles = [m.role for m in message.mentions_in(rest) if m.role != "key"]
    bare = [not amount.compared and amount.is_bare for amount in message.amounts if rest.holds(amount.span)]
    if not (roles or bare):
        return Reading(enquiry=Enquiry(targets=(target,), admired=True))
    words = tuple(message.words(rest))
    sized = any(choose(product, words).values for product in references.scene.records(target.refs))
    if not (sized and set(roles) <= {"size"} and all(bare)):
        return None
    return Reading(cart=(CartRequest(action="add", items=(CartItem(target=target, words=words),)),))


def other_version(references: References) -> Reading | None:
    """With a product or two in view, a question that names only a value of an option is about them."""
    message, scene = references.message, references.scene
    keys, refs = message.lexicon.keys, _subjects(references)
    named = [m for m in message.mentions if not any(p.span.overlaps(m.span) for p in references.places)]
    asks = message.cues.has("question") or message.says(message.whole, "?")
    if not (asks and len(named) == 1 and 0 < len(refs) <= FEW_SHOWN) or message.cues.has("asks_price"):
        return None
    options = (key for key in keys.all if key.option and key not in (keys.size, keys.color))
    words = message.words(named[0].span)
    for key in options:
        if squash(" ".join(words)) in map(squash, key.values) and key.key in scene.keys_of(refs):
            targets = tuple(Target(refs=(ref,)) for ref in refs if key.key in scene.keys_of([ref]))
            plural = message.last(named[0].span).endswith("s")
            return None if plural else Reading(enquiry=Enquiry(targets=targets, wanted=tuple(words)))
    return None


def other_colors(references: References, span: Span, enquiry: Enquiry) -> Searching | None:
    """For a product that comes in one colour, 'another colour' means others like it."""
    message, color = references.message, references.message.lexicon.keys.color
    products = references.scene.records([ref for target in enquiry.targets for ref in target.refs])
    if color is None or len(products) != 1 or color.key not in products[0].details:
        return None
    product = products[0]
    named = (m for m in message.mentions_in(span, "key") if m.sense.key == color.key)
    if color.key in map(option_key, product.options) or not any(
        message.cues.ending("other", mention.span.start) for mention in named
    ):
        return None
    own = product.details[color.key]
    unlike = Wish(words=own.text, options=((Filter.of(color.key, own.values),),), stance="avoid")
    request = Request(wishes=(*same_kind(message, product), unlike), like=product.ref)
    return Searching(requests=(request,))


def _subjects(references: References) -> tuple[str, ...]:
    pointers = references.explicit(references.message.whole)
    return tuple(ref for p in pointers if p.is_direct for ref in p.refs) or references.scene.in_hand
