"""What is learned from examples: a sentence's intent, and its stance towards a word."""

import re
from collections.abc import Container, Sequence
from functools import partial
from itertools import pairwise

from advisor.language.knowledge import DATA, FUNCTION_WORDS, knowledge
from advisor.language.learning.classifier import Classifier, Sample, examples_in
from advisor.language.message import Message
from advisor.language.words.classes import ORDINALS, PAUSES, STOPS
from advisor.language.words.span import Span
from advisor.language.words.tokens import Token, tokenize

_MASKS = {
    "kind": "KIND",
    "everything": "KIND",
    "unsold": "KIND",
    "color": "COLOR",
    "brand": "NAME",
    "name": "NAME",
}
# Stands for the target in what is embedded, so that only the words around it count.
_BLANK = "xyz"
WINDOW = 12


def _shape(token: Token) -> str:
    """The word, or its class where the word itself would only tie a sentence to one trade."""
    known = knowledge()
    if token.is_figure:
        return "NUMBER"
    if token.text in ORDINALS:
        return "ORDINAL"
    if token.text in FUNCTION_WORDS:
        return token.text
    tables: dict[str, Container[str]] = {
        "COLOR": known.families,
        "KIND": known.kinds_called,
        "NAME": known.brands,
    }
    return next(
        (name for name, table in tables.items() if token.lemma in table or token.text in table), token.text
    )


def _shapes(message: Message, span: Span) -> list[str]:
    return [_MASKS.get(message.role_at(place)) or _shape(message.tokens[place]) for place in span.places]


def _squeezed(shapes: Sequence[str]) -> list[str]:
    return [shape for before, shape in pairwise(["", *shapes]) if not (shape.isupper() and shape == before)]


def _spoken(words: Sequence[str]) -> str:
    return " ".join(word for word in words if word not in STOPS)


def _sentence(words: Sequence[str], shapes: Sequence[str]) -> Sample:
    plain = _squeezed([shape for shape in shapes if shape not in PAUSES])
    return Sample(_spoken(words), {*plain, *map(" ".join, pairwise(["<", *plain, ">"]))})


def _around(words: Sequence[str], shapes: Sequence[str], target: Span) -> Sample:
    """Words count by their side of the target, and those next to it count most."""
    start, end = max(target.start - WINDOW, 0), target.end + WINDOW
    sides = {"L": _squeezed(shapes[start : target.start])[::-1], "R": _squeezed(shapes[target.end : end])}
    grams = {f"T {shapes[target.end - 1] if shapes[target.end - 1].isupper() else ''}"}
    for side, found in sides.items():
        own = [
            "." if shape in PAUSES else "WORD" if shape in ("COLOR", "NAME") else shape for shape in found
        ] + ["."]
        clause = own[: next(place for place, shape in enumerate(own) if shape in (".", "but", "WORD"))]
        grams |= {f"{side}{length} {' '.join(own[:length])}" for length in (1, 2, 3)}
        grams |= {f"{side} near {shape}" for shape in clause[:3]}
        grams |= {f"{side} clause {shape}" for shape in clause}
        grams |= {f"{side} {shape}" for shape in own} | {f"{side} {a} {b}" for a, b in pairwise(own)}
    return Sample(_spoken([*words[start : target.start], _BLANK, *words[target.end : end]]), grams)


def plain_example(line: str) -> Sample:
    return of_tokens(tokenize(line))


def of_tokens(tokens: Sequence[Token]) -> Sample:
    return _sentence([token.text for token in tokens], list(map(_shape, tokens)))


def _marked_example(line: str) -> Sample:
    """A line with its target in square brackets."""
    tokens = tokenize(re.sub(r"\[.*\]", f" {_BLANK} ", line))
    words, shapes = [token.text for token in tokens], list(map(_shape, tokens))
    place = words.index(_BLANK)
    inner = tokenize(line[line.index("[") + 1 : line.index("]")])
    shapes[place] = _shape(inner[-1])
    return _around(words, shapes, Span(place, place + 1))


INTENTS = Classifier(
    partial(examples_in, DATA / "intents"), plain_example, word_weight=0.5, ridge=0.22, temperature=11
)
STANCES = Classifier(
    partial(examples_in, DATA / "stances"), _marked_example, word_weight=0.7, ridge=0.15, temperature=5
)


def intent(message: Message, span: Span) -> dict[str, float]:
    return INTENTS.chances(_sentence(message.words(span), _shapes(message, span)))


def stance(message: Message, target: Span) -> tuple[str, float]:
    """'want', 'avoid', 'allow', 'drop' or 'aside', and how sure that is."""
    chances = STANCES.chances(_around(message.words(message.whole), _shapes(message, message.whole), target))
    return max(chances.items(), key=lambda pair: pair[1])
