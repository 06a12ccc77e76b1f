"""The act that a classifier's label comes to in this visit: nothing can leave a cart that is empty."""

from advisor.language.deciding.acts import SEARCHES
from advisor.language.deciding.signs import Signs
from advisor.language.keys import COMPARATIVE
from advisor.language.sense import Role
from advisor.language.words.span import Span

_GOODS: tuple[Role, ...] = ("kind", "brand", "color", "value", "style", "name")


def feasible(label: str, signs: Signs) -> str:
    if label in (*SEARCHES, "advice", "ask", "filler", "off_topic") and signs.is_comparison:
        return "compare"
    if label in SEARCHES:
        return _search(signs)
    match label:
        case "cart_add":
            return _addition(signs) if _may_add(signs) else "search"
        case "cart_remove" | "cart_change":
            return _cart_edit(label, signs)
        case "cart_empty":
            return label if signs.cued("cart") or signs.scene.just_used_cart else "search"
        case "ask" | "like":
            return _question(label, signs)
        case "compare":
            return _comparison(signs)
    return "search" if _lacks_grounds(label, signs) else label


def _search(signs: Signs) -> str:
    if signs.asks_of_focus or signs.asks_whether_it_suits:
        return "ask"
    if signs.chooses_among_focus:
        return "compare"
    if signs.names_variant:
        takes_one = signs.says("pair", "pairs", "one") and not signs.cued("question", "showing")
        return "cart_add" if takes_one and signs.state.open_product and not signs.pointers else "ask"
    if signs.is_purchase:
        return "cart_change" if signs.corrects_cart else "cart_add"
    return "cart_change" if signs.is_swap else "search"


def _may_add(signs: Signs) -> bool:
    message, state = signs.message, signs.state
    nothing_shown = not (signs.scene.has_listing or state.focus or message.names)
    if nothing_shown and message.mentions_in(message.whole, "unsold"):
        return False
    if signs.cued("cart"):
        return True
    if signs.cued("back_in") and state.activity != "cart":
        return False  # back into the results
    if signs.cued("resume") and not signs.cued("buying"):
        return False
    definite = len(state.focus) == 1 or any(len(pointer.refs) == 1 for pointer in signs.pointers)
    return definite or signs.cued("adding", "buying")


def _addition(signs: Signs) -> str:
    if signs.cued("holding_off"):
        return "like"
    if signs.corrects_cart:
        return "cart_change"
    if signs.has_subject or signs.cued("cart"):
        return "cart_add"
    widens_search = any(mention.stance in ("allow", "also") for mention in signs.mentions())
    return "cart_add" if signs.pointers and signs.cued("firm_add") and not widens_search else "search"


def _cart_edit(label: str, signs: Signs) -> str:
    if label == "cart_remove" and signs.concerns_cart and signs.counted and signs.cued("swapping"):
        label = "cart_change"
    if signs.cued("cart") or signs.concerns_cart:
        return label
    about_product = label == "cart_change" and signs.has_subject and not signs.refines(signs.span)
    return "ask" if about_product else "search"


def _question(label: str, signs: Signs) -> str:
    whether = signs.message.first(signs.span) == "is"
    if signs.asks_for_extreme and not signs.points_by("place", "name") and not whether:
        return "search"
    if not _has_product(signs) and (_names_new_thing(signs) or signs.refines(signs.message.whole)):
        return "search"
    if signs.has_subject:
        return label
    if signs.wishful:
        return "search"
    if label == "like":
        return "filler"
    return "ask" if signs.scene.has_listing else "advice"


def _has_product(signs: Signs) -> bool:
    found = (p.refs for p in signs.pointers if p.by != "description" or len(p.refs) == 1)
    return signs.pointed or signs.scene.holds_one or any(found)


def _names_new_thing(signs: Signs) -> bool:
    things = signs.message.mentions_in(Span(0, signs.span.end), "unsold")
    return any(signs.message.before(thing.span) not in ("the", "my") for thing in things)


def _comparison(signs: Signs) -> str:
    particular = any(p.is_direct or (p.by == "description" and p.refs) for p in signs.pointers)
    if particular or signs.is_comparison or len(signs.state.focus) > 1:
        return "compare"
    if signs.asks_for_extreme or not signs.cued("comparing"):
        return "search"
    if signs.scene.has_listing and not signs.mentions("kind", "value", "unsold", "word"):
        return "compare"
    return "search" if signs.message.has_grade(signs.span, COMPARATIVE) else "advice"


def _lacks_grounds(label: str, signs: Signs) -> bool:
    """A sentence that names the store's goods is a search, unless it also has the marks of another act."""
    message = signs.message
    span = message.whole if label == "cart_view" else signs.span
    goods = message.subjects_in(span, *_GOODS)
    if not goods:
        return False
    match label:
        case "order":
            own = signs.cued("possessive", "placed_order", "question") or signs.says("i")
            return not (own and signs.cued("ordering"))
        case "cart_view" | "checkout":
            return not (signs.state.cart or message.cues.has_any(("cart", "total"), span))
        case "advice":
            return not signs.cued("know_how")
        case "policy" | "help":
            plain = not signs.cued("service") and not signs.loose
            return plain and any(mention.role in ("kind", "brand") for mention in goods)
    return False
