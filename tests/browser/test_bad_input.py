import pytest
from playwright.sync_api import expect

from tests.support.taps import DEAL, HAND, TRACKED

MARKUP = "%3Cimg%20src%3Dx%20onerror%3Dalert(1)%3E"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("who-wins.html#trump=sixes&tiles=7-2", "“7-2” is not a tile"),
        ("who-wins.html#trump=sixes&tiles=6-4,4-6", "6-4 is there twice"),
        ("who-wins.html#trump=sixes&tiles=10,20,30,40,50", "4 tiles, not 5"),
        ("who-wins.html#trump=eights", "“eights” is not a call"),
        ("who-wins.html#trump=constructor", "“constructor” is not a call"),
        (f"who-wins.html#trump={MARKUP}", "<img src=x onerror=alert(1)>"),
        (f"who-wins.html#{MARKUP}", "link looks damaged"),
        ("who-wins.html#%E0%A4%A", "link looks damaged"),
        (f"who-wins.html#tiles={'6-4,' * 50_000}", "too long"),
        (f"evaluator.html#hand={HAND[4:]}", "you have 6"),
        (f"evaluator.html#hand={HAND},0-0", "7 tiles, not 8"),
        (f"evaluator.html#hand={HAND}&standing=29", "“29” is not a bid"),
        (f"{TRACKED}&leader=9", "“9” is not a seat"),
        ("odds.html#lost=7", "No trick is worth “7”"),
        ("distribution.html#ranks=88", "“88” is not a holding"),
        ("practice.html#drill=chess", "no drill called “chess”"),
        ("play.html#deal=6-6", "28 tiles, not 1"),
        (f"{DEAL}&trump=fives&played=5-5,6-4", "Left cannot play the 6-4"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_link_gets_a_plain_message(visit, address, cause):
    page = visit(address)
    expect(page.locator(".answer, .drawer", has_text=cause)).to_be_visible()
    expect(page.locator("main img, #result[data-winner], #result[data-bid]")).to_have_count(0)


def test_what_was_typed_stays(visit):
    page = visit("evaluator.html")
    field = page.locator("[name=hand]")
    field.press_sequentially("6-6 six-")
    expect(page.locator(".echo").last).to_be_empty()
    field.press_sequentially("five 7-2 6")
    expect(page.locator(".echo").last).to_contain_text("“7-2” is not a tile")
    page.tap('.picker [value="0-0"]')
    page.reload()
    expect(field).to_have_value("6-6 six-five 7-2 6")


def test_an_extra_setting_does_not_spoil_a_link(visit):
    expect(visit(f"evaluator.html#hand={HAND}&utm=x").locator("#result")).to_have_attribute("data-call", "sixes")
