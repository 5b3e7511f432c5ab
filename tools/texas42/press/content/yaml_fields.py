"""Read front matter and settings files, leaving every value as text."""

import json
import re
from collections.abc import Collection

import yaml

from ..problems import Place, Problems, UnreadableError
from .fields import Field, key_name
from .syntax import without_comments
from .text import SOFT_RETURN

_MAX_DEPTH = 4
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BLOCK = re.compile(r"[|>][-+\d]{0,2}(?: +#.*)? *(?:\n|$)")
_QUOTED = re.compile(r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?: +#.*)?\s*""")
# What is kept of a line, with any quoted value whole, and then its note. In “Lodge # 12” the hash means number.
_NOTE = re.compile(
    r"""^((?:[^:#\n]*: *(?:"[^"\n]*"|'(?:[^'\n]|'')*'|“[^”\n]*”))?+.*?)(?:  +# .*|(?<=:) +# .*| +#(?: (?!\d).*)?)$""",
    re.MULTILINE,
)
_MAY_BE_A_NOTE = re.compile(r" (#(?!\d| \d+$).*)")
_CURLY = re.compile(r"“([^“”]*)”|‘([^‘’]*)’")


def read_yaml(
    text: str,
    first: Place,
    prose_keys: Collection[str] = (),
    *,
    has_notes: bool = False,
    problems: Problems | None = None,
) -> tuple[Field, ...]:
    """A plain value of one of `prose_keys` is read as typed, where YAML would stop at a colon or a hash.

    With `has_notes`, a hash between spaces still starts a comment. One that is kept, but may have been meant
    as a comment, gets a warning.
    """
    text = without_comments(text).expandtabs(2).replace(SOFT_RETURN, " ")
    text = _prose_quoted(_NOTE.sub(r"\1", text) if has_notes else text, prose_keys, first, problems or Problems())
    try:
        _refuse_depth(text, first)
        root = yaml.compose(text, Loader=_LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "")
        advice = "Keep to plain “key: value” lines, and quote a value that has a colon or starts with punctuation."
        raise UnreadableError(f"This is not valid YAML: {cause}. {advice}", _place(mark, first)) from error
    return () if root is None else _entries(root, first)


def _prose_quoted(text: str, keys: Collection[str], first: Place, problems: Problems) -> str:
    def quoted(entry: re.Match[str]) -> str:
        typed = entry["value"].strip()
        if _BLOCK.match(typed) or _QUOTED.fullmatch(typed):
            return entry[0]
        words = " ".join(typed.split())
        if (note := _MAY_BE_A_NOTE.search(words)) and not _CURLY.fullmatch(words):
            advice = "If it is a comment, give it a line of its own. If not, put quotes around the whole value."
            line = first.line + text.count("\n", 0, entry.start())
            problems.warn(first.at(line), f"“{note[1][:60]}” is published. {advice}")
        lines = "\n".join(_lines(typed))
        return f"{entry['key']} {json.dumps(lines, ensure_ascii=False)}" + "\n" * entry[0].count("\n")

    # A key, the rest of its line, and every further line that is indented beyond it and is not a comment.
    entry = rf"^(?P<key>( *)(?:{'|'.join(keys)}) *:)(?P<value>(?: .*)?(?:\n+\2 +[^#\s].*)*)$"
    return re.sub(entry, quoted, text, flags=re.MULTILINE | re.IGNORECASE) if keys else text


def _lines(text: str) -> tuple[str, ...]:
    return tuple(" ".join(line.split()) for line in text.splitlines() if line.strip())


def _place(mark: object, first: Place) -> Place:
    return first.at(first.line + getattr(mark, "line", 0))


def _refuse_depth(text: str, first: Place) -> None:
    depth = 0
    for event in yaml.parse(text, Loader=_LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            message = f"Keep to plain “key: value” lines: no aliases, and at most {_MAX_DEPTH} levels."
            raise UnreadableError(message, _place(event.start_mark, first))


def _entries(node: yaml.Node, first: Place) -> tuple[Field, ...]:
    if not isinstance(node, yaml.MappingNode):
        message = "Expected “key: value” lines here, with a space after the colon and quotes around any [brackets]."
        raise UnreadableError(message, _place(node.start_mark, first))
    return tuple(
        _entry(key_name(str(key.value)), value, _place(key.start_mark, first), first) for key, value in node.value
    )


def _entry(key: str, value: yaml.Node, place: Place, first: Place) -> Field:
    if isinstance(value, yaml.ScalarNode):
        words = " ".join(value.value.split()).replace(r"\%", "%")
        curly = _CURLY.fullmatch(words)  # a word processor's idea of quotes
        text = curly[1] or curly[2] or "" if curly else words
        return Field(key, text, place, lines=_lines(text if curly else value.value))
    if isinstance(value, yaml.SequenceNode) and all(isinstance(item, yaml.ScalarNode) for item in value.value):
        return Field(key, ", ".join(item.value for item in value.value), place)
    return Field(key, "", place, _entries(value, first))
