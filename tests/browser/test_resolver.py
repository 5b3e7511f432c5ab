from playwright.sync_api import expect

from tests.support.taps import choose, press, said, tap_tiles


def test_a_trick_by_taps(visit):
    page = visit("who-wins.html")
    choose(page, "Sixes")
    top = page.evaluate("document.querySelector('.picker').offsetTop")
    tap_tiles(page, "4-3 4-4")
    assert "The double four is ahead" in said(page.locator(".answer"))
    tap_tiles(page, "6-4 4-1")
    assert page.evaluate("({ ...result.dataset })") == {"winner": "2", "points": "16"}
    assert page.url.endswith("#trump=sixes&tiles=4-3,4-4,6-4,4-1")
    assert page.evaluate("document.querySelector('.picker').offsetTop") == top
    expect(page.locator(".answer")).to_be_in_viewport()
    tap_tiles(page, "0-0")
    expect(page.locator(".answer")).to_contain_text("room for only 4")


def test_undo_reset_and_example(visit):
    page = visit("who-wins.html#trump=6s&tiles=4:3,4:4")
    expect(page.get_by_role("radio", name="Sixes")).to_be_checked()
    tiles = page.locator("[name=tiles]")
    for button, shown in (("Undo", "4:3"), ("Reset", ""), ("Undo", "4:3"), ("Example", "4-3 4-4 6-4 4-1")):
        press(page, button)
        expect(tiles).to_have_value(shown)


def test_did_i_have_to_play_that(visit):
    page = visit("who-wins.html")
    choose(page, "What may I play?")
    choose(page, "Fives")
    tap_tiles(page, "6-6 6-5 6-2 3-1")
    expect(page.locator("#result")).to_have_attribute("data-legal", "6-2")
    assert "The six-five does not count as one of the sixes" in said(page.locator("#result"))
    press(page, "Reset")
    expect(page.get_by_role("radio", name="What may I play?")).to_be_checked()


def test_each_argument_opens_with_the_same_reasons(visit):
    page = visit("who-wins.html")
    arguments = page.locator("main > .example:has(.try)").all()
    assert len(arguments) == 6
    for argument in [*arguments, arguments[-1]]:
        argument.locator(".try").tap()
        expect(page.locator(".answer")).to_be_in_viewport()
        assert said(page.locator("#result .reasons")) == said(argument.locator(".reasons"))


def test_by_keyboard_alone(visit):
    page = visit("who-wins.html")
    page.focus("[value=blanks]")
    for key in ["ArrowRight", "Tab", "Tab", "Enter", "ArrowRight", "Space", "ArrowDown", "Enter", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    assert page.url.endswith("#trump=ones&tiles=6-6,6-5,5-4,4-3")


def test_targets_suit_a_thumb_on_the_smallest_phone(visit):
    page = visit("who-wins.html", viewport={"width": 320, "height": 568})
    boxes = [control.bounding_box() for control in page.locator(".tool :is(button, input):visible").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


def test_a_fourth_tile_can_be_taken_out_of_a_nel_o_trick(visit):
    page = visit("who-wins.html#trump=sixes&tiles=4-3,4-4,6-4,4-1")
    press(page, "More contracts")
    choose(page, "Nel-O, doubles low")
    expect(page.locator(".answer")).to_contain_text("3 tiles, not 4. Tap a checked tile")
    expect(page.locator(".chosen .tile")).to_have_count(4)
    tap_tiles(page, "4-4")
    assert page.url.endswith("tiles=4-3,6-4,4-1")
    expect(page.locator("#result")).to_have_attribute("data-winner", "1")


def test_back_from_an_argument_returns_to_the_readers_trick(visit):
    page = visit("who-wins.html")
    for tiles in ("", "6-6"):
        tap_tiles(page, tiles)
        page.locator(".example .try").first.tap()
        expect(page.locator("#result .reasons")).to_be_visible()
        page.go_back()
        expect(page.locator("[name=tiles]")).to_have_value(tiles)
