import re

import pytest

from tests.support.books import FRONT
from tests.support.pictures import opened, picture

SOURCES = "pagat:\n  title: Pagat\n  checked: The start.\n"
SOURCES_PAGE = "---\ntitle: Sources\n---\n```list\nsources\n```\n"


def test_a_figure_is_inserted_with_its_working(book):
    page = book.html("It is {fig}`trumps.held_2.strips`.")
    assert 'data-figure="trumps.held_2.strips">45.51%</button>' in page
    assert "Exactly 147/323" in page
    assert "399,072,960 layouts" in page


def test_every_mistake_is_reported_in_one_run_with_its_line_and_the_nearest_name(book):
    book.write("glossary.md", FRONT + "### Trump\n")
    book.write("sources.yaml", SOURCES + "spare:\n  title: Spare\n  checked: No.\n")
    book.write("sources.md", SOURCES_PAGE)
    report = book.mistakes(
        "One {cite}`pagat` line,\nthen {fig}`hand.longest_suit4` and\n{fgi}`x` and {cite}`pagta`\n\n"
        "::: cation\n{term}`trumpp`\n:::\n\n"
        "[a](glosary.md)\n[b](glossary.md#trmp) ![c](hall.png)\n\n"
        "```trik\n```\n\n```table\nhand.named\n```\n\n| a |\n|---|\n| {tile}`7-2` {fig} x |\n"
    )
    assert report.splitlines() == [
        "index.md:5: Unknown figure “hand.longest_suit4”. The nearest is “hand.longest_suit_4”.",
        "index.md:6: Unknown role “fgi”. The nearest is “fig”.",
        "index.md:6: Unknown source “pagta”. The nearest is “pagat”.",
        "index.md:8: Unknown box “cation”. The nearest is “caution”.",
        "index.md:9: Unknown glossary term “trumpp”. The nearest is “trump”.",
        "index.md:12: Unknown page or file “glosary.html”. The nearest is “glossary.html”.",
        "index.md:13: Unknown anchor in glossary.html: “trmp”. The nearest is “trump”.",
        "index.md:13: Unknown picture “hall.png”. It must be inside the content folder.",
        "index.md:15: Unknown block “trik”. The nearest is “trick”.",
        "index.md:19: Unknown table “hand.named”. The nearest is “hand.named_suit”.",
        "index.md:24: “7-2” is not a tile: each end runs from blank (0) to six.",
        "index.md:24: “{fig}” needs its value in backticks straight after it.",
        "sources.yaml:4: No page cites “spare”. Cite it with {cite}`spare`, or remove it.",
        "13 mistakes. The site was not changed.",
    ]


@pytest.mark.parametrize("typed", ["30%", "4.5 %", "thirty percent", "30 per cent", "**30**%", "30&#37;", "30\uff05"])
def test_a_typed_percentage_fails(book, typed):
    assert "index.md:5: " in book.mistakes(f"Fine.\nAbout {typed} of hands.")


def test_an_address_may_have_a_percent_sign(book):
    assert "a%20b" in book.html("Every percentage: [here](https://club.example/a%20b)")


def test_an_authors_text_stays_text(book):
    book.write("club.md", "---\ntitle: <b>R&D</b>\ndescription: '\"><script>'\n---\n<script>x</script> {{ 1 + 1 }}\n")
    book.write("index.md", FRONT + "::: caution <i>\nx\n:::\n```tiles\ntiles: 1-1\ncaption: <u>\n```")
    files = book.files()
    club, index = files["club.html"].decode(), files["index.html"].decode()
    assert "&lt;script&gt;x&lt;/script&gt; {{ 1 + 1 }}" in club
    assert not any(tag in club + index for tag in ("<script>", "<b>R", "<i>", "<u>"))
    assert "is not a usable link" in book.mistakes("[x](javascript:alert(1))")


def test_a_club_can_add_a_page_a_picture_and_a_house_rule(book):
    book.write("pictures/our hall.png", picture())
    book.write("Café Night.md", FRONT + "![Hall](<pictures/our hall.png>)\n\n::: house-rule Who brings pie?\nYou.\n:::")
    page = book.html("```list\nhouse-rules\n```")
    files = book.files()
    assert '<a href="cafe-night.html#house-who-brings-pie">Who brings pie?</a>' in page
    assert opened(files["files/pictures/our hall.png"]).size == (40, 30)
    assert b'<img src="files/pictures/our%20hall.png" alt="Hall">' in files["cafe-night.html"]


def test_files_outside_the_content_are_never_published(book):
    (book.folder.parent / "secret.png").write_bytes(b"secret")
    report = book.mistakes("![a](../secret.png)\n[b](../secret.png)\n![c](https://club.example/c.png)")
    assert [line.split(": ")[0] for line in report.splitlines()[:-1]] == ["index.md:4", "index.md:5", "index.md:6"]


def test_the_sources_page_links_back(book):
    book.write("sources.yaml", SOURCES)
    book.write("sources.md", SOURCES_PAGE)
    assert 'href="sources.html#source-pagat"' in book.html("## The count {#count}\nFive.{cite}`Pagat`")
    assert b'<a href="index.html#count">Home: The count</a>' in book.files()["sources.html"]


def test_links_into_a_tool_are_checked(book):
    report = book.mistakes("```tool\nresolver\n```\n[a](#trump=eights)\n[b](#tile=6-4)")
    assert "index.md:7: “eights” is not a call" in report
    assert "index.md:8: Unknown tool setting for index.html: “tile”. The nearest is “tiles”." in report


def test_nothing_that_readers_need_has_a_leading_dot(book):
    book.write(".papers/.rota.txt", b"rota")
    assert 'href="files/dot-papers/dot-rota.txt"' in book.html("[Rota](.papers/.rota.txt)")
    assert [name for name in book.files() if "/." in f"/{name}"] == []


def test_a_question_is_quoted_with_its_fraction_and_listed(book):
    page = book.html("It is {chance}`You have 6-6 and 6-5`.\n\n```list\nfigures\n```")
    assert re.findall(r'data-figure="chance[^>]*>([^<]*)', page) == ["5.56%"] * 3
    assert "65,780 of 1,184,040 hands" in page
