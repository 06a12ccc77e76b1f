"""A size on the UK, EU or US scale as the store's own, by the merchant's size table."""

import re
from typing import NamedTuple

from advisor.language.audience import wearer
from advisor.language.phrase import Phrase
from advisor.language.scene import Scene, kind_categories
from catalog.models import Size
from catalog.schema import schema
from catalog.text import fold
from catalog.version import per_version

_NUMBER = r"\d{1,2}(?:[.,]5)?"
_SIZE = re.compile(
    rf"\b(?:size )?(?:(?P<scale>(?i:uk|eu)|US) ?(?:size )?(?P<size>{_NUMBER})\b"
    rf"|(?P<size_first>{_NUMBER}) ?(?:in )?(?P<scale_last>(?i:uk|eu)|US)\b(?! ?[$\d]| dollar))"
)


class Row(NamedTuple):
    category: str | None
    wearer: str
    listed: str
    uk: str
    eu: str
    us: str


@per_version
def _table() -> list[Row]:
    return [Row(*row) for row in Size.objects.values_list("category__name", *Row._fields[1:])]


def converted(text: str, scene: Scene) -> tuple[str, tuple[str, ...]]:
    """The message with the store's size in it, where the rows for these goods and this person agree on one.

    With it come the size as it was said and as it is listed.
    """
    if not (found := _SIZE.search(text)) or not _table():
        return text, ()
    scale = (found["scale"] or found["scale_last"]).lower()
    size = (found["size"] or found["size_first"]).replace(",", ".")
    categories, gender = _context(Phrase(text), scene)
    above = {name for one in categories for name in (fold(one), *schema().above(one))}
    listed = {
        row.listed
        for row in _table()
        if getattr(row, scale) == size
        and (not row.category or not above or fold(row.category) in above)
        and (not row.wearer or not gender or row.wearer == gender)
    }
    if len(listed) != 1:
        return text, ()
    own = listed.pop()
    return f"{text[: found.start()]}size {own}{text[found.end() :]}", (f"{scale.upper()} {size}", own)


def _context(message: Phrase, scene: Scene) -> tuple[list[str], str]:
    """The categories and the gender that it names, else those of the product in hand or the search."""
    search = scene.state.search
    named = [label for term in message.having("kind") for label in term.sense.categories]
    said = next((term.sense.person.gender for term in message.having("who") if term.sense.person), "")
    held = scene.records(scene.in_hand) if scene.holds_one and not named else []
    categories = named or [name for one in held for name in one.categories] or kind_categories(search.filters)
    return categories, said or next(
        (wearer(message.lexicon, one) for one in held), ""
    ) or search.requirements.gender
