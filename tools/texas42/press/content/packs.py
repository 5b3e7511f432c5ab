"""The packs: for each occasion, one PDF that gathers the printables that it needs."""

from dataclasses import dataclass, replace

from ...game.house_questions import QUESTIONS
from .book import Book
from .printables import (
    CHANGING_PARTNERS,
    FIRST_CARD,
    HOSTS_PAGE,
    POINTS_SHEET,
    ROUND_ROBIN,
    SCORE_SHEET,
    SCORING,
    TABLE_CARD,
    Printable,
    cards_of,
    printables,
)


@dataclass(frozen=True)
class Sheets:
    """Some pages of a pack."""

    title: str
    copies: str
    file: str
    follows: tuple[str, ...]
    section: str = ""
    """The part of that file, if not all of it."""


@dataclass(frozen=True)
class Pack:
    file: str
    title: str
    purpose: str
    contents: tuple[Sheets, ...]
    """The first is what the pack is for, and gives its preview."""

    @property
    def preview(self) -> str:
        return self.file.replace(".pdf", "-preview.png")

    @property
    def follows(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(key for sheets in self.contents for key in sheets.follows))


def _whole(printable: Printable, copies: str) -> Sheets:
    (file,) = printable.files
    return Sheets(printable.title, copies, file, printable.follows)


_FOR_EACH_TABLE = "One copy for each table"
_CARD_COPIES = "One copy for every four people. Print on both sides, flip on the long edge, and cut into four"
_FIRST_CARDS = Sheets("Cards of the rules", _CARD_COPIES, "first-game-cards-4up.pdf", FIRST_CARD.follows)
_TABLE_CARDS = Sheets("Cards of the rules", _CARD_COPIES, "cards-4up.pdf", TABLE_CARD.follows)
_SCORES = _whole(SCORE_SHEET, _FOR_EACH_TABLE)
EVENING_PLAN = Sheets(
    "The host’s plan", "One copy", "class-kit.pdf", ("all-pass", *SCORING, "lowest-bid", "first-lead", "renege"), "plan"
)
_EVENING_DEALS = Sheets("Deals to lay out", _FOR_EACH_TABLE, "class-kit.pdf", (), "deals")

_PACKS = (
    Pack(
        "first-game-pack.pdf",
        "A first game",
        "For four people who are about to sit down and play.",
        (_FIRST_CARDS, _SCORES),
    ),
    Pack(
        "teaching-pack.pdf",
        "Teaching an evening",
        "For a host with a room of beginners. It says what to bring, what to say and when.",
        (EVENING_PLAN, _EVENING_DEALS, _FIRST_CARDS, _SCORES),
    ),
    Pack(
        "tournament-pack.pdf",
        "A tournament",
        "For 8 to 16 people who change partners, or 4 to 12 pairs who keep them.",
        (
            _whole(HOSTS_PAGE, "One copy"),
            _whole(CHANGING_PARTNERS, "If people come alone, one copy of the pages for your number of people"),
            _whole(ROUND_ROBIN, "If people come in pairs, one copy of the page for your number of pairs"),
            _whole(SCORE_SHEET, f"{_FOR_EACH_TABLE}, or more if you will play more games than it has room for"),
        ),
    ),
)
PACK_FILES = tuple(pack.file for pack in _PACKS)


def packs(book: Book) -> list[Pack]:
    """A club that leaves out a page keeps every pack that still has its first sheets."""
    files = _single_files(book)
    cards = _FIRST_CARDS if _FIRST_CARDS.file in files else _TABLE_CARDS
    offered = []
    for pack in _PACKS:
        contents = [cards if sheets is _FIRST_CARDS else sheets for sheets in pack.contents]
        if contents[0].file in files:
            offered.append(replace(pack, contents=tuple(sheets for sheets in contents if sheets.file in files)))
    return offered


def _single_files(book: Book) -> set[str]:
    return {file for printable in printables(book) for file in printable.files}


def files_in_print(book: Book) -> set[str]:
    return _single_files(book) | {file for pack in packs(book) for file in (pack.file, pack.preview)}


def rules_in_print(book: Book) -> dict[str, object]:
    """For the browser: the rules that each PDF follows, and where a reader with others can print their own."""
    printed = printables(book)
    instead = {card.title: page.url for card, page in cards_of(book)}
    if POINTS_SHEET in printed:
        instead[SCORE_SHEET.title] = next(iter(POINTS_SHEET.files))
    offered = [(pack.title, [pack.file], pack.follows) for pack in packs(book)]
    offered += [(one.title, list(one.files), one.follows) for one in printed]
    papers = [
        {"title": title, "files": files, "follows": follows, "instead": instead.get(title, "")}
        for title, files, follows in offered
        if follows
    ]
    return {"labels": {key: one.label for key in QUESTIONS if (one := book.rules.answer(key))}, "papers": papers}
