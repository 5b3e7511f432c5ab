"""A seeded random walk over every tool that stores something: no script error, no dead end, and nothing lost."""

import os

import pytest

from tests.support.taps import DEAL, HAND, HURRIED, PLAYED, TRACKED
from tests.support.walk import Ground, Walk

SEEDS = range(int(os.environ.get("TEXAS42_WALKS", "1")))
"""More than one is for hunting."""
LENGTH = 30
SHARED_DEAL = DEAL.partition("#")[2]
TILES, WHOLESALE = ".picker button", "[data-action=reset], [data-action=example], .calls label, select"

GROUNDS = {
    "tracker": Ground(
        start=f"{TRACKED}&played=5-5",
        work=".tool :is([type=text], select, [type=radio]:checked)",
        controls=[TILES, TILES, ".picker [aria-pressed=true]", ".inputs .answer .undo", WHOLESALE],
        way_on=".inputs .answer:not(.bad), .inputs .answer .undo, [data-action=undo]",
        links=[f"trump=sixes&hand={HAND}", "hand=9-9"],
        has_work=".picker [aria-pressed=true]",
        is_visiting=".offer",
        slip=".inputs .answer.bad",
    ),
    "resolver": Ground(
        start="who-wins.html#trump=nel-o-doubles-low&tiles=4-3,4-4,6-4,4-1",
        work=".tool :is([type=text], [type=radio]:checked), .chosen .tile",
        controls=[TILES, ".picker [aria-pressed=true]", ".choices label, .more", WHOLESALE],
        way_on=".answer:not(.bad), .picker [aria-pressed=true]",
        links=["trump=fives&tiles=6-6,6-5"],
        is_visiting="body",
        is_shared=False,
        has_work=".picker [aria-pressed=true]",
    ),
    "review": Ground(
        start=f"review.html#hand={HAND}&bids=pass,pass,pass,30&trump=fives&played=5-5&edit=yes",
        work=".no-hand :is([type=text], select, [type=radio]:checked)",
        controls=[TILES, TILES, ".picker [aria-pressed=true]", WHOLESALE.replace("[data-action=example], ", "")],
        way_on=".picker button",
        links=["hand=6-6,6-5&edit=yes", "hand=9-9"],
        is_visiting="body",
        is_shared=False,
        has_work=".picker [aria-pressed=true]",
        slip=".no-hand .answer.bad",
    ),
    "score": Ground(
        start="score.html",
        work=".hands span, .side, .shaker b, #score_tool details select, .night :is(th, td)",
        controls=[
            ".bidders label",
            ".results button",
            ".results button",
            ".hands button",
            "#score_tool > .buttons > *",
            ".shaker button, [data-action=clear], [data-action=switch], #score_tool select",
            "[data-action=time], [data-action=next]",
            "[data-action=time], [name=cap], [name=match]",
        ],
        way_on=".bidders label, [data-action=next]",
        links=["using"],
        unfolds="#score_tool details",
    ),
    "rules": Ground(
        start="our-rules.html",
        work=".sheet h2, .sheet dd",
        controls=["form select", "form select", "form select", "[data-action=forget]"],
        way_on="form select, .offer button",
        links=["scoring=points&table=Theirs", "scoring=beans"],
    ),
    "game": Ground(
        start="play.html",
        work=".corners, .said, .spot > span > .tile, .holding button, .board .score",
        controls=[
            ".bidding button, .holding button",
            ".holding button, :is(.moves, .ending) .primary",
            ":is(.moves, .ending) .primary, .bidding button",
            "[data-action=hint], [data-action=skip], [data-action=go]",
        ],
        way_on=".bidding button, [data-turn='0'][data-phase=playing] .holding button, :is(.moves, .ending) .primary",
        links=[
            SHARED_DEAL.replace("pass,30,31,pass", "pass,pass"),
            f"{SHARED_DEAL}&trump=fives&played={PLAYED[:95]}",
        ],
        is_visiting="[data-seated=guest]",
        busy="[data-thinking]",
    ),
    "daily": Ground(
        start="play.html#daily",
        work=".corners, .said, .spot > span > .tile, .holding button",
        controls=[
            ".bidding button, .holding button",
            ".holding button, [data-action=skip], [data-action=go]",
            "[data-action=hint], .bidding button",
        ],
        way_on=".bidding button, [data-turn='0'][data-phase=playing] .holding button, .moves .primary",
        links=[SHARED_DEAL],
        is_visiting="[data-seated=guest]",
        busy="[data-thinking], [data-seated=waiting]",
    ),
    "drills": Ground(
        start="train.html#drill=mixed",
        work=".record",
        controls=["#train_tool .options button", "#train_tool .answer button"],
        way_on="#train_tool :is(.options, .answer) button",
        links=["drill=made&seed=4"],
        has_undo=False,
    ),
    "lessons": Ground(
        start="learn.html#hand",
        work=".stages summary, .stages [aria-current], .deal:not(.elsewhere) .stepper span",
        controls=[
            ":is(.exercise, .current) .options button",
            ".current .options :first-child",
            ".stepper button, .onward a",
        ],
        way_on=":is(.exercise:not(.solved), .current) .options button, .stepper .primary, .onward a",
        links=["trump-2", "ready"],
        has_undo=False,
        is_settled="document.querySelector('#lessons_tool').dataset.stop === location.hash.slice(1)",
    ),
}


@pytest.mark.sweep
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("tool", GROUNDS)
def test_a_careless_reader_loses_nothing(visit, tool, seed):
    Walk(visit(GROUNDS[tool].start, before=HURRIED), GROUNDS[tool], seed).run(LENGTH)
