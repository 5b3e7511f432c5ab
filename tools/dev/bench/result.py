"""One measurement against its target."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from time import perf_counter


@dataclass(frozen=True)
class Result:
    label: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        if self.at_most is not None and self.value > self.at_most:
            return False
        return self.at_least is None or self.value >= self.at_least

    @property
    def _decimals(self) -> int:
        if self.value >= 100:
            return 0
        if self.value >= 1:
            return 1
        return 3

    def __str__(self) -> str:
        line = f"{self.label:<58}{self.value:>9.{self._decimals}f} {self.unit:<3}"
        if self.at_most is None and self.at_least is None:
            return line
        target = f"at least {self.at_least:g}" if self.at_most is None else f"at most {self.at_most:g}"
        return f"{line} {'ok' if self.met else 'MISSED'} ({target})"


def seconds(work: Callable[[], object], runs: int = 5) -> float:
    """The median of several runs."""
    times = []
    for _ in range(runs):
        started = perf_counter()
        work()
        times.append(perf_counter() - started)
    return median(times)
