"""First visits on a slow phone, beside MkDocs' page of the same text."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from texas42.press.builder import builder

from .. import chromium
from . import peer
from .result import Result

_RUNS = 5
_SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000}
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
_READY = {
    "The lessons are ready for a tap": ("learn.html", ".stages li", 1.2),
    "Training is ready for a tap": ("train.html", "[data-view=home]", 1.2),
    "The example review is whole": ("review.html", ".sample[data-done]", None),
}


@cache
def _compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


@contextmanager
def _hosted(folder: Path) -> Iterator[str]:
    """On loopback, and compressed, as static hosts serve."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self) -> None:
            file = folder / self.path.lstrip("/").partition("?")[0]
            if not file.is_file():
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", guess_type(file)[0] or "application/octet-stream")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(_compressed(file))))
            self.end_headers()
            self.wfile.write(_compressed(file))

        def log_message(self, *_: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        def handle_error(self, *_: object) -> None:
            """Each visit hangs up as soon as it has been timed."""

    with Server(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def _visit(browser: Browser, address: str, moment: str) -> float:
    """The seconds until an expression gives a time."""
    with browser.new_context(viewport={"width": 360, "height": 740}, service_workers="block") as context:
        page = context.new_page()
        slowed = context.new_cdp_session(page)
        slowed.send("Network.enable")
        slowed.send("Network.emulateNetworkConditions", _SLOW_NETWORK)
        slowed.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        # Playwright's own way of waiting would load a large script into the slowed page.
        watch = f"const time = {moment}; if (time) console.log(time); else setTimeout(look, 10);"
        page.add_init_script(f"(function look() {{ {watch} }})();")
        with page.expect_console_message(lambda message: message.type == "log") as logged:
            page.goto(address, wait_until="commit")
        return float(logged.value.text) / 1000


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright, _hosted(Path(scratch)) as host:
        builder(Path(scratch, "ours")).run()
        peer.write_project(Path(scratch, "peer"))
        peer.build(Path(scratch, "peer"))
        browser = chromium.launch(playwright)

        def seconds(address: str, moment: str = _FIRST_PAINT) -> float:
            return median(_visit(browser, f"{host}/{address}", moment) for _ in range(_RUNS))

        theirs = seconds("peer/site/tutorial.html")
        yield Result("Slow phone: MkDocs' tutorial first paints after", theirs, "s")
        yield Result("  ours, as a share of that", seconds("ours/tutorial.html") / theirs, at_most=0.6)
        for label, (page, sign, target) in _READY.items():
            ready = seconds(f"ours/{page}", f"document.querySelector('{sign}') && performance.now()")
            yield Result(f"  {label}, as a share of that", ready / theirs, at_most=target)
