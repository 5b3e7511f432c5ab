import io
from urllib.parse import quote

import pytest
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
    go("play.html")
    expect(page.locator("[name=forced]:checked")).to_have_value("yes")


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


def test_own_words_are_saved_sent_and_shown_as_text(visit, site):
    words = "<img src=x onerror=alert(1)> & a=b#c 50%\n" + "牌" * 250
    page = visit("our-rules.html")
    page.fill("[name=words]", words)
    page.reload()
    expect(page.locator("[name=words]")).to_have_value(words)
    friend = visit(page.url.rpartition("/")[2])
    assert friend.inner_text(".sheet .own-words") == words
    press(friend, "Use these rules")
    friend.goto(f"{site.as_uri()}/card.html")
    assert friend.inner_text("[data-rules=words]") == words


@pytest.mark.parametrize("words", ["x" * 301, "Pie.\n" * 5 + "More."], ids=["characters", "lines"])
def test_too_many_words_are_kept_to_be_cut_and_not_saved(visit, words):
    page = visit("our-rules.html")
    page.fill("[name=words]", "Pie.")
    page.fill("[name=words]", words)
    page.select_option("[name=sevens]", "yes")
    expect(page.locator(".echo")).to_contain_text("at most 300 characters, on 5 lines")
    expect(page.locator("[name=words]")).to_have_value(words)
    expect(page.locator(".sheet .own-words")).to_have_text("Pie.")
    page.fill("[name=words]", "Cake.")
    expect(page.locator(".echo")).to_be_empty()
    expect(page.locator(".sheet .own-words")).to_have_text("Cake.")
    expect(visit(f"our-rules.html#words={quote(words)}").locator(".notice")).to_contain_text("at most 300 characters")


def test_each_pdf_says_where_it_differs_and_where_to_print_the_right_one(visit, site):
    assert visit("print.html").locator(".differs").count() == 0
    page = visit("our-rules.html#all-pass=forced-bid&doubles-as-trump=no")
    press(page, "Use these rules")
    page.goto(f"{site.as_uri()}/print.html")
    expect(page.locator(".pack:has([href='teaching-pack.pdf']) .differs")).to_contain_text("If all four pass")
    expect(page.locator(".pack:has([href='tournament-pack.pdf']) .differs")).to_have_count(0)
    page.click(".single-files summary")
    note = lambda file: page.locator(f".printable:has([href='{file}']) .differs")  # noqa: E731
    expect(note("card.pdf")).to_contain_text("If all four pass (shake again); May doubles be trump? (yes)")
    expect(note("first-game-card.pdf")).not_to_contain_text("doubles")
    expect(note("score-sheet.pdf")).to_have_count(0)
    note("card.pdf").get_by_role("link").click()
    expect(page.locator(".opening .differs")).to_contain_text("The Print button gives yours")
    front = "".join(PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages[0].extract_text().split())
    assert all(words in front for words in ("shakermustbid", "anumber,orfollowme"))
    assert not any(words in front for words in ("nextplayershakes", "differs"))


def test_the_questions_follow_a_readers_rules_and_the_chapter_does_not(visit, site):
    page = visit(LINK)
    press(page, "Use these rules")
    for name, is_in_marks in (("questions.html", False), ("tutorial.html", True)):
        page.goto(f"{site.as_uri()}/{name}")
        assert ("Seven marks win" in page.inner_text("main")) == is_in_marks
