import io
import re

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.support.pictures import picture
from texas42.cli import main
from texas42.game.house_questions import HEADINGS, QUESTIONS
from texas42.press import paths
from texas42.press.content.reading import read_book
from texas42.press.markup.boxes import Box
from texas42.press.mistakes import Mistakes

CLUB = """\
name: Brazos <Valley> 42
logo: logo.png
colour: yellow
leave out: numbers, tracker
rules:
  All pass: Forced bid
  nello: yes
  plunge: 4 doubles, 4 marks
own words:
  Late: bring <i>pie</i>.
  No *phones*.
"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    content = folder / "content"
    assert main(["new", str(content)]) == main(["copy", "questions", str(content)]) == 0
    (content / "club.yaml").write_text(CLUB)
    (content / "glossary.md").write_text("---\ntitle: Glossary\n---\n### Pie\n\nWhat the losers bring.\n")
    with (content / "questions.md").open("a") as questions:
        questions.write("\nAsk about the {term}`pie`.\n")
    Image.new("RGB", (90, 60), "navy").save(content / "logo.png")
    assert main(["build", "--content", str(content), "--out", str(folder / "site")]) == 0
    return folder / "site"


def test_the_folder_lies_over_the_book(club):
    assert "Brazos &lt;Valley&gt; 42" in (club / "tutorial.html").read_text()
    assert "Ask about the" in (club / "questions.html").read_text()
    assert all(f'id="{term}"' in (club / "glossary.html").read_text() for term in ("pie", "walker"))
    assert (club / "our-club.html").exists()


def test_nothing_links_to_a_page_left_out(club):
    assert not (club / "tracker.html").exists()
    assert [page.name for page in club.glob("*.html") if 'href="tracker.html' in page.read_text()] == []


def test_the_clubs_own_page_is_in_plain_sight_in_the_menu(club):
    menu = (club / "index.html").read_text().partition('aria-label="All pages"')[2].partition("</nav>")[0]
    unfolded = re.sub("(?s)<details.*?</details>", "", menu)
    assert ('href="our-club.html"' in unfolded, 'href="print.html"' in unfolded) == (True, False)


def test_the_card_carries_the_clubs_name_logo_and_rules(club):
    front = PdfReader(club / "card-4x6.pdf").pages[0]
    text = " ".join(front.extract_text().split())
    assert all(words in text for words in ("Brazos <Valley> 42", "the shaker must bid", "Nel-O is played"))
    assert front.images
    icon = Image.open(io.BytesIO((club / "icon-192.png").read_bytes())).convert("RGB")
    assert icon.getpixel((96, 96)) == (0, 0, 128)


@pytest.mark.parametrize("page", ["our-rules.html", "card.html", "first-game.html"])
def test_the_clubs_own_words_stay_text(club, page):
    assert "Late: bring &lt;i&gt;pie&lt;/i&gt;.\nNo *phones*." in (club / page).read_text()


@pytest.mark.parametrize("typed", ["\n  A: b\n\n  C", " A: b\n  C", " |\n  A: b\n  C", ' "A: b\\nC"'])
def test_own_words_keep_their_lines(book, typed):
    book.write("club.yaml", f"Own words:{typed}\nname: Oak Hall")
    assert read_book(book.folder, Mistakes()).rules.words == "A: b\nC"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules:\n  all pass: maybe", "club.yaml:2: .*“shake again” or “forced bid”"),
        ("name: A\nrules:\n  moon: yes", "club.yaml:3: Unknown house rule “moon”. The rules are all pass"),
        ("name: A\nscoring: points", "club.yaml:2: .*Indent it under"),
        ("color: blurple", "club.yaml:1: “blurple” is not a color"),
        ("\nlogo: gone.png", "club.yaml:2: .*gone.png"),
        (f"name: A\nown words: {'x' * 301}", "club.yaml:2: “own words” has 301 characters; the limit is 300"),
        ("own words:" + "\n  Pie." * 6, "club.yaml:1: “own words” has 6 lines; the limit is 5"),
        ("rules:\n  own words: Pie.", "club.yaml:2: “own words” starts at the left margin"),
        ("name: A\nown words: Pie 🥧", "club.yaml:2: .*cannot print “🥧”"),
        ("name: Oak Hall #ours", "club.yaml:1: Is “#ours” a private note"),
        ("own words:\n  Call the # on the door.", "club.yaml:2: Is “# on the door.” a private note"),
        ("leave out: trakcer", "club.yaml:1: .*tracker"),
    ],
)
def test_a_mistake_gets_its_line_and_the_choices(book, text, message):
    (book.folder / "index.md").unlink()
    book.write("club.yaml", text)
    assert re.search(message, book.mistakes())


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Oak Hall # ours", "Oak Hall"),
        ("Oak Hall  # 2 more to add", "Oak Hall"),
        ("Hall #2 Players # ours # really", "Hall #2 Players"),
        ("Lodge # 12", "Lodge # 12"),
        ('"Oak  # Hall" # ours', "Oak # Hall"),
        ("“Oak # Hall”", "Oak # Hall"),
        ("Ann's Hall # it's ours", "Ann's Hall"),
        ("Oak Hall \\#ours", "Oak Hall #ours"),
    ],
)
def test_a_comment_is_not_part_of_the_name(book, typed, name):
    book.write(
        "club.yaml", f"name: {typed}\ncolor: #7a1f1f # 1 of ours\nrules: # ours\n  nel-o: off # yet\n  sevens: On"
    )
    mistakes = Mistakes()
    club = read_book(book.folder, mistakes).club
    mistakes.raise_if_any()
    assert (club.name.text, club.color, mistakes.warnings) == (name, (0x7A, 0x1F, 0x1F), [])
    assert [club.rules.answer(key).value for key in ("nel-o", "sevens")] == ["no", "yes"]


@pytest.mark.parametrize(
    ("page", "lost"),
    [
        ("card", {"card-4x6.pdf", "cards-4up.pdf", "card.pdf", "card-a4.pdf", "card-large.pdf"}),
        ("first-game", {"first-game-card.pdf", "first-game-cards-4up.pdf"}),
        ("tutorial", {"booklet.pdf", "booklet-folding.pdf"}),
    ],
)
def test_a_page_left_out_takes_only_its_own_pdfs(book, site, page, lost):
    (book.folder / "index.md").unlink()
    book.write("club.yaml", f"leave out: {page}")
    files = book.files()
    assert {pdf.name for pdf in site.glob("*.pdf")} - set(files) == lost
    assert b'href="score-sheet.pdf"' in files["print.html"]


def test_every_house_rule_has_a_box_in_the_book(edition):
    boxes = [box for document in edition.documents.values() for box in document.find(Box)]
    assert {key for box in boxes for key in box.rule_keys} == set(HEADINGS)


def test_a_box_shows_the_rule_that_it_names_whatever_its_title(book):
    assert 'data-rules="all-pass"' in book.html("::: house-rule Stuck with it? {rule: all pass}\n:::\n")
    assert 'id="house-stuck-with-it"' in book.html("::: house-rule Stuck with it? {rule: all pass}\n:::\n")
    assert "index.md:4: Unknown house rule “pie”" in book.mistakes("::: house-rule Pie? {rule: pie}\n:::\n")


def test_taking_the_hash_off_every_line_of_the_sample_turns_each_on(book):
    sample = (paths.TEMPLATES / "club/club.yaml").read_text().splitlines()[2:]
    book.write("club.yaml", "\n".join(re.sub(r"^( *)#", r"\1", line) for line in sample))
    book.write("logo.png", picture())
    mistakes = Mistakes()
    club = read_book(book.folder, mistakes).club
    mistakes.raise_if_any()
    assert (club.name.text, club.logo.name, club.address) == ("Our 42 Club", "logo.png", "https://example.org/42/")
    assert (club.rules.words, set(club.rules.stated)) == ("Whoever is set on 84 brings the pie.", set(QUESTIONS))
