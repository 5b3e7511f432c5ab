import re

import pytest

from tests.support.pips import pips
from tests.support.taps import PAGES

LOOKS = """const page = document.documentElement;
    const isWhole = document.readyState === "complete" && document.querySelector("h1").textContent;
    return isWhole && [getComputedStyle(document.body).fontSize, page.scrollWidth - page.clientWidth];"""


def test_a_fault_while_a_page_loads_is_noticed(reader, watched, faults):
    broken = "<script>throw Error('thrown')</script><script>Promise.reject('rejected')</script><script src=lost.js>"
    page = (watched / "index.html").read_text(encoding="utf-8")
    (watched / "broken.html").write_text(page.replace("</head>", f"{broken}</script></head>"), encoding="utf-8")
    reader.open("broken.html")
    seen = []
    for words in ("thrown|Script error", "rejected", "lost.js"):  # from disk, WebKit withholds an error's message
        reader.until(lambda words=words: seen.extend(faults()) or re.search(words, str(seen)), words)


def test_every_page_opens_styled_and_fits_the_window(reader):
    for name in PAGES:
        reader.open(name)
        # Asked in one go, since an old address sends the reader on while it is being looked at.
        assert reader.until(lambda: reader.run(LOOKS), name) == ["18px", 0], name


def test_a_tile_shows_its_pips(reader):
    reader.open("card.html")
    tile = reader.find('.key [aria-label^="four-one"]')
    reader.run("document.querySelector('.key').scrollIntoView({ block: 'center', behavior: 'instant' })")
    box = reader.run("return arguments[0].getBoundingClientRect().toJSON()", tile)
    # WebKit's own screenshot of a drawing comes out black, so cut it from the window's.
    window = reader.driver.get_screenshot_as_png()
    assert pips(window, [box[edge] for edge in ("left", "top", "right", "bottom")]) == (4, 1)


def test_terms_and_figures_look_like_things_to_tap(reader):
    reader.open("odds.html")
    for selector, style in ((".term", "dotted"), (".figure", "dashed")):
        assert reader.style(selector, "text-decoration-line") == "underline"
        assert reader.style(selector, "text-decoration-style") == style


def test_notes_the_menu_and_the_look_up(reader):
    reader.open("odds.html")
    reader.tap(".figure")
    reader.find(".working", "Exactly")
    reader.tap(".working button", "Close")
    reader.tap(".term")
    reader.find(".working", "Open the glossary")
    reader.tap(".working button", "Close")
    reader.tap(".menu > summary")
    reader.tap(".menu .part", "The book")
    reader.tap(".menu a", "Glossary")
    reader.find("h1", "Glossary")
    reader.tap(".lookup-open")
    reader.find(".lookup input").send_keys("who shakes")
    reader.tap(".lookup a", "Who shakes?")
    reader.find(":target + p", "highest tile")


def test_a_deal_steps_forward(reader):
    reader.open("tutorial.html")
    reader.turn_page()
    reader.find(".current .moment-title", "Trick 2")


@pytest.mark.parametrize("reader", ["disk"], indirect=True)
def test_the_typefaces_load_from_disk(reader):
    """From a host they are optional, and a busy Firefox gives up on them."""
    reader.open("odds.html")
    statuses = "return [...document.fonts].map((face) => face.status)"
    reader.until(lambda: reader.run(statuses) == ["loaded"] * 3, "the typefaces")
