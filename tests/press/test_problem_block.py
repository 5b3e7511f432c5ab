import pytest

from texas42.press.html.lookup import lookup_index
from texas42.press.memory import Memory

PLAY = {
    "shaker": "you",
    "auction": "pass, 30, pass, pass",
    "trump": "sixes",
    "played": "1-0 3-2",
    "hand": "5-5 5-3 4-4 4-1 3-1 3-0 1-1",
    "won": "1-1 775, 3-1 566, 4-1 403",
    "answer": "1-1",
    "note": "Why.",
}
BID = {"shaker": "left", "auction": "pass, 30", "trump": "", "played": "", "won": "31 600, pass 400", "answer": "31"}
NO_DEAL = {
    "shaker": "right",
    "auction": "30, pass, pass, pass",
    "played": "6-6 1-0 2-0 3-0",
    "hand": "5-5 5-3 4-4 4-1 3-1 1-1",
}


def block(changes):
    return "```problem\n" + "".join(f"{key}: {text}\n" for key, text in (PLAY | changes).items() if text) + "```\n"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"answer": "4-1"}, ":11: “answer: 4-1” is wrong: it works out as 1-1."),
        ({"won": "1-1 775, 3-1 770, 4-1 403"}, "it works out as 1-1, 3-1."),
        ({"won": "1-1 775, 3-1 740, 4-1 720"}, ":10: The answer must win at least 50 games more"),
        ({"won": "1-1 775, 3-1 566"}, ":10: “won” leaves out the 4-1."),
        ({"won": "1-1 775, 3-1 566, 4-1 403, 5-5 1"}, ":10: The 5-5 is a renege"),
        ({"won": "1-1 1775, 3-1 566, 4-1 403"}, "only 1,000 games"),
        ({"won": "1-1, 3-1"}, "Give each choice and the games"),
        ({"played": "1-0"}, ":8: After those plays it is Right’s turn"),
        ({"played": "1-0 5-5"}, ":8: The 5-5 is there twice"),
        ({"hand": "1-1 3-1"}, ":9: After those plays, your hand"),
        ({"played": "2-2 3-2 4-4 2-0 2-1 4-2", "hand": "5-2 5-3 4-1 3-1 3-0 1-1"}, ":8: The 4-4 is a renege"),
        (NO_DEAL, ":8: No deal of the unseen tiles fits"),
        ({"auction": "31, 30, pass, pass"}, ":6: Partner cannot bid 30 over 31."),
        ({"auction": "pass, 30"}, "Trump is named after four turns"),
        ({"trump": "nel-o"}, "is a bid of a mark or more"),
        (BID | {"won": "30 600, pass 400"}, "You cannot bid 30 over 30."),
        (BID | {"auction": "pass"}, "it is not for you to bid"),
        (BID | {"shaken": "500"}, "it works out as Pass."),
    ],
)
def test_a_problem_is_checked_by_the_rules(book, changes, message):
    assert message in book.mistakes(block(changes))


def test_the_page_has_problems_of_every_kind_and_for_every_seat(problems):
    plays = [problem.scene for problem in problems if problem.call]
    bids = [problem.games.best == ["Pass"] for problem in problems if not problem.auction.is_over]
    assert len(problems) >= 60
    assert min(bids.count(True), bids.count(False)) >= 4
    assert len(problems) - len(plays) - len(bids) >= 10
    assert {scene.bidder for scene in plays} == {0, 1, 2, 3}


def test_the_look_up_gives_no_answer_away(edition, problems, puzzles):
    index = str(lookup_index(edition, Memory()))
    assert "Stop an 84" in index
    assert [task.note.text for task in [*problems, *puzzles] if task.note.text[:60] in index] == []
