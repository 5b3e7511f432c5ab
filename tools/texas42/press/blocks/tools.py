"""Place a tool on a page."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..content.pages import RENAMED_TOOLS
from ..markup.parts import Part
from ..mistakes import Mistakes, Place
from ..toolbox.tools import TOOLS
from .block import Block

_CAN_SHARE = (["play", "train"], ["budget", "chance"])


@dataclass(frozen=True)
class Placed(Part):
    name: str
    place: Place

    @property
    def template(self) -> str:
        return f"tools/{self.name}"


def tool(block: Block) -> Placed:
    return Placed(RENAMED_TOOLS.get(block.text.strip().lower()) or block.name("tool", TOOLS), block.first_line)


def refuse_crowding(tools: Sequence[Placed], mistakes: Mistakes) -> None:
    if sorted(placed.name for placed in tools) in _CAN_SHARE:
        return
    for extra in tools[1:]:
        mistakes.add(extra.place, f"This page already has the {tools[0].name} tool. A page's link can hold only one.")
