"""The files that browsers and search engines ask for: manifest, offline listing and sitemap."""

import json
from collections.abc import Mapping
from urllib.parse import quote, urlsplit

from .assets import fingerprint
from .content.book import HOME
from .markup.context import Edition
from .problems import BuildError

WORKER = "service-worker.js"
PAPER = "#faf5ea"


def parse_base_url(text: str) -> str:
    """The site's public address, ending in a slash."""
    try:
        parts = urlsplit(text.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment or len(text) > 200:
        raise BuildError(
            f"--base-url “{text[:200]}” should be the site’s whole address, like https://example.org/42/, "
            "with no ? or # and at most 200 characters."
        )
    path = quote(parts.path.removesuffix(HOME).rstrip("/"), safe="/%")
    return f"{parts.scheme}://{parts.netloc}{path}/"


def public_address(edition: Edition, url: str) -> str:
    return edition.base_url + ("" if url == HOME else quote(url))


def manifest(edition: Edition) -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, purpose in ((192, "any"), (512, "any"), (512, "maskable"))
    ]
    described = {
        "name": edition.book.name,
        "short_name": edition.book.name,
        "description": edition.book.pages[HOME].description,
        "start_url": HOME,
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
    return json.dumps(described, indent=1).encode()


def sitemap(edition: Edition) -> bytes:
    addresses = [public_address(edition, page.url) for page in edition.book.listed]
    return edition.templates.render("layouts/sitemap.xml", addresses=addresses).encode()


def edition_stamp(files: Mapping[str, bytes]) -> str:
    """Changes whenever any file does."""
    return fingerprint(" ".join(f"{name}:{fingerprint(data)}" for name, data in sorted(files.items())).encode())


def edition_listing(files: Mapping[str, bytes], stamp: str) -> bytes:
    """What the service worker downloads, and how it knows that each file is the right one."""
    return json.dumps({"stamp": stamp, "files": {quote(n): fingerprint(files[n]) for n in sorted(files)}}).encode()
