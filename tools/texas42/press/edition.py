"""A whole book, checked, with all that one page needs to know of the others."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial

from ..odds.figure import Figure
from . import paths
from .art.branding import Brand, brand_of
from .content.book import Book
from .content.pages import Page
from .document.checking import check_page
from .document.document import Document, Section
from .markup.boxes import Box
from .markup.roles import Citation, QuotedFigure
from .memory import Memory
from .mistakes import CrossReferenceError, Mistakes


@dataclass(frozen=True)
class Mention:
    """Something on a page that another page lists."""

    label: str
    url: str


@dataclass(frozen=True)
class Edition:
    book: Book
    documents: dict[str, Document]
    base_url: str
    brand: Brand

    @cached_property
    def citations(self) -> dict[str, list[Mention]]:
        """By source, the sections that cite it."""
        found: dict[str, list[Mention]] = {}
        for url, document in self.documents.items():
            for section in document.sections:
                for key in _cited_in(section):
                    mentions = found.setdefault(key, [])
                    mention = _mention(section, document.page, url)
                    if mention not in mentions:
                        mentions.append(mention)
        return found

    @cached_property
    def asked(self) -> dict[str, Figure]:
        """By name, the figures that pages get by asking a question."""
        quoted = (part.figure for document in self.documents.values() for part in document.find(QuotedFigure))
        return {figure.name: figure for figure in quoted if figure.question}

    @cached_property
    def house_rules(self) -> list[Mention]:
        mentions = []
        for url, document in self.documents.items():
            mentions += [Mention(box.title.text, f"{url}#{box.anchor}") for box in document.find(Box) if box.anchor]
        return mentions


def _cited_in(section: Section) -> list[str]:
    citations = [part for part in section.parts if isinstance(part, Citation)]
    return [source.key for citation in citations for source in citation.sources]


def _mention(section: Section, page: Page, url: str) -> Mention:
    if not section.anchor:
        return Mention(page.label, url)
    return Mention(f"{page.label}: {section.title.text}", f"{url}#{section.anchor}")


def check_pages(book: Book, urls: Collection[str], base_url: str, mistakes: Mistakes, memory: Memory) -> Edition:
    """An edition of only some pages."""
    context = book.outline
    documents = {}
    for url, page in book.pages.items():
        if url not in urls:
            continue
        document, found = memory.recall(("checked", url), (page, context), partial(_checked, book, page))
        documents[url] = document
        mistakes.extend(found)
    return Edition(book, documents, base_url, brand_of(book, mistakes))


def check_book(book: Book, base_url: str, mistakes: Mistakes, memory: Memory | None = None) -> Edition:
    edition = check_pages(book, book.pages, base_url, mistakes, memory or Memory())
    for key, source in book.sources.items():
        # A club may leave out the pages that cite one of the book’s sources, or those that list them.
        is_built_in = source.place.path.is_relative_to(paths.CONTENT)
        is_excused = book.club and (is_built_in or "sources" not in book.hosts)
        if key not in edition.citations and not is_excused:
            message = f"No page cites “{key}”. Cite it with {{cite}}`{key}`, or remove it."
            mistakes.add(source.place, message, CrossReferenceError)
    return edition


def _checked(book: Book, page: Page) -> tuple[Document, Mistakes]:
    mistakes = Mistakes()
    return check_page(book, page, mistakes), mistakes
