"""Everything that a book can have printed, and what each is made from."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from .content.book import FIRST_GAME, Book

TUTORIAL = "tutorial.html"
CLASS_PLAN = "class-kit.yaml"


@dataclass(frozen=True)
class Printable:
    title: str
    purpose: str
    files: dict[str, str]
    """Each PDF, and its name for a reader. The first gives the preview."""

    @property
    def preview(self) -> str:
        return f"{PurePosixPath(next(iter(self.files))).stem}-preview.png"


FIRST_CARD = Printable(
    "First-game card",
    "The rules on one side; a safe bid and three habits on the other.",
    {"first-game-card.pdf": "4 by 6 inches", "first-game-cards-4up.pdf": "Four to a sheet"},
)
TABLE_CARD = Printable(
    "Table card",
    "The game at a glance, and ten things that a good player knows.",
    {"card-4x6.pdf": "4 by 6 inches", "cards-4up.pdf": "Four to a sheet", "card.pdf": "Letter", "card-a4.pdf": "A4"},
)
BOOKLET = Printable(
    "Booklet",
    "How to play, with drawn tricks and a whole hand.",
    {"booklet.pdf": "In reading order", "booklet-folding.pdf": "For folding"},
)
WORKSHEET = Printable(
    "Worksheet", "Two pages of questions for a class, and an answer key.", {"worksheet.pdf": "Letter"}
)
SCORE_SHEET = Printable("Score sheet", "ALL tallies for six games.", {"score-sheet.pdf": "Letter"})
CLASS_KIT = Printable(
    "Class kit",
    "A plan for each hour’s meeting, with prepared deals, a worksheet and its answers.",
    {"class-kit.pdf": "Letter"},
)
ROUND_ROBIN = Printable(
    "Round robin",
    "Who plays whom at which table, for 4 to 12 pairs, and a standings grid.",
    {"round-robin.pdf": "Letter"},
)


def printables(book: Book) -> list[Printable]:
    """A club that leaves out a page loses only what is made from that page."""
    has_first_card = FIRST_GAME in book.pages and book.pages[FIRST_GAME].layout == "card"
    is_for_a_class = has_first_card or book.club
    wanted = (
        (FIRST_CARD, has_first_card),
        (TABLE_CARD, book.card),
        (BOOKLET, is_for_a_class and TUTORIAL in book.pages),
        (WORKSHEET, is_for_a_class),
        (CLASS_KIT, CLASS_PLAN in book.files),
        (SCORE_SHEET, book.card or book.club),
        (ROUND_ROBIN, is_for_a_class),
    )
    return [printable for printable, is_wanted in wanted if is_wanted]


def printed_pages(book: Book) -> list[str]:
    return [TUTORIAL, FIRST_GAME, *([book.card.url] if book.card else [])]
