"""A Word, Excel, PowerPoint or OpenDocument file without its photos' tags or its author's name."""

import io
import re
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from lxml import etree

from ..art.pictures import MAX_PHOTO_BYTES, NotAPictureError
from ..mistakes import ContentError
from .markup import LOCAL_PATH, read_xml, write_xml
from .photos import untagged
from .svg import clean_svg

_XML = (".xml", ".rels", ".vml", ".rdf")
_NESTED = (".docx", ".xlsx", ".pptx")
_AUTHORS = ("creator", "lastModifiedBy", "initial-creator", "printed-by")
_PICTURES_IN_XML = ("binData", "binary-data")
# Fonts, printer settings, layout caches and vector drawings. They are safe unless a tagged photo lies inside.
_PLAIN_PART = re.compile(
    r"mimetype|layout-cache|.*(?:/|\.(?:emf|wmf|svm|odttf|fntdata|ttf|otf)|printerSettings\d*\.bin)"
)
_TAGS = re.compile(rb"Exif\0\0|eXIf|ns\.adobe\.com/xap")
# An author can easily forget that these are in a file. Only the author knows whether they are meant for readers.
_NOTES = {
    "comments": ("{*}comment", "{*}threadedComment", "{*}cm", "{*}annotation/{*}p"),
    "tracked changes": ("{*}del", "{*}ins", "{*}moveFrom", "{*}change-info", "{*}rcc"),
}
_HAS_NOTES = "This document has {}, which anyone who opens it could read. Take them out, or save the document as a PDF."
_CANNOT_CLEAN = "This document holds “{}”, which the build cannot clean. Save the document as a PDF."


def clean_office(saved: bytes, *, is_nested: bool = False) -> bytes:
    made = io.BytesIO()
    try:
        with ZipFile(io.BytesIO(saved)) as original, ZipFile(made, "w") as clean:
            if sum(part.file_size for part in original.infolist()) > MAX_PHOTO_BYTES:
                raise ContentError(f"This document unpacks to over {MAX_PHOTO_BYTES:,} bytes. Save it as a PDF.")
            for part in original.infolist():  # in order, since OpenDocument needs its first part first
                data = _cleaned(part.filename, original.read(part), is_nested=is_nested)
                clean.writestr(ZipInfo(part.filename), data, part.compress_type)
    except (BadZipFile, RuntimeError, EOFError) as error:
        raise ContentError("This document is damaged, or has a password. Save it again, or as a PDF.") from error
    return made.getvalue()


def _cleaned(name: str, data: bytes, *, is_nested: bool) -> bytes:
    suffix = PurePosixPath(f"_{name}".replace("/", "/_")).suffix.lower()  # one part is called just “.rels”
    if not data or (_PLAIN_PART.fullmatch(name) and not _TAGS.search(data)):
        return data
    if suffix in _XML:
        return _clean_xml(name, data)
    if suffix == ".svg":
        return clean_svg(data)
    if suffix in _NESTED and not is_nested:  # a chart keeps its figures in a workbook
        return clean_office(data, is_nested=True)
    try:
        return untagged(data)
    except NotAPictureError as error:
        raise ContentError(_CANNOT_CLEAN.format(PurePosixPath(name).name)) from error


def _clean_xml(name: str, data: bytes) -> bytes:
    root = read_xml(data)
    _refuse_notes(root)
    for element in root.iter("{*}*"):
        kind = etree.QName(element).localname
        if kind in _PICTURES_IN_XML:
            raise ContentError(_CANNOT_CLEAN.format(name))
        if kind in _AUTHORS:
            element.text = None
        for key, value in element.items():
            if LOCAL_PATH.match(value):  # Word notes where a picture or a template came from
                element.set(key, re.split(r"[\\/]", value.rstrip("\\/"))[-1])
    return write_xml(root)


def _refuse_notes(root: etree._Element) -> None:
    for kind, paths in _NOTES.items():
        if any(root.find(f".//{path}") is not None for path in paths):
            raise ContentError(_HAS_NOTES.format(kind))
    # A PowerPoint slide keeps its notes in a part of their own, and an OpenDocument slide keeps them inside it.
    spoken = ".//{*}r" if etree.QName(root).localname == "notes" else ".//{*}page/{*}notes//{*}p"
    if any("".join(words.itertext()).strip() for words in root.iterfind(spoken)):
        raise ContentError(_HAS_NOTES.format("speaker notes"))
