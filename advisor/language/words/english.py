"""What a dictionary knows of a word: whether it exists, how common it is, and its usual part of speech."""

from textblob.en import lexicon
from textblob.en.inflect import pluralize

from catalog.ranking import english as ranking

# Counts in the spelling dictionary's corpus: "block" and "mission" are common, "falcon" is not.
COMMON, RARE = 15_000, ranking.RARE
_VERY_COMMON = 3 * COMMON
_RARE_PLURAL = 40
"""A noun whose plural is rare, and this many times rarer than itself, is not counted: 'luggage'."""
dictionary, frequency = ranking.dictionary, ranking.frequency


def is_word(word: str) -> bool:
    return frequency(word) > 0 or lexicon.get(word) is not None


def is_everyday(word: str) -> bool:
    """So common, or so short, that it says little on its own."""
    return " " not in word and ((frequency(word) > COMMON and not is_name(word)) or len(word) < 3)


def tag(word: str) -> str:
    """A Penn Treebank tag; an unknown word is taken for a noun."""
    return str(lexicon.get(word) or ("VBG" if word.endswith("ing") else "NN"))


def is_noun(word: str) -> bool:
    return tag(word).startswith("NN")


def is_name(word: str) -> bool:
    """Whether English only ever writes it with a capital."""
    return lexicon.get(word) is None and lexicon.get(word.capitalize()) is not None


def is_adjective(word: str) -> bool:
    return tag(word).startswith(("JJ", "VBN"))


def is_plain_adjective(word: str) -> bool:
    """Such as 'small' or 'nice', which a title may have without being the only one that it fits."""
    return tag(word).startswith("JJ") and frequency(word) > _VERY_COMMON


def plural(word: str) -> str:
    """The word itself where it is one already, or is not counted."""
    if word.endswith(("s", "ware", "wear")) and not word.endswith("ss"):
        return word
    regular = f"{word}es" if word.endswith(("s", "x", "z", "ch", "sh")) else f"{word}s"
    form = max((regular, str(pluralize(word))), key=frequency)
    return form if frequency(form) * _RARE_PLURAL >= frequency(word) or frequency(form) > RARE else word


def is_gradable(word: str) -> bool:
    """'Warm' is a matter of degree, and 'washable' or 'lined' is not."""
    technical = word.endswith(("ive", "ic", "ent")) and frequency(word) < COMMON
    absolute = technical or word.endswith(("able", "less", "proof", "ed", "free"))
    return tag(word).startswith(("JJ", "RB")) and not absolute
