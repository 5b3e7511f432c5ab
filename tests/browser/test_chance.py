"""The counter in the odds chapter, and its agreement with Python."""

import random
from itertools import chain
from urllib.parse import quote_plus

import pytest
from playwright.sync_api import expect

from tests.support import plain_chances as plain
from tests.support.taps import press, tap_tiles
from texas42 import GameError, chance

ANSWER = """(questions) => questions.map((text) => {
    try {
        const asking = Question.read(text);
        const { part, whole, noun } = new Reckoning(asking);
        return [Question.write(asking), part, whole, noun, Chance.shown(part, whole)];
    } catch (error) {
        if (error instanceof Refusal) return error.message;
        throw error;
    }
})"""
SAMPLES = """(text) => {
    const reckoning = new Reckoning(Question.read(text));
    const random = new Random(1);
    const { part, whole } = reckoning;
    const groups = [part && reckoning.hits(20, random), part < 0.99 * whole && reckoning.misses(20, random)];
    return groups.map((deals) => (deals || []).map((hands) => hands.map(Tiles.list)));
}"""
ODD = [
    "",
    "you have 4 fours",
    "constructor has 6-6",
    "you have no constructor",
    "I have double six, and left has no 6's?",
]
ODD += ["you have exactly 9 aces", "partner has 3 or more of one number", "you have sixes", "you have 1 or more trumps"]
ODD += ["you have 5 or more count", "you have no count if left has 6-6", "you have no doubles and no fives"]


def random_sides(dice):
    people = ["you", "you", *plain.OTHERS]
    sizes = dice.choice([(1, 0), (1, 1), (1, 1), (2, 1), (1, 2), (2, 0)])
    return [[plain.random_clause(dice, dice.choice(people)) for _ in range(size)] for size in sizes]


def in_python(question):
    try:
        figure = chance(question)
    except GameError as error:
        return str(error)
    return [figure.question, figure.part, figure.whole, figure.population.noun, figure.shown]


def test_both_languages_read_count_and_refuse_alike(modules):
    dice = random.Random(37)
    questions = [*ODD, *(plain.question(*random_sides(dice)) for _ in range(200))]
    assert modules.evaluate(ANSWER, questions) == list(map(in_python, questions))


def test_the_deals_on_show_are_real_and_on_the_right_side(modules):
    dice = random.Random(38)
    checked = 0
    for asked, given in (random_sides(dice) for _ in range(40)):
        question = plain.question(asked, given)
        if isinstance(in_python(question), str):
            continue
        for happens, deals in zip((True, False), modules.evaluate(SAMPLES, question), strict=True):
            for deal in deals:
                hands = [[plain.TILES[tile] for tile in hand] for hand in deal]
                assert (sorted(chain(*hands)), set(map(len, hands))) == (plain.TILES, {7})
                assert plain.share([(hands, 1)], asked, given) == happens
                checked += 1
    assert checked > 1000


def answers(page, question):
    expect(page.locator("#chance_tool")).to_have_attribute("data-exact", str(chance(question).exact))


def test_a_question_is_built_by_tapping_and_kept_through_undo_and_a_reload(visit):
    page = visit("odds.html#ask")
    answers(page, "you have 4 or more of one number")
    page.get_by_label("Whose tiles").select_option("partner")
    page.get_by_label("Which tiles").select_option("these tiles")
    tap_tiles(page, "2-2")
    press(page, "Done picking")
    page.get_by_label("How many").select_option(label="1 or more of")
    press(page, "+ if …")
    page.get_by_label("How many").last.select_option(label="no")
    question = "partner has 1 or more of 5-5 2-2 given you have no fives"
    answers(page, question)
    assert page.url.endswith(f"#chance={quote_plus(question)}")
    page.reload()
    answers(page, question)
    page.locator("#chance_tool [data-action=undo]").press("Enter")
    answers(page, "partner has 1 or more of 5-5 2-2 given you have 1 or more fives")


def test_the_picture_lights_its_share_and_opens_any_hand(visit):
    page = visit("odds.html#chance=you+have+no+count+tiles")
    expect(page.locator(".verdict")).to_contain_text("Here it happens")
    assert page.get_attribute(".hands-picture .hit", "d").count("M") == round(100 * chance("you have no count").exact)
    expect(page.locator(".laid-out [aria-label*=count]")).to_have_count(0)
    page.locator(".hands-picture").tap()
    expect(page.locator(".verdict")).to_have_text("Here it does not.")
    assert page.locator(".laid-out [aria-label*=count]").count() == page.locator(".laid-out .telling").count() > 0


@pytest.mark.parametrize(
    ("question", "cause"),
    [("<b>you</b> have 6-6", "“<b>you</b> have 6-6”"), ("you have 6-6 given you have 5-5 and left has 5-5", "No deal")],
)
def test_a_link_that_cannot_be_counted_says_why_and_can_be_left(visit, question, cause):
    page = visit(f"odds.html#chance={quote_plus(question)}")
    expect(page.locator("#chance_tool .answer")).to_contain_text(cause)
    press(page, "Four doubles")
    answers(page, "you have 4 or more doubles")


def test_the_meter_and_the_counter_share_the_link(visit):
    page = visit("odds.html#chance=you+have+6-6&bid=35")
    answers(page, "you have 6-6")
    press(page, "+5")
    page.reload()
    answers(page, "you have 6-6")
    expect(page.locator("#budget_tool .answer")).to_contain_text("1 left to lose")
