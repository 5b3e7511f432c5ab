"""`key: value` entries that remember their line: front matter, sources and examples all use them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ...game.errors import GameError
from ...game.phrases import listed, unknown
from ..mistakes import ContentError, Mistakes, Place

T = TypeVar("T")


@dataclass(frozen=True)
class Field:
    key: str
    text: str
    place: Place
    children: tuple["Field", ...] = ()
    lines: tuple[str, ...] = ()
    """The text as it was broken into lines or items, where a settings file kept them."""

    def read(self, parse: Callable[[str], T]) -> T:
        """The parsed value. A refusal is reported on this field's line."""
        try:
            return parse(self.text)
        except (GameError, ContentError) as error:
            raise ContentError(str(error), self.place) from error

    def must_be(self, truth: T, parse: Callable[[str], T], shown: object = None) -> None:
        """Hold what an author states against what the rules work out."""
        if self.read(parse) != truth:
            actual = truth if shown is None else shown
            raise ContentError(f"“{self.key}: {self.text}” is wrong: it works out as {actual}.", self.place)


class Fields:
    """Entries by key. Unknown and repeated keys are noted as mistakes."""

    def __init__(self, entries: Iterable[Field], known: Sequence[str], place: Place, mistakes: Mistakes) -> None:
        self.place = place
        self._mistakes = mistakes
        self._by_key: dict[str, Field] = {}
        for entry in entries:
            if entry.key not in known:
                mistakes.add(entry.place, unknown("key", entry.key, known))
            elif self._by_key.setdefault(entry.key, entry) is not entry:
                mistakes.add(entry.place, f"“{entry.key}” is given twice.")
            elif entry.children:
                mistakes.add(entry.place, f"“{entry.key}” takes plain text. Put quotes around the value.")

    def __getitem__(self, key: str) -> Field:
        if key not in self._by_key:
            raise ContentError(f"“{key}” is missing.", self.place)
        if not (entry := self._by_key[key]).text:
            raise ContentError(f"“{key}” is empty.", entry.place)
        return entry

    def find(self, key: str) -> Field | None:
        return self._by_key.get(key)

    def text(self, key: str, default: str = "") -> str:
        return self.get(key, str, default)

    def get(self, key: str, parse: Callable[[str], T], default: T) -> T:
        """An optional value. A bad one is noted, and the default stands in for it."""
        if entry := self.find(key):
            with self._mistakes.at(entry.place):
                return entry.read(parse)
        return default

    def check(
        self, key: str, truth: T, parse: Callable[[str], T], shown: object = None, *, is_fatal: bool = True
    ) -> None:
        """Note a claim that is wrong, if one is stated. Advice that is only out of date is not fatal."""
        if (stated := self.find(key)) and is_fatal:
            with self._mistakes.at(stated.place):
                stated.must_be(truth, parse, shown)
        elif stated and self.get(key, parse, truth) != truth:
            actual = truth if shown is None else shown
            self._mistakes.warn(stated.place, f"“{key}: {stated.text}” is no longer the advice, which is now {actual}.")


def whole_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise ContentError(f"“{text}” is not a whole number.")
    return int(text)


def one_of(*choices: str) -> Callable[[str], str]:
    def choose(text: str) -> str:
        if text.lower() not in choices:
            raise ContentError(f"“{text[:100]}” is not one of the choices: {listed(choices, 'or')}.")
        return text.lower()

    return choose


def yes_or_no(text: str) -> bool:
    return one_of("yes", "no", "true", "false", "on", "off")(text) in ("yes", "true", "on")


def key_name(text: str) -> str:
    return " ".join(text.lower().split())
