import json
import re
from itertools import combinations
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.support.taps import (
    DEAL,
    HURRIED,
    PLAYED,
    bid_two_marks,
    go,
    press,
    said,
    set_game,
    store,
    tap,
    tap_tiles,
    tap_twice,
)

SAVED = "JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.endsWith('game'))])"
READY = ".board:is([data-turn='0'], [data-phase=over], [data-phase=passed])"


@pytest.mark.sweep
def test_a_game_is_played_to_its_end_by_taps(visit):
    page = visit("404.html", before=HURRIED)
    deal = dict(parse_qsl(DEAL.partition("#")[2].partition("&bids")[0]))
    match = {"seed": 5, "number": 10, "banked": [5, 5], "deal": deal}
    store(page, "game", json.dumps({"format": 1, "data": {"match": match}}))
    go(page, "play.html")
    set_game(page, "Never")
    set_game(page, "The shaker must bid")
    phases = set()
    for _ in range(50):
        phase = page.locator(READY).get_attribute("data-phase")
        if phase == "over" and "win the game" in page.locator(".ending").inner_text():
            break
        phases.add(phase)
        if phase == "over":
            press(page, "Next hand")
        elif phase == "playing":
            press(page, "Hint")
            page.tap(".hinted")
        else:
            page.locator(".bidding button").first.tap()
    assert phases >= {"bidding", "playing", "over"}
    expect(page.get_by_role("img", name="7 of 7 marks")).to_be_visible()
    press(page, "New game")
    expect(page.get_by_role("img", name="0 of 7 marks")).to_have_count(2)


def test_illegal_tiles_hints_and_taking_back(visit):
    page = visit(f"{DEAL}&trump=fives&played={PLAYED[:67]}", viewport={"width": 360, "height": 640})
    assert said(page.locator(".corners")) == "TrumpFivesLedTwosWe need3They need1"
    for part in (".corners", ".holding", ".board .answer"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    press(page, "Take back")
    press(page, "Take back")
    expect(page.locator(".holding button")).to_have_count(5)
    press(page, "Hint")
    expect(page.locator(".bars")).to_be_hidden()
    press(page, "Show me")
    expect(page.locator(".drawer .bars b").first).to_have_text(re.compile(r"^\d+$"))

    page = visit(f"{DEAL.replace('31,pass', 'pass,pass')}&trump=fives&played=6-6")
    tap_tiles(page, "6-5")
    assert "does not count as one of the sixes" in said(page.locator(".board .answer"))
    expect(page.locator(".holding button")).to_have_count(7)


def test_the_slowest_pace_waits_for_each_tap(visit):
    page = visit(f"{DEAL}&trump=fives", before=HURRIED)
    set_game(page, "At each play")
    tap_tiles(page, "5-5")
    for down in (1, 2, 3):
        expect(page.locator(".seat .tile")).to_have_count(down)
        press(page, "Go on")
    expect(page.locator(".seat.winner")).to_contain_text("You")


def test_an_old_link_to_a_finished_deal_opens_its_review_and_back_leaves_it(visit):
    page = visit("index.html")
    page.goto(page.url.replace("index.html", f"{DEAL}&trump=fives&played={PLAYED}"))
    expect(page.locator("#review_tool .upshot")).to_contain_text("31")
    page.go_back()
    expect(page).to_have_url(re.compile("index.html$"))


def test_a_deal_finished_here_links_to_its_review_and_is_there_on_coming_back(visit):
    page = visit(f"{DEAL}&trump=fives&played={PLAYED[:95]}", before=HURRIED)
    tap_tiles(page, "5-4")
    tap(page.get_by_role("link", name="Review this hand"))
    expect(page).to_have_url(re.compile(f"review.html#.*{PLAYED}$"))
    page.go_back()
    expect(page.locator(".board")).to_have_attribute("data-phase", "over")


def test_a_game_survives_a_reload_and_a_shared_deal(visit, site):
    page = visit("play.html", before=HURRIED)
    bid_two_marks(page)
    press(page, "Sixes")
    saved = page.evaluate(SAVED)
    assert saved["format"] == 1
    page.goto(f"{site.as_uri()}/{DEAL}")
    press(page, "Fives")
    page.goto(f"{site.as_uri()}/index.html")
    page.goto(f"{site.as_uri()}/play.html")
    expect(page.locator(".corners")).to_contain_text("TrumpSixes")
    assert page.evaluate(SAVED) == saved
    press(page, "Settings")
    press(page, "Start a new game")
    expect(page.locator(".board")).to_have_attribute("data-phase", "bidding")
    set_game(page, "At each play")
    page.reload()
    press(page, "Take back")
    expect(page.locator(".board .answer")).to_contain_text("Undid starting a new game.")
    expect(page.locator(".corners")).to_contain_text("TrumpSixes")
    expect(page.locator("[name=pace]:checked")).to_have_value("tap")


@pytest.mark.parametrize(("address", "part"), [("play.html", ".holding"), ("practice.html", ".puzzle")])
def test_the_first_deal_and_drill_are_the_same_after_a_reload(phone, site, address, part):
    page = phone()
    page.goto(f"{site.as_uri()}/{address}")
    shown = said(page.locator(part))
    go(page, address)
    assert said(page.locator(part)) == shown


def test_take_back_names_the_move_and_a_double_tap_takes_only_one(visit):
    page = visit(DEAL)
    press(page, "Fives")
    tap_tiles(page, "5-5")
    page.reload()
    tap_twice(page.get_by_role("button", name="Take back"))
    assert said(page.locator(".board .answer")) == "Undid your double five. Your lead. You name fives."
    tap_twice(page.get_by_role("button", name="Take back"), apart=400)
    expect(page.locator(".board")).to_have_attribute("data-phase", "bidding")
    page.reload()
    for _ in range(3):
        press(page, "Redo")
    assert "trump=fives&played=5-5" in page.url


def test_a_tap_while_skipping_to_the_end_is_an_ordinary_move(visit):
    page = visit(f"{DEAL.replace('31,pass', '42,pass')}&trump=fives&played=6-2,6-4,2-1,6-6,2-2")
    page.evaluate(
        """async () => {
            const post = Worker.prototype.postMessage;
            await new Promise((hasAskedTwice) => {
                let asked = 0;
                Worker.prototype.postMessage = function (...job) {
                    if (++asked === 2) hasAskedTwice();
                    else post.apply(this, job);
                };
                document.querySelector("[data-action=skip]").click();
            });
            document.querySelector('.holding [value="3-3"]').click();
        }"""
    )
    assert page.url.endswith("2-2,3-3")
    press(page, "Skip to the end")
    expect(page.locator(".board")).to_have_attribute("data-phase", "over")
    press(page, "Take back")
    expect(page.locator(".board .answer")).to_contain_text("Undid skipping to the end.")


def stored(text):
    return f"Storage.prototype.getItem = () => {json.dumps(text)};"


def test_format_1_opens_whole(visit):
    deal = dict(part.split("=") for part in f"{DEAL}&trump=fives&played={PLAYED[:15]}".partition("#")[2].split("&"))
    game = {"match": {"seed": 5, "forced": True, "number": 6, "banked": [4, 2], "deal": deal}, "pace": "tap"}
    drills = {"seed": 5, "number": 9, "records": {"led": {"asked": 9, "right": 7, "owed": 1}}}
    page = visit("play.html", before=stored(json.dumps({"format": 1, "data": game | drills})))
    assert said(page.locator(".score")) == "We4 of 7 marksThey2 of 7 marks"
    expect(page.locator(".holding button")).to_have_count(6)
    go(page, "practice.html#drill=led")
    expect(page.locator(".record")).to_contain_text("7 of 9")


@pytest.mark.parametrize(
    ("storage", "is_kept"),
    [
        ("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } });", False),
        ("Storage.prototype.setItem = () => { throw new Error('full'); };", False),
        (stored('{"format": 2, "data": {}}'), False),
        (stored("{not json"), True),
        (stored('{"format": 1, "data": {"seed": "x", "records": 3, "match": {"banked": null}}}'), True),
    ],
    ids=["blocked", "full", "later format", "not JSON", "wrong shape"],
)
def test_bad_storage_breaks_nothing(visit, storage, is_kept):
    page = visit("practice.html#drill=led", before=storage)
    page.locator(".options button").first.tap()
    expect(page.locator(".record")).to_contain_text("of 1 right")
    expect(page.locator(".unsaved")).to_be_visible(visible=not is_kept)
    page = visit("play.html", before=storage + HURRIED)
    bid_two_marks(page)
    press(page, "Sixes")
    expect(page.locator(".unsaved")).to_be_visible(visible=not is_kept)
    page = visit("learn.html#trick-1", before=storage)
    page.tap('[value="6-5"] >> visible=true')
    expect(page.locator(".onward a")).to_be_visible()
    expect(page.locator(".unsaved")).to_be_visible(visible=not is_kept)


@pytest.mark.parametrize("bids", ["84,pass,pass,pass", "pass,pass,pass,84", "30,31,32,33"])
def test_nothing_on_the_table_collides_on_the_smallest_phone(visit, bids):
    link, lead = DEAL.replace("pass,30,31,pass", bids), "2-1" if bids.startswith("84") else "5-3"
    page = visit(f"{link}&trump=follow-me&played={lead}", viewport={"width": 320, "height": 568})
    boxes = page.evaluate(  # in one go, since the computer's next move redraws them
        "[...document.querySelectorAll('.corners :is(dt, dd), .plate, .tag')]"
        ".map((e) => e.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == 13
    for a, b in combinations(boxes, 2):
        assert min(a["right"], b["right"]) <= max(a["x"], b["x"]) or min(a["bottom"], b["bottom"]) <= max(
            a["y"], b["y"]
        )
