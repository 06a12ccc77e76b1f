import pytest

from advisor.language.words.classes import is_hedged, is_no, is_yes, repeats
from advisor.language.words.numbers import leading_number
from advisor.language.words.spelling import Speller
from advisor.language.words.tokens import tokenize


def spelled(tokens):
    return " ".join(token.text for token in tokens)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I don’t want THAT!!", "i do not want that ."),
        ("gimme a mug pls", "give me a mug please"),
        ("cups & plates w/o gilt", "cups and plates without gilt"),
        ("$1,250.50", "$ 1250.50"),
        ("30-45 cm", "30 to 45 cm"),
        ("the 3rd 1", "the third one"),
        ("two hundred and ten", "210"),
        ("nine and a half", "9.5"),
        ("a grand", "1000"),
        ("the lamp's too tall", "the lamp is too tall"),
        ("🙂", ""),
    ],
)
def test_tokens(text, words):
    assert spelled(tokenize(text)) == words


def test_a_brand_is_not_taken_for_shorthand():
    assert spelled(tokenize("lg mugs")) == "large mugs"
    assert spelled(tokenize("lg mugs", own={"lg"})) == "lg mugs"


def test_only_a_capital_that_marks_a_name_counts():
    assert [token.text for token in tokenize("maybe I like Lumora") if token.capital] == ["lumora"]
    assert not any(token.capital for token in tokenize("SHOW ME LAMPS"))


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("sixty four mugs", (64, 2)),
        ("a hundred", (100, 2)),
        ("two seventy", (270, 2)),
        ("five and six", (5, 1)),
        ("a mug", None),
    ],
)
def test_number_words(words, found):
    assert leading_number(words.split()) == found


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("lumroa", "lumora"),
        ("grene teapto", "green teapot"),
        ("kilnvik", "kilnwick"),
        ("lump", "lump"),  # a real word
        ("zzxqj", "zzxqj"),  # like nothing
    ],
)
def test_spelling(typed, mended):
    speller = Speller(values={"lumora", "kilnwick", "lamp"}, titles={"teapot"}, described=())
    assert spelled(speller.mended(tokenize(typed))) == mended


@pytest.mark.parametrize(
    "text", ["yes", "Yep, go ahead!", "ok yes please", "jah", "Ja, bitte", "sí, por favor", "oui merci"]
)
def test_a_plain_yes(text):
    assert is_yes(text)
    assert not is_no(text)


@pytest.mark.parametrize(
    "text",
    [
        "ok",
        "thanks",
        "yes?",
        "yes, but later",
        "yes no",
        "sure it is",
        "yeah right 🙄",
        "ja, aber nicht alles",
        "please",
        "",
    ],
)
def test_no_plain_yes(text):
    assert not is_yes(text)


@pytest.mark.parametrize(
    ("text", "consents"),
    [
        ("Yes, you can cancel it for me", True),
        ("cancel order 1003 please", True),
        ("Ja, bitte die Bestellung stornieren", True),
        ("Jah, tühistage tellimus", True),
        ("Sí, anúlalo", True),
        ("Oui, annulez-la", True),
        ("cancel", False),
        ("cancel that", False),
        ("yes, cancel order 1004", False),
        ("yes, return it", False),
        ("yes, cancel it tomorrow", False),
        ("ja, nicht stornieren", False),
        ("ära tühista tellimust", False),
        ("I want to cancel it?", False),
    ],
)
def test_a_yes_may_repeat_the_verb_of_its_question(text, consents):
    assert repeats(text, "cancel", "1003") == consents


@pytest.mark.parametrize(
    ("text", "language", "hedged"),
    [
        ("please never clear the basket", "en", True),
        ("should I drop the lamp", "en", True),
        ("add it unless it scratches", "en", True),
        ("add it if you can", "en", False),
        ("I don't need the lamp, remove it", "en", False),
        ("remove the lamp I don't need it", "en", False),
        ("entferne die Lampe nicht", "de", True),
        ("entferne die Lampe", "de", False),
        ("ne l'ajoute pas", "fr", True),
        ("no lo quites", "es", True),
        ("ära eemalda lampi", "et", True),
        ("võta lamp ära", "et", False),
    ],
)
def test_hedges(text, language, hedged):
    assert is_hedged(text, language) == hedged
