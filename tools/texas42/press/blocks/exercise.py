"""A position that the reader answers. Lessons and puzzles both come out as one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...game import reasons
from ...game.calls import Call
from ...game.contracts import Contract
from ...game.seats import Seat
from ...game.tiles import Tile
from ..markup._conditions import Condition, read_condition
from ..markup.checker import Checker
from ..markup.parts import Part, Prose
from ._scene import Played, Scene


@dataclass(frozen=True)
class Option:
    answer: Tile | str
    verdict: Literal["right", "wrong", "refused"]
    says: str
    tricks: Sequence[Played] = ()
    """What follows from choosing it."""
    layout: Sequence[Sequence[Tile]] = ()
    """The hands in which that happens, if the reader could not see them."""


@dataclass(frozen=True)
class Exercise(Part):
    call: Contract
    names_call: bool
    ask: Prose
    note: Prose
    table: Played | None
    shown: tuple[Tile, ...]
    """Tiles to look at, when the options are words."""
    options: Sequence[Option]
    players: tuple[Seat, ...] = field(default=Seat.YOU.round, kw_only=True)
    when: Condition | None = field(default=None, kw_only=True)
    """The tables that it is for, if not all."""

    @property
    def is_picked_from_trick(self) -> bool:
        """Whether the options are the tiles on the table."""
        return self.table is not None and [option.answer for option in self.options] == list(self.table[1])

    @property
    def _is_played(self) -> bool:
        return isinstance(self.options[0].answer, Tile) and not self.is_picked_from_trick

    @property
    def scene(self) -> Scene:
        """A question about the trick itself must not be answered by the table."""
        trick, held = self.table or (Seat.YOU, ()), len(self.options) * self._is_played
        return Scene(self.call, trick, held, self.names_call, tells_winner=self._is_played, players=self.players)

    @property
    def as_json(self) -> dict[str, object]:
        """For exercise.js."""
        options = [
            {
                "name": str(option.answer),
                "verdict": option.verdict,
                "says": option.says,
                "tricks": [[leader.value, _indices(tiles)] for leader, tiles in option.tricks],
                "layout": list(map(_indices, option.layout)),
            }
            for option in self.options
        ]
        return {"call": self.call.value, "options": options, "scene": self.scene.as_json if self._is_played else None}


def where_played(checker: Checker, calls: Collection[Contract]) -> Condition | None:
    """A position that has doubles as trump, or offers them, is kept from a table that bars them."""
    return read_condition(checker, "if", "doubles as trump: yes") if Call.DOUBLES in calls else None


def refusal(call: Contract, led: Tile, hand: Sequence[Tile], tile: Tile) -> Option:
    why = reasons.not_following(call, call.suit_led(led), tile)
    return Option(tile, "refused", f"{why} {reasons.choice(call, led, hand).duty}")


def _indices(tiles: Sequence[Tile]) -> list[int]:
    return [tile.index for tile in tiles]
