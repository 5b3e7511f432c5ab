"""Tell a script's strings from its comments, so that what joins and shortens scripts can leave the strings alone."""

import re
from collections.abc import Iterator

STRING_BREAK = "\0"
"""Stands for a line break inside a string."""

_CODE = re.compile(
    r"""
      (?P<string> "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' )
    | (?P<comment> //[^\n]* | /\*.*?\*/ )
    | (?: [(,=:\[!&|?;>+] | \breturn ) \s* /(?![/*]) (?: [^/\\\[\n] | \\. | \[(?:[^\]\\\n]|\\.)*\] )+ /  # a pattern
    | [`{}]
    """,
    re.DOTALL | re.VERBOSE,
)
_TEMPLATE_TEXT = re.compile(r"(?:[^`\\$]|\\.|\$(?!\{))*(?P<end>`|\$\{|\Z)", re.DOTALL)


_INDENT = re.compile(r"\n\s+")
_SPACING = re.compile(r"\s(?:(?<=[{(\[,;]\s)|(?<=[=:?})\]|&] )|(?<= )(?=[=,:;?{}()\[\]|&]))")


def _pieces(source: str) -> Iterator[tuple[str, str]]:
    """Each run of a script, and whether it is code, text or a comment."""
    at = code_from = 0
    opened: list[str] = []  # each { and ${ that is not yet closed
    while found := _CODE.search(source, at):
        start = found.start()
        at = found.end()
        if found[0] == "{":
            opened.append("{")
            continue
        if found[0] == "}" and not (opened and opened.pop() == "${"):
            continue
        if found[0] in "`}" and (text := _TEMPLATE_TEXT.match(source, at)):
            at = text.end()
            opened += ["${"] * (text["end"] == "${")
        yield "code", source[code_from:start]
        yield "comment" if found["comment"] else "text", source[start:at]
        code_from = at
    yield "code", source[code_from:]


def without_comments(source: str) -> str:
    """The lines keep their numbers, and a line break inside a string becomes `STRING_BREAK`."""
    return "".join(
        "\n" * piece.count("\n") if kind == "comment" else piece.replace("\n", STRING_BREAK if kind == "text" else "\n")
        for kind, piece in _pieces(source)
    )


def squeezed(source: str) -> str:
    """Without the spaces and line ends that mean nothing."""
    return "".join(
        _SPACING.sub("", _INDENT.sub("\n", piece)) if kind == "code" else piece for kind, piece in _pieces(source)
    )
