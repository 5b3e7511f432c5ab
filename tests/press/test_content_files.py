import re
import shutil
import unicodedata

import pytest

from tests.support.books import FRONT
from texas42.press import paths

FILES = {
    "index.md": """---
title: Café 42
layout: home
---
## Our rules

- A {term}`trump` wins.{cite}`club` {tile}`6-4`

::: caution It's so
Take care.
:::

```trick
trump: 6's
tiles: 4-3 4-4 6-4 4-1
```

```list
sources
```
""",
    "glossary.md": "---\ntitle: Glossary\n---\n### Trump\n\nThe best suit.\n",
    "card.md": "---\ntitle: Card\nlayout: card\n---\n::: side A\n1. Olé {tile}`5-5`\n:::\n::: side B\nBack.\n:::\n",
    "sources.yaml": "club:\n  title: Règles\n  checked: All of it.\n",
}
SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "blank first line": lambda text: "\n" + text,
    "tabs": lambda text: text.replace(": ", ":\t").replace("\n  ", "\n\t"),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "smart quotes and dashes": lambda text: re.sub(r"(\d)-(\d)", "\\1\u2013\\2", text).replace("'", "’"),
    "curly quoted values": lambda text: re.sub(r"title: (.*)", r"title: “\1”", text),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "upper-case keys": lambda text: re.sub(r"(?m)^ *\w+:", lambda key: key[0].upper(), text),
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "UTF-16": lambda text: text.encode("utf-16"),
}


@pytest.fixture
def clean(book):
    for name, text in FILES.items():
        book.write(name, text)
    return book.files()


@pytest.mark.parametrize("form", SAVED_AS)
def test_files_as_people_save_them_give_the_same_site(book, clean, form):
    for name, text in FILES.items():
        book.write(name, SAVED_AS[form](text))
    assert book.files() == clean


def test_editors_leftovers_are_ignored(book, clean):
    for name in ("index.md~", "index.md.bak", ".index.md.swp", "#index.md#", ".#index.md", "~$index.md", "._card.md"):
        book.write(name, b"\xff junk")
    assert book.files() == clean


@pytest.mark.parametrize("name", ["index.md", "card.md", "sources.yaml"])
@pytest.mark.parametrize("codec", ["cp1252", "utf-16-le"])
def test_other_encodings_are_refused(book, clean, name, codec):
    book.write(name, FILES[name].encode(codec))
    problem, _total = book.mistakes().splitlines()
    assert re.match(rf"{name}:\d+: The file is not UTF-8. Save it as UTF-8", problem)


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("a.md", "No front matter\n", "a.md:1: A page starts with front matter"),
        ("a.md", "", "a.md:1: A page starts with front matter"),
        ("a.md", "---\ntitle: Never closed\n", "a.md:1: A page starts with front matter"),
        ("a.md", "---\norder: 3\n---\n", "a.md:1: “title” is missing"),
        ("a.md", "---\ntitle: A\norder: 3: 4\n---\n", "a.md:3: “3: 4” is not a whole number"),
        ("a.md", "---\ntitle: Dues # not final\n---\n", "a.md:2: Is “# not final” a private note"),
        ("a.md", "---\ntitle: A\norder: soon\n---\n", "a.md:3: “soon” is not a whole number"),
        ("a.md", "---\ntitle: A\nlayuot: tool\n---\n", "a.md:3: Unknown key “layuot”. The nearest is “layout”"),
        ("a.md", "---\n- title\n---\n", "a.md:2: Expected “key: value” lines"),
        ("a.md", FRONT + "\n::: caution\nOpen\n", "a.md:5: This box is never closed"),
        ("a.md", FRONT + "::: caution\nOpen\n\n::: advice\nShut\n:::\n", "a.md:4: This box is never closed"),
        ("a.md", FRONT + "Text\n\n:::\n", "a.md:6: This ::: closes no box"),
        ("a.md", FRONT + "```tiles\ntiles: 6-4\n", "a.md:4: This example is never closed"),
        ("a.md", FRONT + "## A {#x}\n## B {#x}\n", "a.md:5: Another heading already has the anchor “x”"),
        ("a.md", FRONT + ">" * 30 + " deep\n", "a.md:4: This is nested more than 20 levels"),
        ("a.md", FRONT + "[" * 10_001, "a.md:4: The line is over 10,000 characters"),
        ("a.md", "word\n" * 100_001, "a.md: The file is 500,005 bytes; the limit is 500,000"),
        ("a.md", FRONT + "One\n{budget}31\n", "a.md:5: “{budget}” needs its value in backticks"),
        ("a.md", FRONT + "[a](Club nights.md)\n", "a.md:4: “](Club nights.md)” is not a usable link"),
        ("a.md", FRONT + ":: caution\n", "a.md:4: “:: caution” does not open a box"),
        ("a.md", FRONT + "'''trick\n", "does not open an example"),
        ("a.md", FRONT + "##Heading\n", "a.md:4: “##Heading” is not a heading"),
        ("a.md", FRONT + "```tiles\ntiles: 6-4\n\n```tiles\n```\n", "a.md:4: This example is never closed"),
        ("a.md", FRONT + "\tPasted [link](nope.md)\n", "a.md:4: Unknown page or file"),
        ("a.md", FRONT + "::: house-rule Pie?\n:::\n" * 2, "a.md:6: This page already has a house rule"),
        ("a.md", FRONT + "```tool\npull\n```\n```tool\nbudget\n```\n", "a.md:8: This page already has the pull"),
        ("a.md.txt", FRONT, "a.md.txt: To make this a page"),
        ("glossary.md", FRONT + "### Off\n### Loser, off\n", "glossary.md:5: “off” is already defined on line 4"),
        ("old/Index.md", FRONT, "Index.md: This page and index.md would both be index.html"),
        ("sources.yaml", "a:\n  title: A\n", "sources.yaml:1: “checked” is missing"),
        ("sources.yaml", "a:\n  title: A\n  url: javascript:x\n", "sources.yaml:3: “javascript:x” should start"),
        ("sources.yaml", "a: " + "[" * 5000, "sources.yaml:1: “title” is missing"),
        ("sources.yaml", "".join(f"{' ' * 2 * depth}a:\n" for depth in range(600)), "sources.yaml:5: Expected"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_file_is_named_with_its_line(book, name, text, problem):
    book.write(name, text)
    assert problem in book.mistakes()


def test_an_empty_or_missing_folder(book):
    (book.folder / "index.md").unlink()
    assert "has no pages" in book.mistakes()
    book.folder.rmdir()
    assert "no such content folder" in book.mistakes()


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("layouts/footer.html", "{% if %}"),
        ("layouts/footer.html", "{{ nonsense }}"),
        ("typst/artwork.typ", "#nonsense"),
    ],
)
def test_a_template_error_names_the_template_and_line(book, tmp_path, name, mistake):
    templates = shutil.copytree(paths.TEMPLATES, tmp_path / "templates")
    (templates / name).write_text(f"\n{mistake}\n")
    assert f"{name}:2: Template error" in book.mistakes(templates=templates)


def test_a_number_sign_or_a_quoted_colon_stays_in_a_title(book):
    book.write("index.md", "---\ntitle: Table #1 rules\ndescription: “Note: pie”\norder: 1 # a comment\n---\n")
    page = book.files()["index.html"].decode()
    assert "<h1>Table #1 rules</h1>" in page
    assert ">Note: pie</p>" in page


def test_an_unreadable_file_hides_only_the_references_to_it(book, clean):
    book.write("glossary.md", "")
    book.write("a.md", "---\ntitle: A\norder: soon\nlisted: nope\n---\n{fig}`x`")
    places = [line.split(": ")[0] for line in book.mistakes().splitlines()[:-1]]
    assert places == ["a.md:3", "a.md:4", "a.md:6", "glossary.md:1"]
