"""Copy out the book's content for a club to edit."""

import shutil
from pathlib import Path

from . import paths
from .problems import BuildError


def copy_content(folder: Path) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise BuildError(f"{folder} already exists and is not an empty folder. Name a new one.")
        if folder.resolve().is_relative_to(paths.CONTENT):
            raise BuildError(f"{folder} is inside the content that would be copied. Name a folder elsewhere.")
        # An installed package may be read-only; the copies must not be.
        shutil.copytree(paths.CONTENT, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
        folder.chmod(folder.stat().st_mode | 0o700)
    except OSError as error:
        raise BuildError(f"Could not write {folder}: {error.strerror or error}.") from error
