from dataclasses import replace

import pytest

from tests.support import plain_rules as plain
from texas42 import Call, parse_tiles
from texas42.game.bids import WinningBid
from texas42.game.endings import Ending
from texas42.game.seats import Seat
from texas42.odds import catalog

LESSON = "```lesson\ngoal: win\ntrump: twos\ntable: 6-3 6-6 6-1\nhand: {}\nask: Win.\nanswer: {}\n```\n"


@pytest.mark.parametrize(
    ("hand", "answer", "message"),
    [
        ("4-4 2-0", "4-4", "index.md:10: “answer: 4-4” is wrong: it works out as 2-0."),
        ("6-0 2-0", "2-0", "index.md:5: No answer reaches that goal."),
        ("6-6 2-0", "2-0", "index.md:4: The position repeats the 6-6."),
    ],
)
def test_a_lesson_is_checked_by_the_rules(book, hand, answer, message):
    assert message in book.mistakes(LESSON.format(hand, answer))


def test_puzzles_are_for_every_seat_and_each_answer_is_clearly_best(puzzles):
    assert len(puzzles) >= 30
    assert {puzzle.ending.won.bidder for puzzle in puzzles} == {0, 1, 2, 3}
    for puzzle in puzzles:
        best, second = sorted(map(sum, puzzle.ending.works.values()), reverse=True)[:2]
        assert best - second >= len(puzzle.ending.layouts) / 4


def test_each_wrong_answer_is_played_out_to_a_lost_hand(puzzles):
    for puzzle in puzzles:
        for option in (option for option in puzzle.options if option.verdict == "wrong"):
            theirs = 0
            for leader, tiles in option.tricks:
                pairs = [(tile.high, tile.low) for tile in tiles]
                theirs += plain.points(pairs) * ((leader + plain.winner(puzzle.call.value, pairs)) % 2)
            assert theirs >= puzzle.ending.needs(puzzle.ending.now)[1]


def test_an_ending_refuses_a_hand_that_does_not_fit_the_play(puzzles):
    ending = puzzles[0].ending
    with pytest.raises(ValueError, match="The hand must list them"):
        assert replace(ending, hand=ending.hand[1:]).layouts


def test_the_last_two_trumps_after_a_lead():
    names = ("after_lead.held_3.one_void_together", "after_lead.held_2.all_follow_together")
    assert [str(catalog.figures()[name].exact) for name in names] == ["10/19", "5/14"]


def test_a_puzzle_with_too_many_layouts_is_refused_before_any_is_solved():
    played = parse_tiles("6-6 6-0 6-1 6-2 5-5 5-0 5-1 5-2 4-4 4-0 4-1 4-2")
    ending = Ending(Call.FOLLOW_ME, WinningBid(Seat.YOU, 30), played, parse_tiles("3-3 3-2 2-1 6-4"))
    with pytest.raises(ValueError, match="more than 4,200 ways"):
        assert ending.works


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("if: scoring: chalk\ngoal: suit\ntable: 5-2\nanswer: fives", "index.md:5: “chalk” is not one of the choices"),
        ("if: sevens: yes\nunless: nel-o: no\ngoal: suit\ntable: 5-2\nanswer: fives", "index.md:6: A lesson takes"),
        ("goal: lose\ntrump: nel-o\nbidder: partner", "index.md:7: You would sit this hand out."),
        ("goal: doubles\nhand: 6-6 5-5 4-4 1-0 2-0 3-0 4-0", "index.md:6: Tables differ on whether 3 doubles"),
        ("goal: score\nbid: 32\nwe: 32\nanswer: 42", "it works out as 10."),
    ],
)
def test_a_lesson_for_some_tables_is_checked(book, lines, message):
    assert message in book.mistakes(f"```lesson\n{lines}\nask: Well?\n```\n")


def test_two_lessons_cannot_have_one_name(book):
    lesson = "```lesson\n{}goal: suit\ntable: 5-2\nask: Which suit?\n```\n"
    page = "```tool\nlessons\n```\n## Leads\n" + lesson.format("name: leads-2\n") + lesson.format("")
    assert "Two lessons are called “leads-2”" in book.mistakes(page)
    assert "cannot be a name" in book.mistakes(lesson.format('name: "a b\n'))
