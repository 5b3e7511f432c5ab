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
        bright = _adjusted(self.color, _ON_DARK, 0.01, _READABLE + 1)
        light = f"--blue: {self.hex}; --blue-wash: {_hex(_mixed(self.color, (255, 255, 255)))};"
        light += f" --blue-on-bone: {self.hex};"
        dark = f"--blue: {_hex(bright)}; --blue-wash: {_hex(_mixed(bright, (27, 25, 22)))}; --on-blue: #1b1916;"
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
        color = _adjusted(club.color, _ON_LIGHT, -0.01, _READABLE)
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
    """As WCAG measures it."""

    def luminance(color: Color) -> float:
        linear = (part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in color)
        return float(sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))) + 0.05

    return max(luminance(first), luminance(second)) / min(luminance(first), luminance(second))


def _mixed(color: Color, ground: Color) -> Color:
    red, green, blue = (round(0.11 * part + 0.89 * under) for part, under in zip(color, ground, strict=True))
    return red, green, blue


def _hex(color: Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*color)
