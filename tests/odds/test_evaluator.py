import random
import re
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from tests.support import plain_rules as plain
from texas42 import Call, RuleError, evaluate_hand
from texas42.game.auction import BIDS, legal_bids
from texas42.game.notation import parse_bid
from texas42.odds import catalog
from texas42.odds.evaluator.advice import Situation, advise
from texas42.odds.evaluator.rule import LIMITS, RULE, WORRIES
from texas42.odds.evaluator.weigh import PREFERENCE, Weighing, choose
from texas42.odds.hands import all_hands, held
from texas42.odds.laydowns import is_laydown

COMFORTABLE = "6-6 6-5 6-4 6-1 3-3 2-1 2-0"
LAYDOWN = "6-6 6-5 6-4 3-3 2-2 1-1 0-0"
RUBBISH = "4-2 3-2 2-1 2-0 6-5 5-3 6-1"


THIN = "6-5 6-4 6-3 6-2 5-4 5-3 3-2"
NO_DOUBLE = "6-5 6-4 6-3 6-2 6-1 5-5 4-4"


def by_hand(hand, call):
    """The worries, worked from the rule as it is printed under the tool."""
    (length, gap, follow_me), (any_off, bare_off, no_way_back), (on_trumps, on_offs, on_drawn) = (
        [list(map(int, re.findall(r"\d+", amount))) for amount, _ in rows] for rows in WORRIES.values()
    )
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
    if call == "follow-me":
        worries = follow_me[0] + no_way_back[0] * len(offs)
    else:
        if not trumps:
            return None
        run = sum(tile in bosses for tile in trumps)
        worries = [*length[::-1], 0, 0, 0][len(trumps) - 1] + ([*gap, 0, 0][run] if run < 7 - len(trumps) else 0)
    if offs:
        worries += any_off[0] + bare_off[0] * len(bare)
        for tile, count in plain.COUNT.items():
            drawn = tile in outside and any(plain.follows(call, off, tile) for off in bare)
            lacked = tile in outside and plain.is_trump(call, tile)
            worries += count // 5 * (on_trumps[0] * lacked + on_offs[0] * (tile in offs) + on_drawn[0] * drawn)
    return worries


def test_the_printed_rule_gives_the_same_verdicts():
    shaker = random.Random(3)
    for _ in range(300):
        hand = shaker.sample(plain.SET, 7)
        verdict = evaluate_hand(list(map(plain.name, hand)))
        if not verdict.laydown:
            worked = {call: worries for call in plain.CALLS if (worries := by_hand(hand, call)) is not None}
            assert {option.call: option.worries for option in verdict.options[: len(worked)]} == worked
            assert worked[verdict.call] == min(worked.values())
            worth = next(bid for most, bid in LIMITS if bid == "Pass" or worked[verdict.call] <= int(most.split()[-1]))
            assert parse_bid(worth) == verdict.ceiling


@pytest.fixture(scope="module")
def every():
    hands = all_hands()
    return hands, choose(hands)


def test_every_laydown_is_named_and_the_ranks_are_exact(every):
    hands, choices = every
    laydowns = np.array([is_laydown(hands, call) for call in PREFERENCE])
    assert np.array_equal(laydowns[choices.calls, np.arange(len(hands))], laydowns.any(axis=0))
    assert set(choices.ceilings[laydowns.any(axis=0)]) == {84}
    verdict = evaluate_hand(COMFORTABLE)
    assert verdict.outranks == Fraction(int((choices.worries > verdict.options[0].worries).sum()), len(hands))
    assert catalog.figures()["verdict.pass"].part == (choices.ceilings == 0).sum()
    assert sum(figure.exact for figure in catalog.tables()["verdict"]) == 1
    assert "even to stop an opponent" in catalog.figures()["verdict.pass"].meaning


def test_no_hand_names_a_suit_that_it_lacks_or_has_a_call_worth_more_than_its_verdict(every):
    hands, choices = every
    for index, call in enumerate(PREFERENCE):
        weighing = Weighing(hands, call)
        assert (weighing.worries >= choices.worries).all()
        assert not call.trumps or weighing.trumps[choices.calls == index].all()
    assert sorted(map(RULE.worth, range(60)), reverse=True) == list(map(RULE.worth, range(60)))


def test_the_tutorials_safe_first_bid_is_always_a_bid(every):
    hands, choices = every
    doubles = held(hands, Call.DOUBLES.trumps)
    for call in list(Call)[:7]:
        is_safe = (held(hands, call.trumps) >= 4) & (held(hands, call.trumps[:1]) == 1) & (doubles >= 2)
        assert choices.worries[is_safe].max() <= RULE.most_worries


@pytest.mark.parametrize(
    ("hand", "situation", "bid"),
    [
        (COMFORTABLE, {}, 30),
        (COMFORTABLE, {"standing": 31}, 32),
        (COMFORTABLE, {"standing": 41}, None),
        (COMFORTABLE, {"standing": 36, "partner": True}, None),
        (COMFORTABLE, {"standing": 30, "partner": True}, 31),
        (COMFORTABLE, {"forced": True}, 30),
        (RUBBISH, {}, None),
        (RUBBISH, {"forced": True}, 30),
        (THIN, {"turn": 1}, None),
        (THIN, {"turn": 4}, 30),
        (NO_DOUBLE, {"turn": 1}, 35),
        (NO_DOUBLE, {"turn": 4}, 30),
        (LAYDOWN, {"standing": 30}, 84),
        (LAYDOWN, {"standing": "2 marks"}, 126),
        (LAYDOWN, {"standing": 210}, None),
        # Hands that hidden-hand play shows to be worth more than their open-hand price.
        ("4-4 6-4 5-4 6-6 5-5 3-3 2-2", {"standing": 30}, 84),
        ("4-4 6-4 5-4 6-6 5-5 3-3 2-2", {"standing": 42}, 84),
        ("4-4 6-4 5-4 6-6 5-5 3-3 2-2", {"standing": 84}, None),
        ("6-6 6-5 6-3 6-1 5-5 4-4 3-3", {}, 84),
        (NO_DOUBLE, {"standing": 31}, 32),
        ("1-0 2-1 4-4 5-1 5-5 6-1 6-2", {}, 30),
        ("6-6 6-4 6-3 6-2 4-4 4-2 2-2", {"standing": 31}, 32),
    ],
)
def test_the_bid(hand, situation, bid):
    assert evaluate_hand(hand, **situation).bid == bid


def test_the_call():
    assert evaluate_hand("1-0 2-1 4-4 5-1 5-5 6-1 6-2").call == "ones"
    assert evaluate_hand(THIN, forced=True).call == "sixes"


def test_every_bid_is_legal_and_within_the_ceiling():
    for worries, standing, partner, turn in product(range(1, 40), [None, *BIDS], [False, True], [None, 2, 3, 4]):
        bid, _ = advise(worries, False, Situation(standing, partner, turn=turn))
        assert not bid or (bid in legal_bids(standing) and bid <= RULE.worth(worries))


def test_the_steps_add_up():
    *parts, total = evaluate_hand(COMFORTABLE).steps[1:]
    added = [sum(map(int, re.findall(r"add (\d+)", " ".join(step.lines)))) for step in parts]
    assert total.lines[0] == "{} for trumps, {} for offs and {} for count make {}.".format(*added, sum(added))
    assert "Bare, the 2-1 and 2-0: add 2." in parts[1].lines


@pytest.mark.parametrize(
    ("situation", "cause"),
    [
        ({"standing": 30, "forced": True}, "three passes"),
        ({"forced": True, "turn": 2}, "Only the shaker"),
        ({"standing": 30, "turn": 1}, "speak first"),
        ({"standing": 30, "turn": 2, "partner": True}, "partner has not spoken"),
        ({"turn": 5}, "5 is not a turn"),
        ({"hand": COMFORTABLE[4:]}, "7 tiles, not 6"),
    ],
)
def test_refusals(situation, cause):
    with pytest.raises(RuleError, match=cause):
        evaluate_hand(**{"hand": COMFORTABLE, **situation})
