"""A drill link with a seed asks what it asked in release 18d3f90, from whose site `drill-links.json` was taken."""

import json
import re
from pathlib import Path

import pytest

from tests.support.books import ROOT
from tests.support.taps import said

ASKED = json.loads((ROOT / "tests/released/drill-links.json").read_text(encoding="utf-8"))
RIGHT_SO_FAR = {"new": 0, "practiced": 3}  # traps begin after three right answers
PIPS = "(?:blank|one|two|three|four|five|six)"
POSITION = re.compile(rf"{PIPS}-{PIPS}|double {PIPS}|[a-z]+(?= are trump)|follow me(?=:)|\d+(?= and| point|\.)")


def questions_asked(page, site, kind, reader):
    """The call, tiles and scores of the first three questions. Their wording is free to change."""
    site, right = Path(site), RIGHT_SO_FAR[reader]
    record = {"seed": 1, "number": 0, "records": {kind: {"asked": right, "right": right, "owed": 0}}}
    page.goto(f"{site.as_uri()}/404.html")
    stored = {f"texas42 {site.as_posix()}/ drills": json.dumps({"format": 1, "data": record})}
    page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
    page.goto(f"{site.as_uri()}/practice.html#drill={kind}&seed=11")
    tool, asked = page.locator("#train_tool"), []
    for _ in range(3):
        asked.append(", ".join(POSITION.findall(said(tool.locator(".puzzle")).lower())))
        for group in tool.locator(".options").all():
            group.locator("button").first.press("Enter")
        for name in ("Check", "Next") if kind in ("legal", "winner") else ("Next",):
            tool.get_by_role("button", name=name, exact=True).press("Enter")
    return asked


@pytest.mark.sweep
@pytest.mark.parametrize("reader", RIGHT_SO_FAR)
@pytest.mark.parametrize("kind", ASKED)
def test_a_seeded_link_asks_the_same_questions(phone, site, kind, reader):
    assert questions_asked(phone(), site, kind, reader) == ASKED[kind][reader]
