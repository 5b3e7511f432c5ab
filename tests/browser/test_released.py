"""Links that were shared, and progress that was saved, with version 1.0."""

import pytest
from playwright.sync_api import expect

from tests.support.books import ROOT
from tests.support.taps import DEAL, HAND, PLAYED, TRACKED, said

LINKS = {
    "who-wins.html#trump=sixes&tiles=4-3,4-4,6-4,4-1": '#result[data-winner="2"][data-points="16"]',
    "who-wins.html#TRUMP=6s&tiles=4:3+4:4+6:4+4:1&utm=x": '#result[data-winner="2"][data-points="16"]',
    "who-wins.html#ask=follow&trump=fives&tiles=6-6,6-5,6-2,3-1": '#result[data-legal="6-2"]',
    f"evaluator.html#hand={HAND}&standing=31": '#result[data-call="sixes"][data-rule="32"]',
    f"evaluator.html#hand={HAND}&standing=36&by=partner": '#result[data-bid="pass"]',
    "evaluator.html#hand=4-2,3-2,2-1,2-0,6-5,5-3,6-1&by=forced": '#result[data-bid="30"]',
    f"{TRACKED}&leader=0&bid=31&played=5-5,5-0,5-2,3-0": '[data-tile="5-4"][data-seat="1"][data-exact="1/2"]',
    f"{TRACKED}&leader=right&played=6-6": '[data-tile="5-4"][data-seat="3"][data-exact="3/10"]',
    "odds.html#bid=35&lost=6": '.answer:has-text("1 left to lose")',
    "distribution.html#trump=fours&ranks=134": '.answer [data-figure="pull.ranks_134"]',
    "practice.html#drill=made&seed=11": '.options:has-text("Made or set?")',
    f"{DEAL}&forced=yes": '.board[data-phase="calling"]',
    f"{DEAL}&trump=fives&played={PLAYED[:15]}": '.board[data-phase="playing"][data-turn="0"]',
    f"{DEAL}&trump=fives&played={PLAYED}": ".review .open-hands",
}


@pytest.mark.sweep
@pytest.mark.parametrize("link", LINKS, ids=lambda link: link[-40:])
def test_a_link_opens_as_it_did(visit, link):
    expect(visit(link.replace("play.html", "practice.html")).locator(LINKS[link])).to_be_attached()


def test_a_saved_game_and_drill_record_open_whole(visit, site):
    page = visit("index.html")
    for name in ("game", "drills"):
        saved = (ROOT / f"tests/released/{name}.json").read_text()
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"texas42 {site.as_posix()}/ {name}", saved])
    page.goto(f"{site.as_uri()}/practice.html#play")
    assert said(page.locator(".score")) == "We4 of 7 marksThey2 of 7 marks"
    expect(page.locator(".holding button")).to_have_count(6)
    expect(page.locator("[name=pace]:checked")).to_have_value("tap")
    expect(page.locator("[name=forced]:checked")).to_have_value("yes")
    records = {
        "led": "7 of 9",
        "legal": "4 of 5",
        "winner": "2 of 4",
        "made": "2 of 2",
        "call": "1 of 2",
        "void": "0 of 1",
    }
    page.goto(f"{site.as_uri()}/practice.html#drills")
    expect(page.locator("[data-theme=led] progress")).not_to_have_attribute("value", "0")
    for kind, record in records.items():
        page.goto(f"{site.as_uri()}/practice.html#drill={kind}")
        expect(page.locator(".record")).to_contain_text(record)
