"""Check every link and anchor in the finished pages, the templates' own included."""

import html
import re
from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from ...game.phrases import unknown
from ..blocks.tools import Placed
from ..document.document import Document
from ..edition import Edition
from ..markup.addresses import OUTSIDE_SCHEMES, Link
from ..mistakes import CrossReferenceError, Mistakes, Place
from ..toolbox.tools import TOOLS

# These are our own pages, in which an author's angle brackets are always escaped.
_ID = re.compile(r'<\w[^<>]*? id="([^"]*)"')
_ADDRESS = re.compile(r'<(?:a|img|link|script)\b[^<>]*? (?:href|src)="([^"]*)"')
_OUTSIDE = re.compile(f"(?:{'|'.join(OUTSIDE_SCHEMES)}):|data:,$", re.IGNORECASE)  # "data:," is the 404 page's icon


class _Scan(NamedTuple):
    anchors: Counter[str]
    addresses: set[str]
    """Only those within the site."""


def check_links(edition: Edition, pages: Mapping[str, str], files: Collection[str], mistakes: Mistakes) -> None:
    anchors = {url: _scan(page).anchors for url, page in pages.items()}
    nameable = [name for name in files if not name.startswith("assets/")]
    for url, page in pages.items():
        document = edition.documents[url]
        whole_page = Place(document.page.path)
        first_places: dict[str, Place] = {}
        for link in document.find(Link):
            first_places.setdefault(link.address, link.place)
        for anchor, uses in anchors[url].items():
            if uses > 1:
                mistakes.add(whole_page, f"Two things on this page have the anchor “{anchor}”. Rename one.")
        for address in _scan(page).addresses:
            name, _, fragment = address.partition("#")
            target = unquote(name) or url
            if target in pages and not fragment:
                continue
            with mistakes.at(first_places.get(address, whole_page)):
                if target not in pages:
                    if target not in files:
                        raise CrossReferenceError(unknown("page or file", target, [*pages, *nameable]))
                elif "=" in fragment:
                    _check_tool_state(dict(parse_qsl(fragment)), edition.documents[target])
                elif unquote(fragment) not in anchors[target]:
                    # The ids that the build makes up have an underscore, and are not worth suggesting.
                    named = [anchor for anchor in anchors[target] if "_" not in anchor]
                    raise CrossReferenceError(unknown(f"anchor in {target}:", unquote(fragment), named))


@lru_cache(maxsize=128)  # a preview checks the same pages at every save
def _scan(page: str) -> _Scan:
    anchors = Counter(html.unescape(found) for found in _ID.findall(page))
    addresses = {html.unescape(found) for found in _ADDRESS.findall(page) if not _OUTSIDE.match(found)}
    return _Scan(anchors, addresses)


def _check_tool_state(state: Mapping[str, str], target: Document) -> None:
    tools = [TOOLS[placed.name] for placed in target.find(Placed)]
    settings = {key: setting for tool in tools for key, setting in tool.settings.items()}
    for key, value in state.items():
        if key not in settings:
            raise CrossReferenceError(unknown(f"tool setting for {target.page.url}:", key, settings))
        settings[key].check(value)
    for tool in tools:
        if any(key in tool.settings for key in state):
            tool.check(state)
