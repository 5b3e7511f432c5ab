"""The score of a game in progress, from one side's view. Mirrored in the browser by score.js."""

import re
from dataclasses import dataclass

from .errors import NotationError
from .phrases import say
from .scoring import POINTS_IN_GAME

MARKS_IN_GAME = 7
GOALS = (*range(3, 12), POINTS_IN_GAME)
PATTERN = r" *([0-9]{1,3}) *(?:[-–,:/ ]|to) *([0-9]{1,3}) *"


@dataclass(frozen=True)
class Score:
    ours: int
    theirs: int
    goal: int = MARKS_IN_GAME
    """The marks that win the game, or 250 for a game in points."""

    @classmethod
    def read(cls, text: str, goal: int = MARKS_IN_GAME) -> "Score":
        if goal not in GOALS:
            raise NotationError(say("not_a_goal", text=goal))
        found = re.fullmatch(PATTERN, text, re.IGNORECASE)
        if not found:
            raise NotationError(say("not_a_score", text=text))
        score = cls(int(found[1]), int(found[2]), goal)
        if min(score.needs) < 1:
            raise NotationError(say("game_is_over", goal=goal))
        return score

    @property
    def is_in_points(self) -> bool:
        return self.goal == POINTS_IN_GAME

    @property
    def needs(self) -> tuple[int, int]:
        """How far our side is from winning, and how far theirs is."""
        return self.goal - self.ours, self.goal - self.theirs
