"""An evaluation's figures, as the terminal and the page both show them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from advisor.evaluation.results import Evaluation, Exchange, Result
from advisor.runs import Run

_USE = ("Calls", "Fallbacks", "Cost")


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    is_bad: bool


@dataclass(frozen=True)
class Table:
    title: str
    head: tuple[str, ...]
    rows: list[Row]


@dataclass(frozen=True)
class Summary:
    run: Evaluation
    earlier: Evaluation | None = None

    @property
    def rate(self) -> float | None:
        return _rate(self.run.results)

    @property
    def headline(self) -> str:
        statuses = [one.status for one in self.run.results]
        counts = (
            f"{statuses.count(one)} {one}"
            for one in ("passed", "flaky", "failed", "skipped")
            if one in statuses
        )
        return f"Pass rate {_percent(self.rate)}: {', '.join(counts)}"

    @property
    def setting(self) -> str:
        repeats = max(len(one.tries) for one in self.run.results)
        how = f"With {', '.join(self.run.models)}" if self.run.models else "Local, with no model"
        calls, _, cost = _use(_runs(self.run.results))
        parts = [
            how,
            f"each case {repeats} times" * (repeats > 1),
            f"{calls} calls, cost {cost}" * (calls != "0"),
        ]
        return "; ".join(filter(None, parts))

    @property
    def failures(self) -> list[Result]:
        return [one for one in self.run.results if one.first_failed]

    @property
    def skipped(self) -> dict[str, list[str]]:
        """The cases' names, by the reason."""
        reasons = dict.fromkeys(one.skipped for one in self.run.results if one.skipped)
        return {why: [one.name for one in self.run.results if one.skipped == why] for why in reasons}

    @property
    def changes(self) -> dict[str, list[str]]:
        """Against the earlier run. A case counts where both runs played it."""
        if self.earlier is None:
            return {}
        old = {one.name: one for one in self.earlier.results if one.tries}
        found: dict[str, list[str]] = {"Mended": [], "Broke": [], "Not in both runs": []}
        for new in (one for one in self.run.results if one.tries):
            if (was := old.pop(new.name, None)) is None:
                found["Not in both runs"].append(new.name)
            elif (before := _rate([was]) or 0) != (after := _rate([new]) or 0):
                found["Mended" if after > before else "Broke"].append(
                    f"{new.name} ({_score(was)} → {_score(new)})"
                )
        found["Not in both runs"] += old
        return found

    @property
    def earlier_headline(self) -> str:
        earlier = self.earlier and Summary(self.earlier)
        return f"{earlier.headline}. {earlier.setting}" if earlier else ""

    @property
    def tables(self) -> list[Table]:
        results = self.run.results
        skills = sorted({one.skill for one in results if not one.agent})
        agents = sorted({run.agent for run in _runs(results)} | {one.agent for one in results if one.agent})
        tables = [
            Table(
                "Agents",
                ("Agent", "Cases", "Passed", "Blamed", "Runs", "ms a run", *_USE),
                list(map(self._agent, agents)),
            ),
            Table(
                "Skills",
                ("Skill", "Cases", "Passed", "Turns", "ms a turn", *_USE),
                list(map(self._skill, skills)),
            ),
        ]
        return [table for table in tables if table.rows]

    def _agent(self, name: str) -> Row:
        own = [one for one in self.run.results if one.agent == name]
        runs = [run for run in _runs(self.run.results) if run.agent == name]
        blamed = sum(bool(t.blame and t.blame.agent == name) for one in self.failures for t in one.tries)
        cells = (name, len(own), _passed(own), blamed, len(runs), _mean([run.milliseconds for run in runs]))
        return Row((*map(str, cells), *_use(runs)), bool(blamed) or any(one.first_failed for one in own))

    def _skill(self, name: str) -> Row:
        own = [one for one in self.run.results if one.skill == name and not one.agent]
        times = [turn.milliseconds for turn in _turns(own)]
        cells = (name, len(own), _passed(own), len(times), _mean(times))
        return Row((*map(str, cells), *_use(_runs(own))), any(one.first_failed for one in own))


def _rate(results: Sequence[Result]) -> float | None:
    """In percent of all tries; skipped cases have none."""
    tries = sum(len(one.tries) for one in results)
    return 100 * sum(len(one.passes) for one in results) / tries if tries else None


def _percent(rate: float | None) -> str:
    """Rounded down, so that only no failure at all is 100%."""
    return "unknown" if rate is None else f"{int(rate * 10) / 10:g}%"


def _passed(results: Sequence[Result]) -> str:
    rate = _rate(results)
    return _percent(rate) if rate is not None else "skipped" if results else "-"


def _score(result: Result) -> str:
    return f"{len(result.passes)}/{len(result.tries)}"


def _turns(results: Iterable[Result]) -> list[Exchange]:
    return [turn for result in results for one in result.tries for turn in one.turns]


def _runs(results: Iterable[Result]) -> list[Run]:
    """Less those that a case gave, which took no time."""
    return [run for turn in _turns(results) for run in turn.runs if run.milliseconds]


def _mean(times: Sequence[float]) -> str:
    return f"{sum(times) / len(times):,.1f}" if times else "-"


def _use(runs: Sequence[Run]) -> tuple[str, str, str]:
    cost = sum((run.usage.cost for run in runs), Decimal(0))
    calls, fallbacks = sum(run.usage.calls for run in runs), sum(bool(run.usage.fallback) for run in runs)
    return str(calls), str(fallbacks), f"{cost:.4f}" if cost else "0"
