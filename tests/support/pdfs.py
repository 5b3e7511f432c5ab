"""Reads what a PDF says, and where."""

import re

from pypdf import PdfReader


def runs(page):
    """Each piece of text, with its size and place."""
    found = []

    def note(text, matrix, _text_matrix, _font, size):
        if text.strip():
            found.append((text, size * abs(matrix[0]), matrix[4], matrix[5]))

    page.extract_text(visitor_text=note)
    return found


def families(page):
    """The typefaces that a page draws on."""
    fonts = (font.get_object() for font in page["/Resources"]["/Font"].values())
    return {re.search(r"\+([A-Za-z]+)", font["/BaseFont"])[1] for font in fonts}


def tags(path):
    """Each element of the structure that a screen reader follows, as its kind and any spoken name."""
    found, waiting = [], [PdfReader(path).trailer["/Root"]["/StructTreeRoot"]]
    while waiting:
        node = waiting.pop().get_object()
        if isinstance(node, list):
            waiting += node
        elif isinstance(node, dict):
            found.append((node.get("/S"), node.get("/Alt")))
            waiting += [node["/K"]] if "/K" in node else []
    return found
