"""Write a picture afresh from its pixels, which leaves behind its tags and anything else that the file held."""

import io

from PIL import Image

from ..art.pictures import fitted, frame_numbers, opened

WIDEST = 1400
PHOTOS = (".jpg", ".jpeg", ".jfif", ".png", ".gif", ".webp", ".avif", ".tif", ".tiff", ".bmp")
_KINDS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "TIFF", "BMP")


def for_the_web(saved: bytes) -> bytes:
    """The same kind of file, upright and scaled down, with an animation's timing kept."""
    with opened(saved, _KINDS) as picture:
        frames = []
        durations = []
        for number in frame_numbers(picture):
            picture.seek(number)
            frames.append(fitted(picture, WIDEST))
            durations.append(picture.info.get("duration", 0))
        kind = "JPEG" if picture.format == "MPO" else picture.format
        options: dict[str, object] = {"compression": "tiff_lzw"} if kind == "TIFF" else {"quality": 80}
        if len(frames) > 1:
            frames = _alike(frames)
            options.update(save_all=True, append_images=frames[1:], duration=durations)
            if kind == "GIF" and frames[0].mode == "RGBA":
                options["disposal"] = 2  # or each frame would show through the next
            if "loop" in picture.info:
                options["loop"] = picture.info["loop"]
        made = io.BytesIO()
        frames[0].save(made, kind, **options)
        return made.getvalue()


def _alike(frames: list[Image.Image]) -> list[Image.Image]:
    """If one frame has clear parts, all of them must be able to."""
    if any(frame.mode == "RGBA" for frame in frames):
        return [frame.convert("RGBA") for frame in frames]
    return frames
