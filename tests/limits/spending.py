"""Use up an allowance without making the requests."""

from contextlib import suppress

from shop.throttle import TooMany

HOME, ELSEWHERE = "127.0.0.1", "198.51.100.1"


def spend(rate, network=ELSEWHERE, visit="", *, leaving=0):
    """The visit's if one is given, else the network's."""
    with suppress(TooMany):
        for _ in range((rate.a_visit if visit else rate.a_network) - leaving):
            rate.count(network, visit)


def cookie_of(tab):
    return tab.cookies["sessionid"].value
