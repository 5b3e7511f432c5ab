import pytest
from playwright.sync_api import expect

from tests.support.taps import press


def test_the_book_works_with_scripts_off(visit):
    page = visit("odds.html", java_script_enabled=False)
    page.tap('[data-figure="trumps.held_4.partner_has_0"] >> nth=0')
    expect(page.locator(":popover-open")).to_contain_text("Exactly 26/95")
    press(page, "Close")
    expect(page.get_by_role("group", name="The loss budget")).to_be_visible()
    expect(page.locator(".tool")).to_be_hidden()
    page.tap(".menu summary")
    page.get_by_role("link", name="1 How to play").tap()
    expect(page.locator(".moment:visible")).to_have_count(7)


def test_a_deal_steps_forward_and_back_without_moving_the_page(visit):
    page = visit("tutorial.html")
    title, height = page.locator(".moment-title:visible"), page.evaluate("document.body.scrollHeight")
    for _ in range(4):
        press(page, "Next ›")
    press(page, "‹ Back")
    expect(title).to_have_text("Trick 4: Right wins 11 points")
    assert page.evaluate("document.body.scrollHeight") == height


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("renege", "gives the hand to the other side"),
        ("Reneged", "gives the hand to the other side"),
        ("84", "two marks"),
        ("who shakes?", "highest tile"),
        ("no trump", "The call with no trump"),
        ("nel-o", "every trick"),
    ],
)
def test_the_look_up_answers_in_two_taps(visit, query, answer):
    page = visit("odds.html")
    press(page, "Look up")
    page.keyboard.type(query)
    page.locator(".lookup a").first.tap()
    expect(page.locator(":target + p")).to_contain_text(answer)
    expect(page.locator(":target")).to_be_in_viewport()


def test_a_term_is_explained_in_place(visit):
    page = visit("index.html")
    page.locator(".term", has_text="trick").first.tap()
    expect(page.locator(":popover-open")).to_contain_text("Four tiles, one from each player")
    page.get_by_role("link", name="Open the glossary").tap()
    expect(page.locator(":target")).to_have_text("Trick")


def test_the_checklist_opens_its_house_rule(visit):
    page = visit("variants.html")
    page.get_by_role("link", name="What if all four pass?").tap()
    expect(page.get_by_text("the shaker must bid 30")).to_be_in_viewport()
