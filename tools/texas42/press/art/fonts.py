"""The typefaces that Typst may use."""

from functools import cache, lru_cache
from typing import Literal

import typst

from ..paths import TEMPLATES

PDF_STANDARD: Literal["ua-1"] = "ua-1"
"""It tags the text for screen readers, and refuses a character that the font would print as a box."""
_SPECIMEN = b'#set document(title: "Specimen", date: none)\n#text(font: "Libertinus Serif", sys.inputs.words)'
_PUNCTUATION = str.maketrans("", "", "‘’“”–—…")  # in most paragraphs, and in every font


@cache
def paper_fonts() -> typst.Fonts:
    """Only ours and Typst's own, so that every machine makes the same bytes."""
    return typst.Fonts(include_system_fonts=False, font_paths=[TEMPLATES / "fonts" / "paper"])


@lru_cache(maxsize=4096)
def can_print(words: str) -> bool:
    if words.translate(_PUNCTUATION).isascii():
        return True
    specimen = typst.Compiler(_SPECIMEN, font_paths=paper_fonts(), sys_inputs={"words": words})
    try:
        specimen.compile(pdf_standards=PDF_STANDARD)
    except typst.TypstError:
        return False
    return True
