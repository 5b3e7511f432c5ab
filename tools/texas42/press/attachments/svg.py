"""An SVG with only what draws it: no scripts, no editor's notes, no paths, and no tags on the photos in it."""

import base64
import re
from urllib.parse import unquote_to_bytes

from lxml import etree

from ..art.pictures import NotAPictureError
from ..mistakes import ContentError
from .markup import LOCAL_PATH, read_xml, write_xml
from .photos import for_the_web

_SVG = "http://www.w3.org/2000/svg"
_KNOWN_NAMESPACES = (None, "http://www.w3.org/1999/xlink", "http://www.w3.org/XML/1998/namespace")
_NEVER_DRAWN = ("script", "handler", "metadata", "foreignObject", "iframe", "embed", "object", "audio", "video")
_DATA = re.compile(r"\s*data:([^,]*),(.*)", re.DOTALL | re.IGNORECASE)
_IN_STYLE = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)]*))\s*\)|@import[^;]*;?""", re.IGNORECASE)
_FONTS = (b"wOFF", b"wOF2", b"OTTO", b"\0\1\0\0")


def clean_svg(saved: bytes) -> bytes:
    root = read_xml(saved)
    if etree.QName(root).localname != "svg":
        raise ContentError("This is not an SVG drawing, whatever its name. Save it again.")
    etree.strip_elements(root, *{str(element.tag) for element in root.iter() if _is_unwanted(element)}, with_tail=False)
    for element in root.iter():
        name = etree.QName(element).localname
        for key, value in element.items():
            if (kept := _attribute(name, etree.QName(key), value)) is None:
                del element.attrib[key]
            else:
                element.set(key, kept)
        if name == "style":
            element.text = _style("".join(element.itertext()))
        elif name in ("title", "desc") and LOCAL_PATH.search(element.text or ""):
            element.text = None
    etree.cleanup_namespaces(root)
    return write_xml(root)


def _is_unwanted(element: etree._Element) -> bool:
    name = etree.QName(element)
    return name.namespace not in (_SVG, None) or name.localname in _NEVER_DRAWN


def _attribute(element: str, key: etree.QName, value: str) -> str | None:
    name = key.localname.lower()
    # Diagram editors keep their whole source in “content”, and an animation could put a script back into a link.
    is_unwanted = name.startswith(("on", "data-")) or name in ("content", "base")
    if key.namespace not in _KNOWN_NAMESPACES or is_unwanted or (name == "attributename" and "href" in value):
        return None
    if name in ("href", "src"):
        is_web_link = element == "a" and value.lower().startswith(("https:", "http:", "mailto:"))
        return value if is_web_link else _address(value)
    return None if LOCAL_PATH.match(value) else _style(value)


def _style(text: str) -> str:
    def cleaned(found: re.Match[str]) -> str:
        address = _address(found[1] or found[2] or found[3] or "")
        return "" if found[0].startswith("@") else f"url({address})" if address else "none"

    return _IN_STYLE.sub(cleaned, text)


def _address(written: str) -> str | None:
    """A place within the drawing, or a file written into it. A browser would not load anything else."""
    if written.strip().startswith("#"):
        return written.strip()
    if not (data := _DATA.match(written)):
        return None
    content = unquote_to_bytes(data[2])
    try:
        content = base64.b64decode(content + b"==") if "base64" in data[1].lower() else content
    except ValueError as error:
        raise ContentError("A picture in this drawing is cut short. Export the drawing again.") from error
    return f"data:{data[1].partition(';')[0]};base64,{base64.b64encode(_embedded(content)).decode()}"


def _embedded(content: bytes) -> bytes:
    """The file is known by what it holds, since the type that stands before it may be anything."""
    if content.startswith(_FONTS):
        return content
    if content.lstrip().startswith(b"<"):
        return clean_svg(content.lstrip())
    try:
        return for_the_web(content)
    except NotAPictureError as error:
        raise ContentError("This drawing holds a file that the build cannot clean. Save it as a PNG.") from error
