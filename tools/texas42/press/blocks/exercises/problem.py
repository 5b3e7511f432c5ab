"""A choice from a real game. The lab plays its games and the page records them; here the rules check the position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ....game.auction import Auction
from ....game.bids import bid_name
from ....game.errors import RuleError
from ....game.notation import parse_bid, parse_contract, parse_exactly, parse_hand, parse_tile, parse_tiles
from ....game.phrases import listed
from ....game.replay import Position
from ....game.scoring import Outcome
from ....game.seats import Seat
from ....game.terms import Terms
from ....game.tiles import HAND_SIZE, Tile
from ....game.tracking import as_held, as_seen
from ....odds.laydowns import order_of_play
from ....odds.measured import habits
from ...content.fields import Field, Fields
from ...markup.conditions import read_condition
from ...markup.roles import find_measured
from ...mistakes import ContentError
from ..block import Block
from ..scene import Played, Scene
from .exercise import Exercise, Option, refusal, where_played
from .games_won import GamesWon
from .setting import auction_so_far

_KEYS = (
    "name",
    "shaker",
    "auction",
    "trump",
    "played",
    "hand",
    "won",
    "shaken",
    "answer",
    "habit",
    "exception",
    "note",
)
_HABIT_OPENINGS = {"habit": "Remember the habit:", "exception": "This is an exception to the habit:"}
_TURNS = ("first", "second", "third", "last")


@dataclass(frozen=True, kw_only=True)
class Problem(Exercise):
    scene: Scene
    auction: Auction
    games: GamesWon
    tricks: Sequence[Played] = ()
    """Those that are finished."""
    habit: str = ""
    """A sentence on the habit that it keeps or breaks."""
    kept_habit: str = ""

    @property
    def rows(self) -> list[list[tuple[Tile | None, bool]]]:
        """For each finished trick, by seat: the tile played, and whether it was led."""
        rows = []
        for trick in self.tricks:
            scene = replace(self.scene, trick=trick)
            rows.append([(scene.plays.get(seat), seat is scene.leader) for seat in Seat])
        return rows

    @property
    def as_json(self) -> dict[str, object]:
        """A page has no room for so many tables, so the script draws this one."""
        return super().as_json | {"scene": self.scene.as_json, "hand": [tile.index for tile in self.hand]}


def problem(block: Block) -> Problem:
    fields = Fields(block.entries(_KEYS), _KEYS, block.place, block.checker.mistakes)
    auction = auction_so_far(fields, block.rules)
    name = block.own_name(fields)
    note = block.checker.prose(fields["note"])
    is_in_play = fields.find("trump") or fields.find("played")
    choice = _to_play(block, fields, auction) if is_in_play else _before_play(block, fields, auction)
    return replace(choice, name=name, note=note, habit=_habit(fields), kept_habit=fields.text("habit").lower())


def _habit(fields: Fields) -> str:
    for key, opening in _HABIT_OPENINGS.items():
        if named := fields.find(key):
            habit = named.read(lambda name: find_measured(name, habits(), "habit"))
            return f"{opening} “{habit.sentence}”"
    return ""


def _terms(auction: Auction, text: str) -> Terms:
    call = parse_contract(text)
    return replace(auction, rules=auction.rules.allowing(call)).terms(call)


def _naming(name: str) -> str:
    return f"naming {name.lower()}"


def _bidding(name: str) -> str:
    return "passing" if name == "Pass" else f"bidding {name.lower()}"


def _playing(name: str) -> str:
    return f"playing the {name}"


def _next_to_speak(auction: Auction) -> Seat | None:
    """Who bids next, or names trump once the bidding is over."""
    if not auction.is_over:
        return auction.turn
    return auction.won.bidder if auction.won else None


def _before_play(block: Block, fields: Fields, auction: Auction) -> Problem:
    hand = tuple(sorted(fields["hand"].read(parse_hand), reverse=True))
    if _next_to_speak(auction) is not Seat.YOU:
        place = (fields.find("auction") or fields).place
        raise ContentError("After those turns, it is not for you to bid or to name trump.", place)

    def legal_call(text: str) -> str:
        return _terms(auction, text).call.spoken.capitalize()

    def legal_bid(text: str) -> str:
        bid = parse_bid(text)
        auction.say(bid)  # refuses a bid that may not be made
        return bid_name(bid).capitalize()

    if auction.is_over:
        games = GamesWon.read(fields, legal_call)
        ask = "The bid is yours. Name trump."
        options = [games.option(name, name, _naming) for name in games.won]
        when = where_played(block.checker, [parse_contract(name) for name in games.won])
    else:
        games = GamesWon.read(fields, legal_bid)
        ask = f"You speak {_TURNS[len(auction.bids)]}. Bid or pass?"
        options = [games.option(name, f"Bid {name}" if name.isdigit() else name, _bidding) for name in games.won]
        # Its counts are of games in which all four may pass.
        when = read_condition(block.checker, "if", "all pass: shake again") if games.shaken else None
    return Problem(
        call=None,
        scene=Scene.of_auction(auction),
        hand=hand,
        ask=block.checker.prose(Field("ask", ask, block.place)),
        options=options,
        when=when,
        auction=auction,
        games=games,
    )


def _to_play(block: Block, fields: Fields, auction: Auction) -> Problem:
    call = fields["trump"].read(parse_contract)
    terms = fields["auction"].read(lambda _: _terms(auction, call))
    stated = fields.find("played") or replace(fields["auction"], text="")
    played = stated.read(parse_tiles)
    seen = stated.read(lambda _: _your_turn(terms, played))
    held = HAND_SIZE - len(seen.spent[Seat.YOU])
    hand = fields["hand"].read(lambda text: parse_exactly(text, held, "After those plays, your hand"))
    now = stated.read(lambda _: as_held(terms, played, hand))

    def legal_tile(text: str) -> str:
        tile = parse_tile(text)
        now.play(tile)  # refuses a tile that may not be played
        return str(tile)

    games = GamesWon.read(fields, legal_tile)
    if missing := [tile for tile in now.legal if str(tile) not in games.won]:
        raise ContentError(f"“won” leaves out the {listed(missing)}.", fields["won"].place)

    def option(tile: Tile) -> Option:
        if tile in now.legal:
            return games.option(str(tile), tile, _playing)
        return refusal(call, now.in_play, hand, tile)

    move = "play" if now.in_play else "lead"
    aim = "makes" if terms.won.bidder.side == Seat.YOU.side else "sets"
    ask = f"Find the {move} that {aim} the bid most often."
    in_order = order_of_play(hand, call) if call.suits else hand
    return Problem(
        call=call,
        scene=Scene.at_your_turn(now, terms, auction.said),
        hand=in_order,
        ask=block.checker.prose(Field("ask", ask, block.place)),
        options=list(map(option, in_order)),
        when=where_played(block.checker, [call]),
        auction=auction,
        games=games,
        tricks=now.tricks[:-1],
    )


def _your_turn(terms: Terms, played: Sequence[Tile]) -> Position:
    seen = as_seen(terms, played)
    if terms.outcome(seen.points) is not Outcome.OPEN:
        raise RuleError("The bid is already made or set.")
    if seen.turn is not Seat.YOU:
        raise RuleError(f"After those plays it is {seen.turn.label}’s turn, not yours.")
    return seen
