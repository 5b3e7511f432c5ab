"""Ways that people write tiles, as Hypothesis strategies."""

from hypothesis import strategies as st

from .plain_rules import SET

WORDS = [("blank", "zero"), ("one", "ace"), ("two", "deuce"), ("three", "trey"), ("four",), ("five",), ("six",)]
FORMS = ["{}-{}", "{}:{}", "{}/{}", "[{}|{}]", "{} - {}", "{}\u2013{}", "{}\u2014{}", "{} {}", "({},{})", "“{}-{}”"]
SEPARATORS = [" ", ", ", ";", "\n", "\t", "\u00a0", " and ", ",\r\n"]


@st.composite
def spelt_tiles(draw, sizes=(1, 8)):
    """Some tiles, and one way of writing them."""
    tiles = draw(st.lists(st.sampled_from(SET), unique=True, min_size=sizes[0], max_size=sizes[1]))
    written = []
    for tile in tiles:
        ends = [draw(st.sampled_from([str(end), *WORDS[end]])) for end in draw(st.permutations(tile))]
        forms = [*FORMS, "double {}"] if tile[0] == tile[1] else FORMS
        written.append(draw(st.sampled_from(forms)).format(*ends))
    case = draw(st.sampled_from([str, str.upper, str.title]))
    return tiles, case(draw(st.sampled_from(SEPARATORS)).join(written))


PIECES = [*"0123456789-:/ ,.;[]|'s<\u2013\u00a0\u200b\uff16é", "six", "Ace", "double", "and", "trump", "no", "me"]
near_misses = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
