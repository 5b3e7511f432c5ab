"""Typeset all of an edition's printables."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import segno

from ...game.house import OWN_WORDS, HouseRules
from ...game.house_questions import QUESTIONS
from ..art.drawing import strokes
from ..content.book import HOME, Book
from ..content.packs import packs
from ..content.printables import (
    BOOKLET,
    CHANGING_PARTNERS,
    CLASS_KIT,
    HOSTS_PAGE,
    POINTS_SHEET,
    ROUND_ROBIN,
    SCORE_SHEET,
    SCORING,
    TUTORIAL,
    WORKSHEET,
    cards_of,
    printables,
)
from ..edition import Edition
from ..markup.roles import StatedRule
from ..mistakes import Mistakes, Place
from .binding import gathered
from .booklet import bound
from .card import cards
from .changing_partners import seatings
from .class_kit import class_kit
from .figures import drawn
from .flow import Flow
from .round_robin import schedules
from .typesetter import Press, Typeset, folded
from .worksheet import preface, worksheet

_CARD_SIZES = ("4x6", "4up", "letter", "a4", "large")


def pdfs(edition: Edition, templates: Path, mistakes: Mistakes) -> dict[str, Typeset]:
    book = edition.book
    wanted = printables(edition.book)
    if not wanted:
        return {}
    press = _press(edition, templates, mistakes)
    rules = _printable_rules(book, mistakes)
    made: dict[str, Typeset] = {}
    for card, page in cards_of(book):
        document = edition.documents[page.url]
        has_own_words = any(one.keys == (OWN_WORDS,) for one in document.find(StatedRule))
        if rules.words and OWN_WORDS in card.follows and not has_own_words:
            message = "This card leaves out the club’s own words. Put {house}`own words` on one of its sides."
            mistakes.warn(Place(page.path), message)
        sizes = dict(zip(card.files, _CARD_SIZES, strict=False))
        made |= cards(document, sizes, press, mistakes, rules)
    if SCORE_SHEET in wanted:
        made["score-sheet.pdf"] = _score_sheet(press, rules)
    if POINTS_SHEET in wanted:
        made["score-sheet-points.pdf"] = _score_sheet(press, rules.with_answers({"scoring": "points"}))
    if WORKSHEET in wanted:
        made["worksheet.pdf"] = press.pdf("worksheet.typ", parts=worksheet(rules), preface=preface(rules))
    if BOOKLET in wanted:
        made["booklet.pdf"] = bound(edition.documents[TUTORIAL], rules, press, mistakes)
        made["booklet-folding.pdf"] = folded(templates, made["booklet.pdf"])
    scoring = rules.value("scoring")
    details = _scoring_details(rules)
    if HOSTS_PAGE in wanted:
        made["tournament-host.pdf"] = press.pdf(
            "tournament-host.typ", scoring=scoring, goal=rules.goal, details=details
        )
    if CHANGING_PARTNERS in wanted:
        made["changing-partners.pdf"] = press.pdf("changing-partners.typ", seatings=seatings(), scoring=scoring)
    if ROUND_ROBIN in wanted:
        made["round-robin.pdf"] = press.pdf("round-robin.typ", schedules=schedules(), scoring=scoring, details=details)
    return made


def class_pdfs(edition: Edition, templates: Path, mistakes: Mistakes) -> dict[str, Typeset]:
    """The class kit draws on many pages, so unlike the rest it waits for the whole book to be checked."""
    if CLASS_KIT not in printables(edition.book):
        return {}
    meetings = class_kit(edition, mistakes)
    if not meetings:
        return {}
    return {"class-kit.pdf": _press(edition, templates, mistakes).pdf("class-kit.typ", meetings=meetings)}


def with_packs(made: Mapping[str, Typeset], edition: Edition, templates: Path, mistakes: Mistakes) -> dict[str, bytes]:
    """The single files, and each pack with its preview."""
    files = {file: pdf.data for file, pdf in made.items()}
    for pack in packs(edition.book):
        # A file is missing only after a mistake, which will stop the build.
        if all(sheets.file in made for sheets in pack.contents):
            files[pack.file] = gathered(pack, made, _press(edition, templates, mistakes))
            files[pack.preview] = made[pack.contents[0].file].preview
    return files


def _printable_rules(book: Book, mistakes: Mistakes) -> HouseRules:
    """The book's rules, once the club's own words are checked against the font."""
    place = Place(book.folder)
    if book.club and book.club.words_place:
        place = book.club.words_place
    words = Flow(drawn, mistakes.add).printable(book.rules.words, place)
    return replace(book.rules, words=words)


def _score_sheet(press: Press, rules: HouseRules) -> Typeset:
    tally = () if rules.is_in_points else strokes(rules.goal)
    return press.pdf("score-sheet.typ", tally=tally, details=_scoring_details(rules))


def _scoring_details(rules: HouseRules) -> str:
    """Where the table departs from the usual way to win. A paper's own words say whether it is in marks or points."""
    unusual = [key for key in SCORING if key != "scoring" and rules.value(key) != QUESTIONS[key].standard]
    return " ".join(map(rules.says, unusual))


def _press(edition: Edition, templates: Path, mistakes: Mistakes) -> Press:
    book = edition.book
    named_at = book.club.name.place if book.club and book.club.name else Place(book.pages[HOME].path)
    name = Flow(drawn, mistakes.add).printable(book.name, named_at)
    address = edition.base_url
    qr = [list(row) for row in segno.make_qr(address).matrix] if address else []
    return Press(templates, {"name": name, "address": address, "qr": qr, **edition.brand.for_typst})
