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
        words: list[Token] = []
        for token in prose.tokens:
            words += token.children or [token]
        return list(self._runs(words))

    def text(self, prose: Prose, place: Place) -> str:
        """The words alone, as they stand at this table."""
        words: list[Token] = []
        for token in prose.tokens:
            words += token.children or []
            words.append(token)
        joined = "".join(self._text_of(word) for word in self._holding(words))
        return self.printable(" ".join(joined.split()), place)

    def printable(self, words: str, place: Place) -> str:
        if can_print(words):
            return words
        culprit = next((character for character in words if not can_print(character)), words)
        self.complain(place, f"The card’s font cannot print “{culprit}”.")
        return "?"

    def _blocks(self, blocks: Sequence[SyntaxTreeNode]) -> list[Node]:
        return [node for block in blocks for node in self._block(block)]

    def _block(self, block: SyntaxTreeNode) -> list[Node]:
        if block.type == "paragraph":
            words = self._words(block)
            return [paragraph(words)] if words else []
        if block.type == "heading":
            level = int(block.tag.removeprefix("h"))
            return [{"kind": "heading", "level": level, "runs": self._words(block)}]
        if block.type in ("bullet_list", "ordered_list"):
            start = int(block.attrs.get("start", 1)) if block.type == "ordered_list" else None
            items = [self._blocks(item.children) for item in block.children]
            return [{"kind": "list", "start": start, "items": items}]
        if block.type == "table":
            rows = [row for section in block.children for row in section.children]
            return [{"kind": "table", "rows": [list(map(self._words, row.children)) for row in rows]}]
        if block.type == "part":
            drawn = self.draw(self, block.meta["part"])
            if drawn is not None:
                return drawn
        self.complain(block.meta["place"], "Paper takes paragraphs, lists, tables and drawn tiles, but not this.")
        return []

    def _words(self, block: SyntaxTreeNode) -> list[Node]:
        runs: list[Node] = []
        for line in block.children:
            runs += self._runs(line.meta["line"] or ())
        # A ruling may have nothing to say, and leave only the space after it.
        return list(dropwhile(lambda run: run["text"] == " ", runs))

    def _runs(self, tokens: Sequence[Token]) -> Iterator[Node]:
        style = {"strong": False, "em": False}
        for token in self._holding(tokens):
            part = part_of(token)
            place = token.meta["place"]
            if token.tag in style:
                is_opening = token.nesting > 0
                style[token.tag] = is_opening
            elif isinstance(part, Picture):
                self.complain(place, "A picture cannot go on paper.")
            elif isinstance(part, NamedTiles):
                yield {"tiles": [tile.index for tile in part.tiles], "text": part.punctuation}
            elif text := self._text_of(token):
                yield {"text": self.printable(text, place), **style}

    def _text_of(self, token: Token) -> str:
        part = part_of(token)
        if self.rules and isinstance(part, StatedRule):
            return self.rules.says(*part.keys)
        return text_of(token)

    def _holding(self, tokens: Sequence[Token]) -> Iterator[Token]:
        """The tokens, with each condition replaced by its words if it holds, and left out if it does not."""
        for token in tokens:
            part = part_of(token)
            if not isinstance(part, Condition):
                yield token
            elif self._holds(part):
                yield from part.body.tokens

    def _holds(self, condition: Condition) -> bool:
        return condition.holds(self.rules) if self.rules else condition.is_shown


def plain(text: object, *, strong: bool = False) -> list[Node]:
    """Runs for words of our own."""
    return [{"text": str(text), "strong": strong, "em": False}]


def paragraph(runs: list[Node]) -> Node:
    return {"kind": "paragraph", "runs": runs}
