"""Of a linked file, only what a reader can see is published."""

import base64
import gzip
import io
import zipfile

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Link, Rectangle, Text
from pypdf.generic import NameObject, RectangleObject, TextStringObject

from tests.support.books import FRONT
from tests.support.pictures import PLACE, located, opened, picture, saved

PHOTO = picture("JPEG", (64, 48), exif=located(orientation=6))
ENCODED = base64.b64encode(PHOTO).decode()
SECRET = PLACE.decode()
WARNING = "everything hidden in it goes out too"


def published(book, name, data, suffix=""):
    book.write(name, data)
    book.write("index.md", f"{FRONT}[Ours]({name})")
    return book.files()[f"files/{name}{suffix}"]


def pdf_of(writer):
    made = io.BytesIO()
    writer.write(made)
    return made.getvalue()


def blank_pdf(pages=1, side=72, password=None):
    writer = PdfWriter()
    for _ in range(pages):
        writer.add_blank_page(side, side)
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    return pdf_of(writer)


def flyer():
    """Two pages. The left half of each is red, and the right half, which is blue, has been cropped away."""
    halves = Image.new("RGB", (288, 144), "blue")
    halves.paste("red", (0, 0, 144, 144))
    writer = PdfWriter(clone_from=io.BytesIO(saved(halves, "PDF", save_all=True, append_images=[halves])))
    for page in writer.pages:
        page.cropbox = RectangleObject((0, 0, 140, 144))
    writer.add_metadata({"/Title": SECRET, "/Author": SECRET})
    writer.add_attachment("hall.jpg", PHOTO)
    writer.add_outline_item(SECRET, 0)
    shape = Rectangle(rect=(0, 0, 9, 9))
    shape[NameObject("/Contents")] = TextStringObject(SECRET)
    for note in (shape, Text(rect=(0, 0, 9, 9), text=SECRET), Link(rect=(0, 0, 9, 9), url=f"file:///{SECRET}")):
        writer.add_annotation(0, note)
    return pdf_of(writer)


def test_a_pdf_looks_the_same_and_holds_nothing_but_a_picture_of_each_page(book):
    assert PLACE in flyer()
    redrawn = published(book, "flyer.pdf", flyer())
    reader = PdfReader(io.BytesIO(redrawn))
    assert PLACE not in redrawn
    assert (len(reader.pages), dict(reader.attachments), reader.outline) == (2, {}, [])
    for page, drawn in zip(reader.pages, pypdfium2.PdfDocument(redrawn), strict=True):
        (scan,) = page.images
        assert "/Annots" not in page
        assert scan.image.getpixel((scan.image.width - 2, 50)) == pytest.approx((255, 0, 0), abs=9)
        assert drawn.get_size() == pytest.approx((140, 144), abs=1)
    assert published(book, "again.pdf", flyer()) == redrawn


def test_the_build_says_once_what_a_redrawn_pdf_lacks(book, capsys):
    for name in ("a.pdf", "b.pdf"):
        book.write(name, blank_pdf())
    book.html("[A](a.pdf) [B](b.pdf)")
    said = capsys.readouterr().err
    assert (said.count("no text to select or read aloud"), said.count(WARNING)) == (1, 1)


def drawing(inside):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:ink="urn:ink"'
    return f'<svg {namespaces} width="200" height="100">{inside}</svg>'.encode()


def test_a_drawing_is_published_as_a_picture_with_its_labels(book):
    hidden = f'<ink:note/><desc>{SECRET}</desc><script>alert()</script><text display="none">{SECRET}</text>'
    label = '<text y="40" font-family="Arial" font-size="40">Aces</text>'
    photo = f'<image x="120" width="48" height="64" href="data:image/jpeg;base64,{ENCODED}"/>'
    png = published(book, "a.svg", drawing(hidden + label + photo), ".png")
    ink = opened(png).getchannel("A")
    assert (opened(png).format, PLACE in png) == ("PNG", False)
    assert ink.width / ink.height == pytest.approx(2, abs=0.02)
    assert ink.crop((0, 0, ink.width // 2, ink.height)).getbbox()
    assert ink.crop((ink.width // 2, 0, ink.width, ink.height)).getbbox()
    assert '<img src="files/a.svg.png"' in book.html("![Bracket](a.svg)")


def archive(parts):
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in parts.items():
            zipped.writestr(name, data)
    return made.getvalue()


OFFICE = "Save it as a PDF, read that PDF"
REFUSED = {
    "hall.MOV": (b"\0\0\0\x14ftypqt  " + PLACE, "video or audio service"),
    "memo.m4a": (b"\0\0\0\x14ftypM4A " + PLACE, "video or audio service"),
    "all.zip": (archive({"a.jpg": PHOTO}), "one by one"),
    "a.svgz": (gzip.compress(b"<svg/>", mtime=0), "plain SVG"),
    "page.html": (b"<p>Pie", "Save it as a PDF"),
    "notes.txt": (archive({"a.jpg": PHOTO}), "Save it as a PDF"),
    "letter.txt": (b"{\\rtf1 {\\v hidden}}", "Save it as a PDF"),
    "dates.ics": (f"ATTACH;ENCODING=BASE64:{ENCODED}".encode(), "Save it as a PDF"),
    "old.doc": (b"\xd0\xcf\x11\xe0" + PHOTO, OFFICE),
    **{f"minutes.{kind}": (archive({"a.xml": "<d/>"}), OFFICE) for kind in ("docx", "xlsx", "pptx", "odt", "ods")},
    "film.pdf": (b"\0\0\0\x14ftypqt  " + PLACE, "is damaged"),
    "locked.pdf": (blank_pdf(password="pie"), "needs a password"),
    "long.pdf": (blank_pdf(pages=101), "101 pages; the limit is 100"),
    "wide.pdf": (blank_pdf(side=14400), "200 inches long; the limit is 50"),
    "labels.svg": (drawing("<foreignObject><p>Aces</p></foreignObject>"), "labels in HTML"),
    "flowed.svg": (drawing("<flowRoot><flowPara>Aces</flowPara></flowRoot>"), "“flowRoot”"),
    "letters.svg": (drawing('<text y="40">冠军</text>'), "“冠”"),
    "linked.svg": (drawing('<image xlink:href="hall.jpg"/>'), "another file"),
    "film.svg": (drawing('<image href="data:video/mp4;base64,AAAAFGZ0eXA="/>'), "as a PNG"),
    "cut.svg": (drawing(f'<image href="data:image/jpeg;base64,{ENCODED[:900]}"/>'), "cut short"),
    "endless.svg": (drawing("").replace(b'"100"', b'"9999999"'), "too long"),
    "broken.svg": (b"<svg", "damaged"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_anything_else_is_refused_by_name_unless_it_is_listed(book, name):
    data, remedy = REFUSED[name]
    book.write(name, data)
    mistake = book.mistakes(f"[Ours]({name})")
    assert mistake.startswith(f"{name}: ")
    assert remedy in mistake and "publish as is" in mistake and WARNING in mistake
    book.write("index.md", f"---\ntitle: Home\npublish as is: {name}\n---\n[Ours]({name})")
    assert book.files()[f"files/{name}"] == data


def test_a_club_lists_them_in_its_settings(book):
    book.write("films/final, 2026.mov", b"\0film")
    book.write("index.md", FRONT + "[Ours](<films/final, 2026.mov>)")
    book.write("club.yaml", "publish as is:\n  - films/final, 2026.mov\n  - flims/other.mov\n")
    assert book.mistakes().startswith("club.yaml:1: Unknown file “flims/other.mov”")


@pytest.mark.parametrize("data", [b"BMW club,7 marks\n", "Café,7\n".encode("cp1252"), "Café,7\n".encode("utf-16")])
def test_plain_text_is_left_alone(book, data):
    assert published(book, "members.csv", data) == data


@pytest.mark.parametrize("name", ["_drafts/dues.txt", "files/_dues.txt"])
def test_a_draft_is_not_published_by_linking_to_it(book, name):
    book.write(name, "Who owes")
    assert f"index.md:4: “{name}” is a draft" in book.mistakes(f"[Dues]({name})")
