"""The scorekeeper under a league's rules."""

import pytest
from playwright.sync_api import expect

from tests.support.taps import ADOPT, choose, go, press
from texas42.game.auction import Auction
from texas42.game.bids import MARK, bid_name
from texas42.game.house import HouseRules
from texas42.game.house_questions import QUESTIONS
from texas42.game.notation import parse_hand
from texas42.game.seats import Seat

SHARE = "navigator.share = async ({ text }) => { window.sent = text; };"


@pytest.fixture
def page(visit):
    page = visit("score.html", SHARE)
    page.get_by_text("League play").first.tap()
    return page


def win(page, side, *stakes):
    for marks in stakes:
        page.select_option("[name=stake]", index=marks - 1)
        choose(page, f"{side} bid")
        press(page, "Made it")


def totals(page):
    return [int(side.get_attribute("data-total")) for side in page.locator(".sides .side").all()]


def night(page):
    return [" ".join(row.split()) for row in page.locator(".night :is(tbody, tfoot) tr").all_inner_texts()]


def name_the_opponents(page, name):
    page.locator("details:has([name=team])").evaluate("(details) => { details.open = true; }")
    page.locator("[name=team]").last.fill(name)


def meet(page, name):
    page.get_by_label("Next opponents").fill(name)
    press(page, "Start the match")


def captions(page):
    return page.locator(".night caption").all_text_contents()


@pytest.fixture
def aces_and_bears(page):
    name_the_opponents(page, "Bears")
    page.get_by_label("Your team").fill("Aces")
    page.select_option("[name=match]", "3")
    return page


@pytest.mark.parametrize("is_ended_first", [True, False])
def test_a_match_at_one_game_each_ends_as_it_stands(aces_and_bears, is_ended_first):
    page = aces_and_bears
    for side in ("Aces", "Bears"):
        win(page, side, 5, 2)
        press(page, "Next game")
    if is_ended_first:
        press(page, "End the match as it stands")
        expect(page.locator(".news")).to_have_text("The match is drawn, 1 to 1.")
    press(page, "Next match" if is_ended_first else "Meet a new team")
    meet(page, "Cats")
    win(page, "Cats", 3)
    win(page, "Aces", 5, 2)
    expect(page.locator(".news")).to_have_text("Aces won the game!")
    page.reload()
    press(page, "Share the scores")
    assert [part.split("\n") for part in page.evaluate("sent").split("\n\n")[1:]] == [
        [
            "Match 1, best of 3: drawn",
            "Game 1: Aces 7, Bears 0",
            "Game 2: Aces 0, Bears 7",
            "Games won: Aces 1, Bears 1",
            "Marks for: Aces 7, Bears 7",
            "Marks against: Aces 7, Bears 7",
        ],
        [
            "Match 2, best of 3",
            "Game 1: Aces 7, Cats 3",
            "Games won: Aces 1, Cats 0",
            "Marks for: Aces 7, Cats 3",
            "Marks against: Aces 3, Cats 7",
        ],
        [
            "The whole night",
            "Matches won: Aces 0, Others 0",
            "Games won: Aces 2, Others 1",
            "Marks for: Aces 14, Others 10",
            "Marks against: Aces 10, Others 14",
        ],
    ]


def test_a_third_game_after_two_wins_stays_in_its_match(aces_and_bears):
    page = aces_and_bears
    for button in ("Next game", "Play one more game"):
        win(page, "Aces", 5, 2)
        press(page, button)
    win(page, "Bears", 5, 2)
    expect(page.get_by_role("button", name="Play one more game")).to_be_hidden()
    press(page, "Next match")
    meet(page, "Cats")
    win(page, "Cats", 1)
    assert captions(page) == ["Match 1, best of 3: Aces won", "Match 2, best of 3", "The whole night"]
    assert night(page)[2:4] == ["Game 3 0 7 ✓", "Games won 2 1"]
    press(page, "Game 2")
    for ending in ("End the game on time", "End the match as it stands"):
        expect(page.get_by_role("button", name=ending)).to_be_disabled()


def test_a_name_and_a_length_given_late_reach_the_games_already_played(page):
    name_the_opponents(page, "Baers")
    win(page, "We", 5, 2)
    name_the_opponents(page, "Bears")
    page.select_option("[name=match]", "3")
    press(page, "Next game")
    win(page, "We", 5, 2)
    expect(page.locator(".news")).to_have_text("We won the game, and the match!")
    press(page, "Share the scores")
    assert "Game 1: We 7, Bears 0" in page.evaluate("sent")


def test_next_game_shows_the_new_game_after_an_undo(page):
    win(page, "We", 5, 2)
    press(page, "Next game")
    press(page, "Game 1")
    press(page, "Undo")
    press(page, "Next game")
    assert totals(page) == [0, 0]


def test_a_game_won_by_two_goes_on_at_seven_to_six(page):
    page.evaluate(ADOPT, {"win-by": "2"})
    win(page, "They", 5, 1)
    win(page, "We", 5, 2)
    expect(page.locator(".news")).to_have_text("It is 7 to 6. Play on until a side is two ahead.")
    win(page, "We", 3)
    expect(page.locator(".news")).to_have_text("We won the game!")
    assert totals(page) == [8, 6]


def test_only_the_shakers_side_may_score_a_forced_nel_o(page):
    page.evaluate(ADOPT, {"nel-o": "doubles-high", "nel-o-only-when-forced": "yes"})
    page.select_option("[name=stake]", label="Nel-O, one mark")
    choose(page, "They bid")
    page.get_by_role("button", name="Made it").press("Enter")
    expect(page.locator(".needs")).to_contain_text("Only the shaker may bid Nel-O")
    assert totals(page) == [0, 0]
    press(page, "Next player")
    press(page, "Made it")
    assert totals(page) == [0, 1]


def test_a_low_bid_is_scored_in_points(page):
    page.evaluate(ADOPT, {"scoring": "points", "lowest-bid": "21"})
    expect(page.locator("[name=stake] option").last).to_have_text("21")
    for taken in ("22", "20"):
        page.select_option("[name=stake]", "21")
        page.select_option("[name=taken]", taken)
        choose(page, "We bid")
        press(page, "Score the hand")
    page.reload()
    assert totals(page) == [22, 20 + 22 + 21]


def test_an_earlier_game_can_be_corrected(page):
    win(page, "We", 5, 2)
    press(page, "Next game")
    win(page, "They", 1)
    press(page, "Game 1")
    press(page, "Change hand 1")
    win(page, "They", 5)
    win(page, "They", 2)
    press(page, "Back to the latest game")
    assert (night(page)[0], totals(page)) == ("Game 1 2 7 ✓", [0, 1])


@pytest.mark.parametrize("typed", [("They", ""), ("", "we"), ("Oaks", "oaks")])
def test_the_two_sides_never_share_a_name(page, typed):
    name_the_opponents(page, typed[1])
    page.locator("[name=team]").first.fill(typed[0])
    assert len({name.lower() for name in page.locator(".sides .side > b").all_text_contents()}) == 2


def test_marks_stop_at_seven_unless_every_one_counts(page):
    win(page, "They", 3)
    win(page, "We", 5, 1)
    expect(page.locator(".night")).to_be_hidden()
    win(page, "We", 2)
    assert totals(page) == [7, 3]
    press(page, "Undo")
    page.select_option("[name=cap]", label="Every mark counts")
    win(page, "We", 2)
    page.reload()
    assert totals(page) == [8, 3]
    assert night(page) == ["Game 1 8 ✓ 3", "Games won 1 0", "Marks for 8 3", "Marks against 3 8"]
    press(page, "Undo")
    assert totals(page) == [6, 3]


def test_the_side_ahead_wins_on_time(page):
    win(page, "We", 3)
    win(page, "They", 5)
    press(page, "End the game on time")
    expect(page.locator(".news")).to_have_text("They won the game on time, 5 to 3!")
    press(page, "Undo")
    expect(page.locator(".undone")).to_have_text("Undid calling time.")
    win(page, "We", 1)
    assert totals(page) == [4, 5]
    expect(page.locator("[data-action=next]")).to_be_hidden()


def test_a_tie_plays_one_more_hand_and_a_correction_carries_through(page):
    win(page, "We", 1, 1)
    win(page, "They", 2)
    press(page, "End the game on time")
    press(page, "All passed")
    expect(page.locator(".news")).to_contain_text("Play one more hand")
    win(page, "We", 1)
    expect(page.locator(".news")).to_have_text("We won the game on time, 3 to 2!")
    press(page, "Change hand 1")
    press(page, "Remove this hand")
    expect(page.locator(".news")).to_contain_text("They won the game on time, 2 to 1!")
    expect(page.locator(".hands li").first).to_contain_text("Not counted")


def test_a_best_of_three_is_read_back_and_shared(page):
    page.select_option("[name=match]", label="Best of three")
    page.tap("#score_tool summary")
    page.get_by_label("Your team").fill("<b>Oaks")
    win(page, "<b>Oaks", 5, 2)
    press(page, "Next game")
    win(page, "They", 4)
    press(page, "End the game on time")
    press(page, "Next game")
    win(page, "They", 2)
    win(page, "<b>Oaks", 5, 5)
    expect(page.locator(".news")).to_have_text("<b>Oaks won the game, and the match!")
    press(page, "Next match")
    meet(page, "")
    expect(page.locator(".side").first).to_contain_text("0 won, best of 3")
    win(page, "They", 1)
    press(page, "Share the scores")
    assert page.evaluate("sent").replace("<b>", "").split("\n")[2:9] == [
        "Match 1, best of 3: Oaks won",
        "Game 1: Oaks 7, They 0",
        "Game 2 (on time): Oaks 0, They 4",
        "Game 3: Oaks 7, They 2",
        "Games won: Oaks 2, They 1",
        "Marks for: Oaks 14, They 6",
        "Marks against: Oaks 6, They 14",
    ]
    page.select_option("[name=match]", label="Best of five")
    assert captions(page)[:2] == ["Match 1, best of 3: <b>Oaks won", "Match 2, best of 5"]
    assert night(page)[6:9] == ["Game 1 (unfinished) 0 1", "Games won 0 0", "Matches won 1 0"]


def winning_bids(auction, hand):
    if auction.is_over:
        return {(auction.won.bid, auction.special)} if auction.won else set()
    offers = [(bid, special) for bid, special in auction.offers(hand) if not bid or bid >= MARK]
    return {won for offer in offers for won in winning_bids(auction.say(*offer, hand), hand)}


@pytest.mark.parametrize(
    "link",
    [
        "sevens=yes&splash=3-doubles-2-marks",
        "nel-o=doubles-low&plunge=4-doubles-4-marks&raises=two-marks&all-pass=forced-bid",
        "opening-cap=none&splash=3-doubles-3-marks",
    ],
)
def test_it_offers_just_the_bids_that_can_win_an_auction_at_the_table(visit, link):
    rules = HouseRules({key: QUESTIONS[key].read(value) for key, value in (one.split("=") for one in link.split("&"))})
    won = winning_bids(Auction(Seat.YOU, rules), parse_hand("6-6 5-5 4-4 3-3 2-2 1-1 0-0"))
    named = [QUESTIONS[key].title for key in ("nel-o", "sevens") if key in rules.stated]
    expected = {f"{special}, {bid_name(bid)}".lstrip(", ") for bid, special in won}
    expected |= {f"{name.lower()}, {bid_name(bid)}" for name in named for bid, special in won if not special}
    page = visit(f"our-rules.html#{link}")
    press(page, "Use these rules")
    go(page, "score.html")
    assert {stake.lower() for stake in page.locator("[name=stake] option").all_inner_texts()} == expected
