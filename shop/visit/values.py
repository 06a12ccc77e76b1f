"""What a visit remembers."""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, ConfigDict, JsonValue

from catalog.filters import Filter
from catalog.search import RELEVANCE, Query

Activity = Literal["search", "product", "cart", "order"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Requirements(Frozen):
    recipient: str = ""
    gender: Literal["", "women", "men"] = ""
    age: int | None = None
    child: bool = False
    gift: bool = False
    occasion: str = ""
    interests: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()


class Search(Frozen):
    id: int = 1
    text: str = ""
    """From the search box: narrows the grid."""
    wishes: str = ""
    """From the conversation: only orders the grid."""
    need: str = ""
    """A problem or a purpose as it was told, which orders the grid too."""
    like: str = ""
    filters: tuple[Filter, ...] = ()
    sort: str = RELEVANCE
    page: int = 1
    requirements: Requirements = Requirements()
    shown: tuple[str, ...] = ()
    """Refs recommended since the search last changed."""
    settled: tuple[str, ...] = ()
    """Keys that the advisor has asked about or the shopper has waved away."""

    @property
    def query(self) -> Query:
        return Query(self.filters, self.text, self.wishes, self.sort, self.like, need=self.need)

    @property
    def empty(self) -> bool:
        return not (self.filters or self.text or self.wishes or self.need or self.like)


class CartLine(Frozen):
    ref: str
    variant: int
    options: dict[str, str] = {}
    quantity: int
    price: Decimal | None = None
    """What it cost when it was last added, so that checkout can point out a change."""
    name: str = ""
    """Shown once the product is gone."""


class Choice(Frozen):
    """One answer to a question, and the search that it leads to."""

    label: str
    filters: tuple[Filter, ...]


class Question(Frozen):
    """What the advisor last asked, with what it needs to carry on from the answer."""

    about: Literal["filter", "choice", "product", "option", "plan", "confirm"]
    key: str = ""
    choices: tuple[Choice, ...] = ()
    action: str = ""
    """What waits on the answer: 'add', 'remove', 'change', 'ask' or 'compare'."""
    refs: tuple[str, ...] = ()
    options: dict[str, str] = {}
    words: tuple[str, ...] = ()
    """What was said of the size or colour before the product was known."""
    quantity: int | None = None
    replaces: int | None = None
    """The variant in the cart that the answer will replace."""
    part: bool = False
    """Whether only `quantity` of those are replaced."""
    relative: str = ""
    """How the quantity is to move."""
    others: tuple["Question", ...] = ()
    """The same question about further products."""
    offers: dict[str, JsonValue] = {}
    """The commands that each button stands for."""
    waiting: dict[str, JsonValue] = {}
    """The plan that the answer lets go on, in the advisor's own form."""
    language: str = ""
    """What it was asked in, if not English. A size or a button doesn't tell."""


class OrderTalk(Frozen):
    """Only numbers: every use checks again whose they are."""

    orders: tuple[int, ...] = ()
    """Those spoken of, the latest first."""
    listed: tuple[int, ...] = ()
    """What ordinals count in."""
    tools: tuple[str, ...] = ()
    """What was last asked, so that 'and the other one?' can be answered."""


class Checkpoint(Frozen):
    searches: tuple[Search, ...]
    cart: tuple[CartLine, ...]
    by_advisor: bool = False
    """Who made the change that followed."""


class Asker(Frozen):
    """An agent that asked in its own words, or offered quick replies."""

    agent: str
    asked: bool = False
    replies: tuple[str, ...] = ()


class VisitState(Frozen):
    searches: tuple[Search, ...] = (Search(),)
    """Oldest first; the last is active."""
    cart: tuple[CartLine, ...] = ()
    listing: tuple[str, ...] | None = None
    """What ordinals count in: the latest cards, or None for the grid."""
    focus: tuple[str, ...] = ()
    favourite: str = ""
    """The one of several in focus that came out on top, which 'it' then means."""
    topics: tuple[str, ...] = ()
    """What was last asked about the focus, so that 'and the third?' can be answered."""
    open_product: str = ""
    open_order: int | None = None
    picked_variant: int | None = None
    question: Question | None = None
    asker: Asker | None = None
    memories: dict[str, JsonValue] = {}
    """What each agent keeps, by its name."""
    talk: OrderTalk = OrderTalk()
    activity: Activity = "search"
    """What the shopper was last busy with, which settles messages such as 'make it two'."""
    history: tuple[Checkpoint, ...] = ()

    @property
    def search(self) -> Search:
        return self.searches[-1]

    def quantity_of(self, variant: int) -> int:
        return sum(line.quantity for line in self.cart if line.variant == variant)
