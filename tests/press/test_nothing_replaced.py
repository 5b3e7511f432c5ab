"""An author's work is never replaced or misread without a word."""

import errno
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.books import ROOT
from texas42.cli import main
from texas42.press import paths
from texas42.press.content.reading import read_book
from texas42.press.mistakes import BuildError, Mistakes


def club_pages(book, name, text):
    (book.folder / "index.md").unlink(missing_ok=True)
    book.write("club.yaml", "name: Oak Hall")
    book.write(name, text)
    mistakes = Mistakes()
    pages = read_book(book.folder, mistakes).pages
    mistakes.raise_if_any()
    return pages


@pytest.mark.parametrize("name", ["photos/index.md", "league/Score.md", "practice.md", "questions.md"])
def test_a_page_replaces_one_of_the_books_only_when_its_author_says_so(book, name):
    with pytest.raises(BuildError, match=f"{name}: This would replace the book’s own page"):
        club_pages(book, name, "---\ntitle: Ours\n---\n")
    pages = club_pages(book, name, "---\ntitle: Ours\nreplaces: yes\n---\n")
    assert pages[name.rpartition("/")[2].lower().replace(".md", ".html")].title == "Ours"


@pytest.mark.parametrize("name", ["index.md", "practice.md", "tracker.md", "tutorial.md", "card.md", "questions.md"])
def test_a_retitled_copy_from_the_first_release_still_replaces_its_page(book, name):
    copy = (ROOT / "tests/released/content" / name).read_text(encoding="utf-8").replace("title: ", "title: Our ", 1)
    assert club_pages(book, name, copy)[name.replace(".md", ".html")].title.startswith("Our ")


@pytest.mark.parametrize("name", ["club.yaml.txt", "Club.yml.rtf", "club (1).yaml", "settings/club.yaml"])
def test_misnamed_settings_stop_the_build(book, name):
    book.write(name, "name: Oak Hall")
    assert f"{name}: Save this as plain text, named just club.yaml" in book.mistakes()


@pytest.mark.parametrize(
    ("written", "shown", "hidden"),
    [
        ("Write to marge_smith@example.org.", 'href="mailto:marge_smith@example.org"', '"mailto:smith'),
        ("Or *pat_o'neil_2@example.org*", 'href="mailto:pat_o', '"mailto:neil'),
        ("[a_b@example.org](https://example.org)", ">a_b@example.org</a>", "mailto"),
        ("[Bob]: 555-1234\n[Ann]: ann@example.org", "[Bob]: 555-1234", "<h2"),
        ("[//]: # (the key)\n\nShown.", "Shown.", "key"),
        ("Shown. <!— the key —>", "Shown.", "key"),
        ("<!– the key\n\nand more –>\n\nShown.", "Shown.", "key"),
        ("Shown. <!— Bob →\nhas the key —>", "Shown.", "key"),
    ],
)
def test_text_stays_text_and_notes_stay_private(book, written, shown, hidden):
    page = book.html(written)
    assert (shown in page, hidden in page) == (True, False)


def test_an_unclosed_example_is_the_only_problem_reported(book):
    problem, _total = book.mistakes("[Dues](#dues)\n\n```tiles\ntiles: 6-4\n\n## Dues\n\nPie: yes\n").splitlines()
    assert problem.startswith("index.md:6: This example is never closed")


def test_an_old_card_that_leaves_out_the_clubs_own_words_says_so(book, capsys):
    book.write("club.yaml", "own words: Bring pie.")
    book.write("card.md", (ROOT / "tests/released/content/card.md").read_bytes())
    book.files()
    assert "card.md: Warning: This card leaves out the club’s own words" in capsys.readouterr().err


def test_the_menu_stops_growing_and_leads_to_every_page(book):
    sizes = []
    for count in (70, 140):
        for number in range(count):
            book.write(f"night-{number:03}.md", f"---\ntitle: Night {number:03}\n---\n")
        files = book.files()
        sizes.append(len(files["night-001.html"]))
    assert sizes[0] == sizes[1]
    assert b'href="all-pages.html"' in files["night-001.html"]
    assert b'href="night-139.html"' in files["all-pages.html"]


def refusing(number):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    return refuse


def test_a_full_disk_during_init_leaves_nothing_behind(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(shutil, "copyfile", refusing(errno.ENOSPC))
    assert main(["init", str(tmp_path / "book")]) == 2
    assert ("No space left on device" in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])


def test_a_mount_point_or_a_read_only_parent_is_named(book, tmp_path, monkeypatch, capsys):
    command = ["build", "--content", str(book.folder), "--out", str(tmp_path / "site")]
    with monkeypatch.context() as mounted:
        mounted.setattr(os.path, "ismount", lambda _: True)
        assert (main(command), "is a mount point" in capsys.readouterr().err) == (2, True)
    monkeypatch.setattr("texas42.press.output._stage", refusing(errno.EACCES))
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert (main(command), f"{tmp_path} is read-only" in capsys.readouterr().err) == (2, True)


def test_partner_needs_a_standing_bid(capsys):
    assert main(["hand", "66 65 64 61 33 21 20", "--partner"]) == 2
    assert "--standing 31" in capsys.readouterr().err


def test_missing_libraries_get_a_plain_message():
    done = subprocess.run([sys.executable, "-S", ROOT / "build.py"], capture_output=True, text=True, check=False)
    assert (done.returncode, "Traceback" in done.stderr, "“numpy”" in done.stderr) == (2, False, True)


def test_a_copied_page_says_that_it_replaces_the_books(book):
    assert main(["copy", "score", str(book.folder)]) == 0
    copy = (book.folder / "score.md").read_text(encoding="utf-8")
    assert copy.replace("replaces: yes\n", "") == (paths.CONTENT / "score.md").read_text(encoding="utf-8") != copy


@pytest.mark.parametrize("name", ["play", "train"])
def test_a_clubs_page_keeps_an_address_that_the_book_took_later(book, name):
    pages = club_pages(book, f"{name}.md", "---\ntitle: Where we meet\n---\n")
    assert pages[f"{name}.html"].title == "Where we meet"
    assert pages[f"{name}-42.html"].named_blocks == [name]
