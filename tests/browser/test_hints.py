"""Every reason that the coach gives for a tile, and every deal that it shows, checked against the plain rules."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from tests.support import plain_rules as plain
from tests.support.claims import CLAIMS, FROM_THE_GAMES, NO_CAUSE, WITH_NO_RIVAL
from tests.support.plays import LOWS
from tests.support.seat import Seat, named
from tests.support.taps import press, said, tap

POSITIONS = 2400
EXPLAIN = """(text) => JSON.stringify(JSON.parse(text).map((view) => {
    const seatView = new SeatView(view);
    const judgement = Player.weigh(view, { effort: 700 });
    const tile = judgement.choices[0].tile;
    const order = TableTalk.order(Turn.of(seatView), tile);
    const corrections = judgement.choices.slice(1).map(({ tile: other }) =>
        ({ other, ...BetterTile.explain(seatView, judgement.games, tile, other) }));
    return [BetterTile.advise(seatView, judgement), ...corrections].map((told) => ({ tile, order, ...told }));
}))"""


def position(dice):
    """A choice in a random hand, whose bidder has the best of several draws for the contract."""
    call = dice.choice([*plain.CALLS, *plain.CALLS, "doubles", "follow-me", "follow-me-doubles-low", *LOWS, *LOWS])
    bid = 42 if call in LOWS else dice.choice([30, 30, 30, 31, 35, 84])

    def merit(dealt):
        if call in LOWS:
            return -sum(min(tile) for tile in dealt[0])
        return sum(2 * plain.is_trump(call, tile) + (tile[0] == tile[1]) for tile in dealt[0])

    dealt = max((plain.shaken(dice) for _ in range(20)), key=merit)
    hand, played = plain.Hand(call, dealt, bid, 0, 0), []
    for _ in range(dice.randrange(18)):
        played.append(dice.choice(hand.legal()))
        hand.play(played[-1])
    if hand.outcome() != "open" or len(hand.legal()) < 2:
        return position(dice)
    view = {"call": call, "bid": bid, "bids": [], "hand": plain.mask(hand.hands[hand.turn])}
    return Seat(call, bid, dealt, played), view | {"played": list(map(plain.SET.index, played))}


@pytest.fixture(scope="module")
def told(modules):
    dice = random.Random(33)
    seats, views = zip(*(position(dice) for _ in range(POSITIONS)), strict=True)
    answers = json.loads(modules.evaluate(EXPLAIN, json.dumps(views)))
    return [(seat, one) for seat, all_told in zip(seats, answers, strict=True) for one in all_told]


@pytest.mark.sweep
def test_every_reason_is_short_and_true_and_does_not_hold_for_the_other_tile(told):
    met = set()
    for seat, one in told:
        reason, tile = one["reason"], plain.SET[one["tile"]]
        assert len(f"{one['order']} {reason}".split()) <= 25, reason
        assert not re.search(r"\d", re.sub(r"\d-\d", "", reason)), reason
        if "other" not in one:
            assert WITH_NO_RIVAL[reason](seat), reason
            continue
        if reason == NO_CAUSE or re.fullmatch(FROM_THE_GAMES, reason):
            continue
        ((pattern, claim),) = ((pattern, claim) for pattern, claim in CLAIMS.items() if re.fullmatch(pattern, reason))
        other, groups = plain.SET[one["other"]], re.fullmatch(pattern, reason).groups()
        assert claim(seat, tile, other, *groups), (reason, vars(seat))
        assert not claim(seat, other, tile, *groups), (reason, vars(seat))
        met.add(pattern)
    assert set(CLAIMS) - met == set()


def replayed(line, hands):
    """The hand at its end, and for each count tile the side that took it. The reader is seat 0."""
    dealt = [[tile for at, tile in enumerate(plain.SET) if mask >> at & 1] for mask in hands]
    hand, takers = plain.Hand(line["call"], dealt, line["bid"], line["bidder"], line["leader"]), {}
    for tile in (plain.SET[index] for index in line["played"]):
        assert tile in hand.legal()
        trick = [*hand.table, tile]
        hand.play(tile)
        if not hand.table:
            takers |= dict.fromkeys(trick, hand.turn % 2)
    return (hand.outcome() == "made") == (line["bidder"] % 2 == 0), takers


@pytest.mark.sweep
def test_every_deal_on_show_is_won_one_way_and_lost_the_other_by_the_tile_that_it_marks(told):
    shown = [one for _, one in told if "hands" in one.get("contrast", {})]
    assert len(shown) > POSITIONS / 2
    for one in shown:
        contrast = one["contrast"]
        lines = [way["line"] for way in contrast["ways"]]
        (is_won, takers), (is_won_otherwise, takers_otherwise) = (replayed(line, contrast["hands"]) for line in lines)
        assert (is_won, is_won_otherwise) == (True, False)
        assert [line["played"][contrast["from"]] for line in lines] == [one["tile"], one["other"]]
        if "count" in contrast:
            count = plain.SET[contrast["count"]]
            assert (count in plain.COUNT, takers[count], takers_otherwise[count]) == (True, 0, 1)
        if re.fullmatch(FROM_THE_GAMES, one["reason"]):
            assert named(one["reason"]) == [plain.SET[contrast["count"]]]


def test_a_bidder_who_holds_every_trump_is_told_of_the_count_that_an_off_invites(visit):
    hand = "hand=6-5,6-2,5-5,5-3,5-1,5-0,4-0&shaker=0&bids=pass,30,31,32&trump=fives&played=6-5,4-2,5-4,5-2,6-2"
    page = visit(f"review.html#{hand}")
    mistake = page.locator(".summary .mistake").filter(has_text="Trick 2")
    assert "six-four" in said(mistake.locator(".lesson"))
    tap(mistake.get_by_text("Show me"))
    expect(mistake.locator(".ways .marked")).to_have_text([re.compile("The 6-4 goes here")] * 2)


def test_a_hint_is_one_reason_with_the_counts_behind_show_me(visit):
    deal = "55,65,54,51,44,33,62,53,52,64,42,20,10,00,50,43,41,40,32,30,21,66,63,61,60,31,22,11"
    page = visit(f"play.html#shaker=1&deal={deal}&bids=pass,30,31,pass&trump=fives")
    press(page, "Hint")
    hint = page.locator(".board .answer > p")
    expect(hint).to_contain_text("Three trumps are still out. This pulls trump and keeps the lead.")
    expect(page.locator(".bars")).to_have_count(0)
    press(page, "Show me")
    expect(page.locator(".bars > div")).to_have_count(2)


SIGNS = """([held, played, indicating]) => Tiles.name(Player.choose({
    hand: Tiles.mask(Notation.tiles(held)), call: "sixes", bid: 30, bids: [30, 0, 0, 0],
    played: Notation.tiles(played), rules: { indicating },
}))"""


def test_partner_indicates_only_where_it_is_welcome(modules):
    position = ["4-4 4-0 3-1 2-0 2-1 1-0 3-0", "6-6 6-0"]
    assert modules.evaluate(SIGNS, [*position, "yes"]) == "4-0"
    assert modules.evaluate(SIGNS, [*position, "no"]) != "4-0"


def test_the_bidder_leads_to_the_double_that_was_shown(modules):
    played = "6-6 6-0 {} 6-1 6-5 6-2 5-1 1-0 4-4 4-0 4-2 4-3"
    leads = [modules.evaluate(SIGNS, ["6-4 6-3 3-1 2-1", played.format(sign), "yes"]) for sign in ("2-0", "3-0")]
    assert leads == ["2-1", "3-1"]
