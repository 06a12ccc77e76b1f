"""From a click on a filter to the grid with its facets, beside an empty view."""

import asyncio
import random
import re
from html import unescape
from statistics import median

from benchmarks.browser import Tab, refs_in
from benchmarks.conversations import fitting
from benchmarks.report import Figure, percentile

KEYS = ["category", "color", "material", "brand", "size", "gender"]
CLICKS = 4  # in a visit
PAUSE = 0.03
ADVISOR_DONE = 0.5  # Seconds after a visit's last click, by which the advisor has heard it.
WARM_UP = 2  # visits


def offered(html: str) -> list[tuple[str, str]]:
    """The key and value of each facet that can be ticked."""
    found = re.findall(r'name="add" value="is\.(\w+)=([^"]+)"', html)
    return [(key, unescape(value)) for key, value in found if key in KEYS]


async def _visit(port: int, seed: int) -> list[tuple[float, float]]:
    """Milliseconds of the empty view and of each click. Each narrows the grid by another key."""
    dice, tab, wants, times = random.Random(seed), Tab(port), dict[str, str](), []
    async with tab.visiting("/?all"):
        _, html = tab.load("/?all")
        for _ in range(CLICKS):
            choices = [(key, value) for key, value in offered(html) if key not in wants]
            if not choices:
                break
            key = dice.choice(sorted({key for key, _ in choices}))
            wants[key] = dice.choice([value for other, value in choices if other == key][:8])
            await asyncio.sleep(PAUSE)
            floor, _ = tab.load("/floor/")
            await asyncio.sleep(PAUSE)
            taken, html = tab.htmx("/refine/", {"add": f"is.{key}={wants[key]}"})
            assert fitting(refs_in(html), wants), f"the grid does not keep to {wants}"
            assert 'class="tally"' in html, "the grid came without facets"
            times.append((floor, taken))
        await asyncio.sleep(ADVISOR_DONE)
    return times


async def measure(port: int, visits: int, *, judged: bool) -> list[Figure]:
    each = [await _visit(port, seed) for seed in range(WARM_UP + visits)]
    floor, clicks = zip(*(pair for times in each[WARM_UP:] for pair in times), strict=True)
    return [
        Figure("empty view, median", median(floor), "ms"),
        Figure("click to grid with facets, median", median(clicks), "ms", at_most=40 if judged else None),
        Figure("click to grid with facets, 95th percentile", percentile(clicks, 0.95), "ms"),
    ]
