import pytest
from playwright.sync_api import expect

from tests.support.pips import pips
from tests.support.taps import press


def test_the_book_works_with_scripts_off(visit):
    page = visit("odds.html", java_script_enabled=False)
    page.tap('[data-figure="trumps.held_4.partner_has_0"] >> nth=0')
    expect(page.locator(":popover-open")).to_contain_text("Exactly 26/95")
    press(page, "Close")
    expect(page.locator(".chart-budgets table")).to_be_visible()
    expect(page.locator(".tool:visible")).to_have_count(0)
    page.tap(".menu > summary")
    page.tap(".menu summary:has-text('The book')")
    page.get_by_role("link", name="1 How to play").tap()
    expect(page.locator(".moment:visible")).to_have_count(7)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_tiles_show_their_pips(visit, scheme):
    tiles = visit("card.html", color_scheme=scheme).locator(".key .tile").all()
    assert [pips(tile.screenshot()) for tile in tiles] == [(5, 0), (4, 1), (3, 2), (6, 4), (5, 5)]


def test_a_deal_steps_forward_and_back_without_moving_the_page(visit):
    page = visit("tutorial.html")
    title, height = page.locator(".moment-title:visible"), page.evaluate("document.body.scrollHeight")
    page.locator(".current .words").scroll_into_view_if_needed()
    for _ in range(5):
        press(page, "Next ›")
    press(page, "‹ Back")
    expect(title).to_have_text("Trick 5: Right wins 11 points.")
    assert page.evaluate("document.body.scrollHeight") == height


def test_the_void_grid_is_in_view_with_the_buttons_that_change_it(visit):
    page = visit("reading.html", viewport={"width": 360, "height": 600})
    page.locator(".deal:has(.voids) .stepper").evaluate("(buttons) => buttons.parentNode.scrollIntoView(false)")
    expect(page.locator(".current .voids")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("block", ["start", "end"])
def test_a_figures_note_repeats_it_without_covering_it_and_leads_to_its_entry(visit, block):
    page = visit("odds.html")
    figure = page.locator('button[data-figure="trumps.held_4.partner_has_0"]').first
    figure.evaluate("(figure, block) => figure.scrollIntoView({ block })", block)
    figure.tap()
    expect(page.locator(":popover-open b")).to_have_text(figure.inner_text())
    own, note = figure.bounding_box(), page.locator(":popover-open").bounding_box()
    assert note["y"] > own["y"] + own["height"] or note["y"] + note["height"] < own["y"]
    page.get_by_role("link", name="How it is counted").tap()
    expect(page.locator(":target + dd")).to_contain_text("26/95")
    expect(page.locator(":target")).to_be_in_viewport()


def test_a_notes_closing_reference_is_a_link(visit):
    page = visit("tutorial.html")
    page.locator(".term", has_text="ALL").last.tap()
    page.get_by_role("link", name="See scoring").tap()
    expect(page.locator(":target")).to_have_text("Scoring")


def test_source_numbers_are_large_enough_to_tap(visit):
    box = visit("tutorial.html").locator(".cite a").first.bounding_box()
    assert box["width"] >= 28
    assert box["height"] >= 44


@pytest.mark.sweep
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
