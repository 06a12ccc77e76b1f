"""XML as a table: an RSS or Atom feed, or any file with an element for each product."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import Element, ParseError, tostring
from xml.parsers import expat

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from catalog.importers import reading, records
from catalog.importers.drafts import FileRefused
from catalog.importers.reading import KnownHeadings, Table
from catalog.text import singular

GOOGLE = "base.google.com/"
SURVEYED = 20_000
"""How many elements are looked at to find the one that is a product."""
MOST_ELEMENTS = 100_000
"""Within one product."""
LONGEST_TOKEN = 5_000_000
_HTML = {"p", "div", "br", "ul", "ol", "b", "i", "em", "strong", "span", "h1", "h2", "h3", "table"}

Trail = tuple[str, ...]


def read(text: str, path: Path, known_headings: KnownHeadings) -> Table:
    # The text is decoded already, so what the declaration says of its encoding no longer holds.
    data = re.sub(r"\A(\s*)<\?xml\s[^>]*>", r"\1", text).encode()
    check_tokens(io.BytesIO(data), path.name)
    try:
        trail = _product_trail(data, path.name, known_headings)
        return records.table(enumerate(_records(data, path.name, trail), 1), path)
    except DefusedXmlException as error:
        raise FileRefused(
            f"{path.name} defines XML entities, which are not read; write their text out."
        ) from error
    except (ParseError, ValueError, LookupError) as error:  # the last two for an encoding that it declares
        raise FileRefused(f"{path.name} is not valid XML: {error}.") from error


def check_tokens(file: IO[bytes], name: str) -> None:
    """Older versions of expat read an unfinished tag or comment again with each piece that they are fed."""

    def stop(*_: object) -> None:
        raise expat.ExpatError

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = stop
    with suppress(expat.ExpatError, ValueError, LookupError):  # the real reading says what is wrong
        while piece := file.read(2**19):
            parser.Parse(piece)
            if file.tell() - parser.CurrentByteIndex > LONGEST_TOKEN:
                raise FileRefused(f"{name} has an XML tag or comment of over {LONGEST_TOKEN // 10**6} MB.")


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _ends(data: bytes, name: str) -> Iterator[tuple[Trail, Element, list[Element]]]:
    """Each element as it ends, with the names from the root down to it, and its ancestors."""
    trail: Trail = ()
    above: list[Element] = []
    for event, element in iterparse(io.BytesIO(data), ("start", "end")):
        if event == "end":
            above.pop()
            yield trail, element, above
            trail = trail[:-1]
        elif len(trail) == records.DEEPEST:
            raise records.too_deep(name)
        elif not trail and element.tag.endswith("spreadsheet}Workbook"):
            raise FileRefused(f"{name} is an Excel 2003 XML workbook; {reading.SAVE_AS}.")
        else:
            trail += (_name(element.tag),)
            above.append(element)


def _product_trail(data: bytes, name: str, known_headings: KnownHeadings) -> Trail:
    fields: dict[Trail, set[str]] = defaultdict(set)
    counts: Counter[Trail] = Counter()
    for trail, element, _ in islice(_ends(data, name), SURVEYED):
        counts[trail] += 1
        fields[trail].update(map(_name, element.attrib))
        fields[trail[:-1]].add(trail[-1])
    trails = [t for t in counts if len(fields[t]) > 1 and records.VARIANTS.isdisjoint(map(str.lower, t))]
    known = {trail: known_headings(list(fields[trail])) for trail in trails}
    repeated = {trail for trail in trails if known[trail] > 1 and counts[trail] > 1}
    # Reviews within products may have an id and a title, and be more numerous.
    trails = [t for t in trails if not any(t[:n] in repeated for n in range(len(t)))]
    # A feed's channel has a title and a description too, but there is only one of it.
    return max(trails, key=lambda t: (known[t] > 1, counts[t] > 1, known[t], counts[t], len(t)), default=())


def _records(data: bytes, name: str, wanted: Trail) -> Iterator[records.Record]:
    held = 0
    for trail, element, above in _ends(data, name) if wanted else ():
        if len(trail) > len(wanted) and trail[: len(wanted)] == wanted:
            if (held := held + 1) > MOST_ELEMENTS:
                raise FileRefused(f"A product in {name} has more than {MOST_ELEMENTS:,} elements.")
            continue
        if trail == wanted:
            yield _fields(element)
        held = 0
        if above:
            above[-1].remove(element)


def _fields(element: Element) -> records.Record:
    googles = {_name(child.tag) for child in element if GOOGLE in child.tag}
    found: dict[str, list[Any]] = defaultdict(list)
    for child in element:
        if GOOGLE in child.tag or _name(child.tag) not in googles:  # g:id, not Atom's own id
            found[_name(child.tag)].append(_value(child))
    attributes = {key: value for key, value in element.attrib.items() if not key.startswith("{")}
    return attributes | {key: values[0] if len(values) == 1 else values for key, values in found.items()}


def _value(element: Element) -> object:
    tags = {_name(child.tag) for child in element}
    text = element.text or ""
    if tags and (text.strip() or tags <= _HTML):
        for inner in element.iter():
            inner.tag = _name(inner.tag)
        return text + "".join(tostring(child, "unicode") for child in element)
    if len(tags) == 1:
        [tag] = tags
        if len(element) > 1 or tag == "item" or singular(tag.lower()) == singular(_name(element.tag).lower()):
            return [_value(child) for child in element]
    fields = _fields(element)
    if not fields:
        return text
    return fields | {"value": text} if text.strip() else fields
