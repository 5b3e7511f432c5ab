import random
import re
from fractions import Fraction

import pytest

from tests.support import plain_rules as plain
from tests.support.wording import pattern_of
from texas42 import RuleError, evaluate_hand
from texas42.game.bids import BIDS, legal_bids
from texas42.game.tiles import tiles_in
from texas42.odds import catalog
from texas42.odds.evaluator.census import every_rating
from texas42.odds.evaluator.rule import CHOOSING_TRUMP, LINES, RARE_LINES
from texas42.odds.evaluator.wording import WORDING
from texas42.odds.hands import all_hands

COMFORTABLE = "6-6 6-5 6-4 6-1 3-3 2-1 2-0"
STRONG = "6-6 6-5 6-4 6-1 5-5 4-4 2-0"
COVERED = "5-5 6-5 5-1 6-6 4-4 2-2 2-0"
FOR_MARKS = "6-6 6-5 6-4 6-1 5-5 5-3 1-1"
LAYDOWN = "6-6 6-5 6-4 3-3 2-2 1-1 0-0"
NINE = "3-3 6-3 3-1 5-5 4-1 4-2 2-0"
RUBBISH = "4-2 3-2 2-1 2-0 6-5 5-3 6-1"


def numbers(line):
    return list(map(int, re.findall(r"\d+", line)))


def by_the_card(hand, call):
    """The total, the offs, and whether the hand is worth two marks, worked from the rule as it is printed."""
    (for_top, for_next, for_trump, for_double), (for_count, for_short) = numbers(LINES[0]), numbers(LINES[1])

    def above(tile):
        return [t for t in plain.SET if t != tile and plain.follows(call, tile, t) and plain.beats(call, tile, t, tile)]

    trumps = [tile for tile in hand if plain.is_trump(call, tile)]
    offs = [tile for tile in hand if tile not in trumps and not set(above(tile)) <= set(hand)]
    if call == "follow-me":
        fewest, for_boss, for_call, for_count = numbers(RARE_LINES[0])
        total = for_boss * (7 - len(offs)) + for_call - for_count * sum(off in plain.COUNT for off in offs)
        return (total, offs, False) if 7 - len(offs) >= fewest else None
    ranks = sorted(len(above(tile)) for tile in trumps)
    total = sum({0: for_top, 1: for_next, 2: for_next}.get(rank, for_trump) for rank in ranks)
    total += sum(for_double if t[0] == t[1] else -for_count * (t in plain.COUNT) for t in hand if t not in trumps)
    total -= numbers(CHOOSING_TRUMP)[0] * (call == "doubles") + for_short * (len(trumps) <= 2)

    def top_over(off):
        (top,) = (tile for tile in above(off) if all(plain.beats(call, off, tile, t) for t in above(off) if t != tile))
        return top

    is_covered = all(top_over(off) in hand for off in offs)
    is_for_marks = ranks[:2] == [0, 1] and is_covered and len(trumps) - len(offs) >= numbers(LINES[4])[1]
    return (total, offs, is_for_marks) if trumps else None


def bid_by_the_card(total, offs, standing, is_partners, turn):
    (enough, opening, base, cap, over_partner), (to_jump, *_) = numbers(LINES[2]), numbers(LINES[3])
    least = standing + 1 if standing else opening
    if total < (over_partner if is_partners else enough) or least > min(base + total, 42 if len(offs) < 2 else cap):
        return None
    return max(least, cap) if total >= to_jump and turn != 4 else least


def test_the_printed_rule_gives_the_same_verdicts():
    dice, said = random.Random(3), set()
    high = [tile for tile in plain.SET if 6 in tile or tile[0] == tile[1] or tile == (5, 3)]
    for pool in [plain.SET] * 400 + [high] * 200:
        hand, turn, standing = dice.sample(pool, 7), dice.choice([None, 3, 4]), dice.choice([None, 30, 33, 35, 36, 38])
        is_partners = bool(standing) and dice.random() < 0.4
        verdict = evaluate_hand(list(map(plain.name, hand)), standing, is_partners, turn=turn)
        if verdict.laydown:
            continue
        worked = {call: found for call in plain.CALLS if (found := by_the_card(hand, call))}
        assert {one.call: one.total for one in verdict.options[: len(worked)]} == {c: w[0] for c, w in worked.items()}
        total, offs, is_for_marks = worked[verdict.call]
        assert (is_for_marks, total) == max((marks, points) for points, _, marks in worked.values())
        assert verdict.bid == (84 if is_for_marks else bid_by_the_card(total, offs, standing, is_partners, turn))
        said.add(verdict.bid)
    assert said >= {None, 30, 31, 34, 36, 37, 84}


def test_the_census_agrees_with_single_hands_and_the_ranks_are_exact():
    dice, hands, rated = random.Random(5), all_hands(), every_rating()
    for ceiling in set(rated.ceilings.tolist()):
        for at in dice.sample((rated.ceilings == ceiling).nonzero()[0].tolist(), 25):
            verdict = evaluate_hand(tiles_in(int(hands[at])))
            assert (verdict.ceiling or 0) == ceiling
            assert verdict.outranks == Fraction(int((rated.strengths < rated.strengths[at]).sum()), len(hands))
    figures = catalog.figures()
    assert (rated.strengths == rated.strengths.max()).sum() == figures["laydown.any_call"].part
    assert figures["verdict.pass"].part == (rated.ceilings == 0).sum()
    assert sum(figure.exact for figure in catalog.tables()["verdict"]) == 1


@pytest.mark.parametrize(
    ("hand", "situation", "bid"),
    [
        (COMFORTABLE, {}, 30),
        (COMFORTABLE, {"standing": 36}, None),
        (COMFORTABLE, {"standing": 30, "partner": True}, 31),
        ("5-5 6-5 5-2 3-3 1-1 4-0 2-0", {"standing": 31}, 32),
        (RUBBISH, {}, None),
        (RUBBISH, {"forced": True}, 30),
        (STRONG, {}, 36),
        (STRONG, {"turn": 1}, 36),
        (STRONG, {"turn": 4}, 30),
        (LAYDOWN, {"standing": 30}, 84),
        (LAYDOWN, {"standing": "2 marks"}, 126),
        (LAYDOWN, {"standing": 210}, None),
        (FOR_MARKS, {"standing": 42}, 84),
        (FOR_MARKS, {"standing": 84}, None),
        (FOR_MARKS, {"score": "6-3", "turn": 4}, 30),
        (FOR_MARKS, {"score": "6-3", "standing": 42}, 84),
        (STRONG, {"score": "3-6", "turn": 4}, 30),
        (STRONG, {"score": "3-6"}, 84),
        (COVERED, {"score": "3-6", "turn": 4}, 84),
        (COVERED, {"score": "6-6", "turn": 4}, 30),
        (COVERED, {"score": "3-6", "goal": 9, "turn": 4}, 30),
        (NINE, {}, 30),
        (NINE, {"score": "0-0", "goal": 250}, None),
    ],
)
def test_the_bid(hand, situation, bid):
    assert evaluate_hand(hand, **situation).bid == bid


@pytest.mark.parametrize("hand", [COMFORTABLE, STRONG, FOR_MARKS, NINE, RUBBISH])
def test_every_bid_is_legal_and_within_the_ceiling(hand):
    for standing in [None, *BIDS]:
        verdict = evaluate_hand(hand, standing, turn=3)
        assert not verdict.bid or (verdict.bid in legal_bids(standing) and verdict.bid <= verdict.ceiling)


SIGNS = {
    "trumps_add": 1,
    "for_follow_me": 1,
    "winners_add": 1,
    "for_doubles": -1,
    "for_shortness": -1,
    "count_exposed": -1,
}


@pytest.mark.parametrize("hand", [COMFORTABLE, NINE, LAYDOWN, "6-6 5-5 4-4 1-1 6-3 4-1 2-0"])
def test_the_steps_add_up(hand):
    verdict = evaluate_hand(hand)
    said = " ".join(verdict.reasons)
    terms = [
        sign * int(amount)
        for phrase, sign in SIGNS.items()
        for amount in re.findall(pattern_of(phrase, captured="adds"), said)
    ]
    assert sum(terms) == verdict.total
    assert WORDING["total"].format(total=verdict.total) in verdict.reasons


@pytest.mark.parametrize(
    ("situation", "cause"),
    [
        ({"standing": 30, "forced": True}, pattern_of("forced_over_bid")),
        ({"forced": True, "turn": 2}, pattern_of("forced_early")),
        ({"standing": 30, "turn": 1}, pattern_of("first_over_bid")),
        ({"standing": 30, "turn": 2, "partner": True}, pattern_of("partner_yet_to_speak")),
        ({"turn": 5}, pattern_of("not_a_turn")),
        ({"hand": COMFORTABLE[4:]}, "7 tiles, not 6"),
    ],
)
def test_refusals(situation, cause):
    with pytest.raises(RuleError, match=cause):
        evaluate_hand(**{"hand": COMFORTABLE, **situation})


@pytest.mark.parametrize(("score", "cause"), [("five", "five"), ("7-2", "7")])
def test_a_score_that_cannot_be_is_refused(score, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate_hand(COMFORTABLE, score=score)
