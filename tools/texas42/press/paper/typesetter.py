"""Run Typst. Words reach it as JSON, so nothing an author writes is ever read as Typst code."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, cast

import typst
from PIL import Image

from ...game.tiles import TILES
from ..art.drawing import ALL_STROKES, PIPS
from ..art.fonts import PDF_STANDARD, paper_fonts
from ..mistakes import Place, TemplateError

Sources = tuple[tuple[str, bytes], ...]

_PICTURE_PPI = 72
"""One pixel to the point, so that a picture's template can give its size in pixels."""
_PREVIEW_PPI = 26
_PREVIEW_COLORS = 16
_DRAWINGS = {
    "pips": PIPS,
    "strokes": ALL_STROKES,
    "tiles": [{"name": str(t), "spoken": t.spoken, "ends": (t.high, t.low), "count": t.count} for t in TILES],
}


@dataclass(frozen=True)
class Typeset:
    data: bytes
    reports: str = "[]"
    """What the template said with `report`, as JSON."""

    def reported(self, fact: str) -> list[Any]:
        return [report[fact] for report in json.loads(self.reports) if fact in report]

    @property
    def pages(self) -> int:
        """0 if the template did not say."""
        return int(max(self.reported("pages"), default=0))

    @cached_property
    def preview(self) -> bytes:
        """A small picture of the first page."""
        source = b'#set page(width: auto, height: auto, margin: 0pt)\n#image("whole.pdf", height: 9in)'
        picture = Image.open(io.BytesIO(_placed(self, source, "png")))
        small = io.BytesIO()
        picture.convert("RGB").quantize(_PREVIEW_COLORS).save(small, "png")
        return small.getvalue()


@dataclass(frozen=True)
class Press:
    """Typesets templates, all with the same name, color and so on. Nothing unchanged is typeset twice."""

    templates: Path
    imprint: Mapping[str, object]

    def pdf(self, name: str, /, **data: object) -> Typeset:
        return self._run(name, "pdf", data)

    def png(self, name: str, /, **data: object) -> bytes:
        return self._run(name, "png", data).data

    def bind(self, name: str, pdfs: Mapping[str, Typeset], /, **data: object) -> bytes:
        """For a template that places the pages of other PDFs, which leaves it without tags."""
        files = (*self._sources(), *((file, pdf.data) for file, pdf in pdfs.items()))
        return _bind(self.templates / "typst" / name, self._json(data), files)

    def _run(self, name: str, kind: Literal["pdf", "png"], data: Mapping[str, object]) -> Typeset:
        return _compile(self.templates / "typst", name, kind, self._json(data), self._sources())

    def _sources(self) -> Sources:
        return tuple((path.name, path.read_bytes()) for path in sorted(self.templates.glob("typst/*.typ")))

    def _json(self, data: Mapping[str, object]) -> str:
        return json.dumps({**self.imprint, **data, **_DRAWINGS})


def folded(templates: Path, booklet: Typeset) -> Typeset:
    """Typst cannot tag pages that it copies from a PDF, so this one is for printing only."""
    path = templates / "typst" / "folding.typ"
    with _blaming(path):
        return _fold(path.read_bytes(), booklet)


@lru_cache(maxsize=2)
def _fold(source: bytes, booklet: Typeset) -> Typeset:
    return Typeset(_placed(booklet, source, "pdf"))


@lru_cache(maxsize=4)
def _bind(template: Path, data: str, files: Sources) -> bytes:
    with _blaming(template), _folder_of(files) as folder:
        compiler = typst.Compiler(
            folder / template.name, root=folder, font_paths=paper_fonts(), sys_inputs={"data": data}
        )
        return cast(bytes, compiler.compile(format="pdf"))


def _placed(pdf: Typeset, source: bytes, kind: Literal["pdf", "png"]) -> bytes:
    """Runs a template that places the pages of `whole.pdf`."""
    with _folder_of((("whole.pdf", pdf.data),)) as folder:
        compiler = typst.Compiler(source, root=folder, font_paths=paper_fonts(), sys_inputs={"pages": str(pdf.pages)})
        return cast(bytes, compiler.compile(format=kind, ppi=_PREVIEW_PPI))


@contextmanager
def _folder_of(files: Sources) -> Iterator[Path]:
    """Typst reads a PDF only from a file."""
    with TemporaryDirectory() as folder:
        for name, data in files:
            Path(folder, name).write_bytes(data)
        yield Path(folder)


@lru_cache(maxsize=32)
def _compile(folder: Path, name: str, kind: Literal["pdf", "png"], data: str, _sources: Sources) -> Typeset:
    """`_sources` is here so that an edited template is never answered from the cache."""
    with _blaming(folder / name):
        compiler = typst.Compiler(folder / name, root=folder, font_paths=paper_fonts(), sys_inputs={"data": data})
        made = compiler.compile(format=kind, ppi=_PICTURE_PPI, pdf_standards=[PDF_STANDARD] if kind == "pdf" else [])
        reports = compiler.query("<report>", field="value")
    if not isinstance(made, bytes):
        raise TemplateError("a picture must be a single page.", Place(folder / name))
    return Typeset(made, reports)


@contextmanager
def _blaming(template: Path) -> Iterator[None]:
    try:
        yield
    except typst.TypstError as error:
        where = re.search(r"([\w-]+\.typ):(\d+)", error.diagnostic)
        place = Place(template.with_name(where[1]), int(where[2])) if where else Place(template)
        raise TemplateError(error.message, place) from error
    except OSError as error:
        raise TemplateError(str(error), Place(template)) from error
