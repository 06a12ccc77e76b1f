"""How many sockets are open at once. A seat lapses unless renewed, so a server that dies frees its own."""

import secrets

from shop import throttle
from shop.errors import Refused

A_VISIT = 50
A_NETWORK = 1000
LEASE_SECONDS = 90

# By Valkey's clock, since those of two machines may differ.
_TAKE = """
local seat, lease, now = ARGV[1], ARGV[2], redis.call('TIME')[1]
for i, key in ipairs(KEYS) do
    redis.call('ZREMRANGEBYSCORE', key, '-inf', now)
    if ARGV[2 + i] and redis.call('ZCARD', key) >= tonumber(ARGV[2 + i]) then return i end
end
for _, key in ipairs(KEYS) do
    redis.call('ZADD', key, now + lease, seat)
    redis.call('EXPIRE', key, lease)
end
return 0
"""
_LEAVE = "for _, key in ipairs(KEYS) do redis.call('ZREM', key, ARGV[1]) end"


class Seat:
    """While Valkey is down there is always one."""

    def __init__(self, network: str, visit: str) -> None:
        self._name = secrets.token_hex(8)
        self._keys = [
            throttle.key_of("network's seats", network),
            throttle.key_of("seats", visit or self._name),
        ]

    def take(self) -> None:
        if full := self._run(_TAKE, LEASE_SECONDS, A_NETWORK, A_VISIT):
            where = "on your network" if full == 1 else "in this browser"
            raise Refused(
                "too_many_sockets", f"The shop is open in too many tabs {where}. Close a few to chat."
            )

    def renew(self) -> None:
        self._run(_TAKE, LEASE_SECONDS)

    def leave(self) -> None:
        self._run(_LEAVE)

    def _run(self, script: str, *terms: int) -> object:
        return throttle.ask("EVAL", script, len(self._keys), *self._keys, self._name, *terms)
