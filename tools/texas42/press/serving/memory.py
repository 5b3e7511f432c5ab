"""What a preview keeps from one build to the next, so that a save redoes only what it changed."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, cast

from ..content.book import GLOSSARY, Book

T = TypeVar("T")


class Memory:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, object]] = {}

    def recall(self, name: Hashable, inputs: object, make: Callable[[], T]) -> T:
        """The last thing made under this name, if its inputs are equal to what they were."""
        if name not in self._kept or self._kept[name][0] != inputs:
            self._kept[name] = (inputs, make())
        return cast(T, self._kept[name][1])


def outline(book: Book) -> object:
    """All that one page can know of the rest of the book: everything but the other pages' prose."""
    pages = [
        (replace(page, tokens=[], headings=[], pictures={}), page.named_blocks, page.anchors, page.aliases)
        for page in book.pages.values()
    ]
    stamps = {}
    for name, path in book.files.items():
        with suppress(OSError):
            stamps[name] = path.suffix.lower() == ".md" or path.stat().st_mtime_ns
    return pages, stamps, book.pages.get(GLOSSARY), book.sources, book.club, list(book.left_out)
