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
            known = [*catalog.FAMILIES, *catalog.tables(), *catalog.figures()]
            raise UnknownFigureError(unknown("figure", prefix, known))
        found += [(prefix, table) for table in tables]
    return found


def as_json(prefixes: Sequence[str]) -> object:
    figures: list[Figure] = []
    for prefix, table in selected(prefixes):
        if table.name.startswith(prefix):
            figures += table
        else:
            figures += [figure for figure in table if figure.name.startswith(prefix)]
    return catalog.as_json(figures)


def as_text(prefixes: Sequence[str]) -> str:
    tables = [_table(table) for _, table in selected(prefixes)]
    return "\n\n".join(dict.fromkeys(tables))  # two prefixes may pick out the same table


def one_figure(figure: Figure) -> str:
    note = textwrap.fill(figure.population.assumes, _WIDTH)
    return f"{figure.meaning}\n{figure.shown}, exactly {figure.exact}: {figure.counted}.\n{note}"


def _table(table: Table) -> str:
    has_room_for_counts = len(table.headings) == 2  # the labels, and one column of figures
    headings = list(table.headings)
    if has_room_for_counts:
        headings.append("Counted")
    rows = [headings]
    for label, figures in table.rows.items():
        row = [label, *map(_cell, figures)]
        if has_room_for_counts:
            row.append(figures[0].counted)
        rows.append(row)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    notes = [textwrap.fill(note, _WIDTH, initial_indent="  ", subsequent_indent="  ") for note in table.assumes]
    return "\n".join([f"{table.title}  [{table.name}]", *lines, *notes])


def _cell(figure: Figure) -> str:
    return f"{figure.shown:>7}  {figure.exact}"
