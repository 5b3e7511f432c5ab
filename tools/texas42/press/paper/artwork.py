"""The site's icons, and the picture that a shared link shows."""

from ..markup.context import Edition
from ..problems import Place
from .typesetter import typeset

SIZES = {"icon-192.png": (192, 192), "icon-512.png": (512, 512), "link-preview.png": (1200, 630)}


def pictures(edition: Edition) -> dict[str, bytes]:
    folder, made = edition.templates.folder, {}
    with edition.problems.at(Place(folder)):
        for name, (width, height) in SIZES.items():
            made[name] = typeset(folder, "artwork.typ", "png", width=width, height=height, name=edition.book.name)
    return made
