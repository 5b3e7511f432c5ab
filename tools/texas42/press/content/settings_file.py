"""Read front matter and settings files. They look like YAML, but every value is text, read by this grammar:

- An entry is `key: value`. The lines indented under it continue its value, or are entries of their own.
  Under words for the reader, a line that could be either is refused.
- A value may be quoted, or may follow a `|` or `>` as indented lines. It is then taken exactly as it stands.
- A list is `[a, b]` or lines of `- a`, and `{a: b, c: d}` holds entries. Neither applies to a key that takes prose.
- A `#` starts a note at the start of a line, or after a space. Before a number it is a number sign.
  In prose a note needs two spaces before it, and any other `#` after a space is refused as unclear.
"""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...game.house_questions import as_value
from ..mistakes import ContentError, Place, UnreadableError
from .comments import without_comments
from .fields import Field, key_name
from .text import SOFT_RETURN

_MAX_DEPTH = 4
_ENTRY = re.compile(r"""["']?(\w[^:"#]*?)["']? *:(?: +(.*))?""")
_BLOCK = re.compile(r"[|>][-+\d]{0,2}(?: +#.*)?")
_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|“[^“”]*”|‘[^‘’]*’"""
_WHOLLY_QUOTED = re.compile(rf"({_QUOTED})(?: +#.*)?")
_ITEM = re.compile(rf"(?:{_QUOTED}|[^,])+")
_NOTE_LINE = re.compile(r"#(?!\d)")
_SURE_NOTE = re.compile(r"(?:^|  )#(?: .*)?$")
_NOTE_AFTER_WORD = re.compile(r" #(?!\d).*")
_NOTE_AFTER_NAME = re.compile(r" #(?: (?!\d).*)?$")
_UNCLEAR = re.compile(r" (#(?! ?\d).*)")


@dataclass(frozen=True)
class _Line:
    text: str
    indent: int
    place: Place

    @cached_property
    def key(self) -> str:
        """Empty unless the line looks like an entry."""
        entry = _ENTRY.fullmatch(self.text)
        return key_name(entry[1]) if entry else ""

    @cached_property
    def value(self) -> str:
        entry = _ENTRY.fullmatch(self.text)
        return (entry[2] or "") if entry else ""

    @property
    def has_value(self) -> bool:
        return bool(_SURE_NOTE.sub("", self.value))


@dataclass(frozen=True)
class Grammar:
    """What one kind of file holds."""

    keys: Collection[str]
    prose: Collection[str]
    """The keys whose values are words for the reader."""
    names: Collection[str] = ()
    """Those of them that are only a name, which has one line. One space is then enough before a note."""
    inner_keys: Collection[str] = ()
    """The keys that belong under another."""

    def read(self, text: str, first: Place) -> tuple[Field, ...]:
        typed = without_comments(text).expandtabs(2).replace(SOFT_RETURN, " ").split("\n")
        lines = [
            _Line(line.strip(), len(line) - len(line.lstrip()), first.at(number))
            for number, line in enumerate(typed, start=first.line)
            if line.rstrip() not in ("", "---", "...")
        ]
        return self._entries(lines, 1)

    def _entries(self, lines: Sequence[_Line], depth: int) -> tuple[Field, ...]:
        groups: list[list[_Line]] = []
        for line in lines:
            head = groups[-1][0] if groups else None
            if head and _BLOCK.fullmatch(head.value) and line.indent > head.indent:
                groups[-1].append(line)
            elif _NOTE_LINE.match(line.text):
                continue
            elif head and self._continues(head, line):
                groups[-1].append(line)
            elif line.key and depth <= _MAX_DEPTH:
                groups.append([line])
            else:
                raise UnreadableError("Expected “key: value” lines here, with a space after the colon.", line.place)
        return tuple(self._field(head, rest, depth) for head, *rest in groups)

    def _continues(self, head: _Line, line: _Line) -> bool:
        """Whether a line belongs to the entry above it."""
        if line.indent <= head.indent:
            return line.indent == head.indent and line.text.startswith("- ")
        # Taking the # off a line leaves one space behind.
        if line.indent == head.indent + 1 and line.key in self.keys and head.key in self.keys:
            return False
        if head.key not in self.prose:
            return not (line.key and head.has_value)
        is_a_setting = line.key in self.keys or as_value(line.key) in self.inner_keys
        follows_words = head.has_value and (line.key or head.key in self.names)
        if is_a_setting or follows_words:
            raise UnreadableError(
                f"Is this line part of “{head.key}”, or a setting of its own? Line a setting up with others of its "
                f"kind. If it is part of “{head.key}”, put a > after that key’s colon, and all the words below it.",
                line.place,
            )
        return True

    def _field(self, head: _Line, rest: Sequence[_Line], depth: int) -> Field:
        if _BLOCK.fullmatch(head.value):
            return _text_field(head, [line.text for line in rest])
        typed = [_Line(head.value, 0, head.place), *rest]
        if quoted := _WHOLLY_QUOTED.fullmatch(" ".join(line.text for line in typed).strip()):
            return _text_field(head, _unquoted(quoted[1], head.place).split("\n"))
        if head.key in self.prose:
            return _text_field(head, [self._prose(head.key, line) for line in typed])
        words = [_NOTE_AFTER_WORD.sub("", _SURE_NOTE.sub("", line.text)).strip() for line in typed]
        whole = " ".join(words).strip()
        if not words[0] and rest and rest[0].key:
            return Field(head.key, "", head.place, self._entries(rest, depth + 1))
        if whole.startswith("{") and whole.endswith("}"):
            entries = [_Line(item, 0, head.place) for item in _items_within(whole)]
            return Field(head.key, "", head.place, self._entries(entries, depth + 1))
        if whole.startswith("[") and whole.endswith("]"):
            return _list_field(head, _items_within(whole))
        if whole.startswith("- "):
            return _list_field(head, [line.removeprefix("- ") for line in words if line])
        return _text_field(head, words)

    def _prose(self, key: str, line: _Line) -> str:
        words = _SURE_NOTE.sub("", line.text)
        words = _NOTE_AFTER_NAME.sub("", words) if key in self.names else words
        if unclear := _UNCLEAR.search(words):
            raise UnreadableError(
                f"Is “{unclear[1][:60]}” a private note, or should it be published? "
                r"Give a note a line of its own. To publish the words, write the # as \#.",
                line.place,
            )
        return words.replace(r"\#", "#")


def _text_field(head: _Line, typed: Sequence[str]) -> Field:
    lines = tuple(" ".join(line.split()).replace(r"\%", "%") for line in typed if line.strip())
    return Field(head.key, " ".join(lines), head.place, lines=lines)


def _list_field(head: _Line, typed: Sequence[str]) -> Field:
    items = tuple(_unquoted(item, head.place) for item in typed)
    return Field(head.key, ", ".join(items), head.place, lines=items)


def _items_within(brackets: str) -> list[str]:
    return [item.strip() for item in _ITEM.findall(brackets[1:-1])]


def _unquoted(text: str, place: Place) -> str:
    if not re.fullmatch(_QUOTED, text):
        return text
    if text[0] != '"':
        return text[1:-1].replace("''", "'")
    try:
        return str(json.loads(text))
    except ValueError as error:
        raise ContentError(r"Inside double quotes, write a backslash as \\.", place) from error
