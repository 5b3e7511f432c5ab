"""Nothing that a reader has saved is lost to another tab, a shared deal or a trip through the menu."""

from playwright.sync_api import expect

from tests.support.taps import DEAL, PLAYED, bid_two_marks, press, said, second_tab, stored

ASLEEP = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def played(page):
    return stored(page, "game")["data"]["match"]["deal"]


def test_a_shared_deal_in_another_tab_leaves_the_game_alone(visit):
    page = visit("practice.html")
    other = second_tab(page, DEAL)
    bid_two_marks(page)
    press(page, "Sixes")
    press(other, "Fives")
    other.get_by_text("Pace, house rule and new game").tap()
    other.select_option("[name=pace]", "tap")
    assert played(page)["trump"] == "sixes"
    press(other, "Back to my game")
    expect(other.locator(".corners")).to_contain_text("TrumpSixes")


def test_a_tab_that_missed_the_news_catches_up_instead_of_writing(visit):
    page = visit("practice.html")
    page.get_by_text("Pace, house rule and new game").tap()
    page.select_option("[name=pace]", "steady")
    other = second_tab(page, "practice.html", ASLEEP)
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


def test_a_shared_deal_says_so_and_cannot_wipe_the_game(visit):
    page = visit(f"{DEAL}&trump=fives&played={PLAYED}")
    page.get_by_role("link", name="Play this deal yourself").tap()
    expect(page.locator(".notice")).to_contain_text("A shared deal")
    page.get_by_text("Pace, house rule and new game").tap()
    expect(page.get_by_role("button", name="Start a new game")).to_be_hidden()
    press(page, "Back to my game")
    expect(page.get_by_role("button", name="Start a new game")).to_be_visible()


def test_back_and_forward_move_between_a_shared_deal_and_the_game(visit):
    page = visit("practice.html#play")
    own = said(page.locator(".holding"))
    page.goto(page.url.replace("practice.html#play", DEAL.replace("30,31", "pass,pass")))
    expect(page.locator(".moves button")).to_have_text(["Back to my game"])
    shared = said(page.locator(".holding"))
    for move, hand in [
        (page.go_back, own),
        (page.go_forward, shared),
        (page.locator(".moves button").tap, own),
        (page.reload, own),
        (page.go_back, shared),
    ]:
        move()
        expect(page.locator(".notice")).to_have_count(int(hand == shared))
        assert said(page.locator(".holding")) == hand
