"""The files that pages link to. Only what a reader can see in one is published: it is redrawn, or it is plain text."""

from collections.abc import Iterable
from functools import partial

from ..art.pictures import MAX_PHOTO_BYTES, NotAPictureError
from ..art.svg import as_picture
from ..content.book import Book
from ..content.text import read_bytes
from ..document.document import Document
from ..markup.addresses import Attachment
from ..memory import Memory, fingerprint
from ..mistakes import ContentError, Mistakes, Place
from .photos import PHOTOS, WIDEST, for_the_web

MAX_FILE_BYTES = 10_000_000
_PLAIN_TEXT = (".txt", ".csv", ".tsv", ".ics")
_DOCUMENTS = ".doc .docx .docm .xls .xlsx .xlsm .ppt .pptx .ppsx .odt .ods .odp .odg .rtf .pub .pages .numbers .key"
_RECORDINGS = ".mov .mp4 .m4v .3gp .webm .mkv .avi .m4a .mp3 .wav .aac .ogg"
_CAMERA_FILES = ".heic .heif .hif .jxl .jp2 .psd .dng .cr2 .cr3 .crw .nef .nrw .arw .raf .orf .rw2 .pef .srw"
_REMEDIES = {
    **dict.fromkeys(_DOCUMENTS.split(), "Save it as a PDF, read that PDF through, and link to it instead."),
    **dict.fromkeys(_RECORDINGS.split(), "Upload it to a video or audio service, and link to it there."),
    **dict.fromkeys(_CAMERA_FILES.split(), "Save it as a JPEG."),
    ".svgz": "Save it as a plain SVG.",
    ".zip": "Link to the files in it one by one.",
}
_ANY_OTHER = "Save it as a PDF, a JPEG or plain text."
_PDFS_ARE_PICTURES = "Each linked PDF is redrawn as pictures, so it has no links, and no text to select or read aloud."


def attachments(book: Book, documents: Iterable[Document], mistakes: Mistakes, memory: Memory) -> dict[str, bytes]:
    linked = {found.name: found for document in documents for found in document.find(Attachment)}
    published = {}
    for _, attachment in sorted(linked.items()):
        place = attachment.embedded_at or Place(attachment.path)
        if attachment.published in published:
            mistakes.add(place, f"Another file is also published as {attachment.published}. Rename one.")
        published[attachment.published] = b""  # so that links to a refused file are not reported as well
        with mistakes.at(place):
            published[attachment.published] = _published(book, attachment, memory)
    pdfs = sorted(one.path for one in linked.values() if one.suffix == ".pdf" and not one.is_as_is)
    if pdfs:
        mistakes.warn(Place(pdfs[0]), f"{_PDFS_ARE_PICTURES} {_as_is_offer(book)}")
    return published


def _published(book: Book, attachment: Attachment, memory: Memory) -> bytes:
    suffix = attachment.suffix
    may_be_large = suffix in (*PHOTOS, ".pdf", *_REMEDIES)
    limit = MAX_PHOTO_BYTES if may_be_large else MAX_FILE_BYTES
    saved = attachment.data if attachment.embedded_at else read_bytes(attachment.path, limit)
    if attachment.is_as_is:
        return saved
    try:
        return memory.recall(("attachment", attachment.name), fingerprint(saved), partial(_visible, saved, suffix))
    except ContentError as error:
        raise ContentError(f"{error.message} {_as_is_offer(book)}") from error


def _as_is_offer(book: Book) -> str:
    settings = book.club.path.name if book.club else "the front matter of index.md"
    return (
        f"A file listed under “publish as is:” in {settings} goes out untouched, "
        "but everything hidden in it goes out too."
    )


def _visible(saved: bytes, suffix: str) -> bytes:
    if suffix in PHOTOS:
        return for_the_web(saved)
    if suffix == ".svg":
        return for_the_web(as_picture(saved, widest=WIDEST))
    if suffix == ".pdf":
        from .pdf import redrawn  # most builds link to no PDF, and its library is slow to load

        return redrawn(saved)
    if suffix in _PLAIN_TEXT and _is_only_text(saved):
        return saved
    refusal = "A file of this kind can hold more than it shows, such as names, places and hidden text."
    if suffix in _REMEDIES:
        raise ContentError(f"{refusal} {_REMEDIES[suffix]}")
    try:
        return for_the_web(saved)  # a picture is still one when it is misnamed
    except NotAPictureError as error:
        raise ContentError(f"{refusal} {_ANY_OTHER}") from error


def _is_only_text(saved: bytes) -> bool:
    """Not another kind of file under a wrong name, nor a calendar with a photo written into it."""
    is_wide = saved.startswith((b"\xff\xfe", b"\xfe\xff"))
    text = saved.decode("utf-16" if is_wide else "latin-1", errors="replace")
    is_a_document = text.startswith(("%PDF", "{\\rtf", "<?xml"))
    return not is_a_document and "\0" not in text and "base64" not in text.lower()
