import io
import json
import re
import shutil
from dataclasses import replace

import pypdfium2
import pytest
import zxingcpp
from pypdf import PdfReader

from tests.support.books import BASE_URL, FRONT, ROOT
from texas42.game.house import HouseRules
from texas42.game.house_questions import QUESTIONS
from texas42.game.tiles import TILES
from texas42.press import paths
from texas42.press.content.club import Club
from texas42.press.content.reading import read_book
from texas42.press.edition import check_book
from texas42.press.mistakes import Mistakes
from texas42.press.paper import printing
from texas42.press.paper.class_kit import class_kit

TRICK = "## A trick {#one}\n\n```trick\ntrump: sixes\ntiles: 4-3 4-4 6-4 4-1\n```\n"


def texts(pdf):
    return [" ".join(page.extract_text().replace("\u200b", "").split()) for page in PdfReader(pdf).pages]


def at_table(edition, **choices):
    rules = HouseRules({key: QUESTIONS[key].read(label) for key, label in choices.items()})
    return replace(edition, book=replace(edition.book, club=Club(paths.CONTENT, rules=rules)))


def checked(folder):
    mistakes = Mistakes()
    return check_book(read_book(folder, mistakes), "", mistakes), mistakes


def assert_a_page_for_each_meeting(pages):
    plans = [text for text in pages if "Send home" in text]
    assert [text[:7] for text in plans] == [f"Week {week}:" for week in range(2, 5)]
    assert all("Show 15 minutes" in text and "Play 40 minutes" in text for text in plans)


def test_each_meeting_has_a_page_and_each_question_an_answer(site):
    pages = texts(site / "class-kit.pdf")
    assert_a_page_for_each_meeting(pages)
    sheets = [text for text in pages if re.match(r"Week \d worksheet", text)]
    answers = re.split(r"Week \d:", pages[-1])[1:]
    assert len(sheets) == 3
    for sheet, key in zip(sheets, answers, strict=True):
        assert all(f" {number}. " in text for number in range(1, 7) for text in (sheet, key))


def test_the_slips_hold_the_whole_set_and_the_play_comes_from_them(edition):
    table = at_table(edition, plunge="yes", **{"nel-o": "yes", "all-pass": "forced bid"})
    deals = [deal for meeting in class_kit(table, Mistakes()) for deal in meeting["deals"]]
    assert len(deals) == 9
    for deal in deals:
        hands = {slip["seat"]: [str(TILES[index]) for index in slip["tiles"]] for slip in deal["slips"]}
        assert deal["point"]
        assert {len(hand) for hand in hands.values()} == {7}
        assert len({tile for hand in hands.values() for tile in hand}) == 28
        assert [slip["seat"] for slip in deal["slips"] if "Lead." in slip["duties"]] == [deal["play"][0]["leader"]]
        assert all(trick["tiles"][:3] in hands[trick["leader"]] for trick in deal["play"])


def test_every_link_and_qr_code_leads_somewhere(site):
    pages = PdfReader(site / "class-kit.pdf").pages
    links = [link.get_object()["/A"]["/URI"] for page in pages for link in page.get("/Annots", ())]
    assert len(links) > 12
    for link in links:
        file, _, anchor = link.removeprefix(BASE_URL).partition("#")
        assert (f'id="{anchor}"' if anchor else "").encode() in (site / file).read_bytes()
    with pypdfium2.PdfDocument(site / "class-kit.pdf") as kit:
        scanned = {code.text for page in kit for code in zxingcpp.read_barcodes(page.render(scale=3).to_pil())}
    assert scanned == set(links)
    assert not re.search(r"\.html|\.pdf", " ".join(texts(site / "class-kit.pdf")))


def test_the_fullest_kit_keeps_its_pages_and_names_them_without_an_address(edition):
    choices = {key: question.answers[-1].label for key, question in QUESTIONS.items()} | {"nel-o": "bidder’s choice"}
    pdf = printing.class_pdfs(at_table(edition, **choices), paths.TEMPLATES, Mistakes())["class-kit.pdf"].data
    pages = texts(io.BytesIO(pdf))
    assert_a_page_for_each_meeting(pages)
    assert "On the site: How to play, under “One whole hand”." in " ".join(pages)
    assert not re.search(r"\.html|\.pdf", " ".join(pages))
    assert b"/URI" not in pdf


@pytest.mark.parametrize("nel_o", ["no", "bidder’s choice"])
def test_the_qr_codes_fit_on_the_pages_of_a_table_with_many_rules(edition, nel_o):
    choices = {key: question.answers[-1].label for key, question in QUESTIONS.items()} | {"nel-o": nel_o}
    table = replace(at_table(edition, **choices), base_url=BASE_URL)
    kit = printing.class_pdfs(table, paths.TEMPLATES, Mistakes())["class-kit.pdf"]
    assert_a_page_for_each_meeting(texts(io.BytesIO(kit.data)))


@pytest.mark.parametrize("key", QUESTIONS)
def test_no_choice_of_a_rule_is_contradicted(edition, key):
    question = QUESTIONS[key]
    for answer in question.answers:
        needed = {"nel-o": "yes"} if key == "nel-o-only-when-forced" else {}
        table, mistakes = at_table(edition, **needed, **{key: answer.label}), Mistakes()
        said = json.dumps(class_kit(table, mistakes), ensure_ascii=False)
        mistakes.raise_if_any()
        assert mistakes.warnings == []
        assert answer.rule in said or answer.value == question.standard
        assert [other.rule for other in question.answers if other is not answer and other.rule in said] in ([], [""])
        plays = {name: table.book.rules.answer(name).value for name in QUESTIONS if QUESTIONS[name].standard}
        forms = {contract.headline for contract in table.book.rules.answer("nel-o").contracts}
        assert set(re.findall(r"Nel-O, doubles [a-z ]+", said)) <= forms
        assert ("Nel-O" in said) == bool(forms)
        assert ("Name Nel-O" in said) == (bool(forms) and plays["nel-o-only-when-forced"] == "no")
        assert ("Sevens" in said) == (plays["sevens"] == "yes")
        assert ("A forced 30" in said) == (plays["all-pass"] == "forced-bid")
        assert ("Doubles are trump" in said) == (plays["doubles-as-trump"] == "yes")
        assert bool(re.search(r"\bmarks?\b|stroke", said)) == (plays["scoring"] == "marks")
        priced = {(key.capitalize(), ["two", "three", "four"][answer.marks - 2])} if answer.marks else set()
        assert set(re.findall(r"(Splash|Plunge|plunge|and) (?:for )?(two|three|four) marks", said)) == priced


def test_a_club_may_leave_out_or_rewrite_the_pages_that_it_draws_on(book):
    (book.folder / "index.md").unlink()
    book.write(
        "club.yaml",
        "leave out: learn, tutorial, reading, advanced, winning-hands, harder-bids, first-game, bidders-partner",
    )
    book.write("leads.md", "---\ntitle: Our leads\nreplaces: yes\n---\nAsk us.\n")
    edition, mistakes = checked(book.folder)
    pdf = printing.class_pdfs(edition, paths.TEMPLATES, mistakes)["class-kit.pdf"].data
    mistakes.raise_if_any()
    assert any("leads.md: Warning: The class kit goes without “leads#defending”" in w for w in mistakes.warnings)
    assert not re.search(r"Lessons|Booklet|prepared deals|worksheet", " ".join(texts(io.BytesIO(pdf))))


@pytest.mark.parametrize("released", sorted((ROOT / "tests/released/class-kits").iterdir()), ids=lambda path: path.stem)
def test_a_released_plan_still_builds_whole(book, capsys, released):
    (book.folder / "index.md").unlink()
    book.write("club.yaml", "name: Old Club")
    book.write("class-kit.yaml", released.read_bytes())
    files = book.files()
    assert capsys.readouterr().err == ""
    kit = " ".join(texts(io.BytesIO(files["class-kit.pdf"])))
    assert len(re.findall(r"Deal \d: ", kit)) == 8
    assert re.findall(r"Week (\d) worksheet", kit) == ["1", "2", "3", "4"]
    pack = texts(io.BytesIO(files["teaching-pack.pdf"]))
    assert [page[:16] for page in pack if page.startswith("Week")] == ["Week 1: Tricks a", "Week 1: prepared"]


def test_a_book_may_plan_its_own_and_its_words_stay_text(book):
    book.write("index.md", FRONT + TRICK)
    book.write("class-kit.yaml", "monday:\n  title: #panic() *one*: $x$\n  show: index#one\n  worksheet: index#one\n")
    plan, _, key = texts(io.BytesIO(book.files()["class-kit.pdf"]))
    assert "Monday: #panic() *one*: $x$" in plan
    assert "The 6-4, for 16 points." in key


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("show: index#two", "needs “index#two”. index.md has no heading with the anchor “two”"),
        ("show: index#one 2", "needs “index#one 2”. That section has 1 sound example"),
        ("show: indx#one", "Unknown page “indx”"),
        ("show: the first trick", "names no example"),
        ("show: index#one if scoring = beans", "“beans” is not one of the choices"),
        ("script: evening.md", "Unknown script “evening.md”.*ends in .script.md"),
        ("deals: index#one", "Example 1 of index.html#one is not a deal"),
        ("rules: moon", "Unknown house rule “moon”"),
        ("snacks: pie", "Unknown key “snacks”"),
    ],
)
def test_a_mistake_in_the_plan_gets_its_line(book, line, message):
    book.write("class-kit.yaml", f"week 1:\n  title: First\n  {line}\n")
    assert re.search(f"class-kit.yaml:3: .*{message}", book.mistakes(TRICK))


def test_only_an_edit_that_it_shows_has_it_typeset_again(edition, tmp_path):
    content = shutil.copytree(paths.CONTENT, tmp_path / "content")
    before = printing.class_pdfs(edition, paths.TEMPLATES, Mistakes())
    for words, is_shown in [("count means nothing and one trick", False), ("That is how many points", True)]:
        text = (content / "leads.md").read_text(encoding="utf-8")
        assert words in text
        (content / "leads.md").write_text(text.replace(words, "Well"), encoding="utf-8")
        after = printing.class_pdfs(checked(content)[0], paths.TEMPLATES, Mistakes())
        assert [after[name] is before[name] for name in before] == [not is_shown]
