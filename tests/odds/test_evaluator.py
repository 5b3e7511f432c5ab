import random
from fractions import Fraction

import numpy as np
import pytest

from tests.support import plain_rules as plain
from texas42 import RuleError, evaluate_hand
from texas42.odds import catalog
from texas42.odds.evaluator.weigh import PREFERENCE, choose
from texas42.odds.hands import all_hands
from texas42.odds.laydowns import is_laydown

THIRTY_FIVE = "6-6 6-5 6-4 6-1 3-3 2-1 2-0"
LAYDOWN = "6-6 6-5 6-4 3-3 2-2 1-1 0-0"
RUBBISH = "4-2 3-2 2-1 2-0 6-5 5-3 6-1"


def by_hand(hand, call):
    """The rule as printed under the tool: the worries, and the limit."""
    outside = [tile for tile in plain.SET if tile not in hand]

    def above(tile, pool):
        return [t for t in pool if t != tile and plain.follows(call, tile, t) and plain.beats(call, tile, t, tile)]

    def top_of_suit(led):
        suit = [led, *above(led, plain.SET)]
        return suit[plain.winner(call, suit)]

    trumps = [tile for tile in hand if plain.is_trump(call, tile)]
    bosses = [tile for tile in hand if not above(tile, outside)]
    offs = [tile for tile in hand if tile not in trumps + bosses]
    bare = [off for off in offs if top_of_suit(off) not in hand]
    pull, worries = 0, 5
    if call != "follow-me":
        ranks = "".join(sorted(str(1 + len(above(tile, plain.SET))) for tile in trumps))
        pull = int(10 * (1 - (catalog.figures()[f"pull.ranks_{ranks}"].exact if ranks else 0)) + Fraction(1, 2))
        worries = pull + 3 * ("1" not in ranks)
    worries += 2 * len(offs) + len(bare)
    price = len(offs) + (pull > 2)
    for tile, count in plain.COUNT.items():
        worries += count // 5 * ((tile not in trumps + bosses) + (tile in outside and plain.is_trump(call, tile)))
        drawn = tile in outside and any(plain.follows(call, off, tile) for off in bare)
        price += count * (tile in offs or drawn or (pull > 2 and plain.is_trump(call, tile) and tile not in bosses))
    price = max(price, worries - 6)
    limit = 42 if price == 1 and len(offs) > len(bare) else max(30, 42 - price)
    return worries, None if worries > 18 else limit


def test_the_printed_rule_gives_the_same_verdicts():
    shaker = random.Random(3)
    for _ in range(300):
        hand = shaker.sample(plain.SET, 7)
        verdict = evaluate_hand(list(map(plain.name, hand)))
        if not verdict.laydown:
            worked = {call: by_hand(hand, call) for call in plain.CALLS}
            assert {option.call: option.worries for option in verdict.options} == {c: w[0] for c, w in worked.items()}
            assert worked[verdict.call] == (min(worries for worries, _ in worked.values()), verdict.bid)


def test_two_marks_are_bid_on_every_laydown_and_nothing_else():
    hands = all_hands()
    choices, laydowns = choose(hands), np.array([is_laydown(hands, call) for call in PREFERENCE])
    assert np.array_equal(choices.ceilings == 84, laydowns.any(axis=0))
    assert np.array_equal(laydowns[choices.calls, np.arange(len(hands))], laydowns.any(axis=0))
    weaker = (choices.ceilings < 35) | ((choices.ceilings == 35) & (choices.worries > 11))
    assert evaluate_hand(THIRTY_FIVE).outranks == Fraction(int(weaker.sum()), len(hands))
    assert sum(figure.exact for figure in catalog.tables()["verdict"]) == 1


@pytest.mark.parametrize(
    ("hand", "situation", "bid"),
    [
        (THIRTY_FIVE, {}, 35),
        (THIRTY_FIVE, {"standing": 31}, 32),
        (THIRTY_FIVE, {"standing": 35}, None),
        (THIRTY_FIVE, {"standing": 31, "partner": True}, None),
        (THIRTY_FIVE, {"standing": 30, "partner": True}, 31),
        (THIRTY_FIVE, {"forced": True}, 30),
        (RUBBISH, {}, None),
        (RUBBISH, {"forced": True}, 30),
        (LAYDOWN, {"standing": 30}, 84),
        (LAYDOWN, {"standing": "2 marks"}, 126),
        (LAYDOWN, {"standing": 210}, None),
    ],
)
def test_going_over(hand, situation, bid):
    assert evaluate_hand(hand, **situation).bid == bid


def test_the_offs_are_priced_against_the_budget():
    assert evaluate_hand(THIRTY_FIVE).steps[4].lines == (
        "The 2-1 is a bare off: 1 for the trick, 5 for the 3-2.",
        "The 2-0 is a bare off: 1 for the trick.",
        "A price of 7 fits the budget of a 35 bid, which can lose 7.",
    )


def test_refusals():
    with pytest.raises(RuleError, match="7 tiles, not 6"):
        evaluate_hand(THIRTY_FIVE[4:])
    with pytest.raises(RuleError, match="three passes"):
        evaluate_hand(THIRTY_FIVE, 30, forced=True)
