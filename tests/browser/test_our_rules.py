import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.taps import press

LINK = "our-rules.html#all-pass=forced-bid&scoring=points&nel-o=doubles-low&plunge=4-doubles-4-marks&table=%3Cb%3EOurs"


def test_rules_from_a_link_reach_each_tool_but_only_once_adopted(visit, site):
    page = visit(LINK)
    go = lambda name: page.goto(f"{site.as_uri()}/{name}")  # noqa: E731
    press(page, "Not now")
    go("tutorial.html")
    assert "At your table" not in page.inner_text("main")
    go(LINK)
    press(page, "Use these rules")
    expect(page.locator(".sheet h2")).to_have_text("<b>Ours: house rules for 42")
    assert len(PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages) == 1
    go("tutorial.html")
    expect(page.locator("#house-what-if-all-four-pass")).to_contain_text("the shaker must bid")
    go("who-wins.html")
    expect(page.locator(".special:visible")).to_have_text(["Nel-O, doubles low"])
    go("score.html")
    expect(page.locator(".taken")).to_be_visible()
    expect(page.locator("[data-action=pass]")).to_be_hidden()
    stakes = page.locator("[name=stake] option").all_inner_texts()
    assert next(stake for stake in stakes if "Plunge" in stake).startswith("Plunge, ")
    go("practice.html")
    expect(page.locator("[name=forced]")).to_have_value("yes")


def test_a_link_does_not_replace_a_readers_own_rules_unasked(visit, site):
    page = visit("our-rules.html")
    page.select_option("[name=sevens]", "yes")
    page.goto(f"{site.as_uri()}/{LINK}")
    press(page, "Keep mine")
    page.reload()
    expect(page.locator("[name=sevens]")).to_have_value("yes")
    expect(page.locator("[name=scoring]")).to_have_value("marks")


def test_the_address_carries_the_rules_shown(visit):
    page = visit("our-rules.html")
    page.select_option("[name=sevens]", "yes")
    page.locator("[name=table]").press_sequentially("Oak Hall")
    sheet, address = page.inner_text(".sheet"), page.url.rpartition("/")[2]
    page.goto(page.url.partition("#")[0])
    assert page.url.endswith(address)
    friend = visit(address)
    assert friend.inner_text(".sheet") == sheet
    press(friend, "Use these rules")
    assert friend.url.endswith(address)


def test_adopting_and_forgetting_can_be_undone(visit, site):
    page = visit("our-rules.html")
    page.select_option("[name=sevens]", "yes")
    page.goto(f"{site.as_uri()}/{LINK}")
    press(page, "Use these rules")
    press(page, "Forget my rules")
    assert "#" not in page.url
    for scoring, sevens in (("points", "no"), ("marks", "yes")):
        press(page, "Undo")
        expect(page.locator("[name=scoring]")).to_have_value(scoring)
        expect(page.locator("[name=sevens]")).to_have_value(sevens)
