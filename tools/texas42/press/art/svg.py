"""Have Typst draw an SVG as a PNG, which holds nothing but what the drawing shows."""

import base64
import io
import re
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

import typst

from ..mistakes import ContentError
from .fonts import can_print, paper_fonts
from .pictures import MAX_WHOLE_PIXELS, opened

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_DRAWN = re.compile(
    "svg|g|a|defs|symbol|use|switch|style|image|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath"
    "|linearGradient|radialGradient|stop|pattern|marker|clipPath|mask|filter|fe[A-Z]\\w+"
    "|title|desc|metadata|script|view"  # these are no part of the picture
)
"""The elements that Typst knows. It passes over any other without a word."""
_EMBEDDED = re.compile(r"\s*data:image/(?P<kind>png|jpe?g|gif|webp|svg\+xml)(?P<options>[^,]*),(?P<data>.*)", re.DOTALL)
_REMEDY = "Open the drawing, and save it as a PNG or a PDF."

_PAGE = f"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let drawing = image.with(bytes(sys.inputs.svg), format: "svg")
#context {{
  let natural = measure(drawing())
  let width = calc.clamp(2 * natural.width.pt(), float(sys.inputs.narrowest), float(sys.inputs.widest))
  assert(width * width * (natural.height / natural.width) <= {MAX_WHOLE_PIXELS}, message: "it is too long")
  drawing(width: width * 1pt)
}}
""".encode()


def as_picture(svg: bytes, *, widest: int, narrowest: int = 1) -> bytes:
    """At twice its own size where the widths allow, so that it stays sharp on a phone."""
    drawing = ElementTree.tostring(_checked(svg), encoding="unicode")
    inputs = {"svg": drawing, "narrowest": str(narrowest), "widest": str(widest)}
    try:
        png = typst.Compiler(_PAGE, font_paths=paper_fonts(), sys_inputs=inputs).compile(format="png", ppi=72)
    except typst.TypstError as error:
        raise ContentError(f"The build cannot draw this SVG: {error.message}. {_REMEDY}") from error
    assert isinstance(png, bytes)
    return png


def _checked(svg: bytes) -> ElementTree.Element:
    """The drawing, if Typst can draw all of it."""
    try:
        root = ElementTree.parse(io.BytesIO(svg)).getroot()
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise ContentError(f"This SVG is damaged. {_REMEDY}") from error
    for element in root.iter():
        name = element.tag.removeprefix(_NAMESPACE)
        is_editors_note = name.startswith("{")
        if is_editors_note:
            continue
        if name == "foreignObject":
            raise ContentError(f"This SVG writes its labels in HTML, which the build cannot draw. {_REMEDY}")
        if not _DRAWN.fullmatch(name):
            raise ContentError(f"This SVG uses “{name[:60]}”, which the build cannot draw. {_REMEDY}")
        if name == "text":
            _check_letters("".join(element.itertext()))
        if name != "a":
            _check_address(element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or "#")
    return root


def _check_letters(label: str) -> None:
    for letter in label:
        if not can_print(letter):
            raise ContentError(f"This SVG has the character “{letter}”, which the build cannot draw. {_REMEDY}")


def _check_address(address: str) -> None:
    """It must name a part of this drawing, or hold a whole picture."""
    if address.strip().startswith("#"):
        return
    if not address.strip().startswith("data:"):
        raise ContentError(f"This SVG links to a picture in another file, which the build cannot draw. {_REMEDY}")
    embedded = _EMBEDDED.fullmatch(address)
    if not embedded:
        raise ContentError(f"This SVG holds a kind of file that the build cannot draw. {_REMEDY}")
    picture = unquote_to_bytes(embedded["data"])
    if "base64" in embedded["options"]:
        try:
            picture = base64.b64decode(picture + b"==")
        except ValueError as error:
            raise ContentError(f"A picture in this SVG is cut short. {_REMEDY}") from error
    if embedded["kind"] == "svg+xml":
        _checked(picture)
    else:
        with opened(picture, (embedded["kind"].upper().replace("JPG", "JPEG"),)) as decoded:
            decoded.load()
