"""Random positions, and what is true of each play in them by the plain rules."""

from tests.support import plain_rules as plain

LOWS = [f"nel-o-doubles-{form}" for form in ("suit", "high", "low", "reversed")]
CONTRACTS = [*plain.CALLS, *plain.CALLS, "follow-me-doubles-low", "follow-me-doubles-suit", "sevens", *LOWS]


class Play:
    """What is true of one tile played in one position. Seat 0 is the bidder."""

    def __init__(self, hand, tile):
        self.hand, self.tile, self.call, self.seat = hand, tile, hand.contract, hand.turn
        self.trick, self.seats = [*hand.table, tile], [*hand.seats, hand.turn]
        self.best, self.ahead = self.trick[hand.best(self.trick)], self.seats[hand.best(self.trick)]
        self.kept = [held for held in hand.hands[self.seat] if held != tile]
        self.unseen = [held for seat, tiles in enumerate(hand.hands) if seat != self.seat for held in tiles]
        self.opponents = [seat for seat in hand.later() if seat % 2 != self.seat % 2]
        self.count, self.spare = plain.COUNT.get(tile, 0), 42 - min(hand.bid, 42) - hand.points[1]
        self.is_ours = self.ahead % 2 == self.seat % 2

    def beats(self, tile, trick=None):
        trick = trick or self.trick
        return self.hand.best([*trick, tile]) == len(trick)

    def is_trump(self, tile):
        return plain.is_trump(self.call, tile)

    def follows(self, tile, led=None):
        led = led or self.trick[0]
        as_if = "doubles" if self.call.endswith(("suit", "reversed")) else self.call
        return plain.follows(as_if, led, tile)


def positions(dice):
    """Each legal tile of each position in a random hand, and a little past its being decided."""
    contract = dice.choice(CONTRACTS)
    bid = 42 if contract == "sevens" or contract in LOWS else dice.choice([30, 30, 30, 31, 35, 36, 41, 84])
    hand, played, was_open = plain.Hand(contract, plain.shaken(dice), bid, 0, 0), [], True
    while was_open and hand.hands[hand.turn]:
        view = {
            "call": contract,
            "bid": bid,
            "bids": [],
            "hand": plain.mask(hand.hands[hand.turn]),
            "played": [*played],
        }
        frozen = plain.Hand(contract, hand.hands, bid, 0, hand.turn)
        frozen.table, frozen.seats, frozen.points = hand.table, hand.seats, list(hand.points)
        yield from ((view, Play(frozen, tile)) for tile in hand.legal())
        was_open = hand.outcome() == "open"
        hand.play(tile := dice.choice(hand.legal()))
        played.append(plain.SET.index(tile))
