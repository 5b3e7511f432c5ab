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


@dataclass(frozen=True, kw_only=True)
class Problem(Exercise):
    scene: Scene
    auction: Auction
    games: GamesWon
    tricks: Sequence[Played] = ()
    """Those that are finished."""
    habit: str = ""

    @property
    def rows(self) -> list[list[tuple[Tile | None, bool]]]:
        """For each finished trick, by seat: the tile played, and whether it was led."""
        scenes = [replace(self.scene, trick=trick) for trick in self.tricks]
        return [[(scene.plays.get(seat), seat is scene.trick[0]) for seat in Seat] for scene in scenes]

    @property
    def as_json(self) -> dict[str, object]:
        """A page has no room for so many tables, so the script draws this one."""
        return super().as_json | {"scene": self.scene.as_json, "hand": [tile.index for tile in self.hand]}


def problem(block: Block) -> Problem:
    fields = Fields(block.entries(_KEYS), _KEYS, block.place, block.checker.mistakes)
    auction = auction_so_far(fields, block.rules)
    read = _to_play if fields.find("trump") or fields.find("played") else _before_play
    name = block.own_name(fields)
    note = block.checker.prose(fields["note"])
    return replace(read(block, fields, auction), name=name, note=note, habit=_habit(fields))


def _habit(fields: Fields) -> str:
    for key, opening in ("habit", "Remember the habit:"), ("exception", "This is an exception to the habit:"):
        if named := fields.find(key):
            return f"{opening} “{named.read(lambda name: find_measured(name, habits(), 'habit')).sentence}”"
    return ""


def _terms(auction: Auction, text: str) -> Terms:
    call = parse_contract(text)
    return replace(auction, rules=auction.rules.allowing(call)).terms(call)


def _naming(name: str) -> str:
    return f"naming {name.lower()}"


def _bidding(name: str) -> str:
    return "passing" if name == "Pass" else f"bidding {name.lower()}"


def _before_play(block: Block, fields: Fields, auction: Auction) -> Problem:
    hand = tuple(sorted(fields["hand"].read(parse_hand), reverse=True))
    won = auction.won
    if (won and won.bidder if auction.is_over else auction.turn) is not Seat.YOU:
        place = (fields.find("auction") or fields).place
        raise ContentError("After those turns, it is not for you to bid or to name trump.", place)
    if auction.is_over:
        games = GamesWon.read(fields, lambda text: _terms(auction, text).call.spoken.capitalize())
        ask = "The bid is yours. Name trump."
        doing = _naming
        when = where_played(block.checker, list(map(parse_contract, games.won)))
    else:
        games = GamesWon.read(fields, lambda text: bid_name(auction.say(parse_bid(text)).bids[-1]).capitalize())
        ask = f"You speak {('first', 'second', 'third', 'last')[len(auction.bids)]}. Bid or pass?"
        doing = _bidding
        # Its counts are of games in which all four may pass.
        when = read_condition(block.checker, "if", "all pass: shake again") if games.shaken else None
    options = [games.option(name, f"Bid {name}" if name.isdigit() else name, doing) for name in games.won]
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
    held = HAND_SIZE - len(stated.read(lambda _: _your_turn(terms, played)).spent[Seat.YOU])
    hand = fields["hand"].read(lambda text: parse_exactly(text, held, "After those plays, your hand"))
    now = stated.read(lambda _: as_held(terms, played, hand))
    games = GamesWon.read(fields, lambda text: str(now.play(parse_tile(text)).table[-1]))
    if missing := [tile for tile in now.legal if str(tile) not in games.won]:
        raise ContentError(f"“won” leaves out the {listed(missing)}.", fields["won"].place)

    def option(tile: Tile) -> Option:
        if tile in now.legal:
            return games.option(str(tile), tile, "playing the {}".format)
        return refusal(call, now.in_play, hand, tile)

    ask = "Find the {} that {} the bid most often.".format(
        "play" if now.in_play else "lead", "sets" if terms.won.bidder.side else "makes"
    )
    in_order = tuple(tile for suit in call.suits for tile in call.leads(suit) if tile in hand) or hand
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
