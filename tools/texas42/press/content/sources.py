"""The sources that pages cite, from sources.yaml."""

from dataclasses import dataclass
from pathlib import Path

from ..mistakes import ContentError, Mistakes, Place
from .fields import Field, Fields
from .percentages import refuse_percentages
from .settings_file import Grammar
from .text import read_text

_PROSE_KEYS = ("title", "by", "checked", "supports", "reported")
_KEYS = (*_PROSE_KEYS, "url")


@dataclass(frozen=True)
class Source:
    key: str
    number: int
    place: Place
    title: str
    by: str = ""
    url: str = ""
    checked: str = ""
    supports: str = ""
    reported: str = ""


def read_sources(path: Path, mistakes: Mistakes) -> dict[str, Source]:
    sources: dict[str, Source] = {}
    with mistakes.at(Place(path)):
        text = read_text(path)
        refuse_percentages(text, Place(path, 1), mistakes)
        for number, entry in enumerate(Grammar(_KEYS, _PROSE_KEYS).read(text, Place(path, 1)), start=1):
            if entry.key in sources:
                mistakes.add(entry.place, f"“{entry.key}” is given twice.")
            # Keep the key whatever else is wrong, so that its citations are not reported as well.
            sources[entry.key] = Source(entry.key, number, entry.place, entry.key)
            with mistakes.at(entry.place):
                sources[entry.key] = _source(entry, number, mistakes)
    return sources


def _source(entry: Field, number: int, mistakes: Mistakes) -> Source:
    fields = Fields(entry.children, _KEYS, entry.place, mistakes)
    return Source(
        entry.key,
        number,
        entry.place,
        title=fields["title"].text,
        by=fields.text("by"),
        url=fields.get("url", _web_address, ""),
        checked=fields["checked"].text,
        supports=fields.text("supports"),
        reported=fields.text("reported"),
    )


def _web_address(text: str) -> str:
    if not text.lower().startswith(("http://", "https://")):
        raise ContentError(f"“{text}” should start with https:// or http://.")
    return text
