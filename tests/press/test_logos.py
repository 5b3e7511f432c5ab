"""A logo can be made out wherever it is shown, however it was saved."""

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw

from tests.support.pictures import adobe_rgb, opened, saved
from texas42.press.art.branding import brand_of, contrast
from texas42.press.content.reading import read_book
from texas42.press.mistakes import Mistakes

WHITE, MAROON = (255, 255, 255), (128, 0, 0)


def on_white(book, data, name="logo.png"):
    book.write(name, data)
    book.write("club.yaml", f"logo: {name}\ncolor: maroon")
    mistakes = Mistakes()
    brand = brand_of(read_book(book.folder, mistakes), mistakes)
    mistakes.raise_if_any()
    logo = opened(brand.logo).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", logo.size, WHITE), logo).convert("RGB")


def ring(ink, filling=None):
    logo = Image.new("RGBA", (900, 200))
    ImageDraw.Draw(logo).ellipse((0, 0, 200, 200), filling, ink, 40)
    return saved(logo)


@pytest.mark.parametrize(
    ("data", "color"),
    [
        (saved(Image.new("RGB", (90, 60), (150, 29, 31)), icc_profile=adobe_rgb()), (176, 24, 24)),
        (saved(Image.new("I;16", (90, 60), 100 * 257)), (100, 100, 100)),
    ],
    ids=["Adobe RGB", "16-bit grey"],
)
def test_its_color_is_kept(book, data, color):
    assert on_white(book, data).getpixel((99, 99)) == pytest.approx(color, abs=2)


@pytest.mark.parametrize(
    ("name", "data", "ground"),
    [
        ("logo.png", ring("white"), MAROON),
        ("logo.png", ring("gold"), MAROON),
        ("logo.png", ring("navy"), WHITE),
        ("logo.png", ring("navy", "white"), WHITE),
        (
            "logo.svg",
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">'
            '<circle cx="5" cy="5" r="4" fill="none" stroke="#fff" stroke-width="2"/></svg>',
            MAROON,
        ),
    ],
    ids=["white", "gold", "navy", "navy around white", "a white drawing"],
)
def test_it_stands_out_from_its_ground_and_has_an_even_margin(book, name, data, ground):
    logo = on_white(book, data, name)
    assert logo.size == pytest.approx((384, 384), abs=3)
    assert logo.getpixel((2, 2)) == pytest.approx(ground, abs=6)
    assert contrast(logo.getpixel((60, 190)), ground) > 4.5


def test_a_blank_one_is_refused(book):
    with pytest.raises(ValueError, match=r"logo\.png: The logo is wholly transparent"):
        on_white(book, saved(Image.new("RGBA", (9, 9))))


def test_a_banner_is_given_width_and_kept_out_of_the_icons(book):
    def green_width(image):
        return (np.array(image.convert("RGB")) == (0, 255, 0)).all(axis=2).any(axis=0).mean()

    (book.folder / "index.md").unlink()
    on_white(book, saved(Image.new("RGB", (1600, 200), (0, 255, 0))))
    files = book.files()
    assert green_width(opened(files["link-preview.png"])) > 0.8
    assert green_width(pypdfium2.PdfDocument(files["card-4x6.pdf"])[0].render().to_pil()) > 0.33
    assert green_width(opened(files["icon-192.png"])) == 0
    assert b'class="banner"' in files["index.html"]
