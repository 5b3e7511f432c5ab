"""What a picture of odds draws is held against chances worked out here, tile by tile."""

import re
from fractions import Fraction
from itertools import product
from math import perm, prod

import pytest

from texas42.odds import catalog

SIXES = ["6-6", "6-5", "6-4", "6-3", "6-2", "6-1", "6-0"]
BAR = re.compile(r'<div class="chance">.*?data-figure="([^"]+)".*?style="width:([\d.]+)%"')


def chart(of, tiles, more=""):
    return f"```chart\nof: {of}\ntrump: sixes\ntiles: {tiles}\n{more}```\n"


def chances(html):
    return [catalog.figures()[name].exact for name, _ in BAR.findall(html)]


def dealt(out, test):
    """The chance that so many named tiles fall to left, partner and right in a way that passes the test."""
    hands = ([seats.count(seat) for seat in range(3)] for seats in product(range(3), repeat=out))
    return sum(Fraction(prod(perm(7, n) for n in held), perm(21, out)) for held in hands if test(held))


def test_every_bar_in_the_book_is_its_share_of_a_certainty(site):
    pages = [page.read_text(encoding="utf-8") for page in site.glob("*.html")]
    bars = [bar for html in pages for bar in BAR.findall(html)]
    exact = [re.sub('(?s)<figure class="example chart chart-learning">.*?</figure>', "", html) for html in pages]
    assert len(bars) == sum(html.count('class="track"') for html in exact) > 50
    for name, width in bars:
        assert abs(Fraction(width) - 100 * catalog.figures()[name].exact) <= Fraction(1, 20), name


@pytest.mark.parametrize(("size", "void"), [(7, "no"), (5, "no"), (5, "yes"), (2, "yes")])
def test_counting_the_places_gives_the_figure(book, size, void):
    html = book.html(chart("places", "6-5 6-1", f"each: {size}\nvoid: {void}\n"))
    hands = re.findall(r"<dd.*?</dd>", html, re.DOTALL)
    places = [re.findall(r'class="spot"[^>]*>(\d+)', hand) for hand in hands]
    beside, total = len(places[0]), sum(map(len, places))
    assert [hand.count('class="spot') + hand.count("<svg") for hand in hands] == [size] * 3
    assert [int(number) for hand in places for number in hand] == list(range(1, total + 1))
    assert chances(html) == [Fraction(beside, total)]
    assert f"{beside} of the {total} places" in html
    assert ("shown out" in html) == (void == "yes") == (not places[2])


@pytest.mark.parametrize("held", range(2, 7))
def test_each_split_is_drawn_beside_its_own_chance(book, held):
    html = book.html(chart("splits", " ".join(SIXES[-held:])))
    for row in re.findall(r"<li>.*?</li>", html, re.DOTALL):
        piles = [pile.count("★") for pile in row.partition("</div>")[0].split("<span><span>")[1:]]
        assert chances(row) == [dealt(7 - held, lambda hands, piles=piles: sorted(hands) == sorted(piles))]
        assert f">{max(piles)} lead" in row
    assert sum(chances(html)) == 1


@pytest.mark.parametrize("held", range(2, 7))
def test_a_pull_is_followed_until_your_trumps_or_theirs_run_out(book, held):
    html = book.html(chart("leads", " ".join(reversed(SIXES[:held]))))
    rows, out = re.findall(r"<li>.*?</li>", html, re.DOTALL), 7 - held
    assert len(rows) == held
    assert 'aria-label="double six, trump"' in rows[0]
    for lead, row in enumerate(rows, start=1):
        opponents = dealt(out, lambda hands, lead=lead: max(hands[0], hands[2]) <= lead)
        everyone = dealt(out, lambda hands, lead=lead: max(hands) <= lead)
        assert chances(row) == ([opponents, everyone] if lead <= out else [])
        assert re.findall("both opponents|all three hands|Spare", row) == (
            ["both opponents", "all three hands"] if lead <= out else ["Spare"]
        )


def test_holdings_stand_by_rank_with_the_likeliest_pull_first(book):
    html = book.html(chart("pulls", "6-2 6-5 6-3 6-4; 6-6 6-5;\n  6-0 6-6 6-4 6-5;"))
    rows = re.findall(r'<div class="ranks">(.*?)</div>', html)
    slots = [re.findall(r'<svg|class="gap"', row) for row in rows]
    ranks = ["".join(str(rank) for rank, slot in enumerate(row, start=1) if slot == "<svg") for row in slots]
    assert ranks == ["1237", "12", "2345"]
    assert [name for name, _ in BAR.findall(html)] == [f"pull.ranks_{held}" for held in ranks]


def test_each_budget_is_drawn_point_for_point(book):
    rows = re.findall(r'<th scope="row">(?:<b>)?(\d+)(</b>)?(.*?)</tr>', book.html("```list\nbudgets\n```"), re.DOTALL)
    assert [int(bid) for bid, _, _ in rows] == list(range(30, 42))
    assert [bid for bid, ringed, _ in rows if ringed] == ["30", "31", "35", "36"]
    for bid, _, row in rows:
        count, tricks = sum(map(int, re.findall(r"span (\d+)", row))), row.count("<span>1<")
        assert count + tricks == 42 - int(bid)
        assert 1 <= tricks <= 5
        assert ("six-four" in row, "three-two" in row) == (count == 10, count == 5)


@pytest.mark.parametrize(
    ("block", "message"),
    [
        (chart("pie", "6-6"), ":5: “pie” is not one of the choices"),
        (chart("places", "6-6"), ":7: Name the two missing tiles, not 1."),
        (chart("places", "6-6 6-5", "each: 8\n"), ":8: Each hand must hold from 2 to 7"),
        (chart("splits", "6-6 5-5"), ":7: Name only trumps. With sixes, that leaves out the 5-5."),
        (chart("splits", "6-6"), ":7: This chart needs from 2 to 6 trumps, not 1."),
        (chart("splits", "6-6 6-5", "void: yes\n"), ":8: Only a chart of places takes “void”."),
        (chart("leads", "6-6 6-4"), ":7: These odds hold only for the top trumps: the 6-6 and 6-5."),
        (chart("pulls", "6-6; 7-1"), ":7: "),
    ],
)
def test_a_chart_that_no_figure_fits_is_refused(book, block, message):
    assert f"index.md{message}" in book.mistakes(block)
