"""Start a folder for a club, or copy out the book's content to edit."""

import re
import shutil
from pathlib import Path

from ..game.phrases import listed
from . import paths
from .mistakes import BuildError

_CLUB_FILE = re.compile(r"club(?: ?\(\d+\)| copy)?\.ya?ml(?:\.\w+)?", re.IGNORECASE)


def copy_content(folder: Path, source: Path = paths.CONTENT) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise BuildError(f"{folder} already exists and is not an empty folder. Name a new one.")
        if folder.resolve().is_relative_to(source):
            raise BuildError(f"{folder} is inside the content that would be copied. Name a folder elsewhere.")
    except OSError as error:
        raise BuildError(f"Could not write {folder}: {error.strerror or error}.") from error
    is_new = not folder.exists()
    try:
        for original in filter(Path.is_file, source.rglob("*")):
            (copy := folder / original.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)  # and not its permissions, since an installed package may be read-only
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)  # it held nothing before, and half a book would block the next try
        if not is_new:
            folder.mkdir(exist_ok=True)
        raise BuildError(f"Could not write {folder}: {error.strerror or error}. Nothing was copied.") from error


def book_around(folder: Path) -> Path | None:
    """The club's folder that this one is in, or this one if it holds a whole book."""
    for above in (folder, *folder.parents):
        # A misnamed club.yaml counts too, so that the build can say what is wrong with it.
        if any(_CLUB_FILE.fullmatch(path.name) for path in above.glob("[Cc]*")):
            return above
    return folder if (folder / "index.md").is_file() else None


def start_club(folder: Path) -> None:
    copy_content(folder, paths.TEMPLATES / "club")


def copy_page(name: str, folder: Path) -> Path:
    """One page of the built-in book, which from then on is the club's own."""
    pages = {page.stem: page for page in sorted(paths.CONTENT.glob("*.md"))}
    if (page := pages.get(Path(name).stem.lower())) is None:
        raise BuildError(f"The book has no page called “{name}”. Name one of: {listed(pages, 'or')}.")
    if not folder.is_dir():
        raise BuildError(f"There is no folder {folder}. “texas42 new DIR” makes one.")
    if (copy := folder / page.name).exists():
        raise BuildError(f"{copy} already exists. Move it away first, if you want a fresh copy.")
    copy.write_text(page.read_text(encoding="utf-8").replace("\n---\n", "\nreplaces: yes\n---\n", 1), encoding="utf-8")
    return copy
