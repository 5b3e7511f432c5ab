import json
import os
import signal
import subprocess
import sys
from itertools import count, groupby
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.support.books import ROOT, build, command, tree
from texas42.cli import main
from texas42.press import output
from texas42.press.builder import builder
from texas42.press.mistakes import BuildError

OLD = {"index.html": b"old", "assets/old.js": b"old"}
NEW = {"index.html": b"new", "assets/new.js": b"new"}

# For each number that it reads, a copy of itself writes a site and is signalled at that step of the work.
INTERRUPTED = f"""
import os, sys
from pathlib import Path
from texas42.press import output
folder, number = Path(sys.argv[1]), int(sys.argv[2])
if sys.argv[3] == "False":
    output._exchange = lambda *_: False
def hook(event, _):
    global countdown
    if event == "open" or event.startswith(("os.", "shutil.", "fcntl.", "ctypes.")):
        countdown -= 1
        if countdown == 0:
            os.kill(os.getpid(), number)
for countdown in map(int, sys.stdin):
    if not os.fork():
        sys.addaudithook(hook)
        try:
            output.write_site({NEW!r}, folder)
        except KeyboardInterrupt:
            pass
        os._exit(0 if countdown > 0 else 130)
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""


@pytest.fixture
def out(tmp_path):
    folder = tmp_path / "www" / "site"
    output.write_site(OLD, folder)
    (folder / "CNAME").write_bytes(b"mine")
    return folder


def published(folder):
    files = tree(folder)
    del files[output.SITE_RECORD]
    assert files.pop("CNAME") == b"mine"
    return files


@pytest.mark.parametrize("can_exchange", [True, False])
def test_a_rebuild_replaces_ours_and_keeps_theirs(out, monkeypatch, can_exchange):
    if not can_exchange:
        monkeypatch.setattr(output, "_exchange", lambda *_: False)
    output.write_site(NEW, out)
    assert published(out) == NEW
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.sweep
@pytest.mark.parametrize("can_exchange", [True, False], ids=["one swap", "two renames"])
@pytest.mark.parametrize(("number", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)], ids=["Ctrl-C", "kill"])
def test_an_interruption_at_any_step_leaves_a_whole_site(out, number, code, can_exchange):
    arguments, survivors = [sys.executable, "-c", INTERRUPTED, out, str(int(number)), str(can_exchange)], []
    with subprocess.Popen(arguments, cwd=ROOT / "tools", stdin=PIPE, stdout=PIPE, text=True) as writer:
        for step in count(1):
            print(step, file=writer.stdin, flush=True)
            if (ended := int(writer.stdout.readline())) == 0:  # it was done in fewer steps
                break
            assert ended == code
            survivors.append(published(out) if out.exists() else None)
            output.write_site(OLD, out)
            assert (published(out), list(out.parent.iterdir())) == (OLD, [out])
    # Only a kill between two renames leaves no site, until the next build.
    gap = [None] if number == signal.SIGKILL and not can_exchange else []
    assert [site for site, _ in groupby(survivors)] == [OLD, *gap, NEW]


@pytest.mark.sweep
def test_ctrl_c_stops_a_build_without_a_traceback(out):
    with subprocess.Popen(command("--out", out), stdout=PIPE, stderr=PIPE, text=True) as run:
        run.stdout.readline()
        run.send_signal(signal.SIGINT)
        assert (run.communicate()[1], run.returncode) == ("Stopped.\n", 130)
    assert published(out) == OLD


def test_a_failed_write_changes_nothing(out, monkeypatch):
    def full(*_):
        raise OSError(28, os.strerror(28))

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(BuildError, match="No space left"):
        output.write_site(NEW, out)
    assert published(out) == OLD
    assert list(out.parent.iterdir()) == [out]


def test_bad_content_changes_nothing(out, book):
    book.write("bad.md", "no front matter")
    run = build("--out", out, "--content", book.folder)
    assert run.returncode == 2
    assert "Traceback" not in run.stderr
    assert published(out) == OLD


def test_builds_at_once_take_turns(out):
    writer = (
        "import sys, pathlib; from texas42.press.output import write_site\n"
        "for _ in range(25):\n"
        "    write_site({f'{n}.html': sys.argv[2].encode() for n in range(30)}, pathlib.Path(sys.argv[1]))"
    )
    runs = [subprocess.Popen([sys.executable, "-c", writer, out, name], cwd=ROOT / "tools") for name in "abc"]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert sorted(published(out)) == json.loads((out / output.SITE_RECORD).read_text())["files"]
    assert len(set(published(out).values())) == 1


def test_a_users_file_is_never_overwritten(out):
    with pytest.raises(BuildError, match="CNAME was not made by the build"):
        output.write_site({"CNAME": b"ours"}, out)
    assert published(out) == OLD


def test_other_peoples_places_are_refused(book, tmp_path):
    theirs = tmp_path / "photos"
    theirs.mkdir()
    (theirs / "gran.jpg").write_bytes(b"precious")
    (tmp_path / "link").symlink_to(theirs)
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    before = tree(tmp_path)
    refusals = {
        ROOT: "overlaps",
        book.folder: "overlaps",
        ROOT / "content" / "site": "overlaps",
        theirs: "did not make it",
        tmp_path / "link": "did not make it",
        theirs / "gran.jpg": "it is a file",
        theirs / "gran.jpg" / "site": "Could not write",
        tmp_path / "loop": "write",
    }
    for place, cause in refusals.items():
        with pytest.raises(BuildError, match=cause):
            builder(place, book.folder).run()
    assert tree(tmp_path) == before


def test_a_link_to_a_built_site_stays_a_link(out, book, tmp_path):
    (tmp_path / "link").symlink_to(out)
    builder(tmp_path / "link", book.folder).run()
    assert (tmp_path / "link").is_symlink()
    assert b"<h1>Home</h1>" in published(out)["index.html"]


def test_the_built_in_book_does_not_silently_replace_a_clubs_site(out, book, capsys):
    def run(*options):
        return main(["build", "--out", str(out), *map(str, options)])

    assert run("--content", book.folder) == 0
    assert (run(), b"<h1>Home</h1>" in published(out)["index.html"]) == (2, True)
    assert "Add --content" in capsys.readouterr().err
    assert run("--content", book.folder.rename(book.folder.with_name("moved"))) == 0
    assert run("--built-in") == 0
    assert not output.holds_own_book(out)


def test_a_site_that_does_not_say_whose_it_is_counts_as_a_clubs(out):
    (out / output.SITE_RECORD).write_text('{"format": 1, "files": ["index.html"]}')
    assert main(["build", "--out", str(out)]) == 2


def test_a_fresh_clone_for_a_host_may_be_built_into(book, tmp_path):
    clone = tmp_path / "clone"
    (clone / ".git").mkdir(parents=True)
    (clone / ".git/HEAD").write_text("main")
    (clone / "CNAME").write_text("42.example.org")
    builder(clone, book.folder).run()
    assert {".git/HEAD": b"main", "CNAME": b"42.example.org"}.items() <= tree(clone).items()


def test_building_inside_a_clubs_folder_builds_that_club_where_new_said(tmp_path, monkeypatch, capsys):
    club = tmp_path / "our-club"
    assert main(["new", str(club)]) == 0
    assert str(club / "site") in capsys.readouterr().out
    (club / "pictures").mkdir()
    for place in (club, club / "pictures"):
        monkeypatch.chdir(place)
        assert main(["build"]) == 0
        assert "Our 42 Club" in (club / "site/index.html").read_text(encoding="utf-8")
    assert capsys.readouterr().err == ""


def test_a_build_finishes_when_its_reader_has_gone(out, book):
    with subprocess.Popen(command("--out", out, "--content", book.folder), stdout=PIPE) as run:
        run.stdout.readline()
        run.stdout.close()
    assert run.returncode == 0
    assert b"<h1>Home</h1>" in published(out)["index.html"]


def test_a_read_only_leftover_is_unlocked_and_one_that_cannot_go_is_named(out, monkeypatch):
    leftover = out.with_name(".site.texas42-new")
    (leftover / "inner").mkdir(parents=True)
    for folder in (leftover / "inner", leftover):
        folder.chmod(0o500)
    with monkeypatch.context() as patched:
        patched.setattr("shutil.rmtree", lambda *_, **__: None)
        with pytest.raises(BuildError, match="texas42-new is left from an earlier build"):
            output.write_site(NEW, out)
    assert (leftover / "inner").stat().st_mode & 0o700 == 0o700  # root could remove it regardless
    output.write_site(NEW, out)
    assert published(out) == NEW
