"""Use up an allowance without making the requests."""

from shop import broker, throttle

HOME, ELSEWHERE = "127.0.0.1", "198.51.100.1"


def spend(rate, network=ELSEWHERE, visit="", *, leaving=0):
    """The visit's if one is given, else the network's."""
    if visit:
        key, most = throttle.key_of(rate.what, visit), rate.a_visit
    else:
        key, most = throttle.key_of(f"{rate.what} from your network", network), rate.a_network
    broker.client().set(key, most - leaving, ex=rate.minutes * 60)


def cookie_of(tab):
    return tab.cookies["sessionid"].value
