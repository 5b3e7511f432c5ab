"""A page: its front matter, its Markdown and its headings."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath

from markdown_it.token import Token

from .. import paths
from ..mistakes import ContentError, Mistakes, Place, UnreadableError
from .fields import Field, Fields, one_of, whole_number, yes_or_no
from .headings import Heading, anchored, as_alias
from .markdown import parse, slug, walk
from .percentages import refuse_percentages
from .settings_file import Grammar
from .text import read_text, read_with_pictures

PAGE_SUFFIXES = (".md", ".markdown")
RENAMED_TOOLS = {"drills": "train"}

_PROSE_KEYS = ("title", "short", "description", "part", "under", "shortcut", "site")
_KEYS = (*_PROSE_KEYS, "chapter", "order", "layout", "listed", "replaces", "moved", "publish as is")
_GRAMMAR = Grammar(_KEYS, _PROSE_KEYS)
_ROLE = re.compile(r"\{\w+\}`")
_FRONT_MATTER = re.compile(r"(\s*)--- *\n(.*?)^--- *\n", re.DOTALL | re.MULTILINE)
_MOVE = re.compile(r"([\w-]+=?|\*) to ([^#\s]+)(#[\w-]+)?")
_LAST = 1000


@dataclass(frozen=True)
class Page:
    name: str
    path: Path
    tokens: list[Token]
    headings: list[Heading]
    title: str
    short: str = ""
    description: str = ""
    part: str = "More"
    chapter: int | None = None
    order: int = _LAST
    layout: str = "page"
    listed: bool = True
    site: str = "Texas 42"
    pictures: dict[str, bytes] = field(default_factory=dict)
    """Those written into its text, by the names that now stand there."""
    under: str = ""
    """The fold of the menu that holds it, within its part."""
    shortcut: str = ""
    """Another part, in which the menu also offers it."""
    replaces: bool = False
    """Whether its author says that it stands in for the built-in page of its name."""
    as_is: Field | None = None
    """On the front page: the linked files to publish untouched."""
    moved: dict[str, str] = field(default_factory=dict)
    """Anchors that it once had, and the address of each now. “deal=” stands for a tool's links, and “*” for all."""

    @cached_property
    def url(self) -> str:
        return url_of(self.name)

    def _fenced(self, *kinds: str) -> list[str]:
        """The one word in each block of these kinds."""
        fences = (token for token in walk(self.tokens) if token.type == "fence")
        return [fence.content.strip().lower() for fence in fences if fence.info.strip().lower() in kinds]

    @cached_property
    def named_blocks(self) -> list[str]:
        """The tools and lists on it."""
        return [RENAMED_TOOLS.get(name, name) for name in self._fenced("tool", "list")]

    @cached_property
    def anchors(self) -> list[str]:
        """Those of its headings, boxes and habits."""
        boxes = (f"house-{slug(token.content)}" for token in walk(self.tokens) if token.type == "box")
        habits = (f"habit-{name}" for name in self._fenced("habit"))
        return [*(heading.anchor for heading in self.headings), *boxes, *habits]

    @cached_property
    def aliases(self) -> dict[str, str]:
        return {alias: heading.anchor for heading in reversed(self.headings) for alias in heading.aliases}

    def anchor_for(self, written: str) -> str | None:
        """The anchor that a link must mean, if it names a heading as another program would."""
        return None if written in self.anchors else self.aliases.get(as_alias(written))

    @property
    def moved_tools(self) -> dict[str, str]:
        """The page that each tool has gone to, by a setting that its links have."""
        return {key.removesuffix("="): url for key, url in self.moved.items() if key.endswith("=")}

    @property
    def is_built_in(self) -> bool:
        return self.path.is_relative_to(paths.CONTENT)

    @property
    def label(self) -> str:
        return self.short or self.title


def url_of(name: str) -> str:
    """Only the file's own name matters, so its whole path will do."""
    return f"{slug(PurePosixPath(name).stem) or 'page'}.html"


def has_front_matter(path: Path) -> bool:
    with suppress(UnreadableError):
        return bool(_FRONT_MATTER.match(read_text(path)))
    return False


def read_page(name: str, path: Path, mistakes: Mistakes) -> Page:
    """A page with mistakes is still a page, so that links to it are not reported as well."""
    with mistakes.at(Place(path)):
        text, pictures = read_with_pictures(path)
        page, found = parse_page(name, path, text)
        mistakes.extend(found)
        return replace(page, pictures=pictures) if pictures else page
    return Page(name, path, [], [], path.stem)


@lru_cache(maxsize=512)
def parse_page(name: str, path: Path, text: str) -> tuple[Page, Mistakes]:
    """Remembered, so that a preview parses only the page that was saved."""
    mistakes = Mistakes()
    tokens = []
    refuse_percentages(text, Place(path, 1), mistakes)
    match = _FRONT_MATTER.match(text)
    body = match.end() if match else 0
    with mistakes.at(Place(path)):
        tokens = parse(text[body:], Place(path, text.count("\n", 0, body) + 1), mistakes)
    headings = anchored(tokens, mistakes)
    with mistakes.at(Place(path, 1)):
        if match:
            return _described(name, path, tokens, headings, _front_matter(match, path, mistakes)), mistakes
        kind = ContentError if tokens else UnreadableError
        raise kind("A page starts with front matter: a line of ---, “title: …”, and another line of ---.")
    return Page(name, path, tokens, headings, path.stem), mistakes


def _front_matter(match: re.Match[str], path: Path, mistakes: Mistakes) -> Fields:
    opening = Place(path, match[1].count("\n") + 1)
    entries = _GRAMMAR.read(match[2], opening.at(opening.line + 1))
    for entry in entries:
        if role := _ROLE.search(entry.text):
            mistakes.warn(entry.place, f"“{entry.key}” is plain text, so {role[0][:-1]} is shown as typed. Reword it.")
    return Fields(entries, _KEYS, opening, mistakes)


def _described(name: str, path: Path, tokens: list[Token], headings: list[Heading], fields: Fields) -> Page:
    return Page(
        name,
        path,
        tokens,
        headings,
        title=fields["title"].text,
        short=fields.text("short"),
        description=fields.text("description"),
        part=fields.text("part", Page.part),
        under=fields.text("under"),
        shortcut=fields.text("shortcut"),
        chapter=fields.get("chapter", whole_number, None),
        order=fields.get("order", whole_number, Page.order),
        layout=fields.get("layout", one_of("page", "home", "card", "tool", "screen"), Page.layout),
        listed=fields.get("listed", yes_or_no, Page.listed),
        site=fields.text("site", Page.site),
        replaces=fields.get("replaces", yes_or_no, False),
        as_is=fields.find("publish as is"),
        moved=fields.get("moved", _moves, {}),
    )


def _moves(text: str) -> dict[str, str]:
    moves = {}
    for item in text.split(","):
        if not (move := _MOVE.fullmatch(item.strip())):
            raise ContentError(f"“{item.strip()[:100]}” is not a move. Write one like “voiding to leads#voiding”.")
        moves[move[1]] = url_of(move[2]) + (move[3] or "")
    return moves
