"""Random questions about a deal, and their answers by plain loops that share nothing with the product."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

TILES = [(high, low) for high in range(7) for low in range(high + 1)]
SUITS = ["blanks", "ones", "twos", "threes", "fours", "fives", "sixes"]
SETS = {name: {tile for tile in TILES if pips in tile} for pips, name in enumerate(SUITS)}
SETS["doubles"] = {tile for tile in TILES if tile[0] == tile[1]}
SETS["count tiles"] = {tile for tile in TILES if sum(tile) in (5, 10)}
OTHERS = ["partner", "left", "right", "an opponent"]
SEATS = {"you": [0], "left": [1], "partner": [2], "right": [3], "an opponent": [1, 3]}


class Clause(NamedTuple):
    text: str
    who: str
    sets: list
    amounts: range

    def fits(self, hand):
        return max(len(tiles.intersection(hand)) for tiles in self.sets) in self.amounts

    def holds(self, hands):
        return any(self.fits(hands[seat]) for seat in SEATS[self.who])


def named(tiles):
    return " ".join(f"{high}-{low}" for high, low in tiles)


def all_of(who, tiles):
    text = f"{who} {'have' if who == 'you' else 'has'} {named(tiles)}"
    return Clause(text, who, [set(tiles)], range(len(tiles), 8))


def random_clause(dice, who):
    number = dice.randrange(1, 4)
    amounts = {"no": range(1), f"exactly {number}": range(number, number + 1)}
    amounts |= {f"{number} or more": range(number, 8), f"{number} or fewer": range(number + 1)}
    amount = dice.choice(list(amounts))
    tiles = dice.sample(TILES, dice.randrange(1, 5))
    things = dice.choice([*SETS, "some", "some", "all", *["of one number"] * 3 * (who == "you")])
    if things == "all":
        return all_of(who, tiles[:2])
    sets = [SETS[suit] for suit in SUITS] if things == "of one number" else [SETS.get(things, set(tiles))]
    words = f"of {named(tiles)}" if things == "some" else things
    return Clause(f"{who} {'have' if who == 'you' else 'has'} {amount} {words}", who, sets, amounts[amount])


def question(asked, given):
    return " given ".join(" and ".join(clause.text for clause in side) for side in (asked, given) if side)


def share(deals, asked, given):
    """Of some deals, each with its weight. None if no deal fits what is given."""
    fitting = Counter()
    for hands, weight in deals:
        if all(clause.holds(hands) for clause in given):
            fitting[all(clause.holds(hands) for clause in asked)] += weight
    return Fraction(fitting[True], fitting.total()) if fitting else None


def own_hands(held):
    """Every hand that has some tiles."""
    rest = [tile for tile in TILES if tile not in held]
    return ((([*held, *more],), 1) for more in combinations(rest, 7 - len(held)))


def whole_deals(placed):
    """Every deal in which each seat has some tiles."""

    def dealt(hands, rest):
        if len(hands) == 4:
            yield hands, 1
            return
        own = placed[len(hands)]
        for more in combinations(rest, 7 - len(own)):
            yield from dealt([*hands, [*own, *more]], [tile for tile in rest if tile not in more])

    return dealt([], [tile for tile in TILES if not any(tile in own for own in placed)])
