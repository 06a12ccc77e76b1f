"""Wishes in Estonian, German, Spanish and French."""

import pytest

from catalog import version
from catalog.models import Synonym
from tests.advisor.conftest import chat  # noqa: F401
from tests.catalogs import product, stock
from tests.language.frames import LAMPS, filters_of, request


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("et", "[kind lampe], aga mitte [not rohelisi], kuni [max viiskümmend dollarit]"),
        ("de", "[kind Lampen], keine [not grünen], bis [max fünfzig Dollar]"),
        ("es", "[kind lámparas], no [not verdes], hasta [max cincuenta dólares]"),
        ("fr", "des [kind lampes], pas [not vertes], jusqu'à [max cinquante dollars]"),
    ],
)
def test_other_languages_link_through_synonyms(homeware, language, marked):
    for own, word in {"et": "lamp", "de": "Lampe", "es": "lámpara", "fr": "lampe"}.items():
        Synonym.objects.create(word=word, means="lamps", language=own)
    version.bump()
    wishes = request(f"<search> {marked}", language=language).wishes
    assert filters_of(wishes) == [LAMPS, ("color", "==", "green"), ("price", "<=", 50)]
    assert [wish.stance for wish in wishes] == ["want", "avoid", "want"]


def test_a_synonym_of_one_language_leaves_the_others_alone(homeware):
    Synonym.objects.create(word="rug", means="aprons", language="de")
    version.bump()
    found = {
        one: request("<search> [kind rug]", language=one).kind.options[0][0].value for one in ("en", "de")
    }
    assert found == {"en": "Rugs", "de": "Aprons"}


@pytest.mark.parametrize(
    ("language", "category", "color", "marked"),
    [
        ("et", "Vaibad", "Punane", "otsin [want punast] [kind vaipa]"),
        ("et", "Saapad", "Must", "[want musti] [kind saapaid]"),
        ("de", "Stühle", "Weiß", "einen [want weißen] [kind Stuhl]"),
        ("es", "Sillas", "Rojo", "una [kind silla] [want roja]"),
        ("fr", "Fauteuils", "Vert", "un [kind fauteuil] [want verte]"),
    ],
)
def test_inflected_wishes_link_to_a_catalog_in_their_language(db, language, category, color, marked):
    stock(
        product("own", "Nimeta", category=category, color=color),
        product("other", "Muu", category="Muu", color="Muu"),
    )
    found = filters_of(request(f"<search> {marked}", language=language).wishes)
    assert sorted(found) == [("category", "==", category), ("color", "==", color)]


def test_a_foreign_word_that_links_to_nothing_is_not_guessed_at(homeware):
    found = request("<search> eine [kind Lampenfassung]", language="de")
    assert (found.wishes, found.unsold) == ((), ("Lampenfassung",))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Kas teil mootorsaage on?", "ei leidnud"),
        ("Haben Sie auch Schneeketten?", "gefunden"),
        ("¿Tienen acordeones?", "encontrado"),
        ("Avez-vous des accordéons ?", "trouvé"),
        ("Onko teillä haitareita myynnissä?", "I understand English, Estonian"),
    ],
)
def test_what_is_not_read_is_said_in_that_language(homeware, chat, text, words):  # noqa: F811
    played = chat.say(text)
    assert (words in played.answer.reply, played.filters) == (True, []), played.answer.reply
