"""Figures about your own seven tiles, counted over every hand."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..game.calls import Call
from .evaluator.census import every_rating
from .figure import Figure, Population, Table
from .hands import HAND_COUNT, all_hands
from .laydowns import is_laydown
from .shapes import Tally, tally_shapes

HANDS = Population("hands", "Your own seven tiles, drawn from a fair shake. Every possible hand counts once.")


class _Shape(NamedTuple):
    """The words for one way to sort the hands."""

    title: str
    heading: str
    """Stands over its values."""
    meaning: str
    """What one value means."""


_SHAPES = {
    "named_suit": _Shape(
        "A suit named before the draw",
        "Tiles of it",
        "You draw {} of a suit that was named beforehand (a number, or doubles).",
    ),
    "longest_suit": _Shape("Your longest suit", "Tiles in it", "The longest of your seven number suits has {}."),
    "longest_with_doubles": _Shape(
        "Your longest suit, with doubles as an eighth",
        "Tiles in it",
        "The longest of your eight suits, doubles included, has {}.",
    ),
    "count_tiles": _Shape("Count tiles in your hand", "Tiles", "You draw {} of the five count tiles."),
    "count_points": _Shape("Count in your hand", "Points", "You draw {} points of count."),
    "numbers_present": _Shape("Different numbers in your hand", "Numbers", "Your tiles show {} of the seven numbers."),
}
_AT_LEAST = {"named_suit": (3, 4), "longest_suit": (3, 4, 5), "longest_with_doubles": (3, 4)}

# Name, label, lowest and highest ceiling.
_VERDICTS = (
    ("pass", "No bid", 0, 0),
    ("thirty", "30 or 31", 30, 31),
    ("middling", "32 to 34", 32, 34),
    ("strong", "35 or 36", 35, 36),
    ("high", "37 to 41", 37, 41),
    ("one_mark", "One mark", 42, 42),
    ("two_marks", "Two marks", 84, 84),
)


def hand() -> Iterator[Table]:
    tallies = tally_shapes(all_hands())
    for key, shape in _SHAPES.items():
        rows = {str(value): (_exactly(key, value, tallies[key]),) for value in tallies[key]}
        yield Table(f"hand.{key}", shape.title, (shape.heading, "Chance"), rows)
    rows = {
        f"{_SHAPES[key].title}: {least} or more": (_at_least(key, least, tallies[key]),)
        for key, lengths in _AT_LEAST.items()
        for least in lengths
    }
    yield Table("hand.at_least", "Suits of a given length or longer", ("Suit", "Chance"), rows)
    total = sum(points * hands for points, hands in tallies["count_points"].items())
    mean = Figure("hand.mean_count", "Points of count in a hand, on average.", total, HAND_COUNT, HANDS, is_mean=True)
    yield Table("hand.mean_count", "Count in the average hand", ("Measure", "Average"), {"Points": (mean,)})


def laydown() -> Iterator[Table]:
    hands = all_hands()
    found = {call: is_laydown(hands, call) for call in Call}

    def share(name: str, condition: str, laydowns: NDArray[np.bool_]) -> Figure:
        meaning = f"With the lead and {condition}, some fixed order wins you all seven tricks however the rest lie."
        return _share(f"laydown.{name}", meaning, int(np.count_nonzero(laydowns)))

    rows = {}
    for call in Call:
        figure = share(call.replace("-", "_"), f"{call.spoken} named", found[call])
        rows[call.spoken.capitalize()] = (figure,)
    under_any_call = reduce(np.logical_or, found.values())
    rows["At least one call"] = (share("any_call", "the right call", under_any_call),)
    yield Table("laydown", "Laydowns", ("Call", "Chance"), rows)


def verdict() -> Iterator[Table]:
    tally = np.bincount(every_rating().ceilings)
    rows = {}
    for name, label, low, high in _VERDICTS:
        hands = int(tally[low : high + 1].sum())
        meaning = f"The most that the rule of nine allows if an opponent pushes you: {label.lower()}."
        rows[label] = (_share(f"verdict.{name}", meaning, hands),)
    yield Table("verdict", "How the rule of nine rates all hands", ("Worth up to", "Share of hands"), rows)


def _share(name: str, meaning: str, hands: int) -> Figure:
    return Figure(name, meaning, hands, HAND_COUNT, HANDS)


def _exactly(key: str, value: int, tally: Tally) -> Figure:
    meaning = _SHAPES[key].meaning.format(f"exactly {value}")
    return _share(f"hand.{key}_{value}", meaning, tally[value])


def _at_least(key: str, least: int, tally: Tally) -> Figure:
    hands = sum(total for value, total in tally.items() if value >= least)
    meaning = _SHAPES[key].meaning.format(f"{least} or more")
    return _share(f"hand.{key}_{least}_or_more", meaning, hands)
