"""Content as a map from name to file. A name is the file's path within its folder, such as `pictures/hall.jpg`."""

import os
from collections.abc import Mapping
from pathlib import Path

from ..mistakes import Mistakes, Place
from .text import tidy

ContentFiles = Mapping[str, Path]

SITE_RECORD = ".texas42.json"
"""Marks a folder as a built site, and lists the files that the build may replace."""


def list_files(folder: Path, mistakes: Mistakes) -> dict[str, Path]:
    """Names are tidied as text is, so that a link finds its file however accents and spaces were encoded.

    Layers combine as dictionaries do: in `lower | upper`, the upper file of a name wins.
    """

    def skipped(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            mistakes.warn(Place(Path(error.filename)), f"This folder is left out: {error.strerror}.")

    found: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder, onerror=skipped, followlinks=True):
        folders[:] = sorted(name for name in folders if _holds_content(Path(parent, name)))
        for path in (Path(parent, name) for name in sorted(names)):
            if (first := found.setdefault(tidy(path.relative_to(folder).as_posix()), path)) != path:
                mistakes.warn(Place(path), f"This is left out, since {Place(first)} has the same name. Rename one.")
    return dict(sorted(found.items()))


def _holds_content(folder: Path) -> bool:
    is_a_loop = os.path.realpath(folder) in map(os.path.realpath, folder.parents)
    is_a_built_site = os.path.lexists(folder / SITE_RECORD)
    return not (folder.name == ".git" or is_a_loop or is_a_built_site)
