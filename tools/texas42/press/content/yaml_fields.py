"""Read front matter and sources.yaml, leaving every value as text."""

import json
import re

import yaml

from ..problems import Place, UnreadableError
from .fields import Field, key_name

_MAX_DEPTH = 4
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# YAML would keep curly quotes, and would take "Table #1" for "Table" and a comment.
_MEANT_WHOLE = re.compile(r"""(?m)^( *[\w ]+: +)(?:“([^“”\n]*)”|‘([^‘’\n]*)’|([^"'\n][^\n]* #\S[^\n]*?)) *$""")


def read_yaml(text: str, first: Place) -> tuple[Field, ...]:
    text = _MEANT_WHOLE.sub(_quoted, text.expandtabs(2))
    try:
        _refuse_depth(text, first)
        root = yaml.compose(text, Loader=_LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "")
        advice = "Keep to plain “key: value” lines, and quote a value that has a colon or starts with punctuation."
        raise UnreadableError(f"This is not valid YAML: {cause}. {advice}", _place(mark, first)) from error
    return () if root is None else _entries(root, first)


def _quoted(line: re.Match[str]) -> str:
    return line[1] + json.dumps(line[2] or line[3] or line[4] or "", ensure_ascii=False)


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
        Field(key_name(str(key.value)), " ".join(value.value.split()), _place(key.start_mark, first))
        if isinstance(value, yaml.ScalarNode)
        else Field(key_name(str(key.value)), "", _place(key.start_mark, first), _entries(value, first))
        for key, value in node.value
    )
