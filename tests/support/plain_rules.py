"""A second statement of the rules, as a player would give them. It shares no code with the package.

A tile is a pair (high, low) and a call is its name.
"""

NUMBERS = ["blanks", "ones", "twos", "threes", "fours", "fives", "sixes"]
CALLS = [*NUMBERS, "doubles", "follow-me"]
SET = [(high, low) for high in range(7) for low in range(high + 1)]
COUNT = {(5, 0): 5, (4, 1): 5, (3, 2): 5, (6, 4): 10, (5, 5): 10}


def name(tile):
    return f"{tile[0]}-{tile[1]}"


def is_trump(call, tile):
    if call == "doubles":
        return tile[0] == tile[1]
    return call in NUMBERS and NUMBERS.index(call) in tile


def follows(call, led, tile):
    if is_trump(call, led):
        return is_trump(call, tile)
    return not is_trump(call, tile) and max(led) in tile


def beats(call, led, tile, best):
    if is_trump(call, tile) != is_trump(call, best):
        return is_trump(call, tile)
    if not is_trump(call, tile) and not follows(call, led, tile):
        return False
    if call == "doubles" and is_trump(call, tile):
        return tile[0] > best[0]
    if tile[0] == tile[1] or best[0] == best[1]:
        return tile[0] == tile[1]
    return sum(tile) > sum(best)


def winner(call, tiles):
    best = 0
    for index in range(1, len(tiles)):
        if beats(call, tiles[0], tiles[index], tiles[best]):
            best = index
    return best


def points(tiles):
    return 1 + sum(COUNT.get(tile, 0) for tile in tiles)


def legal(call, hand, table):
    return [tile for tile in hand if table and follows(call, table[0], tile)] or list(hand)


def random_play(random, call, plays):
    """A deal led by seat 0: the hands as dealt, the hands now, and each (seat, tile, tile led)."""
    dealt = shaken(random)
    hands, history, table, seat = [list(hand) for hand in dealt], [], [], 0
    for _ in range(plays):
        tile = random.choice(legal(call, hands[seat], table))
        hands[seat].remove(tile)
        table.append(tile)
        history.append((seat, tile, table[0]))
        seat = (seat + 1) % 4
        if len(table) == 4:
            seat, table = (seat + winner(call, table)) % 4, []
    return dealt, hands, history


def special_legal(contract, hand, table):
    if contract == "sevens":
        nearest = min(abs(sum(tile) - 7) for tile in hand)
        return [tile for tile in hand if abs(sum(tile) - 7) == nearest]
    # Doubles that are a suit follow just as they do when they are trump.
    return legal("doubles" if contract.endswith(("suit", "reversed")) else "follow-me", hand, table)


def special_winner(contract, tiles):
    if contract == "sevens":
        distances = [abs(sum(tile) - 7) for tile in tiles]
        return distances.index(min(distances))
    double = -1 if contract.endswith("low") else 20
    following = special_legal(contract, tiles, tiles)
    if contract.endswith("reversed") and tiles[0][0] == tiles[0][1]:
        return tiles.index(min(following))
    if contract.endswith(("suit", "reversed")):
        return tiles.index(max(following, key=sum))
    return tiles.index(max(following, key=lambda tile: double if tile[0] == tile[1] else sum(tile)))


class Hand:
    """Any contract, played tile by tile."""

    def __init__(self, contract, hands, bid, bidder, leader):
        self.contract, self.hands, self.bid, self.bidder = contract, [list(hand) for hand in hands], bid, bidder
        self.is_low = contract.startswith("nel-o")
        self.out = (bidder + 2) % 4 if self.is_low else None
        self.turn, self.table, self.seats, self.points = leader, [], [], [0, 0]

    def legal(self, seat=None):
        rule = legal if self.contract in CALLS else special_legal
        return rule(self.contract, self.hands[self.turn if seat is None else seat], self.table)

    def best(self, tiles):
        return (winner if self.contract in CALLS else special_winner)(self.contract, tiles)

    def later(self):
        """Those still to play to this trick after the seat whose turn it is."""
        return [seat for step in (1, 2, 3) if (seat := (self.turn + step) % 4) not in (*self.seats, self.out)]

    def play(self, tile):
        self.hands[self.turn].remove(tile)
        later = self.later()
        self.table, self.seats = [*self.table, tile], [*self.seats, self.turn]
        if later:
            self.turn = later[0]
            return
        self.turn = self.seats[self.best(self.table)]
        self.points[self.turn % 2] += 1 if self.is_low or self.contract == "sevens" else points(self.table)
        self.table, self.seats = [], []

    def outcome(self):
        taken, lost = self.points[self.bidder % 2], self.points[1 - self.bidder % 2]
        if self.is_low:
            return "set" if taken else "made" if lost == 7 else "open"
        if self.contract == "sevens":
            return "set" if lost else "made" if taken == 7 else "open"
        return "made" if taken >= min(self.bid, 42) else "set" if lost > 42 - min(self.bid, 42) else "open"


def shaken(random):
    tiles = random.sample(SET, 28)
    return [tiles[seat * 7 : seat * 7 + 7] for seat in range(4)]


def mask(tiles):
    return sum(1 << SET.index(tile) for tile in tiles)
