"""Play a deal tile by tile, refusing anything impossible or illegal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from .contracts import Contract
from .errors import RuleError
from .notation import CallInput, TileInput, parse_contract, parse_hand, parse_tiles
from .phrases import listed
from .seats import OTHER_SEATS, Seat
from .suits import Suit
from .tiles import TILES, Tile
from .tricks import Trick


@dataclass(frozen=True)
class Position:
    """A moment in a hand. `play` returns the next one."""

    call: Contract
    hands: tuple[tuple[Tile, ...], ...]
    leader: Seat
    """Who led `table`."""
    table: tuple[Tile, ...] = ()
    """The latest trick. A finished one stays until the next lead."""
    points: tuple[int, int] = (0, 0)
    voids: frozenset[tuple[Seat, Suit]] = frozenset()
    """Each suit that a seat has failed to follow."""
    players: tuple[Seat, ...] = Seat.YOU.round
    plays: tuple[tuple[Seat, Tile], ...] = ()
    """From the first lead on."""

    @property
    def tricks(self) -> list[tuple[Seat, tuple[Tile, ...]]]:
        """Each leader and the tiles played. The last is the trick in progress, even if it is empty."""
        size = len(self.players)
        tricks = []
        for start in range(0, len(self.plays) + 1, size):
            plays = self.plays[start : start + size]
            seats = [seat for seat, _ in plays]
            tiles = tuple(tile for _, tile in plays)
            leader = seats[0] if seats else self.turn
            tricks.append((leader, tiles))
        return tricks

    @property
    def spent(self) -> tuple[tuple[Tile, ...], ...]:
        """By seat, the tiles played."""
        return tuple(self._played_by(seat) for seat in Seat)

    def _played_by(self, seat: Seat) -> tuple[Tile, ...]:
        return tuple(tile for player, tile in self.plays if player is seat)

    @cached_property
    def in_play(self) -> tuple[Tile, ...]:
        """The trick in progress: nothing when it is time to lead."""
        return () if self.trick.is_complete else self.table

    @property
    def legal(self) -> tuple[Tile, ...]:
        led = self.in_play[0] if self.in_play else None
        return self.call.legal(self.hands[self.turn], led)

    @cached_property
    def order(self) -> tuple[Seat, ...]:
        """Who plays each tile of `table`."""
        return tuple(seat for seat in self.leader.round if seat in self.players)

    @cached_property
    def trick(self) -> Trick:
        return Trick(self.call, self.table)

    @cached_property
    def turn(self) -> Seat:
        if self.trick.is_complete:
            return self.order[self.trick.winner]
        return self.order[len(self.table)]

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """What the other three still hold, highest first."""
        tiles = [tile for seat in OTHER_SEATS for tile in self.hands[seat]]
        return tuple(sorted(tiles, reverse=True))

    def barred(self, seat: Seat) -> set[Tile]:
        """The tiles that a seat's plays rule out: those of its voids, and at Sevens any nearer than one it played."""
        suits = [suit for player, suit in self.voids if player is seat]
        of_voids = {tile for suit in suits for tile in self.call.ranking(suit)}
        pairs = product(self.spent[seat], TILES)
        return of_voids | {tile for played, tile in pairs if played not in self.call.legal((played, tile), None)}

    def play(self, tile: Tile) -> "Position":
        self._check(tile)
        return self.after(tile)

    def after(self, tile: Tile) -> "Position":
        """The same, taking the play on trust, as one must when the hands are not known."""
        seat = self.turn
        table = self.in_play
        hands = list(self.hands)
        hands[seat] = tuple(held for held in hands[seat] if held != tile)
        trick = Trick(self.call, (*table, tile))
        leader = self.leader if table else seat
        points = list(self.points)
        if trick.is_complete:
            winner = self.order[trick.winner]
            points[winner.side] += trick.points
        voids = self.voids
        if self.call.suits and tile not in self.call.ranking(trick.suit):
            voids |= {(seat, trick.suit)}
        return replace(
            self,
            hands=tuple(hands),
            leader=leader,
            table=trick.tiles,
            points=(points[0], points[1]),
            voids=voids,
            plays=(*self.plays, (seat, tile)),
        )

    def _check(self, tile: Tile) -> None:
        seat = self.turn
        if tile not in self.hands[seat]:
            holder = next((other for other in Seat if tile in self.hands[other]), None)
            where = "has been played" if holder is None else f"belongs to {holder.label}"
            raise RuleError(f"{seat.label} cannot play the {tile}: it {where}.")
        if tile in self.legal:
            return
        choices = listed(self.legal, "or")
        if not self.call.suits:
            raise RuleError(f"{seat.label} must play a tile nearest seven: the {choices}.")
        raise RuleError(f"The {tile} is a renege: {seat.label} must follow {self.trick.suit} with the {choices}.")


def deal(call: CallInput, hands: Sequence[TileInput], leader: Seat = Seat.YOU) -> Position:
    """The position before the first lead. Hands are in seat order and must share out the whole set."""
    if len(hands) != len(Seat):
        raise RuleError(f"A deal has four hands, not {len(hands)}.")
    dealt = tuple(parse_hand(hand) for hand in hands)
    everything = [tile for hand in dealt for tile in hand]
    if missing := [tile for tile in TILES if tile not in everything]:
        twice = [tile for tile in TILES if everything.count(tile) > 1]
        raise RuleError(f"The deal repeats the {listed(twice)} and leaves out the {listed(missing)}.")
    contract = parse_contract(call)
    return Position(contract, dealt, leader, players=contract.players(leader))


def replay(call: CallInput, hands: Sequence[TileInput], played: TileInput, leader: Seat = Seat.YOU) -> Position:
    """The position after a run of plays."""
    position = deal(call, hands, leader)
    for tile in parse_tiles(played):
        position = position.play(tile)
    return position
