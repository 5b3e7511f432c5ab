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
_SPACING = re.compile(
    r"\s(?:"
    r"(?<=[{(\[,;]\s)"  # a space or a line end after an opening bracket, a comma or a semicolon
    r"|(?<=[=:?})\]|&] )"  # a space after other punctuation
    r"|(?<= )(?=[=,:;?{}()\[\]|&])"  # a space before punctuation
    r")"
)


def _pieces(source: str) -> Iterator[tuple[str, str]]:
    """Each run of a script, and whether it is code, text or a comment."""
    at = 0
    code_from = 0
    opened: list[str] = []  # each { and ${ that is not yet closed
    while found := _CODE.search(source, at):
        start = found.start()
        at = found.end()
        if found[0] == "{":
            opened.append("{")
            continue
        if found[0] == "}":
            closed = opened.pop() if opened else None
            if closed != "${":
                continue
        # A template's text starts after its backtick, and again after each ${...} in it.
        text = _TEMPLATE_TEXT.match(source, at) if found[0] in ("`", "}") else None
        if text:
            at = text.end()
            if text["end"] == "${":
                opened.append("${")
        yield "code", source[code_from:start]
        yield "comment" if found["comment"] else "text", source[start:at]
        code_from = at
    yield "code", source[code_from:]


def without_comments(source: str) -> str:
    """The lines keep their numbers, and a line break inside a string becomes `STRING_BREAK`."""
    kept = []
    for kind, piece in _pieces(source):
        if kind == "comment":
            kept.append("\n" * piece.count("\n"))
        elif kind == "text":
            kept.append(piece.replace("\n", STRING_BREAK))
        else:
            kept.append(piece)
    return "".join(kept)


def squeezed(source: str) -> str:
    """Without the spaces and line ends that mean nothing."""
    kept = []
    for kind, piece in _pieces(source):
        if kind == "code":
            unindented = _INDENT.sub("\n", piece)
            kept.append(_SPACING.sub("", unindented))
        else:
            kept.append(piece)
    return "".join(kept)
