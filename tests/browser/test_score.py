from playwright.sync_api import expect

from tests.support.taps import choose, go, press


def totals(page):
    return [int(side.get_attribute("data-total")) for side in page.locator(".sides .side").all()]


def hand(page, bidders, result):
    choose(page, f"{bidders} bid")
    press(page, result)


def test_a_whole_game_in_marks_through_a_reload_a_correction_and_undo(visit):
    page = visit("score.html")
    for bidders, result in [("We", "Made it"), ("They", "Set"), ("We", "Set"), ("They", "Made it")]:
        hand(page, bidders, result)
    page.reload()
    assert totals(page) == [2, 2]
    press(page, "Change hand 3")
    press(page, "Made it")
    assert totals(page) == [3, 1]
    expect(page.locator(".news")).to_have_text("Hand 3 is changed. We bid: made. We +1.")
    for _ in range(2):
        page.select_option("[name=stake]", index=1)
        hand(page, "We", "Made it")
    expect(page.locator(".news")).to_have_text("We won the game!")
    press(page, "Next game")
    assert (totals(page), page.locator(".sides .side").first.get_attribute("data-games")) == ([0, 0], "1")
    page.reload()
    press(page, "Undo")
    assert totals(page) == [7, 1]


def test_a_whole_game_in_points(visit):
    page = visit("score.html")
    page.tap("#score_tool summary")
    page.select_option("[name=scoring]", "points")
    for bidders, bid, taken in [("They", "34", "30"), *[("We", "31", "36")] * 6]:
        page.select_option("[name=stake]", bid)
        page.select_option("[name=taken]", taken)
        hand(page, bidders, "Score the hand")
    assert totals(page) == [34 + 12 + 6 * 36, 6 * 6]
    expect(page.locator(".news")).to_have_text("We won the game!")


def test_a_double_tap_scores_once_and_a_second_tab_follows(phone, site, serve):
    first = phone()
    second = first.context.new_page()
    address = f"{serve(site).url}/score.html"
    for page in (second, first):
        page.goto(address)
    choose(first, "We bid")
    first.get_by_role("button", name="Made it").dblclick()
    expect(second.locator(".sides .side").first).to_have_attribute("data-total", "1")
    hand(second, "We", "Set")
    expect(first.locator(".sides .side").last).to_have_attribute("data-total", "1")
    assert totals(first) == [1, 1]


def test_a_removed_hand_and_a_new_night_are_confirmed_and_undone(visit):
    page = visit("score.html")
    choose(page, "They bid")
    expect(page.locator(".needs")).to_have_text("Was the bid made, or set?")
    press(page, "Made it")
    press(page, "Change hand 1")
    press(page, "Remove this hand")
    expect(page.locator(".news")).to_have_text("Hand 1 is removed.")
    press(page, "Undo")
    page.tap("#score_tool summary")
    page.get_by_label("Your team").press_sequentially("Oaks")
    press(page, "Start a new night")
    assert totals(page) == [0, 0]
    for name in ("Oaks", "We"):
        press(page, "Undo")
        assert (totals(page), page.inner_text(".side b")) == ([0, 1], name)


def test_points_adopted_during_a_game_in_marks_are_explained_and_offered(visit):
    page = visit("score.html")
    hand(page, "We", "Made it")
    go(page, "our-rules.html#scoring=points")
    press(page, "Use these rules")
    go(page, "score.html")
    expect(page.locator(".news")).to_contain_text("Your rules say points, but this game is in marks")
    press(page, "Start a game in points now")
    expect(page.locator(".taken")).to_be_visible()
    expect(page.locator(".other-scoring")).to_be_hidden()
    press(page, "Undo")
    assert totals(page) == [1, 0]
