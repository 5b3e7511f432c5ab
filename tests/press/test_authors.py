"""What club authors really write and save."""

import pytest

from tests.support.books import FRONT
from tests.support.pictures import picture


@pytest.mark.parametrize(
    ("written", "shown", "hidden"),
    [
        ("Pie.[^1]\n\n[^1]: Pecan, {tile}`6-4`.", 'href="#fn1"', "[^1]"),
        ("~~Monday~~ Tuesday", "<s>Monday</s>", "~~"),
        ("- [x] Pie\n- [ ] Chairs", 'aria-label="To do">☐</span> Chairs', "[x]"),
        ("See https://example.org/a%20b, or index.md.", 'href="https://example.org/a%20b"', "//index.md"),
        ("See www.example.org.", 'href="http://www.example.org"', "org.<"),
        ("Hall<br>Main Street<BR />Town", "Hall<br />", "&lt;"),
        ("[Text](sms:5550100) [Dates](webcal://example.org/a.ics)", 'href="sms:5550100"', "]("),
        ("Shown. <!-- the key, 50% -->", "Shown.", "key"),
        ("Shown.\n\n<!--\nthe key\n\n::: caution\n{fig}`x`\n-->\n\nAlso.", "Also.", "key"),
        ("```tiles\ntiles: 6-4\n<!-- the key -->\n```", "six-four", "key"),
        ("`<i>` <b> A --> B", "&lt;i&gt;</code> &lt;b&gt; A --&gt; B", "<b>"),
        ("Pie is 10\\% off.", "10% off", "\\"),
        ('[Map][a]\n\n[a]: https://example.org/a%20b "Our hall"', 'title="Our hall"', "[a]"),
        ("\n".join(f"{'  ' * depth}- Level {depth}" for depth in range(20)), "Level 19", "- "),
    ],
)
def test_ordinary_markdown(book, written, shown, hidden):
    page = book.html(written)
    assert shown in page
    assert hidden not in page


@pytest.mark.parametrize(
    ("front", "title"),
    [
        ("title: Club nights: Tuesdays", "Club nights: Tuesdays"),
        ("title: Table # 1", "Table # 1"),
        ("title: !Important [news]", "!Important [news]"),
        ('title: "Pie" night', "&#34;Pie&#34; night"),
        ('title: "A \\"quoted\\" one" # a comment', "A &#34;quoted&#34; one"),
        ("title: >\n  Note: table #1\n  short: ours", "Note: table #1 short: ours"),
        ("title: Two\n  lines here\n# a comment", "Two lines here"),
        ("title: 10\\% off <!-- ask -->", "10% off"),
    ],
)
def test_a_title_is_read_as_typed(book, front, title):
    book.write("index.md", f"---\n{front}\norder: 1 # first\n---\n")
    assert f"<h1>{title}</h1>" in book.files()["index.html"].decode()


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("cafe\u0301.png", "caf\u00e9.png"),
        ("caf\u00e9.png", "cafe%CC%81.png"),
        ("At 7.15\u202fPM.png", "<At 7.15\u202fPM.png>"),
        ("At 7.15\u202fPM.png", "At%207.15%20PM.png"),
        ("Flyer #2.png", "<Flyer #2.png>"),
        ("our%20hall.png", "our%20hall.png"),
        ("our%20hall.png", "our%2520hall.png"),
    ],
)
def test_a_file_is_found_however_its_name_is_encoded(book, name, written):
    book.write(name, picture())
    assert book.html(f"![a]({written}) [b]({written})").count('="files/') == 2


def test_linked_folders_are_followed_but_not_round_in_circles(book, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/rota.md").write_text(FRONT)
    (book.folder / "more").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere/back").symlink_to(book.folder)
    assert "rota.html" in book.files()


@pytest.mark.parametrize(
    ("name", "text", "warning"),
    [
        ("a.md", FRONT + "| A | B |\n|---|---|\n| Ann | 6|4 won |\n", "a.md:6: Warning: This row has 3 cells"),
        ("a.md", FRONT + "Pie.\n\n[^1]: Pecan.\n", "a.md:6: Warning: This footnote is left out"),
        ("a.md", "---\ntitle: A\ndescription: The {tile}`6-4`\n---\n", "a.md:3: Warning: “description” is plain"),
        ("club.md.rtf", "{\\rtf1}", "club.md.rtf: Warning: This is not a page"),
        ("rota.mdown", FRONT, "rota.mdown: Warning: This is not a page"),
        ("rota.txt", FRONT, "rota.txt: Warning: This is not a page"),
        ("index (Ann's conflicted copy).md", FRONT, "copy).md: Warning: This conflicted copy is left out"),
    ],
)
def test_nothing_is_dropped_without_a_word(book, capsys, name, text, warning):
    book.write(name, text)
    assert len([name for name in book.files() if name.endswith(".html")]) == 1 + (name == "a.md")
    assert warning in capsys.readouterr().err


def test_a_readme_is_not_a_page(book, capsys):
    book.write("README.md", "# How we publish\n")
    assert "readme.html" not in book.files()
    assert not capsys.readouterr().err


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        ("Pie is 10% off.", "write it as 10\\%."),
        ("![{fig}`no.such`](a.png)", "Unknown figure “no.such”"),
        ("Shown <!-- the\n\nkey -->", "starts a comment that does not end here"),
        ("[Us](facebook.com/club)", "Start “facebook.com/club” with https://"),
        ("[Us](ann@example.org)", "with mailto:"),
        ("[Us](skype:club)", "A link cannot start with “skype:”"),
        ("{fig}`hand.mean_\u0441ount`", "by the character U+0441, cyrillic small letter es"),
    ],
)
def test_a_slip_is_told_how_to_mend(book, written, problem):
    book.write("a.png", picture())
    assert problem in book.mistakes(written)
