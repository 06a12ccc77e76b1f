"""The rates. A visit's are beyond a quick shopper, and a network's beyond a busy office."""

from dataclasses import dataclass

from shop import throttle
from shop.throttle import Limit


@dataclass(frozen=True)
class Rate:
    what: str
    a_visit: int | None
    a_network: int
    minutes: int

    def count(self, network: str, visit: str = "") -> None:
        """`visit` is whatever stands for it: its cookie or token spares a query. May raise TooMany."""
        subjects = {}
        if visit and self.a_visit:
            subjects[Limit(self.what, self.a_visit, self.minutes)] = visit
        subjects[Limit(f"{self.what} from your network", self.a_network, self.minutes)] = network
        throttle.count(subjects)


MESSAGES = Rate("messages", a_visit=60, a_network=600, minutes=1)
CLICKS = Rate("clicks", a_visit=240, a_network=1200, minutes=1)
READS = Rate("requests", a_visit=None, a_network=1200, minutes=1)
COMPLETIONS = Rate("searches", a_visit=None, a_network=1200, minutes=1)
NEW_VISITS = Rate("new visits", a_visit=None, a_network=300, minutes=10)
PHOTOS = Rate("photos", a_visit=20, a_network=200, minutes=10)
PAYMENTS = Rate("attempts to pay", a_visit=20, a_network=100, minutes=10)
HANDSHAKES = Rate("connections", a_visit=120, a_network=1200, minutes=1)
