from playwright.sync_api import expect

from tests.support.taps import choose, press, tap, tap_tiles


def test_the_meter_shows_the_moment_of_being_set(visit):
    page = visit("odds.html")
    answer = page.locator("#budget_tool .answer")
    page.select_option("[name=bid]", "35")
    for count, outcome in (("+5", "1 left to lose"), ("+0", "Nothing left to lose"), ("+0", "Set!")):
        press(page, count)
        expect(answer).to_contain_text(outcome)
    expect(page.get_by_role("button", name="+0")).to_be_disabled()
    tap(page.locator("#budget_tool [data-action=undo]"))
    assert page.url.endswith("#bid=35&lost=6,1")


def test_the_pull_look_up(visit):
    page = visit("distribution.html")
    choose(page, "Threes")
    tap_tiles(page, "3-3 6-3 4-3")
    expect(page.locator(".answer")).to_contain_text("Clean pull: 86.55%. That is exactly 148/171")
