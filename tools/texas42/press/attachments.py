"""The files that pages link to, as they are published."""

import io
from collections.abc import Iterable
from functools import lru_cache

from PIL import Image, ImageOps

from .content.text import read_bytes
from .document import Document
from .markup.addresses import MAX_ATTACHMENT_BYTES, Attachment
from .problems import Place, Problems

MAX_FILE_BYTES = MAX_ATTACHMENT_BYTES
MAX_PHOTO_BYTES = 60_000_000
LONGEST_SIDE = 1400
_PHOTOS = (".jpg", ".jpeg", ".png", ".webp", ".avif")
_RAW_PHOTOS = (".heic", ".heif", ".tif", ".tiff", ".dng")


def attachments(documents: Iterable[Document], problems: Problems) -> dict[str, bytes]:
    published = {}
    for attachment in {found for document in documents for found in document.find(Attachment)}:
        path, suffix = attachment.path, attachment.path.suffix.lower()
        with problems.at(Place(path)):
            saved = read_bytes(path, MAX_PHOTO_BYTES if suffix in _PHOTOS else MAX_FILE_BYTES)
            tamed = _for_the_web(saved) if suffix in _PHOTOS else None
            if not tamed and suffix in _PHOTOS + _RAW_PHOTOS:
                problems.warn(
                    Place(path), "This picture is published as it is, with any location in it. Save it as a JPEG."
                )
            published[attachment.published] = tamed or saved
    return published


@lru_cache(maxsize=64)
def _for_the_web(saved: bytes) -> bytes | None:
    """Upright, no larger than a screen needs, and without its tags. None if it cannot be read as a picture."""
    try:
        with Image.open(io.BytesIO(saved)) as opened:
            kind = "JPEG" if opened.format == "MPO" else opened.format  # a phone's JPEG may hold a second picture
            made = io.BytesIO()
            if kind != "JPEG" and getattr(opened, "is_animated", False):
                opened.save(made, kind, save_all=True, exif=b"", xmp=b"")
                return made.getvalue()
            opened.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            picture = ImageOps.exif_transpose(opened)
            kept = {key: picture.info[key] for key in ("icc_profile", "transparency") if key in picture.info}
            picture.info = {}
            picture.save(made, kind, quality=80, **kept)
            return made.getvalue()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
