"""Seeds and a guard against hangs, for property tests."""

import os
import signal
from contextlib import contextmanager

import pytest

HANG = 30  # Seconds of CPU, which a busy machine does not use up. The work guarded takes a hundredth of it.


def seeds(usual):
    """`PROPERTY_SEEDS=100-400 ./run test PATH` plays those in place of the usual few."""
    first, _, last = os.environ.get("PROPERTY_SEEDS", f"0-{usual - 1}").partition("-")
    return pytest.mark.parametrize("seed", range(int(first), int(last or first) + 1))


@contextmanager
def bounded():
    """Interrupts even a regular expression, and with a failure that no `except Exception` swallows."""
    before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("The work does not end."))
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
