"""Check every link and anchor in the finished pages."""

import html
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from urllib.parse import parse_qsl, unquote

from ..game.auction import BIDS
from ..game.notation import parse_call, parse_tiles
from ..game.phrases import unknown
from .content.fields import one_of
from .markup.addresses import OUTSIDE_SCHEMES
from .markup.context import Context
from .problems import CrossReferenceError, Place

# These are our own pages, in which an author's angle brackets are always escaped.
_ID = re.compile(r'<\w[^<>]*? id="([^"]*)"')
_ADDRESS = re.compile(r'<(?:a|img|link|script)\b[^<>]*? (?:href|src)="([^"]*)"')
_TOOL_KEYS = re.compile(r'<\w[^<>]*? data-keys="([^"]*)"')
_OUTSIDE = re.compile(f"(?:{'|'.join(OUTSIDE_SCHEMES)}):|data:,$", re.IGNORECASE)  # "data:," is the 404 page's icon

_TOOL_VALUES: dict[str, Callable[[str], object]] = {
    "trump": parse_call,
    "leader": one_of("0", "1", "2", "3", "you", "left", "partner", "right"),
    **dict.fromkeys(("bid", "standing"), one_of("pass", *map(str, BIDS))),
    **dict.fromkeys(("tiles", "hand", "played"), parse_tiles),
}


def check_links(pages: Mapping[str, str], contexts: Mapping[str, Context], files: Collection[str]) -> None:
    anchors = {url: Counter(map(html.unescape, _ID.findall(page))) for url, page in pages.items()}
    tool_keys = {url: " ".join(_TOOL_KEYS.findall(page)).split() for url, page in pages.items()}
    for url, page in pages.items():
        context = contexts[url]
        whole_page = Place(context.page.path)
        for anchor, uses in anchors[url].items():
            if uses > 1:
                context.problems.add(whole_page, f"Two things on this page have the anchor “{anchor}”. Rename one.")
        for address in {html.unescape(found) for found in _ADDRESS.findall(page) if not _OUTSIDE.match(found)}:
            name, _, fragment = address.partition("#")
            target = unquote(name) or url
            if target in pages and not fragment:
                continue
            with context.problems.at(context.link_places.get(address, whole_page)):
                if target not in pages and target not in files:
                    raise CrossReferenceError(unknown("page or file", target, [*pages, *files]))
                if target in pages and "=" in fragment:
                    _check_tool_state(fragment, target, tool_keys[target])
                elif target in pages and unquote(fragment) not in anchors[target]:
                    named = [anchor for anchor in anchors[target] if "_" not in anchor]
                    raise CrossReferenceError(unknown(f"anchor in {target}:", unquote(fragment), named))


def _check_tool_state(fragment: str, target: str, keys: Collection[str]) -> None:
    for key, value in parse_qsl(fragment):
        if key not in keys:
            raise CrossReferenceError(unknown(f"tool setting for {target}:", key, keys))
        _TOOL_VALUES.get(key, str)(value)
