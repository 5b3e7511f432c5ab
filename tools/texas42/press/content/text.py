"""Turn a saved file into clean text."""

import re
import unicodedata
from pathlib import Path

import webencodings

from ..mistakes import Place, UnreadableError
from .comments import emptied
from .embedded_pictures import lifted

MAX_TEXT_BYTES = 500_000
MAX_LINE_LENGTH = 10_000
SOFT_RETURN = "\v"
"""A word processor's break within a paragraph. It is not counted as a line."""
_MAX_BYTES_WITH_PICTURES = 100_000_000

_LINE_END = re.compile(r"\r\n?")
_ODD_SPACE = re.compile("[\u00a0\u2007\u202f\f]")
_INVISIBLE = re.compile("[\u200b\ufeff\x01-\x08\x0e-\x1f\x7f]")
_FROM_WORD = str.maketrans({"\x1e": "-"} | dict.fromkeys("\x85\u2028\u2029", SOFT_RETURN))


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not path.is_file():
            raise UnreadableError("This is not a file that can be read.", Place(path))
        if (size := path.stat().st_size) > limit:
            raise _too_large(path, size, limit)
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"The file cannot be read: {error.strerror}.", Place(path)) from error


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", text).translate(_FROM_WORD)
    return _INVISIBLE.sub("", _ODD_SPACE.sub(" ", _LINE_END.sub("\n", text)))


def read_text(path: Path) -> str:
    """The file's text with plain spaces and line ends, and with its comments emptied."""
    return _clean(_decode(read_bytes(path, MAX_TEXT_BYTES), path), path)


def read_with_pictures(path: Path) -> tuple[str, dict[str, bytes]]:
    """The text, and by name the pictures written into it, which do not count towards its limits."""
    text, pictures = lifted(_decode(read_bytes(path, _MAX_BYTES_WITH_PICTURES), path))
    if (size := len(text.encode())) > MAX_TEXT_BYTES:
        raise _too_large(path, size, MAX_TEXT_BYTES)
    return _clean(text, path), pictures


def _too_large(path: Path, size: int, limit: int) -> UnreadableError:
    return UnreadableError(f"The file is {size:,} bytes; the limit is {limit:,}.", Place(path))


def _clean(text: str, path: Path) -> str:
    text = tidy(text)
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > MAX_LINE_LENGTH:
            raise UnreadableError(f"The line is over {MAX_LINE_LENGTH:,} characters. Break it up.", Place(path, number))
    return emptied(text, Place(path, 1)).rstrip("\n") + "\n"


def _decode(saved: bytes, path: Path) -> str:
    try:
        return str(webencodings.decode(saved, "utf-8", errors="strict")[0])
    except UnicodeDecodeError as error:
        place = Place(path, saved.count(b"\n", 0, error.start) + 1)
        raise UnreadableError("The file is not UTF-8. Save it as UTF-8.", place) from error
