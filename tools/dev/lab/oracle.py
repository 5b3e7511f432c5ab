"""A model of making a bid that sees all four hands. It scores auctions without playing them."""

import numpy as np

from texas42.game.calls import Call
from texas42.odds.evaluator.rule import pull_chance
from texas42.odds.evaluator.weigh import HOLDINGS, PREFERENCE, Weighing
from texas42.odds.hands import Masks, fives_of_count, held

from .chances import LEVELS, Floats, Games, chance, logistic, terms_under

_PULLS = np.array([float(pull_chance(holding)) for holding in HOLDINGS])


def _facts(deals: Masks, call: Call) -> Floats:
    """What the bidder holds, and what partner and the opponents add to it or take away."""
    own, left, partner, right = (deals[:, seat].copy() for seat in range(4))
    alone, together = Weighing(own, call), Weighing(own | partner, call)
    size = np.bitwise_count
    outnumbered = np.maximum(held(left, call.trumps), held(right, call.trumps)).astype(int) - size(alone.trumps)
    pull = _PULLS[together.holding]
    facts = [
        *alone.leak_terms.values(),
        alone.laydown,
        _PULLS[alone.holding],
        size(alone.bosses & ~alone.trumps),
        fives_of_count(own),
        pull,
        pull * size(alone.trumps),
        outnumbered,
        np.maximum(0, outnumbered),
        size(together.trumps & together.bosses),
        held(partner, call.trumps),
        size(together.offs & own),
        size(together.bare & own),
        together.offs & own == 0,
        size(together.bosses & partner & ~together.trumps),
        fives_of_count(partner),
        fives_of_count(together.offs & own),
        fives_of_count(together.drawn_by(together.offs & own)),
        fives_of_count(together.missing_trumps),
    ]
    return np.column_stack([np.ones(len(deals)), terms_under(own, call), *facts]).astype(np.float64)


def _in_view_of(levels: Floats) -> Floats:
    """Each fact's weight may drift as the bid rises, and differ again for all seven tricks."""
    return np.column_stack([np.ones_like(levels), levels / len(LEVELS), levels == len(LEVELS) - 1])


class Oracle:
    def __init__(self, games: Games) -> None:
        order = np.argsort(games.calls, kind="stable")
        facts = np.concatenate([_facts(games.hands[games.calls == at], call) for at, call in enumerate(PREFERENCE)])
        levels = games.levels[order]
        crossed = (_in_view_of(levels.astype(float))[:, :, None] * facts[:, None, :]).reshape(len(facts), -1)
        fitted = logistic(np.column_stack([np.eye(len(LEVELS))[levels], crossed]), games.made[order])[0]
        self._by_level = fitted[: len(LEVELS)]
        self._weights = _in_view_of(np.arange(len(LEVELS), dtype=float)) @ fitted[len(LEVELS) :].reshape(3, -1)

    def chances(self, deals: Masks, call: Call) -> Floats:
        """For each deal and level: the chance that the first hand makes it."""
        return chance(_facts(deals, call) @ self._weights.T + self._by_level)
