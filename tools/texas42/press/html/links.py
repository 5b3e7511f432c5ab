"""Check every link and anchor in the finished pages, the templates' own included."""

import html
import re
from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache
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


def check_links(edition: Edition, pages: Mapping[str, str], files: Collection[str], mistakes: Mistakes) -> None:
    anchors = {url: _scan(page)[0] for url, page in pages.items()}
    nameable = [name for name in files if not name.startswith("assets/")]
    for url, page in pages.items():
        document = edition.documents[url]
        whole_page = Place(document.page.path)
        places = {link.address: link.place for link in reversed(document.find(Link))}
        for anchor, uses in anchors[url].items():
            if uses > 1:
                mistakes.add(whole_page, f"Two things on this page have the anchor “{anchor}”. Rename one.")
        for address in _scan(page)[1]:
            name, _, fragment = address.partition("#")
            target = unquote(name) or url
            if target in pages and not fragment:
                continue
            with mistakes.at(places.get(address, whole_page)):
                if target not in pages and target not in files:
                    raise CrossReferenceError(unknown("page or file", target, [*pages, *nameable]))
                if target in pages and "=" in fragment:
                    _check_tool_state(dict(parse_qsl(fragment)), edition.documents[target])
                elif target in pages and unquote(fragment) not in anchors[target]:
                    named = [anchor for anchor in anchors[target] if "_" not in anchor]
                    raise CrossReferenceError(unknown(f"anchor in {target}:", unquote(fragment), named))


@lru_cache(maxsize=128)  # a preview checks the same pages at every save
def _scan(page: str) -> tuple[Counter[str], set[str]]:
    """A page's anchors, and its addresses within the site."""
    addresses = {html.unescape(found) for found in _ADDRESS.findall(page) if not _OUTSIDE.match(found)}
    return Counter(map(html.unescape, _ID.findall(page))), addresses


def _check_tool_state(state: Mapping[str, str], target: Document) -> None:
    tools = [TOOLS[placed.name] for placed in target.find(Placed)]
    settings = {key: setting for tool in tools for key, setting in tool.settings.items()}
    for key, value in state.items():
        if key not in settings:
            raise CrossReferenceError(unknown(f"tool setting for {target.page.url}:", key, settings))
        settings[key].check(value)
    for tool in tools:
        if state.keys() & tool.settings.keys():
            tool.check(state)
