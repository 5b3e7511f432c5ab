"""class-kit.yaml: each meeting of a class, as names of the book's examples."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from ...game.house_questions import question_named
from ...game.phrases import MOST_QUOTED, counted, unknown
from ..blocks.block import Example
from ..blocks.deal import Deal
from ..blocks.exercises.exercise import Exercise
from ..blocks.exercises.problem import Problem
from ..content.fields import Field, Fields
from ..content.pages import url_of
from ..content.printables import CLASS_PLAN, printables
from ..content.settings_file import Grammar
from ..content.stray_files import is_script
from ..content.text import read_text
from ..document.document import Document, Section
from ..edition import Edition
from ..markup.parts import Part
from ..mistakes import ContentError, CrossReferenceError, Mistakes, Place

_KEYS = ("title", "script", "show", "rules", "deals", "then", "worksheet", "home")
_NAME = re.compile(
    r"(?P<page>[^#\s]+)"
    r"(?:#(?P<anchor>\S+))?"
    r"(?: (?P<number>[1-9]\d{0,2}))?"
    r"(?: if (?P<rule>[^=]+)=(?P<choice>.+))?"
)


@dataclass(frozen=True)
class Passage:
    """A page, or a section of one, that the plan names."""

    chapter: str
    url: str
    section: Section
    number: int
    place: Place
    """In the plan."""

    @property
    def examples(self) -> list[Part]:
        return [part for part in self.section.parts if _is_example(part)]

    @property
    def example(self) -> Part:
        return self.examples[self.number - 1]

    @property
    def address(self) -> str:
        return f"{self.url}#{self.section.anchor}" if self.section.anchor else self.url


def _is_example(part: Part) -> bool:
    """A turn within a deal is not counted, and a problem needs a screen."""
    if isinstance(part, Exercise):
        is_turn_in_deal = bool(part.view)
        return not is_turn_in_deal and not isinstance(part, Problem)
    return isinstance(part, Example)


@dataclass(frozen=True)
class Meeting:
    name: str
    title: str
    script: Path | None
    show: list[Passage]
    rules: list[str]
    deals: list[Passage]
    then: str
    worksheet: list[Passage]
    handouts: list[tuple[str, str]]
    """The title and file of each."""
    reading: list[Passage]
    place: Place


def read_plan(edition: Edition, mistakes: Mistakes) -> list[Meeting]:
    path = edition.book.files[CLASS_PLAN]
    meetings = []
    with mistakes.at(Place(path)):
        entries = Grammar(_KEYS, prose=("title", "then")).read(read_text(path), Place(path, 1))
        if not entries:
            raise ContentError("The plan has no meetings. Start one with a line such as “week 1:”.")
        for entry in entries:
            with mistakes.at(entry.place):
                meetings.append(_meeting(entry, edition, mistakes))
    return meetings


def _meeting(entry: Field, edition: Edition, mistakes: Mistakes) -> Meeting:
    fields = Fields(entry.children, _KEYS, entry.place, mistakes)
    titles = {file: one.title for one in printables(edition.book) for file in one.files}

    def passages(key: str) -> list[Passage]:
        is_reading = key == "home"
        found = []
        for name in _names(fields.text(key)):
            if is_reading and name.endswith(".pdf"):
                continue
            place = fields[key].place
            with mistakes.at(place):
                if passage := _find(name, place, edition, mistakes, has_example=not is_reading):
                    found.append(passage)
        return found

    def handouts(text: str) -> list[tuple[str, str]]:
        files = [name for name in _names(text) if name.endswith(".pdf")]
        strangers = [file for file in files if file not in titles]
        if strangers and not edition.book.left_out:
            mistakes.warn(fields["home"].place, unknown("PDF", strangers[0], titles))
        return [(titles[file], file) for file in files if file in titles]

    def script(name: str) -> Path:
        scripts = list(filter(is_script, edition.book.files))
        if name not in scripts:
            raise ContentError(f"{unknown('script', name, scripts)} A script’s name ends in .script.md.")
        if fields.find("show") or fields.find("then"):
            raise ContentError("A script takes the place of “show” and “then”. Remove those, or the script.")
        return edition.book.files[name]

    return Meeting(
        name=entry.key.capitalize(),
        title=fields["title"].text,
        script=fields.get("script", script, None),
        show=passages("show"),
        rules=fields.get("rules", lambda text: list(map(question_named, _names(text))), []),
        deals=passages("deals"),
        then=fields.text("then"),
        worksheet=passages("worksheet"),
        handouts=fields.get("home", handouts, []),
        reading=passages("home"),
        place=entry.place,
    )


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _named(document: Document, names: Collection[str], place: Place) -> Passage | None:
    """A lesson keeps its name when it is moved, so “learn#trump 2” is the one called trump-2, if there is one."""
    for section in document.sections:
        passage = Passage(document.page.label, document.page.url, section, 1, place)
        for number, example in enumerate(passage.examples, start=1):
            if isinstance(example, Exercise | Deal) and example.name in names:
                return replace(passage, number=number)
    return None


def _find(name: str, place: Place, edition: Edition, mistakes: Mistakes, *, has_example: bool) -> Passage | None:
    """None if it is not for this club."""
    named = _NAME.fullmatch(name)
    if not named:
        raise ContentError(
            f"“{name[:MOST_QUOTED]}” names no example. Write one like “leads#partners-lead” or “learn#trump 2”."
        )
    book = edition.book
    page, anchor, digits, rule, choice = named.groups("")
    number = int(digits) if digits else 1
    if rule and not book.rules.chooses(question_named(rule), choice.strip()):
        return None
    url = url_of(page)
    if url in book.pages and anchor in book.pages[url].moved:
        url, _, anchor = book.pages[url].moved[anchor].partition("#")
    if url in book.left_out:
        return None
    if url not in edition.documents:
        raise CrossReferenceError(unknown("page", page, [known.removesuffix(".html") for known in edition.documents]))
    document = edition.documents[url]
    if has_example:
        found = _named(document, (f"{anchor}-{number}", anchor), place)
        if found:
            return found

    def complain(reason: str) -> None:
        # A club that rewrites a chapter cannot be asked to mend a plan that is not its own.
        is_own_plan = place.path.is_relative_to(book.folder)
        if book.club and not document.page.is_built_in and not is_own_plan:
            mistakes.warn(Place(document.page.path), f"The class kit goes without “{name}”. {reason}")
        else:
            mistakes.add(place, f"The class kit needs “{name}”. {reason}", CrossReferenceError)

    sections = {section.anchor: section for section in document.sections}
    if anchor not in sections:
        complain(f"{document.page.name} has no heading with the anchor “{anchor}”.")
        return None
    passage = Passage(document.page.label, url, sections[anchor], number, place)
    if has_example and len(passage.examples) < number:
        complain(f"That section has {counted(len(passage.examples), 'sound example')}.")
        return None
    return passage
