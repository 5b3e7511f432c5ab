"""A tap leaves in place what it does not change, and the page ends up as if it had been drawn afresh."""

import pytest
from playwright.sync_api import expect

from tests.support.taps import HAND, TRACKED, choose, press, tap_tiles

DRAWN = """() => [...document.querySelectorAll(".chosen, .answer:not(.notice), .picker, #result")].map((part) => {
    const shape = (node) => node instanceof Text ? node.data : [
        node.tagName,
        [...node.attributes].flatMap(({ name, value }) => value && name !== "tabindex" ? name + value : []).sort(),
        [...node.childNodes].map(shape),
    ];
    return shape(part);
})"""


def drawn(page):
    expect(page.locator("#result")).to_have_class("result")
    return page.evaluate(DRAWN)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("address", "stages"),
    [
        ("who-wins.html#trump=sixes", ["4-3 4-4 6-4", "4-1", "4-4", "5-5", "Fours", "Undo"]),
        ("who-wins.html#ask=follow&trump=fives", ["6-6 2-1 3-1", "6-2 6-5", "Sixes"]),
        ("evaluator.html", [HAND, "6-6", "0-0", "Undo Undo"]),
        (TRACKED, ["5-5 5-0", "5-2 3-0 6-5 5-4 3-2 1-0", "Undo Undo Undo", "Threes", "Undo"]),
    ],
)
def test_a_tool_looks_the_same_after_taps_as_when_opened_at_its_link(visit, address, stages):
    page = visit(address)
    for stage in stages:
        for step in stage.split():
            (press if step == "Undo" else choose if step.isalpha() else tap_tiles)(page, step)
        if step != "Threes":  # the complaint about a changed setting depends on the history, which a link lacks
            fresh = visit(page.url.rpartition("/")[2])
            for one in (page, fresh):
                expect(one.locator(".answer")).not_to_have_text("Weighing your hand…")
            assert drawn(page) == drawn(fresh), stage
            fresh.close()


def test_a_play_keeps_the_tiles_and_rows_that_were_drawn_before(visit):
    page = visit(f"{TRACKED}&played=5-5")
    kept = page.evaluate_handle("['.chosen .tile', '[data-tile=\"6-6\"]'].map((one) => document.querySelector(one))")
    tap_tiles(page, "5-0")
    assert kept.evaluate("(nodes) => nodes.map((node) => node.isConnected)") == [True, True]
    assert kept.evaluate("([, cell]) => cell.dataset.exact") == "3/10"


def test_a_long_answer_that_was_out_of_sight_is_there_when_asked_for(visit):
    page = visit("evaluator.html")
    tap_tiles(page, HAND)
    press(page, "Why?")
    expect(page.locator(".steps > li").first).to_be_visible()
