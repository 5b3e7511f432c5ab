"""The site's icons, and the picture that a shared link shows."""

from pathlib import Path

from .. import paths
from ..edition import Edition
from .typesetter import Press

SIZES = {"icon-192.png": (192, 192), "icon-512.png": (512, 512), "link-preview.png": (1200, 630)}


def pictures(edition: Edition, templates: Path = paths.TEMPLATES) -> dict[str, bytes]:
    press = Press(templates, {"name": edition.book.name, **edition.brand.for_typst})
    return {name: press.png("artwork.typ", width=width, height=height) for name, (width, height) in SIZES.items()}
