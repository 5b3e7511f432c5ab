"""play.html as a screen: what fits, what is offered, what is heard, and the three levels of help."""

import json
import re
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.support.taps import DEAL, HURRIED, PLAYED, go, press, said, set_game, store, stored, tap, tap_tiles

SIZES = [(360, 640), (640, 360), (768, 1024), (1280, 720)]
SCROLLS = "[document.documentElement].some((e) => e.scrollHeight > innerHeight || e.scrollWidth > innerWidth)"
HELD = "[...document.querySelectorAll('.holding button')].map(({ value }) => value)"
HEARD = """window.heard = [];
    new MutationObserver((changes) => {
        const logged = changes.filter(({ target }) => target.role === "log");
        heard.push(...logged.flatMap(({ addedNodes }) => [...addedNodes].map((line) => line.textContent)));
    }).observe(document, { childList: true, subtree: true });"""


def own_game(visit, plays, help_saved=None, banked=(3, 5), **options):
    """The reader's own game, so many plays into the usual deal, waiting at each play."""
    page = visit("404.html", **options)
    deal = dict(parse_qsl(f"{DEAL}&trump=fives&played={PLAYED[: 4 * plays]}".partition("#")[2].rstrip(",")))
    match = {"seed": 5, "number": 8, "banked": banked, "deal": deal}
    store(page, "game", json.dumps({"format": 1, "data": {"match": match, "pace": "tap"}}))
    if help_saved:
        store(page, "help", json.dumps({"format": 1, "data": help_saved}))
    go(page, "play.html")
    return page


def offered(page):
    return page.locator(".moves button:visible").all_inner_texts()


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_game_fills_the_window_and_nothing_scrolls(visit, size):
    page = own_game(visit, 24, banked=(6, 5), viewport={"width": size[0], "height": size[1]})
    cloth, hand = (page.locator(part).bounding_box() for part in (".cloth", ".holding"))
    assert cloth["width"] * cloth["height"] + hand["width"] * hand["height"] > 0.55 * size[0] * size[1]
    tap_tiles(page, "5-4")
    assert not page.evaluate(SCROLLS)
    for _ in range(3):
        press(page, "Go on")
    expect(page.locator(".finale")).to_contain_text("You win the game!")
    for name in ("New game", "Review this hand"):
        expect(page.get_by_text(name, exact=True)).to_be_in_viewport(ratio=1)
    assert not page.evaluate(SCROLLS)


@pytest.mark.parametrize("address", ["#play", "#daily", "#" + DEAL.partition("#")[2]], ids=lambda text: text[:8])
def test_a_link_to_the_old_page_opens_the_game(visit, address):
    page = visit(f"practice.html{address}")
    seated = {"#play": "own", "#daily": "daily"}.get(address, "guest")
    expect(page.locator(".board")).to_have_attribute("data-seated", seated)


def test_only_what_can_be_done_is_offered(visit):
    page = own_game(visit, 0)
    assert offered(page) == ["Take back", "Still out", "Hint"]
    tap_tiles(page, "5-5")
    assert offered(page) == ["Take back", "Still out", "Go on"]
    press(page, "Take back")
    assert offered(page) == ["Take back", "Still out", "Redo", "Hint"]


def test_each_side_has_its_tricks_and_one_tap_shows_what_is_out(visit):
    page = own_game(visit, 17)
    assert [pile.locator(".tile").count() for pile in page.locator(".pile").all()] == [12, 4]
    page = own_game(visit, 4)
    press(page, "Still out")
    trumps, count, doubles = (re.sub(r", (trump|\d+ count)", " ", said(row)) for row in page.locator(".out").all())
    assert trumps.split() == ["Trumpsfive-three"]
    assert sorted(count.removeprefix("Count").split()) == ["four-one", "six-four", "three-two"]
    assert doubles.count("double") == 4
    expect(page.locator(".drawer[open]")).to_contain_text("Right has no fives.")


def test_tiles_are_arranged_by_dragging_or_by_keys_and_stay_so(visit):
    page = own_game(visit, 0, is_mobile=False, has_touch=False)
    first, second, third, *rest = page.evaluate(HELD)
    page.drag_and_drop(f'.holding [value="{first}"]', f'.holding [value="{third}"]')
    assert page.evaluate(HELD) == [second, third, first, *rest]
    page.press(f'.holding [value="{third}"]', "Shift+ArrowLeft")
    expect(page.locator(f'.holding [value="{third}"]')).to_be_focused()
    page.reload()
    assert page.evaluate(HELD) == [third, second, first, *rest]


def test_one_who_sits_out_sees_every_hand(visit):
    page = visit(DEAL.replace("pass,30,31,pass", "42,pass,pass,pass") + "&trump=nel-o&played=4-1,6-6,4-2")
    assert [hand.locator(".tile").count() for hand in page.locator(".all-hands > div").all()] == [7, 6, 6, 6]


def test_a_screen_reader_hears_every_bid_and_every_tile(visit):
    page = visit(DEAL.partition("&bids")[0], before=HURRIED + HEARD)
    set_game(page, "Never")
    while (
        phase := page.locator(".board:is([data-turn='0'], [data-phase=over])").get_attribute("data-phase")
    ) != "over":
        if phase == "playing":
            press(page, "Hint")
        tap(
            page.locator(".hinted, .bidding button").last
            if phase != "bidding"
            else page.locator(".bidding button").nth(1)
        )
    heard, link = page.evaluate("heard"), dict(parse_qsl(page.url.partition("#")[2]))
    assert sum(bool(re.fullmatch(r"\w+ (bids? .*|pass(es)?)\.", line)) for line in heard) == 4
    tiles = [found for line in heard for found in re.findall(r"^\w+ (?:lead|play)s? the (\d) (\d)", line)]
    assert ",".join(map("-".join, tiles)) == link["played"]


def test_the_keyboard_moves_on_to_whatever_is_next(visit):
    page = own_game(visit, 24)
    page.press('.holding [value="5-4"]', "Enter")
    for left in (2, 1, 0):
        expect(page.get_by_role("button", name="Go on")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(".seat .spot > span > .tile")).to_have_count(4 - left)
    expect(page.get_by_role("button", name="Next hand")).to_be_focused()


def test_plain_tiles_have_no_marks_in_the_game_the_lessons_or_the_drills(visit):
    page = own_game(visit, 4)
    marks = ":is(.scene, .cloth, .holding, .puzzle) .tile:is(.trump, [aria-label*=count]):visible"
    assert page.locator(marks).count() > 0
    set_game(page, "Plain tiles.")
    for address, shown in [
        ("play.html", ".holding"),
        ("learn.html#give-1", ".scene"),
        ("practice.html#drill=winner", ".puzzle"),
    ]:
        go(page, address)
        expect(page.locator(f"{shown} .tile:visible").first).to_be_visible()
        assert page.locator(marks).count() == 0, address
    go(page, "learn.html#trump-1")
    assert page.locator(marks).count() > 0


def test_at_a_real_table_nothing_is_sorted_or_counted_and_a_renege_is_shown(visit):
    page = own_game(visit, 20, {"level": "real"})
    assert offered(page) == ["Take back", "Hint"]
    expect(page.locator(".corners :is(.led, .ours, .theirs):visible")).to_have_count(0)
    assert "point" not in said(page.locator(".board .answer"))
    assert own_game(visit, 0, {"level": "real"}).evaluate(HELD) != own_game(visit, 0).evaluate(HELD)

    page = visit(f"{DEAL.replace('31,pass', 'pass,pass')}&trump=fives&played=6-6")
    set_game(page, "A real table.")
    tap_tiles(page, "6-5")
    expect(page.locator(".seat-0 .spot > span > .tile")).to_have_attribute("aria-label", "six-five")
    expect(page.locator(".board .answer")).to_contain_text("That is a renege")
    press(page, "Take back")
    expect(page.locator(".holding button")).to_have_count(7)


@pytest.mark.parametrize(("streak", "is_ready"), [(11, False), (12, True)])
def test_the_next_level_is_suggested_when_the_reader_is_ready(visit, streak, is_ready):
    page = own_game(visit, 28, {"level": "marked", "streak": streak})
    expect(page.get_by_role("button", name="Next hand")).to_be_visible()
    expect(page.get_by_role("button", name="Switch to plain tiles")).to_have_count(int(is_ready))


def test_a_slip_starts_the_count_again(visit):
    page = visit(f"{DEAL.replace('31,pass', 'pass,pass')}&trump=fives&played=6-6")
    store(page, "help", json.dumps({"format": 1, "data": {"level": "marked", "streak": 9}}))
    tap_tiles(page, "6-5 6-2")
    assert stored(page, "help")["data"]["streak"] == 1
