import pytest
from hypothesis import given
from hypothesis import strategies as st

from advisor.goods.measures import measures_in
from catalog.text import affirmed, sentences, words


def labels(text, **how):
    return [one.label for one in measures_in(text, **how)]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("2 Gal. Deck Stain", ["2 gal"]),
        ("Kilim 6 ft. x 9 ft. Rug", ["6 ft × 9 ft"]),
        ("Runner 2 ft. 7 in. x 12 ft.", ["2 ft 7 in × 12 ft"]),
        ("Voile Panel - 54 in. W x 95 in. L", ["54 in W × 95 in L"]),
        ('Socket 1-1/4"', ["1-1/4 in"]),
        ("Duvet 140x200cm", ["140 cm × 200 cm"]),
        ("Cola 6 x 330ml", ["330 ml"]),
        ("Olivenöl 0,75 l", ["0.75 l"]),
        ("10,000mAh Power Bank, 64GB, 18V, 60-Watt", ["10000 mAh", "64 GB", "18 V", "60 W"]),
        ("Hooks (12-Pack), set of 4", ["12-pack", "4-pack"]),
        ("Harness 10-20kg, Cover 17 to 19 ft", ["10-20 kg", "17-19 ft"]),
        ("3 in 1 Shampoo", []),
        ("3M Tape for 5G routers", []),
        ("Boot Size 9 in Black", []),
        ("Model QX-700m", []),
        ("8x10", []),
    ],
)
def test_a_listings_measures(text, found):
    assert labels(text) == found
    assert [labels(label)[0] for label in found] == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("roughly 6x9", ["6 × 9"]),
        ("4 by 6 feet", ["4 ft × 6 ft"]),
        ("half a gallon", ["0.5 gal"]),
        ("half inch rope", ["0.5 in"]),
        ("a 5g phone", []),
    ],
)
def test_a_shoppers_measures(text, found):
    assert labels(text, spoken=True) == found


@given(st.text("0123456789 ./,-x×'\"inftLW", max_size=30))
def test_any_jumble_of_figures_is_read_without_an_error(text):
    assert all(0 <= one.start < one.end <= len(text) for one in measures_in(text, spoken=True))


@pytest.mark.parametrize(
    ("text", "held", "denied"),
    [
        ("Not waterproof, but warm.", "warm", "waterproof"),
        ("It isn't machine washable.", "it", "washable"),
        ("A wool-free knit.", "knit", "wool"),
        ("Bright lamp. Batteries not included.", "lamp", "batteries"),
        ("Not only light, it folds.", "light", "heavy"),
    ],
)
def test_what_a_text_denies_is_left_out(text, held, denied):
    left = words(affirmed(text))
    assert (held in left, denied in left) == (True, False)


def test_a_title_keeps_its_small_words_and_a_unit_ends_no_sentence():
    assert affirmed("No Country for Hens", title=True) == "No Country for Hens"
    assert sentences("It is 84 in. L in all. Hang it high.") == ["It is 84 in. L in all.", "Hang it high."]
