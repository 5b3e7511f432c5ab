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


@dataclass(frozen=True)
class GamesWon:
    won: Mapping[str, int]
    shaken: int
    """Games that nobody bids after a pass."""
    best: list[str]

    @classmethod
    def read(cls, fields: Fields, name: Callable[[str], str]) -> "GamesWon":
        """`name` tidies the name of a choice, and refuses one that is not legal."""

        def counts(text: str) -> dict[str, int]:
            pairs = [item.rpartition(" ") for item in items(text)]
            if not all(choice for choice, _, _ in pairs):
                raise ContentError("Give each choice and the games that it won, as in “6-4 580, 5-4 390”.")
            won = {name(choice): whole_number(games) for choice, _, games in pairs}
            if len(won) < max(2, len(pairs)):
                raise ContentError("A problem needs two choices or more, each given once.")
            return won

        won = fields["won"].read(counts)
        shaken = fields.get("shaken", whole_number, 0)
        if max(*won.values(), won.get("Pass", 0) + shaken) > GAMES:
            raise ContentError(f"Each choice is played in only {GAMES:,} games.", fields["won"].place)
        # A hand that is shaken again is neither won nor lost.
        merit = {choice: games + shaken / 2 * (choice == "Pass") for choice, games in won.items()}
        best = sorted(choice for choice in merit if merit[choice] > max(merit.values()) - _CLEAR)
        rest = [merit[choice] for choice in merit if choice not in best]
        if not rest or min(merit[choice] for choice in best) - max(rest) < _CLEAR:
            raise ContentError(f"The answer must win at least {_CLEAR} games more than the rest.", fields["won"].place)
        fields.check("answer", best, lambda text: sorted(map(name, items(text))), ", ".join(best))
        # In an order that says nothing of which is best.
        return cls(dict(sorted(won.items(), key=lambda pair: (pair[0] != "Pass", pair[0]))), shaken, best)

    def option(self, name: str, answer: Tile | str, doing: Callable[[str], str]) -> Option:
        """`doing` words a choice as a deed, such as “playing the 6-4”."""

        def result(choice: str) -> str:
            won = self.won[choice]
            thrown_in = self.shaken * (choice == "Pass")
            if thrown_in == GAMES:
                return "passing throws them all in"
            return f"{doing(choice)} wins {won:,}" + f" and loses {GAMES - won - thrown_in}" * bool(self.shaken)

        says = f"In {GAMES:,} games, {result(name)}"
        if name not in self.best:
            return Option(answer, "wrong", f"{says}. Another choice does better.")
        rival = max((choice for choice in self.won if choice not in self.best), key=self.won.__getitem__)
        return Option(answer, "right", f"{says}; {result(rival)}.")
