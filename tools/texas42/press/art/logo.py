"""A club's logo, as a small PNG that shows on white."""

import io
from functools import lru_cache

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from ..content.club import Color
from ..mistakes import ContentError
from .pictures import NotAPictureError, fitted, opened
from .svg import as_picture

_SIDE = 384
_BANNER_WIDTH = 1024
_PALE = 200


def is_banner(size: tuple[int, int]) -> bool:
    """Whether a logo is too wide to be made out when it is fitted to a square."""
    return size[0] > 2.5 * size[1]


@lru_cache(maxsize=4)
def as_png(saved: bytes, is_drawing: bool, color: Color) -> bytes:
    if is_drawing:
        saved = as_picture(saved, narrowest=_BANNER_WIDTH, widest=_BANNER_WIDTH)
    try:
        with opened(saved) as picture:
            logo = fitted(picture, 2 * _BANNER_WIDTH).convert("RGBA")
    except NotAPictureError as error:
        raise ContentError("The logo cannot be read as a picture. Save it as a PNG, JPEG or SVG.") from error
    if not (drawn := logo.getbbox()):
        raise ContentError("The logo is wholly transparent. Save it again, with its artwork showing.")
    if logo.getchannel("A").getextrema() != (255, 255):  # an even margin, in place of whatever it had
        logo = logo.crop(drawn)
        logo = ImageOps.expand(logo, 1 + min(logo.size) // 10)
    if _fades_into_white(logo):
        logo = Image.alpha_composite(Image.new("RGBA", logo.size, color), logo)
    room = (_BANNER_WIDTH if is_banner(logo.size) else _SIDE, _SIDE)
    scale = min(room[0] / logo.width, room[1] / logo.height)
    logo = logo.resize(
        (max(1, round(logo.width * scale)), max(1, round(logo.height * scale))), Image.Resampling.LANCZOS
    )
    made = io.BytesIO()
    logo.quantize(method=Image.Quantize.FASTOCTREE).save(made, "PNG")  # it goes into every page and PDF
    return made.getvalue()


def _fades_into_white(logo: Image.Image) -> bool:
    """Whether the artwork is mostly pale where it meets its clear parts, as one made for a dark page is."""
    solid = logo.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    outline = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    return bool(outline.getbbox()) and ImageStat.Stat(logo.convert("L"), outline).median[0] > _PALE
