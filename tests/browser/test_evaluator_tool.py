import pytest
from playwright.sync_api import expect

from tests.support.taps import HAND, press, said, tap_tiles


def test_a_hand_by_taps_then_against_a_standing_bid(visit):
    page = visit("evaluator.html")
    tap_tiles(page, HAND)
    result = page.locator("#result")
    expect(result).to_have_attribute("data-call", "sixes")
    expect(result).to_have_attribute("data-rule", "30")
    expect(page.locator(".answer")).to_be_in_viewport()
    expect(result.locator(".steps > li")).to_have_count(5)
    expect(result.locator("tbody tr")).to_have_count(9)
    page.select_option("[name=standing]", "31")
    expect(result).to_have_attribute("data-rule", "32")
    page.select_option("[name=standing]", "36")
    page.select_option("[name=by]", "partner")
    page.reload()
    expect(result).to_have_attribute("data-bid", "pass")


def test_a_typed_laydown_shows_its_order_of_play(visit):
    page = visit("evaluator.html")
    page.locator("[name=hand]").press_sequentially("double blank, 1:1, 22, trey/trey, six-four, 5-6, [6|6]")
    expect(page.locator("#result")).to_have_attribute("data-bid", "84")
    assert "double six, six-five, six-four, double three" in said(page.locator("#result"))


def test_deal_me_a_hand(visit):
    page = visit("evaluator.html")
    press(page, "Deal me a hand")
    expect(page.locator(".picker [aria-pressed=true]")).to_have_count(7)
    expect(page.locator("#result")).to_contain_text("1,184,040")


def test_the_turn_changes_the_bid_and_the_choices_never_contradict_one_another(visit):
    page = visit("evaluator.html#hand=6-5,6-4,6-3,6-2,6-1,5-5,4-4")
    for name, value, link, bid in [
        ("turn", "1", "turn=1", "36"),
        ("standing", "31", "standing=31", "36"),
        ("by", "forced", "by=forced&turn=4", "30"),
        ("standing", "36", "standing=36&turn=4", "37"),
        ("turn", "1", "turn=1", "36"),
    ]:
        page.select_option(f"[name={name}]", value)
        expect(page.locator("#result")).to_have_attribute("data-rule", bid)
        assert page.url.partition("&")[2] == link


def made(page):
    return int(page.locator(".worth[data-made]").get_attribute("data-made"))


def test_the_hand_is_played_out_unasked_and_a_swap_changes_the_picture(visit):
    page = visit("evaluator.html#hand=3-3,6-3,3-1,5-5,4-1,4-2,2-0")
    assert page.locator(".sum .adds").all_inner_texts() == ["+4", "+3", "+2", "+1", "0", "\N{MINUS SIGN}1", "0", "= 9"]
    before = made(page)
    assert (page.locator(".hundred .made").count(), page.locator(".hundred .set").count()) == (before, 100 - before)
    page.locator(".hundred .set").last.tap()
    expect(page.locator(".played-deal")).to_contain_text("It goes wrong at trick")
    tap_tiles(page, "4-1 6-6")
    assert made(page) > before + 5
    expect(page.locator(".worth .upshot")).to_contain_text(f"it was {before}")
    expect(page.locator(".played-deal")).to_have_count(0)


def test_a_laydown_is_always_made_and_can_be_played_in_practice(visit):
    page = visit("evaluator.html#hand=6-6,6-5,6-4,3-3,2-2,1-1,0-0")
    assert made(page) == 100
    expect(page.locator(".opinion")).to_be_empty()
    page.get_by_role("link", name="Play this hand").tap()
    expect(page.locator(".corners")).to_contain_text("No trumpFollow me")
    expect(page.locator('.holding [value="6-4"]')).to_be_visible()


NOTE_HEADLINES = """window.headlines = new Set();
    new MutationObserver(() => headlines.add(document.querySelector("#result h2")?.textContent))
        .observe(document, { childList: true, subtree: true });"""


def test_where_the_judge_disagrees_its_bid_is_the_only_one_given_and_the_rule_stands_beside_it(visit):
    page = visit("evaluator.html#hand=6-5,6-4,6-3,6-1,6-0,3-2,3-1&standing=31&by=partner&turn=4", before=NOTE_HEADLINES)
    expect(page.locator("#result")).to_have_attribute("data-bid", "32")
    expect(page.locator("#result")).to_have_attribute("data-rule", "pass")
    expect(page.locator(".opinion")).to_contain_text("By the rule of nine alone, you would pass.")
    page.locator(".worth[data-made]").wait_for()
    assert page.evaluate("[...headlines].filter(Boolean)") == ["Bid 32 and name sixes"]


def test_two_trumps_are_not_worth_a_bid(visit):
    page = visit("evaluator.html#hand=6-6,5-3,5-0,4-2,3-1,2-2,0-0")
    expect(page.locator("#result")).to_have_attribute("data-bid", "pass")
    expect(page.locator("#result")).to_have_attribute("data-rule", "pass")


def test_the_score_changes_the_bid(visit):
    page = visit("evaluator.html#hand=5-5,6-5,5-1,6-6,4-4,2-2,2-0&turn=4")
    page.fill("[name=score]", "3 to 6")
    page.press("[name=score]", "Enter")
    page.reload()
    expect(page.locator("#result")).to_have_attribute("data-bid", "84")


@pytest.mark.parametrize(("typed", "bid"), [("5-6", "84"), ("6-5", "30"), ("5 to 6", "84")])
def test_a_typed_score_is_not_a_domino(visit, typed, bid):
    page = visit("evaluator.html#hand=5-5,6-5,5-1,6-6,4-4,2-2,2-0&turn=4")
    page.locator("[name=score]").press_sequentially(typed)
    expect(page.locator("#result")).to_have_attribute("data-bid", bid)
    expect(page.locator("[name=score]")).to_have_value(typed)


def test_a_score_in_points_can_be_typed(visit):
    page = visit("evaluator.html#hand=6-6,6-5,6-4,6-1,3-3,2-1,2-0&turn=4")
    page.locator("[name=score]").fill("45-30")
    expect(page.locator("#result")).to_have_attribute("data-bid", "30")
    assert "score=45-30&goal=250" in page.url
