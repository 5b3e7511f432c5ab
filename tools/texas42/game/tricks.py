"""Following suit, and who takes a trick."""

from dataclasses import dataclass

from . import reasons
from .contracts import Contract
from .errors import RuleError
from .notation import CallInput, TileInput, parse_contract, parse_exactly, parse_tile, parse_tiles
from .phrases import counted, say
from .suits import Suit
from .tiles import HAND_SIZE, Tile


@dataclass(frozen=True)
class Trick:
    """One to four tiles, in the order played."""

    call: Contract
    tiles: tuple[Tile, ...]

    @property
    def suit(self) -> Suit:
        return self.call.suit_led(self.tiles[0])

    @property
    def is_complete(self) -> bool:
        return len(self.tiles) == self.call.trick_size

    @property
    def winner(self) -> int:
        """Index in play order of the best tile so far."""
        return self.call.winner(self.tiles)

    @property
    def points(self) -> int:
        return self.call.points(self.tiles)

    @property
    def headline(self) -> str:
        phrase = "headline" if self.call.aim == "points" else "headline_no_count"
        return say(phrase, tile=self.tiles[self.winner], points=counted(self.points, "point"))

    @property
    def reasons(self) -> tuple[str, ...]:
        """A sentence for each tile, then the winner and the points once all are down."""
        chain = reasons.standings(self.call, self.tiles)
        if self.is_complete:
            chain += [reasons.victory(self.call, self.tiles, self.winner), reasons.worth(self.tiles, self.call)]
        return tuple(chain)


def resolve_trick(call: CallInput, tiles: TileInput) -> Trick:
    """The trick that four tiles make, or at Nel-O three: its `winner`, `points` and `reasons`."""
    contract = parse_contract(call)
    return Trick(contract, parse_exactly(tiles, contract.trick_size, reasons.a_trick(contract)))


def legal_plays(call: CallInput, hand: TileInput, led: TileInput | None = None) -> tuple[Tile, ...]:
    """The tiles of a hand that may be played to a lead; all of them when nothing is led."""
    named = parse_contract(call)
    held = parse_tiles(hand)
    if not 1 <= len(held) <= HAND_SIZE:
        raise RuleError(say("wrong_number", what="A hand", wanted="1 to 7", given=len(held)))
    lead = None if led is None else parse_tile(led)
    if lead in held:
        raise RuleError(say("led_and_held", tile=lead))
    return named.legal(held, lead)
