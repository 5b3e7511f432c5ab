"""Small content folders to build."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from texas42.press import paths
from texas42.press.html.templating import Templates
from texas42.press.mistakes import BuildError
from texas42.press.site import make_site

ROOT = Path(__file__).resolve().parents[2]
BASE_URL = "https://club.example/42/"
FRONT = "---\ntitle: Home\n---\n"
"""Three lines, so a page's body starts on line 4."""

_TEMPLATES = Templates(paths.TEMPLATES)


class SmallBook:
    def __init__(self, folder):
        self.folder = folder
        self.write("index.md", FRONT)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def files(self, templates=None):
        return make_site(self.folder, Templates(templates) if templates else _TEMPLATES)

    def html(self, body):
        self.write("index.md", FRONT + body)
        return self.files()["index.html"].decode().partition("<main")[2].partition("</main>")[0]

    def mistakes(self, body=None, templates=None):
        if body is not None:
            self.write("index.md", FRONT + body)
        with pytest.raises(BuildError) as caught:
            self.files(templates)
        return str(caught.value).replace(f"{self.folder}{os.sep}", "")


def command(*arguments):
    return [sys.executable, str(ROOT / "build.py"), *map(str, arguments)]


def build(*arguments, **options):
    return subprocess.run(command(*arguments), capture_output=True, encoding="utf-8", check=False, **options)


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
