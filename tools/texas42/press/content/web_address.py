"""The site's public address."""

from urllib.parse import quote, urlsplit

from ..mistakes import ContentError


def parse_base_url(text: str) -> str:
    """The address, ending in a slash."""
    try:
        parts = urlsplit(text.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment or len(text) > 200:
        raise ContentError(
            f"“{text[:200]}” should be the site’s whole address, like https://example.org/42/, "
            "with no ? or # and at most 200 characters."
        )
    path = quote(parts.path.removesuffix("index.html").rstrip("/"), safe="/%")
    return f"{parts.scheme}://{parts.netloc}{path}/"
