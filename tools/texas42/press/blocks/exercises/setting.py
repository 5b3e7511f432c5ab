"""The position that a lesson states, as its goal sees it."""

from collections.abc import Callable
from dataclasses import dataclass

from ....game.auction import Auction
from ....game.contracts import Contract
from ....game.house import HouseRules
from ....game.notation import parse_bid, parse_seat, parse_tiles
from ....game.seats import Seat
from ....game.tiles import Tile
from ....game.tricks import Trick, resolve_trick
from ...content.fields import Fields
from .exercise import Option
from .games_won import items

OTHERS = ("left", "partner", "right")


@dataclass(frozen=True)
class Setting:
    fields: Fields
    call: Contract
    table: tuple[Tile, ...]
    players: tuple[Seat, ...]

    @property
    def leader(self) -> Seat:
        """You play next, or if the trick is over, you led it."""
        turns_ago = len(self.table) % len(self.players)
        return self.order(Seat.YOU)[-turns_ago]

    def order(self, leader: Seat) -> list[Seat]:
        return [seat for seat in leader.round if seat in self.players]

    def winner(self, trick: Trick) -> Seat:
        return self.order(self.leader)[trick.winner]

    @property
    def auction(self) -> Auction:
        return auction_so_far(self.fields, HouseRules())

    @property
    def trick(self) -> Trick:
        return self.fields["table"].read(lambda tiles: resolve_trick(self.call, tiles))

    def finished(self, tile: Tile) -> Trick:
        """Those after you each play the first of their tiles that is legal."""
        tiles = [*self.table, tile]
        led = tiles[0]
        still_to_play = self.order(self.leader)[len(tiles) :]
        for seat in still_to_play:
            hand = self.fields[seat.name.lower()].read(parse_tiles)
            tiles.append(self.call.legal(hand, led)[0])
        return resolve_trick(self.call, tiles)


def auction_so_far(fields: Fields, rules: HouseRules) -> Auction:
    start = Auction(fields["shaker"].read(parse_seat), rules)

    def bid_through(text: str) -> Auction:
        auction = start
        for turn in items(text):
            auction = auction.say(parse_bid(turn))
        return auction

    spoken = fields.find("auction")
    return spoken.read(bid_through) if spoken else start


Goal = Callable[[Setting], list[Option]]
"""Works out the answers that a lesson offers, and the reply to each."""
