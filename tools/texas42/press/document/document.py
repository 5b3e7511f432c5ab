"""A checked page, as data for HTML or for paper."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from ..content.pages import Page
from ..markup.parts import Part, Prose, parts_in

P = TypeVar("P", bound=Part)


@dataclass(frozen=True)
class Section:
    """A heading and what follows it. What comes before the first heading has level 0 and no anchor."""

    level: int
    anchor: str
    title: Prose
    body: Prose

    @property
    def opening(self) -> Prose:
        """The paragraph straight after the heading, if there is one."""
        tokens = self.body.tokens
        if tokens and tokens[0].type == "paragraph_open":
            return Prose(tokens[:2])  # the paragraph's opening, and its line of words
        return Prose()

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return tuple(parts_in([self.title, self.body]))


@dataclass(frozen=True)
class Document:
    page: Page
    body: Prose

    @cached_property
    def sections(self) -> list[Section]:
        tokens = self.body.tokens
        headings = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
        cuts = [*headings, len(tokens)]
        sections = [Section(level=0, anchor="", title=Prose(), body=Prose(tokens[: cuts[0]]))]
        for start, end in pairwise(cuts):
            heading, title, _heading_close, *body = tokens[start:end]
            level = int(heading.tag.removeprefix("h"))
            anchor = str(heading.attrs["id"])
            sections.append(Section(level, anchor, Prose((title,)), Prose(tuple(body))))
        return sections

    def find(self, kind: type[P]) -> list[P]:
        found = []
        for section in self.sections:
            found += [part for part in section.parts if isinstance(part, kind)]
        return found
