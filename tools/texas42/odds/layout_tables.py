"""Figures about the other three hands, counted over the layouts of the 21 tiles you cannot see."""

from collections.abc import Callable, Iterator
from itertools import combinations

from ..game.phrases import listed
from ..game.tiles import HAND_SIZE
from .chances import chance
from .figure import Figure, Population, Table
from .layouts import RANKS, TRUMPS, Split, clean_pulls, layouts, layouts_where, shapes, spare_trumps, splits

LAYOUTS = Population(
    "layouts",
    "You see only your own seven tiles. Every layout of the other 21 counts once, whatever was bid.",
)
HOLDINGS = range(2, 7)
RANK_NAMES = ("top", "2nd", "3rd", "4th", "5th", "6th", "7th")
_EMPTIED = ("Empties all three hands", "Empties both opponents")
_A_HAND = "0-0 1-0 1-1 2-0 2-1 2-2 3-0"
_SIDE_SUIT = 6
"""The tiles in a side suit, once a number that is trump has taken one."""


def _most_with_opponent(split: Split) -> int:
    left, _, right = split
    return max(left, right)


_MEASURES: dict[str, tuple[str, Callable[[Split], int]]] = {
    "most_anywhere": ("most in any other hand", max),
    "most_with_opponent": ("most with one opponent", _most_with_opponent),
}


def trumps() -> Iterator[Table]:
    for held in HOLDINGS:
        for key, (words, measure) in _MEASURES.items():
            yield _split_table(held, key, words, measure)
        yield _partner_table(held)
        yield _shape_table(held)
        yield _leads_table(held)
    yield Table(
        "trumps.strips",
        "Leading out your top trumps",
        ("Top trumps held", *_EMPTIED),
        {str(held): _strips(held) for held in HOLDINGS},
    )
    yield Table(
        "trumps.spare",
        "Trumps left to you once all the others are drawn",
        ("Top trumps held", "Spare, on average"),
        {str(held): (_spare(held),) for held in HOLDINGS},
    )


def pull() -> Iterator[Table]:
    for held in range(1, TRUMPS + 1):
        rows = {_ranks_in_words(ranks).capitalize(): (pull_figure(ranks),) for ranks in combinations(RANKS, held)}
        yield Table(f"pull.held_{held}", f"The clean pull, holding {held} of the trumps", ("You hold", "Chance"), rows)


def pull_figure(ranks: tuple[int, ...]) -> Figure:
    meaning = (
        f"You hold the {_ranks_in_words(ranks)} of the seven trumps and lead from the top. "
        "No opponent beats a lead or outlasts you."
    )
    digits = "".join(map(str, ranks))
    return Figure(f"pull.ranks_{digits}", meaning, clean_pulls(ranks), layouts(), LAYOUTS)


def together() -> Iterator[Table]:
    rows = {}
    for size in range(HAND_SIZE, 1, -1):
        among_three = _together((size, size, size))
        between_two = _together((size, size, 0))
        rows[str(size)] = (among_three, between_two)
    headings = ("Tiles in each hand", "Nothing else known", "One player is ruled out")
    yield Table("together", "Two unseen tiles in the same hand", headings, rows)


def after_lead() -> Iterator[Table]:
    """Counts deals by who followed. Counting what is left instead would overweigh those who had a choice."""

    def last_two(held: int, key: str, words: str, voids: int) -> Figure:
        def fits(split: Split) -> bool:
            return split.count(0) == voids

        def are_together(split: Split) -> bool:
            return fits(split) and 3 in split  # one player had the trump that followed, and the last two as well

        return Figure(
            f"after_lead.held_{held}.{key}_together",
            f"You hold {held} trumps and lead one, and {words}. The last two are in one hand (partner’s counts).",
            layouts_where(TRUMPS - held, are_together),
            layouts_where(TRUMPS - held, fits),
            Population("layouts", "Every deal in which the lead is followed that way counts once, whatever was bid."),
        )

    rows = {
        "You held three, and one showed out": (last_two(3, "one_void", "just one player shows out", 1),),
        "You held two, and all followed": (last_two(2, "all_follow", "everyone follows", 0),),
    }
    yield Table("after_lead", "The last two trumps, after your first trump lead", ("What happened", "Together"), rows)


def partner() -> Iterator[Table]:
    def holds_any(wanted: int) -> Figure:
        meaning = f"Of {wanted} tiles that you name and do not hold, partner has at least one."
        if wanted == 1:
            meaning = "Partner has one particular tile that you do not hold."
        return _asked(f"partner.any_of_{wanted}", meaning, f"partner has 1 or more of {_unseen(wanted)}")

    yield Table(
        "partner.any_of",
        "Partner holds at least one of the tiles you hope for",
        ("Tiles that would help", "Chance"),
        {str(wanted): (holds_any(wanted),) for wanted in range(1, HAND_SIZE + 1)},
    )


def void() -> Iterator[Table]:
    def opponent_void(held: int) -> Figure:
        meaning = f"You hold {held} of a six-tile side suit, and at least one opponent was dealt none of it."
        return _asked(f"void.held_{held}", meaning, f"an opponent has none of {_unseen(_SIDE_SUIT - held)}")

    yield Table(
        "void",
        "An opponent was dealt none of your side suit",
        ("You hold, of the six", "Chance"),
        {str(held): (opponent_void(held),) for held in range(1, _SIDE_SUIT)},
    )


def _unseen(tiles: int) -> str:
    """Any tiles will do, if they are not in `_A_HAND`."""
    return " ".join(f"6-{low}" for low in range(tiles))


def _asked(name: str, meaning: str, clause: str) -> Figure:
    counted = chance(f"{clause} given you have {_A_HAND}")
    return Figure(name, meaning, counted.part, counted.whole, LAYOUTS)


def _partner_table(held: int) -> Table:
    name = f"trumps.held_{held}.partner_has"
    out = TRUMPS - held

    def exactly(value: int) -> Figure:
        meaning = f"You hold {held} trumps. Of the other {out}, the number with partner is exactly {value}."
        return _asked(f"{name}_{value}", meaning, f"partner has exactly {value} of {_unseen(out)}")

    rows = {str(value): (exactly(value),) for value in range(out + 1)}
    return Table(name, f"You hold {held} trumps: the number with partner", ("Trumps", "Chance"), rows)


def _chance(name: str, meaning: str, tiles: int, test: Callable[[Split], bool]) -> Figure:
    return Figure(name, meaning, layouts_where(tiles, test), layouts(), LAYOUTS)


def _split_table(held: int, key: str, words: str, measure: Callable[[Split], int]) -> Table:
    name = f"trumps.held_{held}.{key}"
    out = TRUMPS - held

    def exactly(value: int) -> Figure:
        meaning = f"You hold {held} trumps. Of the other {out}, the {words} is exactly {value}."
        return _chance(f"{name}_{value}", meaning, out, lambda split: measure(split) == value)

    values = sorted({measure(split) for split, _ in splits(out)})
    rows = {str(value): (exactly(value),) for value in values}
    return Table(name, f"You hold {held} trumps: the {words}", ("Trumps", "Chance"), rows)


def _shape_table(held: int) -> Table:
    name = f"trumps.held_{held}.split"
    out = TRUMPS - held

    def lying(shape: Split) -> Figure:
        meaning = (
            f"You hold {held} trumps. The other three hands, partner’s included, have {listed(shape)}, in any order."
        )
        return _chance("{}_{}_{}_{}".format(name, *shape), meaning, out, lambda split: sorted(split) == sorted(shape))

    rows = {listed(shape): (lying(shape),) for shape in shapes(out)}
    return Table(name, f"You hold {held} trumps: how the rest split", ("The three hands have", "Chance"), rows)


def _leads_table(held: int) -> Table:
    name = f"trumps.held_{held}.leads"
    out = TRUMPS - held
    rows = {
        str(leads): _emptied(f"{name}_{leads}", f"You hold the top {held} trumps and lead {leads}, and", leads, out)
        for leads in range(1, min(held, out) + 1)
    }
    return Table(name, f"You hold the top {held} trumps: lead by lead", ("Leads", *_EMPTIED), rows)


def _strips(held: int) -> tuple[Figure, Figure]:
    return _emptied(f"trumps.held_{held}.strips", f"You lead out the top {held} trumps, and", held, TRUMPS - held)


def _emptied(name: str, opening: str, leads: int, out: int) -> tuple[Figure, Figure]:
    """The chances that so many leads draw every trump that is out, and every one that the opponents have."""

    def empties_all(split: Split) -> bool:
        return max(split) <= leads

    def empties_opponents(split: Split) -> bool:
        return _most_with_opponent(split) <= leads

    return (
        _chance(name, f"{opening} no other hand has one left, partner’s included.", out, empties_all),
        _chance(f"{name}_opponents", f"{opening} neither opponent has one left.", out, empties_opponents),
    )


def _spare(held: int) -> Figure:
    meaning = (
        f"You hold {held} trumps: how many more that is, on average, than the longest other holding "
        "(none, if it is not more). You keep that many only if you win every trump lead."
    )
    return Figure(f"trumps.held_{held}.spare", meaning, spare_trumps(held), layouts(), LAYOUTS, is_mean=True)


def _together(room: Split) -> Figure:
    if 0 not in room:
        known = "With nothing else known, the three other hands are the same size and every layout counts once."
    else:
        known = "One player is ruled out by a void, and the other two hold the same number of tiles."
    return Figure(
        "together.{}_{}_{}".format(*room),
        f"With {room[0]} tiles in each hand that could hold them, two unseen tiles share a hand (partner’s counts).",
        layouts_where(2, lambda split: 2 in split, room),
        layouts(room),
        Population("layouts", known),
    )


def _ranks_in_words(ranks: tuple[int, ...]) -> str:
    return listed(RANK_NAMES[rank - 1] for rank in ranks)
