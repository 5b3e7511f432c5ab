import io
import json
import re

import pytest
from pypdf import PdfReader

PACKS = ("first-game-pack.pdf", "teaching-pack.pdf", "tournament-pack.pdf")


def texts(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(pdf).pages]


def named_by(span, pages):
    first, _, last = span.partition("-")
    return pages[int(first) - 1 : int(last or first)]


def test_the_print_page_shows_three_packs_and_folds_away_every_other_pdf(site):
    shown, folded = (site / "print.html").read_text(encoding="utf-8").split('<details class="single-files">')
    assert tuple(re.findall(r'href="([^"]+\.pdf)"', shown)) == PACKS
    assert set(re.findall(r'href="([^"]+\.pdf)"', folded)) == {pdf.name for pdf in site.glob("*.pdf")} - set(PACKS)


def test_no_pack_or_tournament_paper_is_kept_offline(site):
    others = json.loads((site / "edition.json").read_text())["others"]
    assert {*PACKS, "changing-partners.pdf", "tournament-host.pdf"} <= set(others)


@pytest.mark.parametrize(
    ("pack", "openings"),
    [
        ("first-game-pack.pdf", {"Cards of the rules": "Your first game", "Score sheet": "Score sheet"}),
        (
            "teaching-pack.pdf",
            {
                "The host’s plan": "Week 1",
                "Deals to lay out": "Deals to lay out",
                "Cards of the rules": "Your first game",
                "Score sheet": "Score sheet",
            },
        ),
        (
            "tournament-pack.pdf",
            {
                "Running a tournament": "Running a tournament",
                "Changing partners": "Changing partners for 8",
                "Round robin": "Round robin for 4",
                "Score sheet": "Score sheet",
            },
        ),
    ],
)
def test_the_first_page_accounts_for_all_the_others(site, pack, openings):
    pages = texts(site / pack)
    listed = []
    for title, opening in openings.items():
        (span,) = re.findall(rf"([\d-]+) {title} (?:One copy|If people)", pages[0])
        assert named_by(span, pages)[0].startswith(opening)
        listed += named_by(span, pages)
    assert listed == pages[1:]
    assert all(page.endswith(f"Page {number}") for number, page in enumerate(listed, start=2))


def test_a_tournament_of_any_size_is_told_its_own_pages(site):
    pages = texts(site / "tournament-pack.pdf")
    choices = re.findall(r"(\d+ (?:people|pairs)): ([\d-]+)", pages[0])
    assert len(choices) == 18
    for size, span in choices:
        assert named_by(span, pages) == [page for page in pages[1:] if f"for {size}" in page]


def test_the_host_of_a_tournament_has_one_page(site):
    (page,) = texts(site / "tournament-host.pdf")
    assert all(title in page for title in ("The length of a round", "Calling time", "Breaking ties"))


def test_a_club_without_lessons_or_a_first_game_card_can_still_teach_an_evening(book):
    (book.folder / "index.md").unlink()
    book.write("club.yaml", "leave out: learn, first-game")
    pack = " ".join(texts(io.BytesIO(book.files()["teaching-pack.pdf"])))
    assert all(words in pack for words in ("The 90 minutes", "Deal 3", "How to play 42"))
