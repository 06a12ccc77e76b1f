"""What a search asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.filters import Filter

RELEVANCE = "relevance"


@dataclass(frozen=True)
class Query:
    filters: Sequence[Filter] = ()
    text: str = ""
    """From the search box: narrows and orders."""
    wishes: str = ""
    """Only orders."""
    sort: str = RELEVANCE
    """'relevance', or 'price', 'name' or a number's key, with '-' in front for descending."""
    like: str = ""
    """A ref, or the token of a shopper's photo: orders by likeness to that."""
    suggesting: bool = False
    """Leaves out what the merchant never wants recommended."""

    need: str = ""
    """A problem or a purpose in the shopper's words: orders by how well a product meets it."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "filters", tuple(self.filters))  # so that it can be a key
