"""The hand of the day, and the gentle table."""

import json
from datetime import UTC, datetime
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.browser.test_enlarged_text import NARROW, faults
from tests.support.taps import DEAL, HURRIED, go, press, said, second_tab, set_game, store, stored, tap

NOON = datetime(2027, 1, 5, 12, tzinfo=UTC)
CLIPBOARD = """Object.defineProperties(navigator, {
    share: { value: undefined },
    clipboard: { value: { writeText: async (text) => { window.copied = text; } } },
});"""
SPY = """{
    const post = Worker.prototype.postMessage;
    window.jobs = [];
    Worker.prototype.postMessage = function (message) { jobs.push(message.job); post.call(this, message); };
}"""


def open_today(visit, now=NOON, zone="UTC", before=""):
    page = visit("index.html", before=HURRIED + CLIPBOARD + before, timezone_id=zone)
    time = now.timestamp() * 1000
    page.context.add_init_script(
        f"""window.Date = class extends Date {{
            constructor(...given) {{ super(...(given.length ? given : [+localStorage.now || {time}])); }}
        }};"""
    )
    go(page, "play.html#daily")
    expect(page.locator(".board")).to_have_attribute("data-seated", "daily")
    for part in (".board-bar .score", ".holding"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    return page


def play_by_hints(page):
    """Until the hand is scored."""
    while True:
        page.locator(".board:not([data-thinking])").wait_for()
        if page.locator(".ending h2").is_visible():
            return
        if page.locator(".board").get_attribute("data-phase") == "over":
            continue
        if page.locator(".board").get_attribute("data-turn") != "0":
            press(page, "Go on")
            continue
        press(page, "Hint")
        if page.locator(".board").get_attribute("data-phase") == "playing":
            tap(page.locator(".hinted"))
        else:
            expect(page.get_by_role("button", name="Show me")).to_be_visible()
            advice = page.locator(".board .answer b").inner_text().partition(" and name")[0]
            name = advice.removeprefix("Bid ").removeprefix("Name ").rstrip(".").capitalize()
            if not page.get_by_role("button", name=name, exact=True).count():
                press(page, "Higher…")
            press(page, name)


def test_everyone_gets_one_hand_on_one_date(visit):
    late = datetime(2027, 1, 6, 3, tzinfo=UTC)
    here, texas, tomorrow = (
        said(open_today(visit, *when).locator(".holding"))
        for when in [(NOON,), (late, "America/Chicago", "Math.random = () => 0.7;"), (late,)]
    )
    assert here == texas != tomorrow


@pytest.mark.sweep
def test_the_first_try_is_scored_once_and_shared_without_spoilers(visit):
    page = open_today(visit)
    game = stored(page, "game")
    play_by_hints(page)
    expect(page.locator(".ending h2")).to_have_text("You matched the computer.")
    daily = stored(page, "daily")["data"]["daily"]
    assert daily["first"] == daily["par"]
    result = page.locator(".outcome").inner_text()
    for _ in range(2):
        press(page, "Take back")
    play_by_hints(page)
    page.reload()
    tab = second_tab(page, "play.html#daily")
    for each in (tab, page):
        expect(each.locator(".outcome")).to_have_text(result, use_inner_text=True)
    press(page, "Share my result")
    assert (
        page.evaluate("copied") == f"42 · Hand of the day, January 5\nI matched the computer, with hints.\n{page.url}"
    )
    tab.set_viewport_size(NARROW["viewport"])
    assert not (found := faults(tab)), found
    expect(page.get_by_role("link", name="Today’s training")).to_have_attribute("href", "train.html#today")
    go(page, "play.html")
    expect(page.locator(".ending")).to_be_hidden()
    assert stored(page, "game") == game


def test_a_take_back_is_owned_up_to_and_midnight_spares_a_hand_in_play(visit):
    page = open_today(visit)
    hand = said(page.locator(".holding"))
    press(page, "Pass")
    press(page, "Take back")
    assert stored(page, "daily")["data"]["daily"]["help"] == ["a move taken back"]
    page.evaluate("(now) => localStorage.now = now", (NOON.timestamp() + 86400) * 1000)
    page.reload()
    expect(page.locator(".board-bar")).to_contain_text("January 5")
    assert said(page.locator(".holding")) == hand
    go(page, "play.html#daily")
    expect(page.locator(".board-bar")).to_contain_text("January 6")
    assert stored(page, "daily")["data"]["daily"]["help"] == []


def test_the_score_is_in_marks_against_the_computer(modules):
    leads = modules.evaluate(
        """() => [[[1, 0], [0, 1]], [[0, 0], [1, 0]], [[0, 2], [0, 1]], [[0, 1], [0, 1]]].map(([first, par]) =>
            Object.assign(new Daily(), { first: { marks: first }, par: { marks: par } }).lead)"""
    )
    assert leads == [2, -1, -1, 0]


def test_an_old_game_is_at_full_strength_and_only_opponents_turn_gentle(visit):
    page = visit("404.html", before=HURRIED + SPY)
    deal = dict(parse_qsl(f"{DEAL}&trump=fives".partition("#")[2]))
    match = {"seed": 5, "number": 0, "banked": [0, 0], "deal": deal}
    store(page, "game", json.dumps({"format": 1, "data": {"match": match}}))
    go(page, "play.html")
    for table, jobs in [(None, ["play"] * 3), ("Gentle", ["playGently", "play", "playGently"])]:
        if table:
            set_game(page, table)
            press(page, "Take back")
            page.reload()
        expect(page.get_by_label(table or "Full strength")).to_be_checked()
        tap(page.locator('.holding [value="5-5"]'))
        expect(page.locator(".seat.winner")).to_be_visible()
        assert page.evaluate("jobs") == jobs


def test_gentle_opponents_lose_more_hands_and_always_reply_alike(modules):
    sharp, gentle, is_steady = modules.evaluate(
        """async () => {
            const glance = (view) => {
                const { packed } = new SeatView(view);
                return NETWORK.choose(packed, view.hand);
            };
            let isSteady = true;
            const think = async (job, view) => {
                if (job === "play") return glance(view);
                if (job !== "playGently") return Bidder.byTheRule(view);
                isSteady &&= Jobs[job](view) === Jobs[job](view);
                return Jobs[job](view);
            };
            const won = [0, 0];
            for (let seed = 0; seed < 600; seed++) {
                const match = new Match(seed >> 1, new HouseRules().forcing(true), seed % 2 === 1);
                while (!match.deal.isDecided) (await match.move(think))();
                won[seed % 2] += match.totals[0] > 0;
            }
            return [...won, isSteady];
        }"""
    )
    assert sharp + 15 < gentle < sharp + 70
    assert is_steady
