"""The reader's record on the review page: its hands, its problems and the progress file."""

import json
import re
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.browser.test_enlarged_text import NARROW, faults
from tests.browser.test_every_page import violations
from tests.support.taps import DEAL, HURRIED, PLAYED, go, press, store, stored, tap, tap_tiles

SETTINGS = f"{DEAL}&trump=fives".partition("#")[2]
THROWN = f"{PLAYED[:67]},3-3,2-0,3-0"
"""Trumping trick five was the only way to stay within the budget."""
DAY = 24 * 60 * 60 * 1000
EVERYTHING = "Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.endsWith(' place')))"


def at_practice(visit, played):
    page = visit("404.html", before=HURRIED)
    match = {"seed": 5, "number": 0, "banked": [0, 0], "deal": dict(parse_qsl(f"{SETTINGS}&played={played}"))}
    store(page, "game", json.dumps({"format": 1, "data": {"match": match}}))
    go(page, "play.html")
    return page


def hands(page):
    return (stored(page, "record") or {"data": {"hands": []}})["data"]["hands"]


def owe_one(page):
    """A record with the one mistake in it."""
    mark = {"step": 17, "role": "bidder", "loss": 50, "topic": "count", "owed": True}
    go(page, f"review.html#{SETTINGS}&played={THROWN}")
    press(page, "I played this hand: add it to my record")
    (hand,) = hands(page)
    store(page, "record", json.dumps({"format": 1, "data": {"hands": [hand | {"marks": [mark]}]}}))


@pytest.mark.sweep
def test_a_practice_hand_counts_once_without_its_review(visit):
    page = at_practice(visit, PLAYED[:67])
    assert hands(page) == []
    for tile in ("3-3", "5-1"):
        tap_tiles(page, tile)
        expect(page.locator(".seat.winner")).to_be_visible()
        press(page, "Take back")
    (hand,) = hands(page)
    assert hand["settings"]["played"].startswith(f"{PLAYED[:67]},3-3")
    press(page, "Settings")
    tap(page.get_by_role("link", name="Your record", exact=True))
    expect(page.locator(".record .progress")).to_have_text("From 1 hand of yours.")
    marks = hands(page)[0]["marks"]
    assert [mark["step"] for mark in marks if mark.get("owed")][-1] == 17
    loss = sum(mark["loss"] for mark in marks if mark["role"] == "bidder")
    expect(page.get_by_role("row", name="As bidder")).to_contain_text(f"{int(loss + 0.5)} hands")
    page.get_by_text("Recent hands").tap()
    tap(page.get_by_role("link", name="You bid 31 at fives"))
    expect(page.locator(".record-note")).to_contain_text("This hand is in your record.")
    assert [hand["marks"] for hand in hands(page)] == [marks]


def test_a_linked_hand_counts_only_when_claimed(visit):
    page = visit(f"{DEAL}&trump=fives&played={PLAYED[:95]}", before=HURRIED)
    tap_tiles(page, "5-4")
    tap(page.get_by_role("link", name="Review this hand"))
    expect(page.locator("#result[data-done]")).to_be_visible()
    assert hands(page) == []
    press(page, "I played this hand: add it to my record")
    assert [hand["isGraded"] for hand in hands(page)] == [True]
    press(page, "Take it out")
    assert hands(page) == []


def test_a_mistake_comes_back_in_the_next_days_set_and_only_once(visit):
    page = visit("404.html")
    owe_one(page)
    (hand,) = hands(page)
    store(page, "record", json.dumps({"format": 1, "data": {"hands": [hand | {"time": hand["time"] - 2 * DAY}]}}))
    go(page, "review.html")
    tap(page.get_by_role("link", name="Train on your mistakes"))
    page.wait_for_url("**/train.html")
    tap(page.get_by_role("link", name="Start"))
    for _ in range(3):
        press(page, "Show the answer")
        press(page, "Next ›")
    expect(page.locator(".stage-title")).to_have_text("An old mistake")
    tap(page.locator('.stage [value="3-3"]'))
    expect(page.locator(".stage .reply")).to_contain_text("another choice does better")
    tap(page.locator('.stage [value="5-1"]'))
    expect(page.locator(".stage .reply")).to_have_class("reply right")
    assert [mark["owed"] for mark in hands(page)[0]["marks"] if mark["step"] == 17] == [False]


def open_files(page):
    go(page, "review.html")
    page.get_by_text("Save or restore your progress").tap()


def offer(page, text):
    file = {"name": "<b>mine.json", "mimeType": "application/json", "buffer": text.encode()}
    page.set_input_files("#progress [type=file]", file)


@pytest.fixture
def saved(visit):
    """A page with progress of several kinds, and its file."""
    page = at_practice(visit, PLAYED[:95])
    tap_tiles(page, "5-4")
    expect(page.locator(".board")).to_have_attribute("data-phase", "over")
    go(page, "practice.html#drill=led")
    tap(page.locator(".options button").first)
    go(page, "our-rules.html")
    page.locator("form select").first.select_option(index=1)
    open_files(page)
    expect(page.locator(".record .progress")).to_contain_text("From 1 hand")
    with page.expect_download() as download:
        press(page, "Save to a file")
    return page, download.value.path().read_text(encoding="utf-8")


@pytest.mark.sweep
def test_progress_moves_to_another_device_and_the_restore_can_be_undone(visit, saved):
    first, text = saved
    page = visit("play.html")
    open_files(page)
    before = page.evaluate(EVERYTHING)
    offer(page, text)
    expect(page.locator("#progress .answer")).to_contain_text("record, game, training, drills and house rules")
    press(page, "Cancel")
    assert page.evaluate(EVERYTHING) == before
    offer(page, text)
    press(page, "Restore")
    assert page.evaluate(EVERYTHING) == first.evaluate(EVERYTHING) != before
    expect(page.locator(".record .progress")).to_contain_text("From 1 hand")
    open_files(page)
    press(page, "Undo the restore")
    assert page.evaluate(EVERYTHING) == before
    expect(page.locator(".record")).to_contain_text("Your record starts")


def test_a_restore_cannot_be_undone_over_later_play(visit, saved):
    _, text = saved
    page = visit("play.html")
    open_files(page)
    offer(page, text)
    press(page, "Restore")
    game = stored(page, "game")
    game["data"]["match"]["number"] += 1
    store(page, "game", json.dumps(game))
    press(page, "Undo the restore")
    expect(page.locator("#progress .answer")).to_contain_text("You have played since")
    open_files(page)
    expect(page.get_by_role("button", name="Undo the restore")).to_have_count(0)
    assert stored(page, "game") == game


@pytest.mark.sweep
def test_the_record_and_its_question_are_accessible_on_the_narrowest_phone(saved):
    page, text = saved
    page.set_viewport_size(NARROW["viewport"])
    offer(page, text)
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    assert violations(page) + faults(page) == []


def test_a_wrong_file_or_a_full_device_changes_nothing(saved):
    page, text = saved
    store(page, "drills", "newer")
    before, answer = page.evaluate(EVERYTHING), page.locator("#progress .answer.bad")
    for wrong, cause in [
        ("%PDF", "not a progress file"),
        (text[:200], "cut short"),
        ("null", "not a progress file"),
        (text.replace("fives", "sixes"), "changed or damaged"),
        (text.replace('"format":1', '"format":2', 1), "newer edition"),
    ]:
        offer(page, wrong)
        expect(answer).to_contain_text(re.compile(f"<b>mine.json” was not restored.*{cause}"))
    page.evaluate("""() => {
        const { setItem } = Storage.prototype;
        let room = 2;
        Storage.prototype.setItem = function (...item) {
            if (room-- === 0) throw new Error("full");
            setItem.apply(this, item);
        };
    }""")
    offer(page, text)
    press(page, "Restore")
    expect(answer).to_contain_text("no room")
    assert page.evaluate(EVERYTHING) == before


@pytest.mark.parametrize(
    ("lost", "address", "shown"),
    [
        ("review", f"{DEAL}&trump=fives&played={PLAYED}", ".board[data-phase=over]"),
        ("practice", "review.html", ".record:has-text('that you enter below')"),
    ],
    ids=["review", "practice"],
)
def test_a_club_may_leave_out_either_page(book, phone, lost, address, shown):
    (book.folder / "index.md").unlink()
    book.write("club.yaml", f"leave out: {lost}, card, first-game, tutorial")
    for name, content in book.files().items():
        book.write(f"out/{name}", content)
    page = phone()
    page.goto(f"{(book.folder / 'out').as_uri()}/{address}")
    expect(page.locator(shown)).to_be_visible()
    expect(page.locator(f"a:is([href^={lost}], [href^=undefined])")).to_have_count(0)
