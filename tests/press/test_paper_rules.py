"""Paper, and the pages that answer questions, never contradict the table."""

import io
import json
import re
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader

from texas42.game.house import OWN_WORDS, HouseRules
from texas42.game.house_questions import QUESTIONS
from texas42.press import paths
from texas42.press.content.club import Club
from texas42.press.content.printables import (
    BOOKLET,
    CHANGING_PARTNERS,
    FIRST_CARD,
    HOSTS_PAGE,
    ROUND_ROBIN,
    SCORE_SHEET,
    TABLE_CARD,
    WORKSHEET,
)
from texas42.press.content.reading import read_book
from texas42.press.edition import check_pages
from texas42.press.html.lookup import lookup_index
from texas42.press.memory import Memory
from texas42.press.mistakes import Mistakes
from texas42.press.paper import printing
from texas42.press.paper.typesetter import Press, Typeset

PAPERS = {next(iter(one.files)): one for one in (FIRST_CARD, TABLE_CARD, BOOKLET, WORKSHEET, SCORE_SHEET)}
TOURNAMENT = {next(iter(one.files)): one for one in (HOSTS_PAGE, CHANGING_PARTNERS, ROUND_ROBIN)}
CHOICES = [(key, answer.value) for key, question in QUESTIONS.items() for answer in question.answers]
TEACHERS = {"all-pass": "forced-bid", "scoring": "points", "nel-o": "doubles-suit", "plunge": "4-doubles-4-marks"}
LAST = {key: question.answers[-1].value for key, question in QUESTIONS.items()}

# Besides the rules' own sentences: what may be said only at a table that gives one of these answers.
ONLY_AT = {
    ("all-pass", "shake-again"): ["next player shakes"],
    ("all-pass", "forced-bid"): ["shaker must bid"],
    ("scoring", "marks"): [
        "seven marks",
        r"(scores?|wins) (a|one|the) mark",
        "stroke of",
        "spell ALL",
        "two for each L",
        "may stop as soon",
        "not carried over",
    ],
    ("scoring", "points"): ["250 wins", "scores? what (it|they) took", r"Score \d+ to \d+"],
    ("doubles-as-trump", "yes"): [
        "doubles, or (follow me|no trump)",
        "nine calls\\b(?!\\.)",
        "doubles become the trump",
    ],
    ("opening-cap", "two-marks"): ["straight to two"],
    ("raises", "one-mark"): ["adds just one mark"],
    ("small-end", "yes"): ["may call either end", "either end on the first lead"],
    ("follow-me", "doubles-high", "high-or-low"): ["keeps its seven tiles"],
    ("renege", "loses-the-hand", ""): ["you lose the hand", r"gives the hand to the other side\."],
}
AT_TABLE = """
const { atTable } = await import(new URL("lookup/at-table.js", process.argv[1]));
const { HouseRules } = await import(new URL("game/house-rules.js", process.argv[1]));
const [entries, answers] = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));
for (const { opening, rest } of entries.map((entry) => atTable(entry, new HouseRules(answers)))) {
    console.log(opening, rest);
}
"""


def table(answers, words=""):
    return HouseRules({key: QUESTIONS[key].read(value) for key, value in answers.items()}, words)


def contradictions(text, rules):
    given = {key: answer.value if (answer := rules.answer(key)) else "" for key in QUESTIONS}
    barred = [re.escape(one.rule) for key in QUESTIONS for one in QUESTIONS[key].answers if one.value != given[key]]
    barred = [words for words in barred if words] + ["seven marks|first side to seven|spell ALL|two for each L"] * (
        rules.goal != 7
    )
    barred += [words for (key, *values), all_ in ONLY_AT.items() if given[key] not in values for words in all_]
    return [found[0] for words in barred if (found := re.search(words, text, re.IGNORECASE))]


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


def strings(data):
    if isinstance(data, dict) and "runs" in data:
        return ["".join(run["text"] for run in data["runs"])]
    if isinstance(data, dict):
        return strings([value for key, value in data.items() if key != "kind"])
    if isinstance(data, list | tuple):
        return [one for item in data for one in strings(item)]
    return [data] if isinstance(data, str) else []


def printed(edition, rules, mistakes):
    book = replace(edition.book, club=Club(Path("club.yaml"), rules=rules))
    made = printing.pdfs(replace(edition, book=book), paths.TEMPLATES, mistakes)
    return {file: pdf.data for file, pdf in made.items()}


@pytest.fixture
def said(edition, monkeypatch):
    """What each PDF says at a table, read from what is handed to Typst. The score sheet's words are its template's."""
    typeset = Press.pdf

    def record(press, name, /, **data):
        words = text_of(typeset(press, name, **data).data) if name == "score-sheet.typ" else " ".join(strings(data))
        return Typeset(" ".join(words.split()).encode(), '[{"fits": true}, {"fits": true}]')

    monkeypatch.setattr(Press, "pdf", record)
    monkeypatch.setattr(printing, "folded", lambda _, booklet: booklet)
    return lambda rules, papers=PAPERS: {
        file: pdf.decode() for file, pdf in printed(edition, rules, Mistakes()).items() if file in papers
    }


@pytest.mark.sweep
@pytest.mark.parametrize(("key", "value"), CHOICES)
def test_every_choice_of_every_rule(said, key, value):
    for rules in (table({key: value}), table(LAST | {key: value})):
        papers = said(rules)
        assert {file: contradictions(text, rules) for file, text in papers.items()} == {file: [] for file in PAPERS}
        assert rules.says(key) in papers["booklet.pdf"]


def test_the_check_catches_paper_made_for_another_table(said):
    standard, other = said(table({})), said(table(LAST))
    assert all(contradictions(standard[file], table(LAST)) for file in PAPERS if file != "worksheet.pdf")
    assert all(contradictions(text, table({})) for text in other.values())
    everything = " ".join([*standard.values(), *other.values()])
    assert [words for all_ in ONLY_AT.values() for words in all_ if not re.search(words, everything, re.I)] == []


def test_each_printable_names_just_the_rules_that_change_it(said):
    """The browser relies on that to say where a PDF differs."""
    first = {key: question.standard or question.answers[0].value for key, question in QUESTIONS.items()}
    first |= {"nel-o": "doubles-suit"}  # or its detail would be moot
    papers = PAPERS | TOURNAMENT
    changes = [(key, said(table(first | {key: value}), papers)) for key, value in CHOICES]
    changes.append((OWN_WORDS, said(table(first, "Bring pie."), papers)))
    before = said(table(first), papers)
    for file, printable in papers.items():
        assert {key for key, after in changes if after[file] != before[file]} == set(printable.follows)


@pytest.mark.sweep
def test_the_marks_to_win_and_the_forced_nel_o_are_only_where_they_matter(edition):
    rules, mistakes = table({"marks-to-win": "5", "nel-o": "yes", "nel-o-only-when-forced": "yes"}), Mistakes()
    club = replace(edition, book=replace(edition.book, club=Club(Path("club.yaml"), rules=rules)))
    files = printed(edition, rules, mistakes)
    files["class-kit.pdf"] = printing.class_pdfs(club, paths.TEMPLATES, mistakes)["class-kit.pdf"].data
    mistakes.raise_if_any()
    texts = {name: text_of(data) for name, data in files.items()}
    teaching = {*FIRST_CARD.files, *TABLE_CARD.files, *BOOKLET.files, "class-kit.pdf"}
    scoring = {"score-sheet.pdf", "round-robin.pdf", "tournament-host.pdf"}
    assert {name for name, text in texts.items() if "Only the shaker may bid Nel-O" in text} == teaching
    assert {name for name, text in texts.items() if "Nel-O" in text} == teaching
    assert {name for name, text in texts.items() if "Five marks win" in text} == teaching | scoring
    assert [name for name, text in texts.items() if re.search("(?i)seven marks|7 marks", text)] == []


def test_a_small_end_is_allowed_for_wherever_a_lead_is_taught(said):
    papers = said(table({"small-end": "yes"}))
    assert "No trick here is the first" in papers["worksheet.pdf"]
    assert all("first lead" in papers[file] for file in ("booklet.pdf", "card-4x6.pdf", "first-game-card.pdf"))
    assert "high end (either end on the first lead)" in papers["card-4x6.pdf"]


def test_the_worksheet_scores_its_hands_in_points(said):
    text = said(table({"scoring": "points"}))["worksheet.pdf"]
    hands = re.findall(r"The bid is (\d+)\. The defenders take (\d+).*?Score (\d+) to (\d+)", text)
    assert len(hands) == 6
    for bid, lost, *scores in (map(int, hand) for hand in hands):
        assert scores == ([42 - lost, lost] if 42 - lost >= bid else [0, lost + bid])


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("answers", "words", "is_on_cards"),
    [
        (TEACHERS, '#panic() $x$ <b> // ] \\ "pie"', True),
        (LAST, "Whoever is set on 84 must bring the pie to the next meeting\n" * 5, False),
    ],
    ids=["a teacher's club", "every rule changed"],
)
def test_the_real_pdfs(edition, answers, words, is_on_cards):
    rules, mistakes = table(answers, words.strip()), Mistakes()
    files = printed(edition, rules, mistakes)
    mistakes.raise_if_any()
    texts = {file: text_of(files[file]) for file in (*PAPERS, "card-large.pdf")}
    assert {file: contradictions(text, rules) for file, text in texts.items()} == {file: [] for file in texts}
    words = " ".join(words.split())
    assert words in texts["booklet.pdf"]
    assert (words in texts["card-4x6.pdf"]) == is_on_cards == (not mistakes.warnings)
    assert [len(PdfReader(io.BytesIO(files[file])).pages) for file in texts] == [2, 2, 8, 3, 1, 4]
    assert "score-sheet-points.pdf" not in files


@pytest.mark.parametrize("answers", [{}, TEACHERS, LAST], ids=["standard", "a teacher's club", "every rule changed"])
def test_the_pages_that_answer_questions_follow_the_table_and_the_chapter_does_not(edition, answers):
    rules, mistakes = table(answers), Mistakes()
    book = replace(read_book(paths.CONTENT, mistakes), club=Club(Path("club.yaml"), rules=rules))
    urls = ("index.html", "questions.html", "glossary.html", "tutorial.html")
    club = check_pages(book, urls, "", mistakes, Memory())
    index = lookup_index(replace(club, documents=edition.documents | club.documents), Memory())
    for url in urls[:3]:
        (entries,) = (page["entries"] for page in index if page["url"] == url)
        asked = json.dumps([entries, {key: answer.value for key, answer in rules.stated.items()}])
        command = ["node", "--input-type=module", "-e", AT_TABLE, f"{paths.SCRIPTS.as_uri()}/"]
        assert contradictions(subprocess.check_output(command, input=asked, encoding="utf-8"), rules) == []
    assert (
        contradictions(club.documents["tutorial.html"].body.text.replace("shaker must bid 30 when", ""), table({}))
        == []
    )


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("{if}`scoring` A", "Name a rule and one of its choices"),
        ("{if}`scorng: points` A", "scoring"),
        ("{unless}`scoring: pints` A", "“marks” or “points”"),
        ("**A {if}`scoring: points` B** C", "cannot cross"),
    ],
)
def test_a_mistaken_condition_gets_its_line(book, written, message):
    assert re.search(f"index.md:4: .*{message}", book.mistakes(written))
