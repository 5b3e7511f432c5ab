"""Turn the addresses that authors write into addresses on the site."""

import os
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from ...game.phrases import unknown
from ..content.pages import PAGE_SUFFIXES, url_of
from ..content.text import read_bytes
from ..problems import ContentError, Place
from .context import Context

MAX_ATTACHMENT_BYTES = 10_000_000
OUTSIDE_SCHEMES = ("http", "https", "mailto", "tel")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")


def link_address(context: Context, written: str, place: Place) -> str:
    """Pages may be named by their .md file. A linked file in the content folder is copied to the site."""
    if _scheme(written) in OUTSIDE_SCHEMES:
        return written
    name, hash_mark, fragment = written.partition("#")
    name = name.removeprefix("./")
    if name.lower().startswith("www."):
        raise ContentError(f"Start “{written[:100]}” with https:// to link to another site.")
    path = PurePosixPath(unquote(name))
    if path.suffix.lower() in PAGE_SUFFIXES:
        name = url_of(Path(path.name))
    elif name and (file := _content_file(context, name)):
        name = _attach(context, file)
    address = name + hash_mark + fragment
    context.link_places.setdefault(address, place)
    return address


def picture_address(context: Context, written: str) -> str:
    if _scheme(written) or written.startswith("//"):
        raise ContentError(f"“{unquote(written)[:100]}” is elsewhere. Save the picture in the content folder.")
    if file := _content_file(context, written):
        if file.suffix.lower() not in _PICTURES:
            raise ContentError(f"Browsers cannot show “{file.name}”. Save it as one of: {' '.join(_PICTURES)}")
        return _attach(context, file)
    folder = context.edition.book.folder
    found = (path for path in folder.rglob("*") if path.suffix.lower() in _PICTURES)
    pictures = [Path(os.path.relpath(path, context.page.path.parent)).as_posix() for path in found]
    raise ContentError(unknown("picture", unquote(written), pictures) + " It must be inside the content folder.")


def _scheme(address: str) -> str:
    try:
        return urlsplit(address).scheme
    except ValueError as error:
        raise ContentError(f"“{address[:100]}” is not an address.") from error


def _content_file(context: Context, written: str) -> Path | None:
    try:
        file = (context.page.path.parent / unquote(written).replace("\\", "/")).resolve()
        return file if file.is_relative_to(context.edition.book.folder) and file.is_file() else None
    except (OSError, ValueError, RuntimeError):  # a name too long, a NUL, a loop of links
        return None


def _attach(context: Context, file: Path) -> str:
    name = f"files/{file.relative_to(context.edition.book.folder).as_posix()}"
    context.edition.attachments[name] = read_bytes(file, MAX_ATTACHMENT_BYTES)
    return quote(name)
