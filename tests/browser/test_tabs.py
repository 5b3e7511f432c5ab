"""Nothing that a reader has saved is lost to another tab, a shared deal or a trip through the menu."""

from playwright.sync_api import expect

from tests.support.taps import DEAL, PLAYED, bid_two_marks, go, press, said, second_tab, set_game, stored

ASLEEP = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def played(page):
    return stored(page, "game")["data"]["match"]["deal"]


def test_a_shared_deal_in_another_tab_leaves_the_game_alone(visit):
    page = visit("play.html")
    other = second_tab(page, DEAL)
    bid_two_marks(page)
    press(page, "Sixes")
    press(other, "Fives")
    set_game(other, "At each play")
    assert played(page)["trump"] == "sixes"
    press(other, "Back to my game")
    expect(other.locator(".corners")).to_contain_text("TrumpSixes")


def test_a_tab_that_missed_the_news_catches_up_instead_of_writing(visit):
    page = visit("play.html")
    set_game(page, "After each trick")
    other = second_tab(page, "play.html", ASLEEP)
    bid_two_marks(page)
    press(page, "Sixes")
    press(other, "Pass")
    expect(other.locator(".corners")).to_contain_text("TrumpSixes")
    assert played(page)["bids"].startswith("84")


def test_drills_in_two_tabs_add_up(visit):
    page = visit("practice.html#drill=led")
    other = second_tab(page, "practice.html#drill=led", ASLEEP)
    for tab in (page, other):
        tab.locator(".options button").first.tap()
    for tab in (page, other):
        expect(tab.locator(".record")).to_contain_text("of 2 right")


def test_a_shared_deal_cannot_wipe_the_game_and_mentions_one_only_if_there_is_one(visit):
    page = visit(f"{DEAL}&trump=fives&played={PLAYED}")
    page.get_by_role("link", name="Play this deal yourself").tap()
    expect(page.locator(".board-bar")).to_have_text("‹ Home One hand Settings", use_inner_text=True)
    press(page, "Settings")
    expect(page.get_by_role("button", name="Start a new game")).to_be_hidden()
    go(page, "play.html")
    bid_two_marks(page)
    go(page, DEAL)
    press(page, "Back to my game")
    expect(page.locator(".said.won")).to_have_text("Two marks")


def test_back_and_forward_move_between_a_shared_deal_and_the_game(visit):
    page = visit("play.html")
    own = said(page.locator(".holding"))
    page.goto(page.url.replace("play.html", DEAL.replace("30,31", "pass,pass")))
    home = page.get_by_role("button", name="Play a whole game")
    expect(home).to_be_visible()
    shared = said(page.locator(".holding"))
    for move, hand in [
        (page.go_back, own),
        (page.go_forward, shared),
        (home.tap, own),
        (page.reload, own),
        (page.go_back, shared),
    ]:
        move()
        expect(page.locator(".board")).to_have_attribute("data-seated", "guest" if hand == shared else "own")
        assert said(page.locator(".holding")) == hand
