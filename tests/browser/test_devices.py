"""Older browsers, and the site on a Home Screen. Chromium stands in, with the feature taken away."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.taps import press

FIGURE = 'button[data-figure="trumps.held_4.partner_has_0"] >> nth=0'
INSTALLED = "navigator.standalone = true;"
LOCK = """
    globalThis.locks = [];
    navigator.wakeLock.request = async () => {
        if (!(%s)) throw new DOMException("", "NotAllowedError");
        locks.push(new EventTarget());
        return locks.at(-1);
    };
"""


@pytest.fixture(scope="module")
def without_popovers(site, tmp_path_factory):
    """The site with the word misspelt throughout, so that the attribute, selector and methods are all unknown."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("old") / "42")
    for file in (file for file in folder.rglob("*") if file.suffix in (".html", ".css", ".js")):
        file.write_bytes(file.read_bytes().replace(b"opover", b"opunder"))
    return folder.as_uri()


@pytest.mark.parametrize("has_scripts", [True, False])
def test_without_popovers_a_note_opens_closes_and_leads_on(phone, without_popovers, has_scripts):
    page = phone(java_script_enabled=has_scripts)
    page.goto(f"{without_popovers}/odds.html")
    note = page.locator(".working:visible")
    expect(note).to_have_count(0)
    page.tap(FIGURE)
    expect(note).to_contain_text("Exactly 26/95")
    expect(note).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(3, 370)
    expect(note).to_have_count(0)
    page.locator(FIGURE).press("Enter")
    page.get_by_role("link", name="How it is counted").tap()
    expect(page.locator(":target + dd")).to_contain_text("26/95")


def test_without_popovers_close_and_escape_work_and_a_term_is_a_link(phone, without_popovers):
    page = phone()
    page.goto(f"{without_popovers}/odds.html")
    for close in (lambda: press(page, "Close"), lambda: page.keyboard.press("Escape")):
        page.locator(FIGURE).press("Enter")
        expect(page.locator(".working:visible")).to_have_count(1)
        close()
        expect(page.locator(".working:visible")).to_have_count(0)
    page.goto(f"{without_popovers}/index.html")
    page.locator(".term", has_text="trick").first.tap()
    expect(page.locator(":target")).to_have_text("Trick")


@pytest.mark.parametrize(
    "device",
    ["delete Navigator.prototype.wakeLock", LOCK % "false", f"{LOCK % 'true'} {INSTALLED} delete globalThis.Iterator"],
    ids=["no wake lock", "always refused", "Home Screen before iOS 18.4"],
)
def test_the_scorekeeper_says_when_it_cannot_keep_the_screen_on(visit, device):
    page = visit("score.html", device)
    page.tap("h1")
    expect(page.get_by_text("cannot keep the screen on")).to_be_visible()


def test_the_scorekeeper_asks_again_after_a_tap_and_after_a_release(visit):
    page = visit("score.html", LOCK % "globalThis.event?.type === 'click'" + INSTALLED)
    for held in (1, 2):
        expect(page.get_by_text("cannot keep the screen on")).to_be_hidden()
        page.tap("h1")
        page.tap("h1")
        assert page.evaluate("locks.length") == held
        page.evaluate("locks.at(-1).dispatchEvent(new Event('release'))")


def test_an_installed_app_hands_over_a_pdf_with_no_network(phone, site, serve):
    page, host = phone(), serve(site.parent)
    page.add_init_script(INSTALLED)
    page.goto(f"{host.url}/42/print.html")
    expect(page.locator(".offline-ready")).to_be_visible()
    host.is_reachable = False
    page.goto(f"{host.url}/42/print.html")
    page.tap(".single-files summary")
    with page.expect_download() as download:
        page.tap('a[href="score-sheet.pdf"]')
    assert download.value.suggested_filename == "score-sheet.pdf"
    assert download.value.path().read_bytes() == (site / "score-sheet.pdf").read_bytes()
    page.goto(f"{host.url}/42/numbers.html")
    page.tap('a[href="figures.json"]')
    expect(page.locator(".edition-news", has_text="not saved on your device")).to_be_visible()
