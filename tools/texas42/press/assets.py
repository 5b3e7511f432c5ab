"""Styles and scripts, each named after its contents so that old and new can never be mixed."""

import hashlib
import json
import posixpath
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path

from .problems import ContentError, Place

_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_REFERENCE = re.compile(r'^/// <reference path="(.+)" />$', re.MULTILINE)


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


class Assets:
    """Collects in `files` whatever the pages ask for."""

    def __init__(self, templates: Path, generated: Mapping[str, Callable[[], object]]) -> None:
        self.files: dict[str, bytes] = {}
        self._templates, self._generated = templates, generated
        self._script = cache(self._load_script)

    @cached_property
    def styles(self) -> str:
        """site.css with its imports written in, to save a phone the round trips."""
        return _IMPORT.sub(lambda found: self._read(f"styles/{found[1]}"), self._read("styles/site.css"))

    @cached_property
    def stylesheet(self) -> str:
        return self._add("site.css", self.styles)

    def scripts(self, names: Iterable[str]) -> list[str]:
        """Addresses for these scripts, each after those that its `/// <reference>` lines name."""
        return list(dict.fromkeys(address for name in names for address in self._script(name)))

    def _load_script(self, name: str) -> list[str]:
        stem = Path(name).name.partition(".")[0]
        if name.endswith(".d.ts"):  # declares the shape of a table that the build generates
            data = json.dumps(self._generated[stem](), separators=(",", ":"))
            return [self._add(f"{stem}.js", f"const {stem.upper()} = {data};\n")]
        source = self._read(f"scripts/{name}")
        needs = (posixpath.normpath(posixpath.join(name, "..", path)) for path in _REFERENCE.findall(source))
        return [*self.scripts(needs), self._add(f"{stem}.js", _REFERENCE.sub("", source).lstrip())]

    def _read(self, name: str) -> str:
        path = self._templates / name
        try:
            return path.read_text(encoding="utf-8-sig")
        except (OSError, UnicodeDecodeError) as error:
            raise ContentError("This file is missing, or is not UTF-8 text.", Place(path)) from error

    def _add(self, name: str, text: str) -> str:
        stem, suffix = name.split(".")
        address = f"assets/{stem}.{fingerprint(text.encode())}.{suffix}"
        self.files[address] = text.encode()
        return address
