"""Find the play. Every legal tile is tried in every layout that fits what you have seen."""

from dataclasses import dataclass
from functools import lru_cache

from ....game.bids import WinningBid
from ....game.endings import Ending
from ....game.notation import parse_bid, parse_call, parse_seat, parse_tile, parse_tiles
from ....game.phrases import listed
from ....game.scoring import Outcome
from ....game.seats import Seat
from ....game.tiles import Tile
from ...content.fields import Fields, one_of
from ...markup.parts import Prose
from ...mistakes import ContentError
from ..block import Block
from ..scene import Scene
from .exercise import Exercise, Option, refusal, where_played

_KEYS = ("name", "level", "trump", "bid", "bidder", "played", "hand", "answer", "note")


@dataclass(frozen=True, kw_only=True)
class Puzzle(Exercise):
    level: str
    ending: Ending

    @property
    def voids(self) -> list[str]:
        now = self.ending.now
        shown = {seat: [suit for suit in now.call.suits if (seat, suit) in now.voids] for seat in Seat}
        return [f"{seat.label} has no {listed(shown[seat], 'or')}." for seat in Seat.YOU.round[1:] if shown[seat]]


def puzzle(block: Block) -> Puzzle:
    fields = Fields(block.entries(_KEYS), _KEYS, block.place, block.checker.mistakes)
    if (bid := fields["bid"].read(parse_bid)) is None:
        raise ContentError("A puzzle needs a bid to make or set.", fields["bid"].place)
    call = fields["trump"].read(parse_call)
    won = WinningBid(bidder=fields["bidder"].read(parse_seat), bid=bid)
    played, hand = (fields[key].read(parse_tiles) for key in ("played", "hand"))
    ending, options = fields["played"].read(lambda _: _solved(Ending(call, won, played, hand)))
    fields.check("answer", next(option.answer for option in options if option.verdict == "right"), parse_tile)
    return Puzzle(
        call=call,
        scene=Scene.at_your_turn(ending.now, ending.terms, {won.bidder: bid}),
        name=block.own_name(fields),
        hand=hand,
        ask=Prose(),
        note=block.checker.prose(fields["note"]),
        options=options,
        level=fields["level"].read(one_of("easy", "medium", "hard")),
        ending=ending,
        when=where_played(block.checker, [call]),
    )


@lru_cache(maxsize=256)  # a preview checks the same puzzles at every save
def _solved(ending: Ending) -> tuple[Ending, list[Option]]:
    if ending.terms.outcome(ending.now.points) is not Outcome.OPEN:
        raise ContentError("The bid is already made or set.")
    counts = {tile: sum(results) for tile, results in ending.works.items()}
    best, *rest = sorted(counts, key=counts.__getitem__, reverse=True)
    if not rest or counts[best] == counts[rest[0]]:
        raise ContentError("A puzzle needs a choice of tiles, and one that works more often than any other.")

    def option(tile: Tile) -> Option:
        says = f"The {tile} wins {counts[tile]} of the {len(ending.layouts):,} possible deals"
        if tile == best:
            return Option(tile, "right", "; ".join([says, *(f"the {one} wins {counts[one]}" for one in rest)]) + ".")
        results = zip(ending.layouts, ending.works[best], ending.works[tile], strict=True)
        layout = next(layout for layout, could, does in results if could and not does)
        tricks = [(position.leader, position.table) for position in ending.play_out(layout, tile)]
        return Option(tile, "wrong", f"{says}, and another tile does better.", tricks, layout)

    table = ending.tricks[-1][1]
    return ending, [option(t) if t in counts else refusal(ending.call, table, ending.hand, t) for t in ending.hand]
