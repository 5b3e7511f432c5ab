"""What is on the table at one moment. components/felt.html draws it, and so does web/ui/felt.js."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ...game.auction import Auction
from ...game.bids import bid_name
from ...game.contracts import Contract
from ...game.replay import Position
from ...game.seats import Seat
from ...game.terms import Terms
from ...game.tiles import HAND_SIZE, Tile

Played = tuple[Seat, tuple[Tile, ...]]
"""A trick, or the start of one, and who led it."""


@dataclass(frozen=True)
class Scene:
    call: Contract | None
    """None until trump is named."""
    trick: Played
    held: int = 0
    """How many tiles each player had before this trick, if that is known."""
    names_call: bool = True
    tells_winner: bool = True
    players: tuple[Seat, ...] = Seat.YOU.round
    said: Mapping[Seat, str] = field(default_factory=dict)
    bidder: Seat | None = None
    needs: tuple[int, int] | None = None
    """To make the bid, and to set it."""
    last: Played | None = None

    @classmethod
    def of(
        cls, position: Position, terms: Terms, bids: Mapping[Seat, int | None], last: Played | None = None
    ) -> "Scene":
        bidder = terms.won.bidder
        table = position.table
        said = {seat: bid_name(bid).capitalize() for seat, bid in bids.items()}
        return cls(
            position.call,
            (position.leader if table else position.turn, table),
            held=HAND_SIZE - (len(position.plays) - len(table)) // len(position.players),
            players=position.players,
            said=said | {bidder: terms.special.capitalize()} if terms.special else said,
            bidder=bidder,
            needs=terms.needs(position.points),
            last=last,
        )

    @classmethod
    def at_your_turn(cls, position: Position, terms: Terms, bids: Mapping[Seat, int | None]) -> "Scene":
        """A finished trick has been gathered up, and can be looked at as the last one."""
        *finished, (leader, table) = position.tricks
        return cls.of(replace(position, leader=leader, table=table), terms, bids, finished[-1] if finished else None)

    @classmethod
    def of_auction(cls, auction: Auction) -> "Scene":
        """The table when it is for you to bid, or to name trump."""
        said = {seat: bid_name(bid).capitalize() for seat, bid in auction.said.items()}
        return cls(None, (Seat.YOU, ()), said=said, bidder=auction.won.bidder if auction.won else None)

    @property
    def order(self) -> list[Seat]:
        return [seat for seat in self.trick[0].round if seat in self.players]

    @property
    def plays(self) -> dict[Seat, Tile]:
        return dict(zip(self.order, self.trick[1], strict=False))

    @property
    def turn(self) -> Seat | None:
        return next((seat for seat in self.order if seat not in self.plays), None)

    @property
    def winner(self) -> Seat | None:
        is_told = self.tells_winner and self.turn is None
        return self.order[self.call.winner(self.trick[1])] if self.call and is_told else None

    def left(self, seat: Seat) -> int:
        return self.held - (seat in self.plays)

    @property
    def facts(self) -> list[tuple[str, str, str]]:
        """For the corners: a class, a label and a value."""
        call = self.call
        tiles = self.trick[1]
        facts = []
        if call is None:
            return [("standing", "High bid", "None" if self.bidder is None else self.said[self.bidder])]
        if self.names_call:
            name, _, form = call.spoken.partition(", ")
            facts.append(
                ("call", "Trump" if call.trumps else form.capitalize() or "No trump", name[0].upper() + name[1:])
            )
        if self.names_call and tiles and call.suits and self.tells_winner:
            facts.append(("led", "Led", str(call.suit_led(tiles[0])).capitalize()))
        if self.needs is None or self.bidder is None:
            return facts
        to_make, to_set = self.needs
        if not (to_make and to_set):
            return [*facts, ("ours", "Bid", "Set" if to_make else "Made")]
        if call.aim == "lose_all":
            return [*facts, ("ours", "Tricks to go", str(to_make))]
        ours, theirs = (to_set, to_make) if self.bidder.side else self.needs
        return [*facts, ("ours", "We need", str(ours)), ("theirs", "They need", str(theirs))]

    @property
    def as_json(self) -> dict[str, object]:
        def played(trick: Played) -> dict[str, object]:
            return {"leader": trick[0].value, "tiles": [tile.index for tile in trick[1]]}

        return {
            "trick": played(self.trick),
            "held": self.held,
            "namesCall": self.names_call,
            "players": [seat.value for seat in self.players],
            "said": [self.said.get(seat, "") for seat in Seat],
            "bidder": self.bidder,
            "needs": self.needs,
            "last": self.last and played(self.last),
        }
