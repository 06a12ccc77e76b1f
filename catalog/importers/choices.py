"""What the merchant says of a file's columns, and has said of earlier files'."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from catalog.importers import cells, privacy
from catalog.importers.columns import SHARED, WITHHELD, is_doubtful, role_of
from catalog.importers.drafts import Known
from catalog.text import fold


@dataclass
class Choices:
    """Each is a key of columns.ROLES, by heading."""

    given: dict[str, str]
    lenient: bool = False
    """Whether `given` may name columns that the file lacks."""
    remembered: dict[str, str] = field(default_factory=dict)
    """For files with these very headings, and the WITHHELD for any."""
    shown: set[str] = field(default_factory=set)
    """The keys of the columns that were made public in other files."""
    recalled: dict[str, str] = field(default_factory=dict)
    """Those remembered that have been applied."""

    def remember(self, earlier: Iterable[tuple[str, Mapping[str, str]]], layout: str) -> None:
        """What was said of files with this layout counts before the rest, and then the latest word does."""
        for its, roles in sorted(earlier, key=lambda one: one[0] == layout):
            for heading, role in roles.items():
                self._remember(heading, role, its == layout)

    def _remember(self, heading: str, role: str, same_layout: bool) -> None:
        self.remembered = {
            other: its
            for other, its in self.remembered.items()
            if fold(other) != fold(heading) and not (same_layout and its == role and role not in SHARED)
        }
        # Leaving out one price list's stock says nothing of the next file's.
        if same_layout or role == "private" or (role == "ignore" and not role_of(heading)):
            self.remembered[heading] = role
        elif role in ("attribute", "option"):
            self.shown.add(cells.attribute_key(heading))

    @property
    def withheld(self) -> set[str]:
        """Folded headings."""
        roles = {fold(heading): role for heading, role in (self.remembered | self.given).items()}
        return {heading for heading, role in roles.items() if role in WITHHELD}

    def among(self, labels: Collection[str]) -> dict[str, str]:
        """The choices to apply to a file in which these columns can be corrected."""
        given = {label: role for label, role in self.given.items() if label in labels or not self.lenient}
        earlier = {fold(heading): role for heading, role in self.remembered.items()}
        self.recalled = {
            label: role
            for label in labels
            if label not in given
            and (role := earlier.get(fold(label)))
            and (role in SHARED or role not in given.values())
        }
        return self.recalled | given

    def public(self, known: Known) -> set[str]:
        """The keys of the names that shoppers see already, or that the merchant has cleared for them."""
        stored = (key for key in (*known.attributes, *known.options) if not privacy.is_private(key))
        return {*self.shown, *(key for key in stored if not is_doubtful(key))}
