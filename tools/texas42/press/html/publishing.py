"""The files that browsers and search engines ask for: manifest, offline listing and sitemap."""

import json
from collections.abc import Mapping
from urllib.parse import quote

from .. import paths
from ..browser.bundling import join_modules
from ..content.book import HOME
from ..content.packs import PACK_FILES
from ..content.printables import (
    ADVICE_CARD,
    BOOKLET,
    CHANGING_PARTNERS,
    CLASS_KIT,
    FIRST_CARD,
    HOSTS_PAGE,
    POINTS_SHEET,
    ROUND_ROBIN,
    TABLE_CARD,
    WORKSHEET,
)
from ..edition import Edition
from ..memory import fingerprint
from .templating import Templates

WORKER = "service-worker.js"
MANIFEST = "manifest.webmanifest"
MAX_OFFLINE_BYTES = 200_000
_ON_REQUEST = (
    "link-preview.png",
    "figures.json",
    *(file for card in (FIRST_CARD, TABLE_CARD, ADVICE_CARD) for file in card.files if "-4up" in file),
    *POINTS_SHEET.files,
    *BOOKLET.files,
    *WORKSHEET.files,
    *CLASS_KIT.files,
    *ROUND_ROBIN.files,
    *CHANGING_PARTNERS.files,
    *HOSTS_PAGE.files,
    *PACK_FILES,
)
_PAPER = "#faf5ea"


def public_address(edition: Edition, url: str) -> str:
    if url == HOME:
        return edition.base_url
    return edition.base_url + quote(url)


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
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
    }
    return json.dumps(described, indent=1).encode()


def _is_kept_offline(name: str, data: bytes) -> bool:
    """Every visitor downloads these, so large files, and those for programs or teachers, wait to be asked for."""
    if name in _ON_REQUEST:
        return False
    if name.startswith("files/"):
        return len(data) <= MAX_OFFLINE_BYTES
    return True


def listings(
    edition: Edition, templates: Templates, files: Mapping[str, bytes], stamps: Mapping[str, str]
) -> dict[str, bytes]:
    """What describes the finished site: to the service worker, and to search engines."""
    prints = {quote(name): fingerprint(files[name]) for name in sorted(files) if _is_kept_offline(name, files[name])}
    listing = {
        "stamp": fingerprint(json.dumps(prints).encode()),
        "files": prints,
        "others": [quote(name) for name in sorted(files) if quote(name) not in prints],
        "pages": {quote(url): stamp for url, stamp in stamps.items()},
    }
    made = {
        "edition.json": json.dumps(listing).encode(),
        WORKER: join_modules(paths.SCRIPTS / "offline" / WORKER, {}).encode(),
    }
    if edition.base_url:
        addresses = [public_address(edition, page.url) for page in edition.book.listed]
        made["sitemap.xml"] = templates.render("layouts/sitemap.xml", addresses=addresses).encode()
    return made
