"""Content as a map from name to file. A name is the file's path within its folder, such as `pictures/hall.jpg`."""

import os
from collections.abc import Mapping
from pathlib import Path

from ..mistakes import Mistakes, Place
from .text import tidy

ContentFiles = Mapping[str, Path]


def list_files(folder: Path, mistakes: Mistakes) -> dict[str, Path]:
    """Names are tidied as text is, so that a link finds its file however accents and spaces were encoded.

    Layers combine as dictionaries do: in `lower | upper`, the upper file of a name wins.
    """

    def skipped(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            mistakes.warn(Place(Path(error.filename)), f"This folder is left out: {error.strerror}.")

    found: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder, onerror=skipped, followlinks=True):
        here = {os.path.realpath(above) for above in (Path(parent), *Path(parent).parents)}
        folders[:] = sorted(f for f in folders if f != ".git" and os.path.realpath(Path(parent, f)) not in here)
        for path in (Path(parent, name) for name in sorted(names)):
            if (first := found.setdefault(tidy(path.relative_to(folder).as_posix()), path)) != path:
                mistakes.warn(Place(path), f"This is left out, since {Place(first)} has the same name. Rename one.")
    return dict(sorted(found.items()))
