"""What a dictionary knows of a word: whether it exists, how common it is, and its usual part of speech."""

from textblob.en import lexicon

from catalog.ranking import english as ranking

# Counts in the spelling dictionary's corpus: "block" and "mission" are common, "falcon" is not.
COMMON, RARE = 15_000, ranking.RARE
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
