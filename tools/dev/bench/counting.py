"""The enumerator against a plain Python loop. That loop is the yardstick for the build too."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations
from time import perf_counter

from texas42.odds.chances import answer
from texas42.odds.hands import all_hands
from texas42.odds.questions import read_question
from texas42.odds.shapes import tally_shapes

from .result import Result, seconds

QUESTIONS = (
    "you have 3 or more count tiles",
    "you have 2 or more doubles given you have 3 or more of one number",
    "partner has 2 or more doubles given you have 5 or more of one number",
    "an opponent has no sixes given you have exactly 2 sixes and partner has 1 or more count tiles",
    "partner has 6-6 and an opponent has 3 or more fives given you have 5-5 5-4 5-0 6-4 3-3 2-1 1-0",
)


def plain_tables() -> dict[str, Counter[int]]:
    """The six hand tables, as anyone would first write them."""
    tiles = [(high, low) for high in range(7) for low in range(high + 1)]
    names = ("named_suit", "longest_suit", "longest_with_doubles", "count_tiles", "count_points", "numbers_present")
    tables: dict[str, Counter[int]] = {name: Counter() for name in names}
    for hand in combinations(tiles, 7):
        lengths = [0] * 7
        doubles = count_tiles = count_points = 0
        for high, low in hand:
            lengths[high] += 1
            if high == low:
                doubles += 1
            else:
                lengths[low] += 1
            if high + low in (5, 10):
                count_tiles += 1
                count_points += high + low
        tables["named_suit"][lengths[6]] += 1
        tables["longest_suit"][max(lengths)] += 1
        tables["longest_with_doubles"][max(*lengths, doubles)] += 1
        tables["count_tiles"][count_tiles] += 1
        tables["count_points"][count_points] += 1
        tables["numbers_present"][sum(length > 0 for length in lengths)] += 1
    return tables


@cache
def yardstick() -> float:
    started = perf_counter()
    tables = plain_tables()
    elapsed = perf_counter() - started
    if tables != tally_shapes(all_hands()):
        raise SystemExit("The plain loop and the enumerator disagree.")
    return elapsed


def measure() -> Iterator[Result]:
    yield Result("Plain loop, six hand tables", yardstick(), "s")
    vectorised = seconds(lambda: tally_shapes(all_hands()), runs=15)
    yield Result("Enumeration and the same tables", 1000 * vectorised, "ms")
    yield Result("  times faster than the plain loop", yardstick() / vectorised, "x", at_least=200)
    slowest = max(seconds(partial(answer.__wrapped__, read_question(question))) for question in QUESTIONS)
    yield Result("Slowest ordinary question", 1000 * slowest, "ms", at_most=50)
