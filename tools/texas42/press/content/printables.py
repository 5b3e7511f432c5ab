"""Everything that a book can have printed, and what each is made from."""

from dataclasses import dataclass, field, replace

from ...game.house import OWN_WORDS
from ...game.house_questions import DETAILS, QUESTIONS, SPECIAL_KEYS
from .book import ADVICE, FIRST_GAME, Book
from .pages import Page

TUTORIAL = "tutorial.html"
CLASS_PLAN = "class-kit.yaml"
SCORING = ("scoring", "marks-to-win", "win-by")
"""The house rules that say how a game is won."""


@dataclass(frozen=True)
class Printable:
    title: str
    purpose: str = field(compare=False)
    files: dict[str, str]
    """Each PDF, and its name for a reader."""
    follows: tuple[str, ...] = ()
    """The house rules that change what it says."""


_ON_CARDS = ("all-pass", "scoring", *SPECIAL_KEYS, *DETAILS, "lowest-bid", "first-lead", "small-end", OWN_WORDS)

FIRST_CARD = Printable(
    "First-game card",
    "The rules are on one side, with a way to bid and three tips on the other.",
    {"first-game-card.pdf": "4 by 6 inches", "first-game-cards-4up.pdf": "Four to a sheet"},
    (*_ON_CARDS, "renege"),
)
TABLE_CARD = Printable(
    "Table card",
    "The rules are on one side, and ten facts that a good player knows are on the other.",
    {
        "card-4x6.pdf": "4 by 6 inches",
        "cards-4up.pdf": "Four to a sheet",
        "card.pdf": "Letter",
        "card-a4.pdf": "A4",
        "card-large.pdf": "Large print",
    },
    (*_ON_CARDS, "doubles-as-trump", "follow-me"),
)
ADVICE_CARD = Printable(
    "Advice card",
    "The rule for bidding is on one side, and the habits for playing are on the other.",
    {"advice-card.pdf": "4 by 6 inches", "advice-cards-4up.pdf": "Four to a sheet"},
)
BOOKLET = Printable(
    "Booklet",
    "How to play, with drawn tricks and a whole hand.",
    {"booklet.pdf": "In reading order", "booklet-folding.pdf": "For folding"},
    (*QUESTIONS, OWN_WORDS),
)
WORKSHEET = Printable(
    "Worksheet",
    "Two pages of questions for a class, and an answer key.",
    {"worksheet.pdf": "Letter"},
    ("scoring", "small-end"),
)
SCORE_SHEET = Printable("Score sheet", "Tallies for six games.", {"score-sheet.pdf": "Letter"}, SCORING)
POINTS_SHEET = Printable("Score sheet in points", "Running totals to 250.", {"score-sheet-points.pdf": "Letter"})
CLASS_KIT = Printable(
    "Class kit",
    "A course of weekly meetings, with prepared deals, worksheets and their answers.",
    {"class-kit.pdf": "Letter"},
    tuple(QUESTIONS),
)
ROUND_ROBIN = Printable(
    "Round robin",
    "Who plays whom at which table, for 4 to 12 pairs, and a standings grid.",
    {"round-robin.pdf": "Letter"},
    SCORING,
)
CHANGING_PARTNERS = Printable(
    "Changing partners",
    "A new partner in every round, for 8 to 16 people, with a tally card for each.",
    {"changing-partners.pdf": "Letter"},
    ("scoring",),
)
HOSTS_PAGE = Printable(
    "Running a tournament",
    "One page on the length of a round, calling time and breaking ties.",
    {"tournament-host.pdf": "Letter"},
    SCORING,
)


def cards_of(book: Book) -> list[tuple[Printable, Page]]:
    cards = (FIRST_CARD, book.pages.get(FIRST_GAME)), (TABLE_CARD, book.card), (ADVICE_CARD, book.pages.get(ADVICE))
    return [(card, page) for card, page in cards if page and page.layout == "card"]


def printables(book: Book) -> list[Printable]:
    """A club that leaves out a page loses only what is made from that page."""
    cards = [card for card, _ in cards_of(book)]
    is_for_a_class = FIRST_CARD in cards or book.club
    has_sheet = book.card or book.club
    in_points = book.rules.is_in_points
    wanted = (
        (BOOKLET, is_for_a_class and TUTORIAL in book.pages),
        (WORKSHEET, is_for_a_class),
        (CLASS_KIT, CLASS_PLAN in book.files),
        (replace(SCORE_SHEET, purpose=POINTS_SHEET.purpose) if in_points else SCORE_SHEET, has_sheet),
        (POINTS_SHEET, has_sheet and "scoring" not in book.rules.stated),
        (HOSTS_PAGE, is_for_a_class),
        (CHANGING_PARTNERS, is_for_a_class),
        (ROUND_ROBIN, is_for_a_class),
    )
    return cards + [printable for printable, is_wanted in wanted if is_wanted]


def printed_pages(book: Book) -> list[str]:
    return [TUTORIAL, *(page.url for _, page in cards_of(book))]
