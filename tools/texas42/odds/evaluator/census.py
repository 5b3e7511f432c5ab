"""The evaluator's verdict on every hand there is."""

from functools import cache

import numpy as np

from ..hands import all_hands, batches
from .weigh import Choices, choose

Strength = int
"""A hand's worries under its best call. Fewer is stronger."""


@cache
def every_choice() -> Choices:
    small = batches(all_hands(), 24)  # larger ones spend a third of the time asking the system for memory
    return Choices(*map(np.concatenate, zip(*(vars(choose(batch)).values() for batch in small), strict=True)))


@cache
def census() -> dict[Strength, int]:
    """How many hands have each number of worries under their best call, weakest first."""
    totals = np.bincount(every_choice().worries)
    return {int(worries): int(totals[worries]) for worries in np.flatnonzero(totals)[::-1]}


@cache
def hands_outranked() -> dict[Strength, int]:
    """For each number of worries, how many hands have more."""
    weaker, outranked = 0, {}
    for worries, hands in census().items():
        outranked[worries] = weaker
        weaker += hands
    return outranked
