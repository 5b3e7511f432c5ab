"""`key: value` entries that remember their line: front matter, sources and examples all use them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import yaml

from ...game.errors import GameError
from ..problems import ContentError, Place, Problems, unknown

T = TypeVar("T")

_ENTRY = re.compile(r"\s*([^\W\d][\w -]*?)\s*:\s*(.*)")
_CURLY_QUOTED = re.compile("“([^“”]*)”|‘([^‘’]*)’")
_MAX_YAML_DEPTH = 4
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Field:
    key: str
    text: str
    place: Place
    children: tuple["Field", ...] = ()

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
    """Entries by key. Unknown and repeated keys are noted as problems."""

    def __init__(self, entries: Iterable[Field], known: Sequence[str], place: Place, problems: Problems) -> None:
        self.place, self._problems = place, problems
        self._by_key: dict[str, Field] = {}
        for entry in entries:
            if entry.key not in known:
                problems.add(entry.place, unknown("key", entry.key, known))
            elif self._by_key.setdefault(entry.key, entry) is not entry:
                problems.add(entry.place, f"“{entry.key}” is given twice.")
            elif entry.children:
                problems.add(entry.place, f"“{entry.key}” takes plain text. Put quotes around the value.")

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
        return self._by_key[key].read(parse) if key in self._by_key else default

    def check(self, key: str, truth: T, parse: Callable[[str], T], shown: object = None) -> None:
        """If the author states this, it must be true."""
        if stated := self.find(key):
            with self._problems.at(stated.place):
                stated.must_be(truth, parse, shown)


def whole_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise ContentError(f"“{text}” is not a whole number.")
    return int(text)


def one_of(*choices: str) -> Callable[[str], str]:
    def choose(text: str) -> str:
        if text.lower() not in choices:
            raise ContentError(unknown("choice", text, choices))
        return text.lower()

    return choose


def yes_or_no(text: str) -> bool:
    return one_of("yes", "no", "true", "false")(text) in ("yes", "true")


def read_lines(text: str, first: Place) -> list[Field]:
    """An example's entries. Not YAML, which would read 6:4 as a number and [6|4] as a list.

    A line that is indented further than its key continues the value.
    """
    entries: list[Field] = []
    key_indent = 0
    for number, line in enumerate(text.expandtabs(4).split("\n"), start=first.line):
        indent = len(line) - len(line.lstrip())
        if not line.strip():
            continue
        if entries and indent > key_indent:
            last = entries.pop()
            entries.append(Field(last.key, f"{last.text} {line.strip()}".strip(), last.place))
        elif match := _ENTRY.fullmatch(line):
            entries.append(Field(_key(match[1]), match[2].strip(), first.at(number)))
            key_indent = indent
        else:
            raise ContentError("Write “key: value” here, or indent the line to continue the last.", first.at(number))
    return entries


def read_yaml(text: str, first: Place) -> tuple[Field, ...]:
    """A YAML mapping, with every value left as text."""
    text = text.expandtabs(2)
    try:
        _refuse_depth(text, first)
        root = yaml.compose(text, Loader=_LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "")
        message = f"This is not valid YAML: {cause}. Keep to plain “key: value” lines, and quote a value with a colon."
        raise ContentError(message, first.at(first.line + (mark.line if mark else 0))) from error
    return () if root is None else _entries(root, first)


def _refuse_depth(text: str, first: Place) -> None:
    depth = 0
    for event in yaml.parse(text, Loader=_LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_YAML_DEPTH or isinstance(event, yaml.AliasEvent):
            message = f"Keep to plain “key: value” lines: no aliases, and at most {_MAX_YAML_DEPTH} levels."
            raise ContentError(message, first.at(first.line + (event.start_mark.line if event.start_mark else 0)))


def _entries(node: yaml.Node, first: Place) -> tuple[Field, ...]:
    if not isinstance(node, yaml.MappingNode):
        raise ContentError("Expected “key: value” lines here.", first.at(first.line + node.start_mark.line))
    entries = []
    for key, value in node.value:
        name, place = _key(str(key.value)), first.at(first.line + key.start_mark.line)
        if isinstance(value, yaml.ScalarNode):
            text = " ".join(value.value.split())
            quoted = _CURLY_QUOTED.fullmatch(text)
            entries.append(Field(name, text[1:-1] if quoted else text, place))
        else:
            entries.append(Field(name, "", place, _entries(value, first)))
    return tuple(entries)


def _key(text: str) -> str:
    return " ".join(text.lower().split())
