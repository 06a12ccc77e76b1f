"""Turn every request to stop into one exception, so that `finally` blocks clean up."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def heeded() -> list[signal.Signals]:
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    return [number for number in STOPS if not (under_nohup and number == signal.SIGHUP)]


def interrupt_on_stop() -> None:
    """Make SIGTERM and a closed terminal raise KeyboardInterrupt, as Ctrl-C does."""
    for number in heeded():
        signal.signal(number, signal.default_int_handler)


def exit_on_stop() -> None:
    """For a process with nothing to clean up. An import can swallow KeyboardInterrupt, and it would run on.

    The other signals become SIGTERM, so that a server which takes that one over gets them all.
    """
    for number in heeded():
        signal.signal(number, lambda *_: signal.raise_signal(signal.SIGTERM))
    signal.signal(signal.SIGTERM, lambda *_: os._exit(0))


@contextmanager
def deferred() -> Iterator[None]:
    """Finish the block before acting on a request to stop, however often Ctrl-C is pressed."""
    received: list[int] = []
    before = {number: signal.signal(number, lambda got, _: received.append(got)) for number in STOPS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])
