"""The habits: measured as they are worded, taught where they are linked, and kept by the computer."""

import json
import random
import re
from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.support import plain_rules as plain
from tests.support.plays import positions
from tests.support.taps import said
from texas42.odds.measured import habits

RULINGS = """(text) => JSON.stringify(JSON.parse(text).map((view) =>
    Habits.at(new Turn(new SeatView(view).packed, view.hand))
        .map(({ habit, kept }) => [habit.name, Tiles.list(kept)])))"""


def is_boss(play):
    return not any(play.follows(tile, play.tile) and play.beats(tile, [play.tile]) for tile in play.unseen)


def leads(play, seats):
    return play.trick == [play.tile] and play.seat in seats


IN_PLAIN_RULES = {
    "pull": lambda p: leads(p, [0]) and p.is_trump(p.tile) and is_boss(p) and any(map(p.is_trump, p.unseen)),
    "last-trump": lambda p: leads(p, [0]) and sum(map(p.is_trump, p.kept)) == 1 and not p.is_trump(p.tile),
    "force": lambda p: leads(p, [0]) and p.is_trump(p.tile) and not is_boss(p) and not p.count,
    "cash": lambda p: leads(p, [0]) and is_boss(p),
    "cheap-off": lambda p: leads(p, [0]) and not is_boss(p) and not p.is_trump(p.tile),
    "shed": lambda p: p.seat == 0 and p.hand.seats[p.hand.best(p.hand.table)] == 2 and not is_boss(p),
    "partner-boss": lambda p: leads(p, [2]) and is_boss(p) and not p.is_trump(p.tile),
    "partner-quiet": lambda p: leads(p, [2]) and not is_boss(p) and not p.is_trump(p.tile),
    "defender-boss": lambda p: leads(p, [1, 3]) and is_boss(p) and not p.is_trump(p.tile),
    "attack": lambda p: leads(p, [1, 3]) and not is_boss(p) and not p.is_trump(p.tile),
    "save-boss": lambda p: p.seat % 2 and plain.points(p.hand.table) == 1 and any(map(p.is_trump, p.kept)),
    "give": lambda p: p.count and p.hand.seats[p.hand.best(p.hand.table)] == (p.seat + 2) % 4,
    "take": lambda p: p.ahead == p.seat and p.hand.table,
    "hold-count": lambda p: p.hand.table and not p.count,
    "dead-first": lambda p: p.seat % 2 and p.spare == 0 and p.ahead != p.seat,
    "keep-catcher": lambda p: p.seat % 2 and p.spare == 0 and p.ahead != p.seat,
    "duck-high": lambda p: p.hand.is_low and p.seat == 0 != p.ahead,
    "lead-low": lambda p: p.hand.is_low and leads(p, [1, 3]),
    "low-then-high": lambda p: p.hand.is_low and p.seat % 2 and p.hand.table,
}


def test_each_is_measured_as_it_is_worded_and_earns_its_place(modules):
    listed = modules.evaluate("HABITS.map(({ name, group, sentence }) => [name, group, sentence])")
    assert listed == [[name, one.group, one.sentence] for name, one in habits().items()], "Run “make lab-habits”."
    assert all(one.gain > 2 * one.error and one.trials >= 2000 for one in habits().values())
    assert sum(one.group not in ("eighty-four", "nel-o") for one in habits().values()) <= 15


def test_the_tiles_that_each_picks_fit_its_sentence(modules):
    dice, turns, met = random.Random(2), [], set()
    for _ in range(200):
        for _, found in groupby(positions(dice), key=lambda one: len(one[0]["played"])):
            views, plays = zip(*found, strict=True)
            turns += [(views[0], {play.tile: play for play in plays})] * (plays[0].hand.outcome() == "open")
    rulings = json.loads(modules.evaluate(RULINGS, json.dumps([view for view, _ in turns])))
    for (view, plays), found in zip(turns, rulings, strict=True):
        for name, kept in found:
            assert all(IN_PLAIN_RULES[name](plays[plain.SET[tile]]) for tile in kept), (name, view)
            met.add(name)
    assert met == set(habits())


LOW = "nel-o-doubles-high"
# For each habit: the contract, the bid, the tiles played, the hand of the seat to play, and the tiles that it keeps.
WORKED = {
    "pull": ("sixes", 30, "", "6-6 6-4 6-1 5-5 3-2 2-1 1-0", "6-6"),
    "last-trump": ("sixes", 30, "", "6-1 5-5 4-4 3-3 2-2 1-1 0-0", "5-5 4-4 3-3 2-2 1-1 0-0"),
    "force": ("sixes", 30, "", "6-4 6-3 6-1 5-5 3-2 2-1 1-0", "6-3 6-1"),
    "cash": ("sixes", 30, "", "6-4 5-5 3-2 2-1 1-0 4-0 4-2", "5-5"),
    "cheap-off": ("sixes", 30, "", "6-1 5-4 5-1 4-3 4-2 3-2 2-0", "2-0"),
    "shed": ("sixes", 30, "1-0 3-1 1-1 2-1 0-0 2-0", "6-6 6-5 6-4 5-4 3-2 4-2", "5-4"),
    "partner-boss": ("sixes", 30, "1-0 3-1 1-1 2-1", "6-6 5-5 4-3 4-2 3-2 2-0", "5-5"),
    "partner-quiet": ("sixes", 30, "1-0 3-1 1-1 2-1", "6-2 5-4 5-3 4-3 3-2 2-0", "2-0"),
    "defender-boss": ("sixes", 30, "1-0 1-1 3-1 2-1", "6-6 5-5 0-0 4-3 4-2 3-0", "5-5"),
    "attack": ("sixes", 30, "1-0 1-1 3-1 2-1", "6-2 5-4 4-3 4-2 3-0 2-0", "5-4"),
    "save-boss": ("sixes", 30, "6-1", "6-6 6-0 5-4 4-3 4-2 3-0 2-0", "6-0"),
    "give": ("sixes", 30, "6-6 6-0", "5-5 4-1 5-4 4-3 4-2 3-0 2-0", "5-5"),
    "take": ("sixes", 30, "4-0 4-2 4-3", "4-4 4-1 5-3 5-2 3-1 3-0 2-0", "4-4"),
    "hold-count": ("sixes", 30, "4-4", "4-1 4-3 5-3 5-2 3-1 3-0 2-0", "4-3"),
    "dead-first": ("sixes", 84, "6-6", "5-5 4-4 3-3 2-2 1-1 5-0 4-0", "5-0 4-0"),
    "keep-catcher": ("sixes", 84, "6-6", "5-5 3-3 3-1 2-2 2-1 1-1 4-1", "3-3 3-1 2-2 2-1 1-1 4-1"),
    "duck-high": (LOW, 42, "1-0 1-1 2-1 5-4 5-3", "5-5 5-2 5-0 3-0 2-0 4-0", "5-2"),
    "lead-low": (LOW, 42, "1-0 1-1 2-1", "6-6 6-5 6-0 5-5 4-4 3-3", "6-0"),
    "low-then-high": (LOW, 42, "5-2", "5-5 5-4 5-1 3-3 3-0 2-0 4-0", "5-1"),
}


@pytest.mark.parametrize("name", habits())
def test_which_tile_each_picks_in_a_worked_position(modules, name):
    call, bid, played, hand, kept = WORKED[name]
    rulings = modules.evaluate(
        """([call, bid, played, held]) => {
            const hand = Tiles.mask(Notation.tiles(held));
            const { packed } = new SeatView({ call, bid, bids: [], played: Notation.tiles(played), hand });
            return Habits.at(new Turn(packed, hand))
                .map(({ habit, kept }) => [habit.name, Tiles.list(kept).map(Tiles.name)]);
        }""",
        [call, bid, played, hand],
    )
    assert sorted(dict(rulings)[name]) == sorted(kept.split())


def test_every_reading_is_a_section_of_the_book(modules, site):
    topics = modules.evaluate("[...HABITS.map(({ name }) => name), ...Object.keys(Readings.BIDDING)].map(Readings.on)")
    assert len(topics) > len(habits())
    for topic in topics:
        page, anchor = topic["address"].split("#")
        assert f'id="{anchor}"' in (site / page).read_text(encoding="utf-8"), topic


def test_the_computer_leads_the_highest_of_equals(modules):
    leads = modules.evaluate("""() => Array.from({ length: 20 }, (_, seed) => {
        const rest = new Random(seed).shake().filter((tile) => !Tiles.has(RULES.calls.sixes.trumps, tile)).slice(0, 4);
        const hand = Tiles.mask([...Notation.tiles("6-6 6-5 6-1"), ...rest]);
        return Tiles.name(Player.choose({ hand, call: "sixes", bid: 31, bids: [30, 31, 0, 0], played: [] }));
    })""")
    assert "6-5" not in leads
    assert leads.count("6-6") > 12


@pytest.mark.parametrize("name", ["pull", "keep-catcher", "duck-high"])
def test_a_habit_is_drilled_in_fresh_deals_and_says_itself_in_terms_of_the_table(visit, name):
    page = visit(f"practice.html#habit={name}&seed=3")
    page.locator("#train_tool .options button").first.tap()
    reasons = page.locator(".explanation .reasons")
    expect(reasons).to_contain_text(re.compile(r"^(Lead|Play|Throw) the \d-\d\. "))
    assert habits()[name].sentence not in said(reasons)
