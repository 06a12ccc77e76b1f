"""What a message was understood to say: its Frame, grounded in this catalog and visit, for the agents."""

from typing import Literal

from pydantic import JsonValue

from advisor.language.frame import Frame
from catalog.filters import Filter
from shop.visit.values import Frozen

Option = tuple[Filter, ...]
"""One way to apply a wish; the most specific filter stands last."""
Stance = Literal["want", "avoid", "allow", "also", "drop"]
Social = Literal[
    "", "greeting", "thanks", "filler", "complaint", "help", "off_topic", "abuse", "unclear", "foreign",
    "unchanged", "supposed",
]  # fmt: skip
CartAction = Literal["add", "remove", "change", "view", "empty", "checkout", "offer"]
WishRole = Literal["kind", "who", "style", "use", "name", "plain"]
Move = Literal[
    "", "reset", "fresh", "anywhere", "keep", "these", "matching", "resume", "resume_oldest", "moving_on"
]
Reply = Literal["", "yes", "no", "detail", "unclear"]
Relative = Literal["", "more", "fewer", "double"]
NEW_SEARCH = 0
"""In place of a search's id."""
REDUCTION = "-@reduction"
"""In place of a sort order: the most reduced first."""


class Wish(Frozen):
    words: str
    options: tuple[Option, ...]
    """Readings, best first. The filter agent takes the first that the catalog supports."""
    role: WishRole = "plain"
    stance: Stance = "want"
    soft: bool = False
    """Given up where it would leave nothing."""
    unsure: bool = False
    """It may as well be ruled out, so the shopper is asked."""

    @property
    def keys(self) -> set[str]:
        return {option[-1].key for option in self.options if option}


class Needs(Frozen):
    """What was said of the person and the purpose."""

    recipient: str = ""
    gender: Literal["", "women", "men"] = ""
    child: bool = False
    age: int | None = None
    gift: bool = False
    occasion: str = ""
    interests: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()
    implied: tuple[Wish, ...] = ()


class Conversion(Frozen):
    amount: float
    currency: str
    converted: bool


class Request(Frozen):
    """One thing to search for."""

    search: int | None = None
    """The id of the search that it changes, or NEW_SEARCH. None leaves that to `context_shift`."""
    wishes: tuple[Wish, ...] = ()
    needs: Needs = Needs()
    dropped: tuple[Filter, ...] = ()
    """Filters of that search that no longer hold."""
    released: tuple[str, ...] = ()
    """Keys that no longer matter."""
    varied: tuple[str, ...] = ()
    """Keys for which any other value is wanted."""
    kept: tuple[str, ...] = ()
    """Keys that the shopper says still hold."""
    sort: str = ""
    ranking: str = ""
    """Words that can only order the results."""
    need: str = ""
    """The shopper's own words for a problem or a purpose, which order the results."""
    text: str = ""
    """Words that narrow the results as the search box does: a code, or what only the photos show."""
    like: str = ""
    fits: tuple[str, ...] = ()
    """The product that the results must fit, with its namesakes, by sharing its value of `fit_key`."""
    fit_key: str = ""
    unsold: tuple[str, ...] = ()
    instead: Option = ()
    """Where to look for alternatives to what is not sold."""
    foreign_brands: tuple[str, ...] = ()
    unapplied: tuple[str, ...] = ()
    conversions: tuple[Conversion, ...] = ()
    total: float | None = None
    """A budget for all the requests together."""
    only: bool = False
    """Whether a value that was ruled out, if named here, is asked for and not just let back in."""
    definite: bool = False
    """Whether the kind was named as something known: 'the boots'."""

    @property
    def wanted(self) -> list[Wish]:
        return [wish for wish in self.wishes if wish.stance == "want"]

    @property
    def kind(self) -> Wish | None:
        return next((wish for wish in self.wanted if wish.role == "kind"), None)

    @property
    def changes_search(self) -> bool:
        asked = self.wishes or self.released or self.varied or self.sort or self.ranking or self.like
        return bool(asked or self.dropped or self.text or self.need or self.needs != Needs())


class Searching(Frozen):
    requests: tuple[Request, ...] = ()
    move: Move = ""
    """What the wording says of the active search; 'fresh' drops it but remembers who it was for."""
    more: bool = False
    just_show: bool = False
    singles_out: bool = False
    """Whether the one product at the top of the order is asked for."""
    indifferent: bool = False
    """The answer to the advisor's question is that it doesn't matter."""
    choice: int | None = None
    """Which of the offered choices was taken."""


class Target(Frozen):
    """A product that was pointed at. No ref: nothing fits. Several: it could be any of them."""

    refs: tuple[str, ...] = ()
    words: str = ""


class Enquiry(Frozen):
    """A question about particular products."""

    targets: tuple[Target, ...]
    topics: tuple[str, ...] = ()
    """Filter keys, or 'details', 'material', 'suitable', 'match'."""
    compare: bool = False
    purpose: Literal["", "pick", "fit"] = ""
    """To single one of them out, or to tell whether the two targets fit by the key in `topics`."""
    extreme: str = ""
    """A sort order, for 'which is cheaper'."""
    wanted: tuple[str, ...] = ()
    """Words that may name a variant."""
    terms: tuple[str, ...] = ()
    """Words to look for in the record."""
    question: str = ""
    """As it was asked, less the words for the product."""
    age: int | None = None
    admired: bool = False


class CartItem(Frozen):
    target: Target
    quantity: int | None = None
    relative: Relative = ""
    size_step: int = 0
    """1 for the next size up, -1 for the next down."""
    words: tuple[str, ...] = ()
    """What may name its variant."""
    old_words: tuple[str, ...] = ()
    """What names the variant that is in the cart."""
    variants: tuple[int, ...] = ()
    """The lines that are meant, where that is settled."""
    part: bool = False
    """Whether only `quantity` of the line get the new variant."""
    sparing: tuple["CartItem", ...] = ()
    """What stays, where the rest is removed."""
    replaces: Target | None = None
    every: bool = False
    """Whether all that fit are meant: 'both hats'."""


class CartRequest(Frozen):
    action: CartAction
    items: tuple[CartItem, ...] = ()
    answering: bool = False
    """Whether it answers the advisor's question about an option."""
    sure: bool = True
    """If not, the shopper is asked before anything changes."""
    offer: str = ""
    """Which of the changes that the advisor offered was taken."""


class Undoing(Frozen):
    """What 'undo' named, if anything."""

    step: Literal["", "removal", "addition", "cart", "search"] = ""
    target: Target | None = None


class Goal(Frozen):
    """A tool whose result is wanted."""

    tool: str
    words: str = ""
    """The part of the message that asks for it."""
    given: dict[str, JsonValue] = {}
    """Arguments that are already settled."""


class Errand(Frozen):
    """Work for the planner: new goals, or the reply to what it asked."""

    goals: tuple[Goal, ...] = ()
    sure: bool = False
    reply: Reply = ""
    words: str = ""
    """The part of the message that is the reply."""


class Reading(Frozen):
    frame: Frame = Frame()
    searching: Searching | None = None
    enquiry: Enquiry | None = None
    cart: tuple[CartRequest, ...] = ()
    overview: str = ""
    """A key whose values were asked for."""
    question: str = ""
    """Questions for the merchant's articles, one a line."""
    order: bool = False
    errand: Errand | None = None
    undo: bool = False
    undoing: Undoing = Undoing()
    size_scale: str = ""
    """The scale that a size was given on, such as 'UK', where the catalog's sizes don't name it."""
    resized: tuple[str, ...] = ()
    """A size as it was said and as it is listed, where the merchant's table converted it."""
    social: Social = ""
    confidence: float = 1.0
    unexplained: tuple[str, ...] = ()
    left: tuple[str, ...] = ()
    """Parts of the message that nothing is done about. The reply says so."""
