from itertools import combinations_with_replacement, product

import pytest

from texas42 import RuleError
from texas42.game.auction import Contract, legal_bids, run_auction
from texas42.game.house import QUESTIONS, HouseRules
from texas42.game.notation import parse_tiles
from texas42.game.scoring import are_possible, marks_won, outcome
from texas42.game.seats import Seat


def test_the_ladder():
    assert legal_bids(None) == (*range(30, 43), 84)
    assert legal_bids(41) == (42, 84)
    assert [legal_bids(bid) for bid in (42, 84, 126, 168, 210)] == [(84,), (126,), (168,), (210,), ()]


def test_bidding_starts_on_the_shakers_left():
    assert run_auction(Seat.RIGHT, [30, None, 31, None]) == Contract(Seat.PARTNER, 31)
    assert run_auction(Seat.YOU, [84, 126, 168, 210]) == Contract(Seat.YOU, 210)
    assert run_auction(Seat.YOU, [None] * 4) is None


@pytest.mark.parametrize(
    ("bids", "cause"),
    [
        ([31, 31, None, None], "Partner cannot bid 31 over 31"),
        ([126, None, None, None], "three marks as the opening bid"),
        ([42, 126, None, None], "three marks over one mark"),
        ([30, None, None], "four turns"),
        ([None] * 4, "shaker must bid"),
    ],
)
def test_illegal_auctions(bids, cause):
    with pytest.raises(RuleError, match=cause):
        run_auction(Seat.YOU, bids, forced=True)


@pytest.mark.parametrize(
    ("bidder", "bid", "points", "state", "marks"),
    [
        (Seat.YOU, 30, (29, 12), "open", (0, 0)),
        (Seat.YOU, 30, (30, 12), "made", (1, 0)),
        (Seat.PARTNER, 30, (0, 13), "set", (0, 1)),
        (Seat.LEFT, 35, (8, 0), "set", (1, 0)),
        (Seat.LEFT, 84, (0, 41), "open", (0, 0)),
        (Seat.LEFT, 84, (0, 42), "made", (0, 2)),
        (Seat.YOU, 126, (36, 1), "set", (0, 3)),
    ],
)
def test_made_or_set(bidder, bid, points, state, marks):
    assert outcome(Contract(bidder, bid), points) == state
    assert marks_won(Contract(bidder, bid), points) == marks


def test_possible_losses_are_those_of_some_way_to_share_out_the_count():
    real = set()
    for homes in product(range(7), repeat=5):
        tricks = [[count for count, home in zip((5, 5, 5, 10, 10), homes, strict=True) if home == t] for t in range(7)]
        if max(map(len, tricks)) <= 4:
            real |= {tuple(sorted(1 + sum(trick) for trick in tricks[:lost])) for lost in range(8)}
    for lost in range(8):
        for tricks in combinations_with_replacement(range(1, 32, 5), lost):
            assert are_possible(tricks) == (tricks in real), tricks


def table(**answers):
    keys = {key: key.replace("_", "-") for key in answers}
    return HouseRules({keys[key]: QUESTIONS[keys[key]].read(text) for key, text in answers.items()})


def test_a_table_may_allow_raises_of_two_marks():
    auction = HouseRules({"raises": QUESTIONS["raises"].read("two marks")}).auction(Seat.RIGHT)
    for bid, highest in ((30, 84), (84, 168), (168, 210)):
        auction = auction.say(bid)
        assert auction.offers()[-1] == (highest, "")


def test_an_auction_follows_the_house_rules():
    four_doubles, three = parse_tiles("66 55 44 33 21 20 10"), parse_tiles("66 55 44 31 21 20 10")
    start = table(plunge="4 doubles, 4 marks").auction(Seat.RIGHT)
    assert start.offers(four_doubles)[-2:] == [(84, ""), (168, "plunge")]
    assert start.offers(three)[-1] == (84, "")
    assert start.say(84).say(126).say(168).offers(four_doubles) == [(None, ""), (210, ""), (210, "plunge")]
    assert start.say(168, "plunge", four_doubles).say(210).special == ""
    assert table(opening_cap="none").auction(Seat.YOU).offers()[-1] == (210, "")
    assert table(all_pass="forced bid").auction(Seat.YOU).say(None).say(None).say(None).offers()[0] == (30, "")


def test_what_may_be_named_follows_the_house_rules():
    rules = table(nel_o="doubles low", doubles_as_trump="no", follow_me="high or low")
    assert rules.calls(41)[7:] == ["follow-me", "follow-me-doubles-low"]
    assert "nel-o-doubles-low" in rules.calls(42)
    assert rules.calls(168, "plunge")[7:] == ["follow-me"]
