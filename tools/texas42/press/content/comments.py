"""An author's private notes: <!-- like this -->. Their words are taken out before anything else reads a file."""

import re

from ..mistakes import Place, UnreadableError

# A word processor turns the hyphens into dashes.
_MARK = re.compile(r"(?P<start><!(?:--|-?[—–]))|(?:--|[—–]-?)>")
EMPTIED = re.compile(r"<!--[\sx]*-->")
"""What is left of a comment once it has been emptied."""


def emptied(text: str, first: Place) -> str:
    """The text with an x for each line of each comment, so that lines keep their numbers and paragraphs stay whole."""
    pieces = []
    copied_to = 0
    for start, end in _comments(text, first):
        stand_in = re.sub(r"\S.*", "x", text[start.end() : end.start()])
        pieces += [text[copied_to : start.start()], f"<!--{stand_in}-->"]
        copied_to = end.end()
    return "".join([*pieces, text[copied_to:]])


def without_comments(text: str) -> str:
    """For text that has been emptied. Every other line keeps its number."""
    return EMPTIED.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def _comments(text: str, first: Place) -> list[tuple[re.Match[str], re.Match[str]]]:
    """The marks that start and end each one. They must pair off, or there is no telling what is private."""

    def place(mark: re.Match[str]) -> Place:
        return first.at(first.line + text.count("\n", 0, mark.start()))

    comments: list[tuple[re.Match[str], re.Match[str]]] = []
    start = None
    for mark in _MARK.finditer(text):
        if start and mark["start"]:
            break
        if start:
            comments.append((start, mark))
            start = None
        elif mark["start"]:
            start = mark
        elif comments:
            raise UnreadableError(
                f"Does the comment on line {place(comments[-1][0]).line} end at this “{mark[0]}”, or at the one "
                "before? Write an arrow as -> instead.",
                place(mark),
            )
    if start:
        raise UnreadableError("This comment never ends. End it with two hyphens and a >, like this: -->", place(start))
    return comments
