"""Cuts the base model's 250,000 pieces, which are most of its size, down to those that its languages use."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from spellchecker import SpellChecker
from tokenizers import Tokenizer

SIZE = 50_000
SPECIAL = 4
"""The first pieces: opening, padding, closing and unknown."""
_SPELT = re.compile(r"▁?[!-@\[-~a-zßàâäáçèéêëíîïñóôõöùúûüœšž€£¥₹¿¡°×½–—…“”„«»]*")
_DICTIONARIES = {"en": 60_000, "de": 25_000, "es": 25_000, "fr": 25_000}
"""How many of its commonest words must keep their pieces."""


def cut(whole: Path, words: Iterable[str], target: Path) -> list[int]:
    """Writes the smaller tokenizer, and gives the place that each of its pieces had."""
    described, tokenizer = json.loads(whole.read_text("utf-8")), Tokenizer.from_file(str(whole))
    tokenizer.no_padding()
    pieces = described["model"]["vocab"]
    needed = {word.lower() for word in words}
    for language, count in _DICTIONARIES.items():
        common = Counter(SpellChecker(language=language).word_frequency.dictionary).most_common(count)
        needed.update(word for word, _ in common)
    used = {piece for found in tokenizer.encode_batch(sorted(needed)) for piece in found.ids}
    spelt = [place for place in range(SPECIAL, len(pieces)) if _SPELT.fullmatch(pieces[place][0])]
    # Single letters spell whatever is left. No dictionary is at hand for Estonian, so its letters stand in.
    spelt.sort(
        key=lambda place: (
            place not in used and len(pieces[place][0].lstrip("▁")) > 1,
            not re.search("[õäöü]|aa|ee|ii|oo|uu|id$|se$|st$", pieces[place][0]),
            -pieces[place][1],
        )
    )
    kept = [*range(SPECIAL), *sorted(spelt[: SIZE - SPECIAL])]
    described["model"]["vocab"] = [[pieces[place][0], round(pieces[place][1], 3)] for place in kept]
    described |= {"added_tokens": [], "post_processor": None, "padding": None, "truncation": None}
    target.write_text(json.dumps(described, ensure_ascii=False, separators=(",", ":")), "utf-8")
    return kept
