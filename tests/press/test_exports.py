"""Pages that were exported from Google Docs, pasted from Word or first written for GitHub."""

import base64
import re

import pytest

from tests.support.books import FRONT
from tests.support.pictures import PLACE, located, opened, picture


def data_address(data):
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"


@pytest.mark.parametrize(
    ("headings", "link", "words"),
    [
        ("## Dues & fees {#dues-&-fees}", "#dues-&-fees", "Dues &amp; fees"),
        ("## **What's new?** {#what's-new?}", "#what's-new?", "<strong>What’s new?</strong>"),
        ("## Marks \\= points {#marks-=-points}", "index.md#marks-=-points", "Marks = points"),
        ("## 1\\. Café (open) {#1.-café-(open)}", "#1.-café-\\(open\\)", "1. Café (open)"),
        ("## Fees & prizes", "index.html#fees--prizes", "Fees &amp; prizes"),
        ("## Q&A", "#QA", "Q&amp;A"),
        ("## Round 1\n\n## Round 11\n\n## *Round 1*", "#round-1-1", "<em>Round 1</em>"),
        ("## Round 1\n\n## *Round 1*\n\n## Round 1", "#round-1-2", "<em>Round 1</em>"),
    ],
)
def test_a_link_finds_its_heading(book, headings, link, words):
    page = book.html(f"[Go]({link})\n\n{headings}")
    anchor = re.search('#([^"]*)">Go', page)[1]
    assert f'<h2 id="{anchor}">{words}</h2>' in page


def test_a_link_to_no_heading_is_still_refused(book):
    assert "index.md:4: Unknown anchor" in book.mistakes("[Go](#fees--prices)\n\n## Fees & prizes")


def test_headings_without_words_are_not_headings(book):
    book.write("a.png", picture())
    page = book.html("# \n\n##\n\n### ** **\n\n## &nbsp;\n\n## {#here}\n\n## **![](a.png)**\n\n## Dues\n\n[Up](#here)")
    assert re.findall("<h[1-6].*", page)[1:] == ['<h2 id="dues">Dues</h2>']
    assert '<p><img src="files/a.png" alt=""></p>' in page
    assert "*" not in page
    assert "<p></p>" not in page


def test_pictures_in_the_text_become_files(book):
    large, small = picture(size=(1600, 600), exif=located()), picture()
    assert len(large) > 500_000
    book.write("index.md", f"{FRONT}![][image1] ![Pie]({data_address(small)})\n\n[image1]: <{data_address(large)}>")
    files = book.files()
    shown = [files[name] for name in re.findall('<img src="([^"]+)"', files["index.html"].decode())]
    assert [(opened(data).size, PLACE in data) for data in shown] == [((1400, 525), False), ((40, 30), False)]


def test_a_damaged_picture_in_the_text_gets_its_line(book):
    cut = data_address(picture(size=(300, 300))[:30_000])
    assert "index.md:6: The picture is damaged" in book.mistakes(f"Pie.\n\n![][image1]\n\n[image1]: <{cut}>")


@pytest.mark.parametrize(
    ("pasted", "typed"),
    [
        ("Bring:\n•\tDominoes\n•\tA pencil", "Bring:\n- Dominoes\n- A pencil"),
        ("\uf0b7\tPie\no\tPecan\n\uf0a7\tWarm\n·      Tea", "- Pie\n  - Pecan\n    - Warm\n- Tea"),
        ("::: advice\n● Pie\n○ Pecan\n:::", "::: advice\n- Pie\n  - Pecan\n:::"),
        ("Hall\vMain Street\u2028Town", "Hall<br>Main Street<br>Town"),
        ("Nel\x1eO is op\x1ftional.\n\n\f## Next", "Nel-O is optional.\n\n## Next"),
        ("```tiles\ntiles: 6-4\v5-5\n```", "```tiles\ntiles: 6-4 5-5\n```"),
    ],
)
def test_what_word_pastes_reads_as_if_typed(book, pasted, typed):
    assert book.html(pasted) == book.html(typed)


def test_a_bullet_stays_in_text_shown_as_typed_and_lines_keep_their_numbers(book):
    assert "• Pie" in book.html("```text\n• Pie\n```")
    assert "index.md:6:" in book.mistakes("• One\vTwo\n\n{fig}`x`")
    book.write("index.md", "---\ntitle: Club\vnights\n---\n")
    assert b"<h1>Club nights</h1>" in book.files()["index.html"]
