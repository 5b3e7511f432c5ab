import random

import pytest

from tests.support import plain_rules as plain
from texas42 import RuleError
from texas42.game.calls import Suit
from texas42.game.replay import deal, replay
from texas42.game.seats import Seat

HANDS = [
    "5-5 6-5 5-4 5-1 4-4 3-3 6-2",
    "5-3 5-2 6-4 4-2 2-0 1-0 0-0",
    "5-0 4-3 4-1 4-0 3-2 3-0 2-1",
    "6-6 6-3 6-1 6-0 3-1 2-2 1-1",
]


@pytest.mark.parametrize("call", plain.CALLS)
def test_whole_hands_score_as_the_plain_rules_do(call):
    for seed in range(10):
        dealt, _, history = plain.random_play(random.Random(seed), call, 28)
        expected = [0, 0]
        for start in range(0, 28, 4):
            seats, tiles, _ = zip(*history[start : start + 4], strict=True)
            expected[seats[plain.winner(call, tiles)] % 2] += plain.points(tiles)
        hands = [list(map(plain.name, hand)) for hand in dealt]
        assert list(replay(call, hands, [plain.name(tile) for _, tile, _ in history]).points) == expected


def test_voids_are_those_shown():
    position = replay("fives", HANDS, "5-5 5-2 5-0 3-1 6-2 6-4 2-1")
    assert position.voids == {(Seat.RIGHT, Suit.FIVES), (Seat.PARTNER, Suit.SIXES)}
    assert position.turn is Seat.RIGHT


@pytest.mark.parametrize(
    ("played", "cause"),
    [("6-5 6-4", "renege: Left must follow fives with the 5-3 or 5-2"), ("6-6", "belongs to Right")],
)
def test_illegal_play(played, cause):
    with pytest.raises(RuleError, match=cause):
        replay("fives", HANDS, played)


def test_impossible_deals():
    with pytest.raises(RuleError, match="repeats the 5-5 and leaves out the 6-6"):
        deal("fives", [*HANDS[:3], HANDS[3].replace("6-6", "5-5")])
    with pytest.raises(RuleError, match="7 tiles, not 6"):
        deal("fives", [*HANDS[:3], HANDS[3][4:]])
