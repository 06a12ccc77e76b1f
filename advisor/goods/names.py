"""Other names for one and the same thing, from the thesaurus in advisor/language/data/names."""

from collections import defaultdict
from functools import cache

from advisor.language.knowledge import DATA, lines
from catalog.text import singular, words

Names = tuple[str, ...]


def _key(name: str) -> str:
    return "".join(map(singular, words(name)))


@cache
def _thesaurus() -> dict[str, list[Names]]:
    things = defaultdict(list)
    for line in (line for path in sorted((DATA / "names").glob("*.txt")) for line in lines(path)):
        for name in (names := tuple(line.split(", "))):
            things[_key(name)].append(names)
    return dict(things)


def other_names(name: str) -> dict[str, Names]:
    """Each with all the names of the thing that the two then mean. Not the mere end of this one."""
    things = _thesaurus().get(_key(name), ())
    return {other: names for names in things for other in names if not _key(name).endswith(_key(other))}
