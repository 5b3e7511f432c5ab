"""The glossary's entries, and how a club's join the book's."""

from dataclasses import replace
from itertools import pairwise

from markdown_it.token import Token

from .headings import Heading
from .markdown import slug
from .pages import Page

TERM_LEVEL = 3

Entry = tuple[Heading, list[Token]]


def names_of(entry: Heading) -> list[str]:
    return [slug(name) for name in "".join(part.content for part in entry.title).split(",")]


def merged(book: Page, club: Page) -> Page:
    """A club's entry replaces one that shares a name, keeping its anchor. Any other goes in alphabetically."""
    (opening, entries) = _split(book)
    (added_opening, added) = _split(club)
    builtin = {name: heading for heading, _ in entries if heading.level == TERM_LEVEL for name in names_of(heading)}
    for heading, tokens in added:
        if heading.level != TERM_LEVEL:  # the book has its own grouping, so only the words under it are kept
            added_opening += tokens[3:]
            continue
        old = next((builtin[name] for name in names_of(heading) if name in builtin), None)
        if (at := next((at for at, (other, _) in enumerate(entries) if other is old), None)) and old:
            kept = replace(heading, anchor=old.anchor, other_names=tuple(set(names_of(old)) - set(names_of(heading))))
            entries[at] = kept, [replace(tokens[0], attrs={"id": old.anchor}), *tokens[1:]]
        else:
            before = [at for at, (h, _) in enumerate(entries) if h.level == TERM_LEVEL and h.anchor < heading.anchor]
            entries.insert(max(before, default=0) + 1, (heading, tokens))
    tokens = [*opening, *added_opening, *(token for _, part in entries for token in part)]
    return replace(book, tokens=tokens, headings=[heading for heading, _ in entries])


def _split(page: Page) -> tuple[list[Token], list[Entry]]:
    starts = [*(at for at, token in enumerate(page.tokens) if token.type == "heading_open"), len(page.tokens)]
    parts = [page.tokens[start:end] for start, end in pairwise(starts)]
    return page.tokens[: starts[0]], list(zip(page.headings, parts, strict=True))
