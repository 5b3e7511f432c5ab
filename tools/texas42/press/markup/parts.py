"""Checked content: Markdown tokens, with a `Part` in place of everything that the build works out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it.token import Token

from ..content.markdown import walk
from ..mistakes import Place


class Part:
    """Data that has passed its checks. Subclasses are frozen dataclasses, whose fields a template draws."""

    @property
    def template(self) -> str:
        """By default, `components/` and the class's name, so that `YourBid` is drawn by your-bid.html."""
        words = re.findall("[A-Z][a-z]*", type(self).__name__)
        return "components/" + "-".join(words).lower()

    @property
    def text(self) -> str:
        """What it reads as without markup, for the look-up and for labels. It never gives an answer away."""
        return ""

    def as_token(self, place: Place) -> Token:
        return Token("part", "", 0, meta={"part": self, "place": place})


@dataclass(frozen=True)
class Prose:
    tokens: tuple[Token, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.tokens)

    @property
    def text(self) -> str:
        joined = "".join(text_of(token) for token in walk(self.tokens))
        return " ".join(joined.split())


def part_of(token: Token) -> Part | None:
    part: Part | None = token.meta.get("part")
    return part


def parts_in(value: object) -> Iterator[Part]:
    """Every part in reading order, those inside boxes, captions and notes included."""
    if isinstance(value, Prose):
        yield from parts_in([part_of(token) for token in walk(value.tokens) if token.type == "part"])
    elif isinstance(value, Part):
        yield value
        yield from parts_in(list(vars(value).values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from parts_in(item)


def text_of(token: Token) -> str:
    if part := part_of(token):
        return part.text
    if token.type in ("text", "code_inline"):
        return token.content
    if token.block or token.type.endswith("break"):
        return " "
    return ""
