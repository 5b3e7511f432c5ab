"""A club's logo and color, made fit to use."""

import base64
import colorsys
import io
from dataclasses import dataclass

from PIL import Image

from ..content.book import Book
from ..content.club import Color
from ..content.text import read_bytes
from ..mistakes import Mistakes, Place
from .logo import as_png, is_banner
from .pictures import MAX_PHOTO_BYTES

LOGO = "logo.png"

_STOCK: Color = (0x1B, 0x47, 0x8C)
# The darkest light background and the lightest dark one that text of this color stands on.
_ON_LIGHT: Color = (0xF0, 0xE8, 0xD6)
_ON_DARK: Color = (0x32, 0x2E, 0x27)
_READABLE = 5.0
_LIGHTNESS_STEP = 0.01

# A wash is a faint tint of the color over the page.
_WASH_STRENGTH = 0.11
_WHITE: Color = (0xFF, 0xFF, 0xFF)
_DARK_PAGE: Color = (0x1B, 0x19, 0x16)


@dataclass(frozen=True)
class Brand:
    color: Color | None = None
    logo: bytes | None = None
    """A PNG."""

    @property
    def hex(self) -> str:
        return _hex(self.color or _STOCK)

    @property
    def is_banner(self) -> bool:
        return self.logo is not None and is_banner(Image.open(io.BytesIO(self.logo)).size)

    @property
    def styles(self) -> str:
        if not self.color:
            return ""
        bright = _adjusted(self.color, _ON_DARK, _LIGHTNESS_STEP, _READABLE + 1)
        light_wash = _wash(self.color, _WHITE)
        dark_wash = _wash(bright, _DARK_PAGE)
        light = f"--blue: {self.hex}; --blue-wash: {_hex(light_wash)}; --blue-on-bone: {self.hex};"
        dark = f"--blue: {_hex(bright)}; --blue-wash: {_hex(dark_wash)}; --on-blue: {_hex(_DARK_PAGE)};"
        return (
            f"@media screen {{ :root {{ {light} }} .masthead {{ border-bottom: 3px solid var(--blue); }} }}\n"
            f"@media screen and (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}\n"
        )

    @property
    def for_typst(self) -> dict[str, object]:
        """Typst is given only text, so the logo travels inside an SVG."""
        if not self.logo:
            return {"color": self.hex, "logo": None}
        width, height = Image.open(io.BytesIO(self.logo)).size
        data = base64.b64encode(self.logo).decode()
        picture = f"<image width='{width}' height='{height}' href='data:image/png;base64,{data}'/>"
        return {
            "color": self.hex,
            "banner": width / height if self.is_banner else None,
            "logo": f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>{picture}</svg>",
        }


def brand_of(book: Book, mistakes: Mistakes) -> Brand:
    club = book.club
    color = None
    logo = None
    if club and club.color:
        color = _adjusted(club.color, _ON_LIGHT, -_LIGHTNESS_STEP, _READABLE)
        if color != club.color:
            message = f"This color is too pale to read on the page, so {_hex(color)} is used."
            mistakes.warn(club.color_place or Place(club.path), message)
    if club and club.logo:
        with mistakes.at(Place(club.logo)):
            saved = read_bytes(club.logo, MAX_PHOTO_BYTES)
            logo = as_png(saved, club.logo.suffix.lower() == ".svg", color or _STOCK)
    return Brand(color, logo)


def _adjusted(color: Color, background: Color, step: float, wanted: float) -> Color:
    """The same hue, made lighter or darker until it can be read."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in color))
    while contrast(color, background) < wanted:
        lightness = min(1, max(0, lightness + step))
        red, green, blue = (round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, saturation))
        color = (red, green, blue)
    return color


def contrast(first: Color, second: Color) -> float:
    """As WCAG measures it. The numbers here and in the next two functions are that standard's."""
    darker, lighter = sorted([_luminance(first), _luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Color) -> float:
    red, green, blue = map(_linear, color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(part: int) -> float:
    """How much light one part of an sRGB color gives, from 0 to 1."""
    share = part / 255
    if share <= 0.04045:
        return share / 12.92
    return float(((share + 0.055) / 1.055) ** 2.4)


def _wash(color: Color, ground: Color) -> Color:
    def mixed(part: int, under: int) -> int:
        return round(_WASH_STRENGTH * part + (1 - _WASH_STRENGTH) * under)

    red, green, blue = map(mixed, color, ground)
    return red, green, blue


def _hex(color: Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*color)
