"""A PDF without its photos' tags, its own record of who made it, or its earlier versions."""

import io
from collections.abc import Iterator

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Stream

from ..mistakes import ContentError
from .photos import untagged

_RECORDS = ("/Metadata", "/PieceInfo", "/Thumb")
"""Where programs keep their own notes on a page or a picture, and sometimes the whole original."""
_COMMENTS = (Name.Text, Name.Highlight, Name.Underline, Name.Squiggly, Name.StrikeOut, Name.Caret)
"""Marks on a page whose words show only when a reader opens them."""
_CANNOT_CLEAN = "This PDF {}, so the build cannot make sure that it is safe. Print it to a new PDF."


def clean_pdf(saved: bytes) -> bytes:
    try:
        with pikepdf.open(io.BytesIO(saved)) as pdf:
            for indirect in pdf.objects:
                for dictionary in _dictionaries(indirect):
                    _clean(dictionary)
            for page in pdf.pages:
                page.externalize_inline_images(min_size=0)
            for stream in (one for one in pdf.objects if isinstance(one, Stream)):
                _clean_picture(stream)
            for key in set(pdf.docinfo.keys()) - {"/Title"}:
                del pdf.docinfo[key]
            made = io.BytesIO()
            pdf.save(made, deterministic_id=True, fix_metadata_version=False)  # only what is still in use is written
            return made.getvalue()
    except pikepdf.PasswordError as error:
        raise ContentError(_CANNOT_CLEAN.format("has a password")) from error
    except pikepdf.PdfError as error:
        raise ContentError(_CANNOT_CLEAN.format("is damaged")) from error


def _dictionaries(holder: object) -> Iterator[Object]:
    """An object, and those written inside it."""
    if isinstance(holder, Dictionary | Stream):
        yield holder
    if isinstance(holder, Dictionary | Stream | Array):
        parts = list(holder) if isinstance(holder, Array) else [part for _, part in holder.items()]
        for part in (part for part in parts if isinstance(part, Object) and not part.is_indirect):
            yield from _dictionaries(part)


def _clean(dictionary: Object) -> None:
    if "/EF" in dictionary or dictionary.get("/Subtype") in (Name.Movie, Name.Sound, Name.RichMedia):
        raise ContentError(_CANNOT_CLEAN.format("has another file attached"))
    if dictionary.get("/Subtype") in _COMMENTS and str(dictionary.get("/Contents", "")).strip():
        raise ContentError("This PDF has comments, which anyone who opens it could read. Take them out.")
    is_mark = "/Rect" in dictionary and dictionary.get("/Subtype") != Name.Widget
    for key in (*_RECORDS, "/T") if is_mark else _RECORDS:  # on a mark, /T says who made it
        if key in dictionary:
            del dictionary[key]


def _clean_picture(stream: Stream) -> None:
    """Only JPEGs go into a PDF as whole files. Other pictures are bare pixels."""
    stated = stream.get("/Filter", Array())
    filters = list(stated) if isinstance(stated, Array) else [stated]
    if Name.JPXDecode in filters:
        raise ContentError(_CANNOT_CLEAN.format("holds a JPEG 2000 picture"))
    if filters and filters[-1] in (Name.DCTDecode, Name.DCT):
        stream.write(stream.read_raw_bytes(), filter=Array(filters[:-1]))  # so that any wrapping comes off
        stream.write(untagged(stream.read_bytes()), filter=Name.DCTDecode)
