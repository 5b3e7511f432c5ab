"""The games that each choice in a problem won in the lab, and the replies that follow from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ....game.tiles import Tile
from ...content.fields import Fields, whole_number
from ...mistakes import ContentError
from .exercise import Option

GAMES = 1000
"""Each choice is played in so many, as in the lab's counts.js."""
_CLEAR = 50
"""Choices within so many games of the best are all right, and must be so many ahead of the rest."""


def items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def _counts(text: str, name: Callable[[str], str]) -> dict[str, int]:
    pairs = [item.rpartition(" ") for item in items(text)]
    if not all(choice for choice, _, _ in pairs):
        raise ContentError("Give each choice and the games that it won, as in “6-4 580, 5-4 390”.")
    won = {name(choice): whole_number(games) for choice, _, games in pairs}
    has_repeats = len(won) < len(pairs)
    if len(won) < 2 or has_repeats:
        raise ContentError("A problem needs two choices or more, each given once.")
    return won


@dataclass(frozen=True)
class GamesWon:
    won: Mapping[str, int]
    shaken: int
    """Games that nobody bids after a pass."""
    best: list[str]

    @classmethod
    def read(cls, fields: Fields, name: Callable[[str], str]) -> "GamesWon":
        """`name` tidies the name of a choice, and refuses one that is not legal."""
        won = fields["won"].read(lambda text: _counts(text, name))
        shaken = fields.get("shaken", whole_number, 0)
        if max(won.values()) > GAMES or won.get("Pass", 0) + shaken > GAMES:
            raise ContentError(f"Each choice is played in only {GAMES:,} games.", fields["won"].place)

        merit: dict[str, float] = dict(won)
        if "Pass" in merit:
            merit["Pass"] += shaken / 2  # a hand that is shaken again is neither won nor lost
        highest = max(merit.values())
        best = sorted(choice for choice in merit if merit[choice] > highest - _CLEAR)
        least_of_best = min(merit[choice] for choice in best)
        rest = [merit[choice] for choice in merit if choice not in best]
        if not rest or least_of_best - max(rest) < _CLEAR:
            raise ContentError(f"The answer must win at least {_CLEAR} games more than the rest.", fields["won"].place)
        fields.check("answer", best, lambda text: sorted(map(name, items(text))), ", ".join(best))

        # A pass comes first and the rest go by name, which says nothing of which is best.
        in_order = sorted(won, key=lambda choice: (choice != "Pass", choice))
        return cls({choice: won[choice] for choice in in_order}, shaken, best)

    def option(self, name: str, answer: Tile | str, doing: Callable[[str], str]) -> Option:
        """`doing` words a choice as a deed, such as “playing the 6-4”."""

        def result(choice: str) -> str:
            won = self.won[choice]
            thrown_in = self.shaken if choice == "Pass" else 0
            if thrown_in == GAMES:
                return "passing throws them all in"
            if self.shaken:
                return f"{doing(choice)} wins {won:,} and loses {GAMES - won - thrown_in}"
            return f"{doing(choice)} wins {won:,}"

        says = f"In {GAMES:,} games, {result(name)}"
        if name not in self.best:
            return Option(answer, "wrong", f"{says}. Another choice does better.")
        rest = [choice for choice in self.won if choice not in self.best]
        rival = max(rest, key=lambda choice: self.won[choice])
        return Option(answer, "right", f"{says}; {result(rival)}.")
