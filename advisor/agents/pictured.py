"""Where the catalog's text lacks what was asked for but its photos show it, searches by those words."""

from django.conf import settings

from advisor.agent import Agent, Amendment, Changes, Phase, Turn
from advisor.language.lexicon import lexicon
from advisor.language.reading import Request, Wish
from catalog.photos.matching import MATCH, by_words
from catalog.search import count_each
from shop.visit.commands import LONGEST_QUERY
from shop.visit.state import changed


class Pictured(Agent):
    name = "pictured"
    phase = Phase.READER
    needs = ("addressee", "reader_model")
    output = Amendment

    def applies(self, turn: Turn) -> bool:
        return bool(settings.FLOORWALKER_PHOTO_SEARCH) and turn.reading.searching is not None

    def run(self, turn: Turn) -> Amendment:
        reading, searching = turn.reading, turn.reading.searching
        assert searching is not None
        requests = tuple(_by_looks(request, turn.state.search.text) for request in searching.requests)
        if requests == searching.requests:
            return Amendment()
        return Amendment(
            changes=Changes(reading=changed(reading, searching=changed(searching, requests=requests)))
        )


def _by_looks(request: Request, searched: str) -> Request:
    unwritten = [wish for wish in request.wanted if _is_unwritten(wish)]
    if not (unwritten or request.unsold):
        return request
    if request.unsold or request.kind:
        things = [*([request.kind.words] if request.kind else []), *request.unsold]
    else:  # another colour for what is being searched
        things = [word for word in searched.split() if not _is_color(word)]
    words = [*request.ranking.split(), *(wish.words for wish in unwritten), *things]
    text = " ".join(dict.fromkeys(words))[:LONGEST_QUERY]
    # The thing must show by itself too, or its colour alone could pass for it.
    if not all(map(_shows, [*request.unsold, text])):
        return request
    return changed(
        request,
        text=text,
        wishes=tuple(wish for wish in request.wishes if wish not in unwritten),
        ranking="",
        unsold=(),
        instead=(),
        unapplied=tuple(word for word in request.unapplied if word not in words),
    )


def _is_unwritten(wish: Wish) -> bool:
    """Whether it could only be sought in the products' text, and none has it."""
    return all(one.key == "text" for option in wish.options for one in option) and not any(
        count_each(wish.options)
    )


def _is_color(word: str) -> bool:
    sense = lexicon().sense(word)
    return sense is not None and sense.role == "color"


def _shows(words: str) -> bool:
    found = by_words(words)
    return found is not None and bool(found.scores.max() >= MATCH)
