"""One fenced block, as the function that checks it sees it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from textwrap import dedent

from ...game.house import HouseRules
from ...game.phrases import unknown
from ..content.fields import Field, Fields, key_name
from ..markup.checker import Checker
from ..markup.parts import Part, Prose
from ..mistakes import ContentError, Place

_ENTRY = re.compile(r"\s*([^\W\d][\w -]*):\s*(.*)")


@dataclass(frozen=True)
class Example(Part):
    caption: Prose

    @property
    def text(self) -> str:
        return f" {self.caption.text} "


@dataclass(frozen=True)
class Block:
    checker: Checker
    text: str
    place: Place

    @property
    def first_line(self) -> Place:
        return self.place.at(self.place.line + 1)

    @property
    def rules(self) -> HouseRules:
        """Those that an example is bid under. The built-in book teaches straight 42, even in a club's edition."""
        return HouseRules() if self.checker.page.is_built_in else self.checker.book.rules.forbidding_nothing()

    @property
    def vouches_for_advice(self) -> bool:
        """Only the built-in book does. Advice improves between releases, and that must not stop a club's build."""
        return self.checker.page.is_built_in

    def name(self, kind: str, known: Collection[str]) -> str:
        """The text of a block that only names a table, list or tool."""
        name = self.text.strip().lower()
        if "\n" in name:
            raise ContentError("This kind of block holds one name and nothing else.")
        if name not in known:
            raise ContentError(unknown(kind, name, known), self.first_line)
        return name

    def entries(self, keys: Collection[str]) -> list[Field]:
        """Its `key: value` lines. They are not YAML, which would read [6|4] as a list.

        An indented line continues the one above, unless it starts with one of the keys.
        """
        entries: list[Field] = []
        for number, line in enumerate(dedent(self.text).split("\n"), start=self.first_line.line):
            entry = _ENTRY.fullmatch(line)
            is_indented = line[:1].isspace()
            if entry and (key_name(entry[1]) in keys or not (entries and is_indented)):
                entries.append(Field(key_name(entry[1]), entry[2].strip(), self.place.at(number)))
            elif entries and is_indented:
                entries[-1] = replace(entries[-1], text=f"{entries[-1].text} {line.strip()}".strip())
            elif line.strip():
                message = "Write “key: value” here, or indent the line to continue the last."
                raise ContentError(message, self.place.at(number))
        return entries

    def fields(self, *keys: str) -> Fields:
        known = (*keys, "caption")
        return Fields(self.entries(known), known, self.place, self.checker.mistakes)

    def own_name(self, fields: Fields) -> str:
        """What links and saved progress call a lesson, a puzzle or a deal, wherever on its page it is put."""
        return fields.get("name", _as_name, "")

    def caption(self, fields: Fields) -> Prose:
        return self.checker.prose(fields.find("caption"))


def _as_name(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]+", text):
        raise ContentError(f"“{text[:100]}” cannot be a name. Use small letters, digits and hyphens.")
    return text
