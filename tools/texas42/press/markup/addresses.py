"""Turn the addresses that authors write into addresses on the site."""

import posixpath
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from markdown_it.token import Token

from ...game.phrases import listed, unknown
from ..content.pages import url_of
from ..content.stray_files import is_draft, is_page
from ..content.text import tidy
from ..mistakes import ContentError, Place
from .checker import Checker
from .parts import Part

OUTSIDE_SCHEMES = ("http", "https", "mailto", "tel", "sms", "webcal", "geo")
_SITE = re.compile(r"www\.|[\w.-]+\.[a-z]{2,}/|[\w.-]+\.(?:com|org|net|edu|gov|us|io|club|info)$", re.IGNORECASE)
_PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".avif", ".svg")


@dataclass(frozen=True)
class Attachment(Part):
    """A file of the content that a page links to, and so is published."""

    name: str
    path: Path
    embedded_at: Place | None = None
    """Where it stands, if it is a picture written into a page."""
    data: bytes = field(default=b"", repr=False)
    is_as_is: bool = False
    """Whether its author wants it published untouched."""

    @property
    def suffix(self) -> str:
        return posixpath.splitext(self.name)[1].lower()

    @property
    def published(self) -> str:
        # Hosts and upload tools drop a path that has a leading dot.
        address = "files/" + re.sub(r"(^|/)\.", r"\1dot-", self.name)
        is_drawn_as_png = self.suffix == ".svg" and not self.is_as_is
        return f"{address}.png" if is_drawn_as_png else address


@dataclass(frozen=True)
class Link(Part):
    """The start of a link; its words and its end are ordinary tokens."""

    address: str
    place: Place
    title: str
    attachment: Attachment | None = None


@dataclass(frozen=True)
class Picture(Part):
    attachment: Attachment
    description: str
    title: str


def check_link(checker: Checker, token: Token) -> Link:
    """Pages may be named by their .md file."""
    written = str(token.attrs["href"])
    place = token.meta["place"]
    title = str(token.attrs.get("title", ""))
    if _scheme(written) in OUTSIDE_SCHEMES:
        return Link(written, place, title)
    name, hash_mark, fragment = written.partition("#")
    name = name.removeprefix("./")
    if is_page(whole := unquote(written)) and _attachment(checker, written, place):  # the # is part of the file's name
        return Link(url_of(whole), place, title)
    if is_page(unquote(name)):
        return Link(_to_heading(checker, url_of(unquote(name)), hash_mark, fragment), place, title)
    if attachment := _attachment(checker, written, place):
        return Link(quote(attachment.published), place, title, attachment)
    if attachment := _attachment(checker, name, place):
        return Link(quote(attachment.published) + hash_mark + fragment, place, title, attachment)
    if _SITE.match(name):
        raise ContentError(f"Start “{written[:100]}” with https:// to link to another site.")
    if "@" in name and not _scheme(name):
        raise ContentError(f"Start “{written[:100]}” with mailto: to link to an email address.")
    if scheme := _scheme(written):
        raise ContentError(
            f"A link cannot start with “{scheme}:”. Use {listed((f'{s}:' for s in OUTSIDE_SCHEMES), 'or')}"
        )
    return Link(_to_heading(checker, name, hash_mark, fragment), place, title)


def _to_heading(checker: Checker, url: str, hash_mark: str, fragment: str) -> str:
    target = checker.book.pages.get(unquote(url)) if url else checker.page
    anchor = target.anchor_for(unquote(fragment)) if target and fragment else None
    return url + hash_mark + (quote(anchor) if anchor else fragment)


def check_picture(checker: Checker, token: Token) -> Picture:
    written = str(token.attrs["src"])
    if _scheme(written) or written.startswith("//"):
        raise ContentError(f"“{unquote(written)[:100]}” is elsewhere. Save the picture in the content folder.")
    if attachment := _attachment(checker, written, token.meta["place"]):
        if not attachment.name.lower().endswith(_PICTURES):
            message = f"Browsers cannot show “{attachment.path.name}”. Save it as one of: {' '.join(_PICTURES)}"
            raise ContentError(message)
        return Picture(attachment, checker.check(checker, token.children or ()).text, str(token.attrs.get("title", "")))
    here = posixpath.dirname(f"/{checker.page.name}")
    pictures = [posixpath.relpath(f"/{name}", here) for name in checker.book.files if name.lower().endswith(_PICTURES)]
    raise ContentError(unknown("picture", unquote(written), pictures) + " It must be inside the content folder.")


def _scheme(address: str) -> str:
    try:
        return urlsplit(address).scheme
    except ValueError as error:
        raise ContentError(f"“{address[:100]}” is not an address.") from error


def _attachment(checker: Checker, written: str, place: Place) -> Attachment | None:
    if written in checker.page.pictures:
        return Attachment(written, checker.page.path, place, checker.page.pictures[written])
    from_page = tidy(unquote(written)).replace("\\", "/")
    name = checker.book.linkable.get(
        posixpath.normpath(posixpath.join(posixpath.dirname(checker.page.name), from_page))
    )
    if name and is_draft(name):
        raise ContentError(
            f"“{name}” is a draft, since a name in its path starts with _. Move or rename it to publish it."
        )
    return Attachment(name, checker.book.files[name], is_as_is=name in checker.book.as_is) if name else None
