"""What a model's checked answer changes in the local reading."""

from advisor.language.reading import Needs, Reading, Request, Searching, Wish
from shop.visit.state import changed
from shop.visit.values import Frozen


class Changes(Frozen):
    reading: Reading | None = None
    """Takes the place of the whole."""
    wishes: tuple[Wish, ...] = ()
    """Each takes the place of any wish on its key."""
    needs: Needs | None = None
    move: str = ""
    topics: tuple[str, ...] = ()

    def applied_to(self, reading: Reading) -> Reading:
        reading = self.reading or reading
        if not (self.wishes or self.needs or self.move or self.topics):
            return reading
        if self.topics and reading.enquiry:
            return changed(reading, enquiry=changed(reading.enquiry, topics=self.topics, terms=()))
        if reading.searching is None or len(reading.searching.requests) != 1:
            return reading
        explained = {word for wish in self.wishes for word in wish.words.split()}
        return changed(
            reading,
            searching=self._searching(reading.searching, explained),
            unexplained=tuple(word for word in reading.unexplained if word not in explained),
        )

    def _searching(self, searching: Searching, explained: set[str]) -> Searching:
        request = self._request(searching.requests[0], explained)
        return changed(searching, requests=(request,), move=self.move or searching.move)

    def _request(self, request: Request, explained: set[str]) -> Request:
        keys = {key for wish in self.wishes for key in wish.keys}
        return changed(
            request,
            wishes=(*(wish for wish in request.wishes if not wish.keys & keys), *self.wishes),
            needs=self.needs or request.needs,
            ranking=" ".join(word for word in request.ranking.split() if word not in explained),
            unsold=tuple(thing for thing in request.unsold if not explained & set(thing.split())),
        )
