"""The index behind the look-up and the notes on terms: every section and house rule, paragraph by paragraph.

Words that depend on house rules are marked, so that web/lookup/at-table.js can settle them for each reader.
"""

import re
from collections.abc import Iterator

from ..blocks.asked import Asked
from ..content.markdown import walk
from ..content.pages import Page
from ..document.document import Document
from ..edition import Edition
from ..markup.addresses import Link
from ..markup.boxes import Box
from ..markup.conditions import Condition
from ..markup.parts import Prose, part_of, parts_in, text_of
from ..markup.roles import StatedRule
from ..memory import Memory

Entry = dict[str, object]

_SEE = re.compile(r"(?:^|(?<=[.?!]) )See ([^.]*)\.$")


def lookup_index(edition: Edition, memory: Memory) -> list[dict[str, object]]:
    def entries(document: Document) -> list[Entry]:
        return memory.recall(("index", document.page.url), (document,), lambda: list(_entries(document)))

    def indexed(page: Page) -> Entry:
        has_counter = {"counts": True} if page is edition.book.hosts.get("chance") else {}
        return {"url": page.url, "label": page.label, **has_counter, "entries": entries(edition.documents[page.url])}

    return list(map(indexed, edition.book.listed))


def _entries(document: Document) -> Iterator[Entry]:
    page = document.page
    for section in document.sections:
        # A house rule is folded, and has an anchor that opens it, so it is found in its own right.
        rules = [part for part in section.parts if isinstance(part, Box) and part.anchor]
        rest = Prose(tuple(token for token in section.body.tokens if not any(part_of(token) is rule for rule in rules)))
        if section.anchor:
            yield _entry(_marked(section.title), section.anchor, section.opening, rest)
        else:
            top: Entry = {"title": page.title, "anchor": "", "opening": page.description}
            yield top | _contents(rest)
        yield from (_entry(rule.title.text, rule.anchor, rule.body, rule.body) for rule in rules)


def _entry(title: str, anchor: str, opening: Prose, whole: Prose) -> Entry:
    """A closing “See …” means nothing without its link, so it is given as one."""
    words = _marked(opening)
    entry: Entry = {"title": title, "anchor": anchor, "opening": words}
    links = [part for part in parts_in(opening) if isinstance(part, Link)]
    if links and (see := _SEE.search(words)):
        entry |= {"opening": words[: see.start()], "see": {"words": see[1], "address": links[-1].address}}
    return entry | _contents(whole, words)


def _contents(whole: Prose, opening: str = "") -> Entry:
    contents: Entry = {"rest": "\n".join(_paragraphs(whole)).removeprefix(opening).strip()}
    asked = [phrasing for part in parts_in(whole) if isinstance(part, Asked) for phrasing in part.phrasings]
    return contents | {"asked": asked} if asked else contents


def _paragraphs(prose: Prose) -> Iterator[str]:
    """A question put to the reader is left out, with its folded answer. So are doors, which only lead elsewhere."""
    for token in prose.tokens:
        part = part_of(token)
        if not isinstance(part, Box):
            yield from filter(None, [_marked(Prose((token,)))])
        elif part.kind not in ("question", "doors"):
            yield from filter(None, [part.title.text, *_paragraphs(part.body)])


def _marked(prose: Prose) -> str:
    return " ".join(_words(prose).split())


def _words(prose: Prose) -> str:
    """The marks are control characters, which never survive in an author's text."""
    words = []
    for token in walk(prose.tokens):
        part = part_of(token)
        if isinstance(part, Condition) and not part.is_fixed:
            choices = " ".join(map("=".join, part.choices))
            words.append(f"\1{part.role} {choices}\2{_words(part.body)}\3")
        elif isinstance(part, StatedRule):
            words.append(f"\4{' '.join(part.keys)}\4")
        else:
            words.append(text_of(token))
    return "".join(words)
