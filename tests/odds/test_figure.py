from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from texas42.odds import catalog
from texas42.odds.figure import show_chance


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("147/323", "45.51%"),
        ("3/10", "30%"),
        ("1/8", "12.5%"),
        ("1/800", "0.13%"),
        ("30001/100000", "30.00%"),
        ("0", "0%"),
        ("1", "100%"),
        ("1/1184040", "1 in 1,184,040"),
        ("2/2001", "1 in 1,001"),
        ("99999/100000", "all but 1 in 100,000"),
    ],
)
def test_rounding(chance, shown):
    assert show_chance(Fraction(chance)) == shown


@given(st.fractions(0, 1).filter(lambda chance: 0 < chance < 1))
def test_the_uncertain_never_looks_certain(chance):
    assert show_chance(chance) not in ("0%", "0.00%", "100%", "100.00%")


def test_no_two_figures_share_a_name():
    assert len(catalog.figures()) == sum(len(list(table)) for table in catalog.tables().values())
