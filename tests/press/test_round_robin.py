"""The schedules, as they are read off the printed page."""

import json
import re
from collections import Counter
from itertools import combinations

import pytest
from pypdf import PdfReader


@pytest.mark.parametrize("size", range(4, 13))
def test_a_schedule_is_complete_and_fair(site, size):
    text, pairs = PdfReader(site / "round-robin.pdf").pages[size - 4].extract_text(), range(1, size + 1)
    assert f"for {size} pairs" in text
    assert all(title in text for title in ("Standings", "Won", "For", "Against"))
    met, byes, seated = [], [], Counter()
    for number, line in enumerate((line for line in text.splitlines() if " v " in line), start=1):
        printed, *playing = map(int, re.findall(r"\d+", line))
        assert (printed, sorted(playing)) == (number, list(pairs))
        games = [tuple(map(int, game)) for game in re.findall(r"(\d+) v (\d+)", line)]
        met += games
        byes += playing[2 * len(games) :]
        seated.update((pair, table) for table, game in enumerate(games) for pair in game)
    assert sorted(met) == list(combinations(pairs, 2))
    assert sorted(byes) == list(pairs) * (size % 2)
    if size > 4:  # with four, some pair must stay at one table
        assert len(seated) == size * (size // 2)
        assert max(seated.values()) == 2


def test_it_and_the_class_kit_are_offered_but_not_kept_offline(site):
    kept = json.loads((site / "edition.json").read_text())["files"]
    for name in ("round-robin.pdf", "class-kit.pdf"):
        assert f'href="{name}"' in (site / "print.html").read_text(encoding="utf-8")
        assert name not in kept
