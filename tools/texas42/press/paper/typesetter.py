"""Run Typst. Words reach it as JSON, so nothing an author writes is ever read as Typst code."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import typst

from ..drawing import ALL_STROKES, PIPS
from ..problems import ContentError, Place

DOES_NOT_FIT = "does not fit"

Sources = tuple[tuple[str, bytes], ...]


def typeset(templates: Path, name: str, kind: Literal["pdf", "png"], /, **data: object) -> bytes:
    folder = templates / "typst"
    sources = tuple((path.name, path.read_bytes()) for path in sorted(folder.glob("*.typ")))
    return _compile(folder, name, kind, json.dumps({**data, "pips": PIPS, "strokes": ALL_STROKES}), sources)


@cache
def _fonts() -> typst.Fonts:
    # Typst's own fonts only, so that every machine makes the same bytes.
    return typst.Fonts(include_system_fonts=False)


@lru_cache(maxsize=32)
def _compile(folder: Path, name: str, kind: Literal["pdf", "png"], data: str, _sources: Sources) -> bytes:
    """`_sources` is here so that an edited template is never answered from the cache."""
    try:
        compiler = typst.Compiler(folder / name, root=folder, font_paths=_fonts(), sys_inputs={"data": data})
        # PDF/UA tags the text for screen readers, and refuses a character that the font would print as a box.
        made = compiler.compile(format=kind, ppi=72, pdf_standards=["ua-1"] if kind == "pdf" else [])
    except typst.TypstError as error:
        if DOES_NOT_FIT in error.message:
            raise ContentError(error.message.removeprefix("assertion failed: ")) from error
        if missing := re.search(r'`"(.+?)"` could not be displayed', error.message):
            raise ContentError(f"The card’s font cannot print “{missing[1]}”.") from error
        where = re.search(r"([\w-]+\.typ):(\d+)", error.diagnostic)
        place = Place(folder / where[1], int(where[2])) if where else Place(folder / name)
        raise ContentError(f"Template error: {error.message}", place) from error
    except OSError as error:
        raise ContentError(f"Template error: {error}", Place(folder / name)) from error
    if not isinstance(made, bytes):
        raise ContentError("Template error: a picture must be a single page.", Place(folder / name))
    return made
