"""Every kind of block, by the name on its fence."""

from collections.abc import Callable

from markdown_it.token import Token

from ...game.phrases import unknown
from ..markup.checker import Checker
from ..markup.parts import Part
from ..mistakes import ContentError
from . import asked, charts, deal, examples, habits, listings, pictures, tools
from .block import Block
from .exercises import lesson, problem, puzzle

BLOCKS: dict[str, Callable[[Block], Part]] = {
    "tiles": pictures.tiles,
    "suits": pictures.suits,
    "picture": pictures.picture,
    "chart": charts.chart,
    "trick": examples.trick,
    "follow": examples.follow,
    "hand": examples.hand,
    "nine": examples.nine,
    "your-bid": examples.your_bid,
    "habit": habits.habit,
    "habits": habits.group,
    "deal": deal.deal,
    "lesson": lesson.lesson,
    "puzzle": puzzle.puzzle,
    "problem": problem.problem,
    "table": listings.table,
    "list": listings.listing,
    "tool": tools.tool,
    "asked": asked.asked,
    "text": lambda block: pictures.Verbatim(block.text),
}


def check_block(checker: Checker, fence: Token) -> Part:
    kind = fence.info.strip().lower() or "text"
    if kind not in BLOCKS:
        raise ContentError(unknown("block", kind, BLOCKS))
    return BLOCKS[kind](Block(checker, fence.content, fence.meta["place"]))
