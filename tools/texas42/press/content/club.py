"""club.yaml: a club's name, look and house rules. Its folder lies over the built-in book."""

import posixpath
from dataclasses import dataclass, field, replace
from pathlib import Path

from PIL import ImageColor

from ...game.errors import NotationError
from ...game.house import MOST_CHARACTERS, MOST_LINES, HouseRules
from ...game.house_questions import DETAILS, QUESTIONS, as_value, question_named
from ...game.phrases import listed, unknown
from ..mistakes import ContentError, Mistakes, Place
from .fields import Field, Fields
from .files import ContentFiles
from .settings_file import Grammar
from .text import read_text
from .web_address import parse_base_url

NAMES = ("club.yaml", "club.yml")
MAX_NAME_LENGTH = 80

_KEYS = ("name", "logo", "color", "address", "leave out", "own words", "publish as is")
_GRAMMAR = Grammar(
    (*_KEYS, "colour", "rules"), prose=("name", "own words", "own-words"), names=("name",), inner_keys=QUESTIONS
)

Color = tuple[int, int, int]


@dataclass(frozen=True)
class Club:
    path: Path
    name: Field | None = None
    logo: Path | None = None
    color: Color | None = None
    color_place: Place | None = None
    address: str = ""
    leave_out: Field | None = None
    rules: HouseRules = field(default_factory=HouseRules)
    words_place: Place | None = None
    as_is: Field | None = None


def read_club(path: Path, files: ContentFiles, mistakes: Mistakes) -> Club:
    with mistakes.at(Place(path)):
        entries = list(map(_respelt, _GRAMMAR.read(read_text(path), Place(path, 1))))
        for stray in (entry for entry in entries if entry.key not in (*_KEYS, "rules")):
            is_rule = _is_rule(stray)
            advice = "Indent it under “rules:”." if is_rule else f"The keys are {listed((*_KEYS, 'rules'))}."
            mistakes.add(stray.place, f"{unknown('key', stray.key, () if is_rule else (*_KEYS, 'rules'))} {advice}")
        given = [entry for entry in entries if entry.key in _KEYS and (entry.text or entry.children)]
        fields = Fields(given, _KEYS, Place(path), mistakes)
        if (name := fields.find("name")) and len(name.text) > MAX_NAME_LENGTH:
            mistakes.add(name.place, f"The name has {len(name.text)} characters; the limit is {MAX_NAME_LENGTH}.")
        rules = _rules([entry for entry in entries if entry.key == "rules"], mistakes)
        words = fields.find("own words")
        return Club(
            path,
            name=name,
            logo=fields.get("logo", lambda text: _logo(text, files), None),
            color=fields.get("color", _color, None),
            color_place=color.place if (color := fields.find("color")) else None,
            address=fields.get("address", parse_base_url, ""),
            leave_out=fields.find("leave out"),
            rules=replace(rules, words=_own_words(words, mistakes)) if words else rules,
            words_place=words.place if words else None,
            as_is=fields.find("publish as is"),
        )
    return Club(path)


def _respelt(entry: Field) -> Field:
    key = as_value(entry.key).replace("-", " ").replace("colour", "color")
    return replace(entry, key=key)


def _is_rule(entry: Field) -> bool:
    try:
        return bool(question_named(entry.key))
    except NotationError:
        return False


def _logo(text: str, files: ContentFiles) -> Path:
    if path := files.get(posixpath.normpath(text.replace("\\", "/"))):
        return path
    raise ContentError(f"{unknown('file', text, files)} Put the logo in the club’s folder.")


def _color(text: str) -> Color:
    for spelt in (text, f"#{text}", text.replace(" ", "")):
        try:
            return ImageColor.getrgb(spelt)[:3]
        except ValueError:
            continue
    raise ContentError(f"“{text}” is not a color. Write one like #7a1f1f, or a name like maroon.")


def _own_words(typed: Field, mistakes: Mistakes) -> str:
    words = "\n".join(typed.lines)
    limits = (
        (len(words), MOST_CHARACTERS, "characters"),
        (len(typed.lines), MOST_LINES, "lines"),
    )
    for given, most, what in limits:
        if given > most:
            mistakes.add(typed.place, f"“own words” has {given} {what}; the limit is {most}. Put the rest on a page.")
            return ""
    return words


def _rules(sections: list[Field], mistakes: Mistakes) -> HouseRules:
    stated = {}
    places = {}
    for section in sections:
        if section.text:
            mistakes.add(
                section.place, "Put each rule on a line of its own under “rules:”, as in “  all pass: forced bid”."
            )
        for entry in section.children:
            with mistakes.at(entry.place):
                if _respelt(entry).key == "own words":
                    raise ContentError("“own words” starts at the left margin, like “name”.")
                if (key := question_named(entry.key)) in stated:
                    raise ContentError(f"“{entry.key}” is given twice.")
                stated[key] = entry.read(QUESTIONS[key].read)
                places[key] = entry.place
    rules = HouseRules(stated)
    for key in (key for key in stated if stated[key].value != rules.value(key)):
        parent = DETAILS[key]
        mistakes.warn(places[key], f"This rule has no effect while “{parent}” is “{rules.value(parent)}”.")
    return rules
