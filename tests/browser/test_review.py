"""review.html, as a reader uses it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.taps import TRACKED, choose, press, said, tap, tap_tiles
from texas42.press.browser import tables

HAND = "6-0,5-5,5-3,5-1,5-0,3-1,1-1"
AUCTION = "shaker=3&bids=pass,35,pass,pass&trump=fours"
GIFT = "6-4,5-4,4-1,5-5"
"""The opponents have the trick, and the reader gives them a ten."""
REMEMBERED = f"review.html#hand={HAND}&{AUCTION}&played={GIFT}"
GRADES = "(all) => all.map(({ dataset: { step, chosen, best, loss } }) => [step, chosen, best, Number(loss)])"


def grades(page):
    page.locator("#result[data-done]").wait_for()
    return {step: rest for step, *rest in page.locator("[data-step]").evaluate_all(GRADES)}


def test_a_mistake_is_named_explained_and_tried_again(visit):
    page = visit(REMEMBERED)
    chosen, best, loss = grades(page)["3"]
    assert (chosen, best in ("6-0", "3-1", "5-1", "5-3", "1-1"), loss > 15) == ("5-5", True, True)
    moment = page.locator(".turning-point.mistake").first
    assert "the double five would give them ten points" in said(moment)
    expect(moment.get_by_role("link")).to_have_attribute("href", "bidders-partner.html#habit-hold-count")
    tap(moment.get_by_role("button", name="Try again"))
    page.reload()
    tap(page.locator('.retry button[value="5-5"]'))
    expect(page.locator(".retry .answer")).to_contain_text("clearly better choice")
    tap(page.locator(f'.retry button[value="{best}"]'))
    tap(page.get_by_role("link", name="Play on from here"))
    expect(page.locator(".board")).to_have_attribute("data-phase", "playing")
    assert page.locator('.board .holding [value="5-5"]').count() == 1
    for _ in range(2):
        page.go_back()
    assert grades(page)["3"] == [chosen, best, loss]


@pytest.mark.sweep
def test_a_grade_depends_only_on_what_the_seat_knew(visit):
    others = (
        "6-4,4-4,4-3,6-3,6-6,0-0,2-1,5-4,6-5,6-2,6-1,5-2,2-2,2-0,4-1,4-2,4-0,3-3,3-2,3-0,1-0",
        "6-4,1-0,3-0,2-0,6-2,6-1,2-1,5-4,6-5,6-3,6-6,5-2,2-2,0-0,4-1,4-2,4-0,3-3,3-2,4-4,4-3",
    )
    known = grades(visit(REMEMBERED))
    assert set(known) == {"bid", "3"}
    assert grades(visit(f"review.html#deal={HAND},{others[1]}&{AUCTION}&played={GIFT}")) == known
    longer = grades(visit(f"review.html#deal={HAND},{others[0]}&{AUCTION}&played={GIFT},4-4,2-0,4-0,5-0"))
    assert longer == known | {"7": longer["7"]}


def test_a_wild_bid_and_a_call_with_no_trumps_are_both_caught(visit):
    page = visit("review.html#hand=6-4,6-2,5-3,5-0,4-2,3-0,2-0&shaker=3&bids=38,pass,pass,pass&trump=ones")
    found = grades(page)
    assert found["bid"][:2] == ["38", "pass"]
    assert found["call"][0] == "ones" != found["call"][1]
    expect(page.locator(".summary")).to_contain_text("You hold no ones")
    assert page.locator(".turning-point.mistake").count() == 2


def test_a_laydown_played_in_order_loses_nothing(visit):
    played = "6-6,5-5,5-4,5-3,6-5,5-2,5-1,5-0"
    page = visit(f"review.html#hand=66,65,64,63,62,61,60&shaker=3&bids=84,pass,pass,pass&trump=sixes&played={played}")
    assert {step: loss for step, (_, _, loss) in grades(page).items()} == {"bid": 0, "call": 0, "0": 0, "4": 0}
    expect(page.locator(".upshot")).to_contain_text("no mistake")


def test_a_hand_is_entered_by_taps_and_survives_back_and_a_reload(visit):
    page = visit("review.html")
    press(page, "Review this hand")
    expect(page.locator(".inputs .answer")).to_contain_text("Tap the seven tiles")
    tap_tiles(page, HAND)
    page.locator(".auction-fields").get_by_label("Left").last.select_option("35")
    choose(page, "Fours")
    tap_tiles(page, "6-4 5-5")
    expect(page.locator(".inputs .answer")).to_contain_text("Play 2, in trick 1, cannot be right")
    page.reload()
    tap_tiles(page, "5-4 4-1 5-5")
    press(page, "Review this hand")
    assert grades(page) == grades(visit(REMEMBERED))
    page.go_back()
    expect(page.get_by_label("Type the tiles played")).to_have_value(GIFT.replace(",", " "))


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        (f"hand={HAND}&{AUCTION}&played=64,20,41,55,44,43", "Play 6, in trick 2, cannot be right. Partner showed out"),
        (f"hand={HAND}&{AUCTION}&played=66,65,63,55", "Play 4, in trick 1, cannot be right. The 5-5 is a renege"),
        (f"hand={HAND}&shaker=3&bids=31,30,pass,pass", "“30” is not a legal bid there"),
        (f"hand={HAND}&{AUCTION}&played=6-9", "6-9"),
    ],
)
def test_an_impossible_record_says_where(visit, settings, complaint):
    page = visit(f"review.html#{settings}")
    expect(page.locator(".inputs .answer")).to_contain_text(complaint)
    expect(page.get_by_label("Type or change your seven tiles")).to_have_value(HAND.replace(",", " "))


def test_one_tap_reviews_the_trackers_hand(visit):
    page = visit(f"{TRACKED}&bid=31&played=2-1,2-2,3-2,4-2")
    tap(page.get_by_role("link", name="Review", exact=True))
    found = grades(page)
    assert set(found) == {"call", "0"}
    assert found["0"][0] == "2-1"
    expect(page.locator(".course .bids")).not_to_contain_text("Pass")


def test_a_review_opens_with_where_the_hand_turned_even_with_no_mistake(visit):
    played = "6-6,6-0,6-4,1-0,6-5,6-2,5-0,2-0,5-5,5-1,3-2,5-2"
    page = visit(f"review.html#hand=66,65,63,61,55,43,21&shaker=0&bids=pass,pass,pass,30&trump=sixes&played={played}")
    grades(page)
    story = said(page.locator(".upshot"))
    assert story.startswith("You bid 30 at sixes and made it. ")
    assert re.search(r"(It turned|It was settled|The winners gained most) at trick \d, when your ", story)
    assert "You made no mistake" in story


def test_a_forgotten_tile_is_filled_in_where_only_one_can_fit(visit):
    """The 6-0 was the only trump left to follow with, since that seat plays a trump later."""
    hand = "hand=66,65,64,63,61,44,21&shaker=3&bids=30,pass,pass,pass&trump=sixes"
    page = visit(f"review.html#{hand}&played=6-6,?,1-0,2-0,6-5,6-2,3-0,4-0,2-1,2-2,3-2,5-2")
    assert "8" in grades(page)


def test_the_example_comes_with_the_grades_that_the_judge_gives(modules):
    """If the judge has changed, run `make lab-sample`."""
    stored = tables.sample()
    regraded = """(settings) => {
        const deal = Deal.read(settings);
        return JSON.stringify(Choices.graded(deal).map((step) => Grader.grade(deal, step)));
    }"""
    assert json.loads(modules.evaluate(regraded, stored["settings"]), parse_float=near) == stored["grades"]


def near(number):
    return pytest.approx(float(number))


def test_the_example_is_shown_without_fetching_the_judge(visit):
    page = visit("review.html")
    expect(page.locator(".sample[data-done] .turning-point").first).to_be_visible()
    assert page.locator("script[src*=worker]").count() == 0
