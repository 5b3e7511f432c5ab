"""The whole build, a rebuild in the preview, and how rendering grows."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

from texas42.press import paths

from . import peer
from .counting import plain_tables, yardstick
from .result import Result, seconds

_BUILD = [sys.executable, str(paths.CONTENT.parent / "build.py")]


class _Build(NamedTuple):
    seconds: float
    rendering_seconds: float
    peak_megabytes: float


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as scratch:
        content = Path(shutil.copytree(paths.CONTENT, Path(scratch, "content")))
        command = [*_BUILD, "--content", str(content), "--out", str(Path(scratch, "site"))]
        # A shared machine's speed drifts, so each build is set against a loop timed just before it.
        builds = []
        shares = []
        for _ in range(5):
            loop_seconds = seconds(plain_tables, runs=1)
            build = _cold_build(command)
            builds.append(build)
            shares.append(build.seconds / loop_seconds)
        yield Result("Whole cold build, from starting Python", median(build.seconds for build in builds), "s")
        yield Result("  as a share of the plain loop", median(shares), at_most=0.45)
        peer.write_project(Path(scratch, "peer"))
        theirs = seconds(lambda: peer.build(Path(scratch, "peer")), runs=3)
        yield Result("  times MkDocs' build of the text alone", median(build.seconds for build in builds) / theirs, "x")
        yield Result("  peak memory", median(build.peak_megabytes for build in builds), "MB", at_most=400)
        rebuild = _rebuild(command, content / "tutorial.md")
        yield Result("Preview, from saving a page to serving it", rebuild, "s")
        yield Result("  as a share of the plain loop", rebuild / yardstick(), at_most=0.06)
        # A book has only one of each card.
        pages = [page for page in content.glob("*.md") if "layout: card" not in page.read_text(encoding="utf-8")]
        for page in pages:
            for copy in range(9):
                shutil.copy(page, page.with_stem(f"{page.stem}-{copy}"))
        rendering = median(build.rendering_seconds for build in builds)
        larger = median(_cold_build(command).rendering_seconds for _ in range(3))
        yield Result("Rendering ten times the pages takes", larger / rendering, "x", at_most=11)


def _cold_build(command: list[str]) -> _Build:
    started = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        printed = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    elapsed = perf_counter() - started
    rendering = re.search(r"Rendered the pages +([\d.]+) s", printed)
    if status or not rendering:
        raise SystemExit("The build failed.")
    units_in_a_megabyte = 2**20 if sys.platform == "darwin" else 2**10  # macOS counts bytes, and Linux kilobytes
    return _Build(elapsed, float(rendering[1]), usage.ru_maxrss / units_in_a_megabyte)


def _rebuild(command: list[str], page: Path) -> float:
    with subprocess.Popen([*command, "--serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            announcement = next(line for line in process.stdout if line.startswith("Previewing at "))
            address = announcement.removeprefix("Previewing at ").split()[0]
            return median(_save(page, address) for _ in range(7))
        finally:
            process.terminate()


def _save(page: Path, address: str) -> float:
    direct = build_opener(ProxyHandler({}))

    def built() -> str:
        with direct.open(f"{address}preview-status.json") as status:
            return str(json.load(status)["built"])

    sleep(0.3)
    before = built()
    started = perf_counter()
    page.write_text(page.read_text(encoding="utf-8") + "\nOne more sentence.\n", encoding="utf-8")
    while built() == before:
        if perf_counter() - started > 30:
            raise SystemExit("The preview did not rebuild.")
        sleep(0.02)
    return perf_counter() - started
