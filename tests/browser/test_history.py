"""Undo and Redo: named, outliving a reload, and one step for a double tap."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.taps import HAND, TRACKED, choose, go, press, second_tab, store, stored, tap, tap_tiles, tap_twice

OTHER_HAND = f"tracker.html#trump=sixes&hand={HAND}"
SHOWN = """[...document.querySelectorAll(".answer:not(.notice), .chosen, .hands, .sheet, :checked")]
    .filter((part) => !part.closest("#chance_tool")).map((part) => part.outerHTML)"""
LATER = '{"format": 99, "data": {"own": "new"}}'


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("address", "act", "name"),
    [
        ("who-wins.html#trump=sixes", lambda page: tap_tiles(page, "4-3"), "adding the 4-3"),
        (f"evaluator.html#hand={HAND}", lambda page: tap_tiles(page, "6-6"), "taking out the 6-6"),
        (f"{TRACKED}&played=5-5", lambda page: tap_tiles(page, "5-0"), "Left’s 5-0"),
        ("odds.html", lambda page: press(page, "+5"), "losing 6 points"),
        ("distribution.html", lambda page: choose(page, "Fours"), "choosing “Fours”"),
        ("our-rules.html", lambda page: page.select_option("[name=scoring]", "points"), "choosing “Points”"),
        ("score.html", lambda page: press(page, "All passed"), "hand 1 (all passed)"),
    ],
    ids=["resolver", "evaluator", "tracker", "meter", "pull", "rules", "score"],
)
def test_undo_and_redo_name_the_step_and_outlive_a_reload(visit, address, act, name):
    page = visit(address)
    before = page.evaluate(SHOWN)
    act(page)
    after = page.evaluate(SHOWN)
    assert after != before
    for way, word, state in (("Undo", "Undid", before), ("Redo", "Redid", after)):
        page.reload()
        tap(button(page, way).last)  # in the odds chapter, the meter comes after the counter
        expect(page.locator(".undone").last).to_have_text(f"{word} {name}.")
        assert page.evaluate(SHOWN) == state
    expect(button(page, "Redo").last).to_be_disabled()


def test_a_double_tap_acts_once_and_two_deliberate_taps_twice(visit):
    page = visit("score.html")
    for name, apart, hands in [
        ("All passed", 150, 1),
        ("All passed", 400, 3),
        ("Undo", 300, 2),
        ("Undo", 400, 0),
        ("Redo", 60, 1),
    ]:
        tap_twice(button(page, name), apart)
        expect(page.locator(".hands li")).to_have_count(hands)


def test_the_tracked_hand_is_there_on_return_and_survives_the_example_and_a_stray_tap(visit):
    page = visit(TRACKED)
    played = page.locator("[name=played]")
    tap_tiles(page, "5-5 5-0 5-2")
    go(page, "tracker.html")
    expect(page.locator(".notice")).to_contain_text("Your last hand")
    press(page, "Undo")
    expect(played).to_have_value("5-5 5-0")
    press(page, "Redo")
    press(page, "Example")
    expect(page.locator(".notice")).to_contain_text("Your own hand is safe")
    press(page, "Back to mine")
    press(page, "Reset")
    tap_tiles(page, "0-0")
    go(page, "tracker.html")
    for _ in range(2):
        press(page, "Undo")
    expect(played).to_have_value("5-5 5-0 5-2")


def test_a_linked_hand_opens_beside_the_readers_own(visit):
    page = visit(f"{TRACKED}&played=5-5")
    other = second_tab(page, OTHER_HAND)
    tap_tiles(other, "6-6")
    other.reload()
    expect(other.locator(".notice")).to_contain_text("A shared hand")
    press(other, "Back to mine")
    expect(other.locator("[name=played]")).to_have_value("5-5")
    other.go_back()
    expect(other.locator("[name=played]")).to_have_value("6-6")
    expect(page.locator("[name=played]")).to_have_value("5-5")
    press(other, "Keep this one")
    expect(page.locator("[name=played]")).to_have_value("6-6")
    press(page, "Undo")
    expect(other.locator("[name=played]")).to_have_value("5-5")


def test_an_old_address_of_the_readers_own_hand_is_not_taken_for_a_link(visit):
    page = visit(TRACKED)
    go(page, "tracker.html")
    tap_tiles(page, "5-5")
    page.go_back()
    page.go_back()
    expect(page.locator("[name=played]")).to_have_value("5-5")
    expect(page.locator(".offer")).to_have_count(0)


def test_with_storage_blocked_the_address_still_holds_the_hand(visit):
    page = visit(TRACKED, before="Storage.prototype.setItem = () => { throw new Error('full'); };")
    tap_tiles(page, "5-5 5-0")
    press(page, "Undo")
    expect(page.locator(".unsaved")).to_be_visible()
    page.reload()
    expect(page.locator("[name=played]")).to_have_value("5-5")


@pytest.mark.parametrize(
    ("name", "address", "act", "reset"),
    [
        ("tracker", TRACKED, lambda page: tap_tiles(page, "5-5"), "Reset"),
        ("rules", "our-rules.html", lambda page: page.select_option("[name=sevens]", "yes"), "Forget my rules"),
    ],
    ids=["tracker", "rules"],
)
def test_a_later_format_is_replaced_only_on_the_readers_word(visit, name, address, act, reset):
    page = visit("index.html")
    store(page, name, LATER)
    go(page, address)
    act(page)
    expect(page.locator(".unsaved")).to_be_visible()
    press(page, reset)  # and the question is declined
    press(page, "Undo")
    assert stored(page, name) == json.loads(LATER)
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, reset)
    assert stored(page, name)["format"] == 1


def test_a_score_from_version_1_0_keeps_its_undo(visit):
    won = {"bidders": 0, "bid": 42, "contract": "", "taken": None, "made": True}
    games = [[{"scoring": "marks", "hands": [won] * hands}] for hands in range(3)]
    names = {"teams": ["Oaks", ""], "players": ["", "", "", ""], "firstShaker": 0, "wanted": "", "touched": 0}
    page = visit("index.html")
    data = names | {"games": games[2], "past": [json.dumps(earlier) for earlier in games[:2]]}
    store(page, "score", json.dumps({"format": 1, "data": data}))
    go(page, "score.html")
    for way, hands in (("All passed", 3), ("Undo", 2), ("Undo", 1), ("Undo", 0), ("Redo", 1)):
        press(page, way)
        expect(page.locator(".hands li")).to_have_count(hands)
    night = stored(page, "score")["data"]
    assert (night["teams"], night["matches"][0]["games"]) == (names["teams"], games[1])


def test_a_damaged_step_costs_only_itself(visit):
    page = visit("index.html")
    steps = [{"name": "a good one", "data": {"own": None}}, 7, {"name": "a bad one", "data": None}]
    store(page, "rules", json.dumps({"format": 1, "data": {"own": {"table": "Oaks", "answers": {}}}, "undo": steps}))
    go(page, "our-rules.html")
    for words, table in (("That step was damaged, and is left out.", "Oaks"), ("Undid a good one.", "")):
        press(page, "Undo")
        expect(page.locator(".undone")).to_have_text(words)
        expect(page.locator("[name=table]")).to_have_value(table)


def test_only_the_last_hundred_steps_are_kept(visit):
    page = visit("score.html")
    button(page, "All passed").evaluate("(pass) => { for (let hand = 0; hand < 103; hand++) pass.click(); }")
    assert [step["name"] for step in stored(page, "score")["undo"]] == [f"hand {n} (all passed)" for n in range(4, 104)]
