"""Every table and figure, by name. A family is counted the first time it is asked for."""

from collections.abc import Callable, Iterable
from functools import cache

from . import hand_tables, layout_tables
from .figure import Figure, Table

FAMILIES: dict[str, Callable[[], Iterable[Table]]] = {
    "hand": hand_tables.hand,
    "trumps": layout_tables.trumps,
    "together": layout_tables.together,
    "after_lead": layout_tables.after_lead,
    "pull": layout_tables.pull,
    "partner": layout_tables.partner,
    "void": layout_tables.void,
    "laydown": hand_tables.laydown,
    "verdict": hand_tables.verdict,
}


@cache
def family(name: str) -> tuple[Table, ...]:
    return tuple(FAMILIES[name]())


@cache
def tables() -> dict[str, Table]:
    return {table.name: table for name in FAMILIES for table in family(name)}


def figures() -> dict[str, Figure]:
    """Every figure that has a name."""
    return {figure.name: figure for table in tables().values() for figure in table}


@cache
def find(name: str) -> Figure | None:
    """Counts only the family that the name belongs to."""
    family_name = name.partition(".")[0]
    if family_name not in FAMILIES:
        return None
    for table in family(family_name):
        for figure in table:
            if figure.name == name:
                return figure
    return None


def select(prefix: str) -> list[Table]:
    """The tables whose name starts so, and the rows of others that have a figure that does."""
    family_prefix = prefix.partition(".")[0]
    families = [name for name in FAMILIES if name.startswith(family_prefix)]
    selected = []
    for name in families:
        for table in family(name):
            if table.name.startswith(prefix):
                selected.append(table)
            elif part := table.narrowed(prefix):
                selected.append(part)
    return selected


def as_json(chosen: Iterable[Figure]) -> dict[str, object]:
    return {"format": 1, "figures": {figure.name: figure.as_json() for figure in chosen}}
