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
from urllib.request import ProxyHandler, build_opener

from texas42.press import paths

from .counting import plain_tables, yardstick
from .result import Result, seconds

_BUILD = [sys.executable, str(paths.CONTENT.parent / "build.py")]


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as scratch:
        content = Path(shutil.copytree(paths.CONTENT, Path(scratch, "content")))
        command = [*_BUILD, "--content", str(content), "--out", str(Path(scratch, "site"))]
        # A shared machine's speed drifts, so each build is set against a loop timed just before it.
        runs = [(seconds(plain_tables, runs=1), *_cold_build(command)) for _ in range(5)]
        _, elapsed, rendering, megabytes = map(median, zip(*runs, strict=True))
        yield Result("Whole cold build, from starting Python", elapsed, "s")
        yield Result("  as a share of the plain loop", median(run[1] / run[0] for run in runs), at_most=0.45)
        yield Result("  peak memory", megabytes, "MB", at_most=400)
        rebuild = _rebuild(command, content / "tutorial.md")
        yield Result("Preview, from saving a page to serving it", rebuild, "s")
        yield Result("  as a share of the plain loop", rebuild / yardstick(), at_most=0.06)
        # A book has only one of each card.
        for page in [page for page in content.glob("*.md") if "layout: card" not in page.read_text(encoding="utf-8")]:
            for copy in range(9):
                shutil.copy(page, page.with_stem(f"{page.stem}-{copy}"))
        larger = median(_cold_build(command)[1] for _ in range(3))
        yield Result("Rendering ten times the pages takes", larger / rendering, "x", at_most=11)


def _cold_build(command: list[str]) -> tuple[float, float, float]:
    """Seconds in all, seconds rendering, and peak megabytes."""
    started = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        printed = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    elapsed = perf_counter() - started
    rendering = re.search(r"Rendered the pages +([\d.]+) s", printed)
    if status or not rendering:
        raise SystemExit("The build failed.")
    return elapsed, float(rendering[1]), usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _rebuild(command: list[str], page: Path) -> float:
    with subprocess.Popen([*command, "--serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            address = next(line.split()[2] for line in process.stdout or () if line.startswith("Previewing"))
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
