import random

import pytest

import texas42
from tests.support import plain_chances as plain
from texas42 import GameError, chance
from texas42.odds.questions import MOST_CLAUSES, read_question


def exact_or_none(question):
    try:
        return chance(question).exact
    except texas42.RuleError as error:
        assert "No deal fits" in str(error)
        return None


@pytest.mark.parametrize("seed", range(20))
def test_questions_about_your_hand_agree_with_a_loop_over_hands(seed):
    dice = random.Random(seed)
    held = dice.sample(plain.TILES, 3)
    asked = [plain.random_clause(dice, "you") for _ in range(dice.randrange(1, 3))]
    given = [plain.all_of("you", held), *(plain.random_clause(dice, "you") for _ in range(dice.randrange(2)))]
    assert exact_or_none(plain.question(asked, given)) == plain.share(plain.own_hands(held), asked, given)


@pytest.mark.parametrize("seed", range(60))
def test_questions_about_every_seat_agree_with_a_loop_over_deals(seed):
    """Twenty tiles are placed, which leaves few enough deals to list."""
    dice = random.Random(seed)
    shaken = dice.sample(plain.TILES, 20)
    placed = [shaken[start : start + 5] for start in range(0, 20, 5)]
    people = ["you", *plain.OTHERS, "an opponent"]
    asked = [plain.random_clause(dice, dice.choice(people)) for _ in range(dice.randrange(1, 3))]
    given = [plain.all_of(who, tiles) for who, tiles in zip(("you", "left", "partner", "right"), placed, strict=True)]
    given += [plain.random_clause(dice, dice.choice(people)) for _ in range(dice.randrange(2))]
    assert exact_or_none(plain.question(asked, given)) == plain.share(plain.whole_deals(placed), asked, given)


@pytest.mark.parametrize("held", range(8))
def test_every_seat_has_the_named_figures_for_a_suit(held):
    named = texas42.figures()[f"hand.named_suit_{held}"].exact
    openings = ("you have", "partner has", "left has", "right has")
    assert {chance(f"{opening} exactly {held} doubles").exact for opening in openings} == {named}


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("you have 4 or more of one number", "hand.longest_suit_4_or_more"),
        ("you have no count tiles", "hand.count_tiles_0"),
        ("an opponent has 4 or more twos given you have exactly 3 twos", "trumps.held_3.most_with_opponent_4"),
        (
            "left has 3 or fewer ones and right has 3 or fewer ones given you have exactly 3 ones",
            "trumps.held_3.strips_opponents",
        ),
    ],
)
def test_it_agrees_with_figures_that_are_counted_another_way(question, name):
    assert chance(question).exact == texas42.figures()[name].exact


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("I have double six and six-five, and my partner has no 6's?", "you have 6-6 6-5 and partner has no sixes"),
        ("  You HAVE at least two aces GIVEN THAT left holds 5–5 ", "you have 2 or more ones given left has 5-5"),
        ("right has none of the 5:5, 22", "right has none of 5-5 2-2"),
        (
            "you have no count if left has 3 or less count tiles",
            "you have no count tiles given left has 3 or fewer count tiles",
        ),
    ],
)
def test_a_question_is_read_as_people_type_it(typed, meant):
    assert (str(read_question(typed)), read_question(meant)) == (meant, read_question(typed))


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("", "needs a clause"),
        ("you have 6-6 given", "needs a clause"),
        ("dealer has 6-6", "“dealer has 6-6” does not say whose"),
        ("you have 4 fours", "Write “exactly 4” or “4 or more”"),
        ("I have at least 5 count", "could mean tiles or points"),
        ("I have more than 3 doubles", "needs a clearer amount"),
        ("I have 2 or more doubles and no count", "Each clause needs its own start"),
        ("you have sixes", "Say how many sixes"),
        ("you have no", "does not say which tiles"),
        ("you have 7-7", "“7-7” is not a tile"),
        ("you have 3 or more trumps", "Name the suit"),
        ("partner has 4 or more of one number", "only about your own hand"),
        ("you have 6-6 given left has 5-5 given right has 4-4", "only once"),
        ("you have 6-6 given left has 5-5 and right has 5-5", "No deal fits what is given: left has 5-5 and right"),
        (" and ".join(["you have 6-6"] * (MOST_CLAUSES + 1)), f"at most {MOST_CLAUSES} clauses"),
        (
            " and ".join(f"an opponent has 1 or more {suit}" for suit in plain.SETS if suit != "ones"),
            "too many different",
        ),
    ],
)
def test_a_refusal_names_its_cause(question, cause):
    with pytest.raises(GameError, match=cause):
        chance(question)


def test_the_array_of_hands_has_a_bit_for_each_tile():
    double_six = 1 << texas42.TILES.index(texas42.Tile(6, 6))
    assert int(((texas42.all_hands() & double_six) != 0).sum()) == chance("you have 6-6").part == 1_184_040 // 4
