"""A linked file is published only if it has been cleaned, or can hold nothing private."""

import base64
import gzip
import io
import zipfile
import zlib
from urllib.parse import quote

import pikepdf
import pypdfium2
import pytest
from lxml import etree
from pypdf import PdfReader

from tests.support.books import FRONT
from tests.support.pictures import PLACE, located, opened, picture

PHOTO = picture("JPEG", (64, 48), exif=located(orientation=6))
ENCODED = base64.b64encode(PHOTO).decode()
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:ink="urn:ink"'


def published(book, name, data):
    book.write(name, data)
    book.write("index.md", f"{FRONT}[Ours]({name})")
    return book.files()[f"files/{name}"]


def flyer(wrap=lambda photo: (photo, [pikepdf.Name.DCTDecode]), attach=False, mark=None, **saving):
    pdf, made = pikepdf.new(), io.BytesIO()
    page, (data, filters) = pdf.add_blank_page(page_size=(64, 48)), wrap(PHOTO)
    image = pdf.make_stream(data, Subtype=pikepdf.Name.Image, Width=64, Height=48, BitsPerComponent=8, Filter=filters)
    image.ColorSpace, image.Metadata = pikepdf.Name.DeviceRGB, pdf.make_stream(b"<gps>" + PLACE + b"</gps>")
    page.Resources, page.Contents = {"/XObject": {"/A": image}}, pdf.make_stream(b"64 0 0 48 0 0 cm /A Do")
    pdf.docinfo["/Author"], pdf.docinfo["/Title"] = PLACE.decode(), "Pie night"
    if mark:
        page.Annots = [pikepdf.Dictionary(Rect=[0, 0, 9, 9], T=PLACE.decode(), **mark)]
    if attach:
        pdf.attachments["hall.jpg"] = PHOTO
    pdf.save(made, compress_streams=False, **saving)
    return made.getvalue()


def drawn(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("L").resize((8, 6)).tobytes()


@pytest.mark.parametrize(
    "pdf",
    [flyer(), flyer(lambda photo: (zlib.compress(photo), [pikepdf.Name.FlateDecode, pikepdf.Name.DCTDecode]))],
    ids=["plain", "wrapped"],
)
def test_a_pdf_looks_the_same_without_its_tags(book, pdf):
    clean = published(book, "flyer.pdf", pdf)
    reader = PdfReader(io.BytesIO(clean))
    (image,) = reader.pages[0]["/Resources"]["/XObject"].values()
    assert (PLACE in clean, PLACE in image.get_data(), "/Metadata" in image) == (False, False, False)
    assert dict(reader.metadata) == {"/Title": "Pie night"}
    assert list(drawn(clean)) == pytest.approx(list(drawn(pdf)), abs=4)


def test_a_mark_on_a_pdf_stays_without_the_name_of_whoever_made_it(book):
    clean = published(book, "flyer.pdf", flyer(mark={"Subtype": pikepdf.Name.FreeText, "Contents": "Bring a pie"}))
    (mark,) = PdfReader(io.BytesIO(clean)).pages[0]["/Annots"]
    assert (mark["/Contents"], "/T" in mark) == ("Bring a pie", False)


def archive(parts):
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in parts.items():
            zipped.writestr(name, data)
    return made.getvalue()


@pytest.mark.parametrize("suffix", ["docx", "pptx", "odt"])
def test_an_office_document_keeps_its_words_and_loses_the_rest(book, suffix):
    parts = {
        "mimetype": "application/x",
        "_rels/.rels": "<r/>",
        "word/document.xml": r'<d><t>Pie night</t><pic descr="C:\Users\ann\hall.jpg"/></d>',
        "docProps/core.xml": f'<c xmlns:dc="urn:dc"><dc:creator>{PLACE.decode()}</dc:creator></c>',
        "ppt/notesSlides/notesSlide1.xml": "<notes><p><fld><t>1</t></fld></p></notes>",
        "Object 1/content.xml": "<math><annotation>35 + 7</annotation></math>",
        "word/media/image1.jpeg": PHOTO,
        "word/embeddings/chart.xlsx": archive({"xl/media/a.bin": PHOTO}),
    }
    clean = zipfile.ZipFile(io.BytesIO(published(book, f"flyer.{suffix}", archive(parts))))
    inner = zipfile.ZipFile(io.BytesIO(clean.read("word/embeddings/chart.xlsx"))).read("xl/media/a.bin")
    assert clean.namelist() == list(parts)
    assert not any(PLACE in data for data in (inner, *map(clean.read, parts)))
    assert clean.read("word/document.xml").endswith(b'<d><t>Pie night</t><pic descr="hall.jpg"/></d>')
    assert opened(clean.read("word/media/image1.jpeg")).size == (64, 48)


@pytest.mark.parametrize(
    "inside",
    [
        f'<image href="data:image/jpeg;base64,{ENCODED[:80]}&#10;\n{ENCODED[80:]}"/>',
        f'<image xlink:href="DATA:application/octet-stream;base64,{ENCODED}"/>',
        f'<image href="data:;charset=x,{quote(PHOTO)}"/>',
        f"<style>a {{ fill: url('data:img/x;base64,{ENCODED}') }}</style>",
    ],
    ids=["wrapped", "odd type", "escaped", "in a style"],
)
def test_a_photo_inside_a_drawing_is_stripped(book, inside):
    text = published(book, "a.svg", f"<svg {NAMESPACES}><text>é</text>{inside}</svg>").decode()
    photo = base64.b64decode(text.partition("base64,")[2].split('"')[0].split(")")[0])
    assert (opened(photo).size, PLACE in photo, "<text>é</text>" in text) == ((48, 64), False, True)


def test_a_drawing_loses_its_scripts_and_paths(book):
    drawing = f"""<!-- /Users/ann --><svg {NAMESPACES} onload="secret()" ink:file="/home/secret/a.svg">
        <script>secret()</script><ink:view/><metadata>secret</metadata><title>C:\\secret\\a.ai</title>
        <a href="javascript:secret()"><set attributeName="href" to="x"/></a><a href="https://example.org/"/>
        <image href="file:///home/secret/a.jpg"/><image href="../secret/a.jpg"/><style>@import "secret.css";</style>
        <use href="#pip" style="fill: url(#red)"/><foreignObject><p>secret</p></foreignObject></svg>"""
    clean = published(book, "a.svg", drawing)
    assert not any(word in clean for word in (b"secret", b"ann", b"ink:", b"attributeName"))
    assert dict(etree.fromstring(clean).find("{*}use").attrib) == {"href": "#pip", "style": "fill: url(#red)"}
    assert b"https://example.org/" in clean


REFUSED = {
    "hall.MOV": (b"\0\0\0\x14ftypqt  " + PLACE, "video or audio service"),
    "memo.m4a": (b"\0\0\0\x14ftypM4A " + PLACE, "video or audio service"),
    "all.zip": (archive({"a.jpg": PHOTO}), "one by one"),
    "a.svgz": (gzip.compress(b"<svg/>", mtime=0), "plain SVG"),
    "page.html": (b"<p>Pie", "Save it as a PDF"),
    "old.doc": (b"\xd0\xcf\x11\xe0" + PHOTO, "Save it as a PDF"),
    "notes.txt": (archive({"a.jpg": PHOTO}), "Save it as a PDF"),
    "dates.ics": (f"ATTACH;ENCODING=BASE64:{ENCODED}".encode(), "Save it as a PDF"),
    "film.pdf": (b"\0\0\0\x14ftypqt  " + PLACE, "is damaged"),
    "attached.pdf": (flyer(attach=True), "another file attached"),
    "locked.pdf": (flyer(encryption=pikepdf.Encryption(user="pie", owner="pie")), "has a password"),
    "slides.pptx": (archive({"ppt/media/a.mp4": b"\0\0\0\x14ftyp" + PLACE}), "holds “a.mp4”"),
    "marked.pdf": (flyer(mark={"Subtype": pikepdf.Name.Text, "Contents": "Bob owes"}), "has comments"),
    "minutes.docx": (archive({"word/comments.xml": "<comments><comment>Bob owes</comment></comments>"}), "comments"),
    "minutes.odt": (archive({"content.xml": "<d><p><annotation><p>Bob owes</p></annotation></p></d>"}), "comments"),
    "dues.docx": (archive({"word/document.xml": "<d><p><del><r>Bob owes</r></del></p></d>"}), "tracked changes"),
    "talk.pptx": (archive({"ppt/notesSlides/a.xml": "<notes><p><r><t>Bob owes</t></r></p></notes>"}), "speaker notes"),
    "talk.odp": (archive({"content.xml": "<d><page><notes><p>Bob owes</p></notes></page></d>"}), "speaker notes"),
    "film.svg": (f'<svg {NAMESPACES}><image href="data:video/mp4;base64,AAAAFGZ0eXA="/></svg>'.encode(), "as a PNG"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_anything_else_is_refused_by_name_unless_it_is_listed(book, name):
    data, remedy = REFUSED[name]
    book.write(name, data)
    problem = book.mistakes(f"[Ours]({name})")
    assert problem.startswith(f"{name}: ")
    assert remedy in problem and "publish as is" in problem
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
