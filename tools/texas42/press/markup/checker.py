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
        return self.check(self, parse_inline(written.text, written.place, self.mistakes) if written else ())

    def tool_link(self, tool: str, **state: object) -> str | None:
        """A link that opens a tool in some state, if this book has the tool."""
        host = self.book.hosts.get(tool)
        values = {key: ",".join(map(str, v)) if isinstance(v, tuple) else v for key, v in state.items() if v}
        return f"{host.url}#" + "&".join(f"{key}={value}" for key, value in values.items()) if host else None
