"""A message as normalised words: contractions, shorthand and number words undone."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from advisor.language.knowledge import FUNCTION_WORDS, knowledge, lemma, load
from advisor.language.words import english
from advisor.language.words.classes import ORDINALS, wordset
from advisor.language.words.numbers import LONGEST_NUMBER, leading_number
from catalog.text import SIGNED, fold, plain_number

_PIECE = re.compile(
    SIGNED
    + r""" | \d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d) | \d+[.,]\d{1,2}(?![\d,])[^\W\d_]* | \d+\.\d+[^\W_]*
    | [^\W_]+(?:'s\b)? | [<>]=? | [.!?\n]+ | \s[-–—]+\s | [-–—$€£¥₹"#&+/,;:%~()]""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(r"(\d{1,12}(?:\.\d+)?)([a-z]*)")
_REWRITES = [(re.compile(old, re.IGNORECASE), new) for old, new in load("shorthand")["rewrites"]]
_SHORTHAND: dict[str, str] = load("shorthand")["words"]
_SYMBOLS = {"&": "and", "#": "number", ";": ".", ":": ",", "(": ",", ")": ",", "!": "."}
_STOPS = wordset(". ?")
_DASHES = "-–—"
_MONEY_SIGNS = wordset("$ € £ ¥ ₹")
_BEFORE_RANGE_DASH = wordset('$ € £ "')
_BEFORE_PRONOUN_ONE = wordset("last that this") | set(ORDINALS)
# Above this, an 's' after a figure is a plural ("size 9s"); below, it is part of a model's name.
_LARGEST_MODEL_FIGURE = 6


@dataclass(frozen=True)
class Token:
    text: str
    capital: bool = False
    number: float | None = None
    suffix: str = ""
    """Letters joined to the number, as in 170cm."""

    @property
    def lemma(self) -> str:
        return lemma(self.text)

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()

    @property
    def is_figure(self) -> bool:
        """A number, other than 'one', which is mostly a pronoun."""
        return self.number is not None and self.text != "one"

    @property
    def is_content(self) -> bool:
        return self.is_word and self.number is None and self.text not in FUNCTION_WORDS


def tokenize(message: str, own: Collection[str] = ()) -> list[Token]:
    """`own` are words that are never taken for shorthand, such as brands."""
    text = re.sub("[‘’`´]", "'", re.sub("[“”″]|''", '"', message))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    pieces = _PIECE.findall(text)
    lettered = [piece for piece in pieces if piece.isalpha()]
    shouting = all(piece.isupper() for piece in lettered) and any(len(piece) > 1 for piece in lettered)
    tokens: list[Token] = []
    for place, piece in enumerate(pieces):
        capital = not shouting and piece != "I" and piece[0].isupper()
        after = pieces[place + 1] if place + 1 < len(pieces) else ""
        if fold(piece) in own and fold(piece) in _SHORTHAND:
            tokens.append(Token(fold(piece), capital))
        else:
            tokens += _tokens(piece, capital, tokens[-1] if tokens else None, after)
    return _join_numbers(tokens)


def _tokens(piece: str, capital: bool, before: Token | None, after: str) -> list[Token]:
    if piece[0] in ".!?\n":
        return [Token("?" if "?" in piece else ".")] if before and before.text not in _STOPS else []
    stem = fold(piece).removesuffix("'s")
    if stem != fold(piece) and stem not in knowledge().people:
        is_verb = after.lower() in FUNCTION_WORDS or not english.is_noun(after.lower() or "and")
        return [*_tokens(stem, capital, before, after), *([Token("is")] if is_verb else [])]
    word = fold(piece).replace("'", "")
    if not word.strip(_DASHES):
        numeric = after[:1].isdigit() or after in _MONEY_SIGNS
        if before and numeric and (before.number is not None or before.text in _BEFORE_RANGE_DASH):
            return [Token("to")]
        return [Token(",")] if word != piece or word == "—" else []
    if word[0].isdigit():
        return [_numeric(word)]
    if word in _SHORTHAND and not (capital and len(word) == 1):
        return [Token(part) for part in _SHORTHAND[word].split()]
    if quantity := re.fullmatch(r"x(\d{1,3})", word):
        return [Token(word, number=float(quantity[1]), suffix="x")]
    return [Token(_SYMBOLS.get(word, word), capital)]


def _numeric(word: str) -> Token:
    word = re.sub(r",(?=\d{3})", "", word).replace(",", ".")
    found = _NUMBER.fullmatch(word)
    if not found:
        return Token(word)
    number, suffix = float(found[1]), found[2]
    if suffix in ("st", "nd", "rd", "th"):
        return Token(ORDINALS[int(number) - 1] if 1 <= number <= len(ORDINALS) else word)
    if suffix == "s" and number > _LARGEST_MODEL_FIGURE:
        return _figure(number)
    return Token(word, number=number, suffix=suffix)


def _join_numbers(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    place = 0
    while place < len(tokens):
        token, place = _spelt(tokens, place)
        following = [one.text for one in tokens[place : place + 3]]
        if token.number is not None and following == ["and", "a", "half"]:
            token, place = _figure(token.number + 0.5), place + 3
        elif token.number is not None and following[:1] == ["grand"]:
            token, place = _figure(token.number * 1000), place + 1
        elif token.text in ("one", "1") and joined and joined[-1].text in _BEFORE_PRONOUN_ONE:
            token = Token("one")
        joined.append(token)
    return joined


def _figure(number: float) -> Token:
    return Token(plain_number(number), number=number)


def _spelt(tokens: list[Token], start: int) -> tuple[Token, int]:
    """The longest number in words that starts here, else the token itself; and the place after it."""
    found = leading_number([token.text for token in tokens[start : start + LONGEST_NUMBER]])
    if found is None:
        return tokens[start], start + 1
    number, length = found
    if length == 1 and tokens[start].text == "one":
        return Token("one", number=number), start + 1  # mostly a pronoun, so it keeps its text
    return _figure(number), start + length


def numbers_in(text: str) -> set[float]:
    """Those in words too."""
    return {token.number for token in tokenize(text) if token.number is not None}
