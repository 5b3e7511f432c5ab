"""The menu, the front page's doors, and the offer of the reader's last place."""

import json

import pytest
from playwright.sync_api import expect

SHIFTS = """new PerformanceObserver((seen) => { window.shifts = seen.getEntries().length; })
    .observe({ type: "layout-shift", buffered: true })"""

PLACES = ["Learn", "Play", "Train", "At the table", "The book"]


def go_home(page):
    page.tap(".brand")
    page.wait_for_url("**/index.html")
    return page.locator(".resume")


def test_the_menu_is_short_and_unfolds_to_every_page_with_scripts_off(visit, site):
    page = visit("index.html", java_script_enabled=False, viewport={"width": 375, "height": 553})
    page.tap(".menu > summary")
    expect(page.locator(".menu .part b")).to_have_text(PLACES)
    entries = page.locator(".menu nav :is(a, summary):visible").all()
    assert len(entries) == len(PLACES)
    for entry in entries:
        expect(entry).to_be_in_viewport(ratio=1)
    offered = set()
    for fold in page.locator(".menu nav summary").all():
        fold.tap()
        offered |= {link.get_attribute("href") for link in page.locator(".menu a:visible").all()}
    assert {path.name for path in site.glob("*.html")} - offered == {
        "index.html",
        "404.html",
        "advice-card.html",
        "practice.html",
        "puzzles.html",
    }


def test_five_doors_are_in_a_phones_first_screen_and_one_leads_to_the_game(visit):
    page = visit("index.html", viewport={"width": 375, "height": 667})
    doors = page.locator(".doors").first.locator("li")
    expect(doors.locator("a")).to_have_text(PLACES)
    expect(doors.last).to_be_in_viewport(ratio=1)
    expect(page.locator(".resume")).to_be_hidden()
    doors.nth(1).tap(position={"x": 20, "y": 20})
    expect(page.locator("#play_tool")).to_be_in_viewport()


def test_the_front_page_is_at_most_four_screens_of_a_phone(visit):
    page = visit("index.html", viewport={"width": 360, "height": 640})
    assert page.evaluate("document.documentElement.scrollHeight") <= 4 * 640


def test_a_reader_returns_to_the_section_last_read_and_nothing_moves(visit, site):
    page = visit("index.html", before=SHIFTS)
    doors = page.locator(".doors").first.bounding_box()
    page.goto(f"{site.as_uri()}/odds.html")
    page.evaluate("document.querySelector('#budget').scrollIntoView()")
    page.wait_for_function("Object.values(localStorage).some((kept) => kept.includes('budget'))")
    page.goto(f"{site.as_uri()}/glossary.html#trump")
    offer = go_home(page)
    expect(offer).to_contain_text("The odds of a hand: The loss budget")
    assert (page.locator(".doors").first.bounding_box(), page.evaluate("window.shifts")) == (doors, None)
    offer.tap()
    expect(page.locator("#budget")).to_be_in_viewport()


def test_a_reader_returns_to_the_very_lesson(visit):
    expect(go_home(visit("learn.html#trump-2"))).to_have_attribute("href", "learn.html#trump-2")


def test_a_player_returns_to_the_game(visit):
    page = visit("play.html")
    page.get_by_role("link", name="Home").tap()
    expect(page.locator(".resume")).to_have_attribute("href", "play.html")


@pytest.mark.parametrize("data", [None, {"page": "gone.html"}, {"page": "https://elsewhere.example/"}])
def test_a_place_that_the_site_lacks_is_not_offered(visit, site, data):
    key, kept = f"texas42 {site.as_uri().removeprefix('file://')}/ place", json.dumps({"format": 1, "data": data})
    page = visit("odds.html")
    page.wait_for_function("(key) => key in localStorage", arg=key)
    go_home(page)
    page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [key, kept])
    page.reload()
    expect(page.locator(".resume")).to_be_hidden()
    expect(page.locator(".lede")).to_be_visible()
