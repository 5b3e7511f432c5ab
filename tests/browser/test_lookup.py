from playwright.sync_api import expect

from tests.support.taps import ADOPT, press


def test_a_question_shows_its_answer_and_enter_goes_there(visit):
    page = visit("odds.html")
    press(page, "Look up")
    page.fill(".lookup input", "which way does play go")
    expect(page.locator(".lookup a").first).to_contain_text("Play goes clockwise")
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_have_text("Which way does play go?")


def test_the_index_is_loaded_only_when_it_is_needed(visit):
    page = visit("odds.html")
    assert page.locator("script[src='lookup.js']").count() == 0
    press(page, "Look up")
    page.keyboard.type("xyzzy")
    expect(page.locator(".lookup")).to_contain_text("Nothing found")
    assert page.locator("script[src='lookup.js']").count() == 1


def test_previews_and_notes_follow_the_readers_rules(visit):
    page = visit("tutorial.html")
    page.evaluate(ADOPT, {"all-pass": "forced-bid", "renege": "may-be-put-right"})
    page.locator(".lookup-open").tap()
    page.locator(".lookup input").fill("everyone passed")
    preview = page.locator('.lookup a[href="questions.html#all-pass"] .gist')
    expect(preview).to_contain_text("must bid")
    expect(preview).not_to_contain_text("next player shakes")
    page.locator(".lookup").evaluate("(dialog) => dialog.close()")
    page.locator('a.term[href$="#renege"]').first.tap()
    expect(page.get_by_role("dialog", name="Meaning")).to_contain_text("may be put right")
