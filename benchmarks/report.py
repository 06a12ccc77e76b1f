"""Figures, their targets, and the table that shows them."""

import math
import os
import platform
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil
from rich import box
from rich.console import Console
from rich.table import Table


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def target(self) -> str:
        if self.at_most is not None:
            return f"≤ {_amount(self.at_most, self.unit)}"
        return "" if self.at_least is None else f"≥ {_amount(self.at_least, self.unit)}"

    @property
    def verdict(self) -> str:
        if self.at_most is not None:
            return "met" if self.value <= self.at_most else "missed"
        if self.at_least is not None:
            return "met" if self.value >= self.at_least else "missed"
        return ""


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank, so that it is a time that was measured."""
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.inf


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    processor, memory = model[1] if model else platform.machine(), psutil.virtual_memory().total / 1e9
    software = f"{platform.system()}, Python {platform.python_version()}"
    return f"{processor}, {os.cpu_count()} cores, {memory:.0f} GB; {software}"


def show(figures: Sequence[Figure], caption: str) -> None:
    table = Table("Figure", "Measured", "Target", "", box=box.MARKDOWN)
    for one in figures:
        table.add_row(one.name, _amount(one.value, one.unit), one.target, one.verdict)
    console = Console(width=140, highlight=False)
    console.print(table)
    console.print(caption)


def _amount(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"
