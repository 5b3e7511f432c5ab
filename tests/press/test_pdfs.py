import io
import json
import statistics

import pypdfium2
import pytest
import zxingcpp
from pypdf import PdfReader

from tests.support.books import BASE_URL
from tests.support.pdfs import families, runs

SIZES = {"card.pdf": (612, 792), "card-a4.pdf": (595, 842), "card-4x6.pdf": (288, 432), "cards-4up.pdf": (612, 792)}
CARD = "---\ntitle: Card\nlayout: card\n---\n::: side Front\n{}\n:::\n\n::: side Back\nShort.\n:::\n"


@pytest.mark.parametrize("name", SIZES)
def test_each_card_has_two_sides_with_current_figures(site, name):
    front, back = PdfReader(site / name).pages
    copies = 4 if "4up" in name else 1
    figures = json.loads((site / "figures.json").read_text())["figures"]
    assert front.extract_text().count("How to play 42") == copies
    for figure in ("trumps.held_3.strips", "trumps.held_2.strips", "trumps.held_3.most_with_opponent_4"):
        assert back.extract_text().count(figures[figure]["shown"]) == copies
    assert BASE_URL in back.extract_text()
    for page in (front, back):
        assert (round(page.mediabox.width), round(page.mediabox.height)) == SIZES[name]
        assert min(size for _, size, _, _ in runs(page)) >= 9
        assert not page.images


def test_the_large_print_card_takes_a_sheet_for_each_side(site):
    pages = PdfReader(site / "card-large.pdf").pages
    assert [page.extract_text()[:10] for page in pages[::2]] == ["How to pla", "Ten things"]
    assert len(pages) == 4
    sizes = [size for page in pages for text, size, _, _ in runs(page) for _ in text]
    assert min(sizes) >= 18
    assert statistics.median(sizes) >= 24
    assert "card-large.pdf" in json.loads((site / "edition.json").read_text())["files"]


def test_the_backs_of_four_cards_line_up_with_the_fronts(site):
    front, back = PdfReader(site / "cards-4up.pdf").pages
    corners = [
        [(x, y + 0.7 * size) for text, size, x, y in runs(page) if text.startswith(title)]
        for page, title in ((front, "How to play"), (back, "Ten things"))
    ]
    assert len(corners[0]) == 4
    # Each side has its own size of type, which moves a heading's baseline, so these are the tops of its capitals.
    assert corners[1] == [pytest.approx(corner, abs=1) for corner in corners[0]]
    (left, _), (right, _) = corners[0][:2]
    inset = right - 612 / 2
    assert left - inset == pytest.approx(612 / 2 - (right - left), abs=1)
    assert 0 < inset < 20


def test_the_score_sheet(site):
    (page,) = PdfReader(site / "score-sheet.pdf").pages
    assert "spell ALL" in page.extract_text()
    assert min(size for _, size, _, _ in runs(page)) >= 9


def test_a_card_that_no_longer_fits_fails_the_build(book):
    book.write("card.md", CARD.format("- One more thing to remember.\n" * 40))
    assert "card.md:5: The side “Front” does not fit the smallest card at 9 pt. Shorten it." in book.mistakes()


def test_what_a_card_cannot_print_is_refused(book):
    book.write("card.md", CARD.format("> A quotation."))
    assert "card.md:6: Paper takes paragraphs, lists, tables and drawn tiles, but not this." in book.mistakes()


def test_text_on_the_card_is_never_typst_code(book):
    book.write("card.md", CARD.format("#panic() $x$ @ref <label> // ] \\\\"))
    front = PdfReader(io.BytesIO(book.files()["card.pdf"])).pages[0]
    assert "#panic() $x$ @ref <label> // ] \\" in front.extract_text()


def test_a_character_that_the_font_lacks_is_refused(book):
    book.write("card.md", CARD.format("Well played 🎉"))
    assert "card.md:6: The card’s font cannot print “🎉”." in book.mistakes()


@pytest.mark.parametrize("name", [*SIZES, "score-sheet.pdf"])
def test_the_qr_code_leads_to_the_site(site, name):
    with pypdfium2.PdfDocument(site / name) as pdf:
        picture = pdf[len(pdf) - 1].render(scale=3, grayscale=True).to_numpy().squeeze().copy()
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [BASE_URL] * (4 if "4up" in name else 1)


def test_the_pdfs_are_in_the_sites_typefaces(site):
    used = {
        family for name in [*SIZES, "booklet.pdf"] for page in PdfReader(site / name).pages for family in families(page)
    }
    assert used == {"Literata", "DominoSans"}


def test_a_name_in_other_alphabets_prints(book):
    name = "Plzeň Λέσχη Клуб Hội שלום"
    book.write("index.md", f"---\ntitle: {name}\n---\n")
    book.write("card.md", CARD.format(f"**{name}** *{name}*"))
    printed = PdfReader(io.BytesIO(book.files()["card.pdf"])).pages[0].extract_text()
    assert all(printed.count(letter) >= 2 for letter in name)


def test_a_side_holds_two_thousand_letters(book):
    book.write("card.md", CARD.format("Holding a double, a good player leads a high off. " * 42))
    front, _ = PdfReader(io.BytesIO(book.files()["cards-4up.pdf"])).pages
    assert front.extract_text().count("Holding") == 4 * 42
