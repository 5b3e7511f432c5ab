"""Where a line could mean two things, the build stops and names it. A comment is never published."""

import pytest

from tests.support.books import FRONT


@pytest.mark.parametrize(
    "settings",
    [
        "name: Brazos\n  scoring: points",
        "name: Brazos\n scoring: points",
        "name: Brazos\n  scorring: points",
        "name: Brazos\n  scoring points",
        "name: Brazos\n    color: maroon",
        "own words:\n  marks to win: 5",
        "own words: Bring a pie.\n  nello: yes",
    ],
)
def test_a_setting_indented_under_words(book, settings):
    book.write("club.yaml", settings)
    assert book.mistakes().startswith("club.yaml:2: Is this line part of")


def test_the_same_in_front_matter(book):
    book.write("index.md", "---\ntitle: Home\n  ordr: 3\n---\n")
    assert book.mistakes().startswith("index.md:3: Is this line part of “title”")


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("| Pair | Won |\n\n| - | - |\n\n| Oaks | 4 |", 4),
        ("Pair | Won\n\n--- | ---\n\nOaks | 4", 6),
        ("| Pair | Won |\n| - | - |\n| Oaks | 4 |\n\n| **Elms** | 2 |", 8),
        ("Standings:\n| Pair | Won |\n| Oaks | 4 |", 5),
    ],
)
def test_a_row_that_is_in_no_table(book, body, line):
    assert book.mistakes(body).startswith(f"index.md:{line}: This looks like a row of a table")


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        ("<!-- Bob --> Ann\nowes -->", "index.md:5: Does the comment on line 4 end"),
        ("Shown. <!— Bob owes →", "index.md:4: This comment never ends"),
        ("<!-- Bob\n\n<!-- Ann -->", "index.md:4: This comment never ends"),
        ("`<!-- Bob -->`", "index.md:4: A comment is never published"),
    ],
)
def test_a_comment_whose_end_is_in_doubt(book, body, mistake):
    assert book.mistakes(body).startswith(mistake)


def test_an_unfinished_comment_in_a_settings_file(book):
    book.write("club.yaml", "color: maroon\nname: Oak Hall <!-- ask Bob")
    assert book.mistakes().startswith("club.yaml:2: This comment never ends")


@pytest.mark.parametrize(
    "body",
    [
        "## Parking\n\nOut back.\n\n```asked\nwhere to park {}\n```",
        "```text\nShown {}\n```",
        "## Parking {}",
        "::: house-rule Pie? {}\nYes.\n:::",
        '[Map](https://example.org "Hall {}")',
        "| A |\n|---|\n| B {} |",
        "Pie.[^1]\n\n[^1]: Pecan. {}",
    ],
)
def test_a_comment_reaches_no_file_wherever_it_stands(book, body):
    book.write("index.md", FRONT + body.replace("{}", "<!-- zqx → -> zqx -->"))
    assert [name for name, data in book.files().items() if b"zqx" in data] == []
