"""The schedules and tally cards, as they are read off the printed page."""

import re
from collections import Counter
from itertools import product

import pypdfium2
import pytest

SIZES = range(8, 17)
CARD_WIDTH, CARD_HEIGHT, MARGIN = 180, 237.6, 36


def pages_for(pdf, people):
    pages = (page.get_textpage() for page in pdf)
    return [page for page in pages if f"for {people} people" in page.get_text_bounded()]


def rounds_on(chart):
    """The games of each round, each as two pairs of partners, and who sits out."""
    rounds = []
    for line in chart.get_text_bounded().splitlines():
        games = [tuple(map(int, game)) for game in re.findall(r"(\d+) & (\d+) v (\d+) & (\d+)", line)]
        if games:
            _, *everyone = map(int, re.findall(r"\d+", line))
            rounds.append(([(game[:2], game[2:]) for game in games], everyone[4 * len(games) :]))
    return rounds


def card_of(person, sheets):
    """The card's number, and its columns of tables and partners."""
    sheet, place = divmod(person - 1, 9)
    row, column = divmod(place, 3)
    left = MARGIN + column * CARD_WIDTH
    top = 792 - MARGIN - row * CARD_HEIGHT

    def words(start, end, upper, lower):
        return sheets[sheet].get_text_bounded(left + start, top - lower, left + end, top - upper).split()

    return words(0, 60, 5, 35), words(39, 63, 58, 175), words(67, 98, 58, 175)


@pytest.fixture
def pdf(site):
    with pypdfium2.PdfDocument(site / "changing-partners.pdf") as document:
        yield document


@pytest.mark.parametrize("people", SIZES)
def test_nobody_has_the_same_partner_twice_or_an_opponent_three_times(pdf, people):
    rounds = rounds_on(pages_for(pdf, people)[0])
    assert len(rounds) == 6
    games = [game for tables, _ in rounds for game in tables]
    partners = Counter(frozenset(side) for game in games for side in game)
    opponents = Counter(frozenset(two) for game in games for two in product(*game))
    assert set(partners.values()) == {1}
    assert max(opponents.values()) <= 2


@pytest.mark.parametrize("people", SIZES)
def test_sitting_out_is_fair_whenever_the_host_stops(pdf, people):
    everyone = list(range(1, people + 1))
    rests = dict.fromkeys(everyone, 0)
    for tables, out in rounds_on(pages_for(pdf, people)[0]):
        assert len(tables) == people // 4
        assert sorted([person for game in tables for side in game for person in side] + out) == everyone
        for person in out:
            rests[person] += 1
        assert max(rests.values()) - min(rests.values()) <= 1
    assert sum(rests.values()) == 6 * (people % 4)


@pytest.mark.parametrize("people", SIZES)
def test_each_person_has_a_card_that_agrees_with_the_chart(pdf, people):
    chart, *sheets = pages_for(pdf, people)
    rounds = rounds_on(chart)
    for person in range(1, people + 1):
        name, tables, partners = card_of(person, sheets)
        assert name == ["No.", str(person)]
        for (games, out), table, partner in zip(rounds, tables, partners, strict=True):
            if person in out:
                assert (table, partner) == ("Sit", "out")
            else:
                assert {person, int(partner)} in map(set, games[int(table) - 1])
