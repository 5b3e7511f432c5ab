"""Following suit, and who takes a trick."""

from dataclasses import dataclass
from functools import cache

from . import reasons
from .calls import Call, Suit
from .errors import RuleError
from .notation import CallInput, TileInput, parse_call, parse_exactly, parse_tile, parse_tiles
from .phrases import say
from .tiles import HAND_SIZE, TILES, Tile, count_in

TRICK_SIZE = 4


@cache
def strengths(call: Call, led: Suit) -> tuple[int, ...]:
    """By tile index: trumps above followers, and every discard 0."""
    weakest_first = (call.trumps + call.ranking(led))[::-1]
    strength = {tile: place for place, tile in enumerate(weakest_first, start=1)}
    return tuple(strength.get(tile, 0) for tile in TILES)


@dataclass(frozen=True)
class Trick:
    """One to four tiles, in the order played."""

    call: Call
    tiles: tuple[Tile, ...]

    @property
    def suit(self) -> Suit:
        return self.call.suit_led(self.tiles[0])

    @property
    def is_complete(self) -> bool:
        return len(self.tiles) == TRICK_SIZE

    @property
    def winner(self) -> int:
        """Index in play order of the best tile so far."""
        strength = strengths(self.call, self.suit)
        played = [strength[tile.index] for tile in self.tiles]
        return played.index(max(played))

    @property
    def points(self) -> int:
        return 1 + count_in(self.tiles)

    @property
    def reasons(self) -> tuple[str, ...]:
        """A sentence for each tile, then the winner and the points once all four are down."""
        chain = reasons.standings(self.call, self.tiles)
        if self.is_complete:
            chain += [reasons.victory(self.call, self.tiles, self.winner), reasons.worth(self.tiles)]
        return tuple(chain)


def resolve_trick(call: CallInput, tiles: TileInput) -> Trick:
    """The trick that four tiles make: its `winner`, `points` and `reasons`."""
    return Trick(parse_call(call), parse_exactly(tiles, TRICK_SIZE, "A trick"))


def legal_plays(call: CallInput, hand: TileInput, led: TileInput | None = None) -> tuple[Tile, ...]:
    """The tiles of a hand that may be played to a lead; all of them when nothing is led."""
    named, held = parse_call(call), parse_tiles(hand)
    if not 1 <= len(held) <= HAND_SIZE:
        raise RuleError(say("wrong_number", what="A hand", wanted="1 to 7", given=len(held)))
    if led is None:
        return held
    lead = parse_tile(led)
    if lead in held:
        raise RuleError(say("led_and_held", tile=lead))
    suit = named.ranking(named.suit_led(lead))
    return tuple(tile for tile in held if tile in suit) or held
