"""Blocks that list what the build has counted or gathered."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from ...game.auction import BIDS, MARK
from ...game.scoring import loss_budget, marks_at_stake
from ...odds import catalog
from ...odds.evaluator import rule
from ..markup.context import Context
from .block import Block

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five")


@dataclass(frozen=True)
class Rung:
    """One bid on the ladder."""

    bid: int
    budget: int
    marks: int

    @property
    def survives(self) -> str:
        """The most count the bid can lose, given that count goes only with a trick."""
        if not self.budget:
            return "nothing"
        count = (self.budget - 1) // 5 * 5
        tricks = self.budget - count
        lost = f"{_NUMBER_WORDS[tricks]} trick{'s' * (tricks > 1)}"
        return {0: f"{lost}, no count", 5: f"5 in count and {lost}", 10: f"10 in count and {lost}"}[count]


LADDER = [Rung(bid, loss_budget(bid), marks_at_stake(bid)) for bid in BIDS]


def table(block: Block) -> Markup:
    tables = catalog.tables()
    return block.context.component("components/table", table=tables[block.name("table", tables)])


_LISTS: dict[str, Callable[[Context], dict[str, object]]] = {
    "budgets": lambda _: {"rungs": [rung for rung in LADDER if rung.bid <= MARK]},
    "ladder": lambda _: {"rungs": [rung for rung in LADDER if rung.bid >= MARK]},
    "evaluator-rule": lambda _: {"worries": rule.WORRIES, "decision": rule.DECISION},
    "figures": lambda _: {"families": {name: catalog.family(name) for name in catalog.FAMILIES}},
    "contents": lambda context: {"parts": context.edition.book.parts},
    "house-rules": lambda context: {"rules": context.edition.house_rules},
    "sources": lambda context: {"sources": context.edition.book.sources, "citations": context.edition.citations},
}


def listing(block: Block) -> Markup:
    context, name = block.context, block.name("list", _LISTS)
    return context.later(lambda: context.component(f"lists/{name}", **_LISTS[name](context)))
