"""The site's one opinion on a bid, and every reason that it gives, checked against the plain rules."""

import json
import random
import re

import pytest

from tests.support import plain_rules as plain
from tests.support.seat import named
from texas42.press.blocks.examples import Hand, YourBid

TURNS = 2000
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven"]
TILES = r"(\d-\d(?: (?:and|or) \d-\d)?)"
FACTS = """(text) => JSON.stringify(JSON.parse(text).map(({ hand, situation, better, worse }) =>
    handFact(hand, situation, better, worse)))"""


class Holding:
    """Seven tiles under one call."""

    def __init__(self, hand, call):
        self.hand, self.call = hand, call
        self.trumps = [tile for tile in hand if plain.is_trump(call, tile)]
        side = [tile for tile in hand if tile not in self.trumps]
        self.offs = [tile for tile in side if not set(self.above(tile)) <= set(hand)]
        self.has_top_trump = any(not self.above(tile) for tile in self.trumps)

    def in_suit(self, led):
        return [tile for tile in plain.SET if tile != led and plain.follows(self.call, led, tile)]

    def above(self, led):
        return [tile for tile in self.in_suit(led) if plain.beats(self.call, led, tile, led)]

    def can_lose(self, count):
        """It is an off, or can be drawn by an off whose suit the hand cannot lead with a sure winner."""
        tops = [tile for tile in self.hand if not self.above(tile)]
        bare = [off for off in self.offs if not any(off in self.in_suit(top) for top in tops)]
        is_drawn = count not in self.hand and any(count in self.in_suit(off) for off in bare)
        return count in plain.COUNT and (count in self.offs or is_drawn)

    def holds(self, number):
        return len(self.trumps) == NUMBERS.index(number)


def at(holding, spoken):
    return holding.call == spoken.replace(" ", "-")


# Each takes the hand under the better plan and under the worse, the two bids, the bid to beat and whose that is.
CLAIMS = {
    rf"your offs can lose the {TILES}": lambda c, tiles: c.is_less and all(map(c.worse.can_lose, named(tiles))),
    r"you lack the top trump": lambda c: c.is_less and not c.worse.has_top_trump,
    r"(\w+) trumps? may run out too soon": lambda c, number: c.is_less and c.worse.holds(number),
    rf"the {TILES} can lose the lead": lambda c, tiles: c.is_less and set(named(tiles)) <= set(c.worse.offs),
    rf"your best tiles include the {TILES}": lambda c, tiles: (
        c.is_more and set(named(tiles)) <= set(c.better.hand) & set(plain.COUNT) - set(c.better.offs)
    ),
    r"your offs put neither ten at stake": lambda c: c.is_more and not any(map(c.better.can_lose, [(5, 5), (6, 4)])),
    r"(\w+) trumps will outlast the opponents’": lambda c, number: (
        c.is_more and c.better.holds(number) and len(c.better.trumps) > 7 - len(c.better.trumps)
    ),
    rf"(\d+) needs every trick, and the {TILES} can lose one": lambda c, bid, tiles: (
        c.bids[0] < c.bids[1] == int(bid) >= 42 and set(named(tiles)) <= set(c.worse.offs)
    ),
    r"your partner has the bid, and your tiles can help there": lambda c: c.is_partners and c.bids[0] == 0,
    r"the opponents may well be set at (\d+)": lambda c, bid: (
        not c.is_partners and c.standing == int(bid) and c.bids[0] == 0
    ),
    r"this hand usually takes all seven tricks": lambda c: c.is_more and c.bids[0] == 84,
    r"(\d+) is harder to top than (\d+)": lambda c, one, other: c.is_more and c.bids == (int(one), int(other)),
    r"passing lets the opponents play for only (\d+)": lambda c, bid: (
        not c.is_partners and c.standing == int(bid) and c.bids[1] == 0
    ),
    r"you hold no (\w+)": lambda c, call: at(c.worse, call) and not c.worse.trumps,
    r"at (\w+) you have only (\w+) trumps?, so your winners can be trumped": lambda c, call, number: (
        at(c.worse, call) and c.worse.holds(number) and not 0 < len(c.better.trumps) < 3
    ),
    rf"at ([\w ]+) your offs can lose the {TILES}": lambda c, call, tiles: (
        at(c.worse, call) and all(c.worse.can_lose(t) and not c.better.can_lose(t) for t in named(tiles))
    ),
    r"at (\w+) you have (\w+) trumps?": lambda c, call, number: (
        at(c.better, call) and c.better.holds(number) and len(c.better.trumps) > len(c.worse.trumps)
    ),
    r"at (\w+) you have the top trump": lambda c, call: (
        at(c.better, call) and c.better.has_top_trump and not c.worse.has_top_trump
    ),
    r"at ([\w ]+) you have fewer offs": lambda c, call: at(c.better, call) and len(c.better.offs) < len(c.worse.offs),
}


class Choice:
    """Two straight plans for one hand, of which the first is taken to be the better."""

    def __init__(self, dice):
        hand = dice.sample(plain.SET, 7)
        self.standing = dice.choice([0, 0, 30, 34])
        self.is_partners = self.standing > 0 and dice.random() < 0.3
        least = max(30, self.standing + 1)
        held = [call for call in plain.CALLS if Holding(hand, call).trumps or call == "follow-me"]
        calls = dice.choice(held), dice.choice(plain.CALLS)
        is_a_call = dice.random() < 0.5 and calls[0] != calls[1]
        self.bids = (least, least) if is_a_call else tuple(dice.sample([0, 0, least, 36, 84], 2))
        self.better, self.worse = (Holding(hand, call) for call in (calls if is_a_call else [calls[0]] * 2))
        self.is_more, self.is_less = self.bids[0] > self.bids[1], self.bids[0] < self.bids[1]

    @property
    def asked(self):
        return {
            "hand": plain.mask(self.better.hand),
            "situation": {"standing": self.standing, "partner": self.is_partners},
            "better": {"bid": self.bids[0], "call": self.better.call},
            "worse": {"bid": self.bids[1], "call": self.worse.call},
        }


def test_every_fact_about_a_hand_is_true_and_tells_the_two_plans_apart(modules):
    dice, met = random.Random(33), set()
    choices = [Choice(dice) for _ in range(TURNS)]
    facts = json.loads(modules.evaluate(FACTS, json.dumps([choice.asked for choice in choices])))
    for choice, fact in zip(choices, facts, strict=True):
        if not fact:
            continue
        pattern = next((pattern for pattern in CLAIMS if re.fullmatch(pattern, fact)), None)
        assert pattern, fact
        assert CLAIMS[pattern](choice, *re.fullmatch(pattern, fact).groups()), (fact, choice.asked)
        met.add(pattern)
    assert met == set(CLAIMS)


@pytest.mark.sweep
def test_a_hint_for_a_bid_is_short_and_says_what_the_sum_misses(modules):
    dice = random.Random(7)
    auctions = [[], [0], [30], [0, 31], [30, 0], [0, 0, 0], [30, 31, 34]]
    turns = [{"hand": plain.mask(dice.sample(plain.SET, 7)), "bids": dice.choice(auctions)} for _ in range(150)]
    hints = modules.evaluate("(turns) => turns.map(Hints.plan)", turns)
    assert [hint for hint in hints if len(f"{hint['order']} {hint['reason']}".split()) > 25] == []
    overruled = [hint["reason"] for hint in hints if hint["rules"]]
    assert sum(reason.startswith("The sum misses") for reason in overruled) > 0.8 * len(overruled) > 10


def test_follow_me_is_not_praised_for_having_too_few_bosses(visit):
    page = visit("review.html#hand=6-6,6-2,6-0,5-5,5-2,4-4,0-0&shaker=0&bids=pass,30,31,34&trump=twos")
    lesson = page.locator(".summary .mistake").filter(has_text="Your call").locator(".lesson")
    assert "At twos you have only two trumps" in lesson.inner_text()


def as_turn(verdict):
    """The auction that the evaluator takes a book's example to mean."""
    situation = verdict.situation
    back = 2 if situation.partner else 1
    earliest = 4 if situation.forced else back + 1 if situation.standing else 1
    bids = [0] * ((situation.turn or earliest) - 1)
    if situation.standing:
        bids[-back] = situation.standing
    turn = {"hand": sum(1 << tile.index for tile in verdict.hand), "bids": bids}
    if situation.forced:
        turn["rules"] = {"all-pass": "forced-bid"}
    if score := situation.score:
        ours, theirs = (score.theirs, score.ours) if len(bids) % 2 else (score.ours, score.theirs)
        turn["score"] = {"ours": ours, "theirs": theirs, "goal": score.goal}
    return turn


def test_the_book_gives_no_bid_that_the_judge_overrules(modules, edition):
    examples = [one for page in edition.documents.values() for kind in (Hand, YourBid) for one in page.find(kind)]
    assert len(examples) > 10
    hints = modules.evaluate("(turns) => turns.map(Hints.plan)", [as_turn(one.verdict) for one in examples])
    pairs = zip(examples, hints, strict=True)
    overruled = [(*map(str, one.verdict.hand), hint["order"]) for one, hint in pairs if hint["rules"]]
    assert not overruled, overruled


WEIGHTS = """(turns) => turns.flatMap((turn) => {
    const { bid } = Bidder.choose(turn);
    if (bid === Bidder.byTheRule(turn).bid) return [];
    const clue = Clues.fromTurns([{ bid, situation: Auction.from(turn).situation }]);
    return clue([turn.hand]) / Math.max(...turns.map(({ hand }) => clue([hand])));
})"""


@pytest.mark.sweep
def test_the_judge_allows_for_its_own_bids_when_it_guesses_a_hidden_hand(modules):
    dice = random.Random(8)
    turns = [{"hand": plain.mask(dice.sample(plain.SET, 7)), "bids": dice.choice([[], [30]])} for _ in range(200)]
    beside_the_likeliest = sorted(modules.evaluate(WEIGHTS, turns))
    assert len(beside_the_likeliest) > 20
    assert beside_the_likeliest[len(beside_the_likeliest) // 2] > 0.1
    assert beside_the_likeliest[len(beside_the_likeliest) // 10] > 0.02
