"""What rendering shares: across the whole edition, and within one page."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from markupsafe import Markup

from ...odds.figure import Figure
from ..content.book import Book
from ..content.fields import Field
from ..content.pages import Heading, Page
from ..problems import Place, Problems
from ..templating import Templates


@dataclass(frozen=True)
class Mention:
    """Something on a page that another page lists."""

    label: str
    url: str


@dataclass
class Edition:
    """One build of a book, and what its pages have gathered so far."""

    book: Book
    templates: Templates
    problems: Problems
    base_url: str = ""
    citations: dict[str, list[Mention]] = field(default_factory=dict)
    house_rules: list[Mention] = field(default_factory=list)
    attachments: dict[str, bytes] = field(default_factory=dict)


@dataclass
class Context:
    """One page while it is rendered."""

    edition: Edition
    page: Page
    render_inline: Callable[["Context", str, Place], Markup]
    section: Heading | None = None
    scripts: list[str] = field(default_factory=list)
    link_places: dict[str, Place] = field(default_factory=dict)
    deferred: dict[str, Callable[[], Markup]] = field(default_factory=dict)
    _ids: "count[int]" = field(default_factory=lambda: count(1))

    @property
    def problems(self) -> Problems:
        return self.edition.problems

    def component(self, name: str, /, **values: object) -> Markup:
        return self.edition.templates.render(f"{name}.html", context=self, **values)

    def prose(self, written: Field | None) -> Markup:
        """A caption or note, which may use roles and links like any other text."""
        return self.render_inline(self, written.text, written.place) if written else Markup()

    def figure(self, figure: Figure) -> Markup:
        return self.component("components/figure", figure=figure, id=f"figure_{next(self._ids)}")

    def tool_link(self, tool: str, **state: object) -> str | None:
        """A link that opens a tool in some state, if this book has the tool."""
        host = self.edition.book.hosts.get(tool)
        values = {key: ",".join(map(str, v)) if isinstance(v, tuple) else v for key, v in state.items()}
        return f"{host.url}#" + "&".join(f"{key}={value}" for key, value in values.items()) if host else None

    def later(self, render: Callable[[], Markup]) -> Markup:
        """Hold a place for something that needs every page rendered first. Content cannot contain NUL."""
        marker = f"\0{next(self._ids)}\0"
        self.deferred[marker] = render
        return Markup(marker)
