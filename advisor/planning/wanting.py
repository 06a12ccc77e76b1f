"""Which tools a message asks for, learned from the examples in data/errands/."""

import re
from dataclasses import dataclass

from advisor.language.knowledge import DATA
from advisor.language.learning import learned
from advisor.language.learning.classifier import Classifier, Examples, examples_in
from advisor.language.lexicon import lexicon
from advisor.language.reader import MOST_TOKENS
from advisor.language.words.tokens import tokenize

NONE = "none"
MOST_CLAUSES = 4
# The other intents' examples show what is no errand. Of those far from any, one in five will do.
_NEAR = ("off_topic", "policy", "more", "resume", "similar", "undo", "like")
_OVERLAPPING = ("order", "help")
_THINNING = 5
_JOINT = re.compile(
    r"(?<=[.?!;])\s+|,?\s+(?:and|also|plus|then|and also|and then)\s+(?=(?:please |also )?"
    r"(?:what|where|when|which|who|how|can|could|will|would|is|are|has|have|did|do|does|i|tell|show|let|give|"
    r"cancel|return|send|reorder|order|track|check|convert|list|leave|find|add|(?<=plus )the)\b)"
    r"|,\s+(?=(?:i |i'm |im )?(?:just|only) )",
    re.IGNORECASE,
)


def _examples() -> Examples:
    found = examples_in(DATA / "errands")
    for label, lines in learned.INTENTS.examples().items():
        if label not in _OVERLAPPING:
            found[NONE] += lines if label in _NEAR else lines[::_THINNING]
    return found


ERRANDS = Classifier(_examples, learned.plain_example, word_weight=0.5, ridge=0.2, temperature=9)


@dataclass(frozen=True)
class Guess:
    words: str
    tool: str
    chance: float
    none: float
    """The chance that it asks for no errand at all."""

    @property
    def share(self) -> float:
        """Its chance, given that the words do ask for an errand."""
        return self.chance / max(1 - self.none, 1e-6)


def guess(words: str) -> Guess:
    chances = ERRANDS.chances(learned.of_tokens(lexicon().speller.mended(tokenize(words)[:MOST_TOKENS])))
    none = chances.pop(NONE)
    tool = max(chances, key=lambda name: chances[name])
    return Guess(words, tool, chances[tool], none)


def clauses(text: str) -> list[str]:
    """Sentences, and requests that are joined by 'and'."""
    return [part for part in _JOINT.split(text, maxsplit=MOST_CLAUSES - 1) if re.search(r"\w", part)]
