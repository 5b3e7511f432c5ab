"""The files that pages link to. One is published only if it has been cleaned, or can hold nothing private."""

from collections.abc import Iterable
from functools import partial
from pathlib import PurePosixPath

from ..art.pictures import MAX_PHOTO_BYTES, NotAPictureError
from ..content.book import Book
from ..content.text import read_bytes
from ..document.document import Document
from ..markup.addresses import Attachment
from ..memory import Memory, fingerprint
from ..mistakes import ContentError, Mistakes, Place
from .photos import PHOTOS, for_the_web

MAX_FILE_BYTES = 10_000_000
_PLAIN_TEXT = (".txt", ".csv", ".tsv", ".ics")
_RECORDINGS = ".mov .mp4 .m4v .3gp .webm .mkv .avi .m4a .mp3 .wav .aac .ogg"
_CAMERA_FILES = ".heic .heif .hif .jxl .jp2 .psd .dng .cr2 .cr3 .crw .nef .nrw .arw .raf .orf .rw2 .pef .srw"
_REMEDIES = {
    **dict.fromkeys(_RECORDINGS.split(), "Upload it to a video or audio service, and link to it there."),
    **dict.fromkeys(_CAMERA_FILES.split(), "Save it as a JPEG."),
    ".svgz": "Save it as a plain SVG.",
    ".zip": "Link to the files in it one by one.",
}
_ANY_OTHER = "Save it as a PDF, a JPEG or plain text."
_AS_IS = "If you are sure that it holds nothing private, list it under “publish as is:” in {}."


def attachments(book: Book, documents: Iterable[Document], mistakes: Mistakes, memory: Memory) -> dict[str, bytes]:
    published = {}
    for attachment in {found for document in documents for found in document.find(Attachment)}:
        published[attachment.published] = b""  # so that links to a refused file are not reported as well
        with mistakes.at(attachment.embedded_at or Place(attachment.path)):
            published[attachment.published] = _published(book, attachment, memory)
    return published


def _published(book: Book, attachment: Attachment, memory: Memory) -> bytes:
    suffix = PurePosixPath(attachment.name).suffix.lower()
    limit = MAX_FILE_BYTES if suffix not in PHOTOS and suffix not in _REMEDIES else MAX_PHOTO_BYTES
    saved = attachment.data if attachment.embedded_at else read_bytes(attachment.path, limit)
    if attachment.name in book.as_is:
        return saved
    try:
        return memory.recall(("attachment", attachment.name), fingerprint(saved), partial(_cleaned, saved, suffix))
    except ContentError as error:
        settings = book.club.path.name if book.club else "the front matter of index.md"
        raise ContentError(f"{error.message} {_AS_IS.format(settings)}") from error


def _cleaned(saved: bytes, suffix: str) -> bytes:
    if suffix in PHOTOS:
        return for_the_web(saved)
    if suffix in _PLAIN_TEXT and _is_only_text(saved):
        return saved
    # Imported here, since most builds link to no document and its libraries are slow to load.
    from .documents import CLEANERS

    if suffix in CLEANERS:
        return CLEANERS[suffix](saved)
    try:
        if suffix not in _REMEDIES:
            return for_the_web(saved)  # a picture is still one when it is misnamed
    except NotAPictureError:
        pass
    raise ContentError(
        "A file of this kind can say where it was made, and the build cannot take that out. "
        + _REMEDIES.get(suffix, _ANY_OTHER)
    )


def _is_only_text(saved: bytes) -> bool:
    """Not another kind of file under a wrong name, nor a calendar with a photo written into it."""
    is_wide = saved.startswith((b"\xff\xfe", b"\xfe\xff"))
    text = saved.decode("utf-16" if is_wide else "latin-1", errors="replace")
    return "\0" not in text and "base64" not in text.lower()
