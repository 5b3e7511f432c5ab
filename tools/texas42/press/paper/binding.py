"""A pack as one PDF: a page that says what to print, and then pages copied from the single files."""

from collections.abc import Mapping
from itertools import pairwise

from ..content.packs import Pack
from .flow import Node
from .typesetter import Press, Typeset

_COVER_PAGES = 1


def gathered(pack: Pack, made: Mapping[str, Typeset], press: Press) -> bytes:
    pages: list[tuple[str, int]] = []
    contents: list[Node] = []
    for sheets in pack.contents:
        pdf = made[sheets.file]
        sections = _sections(pdf)
        taken = sections.get(sheets.section) if sheets.section else range(1, pdf.pages + 1)
        if not taken:  # a club's first meeting need not have deals
            continue
        shift = _COVER_PAGES + len(pages) + 1 - taken.start
        choices = [] if sheets.section else [(name, _span(part, shift)) for name, part in sections.items()]
        contents.append(
            {"title": sheets.title, "copies": sheets.copies, "pages": _span(taken, shift), "choices": choices}
        )
        pages += [(sheets.file, page) for page in taken]
    sources = {sheets.file: made[sheets.file] for sheets in pack.contents}
    return press.bind("pack.typ", sources, title=pack.title, purpose=pack.purpose, contents=contents, pages=pages)


def _sections(pdf: Typeset) -> dict[str, range]:
    """The pages of each section that the template named."""
    starts = [*pdf.reported("section"), ("", pdf.pages + 1)]
    return {name: range(first, following) for (name, first), (_, following) in pairwise(starts)}


def _span(pages: range, shift: int) -> str:
    """As it is typed into a printer's box for pages."""
    first = pages[0] + shift
    last = pages[-1] + shift
    return str(first) if first == last else f"{first}-{last}"
