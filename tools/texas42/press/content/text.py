"""Turn a saved file into clean text."""

import codecs
import re
import unicodedata
from pathlib import Path

from ..problems import Place, UnreadableError

MAX_TEXT_BYTES = 500_000
MAX_LINE_LENGTH = 10_000

_LINE_END = re.compile(r"\r\n?")
_ODD_SPACE = re.compile("[\u00a0\u2007\u202f]")
_INVISIBLE = re.compile("[\u200b\ufeff\x1a]")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not path.is_file():
            raise UnreadableError("This is not a file that can be read.", Place(path))
        if (size := path.stat().st_size) > limit:
            raise UnreadableError(f"The file is {size:,} bytes; the limit is {limit:,}.", Place(path))
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"The file cannot be read: {error.strerror}.", Place(path)) from error


def read_text(path: Path) -> str:
    """The file's text with plain spaces and line ends."""
    text = unicodedata.normalize("NFC", _decode(read_bytes(path, MAX_TEXT_BYTES), path))
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", _LINE_END.sub("\n", text)))
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > MAX_LINE_LENGTH:
            raise UnreadableError(f"The line is over {MAX_LINE_LENGTH:,} characters. Break it up.", Place(path, number))
    return text.rstrip("\n") + "\n"


def _decode(saved: bytes, path: Path) -> str:
    try:
        if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text = saved.decode("utf-16")
        else:
            text = saved.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        # Any bytes at all decode as Windows-1252, so guessing it could garble accents without a word.
        looks = "UTF-16" if b"\0" in saved else "Windows-1252"
        place = Place(path, saved.count(b"\n", 0, error.start) + 1)
        raise UnreadableError(f"The file is not UTF-8; it looks like {looks}. Save it as UTF-8.", place) from error
    if "\0" in text:
        message = (
            "The file is not UTF-8; it looks like UTF-16, or is damaged: it has a NUL character. Save it as UTF-8."
        )
        raise UnreadableError(message, Place(path, text.count("\n", 0, text.index("\0")) + 1))
    return text
