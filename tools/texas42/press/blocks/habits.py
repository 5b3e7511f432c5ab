"""Blocks that state the habits, always in the words that were measured."""

from dataclasses import dataclass

from ...odds.measured import GROUPS, Measurement, habits
from ..markup.parts import Part
from .block import Block
from .listings import Lines


@dataclass(frozen=True)
class Habit(Part):
    name: str
    measured: Measurement
    drill: str | None

    @property
    def text(self) -> str:
        return f" {self.measured.sentence} "


def habit(block: Block) -> Habit:
    name = block.name("habit", habits())
    return Habit(name, habits()[name], block.checker.tool_link("train", habit=name))


def group(block: Block) -> Lines:
    name = block.name("group of habits", GROUPS)
    return Lines(tuple(one.sentence for one in habits().values() if one.group == name), is_numbered=False)
