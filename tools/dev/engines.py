"""Firefox and WebKit, under Selenium. Run this module to install whatever is missing, on Debian or Ubuntu."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

_GECKO_HOME = Path(sys.prefix, "geckodriver")
_PACKAGES = {
    ("firefox-esr", "firefox"): "firefox-esr",
    ("WebKitWebDriver",): "webkit2gtk-driver",
    ("Xvfb",): "xvfb",
    ("dbus-launch",): "dbus-x11",
}


def _find(*names: str) -> str | None:
    path = os.pathsep.join([os.environ["PATH"], str(_GECKO_HOME / "bin")])
    for name in names:
        if program := shutil.which(name, path=path):
            return program
    return None


def _need(*names: str) -> str:
    if program := _find(*names):
        return program
    raise RuntimeError(f"{names[0]} was not found. Run `make test-engines`, or install it and put it on PATH.")


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _need("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options=options, service=webdriver.FirefoxService(_need("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    service_path = _need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    command = [_need("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            display = screen.stdout.readline().strip() if screen.stdout else ""
            environment = {**os.environ, "DISPLAY": f":{display}", "LIBGL_ALWAYS_SOFTWARE": "1"}
            service = webdriver.WebKitGTKService(service_path, env=environment)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()


def install() -> None:
    missing = " ".join(package for names, package in _PACKAGES.items() if not _find(*names))
    if missing and _find("apt-get"):
        command = f"apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq {missing}"
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        subprocess.run([*as_root, "sh", "-c", command], check=False)
    conda = _find("micromamba", "conda")
    if conda and not _find("geckodriver"):  # Debian does not package it
        subprocess.run([conda, "create", "-qy", "-p", _GECKO_HOME, "-c", "conda-forge", "geckodriver"], check=False)
    programs = [*_PACKAGES, ("geckodriver",)]
    lacking = [names[0] for names in programs if not _find(*names)]
    if lacking:
        sys.exit(f"Could not install {', '.join(lacking)}. Install them and put them on PATH.")


if __name__ == "__main__":
    install()
