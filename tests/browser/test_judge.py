"""The judge and its network, against the trainer's record and against trying everything."""

import json
import random
import subprocess
from copy import deepcopy

import pytest
from playwright.sync_api import expect

from tests.support import plain_rules as plain
from tests.support.books import ROOT
from tests.support.taps import DEAL, press

MERITS = """(records) => records.map(({ call, bid, signs, hand, played }) => {
    const position = new PackedPosition(ContractTables.of(Notation.contract(call)), bid, signs);
    for (const tile of played) position.play(tile);
    NETWORK.consider(position, hand);
    return Tiles.list(position.legal(hand)).map((tile) => NETWORK.merits[tile]);
})"""
VIEW = """([hand, played, more]) => ({ call: "sixes", bid: 31, bids: [31, 0, 0, 0], ...more,
    hand: Tiles.mask(Notation.tiles(hand)), played: played.split(" ").filter(Boolean).map(Tiles.named) })"""
# Every other play that the book advises is clearly better than its alternative.
NARROW = {"leads#voiding": "too close to call", "reading#auction": "a little better"}
OWN = "6-4 4-2 3-1 2-1 1-0 5-0 6-1"


def weigh(modules, hand, played, settings=None, **more):
    script = f"([view, settings]) => Judge.weigh(({VIEW})(view), settings ?? undefined)"
    return modules.evaluate(script, [[hand, played, more], settings])


def test_the_network_computes_what_the_trainer_did(modules):
    records = json.loads((ROOT / "tests/lab/network.json").read_text())
    assert len({record["call"] for record in records}) > 10
    for record, merits in zip(records, modules.evaluate(MERITS, records), strict=True):
        assert merits == pytest.approx(record["merits"], abs=2e-3)


def test_the_weights_are_small_and_no_page_loads_them_unasked(site):
    assert (ROOT / "tools/web/engine/weights.bin").stat().st_size < 225_000  # 300 KB in base 64
    (holder,) = [file.name for file in (site / "assets").glob("*.js") if "AGFzbQ" in file.read_text()]
    pages = {page.stem: page.read_text() for page in site.glob("*.html")}
    assert not any(f'src="assets/{holder}"' in html for html in pages.values())
    assert all(f'data-worker="assets/{holder}"' in pages[name] for name in ("evaluator", "play", "review"))


def test_the_same_view_gets_the_same_answer_whatever_was_asked_between(modules):
    first = weigh(modules, OWN, "")
    weigh(modules, OWN, "5-5")
    assert weigh(modules, OWN, "") == first
    assert weigh(modules, OWN, "", {"seed": 1}) != first


def test_the_standard_error_is_the_spread_between_seeds(modules):
    runs = [weigh(modules, OWN, "6-6", {"seed": seed, "effort": 3000}) for seed in range(40)]
    found = [next(choice for choice in run["choices"] if choice["tile"] == 22) for run in runs]
    mean = sum(choice["chance"] for choice in found) / len(found)
    spread = (sum((choice["chance"] - mean) ** 2 for choice in found) / len(found)) ** 0.5
    assert 0.6 < spread / (sum(choice["error"] for choice in found) / len(found)) < 1.5


@pytest.mark.parametrize(
    ("hand", "played"),
    [
        ("6-4 4-2", ""),
        (OWN, "6-4"),
        ("4-2 3-1 2-1 1-0 5-0 6-1", "6-6 5-5 4-4 3-3"),  # all three are out of sixes, and five are unseen
        ("4-2 3-1 2-1 1-0 5-0 6-1", "6-6 5-5 6-0 6-2 6-5"),  # the seat to play has shown out, and holds one
        ("4-2 3-1 2-1 1-0 5-0 4-0", "6-6 5-5 6-0 6-2 6-5 6-3"),
    ],
)
def test_a_position_that_no_deal_fits_is_refused(modules, hand, played):
    script = f"(view) => {{ try {{ Judge.weigh(({VIEW})(view)); }} catch (e) {{ return e instanceof Refusal; }} }}"
    assert modules.evaluate(script, [hand, played, {}]) is True


def test_one_odd_play_leaves_plenty_of_deals_to_believe_in(modules):
    # Partner has thrown the ten under the bidder's double, which hardly any hand explains.
    judgement = weigh(modules, "6-1 6-0 4-2 3-1 2-1 1-0 5-0", "6-6 6-4 6-2")
    assert judgement["deals"] >= 200
    assert all(0 < choice["error"] < 0.04 for choice in judgement["choices"])


def wins(hand, side):
    """Whether a side wins with all hands open, trying everything."""
    if hand.outcome() != "open":
        return (hand.outcome() == "made") == (side == hand.bidder % 2)
    return (any if hand.turn % 2 == side else all)(wins(after(hand, tile), side) for tile in hand.legal())


def after(hand, tile):
    hand = deepcopy(hand)
    hand.play(tile)
    return hand


def test_each_puzzles_counts_are_those_of_trying_everything_and_the_judge_finds_its_answer(modules, puzzles):
    found = 0
    for ending in (puzzle.ending for puzzle in puzzles):
        for number in random.Random(1).sample(range(len(ending.layouts)), 6):
            dealt = [
                [plain.SET[t.index] for t in a + b] for a, b in zip(ending.spent, ending.layouts[number], strict=True)
            ]
            hand = plain.Hand(ending.call.value, dealt, ending.won.bid, ending.won.bidder, ending.won.bidder)
            for tile in ending.played:
                hand.play(plain.SET[tile.index])
            for tile, works in ending.works.items():
                assert works[number] == wins(after(hand, plain.SET[tile.index]), 0)
        held, played = (" ".join(map(str, tiles)) for tiles in (ending.hand, ending.played))
        judgement = weigh(modules, held, played, call=ending.call.value, bid=ending.won.bid, bids=[])
        answer = max(ending.works, key=lambda tile: sum(ending.works[tile])).index
        # The judge reads the bid and the plays, which a puzzle does not, and so may find that nothing matters.
        chances = {choice["tile"]: choice["chance"] for choice in judgement["choices"]}
        assert chances[answer] > max(chances.values()) - 0.01
        found += judgement["choices"][0]["tile"] == answer
    assert found >= len(puzzles) - 3


def test_your_turn_and_the_lab_agree_and_neither_overturns_the_book(visit, site):
    report = subprocess.check_output(["node", ROOT / "tools/dev/lab/trials.js", "--site", site], text=True)
    rows = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in report.splitlines() if line[0] == "|"]
    assert len(rows) == 27
    assert [row for row in rows if row[4] != "nothing better"] == []
    assert {row[0]: row[3] for row in rows if row[3] != "clearly better"} == NARROW
    for name in dict.fromkeys(row[0].partition("#")[0] for row in rows):
        page = visit(f"{name}.html")
        turns = page.locator("[data-instead]").all()
        for moment, (_, advised, other, verdict, _) in zip(
            turns, [r for r in rows if r[0].startswith(f"{name}#")], strict=True
        ):
            moment.locator(f'[value="{other[:3]}"]').dispatch_event("click")
            if verdict == "too close to call":
                expect(moment.locator(".reply > p")).to_contain_text("is about as good as")
                continue
            expect(moment.locator(".reply > p")).to_contain_text(f"The {advised[:3]} is better.")
            moment.get_by_text("Show me").dispatch_event("click")
            expect(moment.locator(".bars b")).to_have_text([advised[5:], other[5:]])


BREAKABLE = """const post = Worker.prototype.postMessage, stop = Worker.prototype.terminate;
    Worker.prototype.postMessage = function (job) { if (!window.stalls) post.call(this, window.fails ? {} : job); };
    Worker.prototype.terminate = function () { window.stopped = true; stop.call(this); };"""


def test_a_failure_is_reported_and_can_be_tried_again(visit):
    page = visit(f"{DEAL}&trump=fives", before=f"{BREAKABLE} window.fails = true;")
    press(page, "Hint")
    expect(page.locator(".board .answer")).to_contain_text("could not work that out")
    page.evaluate("window.fails = false")
    press(page, "Try again")
    expect(page.locator(".hinted")).to_be_visible()


def test_a_job_that_is_no_longer_wanted_is_stopped(visit):
    page = visit("evaluator.html#hand=6-6,6-5,6-4,6-1,3-3,2-1,2-0", before=f"{BREAKABLE} window.stalls = true;")
    expect(page.locator(".answer")).to_have_text("Weighing your hand…")
    page.evaluate("window.stalls = false")
    page.tap('.picker [value="2-0"]')
    assert page.evaluate("window.stopped")
    page.tap('.picker [value="1-0"]')
    expect(page.locator(".worth .upshot")).to_contain_text("deals of 100")


def test_touching_trumps_get_the_same_chance_unless_one_is_count(modules):
    chances = {c["tile"]: c["chance"] for c in weigh(modules, "6-5 6-4 6-3 6-2 5-1 3-1 2-0", "")["choices"]}
    five, ten, three, two = (chances[plain.SET.index((6, low))] for low in (5, 4, 3, 2))
    assert five == three == two != ten
