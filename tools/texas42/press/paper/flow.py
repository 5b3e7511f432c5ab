"""Checked prose as plain data for flow.typ: headings, paragraphs, lists, tables and drawn examples."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from ...game.house import HouseRules
from ..art.fonts import can_print
from ..markup.addresses import Picture
from ..markup.conditions import Condition
from ..markup.parts import Part, Prose, part_of, text_of
from ..markup.roles import NamedTiles, StatedRule
from ..mistakes import Place

Node = dict[str, object]


@dataclass(frozen=True)
class Flow:
    draw: Callable[["Flow", Part], list[Node] | None]
    """A part on paper, or None if it cannot go there."""
    complain: Callable[[Place, str], None]
    rules: HouseRules | None = None
    """The table that the paper is for. Without one, it reads as the page does."""

    def nodes(self, prose: Prose) -> list[Node]:
        # Only blocks nest. Within a line, a link has become one part and no longer pairs with its end.
        tokens = [replace(token, children=None, meta={**token.meta, "line": token.children}) for token in prose.tokens]
        return self._blocks(SyntaxTreeNode(tokens).children)

    def runs(self, prose: Prose) -> list[Node]:
        return list(self._runs([word for token in prose.tokens for word in token.children or [token]]))

    def text(self, prose: Prose, place: Place) -> str:
        """The words alone, as they stand at this table."""
        words = self._holding([word for token in prose.tokens for word in [*(token.children or ()), token]])
        return self.printable(" ".join("".join(map(self._text_of, words)).split()), place)

    def printable(self, words: str, place: Place) -> str:
        if can_print(words):
            return words
        self.complain(place, f"The card’s font cannot print “{next((c for c in words if not can_print(c)), words)}”.")
        return "?"

    def _blocks(self, blocks: Sequence[SyntaxTreeNode]) -> list[Node]:
        return [node for block in blocks for node in self._block(block)]

    def _block(self, block: SyntaxTreeNode) -> list[Node]:
        if block.type == "paragraph":
            return [paragraph(words)] if (words := self._words(block)) else []
        if block.type == "heading":
            return [{"kind": "heading", "level": int(block.tag[1]), "runs": self._words(block)}]
        if block.type in ("bullet_list", "ordered_list"):
            start = int(block.attrs.get("start", 1)) if block.type == "ordered_list" else None
            return [{"kind": "list", "start": start, "items": [self._blocks(item.children) for item in block.children]}]
        if block.type == "table":
            rows = [row for section in block.children for row in section.children]
            return [{"kind": "table", "rows": [list(map(self._words, row.children)) for row in rows]}]
        if block.type == "part" and (drawn := self.draw(self, block.meta["part"])) is not None:
            return drawn
        self.complain(block.meta["place"], "Paper takes paragraphs, lists, tables and drawn tiles, but not this.")
        return []

    def _words(self, block: SyntaxTreeNode) -> list[Node]:
        runs = (run for line in block.children for run in self._runs(line.meta["line"] or ()))
        # A ruling may have nothing to say, and leave only the space after it.
        return list(dropwhile(lambda run: run["text"] == " ", runs))

    def _runs(self, tokens: Sequence[Token]) -> Iterator[Node]:
        style = {"strong": False, "em": False}
        for token in self._holding(tokens):
            part = part_of(token)
            place = token.meta["place"]
            if token.tag in style:
                style[token.tag] = token.nesting > 0
            elif isinstance(part, Picture):
                self.complain(place, "A picture cannot go on paper.")
            elif isinstance(part, NamedTiles):
                yield {"tiles": [tile.index for tile in part.tiles], "text": part.punctuation}
            elif text := self._text_of(token):
                yield {"text": self.printable(text, place), **style}

    def _text_of(self, token: Token) -> str:
        part = part_of(token)
        return self.rules.says(*part.keys) if self.rules and isinstance(part, StatedRule) else text_of(token)

    def _holding(self, tokens: Sequence[Token]) -> Iterator[Token]:
        for token in tokens:
            if not isinstance(part := part_of(token), Condition):
                yield token
            elif part.holds(self.rules) if self.rules else part.is_shown:
                yield from part.body.tokens


def plain(text: object, *, strong: bool = False) -> list[Node]:
    """Runs for words of our own."""
    return [{"text": str(text), "strong": strong, "em": False}]


def paragraph(runs: list[Node]) -> Node:
    return {"kind": "paragraph", "runs": runs}
