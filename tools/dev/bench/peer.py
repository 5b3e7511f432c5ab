"""The book's text alone, built by MkDocs: the peer for the build and for loading."""

import re
import subprocess
import sys
from pathlib import Path

from texas42.press import paths

_OFFLINE = "theme:\n  name: mkdocs\n  highlightjs: false\n"
"""Its code highlighter comes from another host, which would only slow it."""


def write_project(folder: Path) -> None:
    (folder / "docs").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text("site_name: Texas 42\nuse_directory_urls: false\n" + _OFFLINE, encoding="utf-8")
    for page in paths.CONTENT.glob("*.md"):
        without_blocks = re.sub(r"(?ms)^```.*?^```$", "", page.read_text(encoding="utf-8"))
        (folder / "docs" / page.name).write_text(without_blocks, encoding="utf-8")


def build(folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=folder, check=True)
