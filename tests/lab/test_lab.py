import json
import subprocess

from tests.support.books import ROOT
from texas42.odds.measured import measurements


def test_the_player_can_go_by_the_habits_alone():
    view = {"hand": ["6-6", "6-5", "6-1", "5-5", "4-2", "2-1", "1-0"], "trump": "sixes", "bids": [31, 0, 0, 0]}
    command = ["node", ROOT / "tools/dev/lab/player.js", "--habits"]
    assert subprocess.check_output(command, input=json.dumps(view | {"played": []}), text=True) == "6-6\n"


def test_the_player_answers_each_line_and_carries_on_after_an_impossible_one():
    view = {"hand": ["6-4", "4-2", "3-1", "2-1", "1-0", "5-0", "6-1"], "trump": "sixes", "bids": [31, 0, 0, 0]}
    asked = [
        {"played": ["6-6"]},
        {"played": ["6-4"]},
        {"played": ["4-4"]},
        {"played": ["6-6"], "ask": "chances"},
        {"played": ["2-0"], "trump": "nel-o-doubles-low", "bids": [42, 0, 0, 0]},
    ]
    lines = "\n".join(json.dumps(view | more) for more in asked)
    trump, refused, four, chances, low = subprocess.check_output(
        ["node", ROOT / "tools/dev/lab/player.js"], input=lines, text=True
    ).splitlines()
    assert (trump, refused[:6], four) == ("6-1", "error:", "4-2")
    assert 1 > json.loads(chances)["6-1"] > json.loads(chances)["6-4"] > 0
    assert low in ("4-2", "2-1")


def ask(**asked):
    return json.loads(
        subprocess.check_output(["node", ROOT / "tools/dev/lab/player.js"], input=json.dumps(asked), text=True)
    )


def test_the_player_gives_the_hint_that_a_reader_would_see():
    hand = ["6-6", "6-5", "6-1", "5-5", "4-2", "2-1", "1-0"]
    hint = ask(ask="hint", hand=hand, trump="sixes", bids=[31, 0, 0, 0], played=[])
    assert hint == {"tile": "6-6", "reason": "Four trumps are still out. This pulls trump and keeps the lead."}


def test_the_player_bids():
    assert ask(ask="bid", hand=["6-6", "5-3", "5-0", "4-2", "3-1", "2-2", "0-0"], bids=[])["bid"] == 0
    laydown = ["6-6", "6-5", "6-4", "6-3", "6-1", "4-4", "3-3"]
    assert ask(ask="bid", hand=laydown, bids=[30]) == {"bid": 84, "call": "sixes"}


def test_the_book_draws_the_conclusions_that_were_measured():
    gains = {name: one.gain for name, one in measurements().items()}
    assert abs(gains["helping-30"]) < 1
    assert gains["open-31-against-timid"] < 0 < gains["open-31-against-bold"]
    assert -1.5 < gains["indicating-always-in-1000"] < 0 < gains["indicating-told-in-1000"] < 1.5
    assert min(gains[f"judge-against-{rival}"] for rival in ("rule", "timid", "bold")) > 0
