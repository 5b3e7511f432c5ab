"""Put a site in place without ever losing the last one, or anything that is not ours."""

import ctypes
import errno
import json
import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from . import paths
from .content.files import SITE_RECORD
from .memory import fingerprint
from .mistakes import BuildError

_LOCK_SECONDS = 60
_BESIDE_A_SITE = {".git", ".gitignore", ".gitattributes", ".nojekyll", "CNAME", ".DS_Store", "Thumbs.db", "desktop.ini"}
"""What a host or the system puts in a folder. A folder with nothing else in it counts as empty."""


def check_destination(out: Path, sources: Iterable[Path]) -> Path:
    """The real folder behind `out`, if a build may write there. It may lie inside an author's own content."""
    folder = paths.real(out)
    for source in sources:
        is_ours = source in (paths.CONTENT, paths.TEMPLATES, paths.SCRIPTS)
        if source.is_relative_to(folder) or (is_ours and folder.is_relative_to(source)):
            raise BuildError(
                f"Will not write the site to {out}: it overlaps {source}, which the site is built from. "
                "Name a folder beside that one with --out."
            )
    if Path.cwd().is_relative_to(folder):
        raise BuildError(f"Will not write the site to {out}: you are working in it. Name a folder inside or beside it.")
    if os.path.ismount(folder):
        raise BuildError(
            f"Will not write the site to {out}: it is a mount point, which cannot be swapped for the new site. "
            f"Name a folder inside it, such as {out / 'site'}."
        )
    _record(folder)
    return folder


def holds_own_book(folder: Path) -> bool:
    """Whether the site in the folder may have been built from something other than the built-in book."""
    return bool(_record(folder).get("own", True))


def write_site(files: Mapping[str, bytes], folder: Path, *, is_own: bool = False) -> None:
    """Write beside the folder, then swap. Files that someone added to a built site are carried over."""
    lock = Path(tempfile.gettempdir()) / f"texas42-{fingerprint(os.fsencode(folder))}.lock"
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(lock, timeout=_LOCK_SECONDS):
            record = {"format": 1, "own": is_own, "files": sorted(files)}
            _replace({**files, SITE_RECORD: json.dumps(record, indent=1).encode()}, folder)
    except Timeout as error:
        raise BuildError(f"Another build is still writing {folder}. Try again when it has finished.") from error
    except OSError as error:
        raise BuildError(f"Could not write {folder}: {_cause(error, folder)} The site was not changed.") from error


def _cause(error: OSError, folder: Path) -> str:
    if error.errno in (errno.EBUSY, errno.EXDEV):
        return f"it is in use, or is a mount point. Name a folder inside it, such as {folder / 'site'}."
    if error.errno in (errno.EACCES, errno.EROFS) and not os.access(folder.parent, os.W_OK):
        return (
            f"the new site is made beside it first, and {folder.parent} is read-only. Name another folder with --out."
        )
    return f"{error.strerror or error}."


def _replace(files: Mapping[str, bytes], folder: Path) -> None:
    staged, retired = (folder.with_name(f".{folder.name}.texas42-{role}") for role in ("new", "old"))
    _tidy(folder, staged, retired)  # after a build that was killed
    try:
        _stage(files, folder, staged)
        if not folder.exists():
            staged.rename(folder)
        elif not _exchange(staged, folder):
            folder.rename(retired)
            staged.rename(folder)
    finally:
        _tidy(folder, staged, retired)


def _tidy(folder: Path, staged: Path, retired: Path) -> None:
    if retired.exists() and not folder.exists():
        retired.rename(folder)
    for leftover in (staged, retired):
        _unlock(leftover)
        shutil.rmtree(leftover, ignore_errors=True)


def _unlock(folder: Path) -> None:
    """A copy of a read-only site is read-only too, and could be neither filled nor removed."""
    with suppress(OSError):
        if not folder.is_symlink():
            folder.chmod(folder.stat().st_mode | stat.S_IRWXU)
            for inner in folder.iterdir():
                if inner.is_dir():
                    _unlock(inner)
                elif sys.platform == "win32":  # where a read-only file, such as git makes, cannot be removed
                    inner.chmod(stat.S_IWRITE)


def _stage(files: Mapping[str, bytes], folder: Path, staged: Path) -> None:
    if os.path.lexists(staged):
        raise BuildError(f"{staged} is left from an earlier build, and cannot be removed. Delete it, then build again.")
    ours = {SITE_RECORD, *_record(folder)["files"]}

    def built_before(parent: str, names: list[str]) -> list[str]:
        return [name for name in names if Path(parent, name).relative_to(folder).as_posix() in ours]

    if folder.exists():
        shutil.copytree(folder, staged, symlinks=True, ignore=built_before)
        _unlock(staged)
    for name, data in files.items():
        path = staged / name
        if os.path.lexists(path) or not path.resolve().is_relative_to(staged):
            raise BuildError(f"{folder / name} was not made by the build, which now needs that name. Move it away.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _record(folder: Path) -> dict[str, Any]:
    """What an earlier build wrote in the folder. Refuses a folder that is someone else's."""
    try:
        if not folder.exists() or {path.name for path in folder.iterdir()} <= _BESIDE_A_SITE:
            return {"files": [], "own": False}
        record = json.loads((folder / SITE_RECORD).read_bytes())
        return {**record, "files": list(map(str, record["files"]))}
    except NotADirectoryError as error:
        raise BuildError(f"Will not write the site to {folder}: it is a file, not a folder.") from error
    except PermissionError as error:
        raise BuildError(f"Cannot write the site to {folder}: {error.strerror}.") from error
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise BuildError(
            f"Will not write the site to {folder}: it is not empty, and the build did not make it "
            f"(it has no sound {SITE_RECORD}). Name a new or empty folder."
        ) from error


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step where the system can, so that not even a kill leaves the site missing."""
    if sys.platform == "win32":
        return False
    system = ctypes.CDLL(None)
    swap = 2
    here = -100  # RENAME_EXCHANGE or RENAME_SWAP; AT_FDCWD
    if hasattr(system, "renameat2"):
        return bool(system.renameat2(here, bytes(first), here, bytes(second), swap) == 0)
    return hasattr(system, "renamex_np") and system.renamex_np(bytes(first), bytes(second), swap) == 0
