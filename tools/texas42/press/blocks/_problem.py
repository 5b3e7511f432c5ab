"""A choice from a real game. The lab plays its games and the page records them; here the rules check the position."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations

from ...game import reasons
from ...game.auction import Auction, bid_name
from ...game.errors import RuleError
from ...game.notation import parse_bid, parse_contract, parse_exactly, parse_hand, parse_seat, parse_tile, parse_tiles
from ...game.phrases import listed
from ...game.replay import Position
from ...game.scoring import Outcome
from ...game.seats import Seat
from ...game.terms import Terms
from ...game.tiles import HAND_SIZE, TILES, Tile
from ..content.fields import Fields, whole_number
from ..markup._conditions import Condition, read_condition
from ..markup.parts import Part, Prose
from ..problems import ContentError
from ._scene import Played, Scene
from .block import Block
from .exercise import where_played

_KEYS = ("shaker", "auction", "trump", "played", "hand", "won", "shaken", "answer", "note")
GAMES = 1000
"""Each choice is played in so many, as in the lab's counts.js."""
_CLEAR = 50
"""Choices within so many games of the best are all right, and must be so many ahead of the rest."""


@dataclass(frozen=True)
class Problem(Part):
    auction: Auction
    hand: tuple[Tile, ...]
    won: Mapping[str, int]
    """Games, by choice."""
    shaken: int
    """Games that nobody bids after a pass."""
    answers: Sequence[str]
    note: Prose
    scene: Scene | None = None
    """Once trump is named."""
    tricks: Sequence[Played] = ()
    """Those that are finished."""
    when: Condition | None = None
    """The tables that it is for, if not all."""

    @property
    def said(self) -> dict[Seat, str]:
        spoken = (bid_name(bid).capitalize() for bid in self.auction.bids)
        return dict(zip(self.auction.shaker.after().round, spoken, strict=False))

    @property
    def ask(self) -> str:
        won, turn = self.auction.won, ("first", "second", "third", "last", "")[len(self.auction.bids)]
        if turn or not won:
            return f"You speak {turn}. Bid or pass?"
        if not self.scene:
            return "The bid is yours. Name trump."
        verb = "play" if self.scene.trick[1] else "lead"
        return f"Find the {verb} that {'sets' if won.bidder.side else 'makes'} the bid most often."

    @property
    def rows(self) -> list[list[tuple[Tile | None, bool]]]:
        """For each finished trick, by seat: the tile played, and whether it was led."""
        scenes = [replace(self.scene, trick=trick) for trick in self.tricks] if self.scene else []
        return [[(scene.plays.get(seat), seat is scene.trick[0]) for seat in Seat] for scene in scenes]

    @property
    def as_json(self) -> dict[str, object]:
        """For problem.js, which draws the table: the page has no room for so many."""
        data: dict[str, object] = {"hand": [tile.index for tile in self.hand], "games": GAMES}
        data |= {"won": list(self.won.items()), "answers": self.answers}
        if not (scene := self.scene):
            said, won = [self.said.get(seat, "") for seat in Seat], self.auction.won
            return data | {"said": said, "bidder": won and won.bidder, "shaken": self.shaken}
        if len(self.won) < len(self.hand):
            table = scene.trick[1]
            data["duty"] = reasons.choice(scene.call, table[0] if table else self.hand[0], self.hand).duty
        return data | {"scene": scene.as_json}


def problem(block: Block) -> Problem:
    found = _read(block)
    if found.shaken:  # its counts are of games in which all four may pass
        return replace(found, when=read_condition(block.checker, "if", "all pass: shake again"))
    calls = [found.scene.call] if found.scene else [parse_contract(name) for name in found.won if found.auction.is_over]
    return replace(found, when=where_played(block.checker, calls))


def _read(block: Block) -> Problem:
    fields = Fields(block.entries(_KEYS), _KEYS, block.place, block.checker.problems)
    auction = Auction(fields["shaker"].read(parse_seat))
    if spoken := fields.find("auction"):
        auction = spoken.read(lambda text: reduce(Auction.say, map(parse_bid, _items(text)), auction))
    note = block.checker.prose(fields["note"])
    if fields.find("trump") or fields.find("played"):
        return _to_play(fields, auction, note)
    hand = tuple(sorted(fields["hand"].read(parse_hand), reverse=True))
    won = auction.won
    if (won and won.bidder if auction.is_over else auction.turn) is not Seat.YOU:
        raise ContentError("After those turns, it is not for you to bid or to name trump.", (spoken or fields).place)

    def bid(text: str) -> str:
        return bid_name(auction.say(parse_bid(text)).bids[-1]).capitalize()

    def call(text: str) -> str:
        contract = parse_contract(text)
        if won:
            Terms(contract, won).check()
        return contract.spoken.capitalize()

    return Problem(auction, hand, *_results(fields, call if auction.is_over else bid), note)


def _to_play(fields: Fields, auction: Auction, note: Prose) -> Problem:
    if not (auction.is_over and auction.won):
        raise ContentError("Trump is named after four turns, one of them a bid.", fields["auction"].place)
    terms = Terms(fields["trump"].read(parse_contract), auction.won)
    fields["auction"].read(lambda _: terms.check())
    stated = fields.find("played") or replace(fields["auction"], text="")
    seen = stated.read(lambda text: _seen(terms, parse_tiles(text)))
    held = HAND_SIZE - len(seen.spent[Seat.YOU])
    hand = fields["hand"].read(lambda text: parse_exactly(text, held, "After those plays, your hand"))
    now = stated.read(lambda _: _replayed(terms, seen, hand))

    def tile(text: str) -> str:
        return str(now.play(parse_tile(text)).table[-1])

    won, shaken, answers = _results(fields, tile)
    if missing := [tile for tile in now.legal if str(tile) not in won]:
        raise ContentError(f"“won” leaves out the {listed(missing)}.", fields["won"].place)
    *tricks, (leader, table) = now.tricks
    bids = dict(zip(auction.shaker.after().round, auction.bids, strict=True))
    scene = Scene.of(replace(now, leader=leader, table=table), terms, bids, tricks[-1] if tricks else None)
    return Problem(auction, hand, won, shaken, answers, note, scene, tricks)


def _seen(terms: Terms, played: Sequence[Tile]) -> Position:
    seen = reduce(Position.after, played, Position(terms.call, ((),) * len(Seat), terms.leader, players=terms.players))
    if terms.outcome(seen.points) is not Outcome.OPEN:
        raise RuleError("The bid is already made or set.")
    if seen.turn is not Seat.YOU:
        raise RuleError(f"After those plays it is {seen.turn.label}’s turn, not yours.")
    return seen


def _replayed(terms: Terms, seen: Position, hand: tuple[Tile, ...]) -> Position:
    """Every play again, now that each seat is known to hold what it plays later."""
    played = [tile for _, tile in seen.plays]
    known = parse_tiles([*played, *hand])
    hands = (seen.spent[Seat.YOU] + hand, *seen.spent[1:])
    now = reduce(Position.play, played, Position(terms.call, hands, terms.leader, players=terms.players))
    unseen, others = set(TILES) - set(known), Seat.YOU.round[1:]
    allowed = {
        seat: unseen.difference(*(terms.call.ranking(suit) for player, suit in now.voids if player is seat))
        for seat in others
    }
    # The unseen tiles can be dealt unless some of the seats have too few to choose from.
    for seats in (seats for size in (1, 2, 3) for seats in combinations(others, size)):
        if len(set().union(*(allowed[seat] for seat in seats))) < sum(HAND_SIZE - len(hands[seat]) for seat in seats):
            raise RuleError("No deal of the unseen tiles fits those plays.")
    return now


def _results(fields: Fields, name: Callable[[str], str]) -> tuple[dict[str, int], int, list[str]]:
    """The games that each choice won, those shaken again, and the answers. `name` refuses one that is not legal."""

    def counts(text: str) -> dict[str, int]:
        pairs = [item.rpartition(" ") for item in _items(text)]
        if not all(choice for choice, _, _ in pairs):
            raise ContentError("Give each choice and the games that it won, as in “6-4 580, 5-4 390”.")
        won = {name(choice): whole_number(games) for choice, _, games in pairs}
        if len(won) < max(2, len(pairs)):
            raise ContentError("A problem needs two choices or more, each given once.")
        return won

    won, shaken = fields["won"].read(counts), fields.get("shaken", whole_number, 0)
    if max(*won.values(), won.get("Pass", 0) + shaken) > GAMES:
        raise ContentError(f"Each choice is played in only {GAMES:,} games.", fields["won"].place)
    # A hand that is shaken again is neither won nor lost.
    merit = {choice: games + shaken / 2 * (choice == "Pass") for choice, games in won.items()}
    best = sorted(choice for choice in merit if merit[choice] > max(merit.values()) - _CLEAR)
    rest = [merit[choice] for choice in merit if choice not in best]
    if not rest or min(merit[choice] for choice in best) - max(rest) < _CLEAR:
        raise ContentError(f"The answer must win at least {_CLEAR} games more than the rest.", fields["won"].place)
    fields.check("answer", best, lambda text: sorted(map(name, _items(text))), ", ".join(best))
    # In an order that says nothing of which is best.
    return dict(sorted(won.items(), key=lambda pair: (pair[0] != "Pass", pair[0]))), shaken, best


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]
