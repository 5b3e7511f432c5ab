"""Parse Markdown into tokens that all know their line, with boxes folded into single tokens."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.myst_role.index import myst_role

from ..problems import ContentError, Place, Problems

MAX_NESTING = 20

InlineRule = Callable[[StateInline, bool], bool]

# Text that was surely meant as markup, and would otherwise be published as it stands.
_SLIPS = {
    re.compile(r"\{[a-z]+\}", re.IGNORECASE): "needs its value in backticks straight after it.",
    re.compile(r"\]\([^)]*\)"): "is not a usable link. Put <angle brackets> around a name that has spaces in it.",
    re.compile(r"^::+ ?\w+"): "does not open a box. That takes three colons.",
    re.compile(r"^(?:``|[‘’']{3})\w+"): "does not open an example. That takes three backticks.",
    re.compile(r"^##+\w+"): "is not a heading. Put a space after the # signs.",
}
_CLOSING_FENCE = re.compile(r"[\s>]*(```+|~~~+)\s*")


def _located(rule: InlineRule) -> InlineRule:
    """Have an inline rule note how many lines into its paragraph it matched."""

    def located(state: StateInline, silent: bool) -> bool:
        first, start = len(state.tokens), state.pos
        matched = rule(state, silent)
        for token in state.tokens[first:] if matched else ():
            if token.type != "text":
                token.meta.setdefault("offset", state.src.count("\n", 0, start))
        return matched

    return located


def _role(state: StateInline, silent: bool) -> bool:
    return state.src[state.pos] == "{" and myst_role(state, silent)


def _parser() -> MarkdownIt:
    # The parser drops what lies deeper than its own limit, so that limit sits above the one we report.
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True, "maxNesting": 2 * MAX_NESTING})
    parser.enable(["table", "smartquotes"]).disable("code")  # an indented paragraph is still a paragraph
    parser.use(container_plugin, "box", validate=lambda _info, _marker: True)
    parser.inline.ruler.before("backticks", "myst_role", _located(_role))
    parser.inline.ruler.at("link", _located(rules_inline.link))
    parser.inline.ruler.at("image", _located(rules_inline.image))
    return parser


PARSER = _parser()


def parse(text: str, first: Place, problems: Problems) -> list[Token]:
    """Block tokens. A `box` token has its contents as children; `meta["place"]` is on every token that needs one."""
    lines = text.split("\n")
    levels: list[list[Token]] = [[]]
    place = first
    for token in PARSER.parse(text):
        place = token.meta["place"] = first.at(first.line + token.map[0]) if token.map else place
        if token.level > MAX_NESTING:
            raise ContentError(f"This is nested more than {MAX_NESTING} levels deep.", place)
        if token.type == "container_box_open":
            name, _, title = " ".join(token.info.split()).partition(" ")
            box = Token("box", "", 0, info=name.lower(), content=title, children=[], block=True, meta=token.meta)
            levels[-1].append(box)
            levels.append(box.children if box.children is not None else [])
            _check_box(token, len(levels) > 2, lines, problems)
        elif token.type == "container_box_close":
            levels.pop()
        else:
            levels[-1].append(token)
            if token.type == "fence" and token.map and not _is_closed(token, lines[token.map[1] - 1]):
                problems.add(place, f"This example is never closed. End it with a line of {token.markup}")
            _place_inline(token, place, problems)
    return levels[0]


def parse_inline(text: str, place: Place, problems: Problems) -> list[Token]:
    (token,) = PARSER.parseInline(text)
    _place_inline(token, place, problems)
    return token.children or []


def walk(tokens: Iterable[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from walk(token.children or ())


def slug(text: str) -> str:
    """Lower-case words joined by hyphens, without accents."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", plain.lower())))


def _is_closed(fence: Token, last_line: str) -> bool:
    one_line = fence.map is not None and fence.map[1] - fence.map[0] == 1
    swallows_another = re.search(rf"(?m)^\s*{fence.markup}\w", fence.content)
    return not (one_line or swallows_another) and bool(_CLOSING_FENCE.fullmatch(last_line))


def _check_box(box: Token, is_inner: bool, lines: Sequence[str], problems: Problems) -> None:
    start, end = box.map or (0, 0)
    if not box.info.strip():
        problems.add(box.meta["place"], "This ::: closes no box. To open one, name it, as in “::: caution”.")
        return
    # The plugin ends a box at the first closing line, even one that belongs to a later box.
    reopened = any(re.match(rf"\s*{box.markup}:*\s*\w", line) for line in lines[start + 1 : end])
    closed = end < len(lines) and lines[end].lstrip(" \t>").startswith(box.markup)
    if reopened or not (closed or is_inner):
        problems.add(box.meta["place"], f"This box is never closed. End it with a line of {box.markup}")


def _place_inline(token: Token, place: Place, problems: Problems) -> None:
    line = place.line
    for child in walk(token.children or ()):
        line = place.line + child.meta["offset"] if "offset" in child.meta else line + child.type.endswith("break")
        child.meta["place"] = place.at(line)
        for pattern, complaint in _SLIPS.items() if child.type == "text" else ():
            if slip := pattern.search(child.content):
                problems.add(place.at(line), f"“{slip[0][:60]}” {complaint}")
