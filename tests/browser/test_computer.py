from functools import reduce

import pytest

from tests.support.taps import DEAL
from texas42 import Call, evaluate_hand, parse_tiles
from texas42.game.auction import Auction
from texas42.game.house import HouseRules
from texas42.game.notation import parse_bid
from texas42.game.replay import replay
from texas42.game.scoring import marks_for
from texas42.game.seats import Seat

GAME = """async ([seed, answers]) => {
    const match = new Match(seed, new HouseRules(answers)), hands = [];
    for (;; match.nextHand()) {
        await playOut(match, glance);
        hands.push([match.deal.write(), match.totals]);
        if (match.winners >= 0) return hands;
    }
}"""
ADVICE = """(link) => {
    const view = Deal.read(Object.fromEntries(new URLSearchParams(link))).view();
    const { tile, reason } = Jobs.hintTile(view);
    return [Tiles.name(tile), reason, Jobs.weigh(view).choices[0].chance];
}"""
HANDS = DEAL.partition("deal=")[2].partition("&")[0].split(",")


@pytest.fixture(scope="module", autouse=True)
def helpers(modules):
    """`glance` is the same judge with far less effort, for where it matters only that the play is legal."""
    modules.evaluate("""() => {
        window.think = async (job, asked) => Jobs[job](asked);
        window.glance = async (job, asked) =>
            job === "decide" ? Jobs.decide(asked) : Judge.weigh(asked, { effort: 200 }).choices[0].tile;
        window.playOut = async (match, think) => {
            while (!["over", "passed"].includes(match.deal.phase)) (await match.move(think))();
        };
    }""")


def advice(modules, deal, played="", bids="30,pass,pass,pass", trump="fives"):
    return modules.evaluate(ADVICE, f"deal={','.join(deal)}&shaker=3&bids={bids}&trump={trump}&played={played}")


@pytest.mark.parametrize(
    ("seed", "answers", "goal"), [(0, {}, 7), (1, {"all-pass": "forced-bid", "marks-to-win": "4"}, 4)]
)
def test_seeded_games_are_legal_and_rightly_scored(modules, seed, answers, goal):
    score, rules = [0, 0], HouseRules().with_answers(answers)
    for number, (deal, marks) in enumerate(modules.evaluate(GAME, [seed, answers])):
        tiles, shaker = parse_tiles(deal["deal"]), Seat(int(deal["shaker"]))
        hands = [tiles[start : start + 7] for start in range(0, 28, 7)]
        assert shaker is Seat.RIGHT.after(number)
        if contract := reduce(Auction.say, map(parse_bid, deal["bids"].split(",")), Auction(shaker, rules)).won:
            assert deal["trump"] == evaluate_hand(hands[contract.bidder]).call
            points = replay(deal["trump"], hands, deal["played"], contract.bidder).points
            assert sum(points) == 42
            won = marks_for(contract, Call(deal["trump"]).outcome(contract, points))
            score = [min(goal, total + more) for total, more in zip(score, won, strict=True)]
        assert marks == score
    assert max(score) == goal


def test_it_can_play_under_every_call(modules):
    for call in Call:
        played = modules.evaluate(
            """async ([link, trump]) => {
                const deal = Deal.read({ ...Object.fromEntries(new URLSearchParams(link)), trump });
                const match = Object.assign(new Match(1), { deal });
                await playOut(match, glance);
                return match.deal.write().played;
            }""",
            [DEAL.partition("#")[2], call.value],
        )
        assert sum(replay(call, [HANDS[start : start + 7] for start in range(0, 28, 7)], played).points) == 42


def test_hidden_tiles_make_no_difference(modules):
    swapped = HANDS[:7] + HANDS[21:] + HANDS[7:21]
    assert advice(modules, HANDS) == advice(modules, swapped)


def test_count_goes_to_partner_and_not_to_opponents(modules):
    partner = advice(modules, HANDS, "5-5,5-2,5-0,3-1,6-5,5-3")
    assert (partner[0] in ("3-2", "4-1"), "five points" in partner[1]) == (True, True), partner[1]
    opponent = advice(modules, HANDS, "5-5,5-2,5-0,3-1,6-5,5-3,3-2,6-0,4-4")
    assert opponent[0] == "4-2"


def test_the_bidder_keeps_the_last_trump_when_the_opponents_have_none(modules):
    deal = "60 52 50 32 30 21 00 65 62 44 43 41 40 20 64 55 51 33 31 11 10 66 63 61 54 53 42 22"
    hint = advice(modules, deal.split(), "60,20,10,61,50,40,64,42,30,62,55,63", trump="blanks")
    assert hint[0] in ("5-2", "3-2", "2-1")


LAYDOWN = list(
    map(str, parse_tiles("55 65 54 51 66 64 22 53 52 42 20 10 00 44 50 43 41 40 32 30 21 63 62 61 60 31 33 11"))
)


def test_on_a_laydown_the_hints_follow_the_order_that_was_shown(modules):
    link = f"deal={','.join(LAYDOWN)}&shaker=3&bids=84,pass,pass,pass&trump=fives"
    played = modules.evaluate(
        """async (link) => {
            const deal = Deal.read(Object.fromEntries(new URLSearchParams(link)));
            await playOut(Object.assign(new Match(1), { deal }), think);
            return deal.write().played;
        }""",
        link,
    )
    assert parse_tiles(played)[::4] == evaluate_hand(LAYDOWN[:7]).hand


def test_partner_believes_a_bid_of_two_marks(modules):
    # The trumps are gone, so all turns on whether the bidder has a bare off. Most hands do; a covered one is allowed.
    hint = advice(modules, LAYDOWN, "55,52,50,31,65,53,21,11,54,00", bids="84,pass,pass,pass")
    assert hint[2] > 0.55
