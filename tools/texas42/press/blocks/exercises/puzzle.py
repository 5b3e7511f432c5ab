"""Find the play. Every legal tile is tried in every layout that fits what you have seen."""

from dataclasses import dataclass
from functools import lru_cache

from ....game.bids import WinningBid
from ....game.endings import Ending, Hands
from ....game.notation import parse_bid, parse_call, parse_seat, parse_tile, parse_tiles
from ....game.phrases import listed
from ....game.scoring import Outcome
from ....game.seats import OTHER_SEATS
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
        sentences = []
        for seat in OTHER_SEATS:
            suits = [suit for suit in now.call.suits if (seat, suit) in now.voids]
            if suits:
                sentences.append(f"{seat.label} has no {listed(suits, 'or')}.")
        return sentences


def puzzle(block: Block) -> Puzzle:
    fields = Fields(block.entries(_KEYS), _KEYS, block.place, block.checker.mistakes)
    bid = fields["bid"].read(parse_bid)
    if bid is None:
        raise ContentError("A puzzle needs a bid to make or set.", fields["bid"].place)
    call = fields["trump"].read(parse_call)
    won = WinningBid(bidder=fields["bidder"].read(parse_seat), bid=bid)
    played = fields["played"].read(parse_tiles)
    hand = fields["hand"].read(parse_tiles)
    ending, options = fields["played"].read(lambda _: _solved(Ending(call, won, played, hand)))
    answer = next(option.answer for option in options if option.verdict == "right")
    fields.check("answer", answer, parse_tile)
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
    wins = {tile: sum(results) for tile, results in ending.works.items()}
    best, *rest = sorted(wins, key=lambda tile: wins[tile], reverse=True)
    if not rest or wins[best] == wins[rest[0]]:
        raise ContentError("A puzzle needs a choice of tiles, and one that works more often than any other.")

    def option(tile: Tile) -> Option:
        if tile not in wins:
            return refusal(ending.call, ending.now.in_play, ending.hand, tile)
        says = f"The {tile} wins {wins[tile]} of the {len(ending.layouts):,} possible deals"
        if tile == best:
            others = [f"the {other} wins {wins[other]}" for other in rest]
            return Option(tile, "right", "; ".join([says, *others]) + ".")
        layout = _telling_layout(ending, best, tile)
        tricks = [(position.leader, position.table) for position in ending.play_out(layout, tile)]
        return Option(tile, "wrong", f"{says}, and another tile does better.", tricks, layout)

    return ending, [option(tile) for tile in ending.hand]


def _telling_layout(ending: Ending, better: Tile, worse: Tile) -> Hands:
    """The first layout in which one tile wins the hand and the other loses it."""
    results = zip(ending.layouts, ending.works[better], ending.works[worse], strict=True)
    return next(layout for layout, better_wins, worse_wins in results if better_wins and not worse_wins)
