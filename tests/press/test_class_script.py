"""The first evening, and scripts of a club's own."""

import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader

from texas42.game.house import HouseRules
from texas42.game.house_questions import QUESTIONS
from texas42.press.content.club import Club
from texas42.press.content.packs import EVENING_PLAN
from texas42.press.mistakes import Mistakes
from texas42.press.paper.class_script import script

PLAN = "monday:\n  title: First\n  script: monday.script.md\n"
# Each word of the game, and the words that first explain it.
EXPLAINED = {
    r"tiles?": "We call a domino a tile",
    r"doubles?(?!-six)": "is a double",
    r"tricks?": "Those four tiles are a trick",
    r"leads?|led": "To play first is to lead",
    r"hands?": "make one hand",
    r"bid\w*": "That promise is a bid",
    r"trumps?": "which is called trump",
    r"suits?": "make a suit",
    r"follow\w*": "That is called following suit",
    r"count": "These five tiles are called count",
    r"made": "we say that the bid is made",
    r"defenders?": "so they are the defenders",
    r"is set": "we say that the bid is set",
    r"shak\w+|shook": "That is called shaking",
    r"reneges?": "that is a renege",
    r"pass": "You may say “pass”",
    r"marks?": "Each hand is worth one mark",
}


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


@pytest.fixture(scope="module")
def evening(site):
    return text_of(site / "teaching-pack.pdf")


def test_the_parts_run_on_for_ninety_minutes_and_the_longest_is_real_games(evening):
    parts = re.findall(r"(\d):(\d\d) to (\d):(\d\d), (\d+) min", evening)
    clock = 0
    for start_hour, start, end_hour, end, minutes in (map(int, part) for part in parts):
        assert (60 * start_hour + start, 60 * end_hour + end) == (clock, clock + minutes)
        clock += minutes
    assert clock == 90
    longest = max(int(part[-1]) for part in parts)
    assert re.search(rf"Play real games \S+ to \S+ {longest} min", evening)


@pytest.mark.parametrize(("word", "explanation"), EXPLAINED.items())
def test_no_word_is_used_before_it_is_explained(evening, word, explanation):

    start = evening.index(explanation)
    first_use = re.search(rf"(?i)\b({word})\b", evening).start()
    assert start <= first_use < start + len(explanation)


def test_the_pack_names_just_the_rules_that_change_the_evening(edition):
    def written(answers):
        club = Club(Path("club.yaml"), rules=HouseRules().with_answers(answers))
        return script(edition.book.files["class-kit/evening.script.md"], replace(edition.book, club=club), Mistakes())

    standard = written({})
    changing = {
        key
        for key, question in QUESTIONS.items()
        if any(written({key: one.value}) != standard for one in question.answers)
    }
    assert changing == set(EVENING_PLAN.follows)


def test_a_script_is_no_page_and_its_words_stay_text(book):
    book.write("class-kit.yaml", PLAN)
    book.write("monday.script.md", "## Hello #panic() (7 minutes)\n\n> Say $x$ <b> // ]\n")
    files = book.files()
    assert [name for name in files if "monday" in name] == []
    pack = text_of(io.BytesIO(files["teaching-pack.pdf"]))
    assert "Hello #panic() 0:00 to 0:07, 7 min Say $x$ <b> // ]" in pack
    assert "Deals to lay out" not in pack


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("## Welcome, 5 min", "monday.script.md:3: End a heading with its whole minutes"),
        ("> Well played 🎉", "monday.script.md:3: .*cannot print “🎉”"),
        ("```trick\ntrump: twos\ntiles: 6-3 6-1 6-6 2-0\nwinner: 6-6\n```", "monday.script.md:6: .*is wrong"),
    ],
)
def test_a_mistake_in_a_script_gets_its_line(book, written, message):
    book.write("class-kit.yaml", PLAN)
    book.write("monday.script.md", f"Bring pie.\n\n{written}\n")
    assert re.search(message, book.mistakes())


def test_a_script_is_not_mixed_with_the_plan_that_it_replaces(book):
    book.write("class-kit.yaml", PLAN + "  then: Play.\n")
    book.write("monday.script.md", "Bring pie.\n")
    assert "class-kit.yaml:3: A script takes the place of" in book.mistakes()
