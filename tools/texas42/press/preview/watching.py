"""Wait for the content or templates to change."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import watch

from .. import paths
from ..content.files import list_files
from ..mistakes import Mistakes


def saves(*folders: Path) -> Iterator[list[Path]]:
    """The files changed by each save, or none after a quiet moment.

    A watch is tied to the folders as they were when it began. It starts afresh when one is replaced, or a link in it
    leads somewhere new.
    """
    missed: list[Path] = []
    while True:
        roots = _roots(folders)
        with suppress(FileNotFoundError):  # a folder went away while it was being watched
            for changes in watch(*roots, step=20, rust_timeout=200, yield_on_timeout=True):
                yield [*missed, *(Path(path) for _, path in changes)]
                missed = []
                if (now := _roots(folders)) != roots:
                    missed = [root for root in now.keys() | roots.keys() if now.get(root) != roots.get(root)]
                    break


def _roots(folders: tuple[Path, ...]) -> dict[Path, tuple[int, int]]:
    """What to watch, each with what tells it from a replacement of the same name."""
    roots = {}
    for folder in folders:
        files = list_files(folder, Mistakes()).values()
        holders = {path.parent for path in files} | {paths.real(path).parent for path in files if path.is_symlink()}
        reals = set(map(paths.real, holders))
        for root in (folder, *(real for real in reals if not real.is_relative_to(folder))):
            with suppress(OSError):
                # A new folder may be given the old one's number, but not its time of last change.
                roots[root] = (root.stat().st_ino, root.stat().st_ctime_ns)
    return roots
