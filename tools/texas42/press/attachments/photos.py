"""Write a picture afresh from its pixels, which leaves behind its tags and anything else that the file held."""

import io

from PIL import Image

from ..art.pictures import fitted, frame_numbers, opened, refuse_if_costly

LONGEST_SIDE = 1400
PHOTOS = (".jpg", ".jpeg", ".jfif", ".png", ".gif", ".webp", ".avif", ".tif", ".tiff", ".bmp")
_KINDS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "TIFF", "BMP")


def for_the_web(saved: bytes) -> bytes:
    """The same kind of file, upright and scaled down, with an animation's timing kept."""
    with opened(saved, _KINDS) as picture:
        frames = []
        durations = []
        for number in frame_numbers(picture):
            picture.seek(number)
            frames.append(fitted(picture, LONGEST_SIDE))
            durations.append(picture.info.get("duration", 0))
        options: dict[str, object] = {"quality": 80}
        if len(frames) > 1:
            if any(frame.mode == "RGBA" for frame in frames):
                frames = [frame.convert("RGBA") for frame in frames]
                options |= {"disposal": 2} if picture.format == "GIF" else {}  # or each would show through the next
            options |= {"save_all": True, "append_images": frames[1:], "duration": durations}
            options |= {"loop": picture.info["loop"]} if "loop" in picture.info else {}
        return _saved(frames[0], picture, options)


def untagged(saved: bytes) -> bytes:
    """For a picture inside a document, whose layout relies on its size, its colors and which way up it lies."""
    with opened(saved, _KINDS) as picture:
        refuse_if_costly(picture.width * picture.height, is_decoded_whole=True)
        pixels = picture.copy()
        kept = {key: value for key, value in picture.info.items() if key in ("icc_profile", "transparency", "dpi")}
        pixels.info = {}
        return _saved(pixels, picture, {"quality": 90, **kept})


def _saved(pixels: Image.Image, original: Image.Image, options: dict[str, object]) -> bytes:
    kind = "JPEG" if original.format == "MPO" else original.format
    made = io.BytesIO()
    if kind == "TIFF":
        options = {key: value for key, value in options.items() if key != "quality"} | {"compression": "tiff_lzw"}
    pixels.save(made, kind, **options)
    return made.getvalue()
