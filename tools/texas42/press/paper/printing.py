"""Typeset all of an edition's printables."""

from dataclasses import replace
from pathlib import Path

import segno

from ...game.house import OWN_WORDS, HouseRules
from ...game.house_questions import DETAILS
from ..art.drawing import strokes
from ..content.book import HOME, Book
from ..content.printables import (
    BOOKLET,
    CLASS_KIT,
    POINTS_SHEET,
    ROUND_ROBIN,
    SCORE_SHEET,
    TUTORIAL,
    WORKSHEET,
    cards_of,
    printables,
)
from ..edition import Edition
from ..markup.roles import StatedRule
from ..mistakes import Mistakes, Place
from .booklet import bound
from .card import cards
from .class_kit import class_kit
from .figures import drawn
from .flow import Flow
from .round_robin import schedules
from .typesetter import Press, Typeset, folded
from .worksheet import preface, worksheet

_CARD_SIZES = ("4x6", "4up", "letter", "a4", "large")


def pdfs(edition: Edition, templates: Path, mistakes: Mistakes) -> dict[str, bytes]:
    """With a preview of each."""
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
    details = rules.says(*DETAILS)
    if SCORE_SHEET in wanted:
        made["score-sheet.pdf"] = _score_sheet(press, rules)
    if POINTS_SHEET in wanted:
        made["score-sheet-points.pdf"] = _score_sheet(press, rules.with_answers({"scoring": "points"}))
    if WORKSHEET in wanted:
        made["worksheet.pdf"] = press.pdf(
            "worksheet.typ", parts=worksheet(rules), preface=preface(rules), details=details
        )
    if BOOKLET in wanted:
        made["booklet.pdf"] = bound(edition.documents[TUTORIAL], rules, press, mistakes)
        made["booklet-folding.pdf"] = folded(templates, made["booklet.pdf"])
    if ROUND_ROBIN in wanted:
        made["round-robin.pdf"] = press.pdf(
            "round-robin.typ", schedules=schedules(), scoring=rules.value("scoring"), details=details
        )
    files = {file: pdf.data for file, pdf in made.items()}
    for printable in wanted:
        first_file = next(iter(printable.files))
        if first_file in made:
            files[printable.preview] = made[first_file].preview
    return files


def class_pdfs(edition: Edition, templates: Path, mistakes: Mistakes) -> dict[str, bytes]:
    """The class kit draws on many pages, so unlike the rest it waits for the whole book to be checked."""
    if CLASS_KIT not in printables(edition.book):
        return {}
    meetings = class_kit(edition, mistakes)
    if not meetings:
        return {}
    kit = _press(edition, templates, mistakes).pdf("class-kit.typ", meetings=meetings)
    return {"class-kit.pdf": kit.data, CLASS_KIT.preview: kit.preview}


def _printable_rules(book: Book, mistakes: Mistakes) -> HouseRules:
    """The book's rules, once the club's own words are checked against the font."""
    place = Place(book.folder)
    if book.club and book.club.words_place:
        place = book.club.words_place
    words = Flow(drawn, mistakes.add).printable(book.rules.words, place)
    return replace(book.rules, words=words)


def _score_sheet(press: Press, rules: HouseRules) -> Typeset:
    tally = () if rules.is_in_points else strokes(rules.goal)
    return press.pdf("score-sheet.typ", tally=tally, details=rules.says(*DETAILS))


def _press(edition: Edition, templates: Path, mistakes: Mistakes) -> Press:
    book = edition.book
    named_at = book.club.name.place if book.club and book.club.name else Place(book.pages[HOME].path)
    name = Flow(drawn, mistakes.add).printable(book.name, named_at)
    address = edition.base_url
    qr = [list(row) for row in segno.make_qr(address).matrix] if address else []
    return Press(templates, {"name": name, "address": address, "qr": qr, **edition.brand.for_typst})
