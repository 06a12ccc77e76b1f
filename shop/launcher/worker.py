"""`python -m shop.launcher.worker [--with-scheduler] ...` is the worker. The rest are Celery's arguments."""

import signal
import sys

from celery.bin.celery import celery
from celery.signals import worker_ready

from shop import scheduling
from shop.launcher import signals
from shop.launcher.roles import WITH_SCHEDULER


def main() -> None:
    options = [option for option in sys.argv[1:] if option != WITH_SCHEDULER]
    stops = signals.heeded()

    def on_ready(**_: object) -> None:
        # Celery would call Ctrl-C a failure, and on SIGHUP would run this file again as a script.
        for number in signals.STOPS:
            signal.signal(number, signal.getsignal(signal.SIGTERM) if number in stops else signal.SIG_IGN)
        if WITH_SCHEDULER in sys.argv:
            scheduling.run_in_background()

    worker_ready.connect(on_ready)
    celery(["--quiet", "--app=shop.site.celery", "worker", *options])


if __name__ == "__main__":
    main()
