"""Redraw a PDF as if it were printed and scanned, so that it holds nothing but what its pages show."""

import io

from PIL import Image
from pypdfium2 import PdfDocument, PdfiumError

from ..mistakes import ContentError

MAX_PAGES = 100
MAX_INCHES = 50
_POINTS_AN_INCH = 72
_DOTS_AN_INCH = 150
_MAX_DOTS = 3000
"""On the longer side. A poster is read from further away, so it can have fewer to the inch."""


def redrawn(saved: bytes) -> bytes:
    made = io.BytesIO()
    try:
        with PdfDocument(saved) as original:
            _refuse_if_large(original)
            original.init_forms()  # or what was typed into a form would not be drawn
            for page in original:
                longer_side = max(page.get_size())
                scale = min(_DOTS_AN_INCH / _POINTS_AN_INCH, _MAX_DOTS / longer_side)
                _add_page(made, page.render(scale=scale).to_pil(), scale * _POINTS_AN_INCH)
    except PdfiumError as error:
        raise ContentError("This PDF is damaged, or needs a password. Open it, and print it to a new PDF.") from error
    return made.getvalue()


def _refuse_if_large(pdf: PdfDocument) -> None:
    if len(pdf) > MAX_PAGES:
        raise ContentError(f"This PDF has {len(pdf):,} pages; the limit is {MAX_PAGES}. Split it into shorter ones.")
    for index in range(len(pdf)):
        inches = max(pdf.get_page_size(index)) / _POINTS_AN_INCH
        if inches > MAX_INCHES:
            raise ContentError(
                f"Page {index + 1} of this PDF is {inches:,.0f} inches long; the limit is {MAX_INCHES}. "
                "Print it to a PDF on smaller paper."
            )


def _add_page(pdf: io.BytesIO, page: Image.Image, dots_an_inch: float) -> None:
    """One page at a time keeps the memory low. With no dates, every build makes the same bytes."""
    is_begun = bool(pdf.getvalue())
    page.save(pdf, "PDF", append=is_begun, resolution=dots_an_inch, creationDate=None, modDate=None)
