from playwright.sync_api import expect

from tests.support.taps import HAND, press, said, tap_tiles


def test_a_hand_by_taps_then_against_a_standing_bid(visit):
    page = visit("evaluator.html")
    tap_tiles(page, HAND)
    result = page.locator("#result")
    assert result.evaluate("(e) => ({ ...e.dataset })") == {"call": "sixes", "bid": "35"}
    expect(page.locator(".answer")).to_be_in_viewport()
    expect(result.locator(".steps > li")).to_have_count(5)
    expect(result.locator("tbody tr")).to_have_count(9)
    page.select_option("[name=standing]", "31")
    expect(result).to_have_attribute("data-bid", "32")
    page.select_option("[name=by]", "partner")
    page.reload()
    expect(result).to_have_attribute("data-bid", "pass")


def test_a_typed_laydown_shows_its_order_of_play(visit):
    page = visit("evaluator.html")
    page.locator("[name=hand]").press_sequentially("double blank, 1:1, 22, trey/trey, six-four, 5-6, [6|6]")
    expect(page.locator("#result")).to_have_attribute("data-bid", "84")
    assert "in this order: double six, six-five, six-four, double three" in said(page.locator("#result"))


def test_deal_me_a_hand(visit):
    page = visit("evaluator.html")
    press(page, "Deal me a hand")
    expect(page.locator(".picker [aria-pressed=true]")).to_have_count(7)
    expect(page.locator("#result")).to_contain_text("of all 1,184,040 hands")
