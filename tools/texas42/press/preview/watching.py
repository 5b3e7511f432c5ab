"""Wait for the content or templates to change."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import watch

from .. import paths
from ..content.files import list_files
from ..mistakes import Mistakes

_SETTLING_MS = 20
"""Changes that come this close together are one save."""
_QUIET_MS = 200


def saves(*folders: Path) -> Iterator[list[Path]]:
    """The files changed by each save, or none after a quiet moment.

    A watch is tied to the folders as they were when it began. It starts afresh when one is replaced, or a link in it
    leads somewhere new.
    """
    missed: list[Path] = []
    while True:
        roots = _roots(folders)
        with suppress(FileNotFoundError):  # a folder went away while it was being watched
            for changes in watch(*roots, step=_SETTLING_MS, rust_timeout=_QUIET_MS, yield_on_timeout=True):
                yield [*missed, *(Path(path) for _, path in changes)]
                missed = []
                now = _roots(folders)
                if now != roots:
                    missed = [root for root in now.keys() | roots.keys() if now.get(root) != roots.get(root)]
                    break


def _roots(folders: tuple[Path, ...]) -> dict[Path, tuple[int, int]]:
    """What to watch, each with what tells it from a replacement of the same name."""
    roots = {}
    for folder in folders:
        files = list_files(folder, Mistakes()).values()
        holders = {path.parent for path in files}
        holders |= {paths.real(path).parent for path in files if path.is_symlink()}
        real_holders = {paths.real(holder) for holder in holders}
        elsewhere = [holder for holder in real_holders if not holder.is_relative_to(folder)]
        for root in (folder, *elsewhere):
            with suppress(OSError):
                # A new folder may be given the old one's number, but not its time of last change.
                roots[root] = (root.stat().st_ino, root.stat().st_ctime_ns)
    return roots
