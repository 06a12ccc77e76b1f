"""Matches a shopper's words to one product's own sizes, colours and other options."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from advisor.language.keys import SUPERLATIVE, UNITS, degrees, factor, measure_of
from advisor.language.knowledge import FUNCTION_WORDS, knowledge, lemmas, load, squash
from advisor.language.words.classes import wordset
from catalog.records import Record
from catalog.text import plain_number

_SIZE_LEADS = wordset("size in a an to the for and mean meant") | {""}
_LONGEST_SIZE = 3


@dataclass
class Chosen:
    values: dict[str, list[str]] = field(default_factory=dict)
    """For each option that the words speak of, the values that fit them best."""
    missing: list[str] = field(default_factory=list)
    """Sizes and colours that were asked for, and that the product doesn't come in."""


def choose(product: Record, words: Sequence[str]) -> Chosen:
    chosen = Chosen()
    words = [word for word in words if word[0].isalnum()]
    sizes = _sizes(words)
    numbers = [measure[0] for word in words if word[0].isdigit() and (measure := measure_of(word))]
    for name, values in product.options.items():
        scores = {value: _score(value, words, sizes, numbers) for value in values}
        if best := max(scores.values()):
            chosen.values[name] = [value for value in values if scores[value] == best]
        elif extreme := _extreme(values, words) or _in_unit(values, words):
            chosen.values[name] = [extreme]

    picked = [value for values in chosen.values.values() for value in values]
    offered = [value for values in product.options.values() for value in values]
    sized = {value for value in offered if measure_of(value) or _sizes(lemmas(value))}
    if sized and sized.isdisjoint(picked):
        chosen.missing += [*sizes, *map(plain_number, numbers)]
    elif not sized and sizes and (own := _titled_sizes(product.name)) and own.isdisjoint(sizes):
        chosen.missing += sizes
    described = " ".join([product.name, *picked, *(detail.text for detail in product.details.values())])
    for word in words:
        if knowledge().is_surely_color(word) and not has_color(word, described):
            _choose_shades(product, word, chosen)
    return chosen


def _titled_sizes(title: str) -> set[str]:
    """Where each size is a product of its own. A letter after a measure is one of its sides."""
    said = re.findall(
        r"(?<![\w'’./-])(?<!in\. )(?<!ft\. )(?:X*[SML]|(?i:(?:extra )?(?:small|medium|large)))\b", title
    )
    return {size for one in said for size in _sizes(one.lower().split())}


def _choose_shades(product: Record, color: str, chosen: Chosen) -> None:
    shades = {name: [v for v in values if has_color(color, v)] for name, values in product.options.items()}
    shades = {name: values for name, values in shades.items() if values and name not in chosen.values}
    chosen.values |= shades
    if not shades:
        chosen.missing.append(color)


def _sizes(words: Sequence[str]) -> list[str]:
    """The lettered sizes named, the longer name first: 'extra large' is not 'large'."""
    found, place = [], 0
    while place < len(words):
        for length in range(min(_LONGEST_SIZE, len(words) - place), 0, -1):
            phrase = words[place : place + length]
            forms = knowledge().sizes.get(squash(" ".join(phrase)))
            if forms and _can_be_size(phrase, before=words[place - 1] if place else ""):
                found.append(forms[0])
                place += length - 1
                break
        place += 1
    return found


def _can_be_size(phrase: Sequence[str], before: str) -> bool:
    if len(phrase) > 1:
        return phrase[-1] not in FUNCTION_WORDS
    return len(phrase[0]) > 1 or before in _SIZE_LEADS


def _score(value: str, words: Sequence[str], sizes: list[str], numbers: list[float]) -> float:
    known = knowledge()
    parts = [known.sizes.get(squash(part)) for part in value.split("/")]
    if all(parts) or squash(value) in known.sizes:
        own = [forms[0] for forms in (parts if all(parts) else [known.sizes[squash(value)]]) if forms]
        return 1 / len(own) if set(own) & set(sizes) else 0
    if measure := measure_of(value):
        return 1 + (squash(value) in map(squash, words)) if measure[0] in numbers else 0
    return _shared_words(value, words)


def _shared_words(value: str, words: Sequence[str]) -> float:
    same = knowledge().same_colors | knowledge().features
    forms = (form for word in words for form in same.get(squash(word), (word,)))
    said = {squash(form) for form in forms if " " not in form}
    own = _telling(value) or list(lemmas(value))
    hits = len(set(own) & said) or len(own) * (squash(value) in said)
    whole_and_in_order = hits == len(set(own)) and "".join(own) in "".join(_telling(" ".join(words)))
    return hits + 0.5 if whole_and_in_order else hits


def _telling(text: str) -> list[str]:
    return [word for word in lemmas(text) if word not in FUNCTION_WORDS]


def has_color(color: str, text: str) -> bool:
    families = knowledge().families_of
    return any(word == squash(color) or color in families.get(word, ()) for word in lemmas(text))


def _figures(values: Sequence[str]) -> dict[str, float]:
    """Each value's place on one scale: 1 kg is more than 250 g, and XL than M. Empty if there is none."""
    measures = {value: measure for value in values if (measure := measure_of(value))}
    if len(measures) == len(values):
        unit = measures[values[0]][1]
        return {value: size * (factor(own, unit) or 1) for value, (size, own) in measures.items()}
    ladder = [forms[0] for forms in load("keys")["sizes"]]
    forms = {value: knowledge().sizes.get(squash(value)) for value in values}
    figures = {value: float(ladder.index(own[0])) for value, own in forms.items() if own and own[0] in ladder}
    return figures if len(figures) == len(values) else {}


def next_size(product: Record, options: Mapping[str, str], step: int) -> str:
    """The size above or below the one in `options`, or '' where there is none."""
    for name, values in product.options.items():
        figures = _figures(values)
        if options.get(name) in figures:
            ladder = sorted(figures, key=lambda value: figures[value])
            place = ladder.index(options[name]) + step
            return ladder[place] if 0 <= place < len(ladder) else ""
    return ""


def _extreme(values: Sequence[str], words: Sequence[str]) -> str:
    """'The longer one', among values that are all measures; of two amounts, also 'the big one'."""
    measures = [measure_of(value) for value in values]
    graded = [one for word in words for one in degrees().get(word, ()) if "size" in one.nouns]
    if not (graded and all(measures)):
        return ""
    amounts = all(measure and measure[1] for measure in measures) and "the" in words
    if graded[0].grade != SUPERLATIVE and not (len(values) == 2 and (graded[0].grade or amounts)):
        return ""
    figures = _figures(values)
    return (max if graded[0].more else min)(figures, key=lambda value: figures[value])


def _in_unit(values: Sequence[str], words: Sequence[str]) -> str:
    """'The kilo bag' is the one of 1 kg."""
    said = (
        set()
        if any(word[0].isdigit() for word in words)
        else {UNITS[w] for w in words if w in UNITS and len(w) > 2}
    )
    measures = ((value, measure_of(value)) for value in values)
    return next((value for value, one in measures if one and one[0] == 1 and UNITS.get(one[1]) in said), "")
