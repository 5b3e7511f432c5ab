"""What roles, boxes and blocks have to hand while they are checked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from markdown_it.token import Token

from ..content.book import Book
from ..content.fields import Field
from ..content.markdown import parse_inline
from ..content.pages import Page
from ..mistakes import Mistakes
from .parts import Prose


@dataclass(frozen=True)
class Checker:
    book: Book
    page: Page
    mistakes: Mistakes
    check: Callable[["Checker", Sequence[Token]], Prose]

    def prose(self, written: Field | None) -> Prose:
        """A title, caption or note, which may use roles and links like any other text."""
        tokens = parse_inline(written.text, written.place, self.mistakes) if written else ()
        return self.check(self, tokens)

    def tool_link(self, tool: str, **state: object) -> str | None:
        """A link that opens a tool in some state, if this book has the tool."""
        host = self.book.hosts.get(tool)
        if host is None:
            return None
        settings = [f"{key}={_in_link(value)}" for key, value in state.items() if value]
        return f"{host.url}#{'&'.join(settings)}"


def _in_link(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return str(value)
