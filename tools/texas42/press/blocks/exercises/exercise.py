"""The one model of an exercise: a position, a question, the answers, and the reply to each."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ....game import reasons
from ....game.calls import Call
from ....game.contracts import Contract
from ....game.tiles import Tile
from ...markup.checker import Checker
from ...markup.conditions import Condition, read_condition
from ...markup.parts import Part, Prose
from ..scene import Played, Scene

LOOKS = ("marked", "plain")


@dataclass(frozen=True)
class Option:
    """One answer, and the reply to it. The browser's drills make the same thing in exercises/options.js."""

    answer: Tile | str
    verdict: Literal["right", "wrong", "refused"]
    says: str = ""
    tricks: Sequence[Played] = ()
    """What follows from choosing it."""
    layout: Sequence[Sequence[Tile]] = ()
    """The hands in which that happens, if the reader could not see them."""

    @property
    def as_json(self) -> dict[str, object]:
        data: dict[str, object] = {"name": str(self.answer), "verdict": self.verdict}
        if self.says:
            data["says"] = self.says
        if self.tricks:
            data["tricks"] = [[leader.value, _indices(tiles)] for leader, tiles in self.tricks]
        if self.layout:
            data["layout"] = [_indices(hand) for hand in self.layout]
        return data


@dataclass(frozen=True, kw_only=True)
class Exercise(Part):
    call: Contract | None
    """What the tiles are drawn under."""
    scene: Scene | None
    hand: tuple[Tile, ...]
    ask: Prose
    options: Sequence[Option]
    note: Prose = field(default_factory=Prose)
    """What is added once the reader is right."""
    name: str = ""
    look: str = ""
    """Whether its tiles are marked or plain, whatever the reader has chosen."""
    names_call: bool = True
    when: Condition | None = None
    """The tables that it is for, if not all."""
    view: Mapping[str, object] | None = None
    """What the reader's seat knows, if the judge is to say how a wrong answer compares."""

    @property
    def right(self) -> list[Option]:
        return [option for option in self.options if option.verdict == "right"]

    @property
    def is_played(self) -> bool:
        """Whether the answers are the tiles in the reader's hand."""
        return self.options[0].answer in self.hand

    @property
    def is_picked_from_trick(self) -> bool:
        """Whether the answers are the tiles on the table."""
        return self.scene is not None and self.options[0].answer in self.scene.tiles

    @property
    def as_json(self) -> dict[str, object]:
        """For exercise.js. It needs the scene only if an answer changes it."""
        data: dict[str, object] = {"call": self.call, "options": [option.as_json for option in self.options]}
        if self.view:
            data["view"] = self.view
        elif self.scene and self.is_played:
            data["scene"] = self.scene.as_json
        return data


def among(answers: Iterable[Tile | str], right: Tile | str, says: str, hint: str) -> list[Option]:
    """One right answer, and the same hint for all the others."""
    return [Option(one, "right", says) if one == right else Option(one, "wrong", hint) for one in answers]


def refusal(call: Contract, table: Sequence[Tile], hand: Sequence[Tile], tile: Tile) -> Option:
    led = table[0] if table else tile
    duty = reasons.choice(call, led, hand).duty
    if not call.suits:
        return Option(tile, "refused", duty)
    why = reasons.not_following(call, call.suit_led(led), tile)
    return Option(tile, "refused", f"{why} {duty}")


def where_played(checker: Checker, calls: Collection[Contract]) -> Condition | None:
    """A position that has doubles as trump or follow me, or offers one, is kept from a table that bars it."""
    rules = {Call.DOUBLES: "doubles as trump: yes", Call.FOLLOW_ME: "follow me: played"}
    needed = [rule for call, rule in rules.items() if call in calls]
    return read_condition(checker, "if", "; ".join(needed)) if needed else None


def _indices(tiles: Sequence[Tile]) -> list[int]:
    return [tile.index for tile in tiles]
