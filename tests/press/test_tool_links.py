import pytest

from tests.support.taps import DEAL, PLAYED

DEALT = DEAL.partition("#")[2]


def linked(tool, fragment):
    return f"```tool\n{tool}\n```\n[a](#{fragment})"


@pytest.mark.parametrize(
    ("tool", "fragment", "cause"),
    [
        ("pull", "ranks=88", "“88” is not a holding"),
        ("pull", "trump=follow-me", "nothing to pull"),
        ("play", "deal=nonsense", "“nonsense” is not a tile"),
        ("play", "deal=6-6", "28 tiles, not 1"),
        ("play", DEALT.replace("30,31", "31,30"), "cannot bid 30 over 31"),
        ("play", f"{DEALT}&trump=fives&played=5-5,6-4", "renege"),
        ("play", DEALT.replace("30,31", "30,plunge"), "cannot bid plunge"),
        ("review", f"{DEALT}&trump=fives&played=5-5,6-4", "renege"),
        ("play", f"{DEALT}&trump=nel-o", "is a bid of a mark or more"),
        ("play", f"{DEALT}&trump=doubles&doubles-as-trump=no", "do not let doubles be named"),
        ("review", "hand=66,65,64,63,62,61,60&leader=0&trump=nel-o", "is a bid of a mark or more"),
        ("review", "hand=66,65,64,63,62,61,60&leader=0&trump=sixes&played=55", "leave you 6 tiles, not 7"),
        ("drills", "drill=chess", "no drill called “chess”"),
        ("drills", "seed=x", "“x” is not a seed"),
        ("budget", "lost=6,7", "No trick is worth “7”"),
        ("evaluator", "by=aunt", "“aunt” is not a bidder"),
        ("evaluator", "hand=66,65,64,63,62,61,60,55", "7 tiles, not 8"),
        ("tracker", "leader=9", "“9” is not a seat"),
        ("resolver", "tiles=10,20,30,40,50", "4 tiles, not 5"),
    ],
)
def test_a_link_that_its_tool_would_refuse_fails_the_build(book, tool, fragment, cause):
    (problem,) = [line for line in book.mistakes(linked(tool, fragment)).splitlines() if line.startswith("index.md:7:")]
    assert cause in problem


def test_a_whole_deal_passes(book):
    assert PLAYED in book.html(linked("play", f"{DEALT}&trump=fives&played={PLAYED}"))


def test_a_deal_may_be_under_house_rules(book):
    deal = DEALT.replace("pass,30,31,pass", "pass,pass,splash,pass")
    assert "splash" in book.html(linked("play", f"{deal}&splash=3-doubles-2-marks&trump=fives&played=5-0"))
