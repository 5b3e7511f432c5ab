"""What one seat can tell at its turn, by the plain rules. Seat 0 is the bidder."""

import re
from functools import cached_property

from tests.support import plain_rules as plain

WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def named(names):
    return [(int(high), int(low)) for high, low in re.findall(r"(\d)-(\d)", names)]


class Seat:
    def __init__(self, call, bid, dealt, played):
        self.call, self.hand = call, plain.Hand(call, dealt, bid, 0, 0)
        self.voids = [[], [], [], []]
        for tile in played:
            if self.hand.table and not self.follows(tile, self.hand.table[0]):
                self.voids[self.hand.turn].append(self.hand.table[0])
            self.hand.play(tile)
        self.me, self.table = self.hand.turn, self.hand.table
        self.held = self.hand.hands[self.me]
        self.unseen = [tile for tile in plain.SET if tile not in self.held and tile not in played]
        self.partner = (self.me + 2) % 4
        self.opponents_to_play = [seat for seat in self.hand.later() if seat % 2 != self.me % 2]

    def follows(self, tile, led):
        return plain.follows("doubles" if self.call.endswith(("suit", "reversed")) else self.call, led, tile)

    def is_trump(self, tile):
        return plain.is_trump(self.call, tile)

    def may_hold(self, *seats):
        def is_allowed(tile, seat):
            return not any(self.follows(tile, led) for led in self.voids[seat])

        return [tile for tile in self.unseen if any(is_allowed(tile, seat) for seat in seats)]

    def beats(self, tile, trick):
        return self.hand.best([*trick, tile]) == len(trick)

    def above(self, lead):
        """The unseen tiles that are higher in the suit that it leads."""
        return [tile for tile in self.unseen if self.follows(tile, lead) and self.beats(tile, [lead])]

    def catches(self, tile, lead):
        return lead in self.unseen and self.follows(tile, lead) and self.beats(tile, [lead])

    def suit_of(self, lead):
        if self.is_trump(lead):
            return "trumps"
        is_apart = lead[0] == lead[1] and self.call.endswith(("suit", "reversed"))
        return "doubles" if is_apart else plain.NUMBERS[lead[0]]

    def in_suit(self, name, tiles):
        lead = next(tile for tile in plain.SET if self.suit_of(tile) == name)
        return [tile for tile in tiles if self.follows(tile, lead)]

    def leader_after(self, tile):
        """The seat that is winning the trick once this tile is on it."""
        return [*self.hand.seats, self.me][self.hand.best([*self.table, tile])]

    def threats(self, tile):
        """What an opponent who is still to play may hold that would then take the trick."""
        return [one for one in self.may_hold(*self.opponents_to_play) if self.beats(one, [*self.table, tile])]

    @cached_property
    def trumps(self):
        return list(filter(self.is_trump, self.held))

    @cached_property
    def trumps_out(self):
        return list(filter(self.is_trump, self.unseen))


def worth(tile):
    return f"{WORDS[plain.COUNT.get(tile, 0)]} points"
