"""Read any picture as a browser would show it: upright, in sRGB, scaled down, and with none of its tags."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from ..mistakes import ContentError

MAX_PHOTO_BYTES = 100_000_000
MAX_PIXELS = 250_000_000
"""For an ordinary JPEG, which can be decoded at a fraction of its size. The largest phone cameras make 200,000,000."""
MAX_WHOLE_PIXELS = 20_000_000
"""For any other picture, in all its frames. Decoding and scaling take up to 17 bytes of memory for each."""
MAX_FRAMES = 1000
MAX_SIDE = 65_500

Image.MAX_IMAGE_PIXELS = MAX_PIXELS  # Pillow's own limit would turn those away

_QUARTER_TURNS = (5, 6, 7, 8)
_SRGB = ImageCms.createProfile("sRGB")
_TOO_LARGE = "The picture has over {:,} {}. Save a smaller copy, as an ordinary JPEG."


class NotAPictureError(ContentError):
    """The file is of no kind that can be read here."""


@contextmanager
def opened(saved: bytes, kinds: tuple[str, ...] | None = None) -> Iterator[Image.Image]:
    """Pillow decodes late, so whatever goes wrong inside the block is put down to the file."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(saved), formats=kinds) as picture:
            frames = len(frame_numbers(picture))
            is_plain_jpeg = picture.format in ("JPEG", "MPO") and not picture.info.get("progressive")
            most_pixels = MAX_PIXELS if is_plain_jpeg else MAX_WHOLE_PIXELS
            _refuse_over(most_pixels, picture.width * picture.height * frames, "pixels, counting every frame")
            _refuse_over(MAX_FRAMES, frames, "frames")
            _refuse_over(MAX_SIDE, max(picture.size), "pixels on a side")
            yield picture
    except ContentError:
        raise
    except Image.DecompressionBombError as error:
        raise ContentError(_TOO_LARGE.format(MAX_PIXELS, "pixels")) from error
    except UnidentifiedImageError as error:
        raise NotAPictureError("This cannot be read as a picture. Save it as a JPEG or PNG.") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise ContentError("The picture is damaged or cut short. Save it again, as a JPEG or PNG.") from error


def _refuse_over(limit: int, size: int, what: str) -> None:
    if size > limit:
        raise ContentError(_TOO_LARGE.format(limit, what))


def frame_numbers(picture: Image.Image) -> range:
    """A phone's JPEG may hold a second picture, and an animated PNG a still for old browsers. Neither is shown."""
    count = 1 if picture.format == "MPO" else getattr(picture, "n_frames", 1)
    return range(1 if count > 1 and picture.info.get("default_image") else 0, count)


def fitted(picture: Image.Image, widest: int) -> Image.Image:
    """The current frame in RGB, or RGBA if any of it is clear. A long one stays long, to be read."""
    is_turned = picture.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS
    lies_on_its_side = is_turned and picture.format != "TIFF"  # Pillow opens a TIFF upright
    upright_width = picture.height if lies_on_its_side else picture.width
    shrink = max(1, upright_width / widest)
    size = (max(1, round(picture.width / shrink)), max(1, round(picture.height / shrink)))
    picture.draft(None, size)  # a JPEG then decodes at as little as an eighth of its size
    picture.load()
    small = _blendable(picture).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    made = _in_srgb(ImageOps.exif_transpose(small))
    made.info = {}
    return made


def _blendable(picture: Image.Image) -> Image.Image:
    """Pillow scales an indexed picture by dropping rows, and narrows 16 bits to 8 by clipping them."""
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level / 257 + 0.5).convert("L")
        picture.info.pop("transparency", None)
    if picture.has_transparency_data:
        mode = "LA" if picture.mode in ("1", "L", "LA") else "RGBA"
    else:
        mode = {"1": "L", "L": "L", "CMYK": "CMYK"}.get(picture.mode, "RGB")
    return picture if picture.mode == mode else picture.convert(mode)


def _in_srgb(picture: Image.Image) -> Image.Image:
    colors = picture.convert(picture.mode.removesuffix("A"))
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # a browser, too, ignores a profile that does not fit
            intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
            colors = ImageCms.profileToProfile(colors, io.BytesIO(profile), _SRGB, intent, "RGB") or colors
    made = colors.convert("RGB")
    if picture.mode.endswith("A") and (alpha := picture.getchannel("A")).getextrema() != (255, 255):
        made.putalpha(alpha)
        made = made.convert("RGBa").convert("RGBA")  # what an editor erased keeps its colors until this is done
    return made
