"""Programs that follow the manual keep working. Advice may improve, so only its shape is held."""

import json
from fractions import Fraction

import pytest

import texas42
from texas42 import Call, Tile, evaluate_hand, legal_plays, parse_call, parse_tiles, resolve_trick
from texas42.cli import main

HAND = "6-6 6-5 6-4 6-1 3-3 2-1 2-0"
CALLS = ["blanks", "ones", "twos", "threes", "fours", "fives", "sixes", "doubles", "follow-me"]


def test_tiles_and_calls():
    assert [(t.high, t.low, t.count, str(t)) for t in parse_tiles(tiles="4:6, double five")] == [
        (6, 4, 10, "6-4"),
        (5, 5, 10, "5-5"),
    ]
    assert list(Call) == CALLS
    assert [Call(name) for name in CALLS] == [parse_call(call=name) for name in CALLS]
    assert Call("doubles").trumps[0] == Tile(6, 6)


def test_tricks():
    trick = resolve_trick(call="sixes", tiles="4-3 4-4 6-4 4-1")
    assert (trick.winner, trick.points) == (2, 16)
    assert trick.reasons
    assert legal_plays(call=Call.FIVES, hand=[Tile(6, 2), "6-5"], led="6-6") == (Tile(6, 2),)
    assert legal_plays(5, "6-2 6-5") == parse_tiles("6-2 6-5")


def test_verdicts():
    verdict = evaluate_hand(hand=HAND, standing="31", partner=False, forced=False)
    assert verdict.call == "sixes"
    assert isinstance(verdict.total, int)
    assert 31 < verdict.bid <= verdict.ceiling
    assert 0 < verdict.outranks < 1
    assert isinstance(verdict.outranks, Fraction)
    assert evaluate_hand("4-2 3-2 2-1 2-0 6-5 5-3 6-1").bid is None


def test_errors():
    assert issubclass(texas42.GameError, ValueError)
    for kind, text in ((texas42.NotationError, "pear"), (texas42.RuleError, "6-4 6-4")):
        with pytest.raises(kind) as caught:
            parse_tiles(text)
        assert isinstance(caught.value, texas42.GameError)


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("trick --trump 6s 4-3 4-4 6-4 4-1", "trump tiles suit winner points reasons"),
        (f"hand {HAND} --standing 30 --partner", "hand call bid ceiling laydown advice outranks reasons calls"),
        (f"hand {HAND} --forced", "hand call bid ceiling laydown advice outranks reasons calls"),
        ("odds pull together", "format figures"),
    ],
)
def test_commands_print_text_and_json(capsys, line, keys):
    assert main(line.split()) == 0
    assert capsys.readouterr().out
    assert main([*line.split(), "--json"]) == 0
    assert set(json.loads(capsys.readouterr().out)) >= set(keys.split())


def test_init_and_the_flags_of_build(tmp_path, capsys):
    club, out = str(tmp_path / "club"), tmp_path / "out"
    assert main(["init", club]) == 0
    assert main(["build", "--content", club, "--out", str(out), "--base-url", "https://club.example/"]) == 0
    assert (out / "sitemap.xml").exists()
    assert main(["build", "--content", club, "--out", str(out), "--serve", "--port", "99999"]) == 2
    assert "port 99999" in capsys.readouterr().err
