"""The evaluator's verdict on every hand there is."""

from collections import Counter
from functools import cache

import numpy as np

from ..hands import all_hands, batches
from .weigh import choose

Strength = tuple[int, int]
"""A hand's ceiling and its worries. A higher ceiling is stronger; then fewer worries."""


@cache
def census() -> dict[Strength, int]:
    """How many hands have each strength, weakest first."""
    totals: Counter[Strength] = Counter()
    for batch in batches(all_hands()):
        choices = choose(batch)
        counts = np.bincount(choices.ceilings.astype(np.intp) << 8 | choices.worries)
        totals.update({divmod(int(key), 256): int(counts[key]) for key in np.flatnonzero(counts)})
    return {strength: totals[strength] for strength in sorted(totals, key=lambda s: (s[0], -s[1]))}


@cache
def hands_outranked() -> dict[Strength, int]:
    """For each strength, how many hands are strictly weaker."""
    weaker, outranked = 0, {}
    for strength, hands in census().items():
        outranked[strength] = weaker
        weaker += hands
    return outranked
