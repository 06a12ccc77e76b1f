"""What the store adds to a model's own time: python -m benchmarks.models [--turns N] [--catalog FILE]

Starts a store, with its worker, against a scripted model that answers at once.
"""

import argparse
import json
import statistics
import tempfile
import time
from pathlib import Path

from tests.harness import isolation  # noqa: F401  # never a store or a model that the shell names
from tests.harness.stores import Store, eventually
from tests.llm.scripted import READING, ScriptedServer, reads

TEXTS = ("hello", "my dad is on his feet all day and could do with something under 80")
WARM_UP = 30
"""Rounds. A store that has just been filled is still building its indexes."""


def turn(store: Store, server: ScriptedServer, text: str) -> dict[str, float]:
    """One new visit's first turn through the API."""
    server.reset()
    server.on(READING, reads(("search", text, "need comfortable shoes", "need floor mat", "want price < 80")))
    headers = {"Authorization": f"Bearer {json.load(store.request('/api/v1/visits', {}))['token']}"}
    start = time.perf_counter()
    answer = json.load(store.request("/api/v1/visit/messages", {"text": text}, headers))
    took = time.perf_counter() - start
    assert not answer["model_fallbacks"], answer
    sent = sum(len(request.prompt) for request in server.requests)
    return {"ms": took * 1000, "calls": len(server.requests), "characters sent": sent}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=20)
    parser.add_argument("--catalog", type=Path, help="the demo, unless given")
    given = parser.parse_args()
    with ScriptedServer() as server, tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o711)  # Under root, PostgreSQL runs as another user.
        store = Store(folder, given.catalog, {"OPENAI_BASE_URL": server.url})
        try:
            store.start()
            eventually(lambda: not json.load(store.request("/healthz"))["pending"])
            rounds = [[turn(store, server, text) for text in TEXTS] for _ in range(WARM_UP + given.turns)]
            for text, *samples in zip(TEXTS, *rounds[WARM_UP:], strict=True):
                medians = (
                    f"{statistics.median(one[name] for one in samples):,.0f} {name}" for name in samples[0]
                )
                print(f"{text}: {', '.join(medians)}")
        finally:
            store.stop()


if __name__ == "__main__":
    main()
