"""Find a Chromium for the tests and the benchmark. Run this file to install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

SETTING = "TEXAS42_CHROMIUM"
# The shell is the same engine with no window round it, and opens a page for a quarter of the work.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_SYSTEM_INSTALLS = {
    "apt-get": "apt-get update -qq && apt-get install -yqq chromium-headless-shell || apt-get install -yqq chromium",
    "dnf": "dnf install -y chromium",
    "pacman": "pacman -S --noconfirm chromium",
}
_MISSING = f"No Chromium was found. Run `make test`, or install one and put it on PATH or in {SETTING}."


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get(SETTING):
        if not shutil.which(chosen):
            sys.exit(f"{SETTING} is “{chosen}”, which is not a program.")
        return shutil.which(chosen)
    downloaded = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _NAMES)), downloaded if Path(downloaded).exists() else None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    if not (program := find(playwright)):
        raise RuntimeError(_MISSING)
    return playwright.chromium.launch(executable_path=program, args=flags)


def install(playwright: Playwright) -> None:
    """The system's package is quicker to test with, but for anyone except root it needs a password, so it goes last."""
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    packages = [["sh", "-c", line] for manager, line in _SYSTEM_INSTALLS.items() if shutil.which(manager)][:1]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Windows has no such thing
    commands = [*packages, download] if is_root else [download, *(["sudo", *one] for one in packages)]
    for command in commands:
        if not find(playwright):
            subprocess.run(command, check=False)
    if not find(playwright):
        sys.exit(_MISSING)


if __name__ == "__main__":
    with sync_playwright() as running:
        install(running)
