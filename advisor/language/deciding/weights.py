"""How far a segment's structure speaks for or against an act: a factor on the classifier's chance."""

from advisor.language.deciding.signs import Signs
from advisor.language.parts.scales import Scales
from advisor.language.scene import kind_categories
from advisor.language.sense import SOLD
from shop.visit.values import Requirements

NEUTRAL, MILD, STRONG, DECISIVE = 1.0, 3.0, 10.0, 100.0
_STEERING = ("reverse", "ascending", "descending", "reset", "resume", "release", "too_dear", "similar")
# How many unexplained words a sentence about shopping may still hold.
_ONE, _COUPLE, _FEW, _SEVERAL = 1, 2, 3, 4
_LOWEST_BARE_PRICE = 10


def weight(act: str, signs: Signs) -> float:
    match act:
        case "search":
            return _search(signs)
        case "off_topic":
            return 1 / _shopping(signs)
        case "filler" | "greeting" | "thanks" | "help" | "complaint" | "undo":
            stocked = signs.mentions(*SOLD, "brand", "name", "color", "size")
            return 1 / STRONG if stocked or signs.points_by("place") else NEUTRAL
        case "cart_add":
            return _adding(signs)
        case "compare":
            return MILD if len(signs.pointers) > 1 and not signs.cued("firm_add") else NEUTRAL
        case "policy" if signs.cued("asks_service") and signs.cued("question") and not signs.mentions(*SOLD):
            return STRONG
        case "advice" | "policy":
            return 1 / MILD if signs.points_by("place", "name") else NEUTRAL
        case "cart_view":
            if signs.scene.just_used_cart and signs.cued("asks_sum"):
                return DECISIVE
            return STRONG * MILD if signs.state.cart and signs.cued("total") else NEUTRAL
        case "order":
            return MILD if signs.cued("placed_order") and not signs.state.cart else NEUTRAL
    return NEUTRAL


def _search(signs: Signs) -> float:
    if signs.cued("similar", "same_maker") or signs.says("than"):
        several = signs.cued("browse") or signs.says("ones", "something", "anything", "any", "others")
        return STRONG if several and len(signs.pointers) < 2 else NEUTRAL
    if signs.cued("resume") and len(signs.state.searches) > 1 and not signs.cued("cart"):
        return STRONG
    if signs.points_by("place"):
        return 1 / STRONG
    if signs.cued("companion") and any(mention.aside for mention in signs.mentions()):
        return NEUTRAL if signs.pointers or signs.pronoun else STRONG
    asked = signs.wishful and signs.cued("request")
    return MILD if asked and not signs.points_by("name") and not signs.cued("cart") else NEUTRAL


def _adding(signs: Signs) -> float:
    if signs.cued("removing", "total"):
        return NEUTRAL
    if signs.cued("cart") and signs.cued("adding"):
        return NEUTRAL if signs.cued("asks_whether") else STRONG
    if signs.is_purchase:
        return STRONG
    return NEUTRAL if signs.cued("adding") or signs.counted or signs.state.activity == "cart" else 1 / MILD


def _shopping(signs: Signs) -> float:
    """Words that the store knows, and a search under way, make a stray subject less likely."""
    search, loose = signs.state.search, signs.loose
    under_way = not search.empty or search.requirements != Requirements() or bool(signs.state.question)
    linked = [m for m in signs.mentions() if m.sense.options or m.role == "everything"]
    stocked = [m for m in linked if m.role in (*SOLD, "brand") or (m.role == "value" and not m.sense.weak)]
    branded = any(m.role == "brand" and not m.sense.weak for m in stocked)
    asks = signs.cued("question")
    if signs.points_by("place") and signs.scene.has_listing:
        return DECISIVE
    if not loose and any(p.by == "name" and len(p.refs) == 1 for p in signs.pointers):
        return DECISIVE
    if not loose and _gives_particulars(signs):
        return DECISIVE
    if under_way and signs.cued(*_STEERING) and loose <= (_SEVERAL if signs.mentions("key") else _ONE):
        return DECISIVE
    if stocked and loose <= (_ONE if branded else 0):
        return STRONG
    if under_way and loose <= _FEW and _sets_figure(signs):
        return DECISIVE if asks else DECISIVE * STRONG
    someone = any(mention.sense.is_someone for mention in signs.mentions())
    news = signs.message.word(0) in ("my", "our") and not asks and not signs.cued("request")
    if someone and (signs.message.cues.has("treating") or news) and loose <= _COUPLE:
        return DECISIVE
    if under_way and not asks and ((linked and loose <= _FEW) or signs.says("he", "she")):
        return STRONG * MILD
    if under_way and not loose:
        return STRONG
    return MILD if stocked else NEUTRAL


def _gives_particulars(signs: Signs) -> bool:
    """A figure for one of the catalog's numbers, or an age beside a kind that it sells."""
    message = signs.message
    after = (message.mention_at(amount.span.end) for amount in signs.amounts if amount.is_bare)
    counted = any(
        one and one.sense.key != "price" and message.lexicon.keys.number(one.sense.key) for one in after
    )
    return counted or (bool(signs.mentions(*SOLD)) and any(amount.role == "age" for amount in signs.amounts))


def _sets_figure(signs: Signs) -> bool:
    """A limit, a size, or a new figure for the price."""
    filters = signs.state.search.filters
    scales = Scales(signs.message, kind_categories(filters))
    if any(a.compared or a.role in ("budget", "size") or scales.is_one_size(a) for a in signs.amounts):
        return True
    bare = any(not a.role and not a.unit and a.value >= _LOWEST_BARE_PRICE for a in signs.amounts)
    return bare and any(one.key == "price" for one in filters) and not signs.cued("question")
