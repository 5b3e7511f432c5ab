import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import plain_rules as plain
from tests.support.spellings import near_misses, spelt_tiles
from texas42.press.mistakes import ContentMistakesError

TRICK = "```trick\ntrump: sixes\ntiles: 4-3 4-4 6-4 4-1\n{}\n```"
DEAL = """```deal
you: 5-5 6-5 5-4 5-1 4-4 3-3 6-2
left: 5-3 5-2 6-4 4-2 2-0 1-0 0-0
partner: 5-0 4-3 4-1 4-0 3-2 3-0 2-1
right: 6-6 6-3 6-1 6-0 3-1 2-2 1-1
shaker: left
auction: pass 30 31 pass
trump: fives
play: 5-5 5-2 5-0 3-1
{}
```"""


def test_a_trick_is_drawn_and_reasoned(book):
    page = book.html(TRICK.format("winner: 6-4\npoints: 16"))
    assert 'aria-label="six-four, trump, 10 count"' in page.partition("place winner")[2]
    assert "looks like one of the fours, but it is a trump" in page


def test_a_deal_reports_what_the_replay_found(book):
    page = book.html(DEAL.format("void: right fives\ntrumps out: 1\nscore: 16 to 0\nresult: open\nwinner: you"))
    assert "<dt>Us</dt><dd>16</dd>" in page
    assert "<dt>Unseen trumps</dt><dd>1</dd>" in page


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        (TRICK.format("winner: 4-4"), "7: “winner: 4-4” is wrong: it works out as 6-4."),
        (TRICK.format("points: 15"), "7: “points: 15” is wrong: it works out as 16."),
        (TRICK.format("pionts: 16"), "7: Unknown key “pionts”. The nearest is “points”."),
        (TRICK.format("trump: ones"), "7: “trump” is given twice."),
        (TRICK.format("just words"), "7: Write “key: value” here"),
        ("```trick\ntiles: 4-3 4-4 6-4 4-1\n```", "4: “trump” is missing."),
        ("```trick\ntrump: ones\ntiles: 4-3 4-4\n```", "6: A trick has 4 tiles, not 2."),
        ("```follow\ntrump: 5\nled: 66\nhand: 65 62\nlegal: 65 62\n```", "8: “legal: 65 62” is wrong"),
        ("```hand\ntiles: 66 65 64 61 33 21 20\nlaydown: yes\n```", "6: “laydown: yes” is wrong"),
        ("```hand\ntiles: 66 65 64 61 33 21 20\nbid: lots\n```", "6: “lots” is not a bid"),
        ("```tiles\ntiles: 64 55\ncount: 15\n```", "6: “count: 15” is wrong"),
        (TRICK.format("caption: Look\n winner: 4-4"), "8: “winner: 4-4” is wrong"),
        (DEAL.format("void: left"), "13: No suit is named here."),
        (DEAL.format("winner: left"), "13: “winner: left” is wrong: it works out as you."),
        (DEAL.format("trumps out: 0"), "13: “trumps out: 0” is wrong"),
        (DEAL.format("result: made"), "13: “result: made” is wrong"),
        (DEAL.format("void: left fives"), "13: The play so far does not show that Left is out of fives."),
        (DEAL.format("play: 6-5 6-4"), "13: The 6-4 is a renege"),
        (DEAL.format("play: 6-5 5-3 3-2 6-0 4-4"), "13: The trick is over before the 4-4."),
        (DEAL.format("").replace("30 31", "31 30"), "10: You cannot bid 30 over 31."),
        (DEAL.format("").replace("0-0", "1-1"), "4: The deal repeats the 1-1 and leaves out the 0-0."),
    ],
)
def test_a_wrong_or_illegal_example_fails_the_build(book, body, problem):
    assert f"index.md:{problem}" in book.mistakes(body)


@pytest.mark.parametrize(
    ("opening", "claim", "truth"),
    [
        ("hand\ntiles", "bid: 36", "30"),
        ("nine\ntiles", "bid: 36", "30"),
        ("lesson\ngoal: nine\nask: Well?\nhand", "answer: pass", "Bid 30"),
        ("lesson\ngoal: call\nask: Well?\nhand", "answer: twos", "Sixes"),
    ],
)
def test_stale_advice_is_a_warning_for_a_club_and_an_error_in_the_built_in_book(
    book, capsys, monkeypatch, opening, claim, truth
):
    stale = f"```{opening}: 66 65 64 61 33 21 20\n{claim}\n```"
    place = f"index.md:{4 + len(opening.splitlines())}"
    book.html(stale)
    assert f"{place}: Warning: “{claim}” is no longer the advice, which is now {truth}." in capsys.readouterr().err
    monkeypatch.setattr("texas42.press.paths.CONTENT", book.folder)
    assert f"{place}: “{claim}” is wrong: it works out as {truth}." in book.mistakes(stale)


@settings(max_examples=40)
@given(spelt=spelt_tiles(sizes=(4, 4)), call=st.sampled_from(plain.CALLS))
def test_a_trick_may_be_spelt_any_way(book, spelt, call):
    tiles, text = spelt
    winner = plain.name(tiles[plain.winner(call, tiles)])
    page = book.html(f"```Trick\nTRUMP :\t{call}\nTiles: {' '.join(text.split())}\nwinner: {winner}\n```")
    assert f"wins {plain.points(tiles)} point" in page


KEYS = ["tiles", "trump", "play", "void", "score", "auction", "led", "hand", "suits", "of", "bid", "pick", "note"]


@pytest.mark.sweep
@settings(max_examples=80)
@given(
    kind=st.sampled_from(["trick", "follow", "hand", "tiles", "suits", "picture", "table", "list", "tool"]),
    lines=st.lists(st.tuples(st.sampled_from(KEYS), near_misses).map(": ".join), max_size=4).map("\n".join),
)
def test_a_garbled_example_is_drawn_or_blamed_on_one_of_its_own_lines(book, kind, lines):
    for block in (f"```{kind}\n{lines}\n```", DEAL.format(lines)):
        try:
            assert "<figure" in book.html(block)
        except ContentMistakesError as error:
            *mistakes, _total = str(error).splitlines()
            blamed = [int(re.search(r"index\.md:(\d+): \S", problem)[1]) for problem in mistakes]
            assert 4 <= min(blamed) <= max(blamed) <= 4 + block.count("\n")


def test_a_bug_in_drawing_is_not_passed_off_as_the_authors_mistake(book, monkeypatch):
    monkeypatch.setattr("texas42.game.reasons.worth", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        book.html(TRICK.format(""))


def test_a_clubs_example_is_bid_under_its_own_rules(book):
    high = DEAL.format("").replace("pass 30 31 pass", "pass pass 126 pass")
    assert "cannot bid three marks as the opening bid" in book.mistakes(high)
    (book.folder / "index.md").unlink()
    book.write("club.yaml", "rules:\n  opening cap: none\n  doubles as trump: no")
    book.write("ours.md", f"---\ntitle: Ours\n---\n{high}")
    assert b"Three marks" in book.files()["ours.html"]
