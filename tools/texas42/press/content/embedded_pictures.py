"""Pictures written into a page as data addresses, which is how Google Docs exports them."""

import base64
import binascii
import hashlib
import re
from urllib.parse import unquote

from ..mistakes import ContentError

_IN_PAGE = re.compile(
    r"(?P<opening>\](?:\(|:) *<?)data:image/(?P<kind>png|jpe?g|gif|webp|avif|svg)(?:\+xml)?;base64,(?P<data>[\w+/=%]*)"
)


def _decoded(address: re.Match[str]) -> bytes:
    try:
        return base64.b64decode(unquote(address["data"]) + "==")
    except (binascii.Error, ValueError) as error:
        raise ContentError("A picture in this file is cut short. Export the file again.") from error


def lifted(text: str) -> tuple[str, dict[str, bytes]]:
    """The text with a short name in place of each picture, and the pictures by those names."""
    pictures = {}

    def named(address: re.Match[str]) -> str:
        name = f"embedded-{hashlib.sha256(address['data'].encode()).hexdigest()[:10]}.{address['kind']}"
        pictures[name] = _decoded(address)
        return address["opening"] + name

    return _IN_PAGE.sub(named, text), pictures
