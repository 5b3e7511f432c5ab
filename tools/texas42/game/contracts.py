"""What a contract settles for one hand: who plays, what follows, who wins and when the hand is decided."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache, cached_property

from .bids import WinningBid
from .scoring import Outcome, decided, points_needed
from .seats import Seat
from .suits import NUMBERS, Suit
from .tiles import TILES, Tile, count_in


class Contract(StrEnum):
    """The rules of straight 42. Each family of contracts is a subclass that overrides what it changes."""

    @cached_property
    def spoken(self) -> str:
        return self.value.replace("-", " ")

    @cached_property
    def headline(self) -> str:
        """What stands over a picture of this contract."""
        name = self.spoken.capitalize()
        return f"{name}: no trump" if self.trump is None else f"{name} are trump"

    # Seats

    def players(self, bidder: Seat) -> tuple[Seat, ...]:
        """Those who play, in order from the bidder."""
        return bidder.round

    @cached_property
    def trick_size(self) -> int:
        return len(self.players(Seat.YOU))

    # Suits

    @cached_property
    def trump(self) -> Suit | None:
        return None

    @cached_property
    def own_suit(self) -> Suit | None:
        """The suit, if there is one, whose tiles belong to no other."""
        return self.trump

    @cached_property
    def trumps(self) -> tuple[Tile, ...]:
        """The trumps, highest first."""
        return () if self.trump is None else self.ranking(self.trump)

    @cached_property
    def side_suits(self) -> tuple[Suit, ...]:
        """The numbers that are not trump, sixes first."""
        return tuple(suit for suit in reversed(NUMBERS) if suit is not self.own_suit)

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        """Trump first, then the side suits."""
        return self.side_suits if self.own_suit is None else (self.own_suit, *self.side_suits)

    def is_trump(self, tile: Tile) -> bool:
        return self.trump is not None and self.trump.shows_on(tile)

    def rank(self, tile: Tile) -> tuple[int, ...]:
        """Sorts the tiles of one suit: the double on top, then by the other end."""
        return (tile.is_double, tile.high + tile.low)

    def ranking(self, suit: Suit) -> tuple[Tile, ...]:
        """The tiles that follow a suit, highest first."""
        return _ranking(self, suit)

    # Following

    def suit_led(self, tile: Tile) -> Suit:
        """A led trump calls for trump; any other lead calls for its high end."""
        if self.own_suit is not None and self.own_suit.shows_on(tile):
            return self.own_suit
        return Suit(tile.high)

    def leads(self, suit: Suit) -> tuple[Tile, ...]:
        """The tiles that call for a suit when they are led, highest first."""
        return _leads(self, suit)

    def legal(self, hand: Sequence[Tile], led: Tile | None) -> tuple[Tile, ...]:
        if led is None:
            return tuple(hand)
        suit = self.ranking(self.suit_led(led))
        followers = tuple(tile for tile in hand if tile in suit)
        return followers or tuple(hand)

    # The winner

    def strengths(self, led: Tile) -> tuple[int, ...]:
        """By tile index, in a trick with this lead: trumps above followers, and every discard 0."""
        return _strengths(self, self.suit_led(led))

    def winner(self, tiles: Sequence[Tile]) -> int:
        """Index in play order of the best tile so far; of equals, the earlier."""
        strength = self.strengths(tiles[0])
        played = [strength[tile.index] for tile in tiles]
        return played.index(max(played))

    # The outcome

    @cached_property
    def aim(self) -> str:
        """What the bidders are after: `points`, or with count worth nothing, to `win_all` or `lose_all` the tricks."""
        return "points"

    def points(self, tiles: Sequence[Tile]) -> int:
        """What a trick is worth: 1 for the trick, and its count where count matters."""
        if self.aim != "points":
            return 1
        return 1 + count_in(tiles)

    def needs(self, bid: int, taken: int = 0, lost: int = 0) -> tuple[int, int]:
        """What the bidders still need to make the bid, and the defenders to set it."""
        return points_needed(bid, taken, lost)

    def outcome(self, won: WinningBid, points: Sequence[int]) -> Outcome:
        """Where a bid stands, given each side's points so far."""
        side = won.bidder.side
        return decided(*self.needs(won.bid, points[side], points[1 - side]))


@cache
def _ranking(contract: Contract, suit: Suit) -> tuple[Tile, ...]:
    if suit not in contract.suits:
        return ()
    members = [tile for tile in TILES if suit.shows_on(tile)]
    own_suit = contract.own_suit
    if own_suit is not None and suit is not own_suit:
        members = [tile for tile in members if not own_suit.shows_on(tile)]
    return tuple(sorted(members, key=contract.rank, reverse=True))


@cache
def _leads(contract: Contract, suit: Suit) -> tuple[Tile, ...]:
    return tuple(tile for tile in contract.ranking(suit) if contract.suit_led(tile) is suit)


@cache
def _strengths(contract: Contract, led: Suit) -> tuple[int, ...]:
    weakest_first = reversed(contract.trumps + contract.ranking(led))
    strength = {tile: place for place, tile in enumerate(weakest_first, start=1)}
    return tuple(strength.get(tile, 0) for tile in TILES)
