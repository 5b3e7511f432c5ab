import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.spellings import near_misses, spelt_tiles
from texas42 import Call, GameError, parse_call, parse_tiles
from texas42.game.notation import parse_bid


@given(spelt_tiles())
def test_any_spelling_gives_its_tiles(spelt):
    tiles, text = spelt
    assert [(tile.high, tile.low) for tile in parse_tiles(text)] == tiles


@pytest.mark.parametrize("text", ["64 55", "6-45-5", "6455", "64-55", "the 4x6 & a double-five.", "6\u22124 5\u20115"])
def test_hurried_spellings(text):
    assert list(map(str, parse_tiles(text))) == ["6-4", "5-5"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("6-4 7-2", "“7-2”"),
        ("6-4, 7 - 2", "“7 - 2”"),
        ("6-4 4:6", "6-4 is there twice"),
        ("6-4 Pear 5-5", "“Pear”"),
        ("6-4 5 3-2", "“5”"),
        ("6-10 5-5", "“6-10”"),
        ("10-4", "“10-4”"),
        ("665 443", "“665”"),
        ("sixteen", "“sixteen”"),
        ("6-4 " * 300, "limit is 1000"),
    ],
)
def test_a_refusal_names_the_cause(text, named):
    with pytest.raises(GameError, match=named):
        parse_tiles(text)


@given(near_misses | st.text())
def test_any_text_is_read_or_refused(text):
    try:
        tiles = parse_tiles(text)
    except GameError as error:
        assert str(error).endswith(".")
    else:
        assert parse_tiles(" ".join(map(str, tiles))) == tiles


@given(near_misses | st.text())
def test_any_call_is_read_or_refused(text):
    try:
        assert parse_call(text) in Call
    except GameError as error:
        assert "is not a call" in str(error)


@pytest.mark.parametrize(
    ("spellings", "call"),
    [
        (["sixes", "6s", "6's", "6’s", "6", 6, " SIXES ", "sixes are trump"], "sixes"),
        (["aces", "1s"], "ones"),
        (["deuces"], "twos"),
        (["treys"], "threes"),
        (["blanks", 0], "blanks"),
        (["Doubles"], "doubles"),
        (["follow me", "Follow\u2011Me", "no trump", "no-trumps", "follow_me"], "follow-me"),
    ],
)
def test_calls(spellings, call):
    assert {str(parse_call(text)) for text in spellings} == {call}


def test_bids():
    assert [parse_bid(bid) for bid in ("Pass", 31, "42", "one mark", "2 marks")] == [None, 31, 42, 42, 84]
    for wrong in ("29", "43", "6 marks", "lots", ""):
        with pytest.raises(GameError, match="not a bid"):
            parse_bid(wrong)
