"""Parse Markdown into tokens that all know their line, with boxes folded into single tokens."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from markdown_it.token import Token

from ..mistakes import ContentError, Mistakes, Place, UnreadableError
from .comments import EMPTIED, without_comments
from .syntax import MAX_NESTING, PARSER
from .word_processors import as_markdown

# Text that was surely meant as markup, and would otherwise be published as it stands.
_SLIPS = {
    re.compile(r"\{[a-z]+\}", re.IGNORECASE): "needs its value in backticks straight after it.",
    re.compile(r"\]\([^)]*\)"): "is not a usable link. Put <angle brackets> around a name that has spaces in it.",
    re.compile(r"^::+ ?\w+"): "does not open a box. That takes three colons.",
    re.compile(r"^(?:``|[‘’']{3})\w+"): "does not open an example. That takes three backticks.",
    re.compile(r"^##+\w+"): "is not a heading. Put a space after the # signs.",
    re.compile(r"<! ?[-—–]+"): "starts a comment that does not end here. Give it lines of its own, and end it with -->",
}
_NESTS = ("list_item", "blockquote", "container_box")
_BOX_RULE = re.compile(r" *\{rule: *([^{}]*)\}$")
_CELL_WALL = re.compile(r"(?<!\\)\|")
_TABLE_ROW = re.compile(r"\|.*\|.*|:?[-—–]+:? *\|[-—–:| ]+")
_LOOSE_ROW = (
    "This looks like a row of a table, but it is not in one. A table is a row of headings, a row like |---|---| with "
    r"as many cells, and then the other rows, with no blank lines between. If the bars are only text, write each as \|"
)
_CLOSING_FENCE = re.compile(r"[\s>]*(```+|~~~+)\s*")


def parse(text: str, first: Place, mistakes: Mistakes) -> list[Token]:
    """Block tokens. A `box` token has its contents as children; `meta["place"]` is on every token that needs one."""
    text = as_markdown(text)
    lines = text.split("\n")
    levels: list[list[Token]] = [[]]
    place = first
    depth = 0
    found = dict[str, Any]()
    tokens = PARSER.parse(text, found)
    _warn_of_losses(tokens, found, lines, first, mistakes)
    _refuse_loose_rows(tokens, first, mistakes)
    for token in tokens:
        place = token.meta["place"] = first.at(first.line + token.map[0]) if token.map else place
        if token.type.startswith(_NESTS):
            depth += token.nesting
        if depth > MAX_NESTING:
            raise ContentError(f"This is nested more than {MAX_NESTING} levels deep.", place)
        if token.type == "container_box_open":
            name, _, title = " ".join(token.info.split()).partition(" ")
            if rule := _BOX_RULE.search(title):
                title = title[: rule.start()]
                token.meta["rule"] = rule[1]
            box = Token("box", "", 0, info=name.lower(), content=title, children=[], block=True, meta=token.meta)
            levels[-1].append(box)
            levels.append(box.children if box.children is not None else [])
            _check_box(token, len(levels) > 2, lines, mistakes)
        elif token.type == "container_box_close":
            levels.pop()
        else:
            if token.type == "fence" and token.map and not _is_closed(token, lines[token.map[1] - 1]):
                # It has swallowed what follows, so anything else that is found on the page would only mislead.
                raise UnreadableError(f"This example is never closed. End it with a line of {token.markup}", place)
            if token.type == "fence":
                token.content = without_comments(token.content)
            levels[-1].append(token)
            _place_inline(token, place, mistakes)
    return levels[0]


def parse_inline(text: str, place: Place, mistakes: Mistakes) -> list[Token]:
    (token,) = PARSER.parseInline(text)
    _place_inline(token, place, mistakes)
    return token.children or []


def walk(tokens: Iterable[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from walk(token.children or ())


def slug(text: str) -> str:
    """Lower-case words joined by hyphens, without accents."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", plain.lower())))


def _warn_of_losses(
    tokens: Sequence[Token], found: Mapping[str, Any], lines: Sequence[str], first: Place, mistakes: Mistakes
) -> None:
    """Markdown drops some things without a word."""
    columns = 0
    for token in tokens:
        if token.type in ("table_open", "tr_open") and token.map:
            cells = len(_CELL_WALL.split(lines[token.map[0]].strip(" \t>").removeprefix("|").removesuffix("|")))
            columns = cells if token.type == "table_open" else columns
            if cells > columns:
                message = rf"This row has {cells} cells, and only {columns} are shown. Write a bar in a cell as \|"
                mistakes.warn(first.at(first.line + token.map[0]), message)
    addresses = {child.attrs.get("href") or child.attrs.get("src") for child in walk(tokens)}
    for label, reference in found.get("references", {}).items():
        if reference["href"] not in (*addresses, "", "#"):
            message = (
                f"This address is left out, since no link names [{label.lower()}]. Take off the brackets to show it."
            )
            mistakes.warn(first.at(first.line + reference["map"][0]), message)
    for label, number in found.get("footnotes", {}).get("refs", {}).items():
        written = [at for at, line in enumerate(lines) if line.lstrip(" \t>").startswith(f"[^{label[1:]}]:")]
        for at in written if number < 0 else written[:-1]:
            mistakes.warn(first.at(first.line + at), f"This footnote is left out: no [^{label[1:]}] leads to it.")


def _refuse_loose_rows(tokens: Sequence[Token], first: Place, mistakes: Mistakes) -> None:
    """A row that has come apart from its table would be published as a paragraph of bars."""
    for opening, paragraph in pairwise(tokens):
        if opening.type != "paragraph_open" or not opening.map:
            continue
        for number, line in enumerate(paragraph.content.split("\n"), start=first.line + opening.map[0]):
            if _TABLE_ROW.fullmatch(line.strip()):
                mistakes.add(first.at(number), _LOOSE_ROW)
                break


def _is_closed(fence: Token, last_line: str) -> bool:
    one_line = fence.map is not None and fence.map[1] - fence.map[0] == 1
    swallows_another = re.search(rf"(?m)^\s*{fence.markup}\w", fence.content)
    return not (one_line or swallows_another) and bool(_CLOSING_FENCE.fullmatch(last_line))


def _check_box(box: Token, is_inner: bool, lines: Sequence[str], mistakes: Mistakes) -> None:
    start, end = box.map or (0, 0)
    if not box.info.strip():
        mistakes.add(box.meta["place"], "This ::: closes no box. To open one, name it, as in “::: caution”.")
        return
    # The plugin ends a box at the first closing line, even one that belongs to a later box.
    reopened = any(re.match(rf"\s*{box.markup}:*\s*\w", line) for line in lines[start + 1 : end])
    closed = end < len(lines) and lines[end].lstrip(" \t>").startswith(box.markup)
    if reopened or not (closed or is_inner):
        mistakes.add(box.meta["place"], f"This box is never closed. End it with a line of {box.markup}")


def _place_inline(token: Token, place: Place, mistakes: Mistakes) -> None:
    line = place.line
    for child in walk(token.children or ()):
        if "offset" in child.meta:
            line = place.line + child.meta["offset"]
        elif child.type.endswith("break"):
            line += 1
        child.meta["place"] = place.at(line)
        if child.type == "text":
            _refuse_slips(child.content, place.at(line), mistakes)
        elif child.type == "code_inline" and EMPTIED.search(child.content):
            mistakes.add(place.at(line), "A comment is never published, even as code. Take it out of the backticks.")


def _refuse_slips(text: str, place: Place, mistakes: Mistakes) -> None:
    for pattern, complaint in _SLIPS.items():
        if slip := pattern.search(text):
            mistakes.add(place, f"“{slip[0][:60]}” {complaint}")
