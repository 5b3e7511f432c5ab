"""An exact figure, the table it belongs to, and the one place where figures are rounded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor

_TINY = Fraction(1, 1000)
_SLIGHT = Fraction(1, 100)


@dataclass(frozen=True)
class Population:
    """What a figure is counted over."""

    noun: str
    assumes: str


@dataclass(frozen=True)
class Figure:
    """`part` out of `whole`: a chance, or with `is_mean` a total to be averaged."""

    name: str
    meaning: str
    part: int
    whole: int
    population: Population
    is_mean: bool = False
    question: str = ""
    """What was asked, for a figure that has no table."""

    @property
    def exact(self) -> Fraction:
        return Fraction(self.part, self.whole)

    @property
    def shown(self) -> str:
        return rounded(self.exact) if self.is_mean else show_chance(self.exact)

    @property
    def counted(self) -> str:
        if self.is_mean:
            return f"a total of {self.part:,} over {self.whole:,} {self.population.noun}"
        return f"{self.part:,} of {self.whole:,} {self.population.noun}"

    @property
    def bar_length(self) -> str:
        """In hundredths of a certainty, which is the one scale of every bar."""
        return rounded(100 * self.exact, 1)

    def as_json(self) -> dict[str, str | int]:
        return {
            "exact": str(self.exact),
            "shown": self.shown,
            "part": self.part,
            "whole": self.whole,
            "meaning": self.meaning,
            "assumes": self.population.assumes,
        }


@dataclass(frozen=True)
class Table:
    """Figures in labelled rows. `headings` starts with the heading over the labels."""

    name: str
    title: str
    headings: tuple[str, ...]
    rows: Mapping[str, tuple[Figure, ...]]

    def __iter__(self) -> Iterator[Figure]:
        return (figure for row in self.rows.values() for figure in row)

    def narrowed(self, prefix: str) -> "Table | None":
        """Only the rows that have a figure whose name starts with the prefix."""
        rows = {}
        for label, row in self.rows.items():
            if any(figure.name.startswith(prefix) for figure in row):
                rows[label] = row
        return replace(self, rows=rows) if rows else None

    @property
    def assumes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(figure.population.assumes for figure in self))

    @property
    def has_bars(self) -> bool:
        """Chances read best as bars, unless all of them are slight."""
        return any(not figure.is_mean and figure.exact > _SLIGHT for figure in self)


def rounded(value: Fraction, places: int = 2) -> str:
    """Round half up. Trailing zeros go only when nothing was rounded away."""
    scale = 10**places
    units = floor(value * scale + Fraction(1, 2))
    whole, decimals = divmod(units, scale)
    if places == 0:
        return f"{whole:,}"
    text = f"{whole:,}.{decimals:0{places}}"
    is_exact = units == value * scale
    return text.rstrip("0").rstrip(".") if is_exact else text


def show_chance(chance: Fraction) -> str:
    """Never 0% for the possible, nor 100% for the uncertain."""
    if 0 < chance < _TINY:
        return f"1 in {rounded(1 / chance, 0)}"
    if 0 < 1 - chance < _TINY:
        return f"all but {show_chance(1 - chance)}"
    return f"{rounded(100 * chance)}%"
