"""Read front matter and settings files. They look like YAML, but every value is text, read by this grammar:

- An entry is `key: value`. The lines indented under it continue its value, or are entries of their own.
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

from ..mistakes import ContentError, Place, UnreadableError
from .fields import Field, key_name
from .syntax import without_comments
from .text import SOFT_RETURN

_MAX_DEPTH = 4
_ENTRY = re.compile(r"""["']?(\w[^:"#]*?)["']? *:(?: +(.*))?""")
_BLOCK = re.compile(r"[|>][-+\d]{0,2}(?: +#.*)?")
_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|“[^“”]*”|‘[^‘’]*’"""
_WHOLLY_QUOTED = re.compile(rf"({_QUOTED})(?: +#.*)?")
_ITEM = re.compile(rf"(?:{_QUOTED}|[^,])+")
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
    def entry(self) -> tuple[str, str]:
        """Its key and what follows. The key is empty if it has none."""
        found = _ENTRY.fullmatch(self.text)
        return (key_name(found[1]), found[2] or "") if found else ("", "")


@dataclass(frozen=True)
class Grammar:
    """What one kind of file holds."""

    keys: Collection[str]
    prose: Collection[str]
    """The keys whose values are words for the reader."""
    names: Collection[str] = ()
    """Those of them that are only a name, so that one space is enough before a note."""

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
            is_in_block = groups and _BLOCK.fullmatch(groups[-1][0].entry[1]) and line.indent > groups[-1][0].indent
            if not is_in_block and re.match(r"#(?!\d)", line.text):
                continue
            if is_in_block or (groups and self._continues(groups[-1][0], line)):
                groups[-1].append(line)
            elif line.entry[0] and depth <= _MAX_DEPTH:
                groups.append([line])
            else:
                raise UnreadableError("Expected “key: value” lines here, with a space after the colon.", line.place)
        return tuple(self._field(head, rest, depth) for head, *rest in groups)

    def _continues(self, head: _Line, line: _Line) -> bool:
        """Taking the # off a line leaves a space behind, which must not make that line part of the one above."""
        if line.indent <= head.indent:
            return line.indent == head.indent and line.text.startswith("- ")
        has_value = bool(_SURE_NOTE.sub("", head.entry[1]))
        key = line.entry[0]
        if key in self.keys:
            return (not has_value and line.indent > head.indent + 1) or head.entry[0] not in self.keys
        return not (key and has_value and head.entry[0] not in self.prose)

    def _field(self, head: _Line, rest: Sequence[_Line], depth: int) -> Field:
        key, value = head.entry
        typed = [_Line(value, 0, head.place), *rest]
        if _BLOCK.fullmatch(value):
            words = [line.text for line in rest]
        elif quoted := _WHOLLY_QUOTED.fullmatch(" ".join(line.text for line in typed).strip()):
            words = _unquoted(quoted[1], head.place).split("\n")
        elif key in self.prose:
            words = [self._prose(key, line) for line in typed]
        else:
            words = [_NOTE_AFTER_WORD.sub("", _SURE_NOTE.sub("", line.text)).strip() for line in typed]
            if not words[0] and rest and rest[0].entry[0]:
                return Field(key, "", head.place, self._entries(rest, depth + 1))
            whole = " ".join(words).strip()
            items = [item.strip() for item in _ITEM.findall(whole[1:-1])]
            if whole[:1] + whole[-1:] == "{}":
                return Field(
                    key, "", head.place, self._entries([_Line(one, 0, head.place) for one in items], depth + 1)
                )
            if whole[:1] + whole[-1:] == "[]" or whole.startswith("- "):
                items = items if whole[0] == "[" else [word.removeprefix("- ") for word in words if word]
                listed = tuple(_unquoted(item, head.place) for item in items)
                return Field(key, ", ".join(listed), head.place, lines=listed)
        lines = tuple(" ".join(line.split()).replace(r"\%", "%") for line in words if line.strip())
        return Field(key, " ".join(lines), head.place, lines=lines)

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


def _unquoted(text: str, place: Place) -> str:
    if not re.fullmatch(_QUOTED, text):
        return text
    if text[0] != '"':
        return text[1:-1].replace("''", "'")
    try:
        return str(json.loads(text))
    except ValueError as error:
        raise ContentError(r"Inside double quotes, write a backslash as \\.", place) from error
