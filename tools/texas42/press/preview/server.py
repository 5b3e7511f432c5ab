"""`--serve`: show the site on loopback, and rebuild it on every save."""

import errno
import json
import mimetypes
import sys
import threading
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from time import perf_counter, time_ns
from urllib.parse import unquote, urlsplit

from ...terminal.console import tell
from .. import paths
from ..browser.bundling import join_modules
from ..builder import Builder
from ..content.book import HOME, NOT_FOUND
from ..html.publishing import WORKER
from ..html.templating import Templates
from ..mistakes import BuildError
from ..site import Files, Report
from .watching import saves

_STATUS = "preview-status.json"
_WAITING = b"<!doctype html><html lang=en><meta charset=utf-8><title>Not built yet</title><body></body>"


@dataclass
class Preview:
    """The last good site, and what is wrong with the latest content."""

    builder: Builder
    files: Files = field(default_factory=dict)
    error: str = ""
    built_at: str = ""

    def rebuild(self, report: Report = lambda _: None) -> None:
        try:
            self.files = self.builder.make(report)
            self.error = ""
            self.built_at = str(time_ns())
        except (BuildError, OSError) as error:  # files can vanish in the middle of a build
            self.error = str(error)
            tell(error, sys.stderr)

    def respond(self, name: str) -> tuple[HTTPStatus, str, bytes]:
        if name == _STATUS:
            return HTTPStatus.OK, name, json.dumps({"built": self.built_at, "error": self.error}).encode()
        if name == WORKER:  # a real one would go on serving this site to whatever uses the port next
            return HTTPStatus.OK, name, b"self.registration.unregister();"
        built_at = self.built_at
        files = self.files
        status = HTTPStatus.OK
        if name not in files:
            status = HTTPStatus.NOT_FOUND
            name = NOT_FOUND
        body = files.get(name, _WAITING)
        if name.endswith(".html"):
            script = join_modules(paths.SCRIPTS / "entries/preview.js", {})
            body += f'<script data-built="{built_at}" data-status="/{_STATUS}">{script}</script>'.encode()
        return status, name, body


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, preview: Preview, *connection: object) -> None:
        self._preview = preview
        super().__init__(*connection)  # type: ignore[arg-type]

    def do_GET(self) -> None:
        base_path = unquote(urlsplit(self._preview.builder.base_url).path)
        asked = unquote(urlsplit(self.path).path)
        path = asked.removeprefix(base_path).lstrip("/")
        status, name, body = self._preview.respond(path or HOME)
        self.send_response(status)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not news."""


class _Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        # Elsewhere this only allows a quick restart. On Windows it would let two previews share a port.
        self.allow_reuse_address = sys.platform != "win32"
        self.allow_reuse_port = False
        super().server_bind()


def serve(builder: Builder, port: int, report: Report) -> None:
    """Runs until Ctrl-C."""
    if not builder.content.is_dir():
        builder.make()  # says what is wrong
    preview = Preview(builder)
    with _listen(preview, port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        changes = saves(builder.content, builder.templates.folder, paths.SCRIPTS)
        next(changes)  # start watching first, so that no save is missed
        preview.rebuild(report)
        tell(f"Previewing at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)")
        tell("A preview writes no files. Build without --serve when you are ready to upload.")
        for saved in changes:
            if not saved:
                continue
            started = perf_counter()
            if any(_is_template_or_script(path, builder) for path in saved):
                builder.templates = Templates(builder.templates.folder)
            preview.rebuild()
            if not preview.error:
                tell(f"Rebuilt in {perf_counter() - started:.2f} s")


def _is_template_or_script(path: Path, builder: Builder) -> bool:
    return path.is_relative_to(builder.templates.folder) or path.is_relative_to(paths.SCRIPTS)


def _listen(preview: Preview, port: int) -> ThreadingHTTPServer:
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, preview))
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BuildError(
                f"Port {port} is in use, perhaps by another preview. Stop that one, or add --port {port + 1}."
            ) from error
        raise BuildError(f"Cannot listen on port {port}: {error}") from error
