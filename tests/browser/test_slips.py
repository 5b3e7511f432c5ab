"""A tap or a keystroke means what the reader meant by it, and the settings say what the screen shows."""

import pytest
from playwright.sync_api import expect

from tests.support.taps import (
    DEAL,
    HURRIED,
    PLAYED,
    TRACKED,
    bid_two_marks,
    choose,
    pause,
    press,
    set_game,
    tap,
    tap_tiles,
    tap_twice,
)


@pytest.mark.parametrize("bid", ["31", "34", "37", "40"])
def test_a_double_tap_on_the_last_bid_names_no_trump(visit, bid):
    page = visit(DEAL.replace("shaker=1", "shaker=0").replace("pass,30,31,pass", "pass,30,pass"))
    page.get_by_role("button", name="Higher…").press("Enter")
    tap_twice(page.get_by_role("button", name=bid))
    expect(page.locator(".board")).to_have_attribute("data-phase", "calling")


def test_a_double_tap_on_check_keeps_the_explanation_and_shows_it(visit):
    page = visit("practice.html#drill=legal&seed=3", viewport={"width": 360, "height": 600})
    page.locator(".options button").first.tap()
    tap_twice(page.get_by_role("button", name="Check"))
    expect(page.locator(".explanation .reasons")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("opener", [".menu > summary", ".term"])
def test_a_tap_outside_a_menu_or_note_only_closes_it(visit, opener):
    page = visit("who-wins.html", viewport={"width": 1280, "height": 1400})
    page.locator(opener).first.tap()
    expect(page.locator(".menu[open], :popover-open")).to_have_count(1)
    box = page.locator('.picker [value="2-0"]').bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 40)
    expect(page.locator(".menu[open], :popover-open, .picker [aria-pressed=true]")).to_have_count(0)
    pause(page)
    page.touchscreen.tap(box["x"] + 20, box["y"] + 40)
    expect(page.locator(".picker [aria-pressed=true]")).to_have_attribute("value", "2-0")


def test_the_tile_entered_last_can_be_led_and_a_wrong_one_undone(visit):
    page = visit("tracker.html#trump=fives")
    tap_tiles(page, "5-5 6-5 5-3 5-1 4-4 6-2 2-0")
    press(page, "Undo")
    tap_twice(page.locator('.picker [value="2-1"]'))
    assert page.url.endswith("6-2,2-1&leader=0")
    tap_tiles(page, "2-1")
    assert page.url.endswith("6-2,2-1&leader=0&played=2-1")


def test_a_wrong_setting_is_not_blamed_on_a_tile(visit):
    page = visit(f"tracker.html#trump=fives&hand=5-5,6-5,5-4,5-1,4-4,3-3,6-2&played={PLAYED[:71]}")
    for change in (lambda: choose(page, "Sixes"), lambda: page.select_option("[name=leader]", "1")):
        change()
        expect(page.locator(".answer")).to_contain_text("All your plays are kept")
        tap_tiles(page, "0-0")
        press(page, "Change back")
        assert page.url.endswith(f"leader=0&played={PLAYED[:71]}")


def test_undo_does_not_bring_back_a_corrected_slip(visit):
    page = visit(TRACKED)
    tap_tiles(page, "5-5 5-0 4-4 5-2")
    press(page, "Undo")
    assert page.url.endswith("played=5-5,5-0")
    tap_tiles(page, "4-4")
    press(page, "Undo it")
    press(page, "Undo")
    assert page.url.endswith("played=5-5")


def test_a_replaced_lead_is_still_the_lead(visit):
    page = visit("who-wins.html#trump=sixes")
    tap_tiles(page, "4-2 4-4 6-4 4-1 4-2")
    page.reload()
    expect(page.locator(".answer")).to_have_text("Tap the tile that was led.")
    tap_tiles(page, "4-3")
    assert page.url.endswith("tiles=4-3,4-4,6-4,4-1")


def test_asking_what_may_i_play_keeps_only_the_lead(visit):
    page = visit("who-wins.html#trump=sixes&tiles=4-3,4-4,6-4,4-1")
    choose(page, "What may I play?")
    assert page.url.endswith("tiles=4-3")
    expect(page.locator(".answer")).to_contain_text("each tile that you were holding")


def test_typing_in_words_draws_no_complaint_and_is_one_step(visit):
    page = visit("evaluator.html")
    field = page.locator("[name=hand]")
    for key in "Six-four, double five and trey/ace [2|1] six-":
        field.press_sequentially(key)
        assert page.locator(".answer.bad").count() == 0, field.input_value()
    tap_tiles(page, "0-0")
    expect(field).to_have_value("6-4 5-5 3-1 2-1 0-0")
    press(page, "Undo")
    press(page, "Undo")
    expect(field).to_have_value("")


def test_a_drill_is_still_there_after_a_reload_and_back(visit):
    page = visit("train.html")
    page.get_by_text("1. The rules").tap()
    tap(page.locator("[data-theme=made]").get_by_role("link", name="Drill"))
    page.reload()
    page.locator(".options button").first.tap()
    page.locator(".explanation a").tap()
    page.wait_for_url("**/tutorial.html#*")
    page.go_back()
    expect(page.locator(".options")).to_contain_text("Made or set?")
    page.go_back()
    expect(page.get_by_role("link", name="Start")).to_be_visible()


def test_the_forced_bid_applies_after_a_take_back(visit):
    page = visit(DEAL.replace("shaker=1", "shaker=0").replace("pass,30,31,pass", "pass,pass,pass,30"))
    set_game(page, "The shaker must bid")
    press(page, "Take back")
    expect(page.locator(".board .answer")).to_contain_text("you must bid")
    expect(page.get_by_role("button", name="Pass")).to_have_count(0)


def test_a_damaged_link_is_explained_until_the_reader_has_read_it(visit):
    page = visit("play.html#deal=6-6", before=HURRIED)
    expect(page.locator(".drawer[open]")).to_contain_text("28 tiles, not 1")
    press(page, "Close")
    bid_two_marks(page)
    expect(page.locator(".board")).to_have_attribute("data-phase", "calling")


@pytest.mark.parametrize("lost", ["6,6,6,6", "1,1,1,1,1,1", "21,21", "6,1,1,1,1,1,1"])
def test_the_meter_refuses_an_impossible_hand(visit, lost):
    expect(visit(f"odds.html#lost={lost}").locator("#budget_tool .answer")).to_contain_text("No hand has those tricks")
