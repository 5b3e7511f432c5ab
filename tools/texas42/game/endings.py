"""The last few tricks as one seat sees them: every layout that fits, and best play with the hands open."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations, islice

from . import replay
from .bids import WinningBid
from .calls import Call
from .errors import RuleError
from .replay import Position
from .scoring import Outcome
from .seats import OTHER_SEATS, Seat
from .terms import Terms
from .tiles import HAND_SIZE, TILES, Tile
from .tracking import as_seen

Hands = tuple[tuple[Tile, ...], ...]

MOST_HELD = 4
_MOST_LAYOUTS = 4200
"""As many as four tiles can have with two on the table. Solving them takes a second or two."""


@dataclass(frozen=True)
class Ending:
    """It is your turn. `hand` is what you still hold."""

    call: Call
    won: WinningBid
    played: tuple[Tile, ...]
    hand: tuple[Tile, ...]

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.call, self.won)

    @cached_property
    def _seen(self) -> Position:
        return as_seen(self.terms, self.played)

    @cached_property
    def tricks(self) -> list[tuple[Seat, tuple[Tile, ...]]]:
        """Each leader and the tiles played. The last is the trick in progress, even if it is empty."""
        return self._seen.tricks

    @cached_property
    def unseen(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in reversed(TILES) if tile not in self.played + self.hand)

    @cached_property
    def spent(self) -> Hands:
        return self._seen.spent

    @cached_property
    def layouts(self) -> list[Hands]:
        """What each seat may still hold, given the voids shown."""
        turn = self._seen.turn
        if turn is not Seat.YOU:
            raise RuleError(f"After those plays it is {turn.label}’s turn, not yours.")
        held = HAND_SIZE - len(self.spent[Seat.YOU])
        if len(self.hand) != held or held > MOST_HELD:
            raise RuleError(f"Those plays leave you {held} tiles. The hand must list them, and {MOST_HELD} at most.")
        barred = {seat: self._seen.barred(seat) for seat in Seat}

        def share(tiles: Sequence[Tile], seats: Sequence[Seat]) -> Iterator[Hands]:
            """Each way to deal these tiles to these seats."""
            if not seats:
                yield ()
                return
            seat = seats[0]
            allowed = [tile for tile in tiles if tile not in barred[seat]]
            for hand in combinations(allowed, HAND_SIZE - len(self.spent[seat])):
                rest = [tile for tile in tiles if tile not in hand]
                for others in share(rest, seats[1:]):
                    yield (hand, *others)

        shares = islice(share(self.unseen, OTHER_SEATS), _MOST_LAYOUTS + 1)
        layouts = [(self.hand, *others) for others in shares]
        if len(layouts) > _MOST_LAYOUTS:
            raise RuleError(
                f"The unseen tiles can lie in more than {_MOST_LAYOUTS:,} ways, which is too many to try. "
                "Start the puzzle later, or after someone has shown out of a suit."
            )
        if not layouts:
            raise RuleError("No layout of the unseen tiles fits those plays.")
        return layouts

    def position(self, layout: Hands) -> Position:
        return replace(self.now, hands=layout)

    @cached_property
    def now(self) -> Position:
        """In any one layout, for what all of them share."""
        dealt = [spent + held for spent, held in zip(self.spent, self.layouts[0], strict=True)]
        return replay.replay(self.call, dealt, self.played, self.won.bidder)

    @cached_property
    def works(self) -> dict[Tile, list[bool]]:
        """For each legal tile, and each layout: does your side win the hand, with best play all round?"""
        table = self.now.in_play
        search = _search(self.call)
        needs = self.needs(self.now)
        return {
            tile: [search.wins(layout, Seat.YOU, table, tile, needs) for layout in self.layouts]
            for tile in self.now.legal
        }

    def needs(self, position: Position) -> tuple[int, int]:
        """The points that your side still needs, and theirs."""
        to_make, to_set = self.terms.needs(position.points)
        if self.won.bidder.side == Seat.YOU.side:
            return to_make, to_set
        return to_set, to_make

    def play_out(self, layout: Hands, tile: Tile) -> list[Position]:
        """Each trick from this play until the hand is decided."""
        position = self.position(layout).play(tile)
        tricks = []
        while True:
            if position.trick.is_complete:
                tricks.append(position)
                if self.terms.outcome(position.points) is not Outcome.OPEN:
                    return tricks
            position = position.play(self._best_play(position))

    def _best_play(self, position: Position) -> Tile:
        """The winning tile with the least count. A side that cannot win keeps its count."""
        search = _search(self.call)
        needs = self.needs(position)
        least_count_first = sorted(position.legal, key=lambda tile: tile.count)
        for tile in least_count_first:
            if search.wins(position.hands, position.turn, position.in_play, tile, needs):
                return tile
        return least_count_first[0]


class _Search:
    """Tiles are their indices here, since a build tries some hundred thousand plays."""

    def __init__(self, call: Call) -> None:
        self._counts = [tile.count for tile in TILES]
        self._strengths = [call.strengths(tile) for tile in TILES]
        suits_led = [call.ranking(call.suit_led(tile)) for tile in TILES]
        self._follows = [{tile.index for tile in suit} for suit in suits_led]

    def wins(self, hands: Hands, seat: Seat, table: Sequence[Tile], tile: Tile, needs: tuple[int, int]) -> bool:
        """Whether the side that plays this tile gets the points it needs before the other side does."""
        held = [{one.index for one in hand} for hand in hands]
        on_table = [one.index for one in table]
        return self._winners(held, seat.value, on_table, tile.index, needs) == seat.side

    def _winners(self, hands: list[set[int]], seat: int, table: list[int], tile: int, needs: tuple[int, int]) -> int:
        """The side that wins the hand once `seat` has played `tile`. It leaves `hands` as it found them."""
        table = [*table, tile]
        turn = (seat + 1) % 4
        if len(table) == 4:
            leader = turn
            strengths = self._strengths[table[0]]
            best = max(table, key=strengths.__getitem__)
            turn = (leader + table.index(best)) % 4
            takers = turn % 2
            points = 1 + sum(map(self._counts.__getitem__, table))
            if points >= needs[takers]:
                return takers
            ours, theirs = needs
            needs = (ours - points, theirs) if takers == 0 else (ours, theirs - points)
            table = []

        hands[seat].remove(tile)
        followers = hands[turn] & self._follows[table[0]] if table else None
        replies = followers or tuple(hands[turn])
        side = turn % 2
        winners = 1 - side
        for reply in replies:
            if self._winners(hands, turn, table, reply, needs) == side:
                winners = side
                break
        hands[seat].add(tile)
        return winners


_search = cache(_Search)
