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
Fact = tuple[str, str, str]
"""For a corner of the table: a class, a label and a value."""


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
        leader = position.leader if table else position.turn
        earlier_tricks = (len(position.plays) - len(table)) // len(position.players)
        said = _in_words(bids)
        if terms.special:
            said[bidder] = terms.special.capitalize()
        return cls(
            position.call,
            (leader, table),
            held=HAND_SIZE - earlier_tricks,
            players=position.players,
            said=said,
            bidder=bidder,
            needs=terms.needs(position.points),
            last=last,
        )

    @classmethod
    def at_your_turn(cls, position: Position, terms: Terms, bids: Mapping[Seat, int | None]) -> "Scene":
        """A finished trick has been gathered up, and can be looked at as the last one."""
        *finished, (leader, table) = position.tricks
        last = finished[-1] if finished else None
        return cls.of(replace(position, leader=leader, table=table), terms, bids, last)

    @classmethod
    def of_auction(cls, auction: Auction) -> "Scene":
        """The table when it is for you to bid, or to name trump."""
        bidder = auction.won.bidder if auction.won else None
        return cls(None, (Seat.YOU, ()), said=_in_words(auction.said), bidder=bidder)

    @classmethod
    def while_bidding(cls, auction: Auction) -> "Scene":
        """The table just after someone has spoken, or with nothing on it before anyone has."""
        latest = list(auction.said)[-1] if auction.bids else Seat.YOU
        if auction.is_over and auction.won:
            latest = auction.won.bidder
        return replace(cls.of_auction(auction), trick=(latest, ()), held=HAND_SIZE, names_call=bool(auction.bids))

    @property
    def leader(self) -> Seat:
        return self.trick[0]

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self.trick[1]

    @property
    def order(self) -> list[Seat]:
        return [seat for seat in self.leader.round if seat in self.players]

    @property
    def plays(self) -> dict[Seat, Tile]:
        return dict(zip(self.order, self.tiles, strict=False))

    @property
    def turn(self) -> Seat | None:
        return next((seat for seat in self.order if seat not in self.plays), None)

    @property
    def winner(self) -> Seat | None:
        is_complete = self.turn is None
        if self.call and self.tells_winner and is_complete:
            return self.order[self.call.winner(self.tiles)]
        return None

    def left(self, seat: Seat) -> int:
        """How many tiles a seat still holds."""
        return self.held - 1 if seat in self.plays else self.held

    @property
    def facts(self) -> list[Fact]:
        call = self.call
        if call is None:
            high_bid = "None" if self.bidder is None else self.said[self.bidder]
            return [("standing", "High bid", high_bid)] if self.names_call else []
        facts = []
        if self.names_call:
            facts.append(_call_fact(call))
            if self.tiles and call.suits and self.tells_winner:
                suit = call.suit_led(self.tiles[0])
                facts.append(("led", "Led", str(suit).capitalize()))
        return facts + self._needs_facts(call)

    def _needs_facts(self, call: Contract) -> list[Fact]:
        if self.needs is None or self.bidder is None:
            return []
        to_make, to_set = self.needs
        if to_make == 0:
            return [("ours", "Bid", "Made")]
        if to_set == 0:
            return [("ours", "Bid", "Set")]
        if call.aim == "lose_all":
            return [("ours", "Tricks to go", str(to_make))]
        is_our_bid = self.bidder.side == Seat.YOU.side
        ours, theirs = (to_make, to_set) if is_our_bid else (to_set, to_make)
        return [("ours", "We need", str(ours)), ("theirs", "They need", str(theirs))]

    @property
    def as_json(self) -> dict[str, object]:
        def played(trick: Played) -> dict[str, object]:
            leader, tiles = trick
            return {"leader": leader.value, "tiles": [tile.index for tile in tiles]}

        return {
            "trick": played(self.trick),
            "held": self.held,
            "namesCall": self.names_call,
            "players": [seat.value for seat in self.players],
            "said": [self.said.get(seat, "") for seat in Seat],
            "bidder": self.bidder,
            "needs": self.needs,
            "last": played(self.last) if self.last else None,
        }


def _in_words(bids: Mapping[Seat, int | None]) -> dict[Seat, str]:
    return {seat: bid_name(bid).capitalize() for seat, bid in bids.items()}


def _call_fact(call: Contract) -> Fact:
    """A contract such as “Nel-O, doubles low” has its form for a label."""
    name, _, form = call.spoken.partition(", ")
    if call.trumps:
        label = "Trump"
    elif form:
        label = form.capitalize()
    else:
        label = "No trump"
    return "call", label, name[0].upper() + name[1:]  # capitalize() would lower the O of Nel-O
