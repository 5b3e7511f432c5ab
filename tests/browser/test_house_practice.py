"""Practice and its reviews under a table's own rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import plain_rules as plain
from tests.support.taps import HURRIED, go, press, said, set_game, stored, tap

TEACHERS = "our-rules.html#all-pass=forced-bid&scoring=points&nel-o=doubles-suit&plunge=4-doubles-4-marks"
LOW, DOUBLES = "00,10,20,30,40,21,11", "66,55,44,33,22,65,54"
REST = ("64,63,62,61,60,53,52", "51,50,43,42,41,32,31")
NEL_O = f"shaker=3&deal={LOW},{REST[0]},{DOUBLES},{REST[1]}"
PLUNGE = f"shaker=1&deal={REST[0]},{LOW},{DOUBLES},{REST[1]}&plunge=4-doubles-4-marks"
GAMES = """async ([seed, customs, scoring, count]) => {
    const think = async (job, asked) =>
        job === "decide" ? Jobs.decide(asked) : Judge.weigh(asked, { effort: 100 }).choices[0].tile;
    let match = new Match(seed, new HouseRules({ ...customs, scoring }).forcing(true));
    const hands = [];
    for (; hands.length < count && match.winners < 0; match.nextHand()) {
        while (match.deal.phase !== "over") (await match.move(think))();
        match = Match.read(JSON.parse(JSON.stringify(match)));
        const { deal } = match;
        hands.push([deal.write(), deal.bid, deal.bidder, match.totals, match.winners]);
        if (match.winners >= 0) break;
    }
    return hands;
}"""
DECIDE = """(link) => {
    const deal = Deal.read(Object.fromEntries(new URLSearchParams(link))), plan = Jobs.decide(deal.auctionView);
    return [Auction.write(plan), plan.call];
}"""


def tiles(text):
    return [tuple(map(int, name.split("-"))) for name in text.split(",") if name]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_in_points_with_special_contracts_is_legal_and_rightly_scored(modules, seed):
    customs = {"nel-o": "doubles-reversed", "splash": "3-doubles-2-marks", "doubles-as-trump": "no"}
    totals = [0, 0]
    for link, bid, bidder, shown, winners in modules.evaluate(GAMES, [seed, customs, "points", 30]):
        dealt, is_splash = (
            tiles(link["deal"]),
            link["bids"].split(",")[(bidder - int(link["shaker"]) - 1) % 4] == "splash",
        )
        hands = [dealt[start : start + 7] for start in range(0, 28, 7)]
        hand = plain.Hand(link["trump"], hands, bid, bidder, (bidder + 2 * is_splash) % 4)
        assert link["trump"] != "doubles"
        for tile in tiles(link["played"]):
            assert tile in hand.legal()
            hand.play(tile)
        ours, is_plain = bidder % 2, link["trump"] in plain.CALLS and not is_splash
        taken = hand.points if is_plain else [0, 0]
        if hand.outcome() == "made":
            totals[ours] += max(bid, taken[ours])
        totals[1 - ours] += taken[1 - ours] + bid * (hand.outcome() == "set")
        assert (shown, winners >= 0) == (totals, max(totals) >= 250)
    assert max(totals) >= 250


def test_a_computer_bids_a_special_contract_only_where_it_is_allowed_and_pays(modules):
    def decided(link):
        return modules.evaluate(DECIDE, link)

    assert decided(NEL_O)[1] in plain.CALLS
    bid, call = decided(f"{NEL_O}&nel-o=doubles-high")
    assert (int(bid) >= 42, call) == (True, "nel-o-doubles-high")
    assert decided(f"{NEL_O}&nel-o=doubles-high&bids={bid},pass,pass,pass")[1] == call
    junk = f"shaker=3&deal={REST[0]},{LOW},{DOUBLES},{REST[1]}&nel-o=doubles-high"
    assert decided(junk)[1] in plain.CALLS
    weak = "shaker=3&deal=00,11,22,63,64,52,41,10,20,30,40,21,62,61,66,55,44,33,65,54,60,51,50,43,42,53,32,31"
    assert decided(f"{weak}&splash=3-doubles-3-marks")[0] != "splash"
    assert decided("hand=66,55,44,33,10,20,21&shaker=0&bids=pass,30,31&plunge=4-doubles-4-marks")[0] == "plunge"


def test_the_readers_rules_reach_their_game(visit):
    page = visit(TEACHERS)
    press(page, "Use these rules")
    go(page, "play.html")
    expect(page.locator(".in-force")).to_contain_text("Nel-O is played")
    expect(page.locator(".score")).to_have_text(re.compile(r"We 0\s*They 0"))
    press(page, "Higher…")
    press(page, "One mark")
    page.reload()
    match = stored(page, "game")["data"]["match"]
    assert (match["scoring"], match["deal"]["nel-o"], match["deal"]["forced"]) == ("points", "doubles-suit", "yes")


@pytest.mark.sweep
def test_nel_o_is_named_played_by_hints_and_reviewed(visit):
    page = visit(f"play.html#{NEL_O}&nel-o=doubles-high&bids=42,pass,pass,pass", before=HURRIED)
    press(page, "Hint")
    expect(page.locator(".board .answer")).to_contain_text("Name Nel-O, doubles high")
    press(page, "Nel-O, doubles high")
    expect(page.locator(".board .answer")).to_contain_text("Partner sits out")
    set_game(page, "Never")
    while page.locator('.board:is([data-turn="0"], [data-phase=over])').get_attribute("data-phase") != "over":
        press(page, "Hint")
        tap(page.locator(".hinted"))
    assert "Your side’s bid is made" in said(page.locator(".ending"))
    tap(page.locator(".ending").get_by_role("link"))
    page.locator("#result[data-done]").wait_for()
    expect(page.locator(".upshot")).to_contain_text("one mark at Nel-O, doubles high, and made it")
    expect(page.locator("[data-step=call]")).to_have_attribute("data-best", "nel-o-doubles-high")


def test_after_partners_plunge_the_reader_names_trump_and_leads(visit):
    page = visit(f"play.html#{PLUNGE}&bids=plunge,pass,pass,pass")
    expect(page.locator(".board .answer")).to_contain_text("You name trump and lead")
    assert page.locator(".bidding button").count() == 9
    press(page, "Sixes")
    expect(page.locator(".board")).to_have_attribute("data-turn", "0")
    expect(page.locator(".seat-2 .said")).to_have_text("Plunge")
    press(page, "Take back")
    expect(page.locator(".board")).to_have_attribute("data-phase", "calling")


def test_a_review_of_nel_o_blames_going_over_the_bidder(visit):
    page = visit(
        "review.html#hand=66,61,55,50,43,32,10&shaker=2&bids=42,pass,pass,pass&trump=nel-o-doubles-high&played=53,55"
    )
    page.locator("#result[data-done]").wait_for()
    expect(page.locator('[data-step="1"]')).to_have_attribute("data-best", "5-0")


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        (f"{NEL_O}&bids=plunge", "“plunge” is not a legal bid"),
        (f"{NEL_O}&bids=30,pass,pass,pass&trump=nel-o", "cannot be named there"),
        (f"{NEL_O}&bids=30,pass,pass,pass&trump=doubles&doubles-as-trump=no", "cannot be named there"),
        (f"{NEL_O}&bids=84,168", "“four marks” is not a legal bid"),
        (f"{NEL_O}&nel-o=maybe", "“maybe” is not an answer"),
    ],
)
def test_a_link_that_breaks_its_own_rules_is_refused(visit, settings, complaint):
    expect(visit(f"play.html#{settings}").locator(".drawer[open]")).to_contain_text(complaint)
