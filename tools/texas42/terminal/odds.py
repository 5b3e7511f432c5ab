"""Figures as tables that a player can read."""

import textwrap
from collections.abc import Sequence

from ..game.phrases import unknown
from ..odds import catalog
from ..odds.figure import Figure, Table

_WIDTH = 96


class UnknownFigureError(ValueError):
    """No figure starts with a prefix that was asked for."""


def selected(prefixes: Sequence[str]) -> list[tuple[str, Table]]:
    """Each table that a prefix picks out, with that prefix."""
    found = []
    for prefix in map(str.lower, prefixes or [""]):
        tables = catalog.select(prefix)
        if not tables:
            raise UnknownFigureError(
                unknown("figure", prefix, [*catalog.FAMILIES, *catalog.tables(), *catalog.figures()])
            )
        found += [(prefix, table) for table in tables]
    return found


def as_json(prefixes: Sequence[str]) -> object:
    return catalog.as_json(
        figure
        for prefix, table in selected(prefixes)
        for figure in table
        if figure.name.startswith(prefix) or table.name.startswith(prefix)
    )


def as_text(prefixes: Sequence[str]) -> str:
    return "\n\n".join(dict.fromkeys(_table(table) for _, table in selected(prefixes)))


def _table(table: Table) -> str:
    rows = [list(table.headings), *([label, *map(_cell, row)] for label, row in table.rows.items())]
    if len(table.headings) == 2:
        for row, detail in zip(rows, ["Counted", *(figure.counted for figure in table)], strict=True):
            row.append(detail)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    notes = [textwrap.fill(note, _WIDTH, initial_indent="  ", subsequent_indent="  ") for note in table.assumes]
    return "\n".join([f"{table.title}  [{table.name}]", *lines, *notes])


def _cell(figure: Figure) -> str:
    return f"{figure.shown:>7}  {figure.exact}"
