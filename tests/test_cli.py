import json
import subprocess
import sys

import pytest

from tests.support.books import ROOT, tree
from texas42.cli import main
from texas42.press import paths


@pytest.fixture
def run(capsys):
    def run(line, *more):
        code = main([*line.split(), *map(str, more)])
        printed = capsys.readouterr()
        return code, printed.out + printed.err

    return run


def test_trick(run):
    assert run("trick --trump 6s 4-3 4-4 6-4 4-1")[1].startswith("The 6-4 wins 16 points.\n")
    answer = json.loads(run("trick --trump sixes four three 4:4 6/4 41 --json")[1])
    assert (answer["winner"], answer["points"]) == (2, 16)


def test_hand(run):
    assert run("hand 6-6 6-5 6-4 6-1 3-3 2-1 2-0")[1].startswith("Bid 30. Name sixes.")
    assert run("hand 6-5 6-4 6-3 6-2 6-1 5-5 4-4 --turn 1")[1].startswith("Bid 36.")
    answer = json.loads(run("hand 6-6 6-5 6-4 6-1 3-3 2-1 2-0 --standing 31 --json")[1])
    assert (answer["call"], answer["bid"], answer["ceiling"], len(answer["calls"])) == ("sixes", 32, 36, 9)


def test_odds(run):
    assert "45.51%  147/323" in run("odds trumps.held_2")[1]
    figures = json.loads(run("odds --json together.7 trumps.held_2.strips_opp")[1])["figures"]
    assert {name: figure["exact"] for name, figure in figures.items()} == {
        "together.7_7_7": "3/10",
        "together.7_7_0": "6/13",
        "trumps.held_2.strips_opponents": "617/969",
    }


def test_the_odds_script_runs_from_anywhere(tmp_path):
    printed = subprocess.check_output(
        [sys.executable, ROOT / "tools/42-odds.py", "pull.ranks_12"], cwd=tmp_path, text=True
    )
    assert "617/969" in printed


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("trick --trump eights 4-3 4-4 6-4 4-1", "“eights”"),
        ("trick --trump nello 4-3 4-4 6-4 4-1", "sitting out, a trick has 3 tiles, not 4"),
        ("trick --trump ones 4-3 4-4 7-2 4-1", "“7-2”"),
        ("hand 6-6 6-5", "7 tiles, not 2"),
        ("odds togther", "The nearest is “together”"),
        ("build --content ~nobody-at-all/book", "no such content folder"),
        (f"build --content {'long' * 99}", "too long"),
        ("build --base-url nowhere", "“nowhere”"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(run, line, cause):
    code, printed = run(line)
    assert (code, printed.count("\n")) == (2, 1)
    assert cause in printed


@pytest.mark.parametrize(("line", "enumerates"), [("--help", 0), ("trick --trump 1 10 20 30 40", 0), ("odds hand", 1)])
def test_quick_commands_never_enumerate(line, enumerates):
    watched = (
        "import os, sys\n"
        "sys.setprofile(lambda frame, *_: frame.f_code.co_name == 'all_hands' and os._exit(1))\n"
        "from texas42.cli import main; sys.exit(main(sys.argv[1:]))"
    )
    finished = subprocess.run([sys.executable, "-c", watched, *line.split()], cwd=ROOT / "tools", capture_output=True)
    assert (finished.returncode, finished.stderr) == (enumerates, b"")


def test_init_copies_the_content_once(run, tmp_path):
    assert run("init", tmp_path / "our club")[0] == 0
    assert tree(tmp_path / "our club") == tree(paths.CONTENT)
    (tmp_path / "our club" / "index.md").write_text("edited")
    assert run("init", tmp_path / "our club")[0] == 2
    assert (tmp_path / "our club" / "index.md").read_text() == "edited"


def test_a_chance_is_printed_and_a_bad_question_is_refused(capsys):
    assert main(["chance", "you have 6-6 6-5", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert [printed[key] for key in ("exact", "shown", "part", "whole")] == ["1/18", "5.56%", 65780, 1184040]
    assert main(["chance", "you", "have", "6-6"]) == 0
    assert "25%, exactly 1/4" in capsys.readouterr().out
    assert main(["chance", "you have sixes"]) == 2
    assert "Say how many" in capsys.readouterr().err
