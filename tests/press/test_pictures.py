"""Pictures are published as they looked, at a size for the web, and never with where they were taken."""

import json
import re
import struct

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageSequence

from tests.support.books import FRONT
from tests.support.pictures import PLACE, adobe_rgb, located, opened, picture, saved

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + located()


def published(book, name, data):
    book.write(name, data)
    book.write("index.md", f"{FRONT}[Hall]({name})")
    return book.files()[f"files/{name}"]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("hall.jpg", "JPEG"),
        ("hall.png", "PNG"),
        ("hall.webp", "WEBP"),
        ("hall.avif", "AVIF"),
        ("hall.TIF", "TIFF"),
        ("hall.jfif", "JPEG"),
        ("hall.jpg_large", "JPEG"),
    ],
)
def test_a_photo_is_turned_scaled_and_stripped(book, name, kind):
    photo = Image.new("RGB", (3000, 1500), "white")
    photo.paste("black", (0, 0, 1500, 1500))
    data = saved(photo, kind, exif=located(orientation=6))
    assert PLACE in data
    data = published(book, name, data)
    shown = opened(data)
    assert (shown.format, shown.size, PLACE in data) == (kind, (1400, 2800), False)
    assert shown.convert("L").getpixel((350, 100)) < 9 < 240 < shown.convert("L").getpixel((350, 2700))


def test_a_long_screenshot_keeps_its_width(book):
    assert opened(published(book, "chat.png", saved(Image.new("L", (1080, 9000))))).size == (1080, 9000)


def test_what_was_erased_from_a_picture_does_not_go_with_it(book):
    erased = Image.new("RGBA", (9, 9), (200, 30, 30, 0))
    assert opened(published(book, "hall.png", saved(erased))).getpixel((4, 4)) == (0, 0, 0, 0)


def test_a_large_picture_waits_to_be_asked_for(book):
    for side, is_saved in ((40, True), (1000, False)):
        published(book, "hall.png", picture(size=(side, side)))
        assert ("files/hall.png" in json.loads(book.files()["edition.json"])["files"]) == is_saved


def test_the_largest_phone_photo_is_stripped_without_a_warning(book, capsys, recwarn):
    photo = saved(Image.new("L", (16320, 12240), 90), "JPEG", exif=located())
    data = published(book, "hall.jpg", photo)
    assert (opened(data).size, PLACE in data) == ((1400, 1050), False)
    assert (capsys.readouterr().err, list(recwarn)) == ("", [])


@pytest.mark.parametrize("side", [16_000, 60_000])
def test_the_limit_on_pixels_is_stated(book, side):
    header = b"\xff\xc0\x00\x11\x08"
    book.write("a.jpg", picture("JPEG").replace(header + b"\0\x1e\0\x28", header + struct.pack(">HH", side, side)))
    assert "a.jpg: The picture has over 250,000,000 pixels" in book.mistakes("![A](a.jpg)")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("IMG_1.HEIC", HEIC),
        ("renamed.jpg", HEIC),
        ("unnamed", HEIC),
        ("raw.dng", picture("TIFF", exif=located())),
        ("cut.jpg", picture("JPEG", (400, 300), exif=located())[:3000]),
        ("damaged.jpg", b"junk" + picture("JPEG", exif=located())),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_stripped_is_refused_by_name(book, name, data):
    book.write(name, data)
    assert re.match(rf"{name}: .*JPEG", book.mistakes(f"[Hall]({name})"))


@pytest.mark.parametrize(
    ("image", "kind", "options"),
    [
        (Image.new("1", (5001, 5000)), "PNG", {}),
        (Image.new("L", (5001, 5000)), "JPEG", {"progressive": True}),
        (Image.new("1", (1, 70_000)), "PNG", {}),
    ],
    ids=["indexed", "progressive", "thin"],
)
def test_a_picture_that_would_fill_the_memory_is_refused_unread(book, monkeypatch, image, kind, options):
    book.write("a.png", saved(image, kind, **options))
    monkeypatch.setattr("texas42.press.attachments.photos.fitted", None)
    assert "a.png: The picture has over" in book.mistakes("![A](a.png)")


@pytest.mark.parametrize(("mode", "kind"), [("P", "PNG"), ("1", "PNG"), ("I;16", "PNG"), ("LA", "PNG"), ("P", "GIF")])
def test_thin_lines_outlast_scaling(book, mode, kind):
    levels = np.full((200, 2800), 255, np.uint8)
    levels[:, 100 : 100 + 16 * 101 : 101] = 0
    chart = Image.fromarray(levels.astype(np.uint16) * 257) if mode == "I;16" else Image.fromarray(levels).convert(mode)
    row = np.array(opened(published(book, f"a.{kind}", saved(chart, kind))).convert("L"))[50]
    assert (len(row), np.count_nonzero(np.diff(row < 200))) == (1400, 2 * 16)


@pytest.mark.parametrize(
    ("image", "kind", "options", "color"),
    [
        (Image.new("RGB", (9, 9), (150, 29, 31)), "PNG", {"icc_profile": adobe_rgb()}, (176, 24, 24, 255)),
        (Image.new("RGBA", (9, 9), (150, 29, 31, 99)), "PNG", {"icc_profile": adobe_rgb()}, (176, 24, 24, 99)),
        (Image.new("RGB", (9, 9), (150, 29, 31)), "PNG", {"icc_profile": b"damaged"}, (150, 29, 31, 255)),
        (Image.new("RGB", (9, 9), (1, 2, 3)), "PNG", {"transparency": (1, 2, 3)}, (0, 0, 0, 0)),
        (Image.new("I;16", (9, 9), 100 * 257), "PNG", {}, (100, 100, 100, 255)),
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", {}, (255, 0, 0, 255)),
    ],
)
def test_colors_are_kept(book, image, kind, options, color):
    shown = opened(published(book, f"a.{kind}", saved(image, kind, **options)))
    assert shown.convert("RGBA").getpixel((4, 4)) == pytest.approx(color, abs=2)


@pytest.mark.parametrize("ground", ["white", (0, 0, 0, 0)], ids=["solid", "clear"])
@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP", "AVIF"])
def test_an_animation_is_scaled_and_kept_in_time(book, kind, ground):
    frames, durations = [Image.new("RGBA", (2800, 200), ground) for _ in range(3)], [100, 1500, 300]
    for place, frame in enumerate(frames):
        ImageDraw.Draw(frame).ellipse((800 * place, 0, 800 * place + 400, 200), "red")
    options = {"exif": located(), "comment": PLACE, "loop": 2, **({"disposal": 2} if kind == "GIF" else {})}
    data = saved(frames[0], kind, save_all=True, append_images=frames[1:], duration=durations, **options)
    data = published(book, f"a.{kind}", data)
    shown = opened(data)
    assert (shown.size, shown.info.get("loop"), PLACE in data) == ((1400, 100), None if kind == "AVIF" else 2, False)
    seen = []
    for frame in ImageSequence.Iterator(shown):
        pixels = [frame.convert("RGBA").getpixel((400 * place + 100, 50)) for place in range(3)]
        seen.append(([alpha > 200 > green for _, green, _, alpha in pixels].index(True), frame.info["duration"]))
        assert sum(alpha > 200 > green for _, green, _, alpha in pixels) == 1
    assert seen == list(enumerate(durations))
