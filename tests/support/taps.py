"""What a reader does with a tool."""

import json
import os

from texas42.press import paths

PATIENCE_SECONDS = int(os.environ.get("TEXAS42_PATIENCE", "60"))
"""How long to wait for a page. Long, since only a failing test waits it out, and the machine may be busy."""

PAGES = sorted(f"{page.stem}.html" for page in paths.CONTENT.glob("*.md"))
HURRIED = "{ const wait = setTimeout; setTimeout = (act, delay) => wait(act, Math.min(delay, 1)); }"
HAND = "6-6,6-5,6-4,6-1,3-3,2-1,2-0"
TRACKED = "tracker.html#trump=fives&hand=5-5,6-5,5-3,5-1,4-4,6-2,2-1"
ADOPT = """(answers) => {
    const key = `texas42 ${location.pathname.replace(/[^/]*$/, "")} rules`;
    localStorage.setItem(key, JSON.stringify({ format: 1, data: { own: { table: "", answers } } }));
    dispatchEvent(new Event("rules"));
}"""
"""Gives the reader these house rules, as if chosen on this page."""
DEAL = (
    "play.html#shaker=1&deal=5-5,6-5,5-4,5-1,4-4,3-3,6-2,5-3,5-2,6-4,4-2,2-0,1-0,0-0,"
    "5-0,4-3,4-1,4-0,3-2,3-0,2-1,6-6,6-3,6-1,6-0,3-1,2-2,1-1&bids=pass,30,31,pass"
)
PLAYED = (
    "5-5,5-2,5-0,3-1,6-5,5-3,3-2,6-0,4-4,4-2,4-1,6-1,6-2,6-4,2-1,6-6,2-2,5-1,2-0,3-0,3-3,1-0,4-3,6-3,5-4,0-0,4-0,1-1"
)


TAP_CLOCK = """(pause, isStopped) => {
    if (!window.tapClock) {
        const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
        window.tapClock = { ahead: 0, stoppedAt: null };
        const stamp = function () { return tapClock.ahead + (tapClock.stoppedAt ?? get.call(this)); };
        Object.defineProperty(Event.prototype, "timeStamp", { get: stamp });
    }
    tapClock.ahead += pause;
    tapClock.stoppedAt = isStopped ? tapClock.stoppedAt ?? performance.now() : null;
}"""
"""Sets the time that taps carry, and no other clock, so that a test need neither wait nor hurry."""


def pause(page, milliseconds=1000, stopped=False):
    page.evaluate(f"(asked) => ({TAP_CLOCK})(...asked)", [milliseconds, stopped])


def tap(target):
    """A deliberate tap, some time after any other."""
    pause(target.page)
    target.tap()


def tap_twice(target, apart=150):
    """Two taps on one spot, exactly so many milliseconds apart, whatever the first puts there."""
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    for milliseconds in (1000, apart):
        pause(target.page, milliseconds, stopped=True)
        target.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    pause(target.page)


def tap_tiles(page, tiles):
    for tile in tiles.replace(",", " ").split():
        tap(page.locator(f':is(.picker, .holding) button[value="{tile}"]'))


def press(page, name):
    tap(page.get_by_role("button", name=name, exact=True))


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).tap()


def said(locator):
    """What a screen reader says: text, with each drawn tile as its spoken name."""
    return locator.evaluate(
        """(element) => {
            const copy = element.cloneNode(true);
            for (const silent of copy.querySelectorAll("[aria-hidden=true]")) silent.remove();
            for (const tile of copy.querySelectorAll("svg")) tile.replaceWith(tile.getAttribute("aria-label"));
            return copy.textContent;
        }"""
    )


def bid_two_marks(page):
    """A first auction shows only the lowest bids until asked."""
    press(page, "Higher…")
    press(page, "Two marks")


def go(page, address):
    """Opens another of the site's pages, or this one afresh, by way of the front page."""
    for stop in ("index.html", address):
        page.goto(f"{page.url.partition('#')[0].rpartition('/')[0]}/{stop}")


def second_tab(page, address, before=""):
    other = page.context.new_page()
    other.add_init_script(before or ";")
    other.goto(f"{page.url.partition('#')[0].rpartition('/')[0]}/{address}")
    return other


KEY = "`texas42 ${location.pathname.replace(/[^/]*$/, '')} ${name}`"


def store(page, name, text):
    page.evaluate(f"([name, text]) => localStorage.setItem({KEY}, text)", [name, text])


def stored(page, name):
    return json.loads(page.evaluate(f"(name) => localStorage.getItem({KEY})", name) or "null")


def set_game(page, choice):
    """Makes one choice in the game's settings."""
    press(page, "Settings")
    tap(page.get_by_role("radio", name=choice))
    press(page, "Close")
