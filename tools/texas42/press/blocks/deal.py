"""A whole deal, replayed step by step. Each `play` or `ask` line is a step; the lines after it describe that step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...game import replay
from ...game.auction import Price, WinningBid, run_auction
from ...game.notation import parse_bid, parse_call, parse_contract, parse_hand, parse_seat, parse_tile
from ...game.phrases import listed
from ...game.replay import Position
from ...game.scoring import Outcome, marks_for
from ...game.seats import Seat
from ...game.suits import Suit
from ...game.terms import Terms
from ...game.tiles import HAND_SIZE, Tile
from ..content.fields import Field, Fields, one_of, whole_number, yes_or_no
from ..markup._conditions import Condition, read_condition
from ..markup.parts import Part, Prose
from ..markup.roles import tiles_named
from ..problems import ContentError
from ._scene import Scene
from .block import Block, Example
from .pictures import parse_suits

_SEATS = tuple(seat.name.lower() for seat in Seat)
_DEAL_KEYS = (*_SEATS, "shaker", "auction", "trump", "special", "leader", "show", "grid", "caption")
_STEP_KEYS = ("play", "ask", "instead", "note", "winner", "points", "score", "trumps out", "void", "result")


@dataclass(frozen=True)
class Step(Part):
    position: Position
    won: WinningBid
    note: Prose
    played: tuple[Tile, ...]
    """From the first lead on."""
    turn: dict[str, object] | None = None
    """What turns.js needs, if the reader is to play next."""

    contract = property(lambda self: self.won)  # its released name

    @property
    def number(self) -> int:
        return HAND_SIZE - len(self.position.hands[self.position.leader]) + (not self.position.table)

    @property
    def plays(self) -> dict[Seat, Tile]:
        return dict(zip(self.position.order, self.position.table, strict=False))

    @property
    def winner(self) -> Seat | None:
        return self.position.turn if self.position.trick.is_complete else None

    @property
    def trumps_out(self) -> list[Tile]:
        return [tile for tile in self.position.call.trumps if tile in self.position.unseen]

    @property
    def outcome(self) -> Outcome:
        return self.position.call.outcome(self.won, self.position.points)

    @property
    def marks(self) -> tuple[int, int]:
        return marks_for(self.won, self.outcome)

    @property
    def to_make(self) -> int:
        return Terms(self.position.call, self.won).needs(self.position.points)[0]


@dataclass(frozen=True)
class Deal(Example):
    start: Position
    won: WinningBid
    special: str
    auction: dict[Seat, int | None]
    steps: list[Step]
    open_hands: bool
    grid: bool
    marks_shown: Condition | None = None
    """A guided hand is scored as the reader’s table would, and any other in marks."""

    def scene(self, step: Step) -> Scene:
        return Scene.of(step.position, Terms(self.start.call, self.won, self.special), self.auction)


def deal(block: Block) -> Deal:
    heading, *plays = _sections(block.entries(_DEAL_KEYS + _STEP_KEYS))
    fields = Fields(heading, _DEAL_KEYS, block.place, block.checker.problems)
    shaker = fields["shaker"].read(parse_seat)
    bids = fields["auction"].read(lambda text: [parse_bid(bid) for bid in text.split("," if "," in text else None)])
    special = fields.get("special", one_of("splash", "plunge"), "")
    jump = max(filter(None, bids), default=None) if special else None
    won = fields["auction"].read(lambda _: run_auction(shaker, bids, jump=jump))
    if won is None:
        raise ContentError("All four pass, so there is no hand to play.", fields["auction"].place)
    hands = [fields[seat].read(parse_hand) for seat in _SEATS]
    call = fields["trump"].read(parse_call if special else parse_contract)
    terms = Terms(call, won, special, fields.get("leader", one_of("partner", "bidder"), "partner") == "bidder")
    fields["auction"].read(lambda _: terms.check())
    if special:
        fields["special"].read(lambda name: _price(block, terms).check(name, hands[won.bidder], won.bid))
    elif stray := fields.find("leader"):
        raise ContentError("The bidder leads, except in a Splash or Plunge.", stray.place)
    start = position = replay.deal(call, hands, terms.leader)
    steps: list[Step] = []
    played: tuple[Tile, ...] = ()
    statements = [Fields(entries, _STEP_KEYS, entries[0].place, block.checker.problems) for entries in plays]
    for stated in statements:
        if ask := stated.find("ask"):
            position = _awaiting(position, ask)
        else:
            position = _advance(position, stated["play"])
            played += tiles_named(stated["play"].text)
        steps.append(Step(position, won, block.checker.prose(ask or stated.find("note")), played))
        _check(stated, steps[-1])
    steps = [_with_turn(step, stated, played, bids, terms) for step, stated in zip(steps, statements, strict=True)]
    is_guided = "lessons" in block.checker.page.named_blocks
    return Deal(
        block.caption(fields),
        start=start,
        won=won,
        special=special.capitalize(),
        auction=dict(zip(shaker.after().round, bids, strict=True)),
        steps=steps,
        open_hands=fields.get("show", one_of("you", "all"), "you") == "all",
        grid=fields.get("grid", yes_or_no, False),
        marks_shown=read_condition(block.checker, "if", "scoring: marks") if is_guided else None,
    )


def _price(block: Block, terms: Terms) -> Price:
    """A club's own pages must show the doubles that it asks for."""
    prices = {} if block.checker.page.is_built_in else block.checker.book.rules.auction(terms.won.bidder).prices
    return Price(prices.get(terms.special, Price()).doubles)


def _sections(entries: Sequence[Field]) -> list[list[Field]]:
    sections: list[list[Field]] = [[]]
    for entry in entries:
        if entry.key in ("play", "ask"):
            sections.append([])
        sections[0 if entry.key in _DEAL_KEYS else -1].append(entry)
    return sections


def _advance(position: Position, play: Field) -> Position:
    def play_out(text: str) -> Position:
        reached = position
        for turn, tile in enumerate(tiles_named(text)):
            if turn and reached.trick.is_complete:
                raise ContentError(f"The trick is over before the {tile}. Start a new “play” line.")
            reached = reached.play(tile)
        return reached

    return play.read(play_out)


def _awaiting(position: Position, ask: Field) -> Position:
    if position.turn is not Seat.YOU or not position.hands[Seat.YOU]:
        raise ContentError("It is not your turn here.", ask.place)
    return replace(position, leader=Seat.YOU, table=()) if position.trick.is_complete else position


def _with_turn(step: Step, stated: Fields, played: Sequence[Tile], bids: Sequence[int | None], terms: Terms) -> Step:
    position, instead = step.position, stated.find("instead")
    if step.winner is not None or position.turn is not Seat.YOU or len(step.played) == len(played):
        if instead:
            raise ContentError("“instead” belongs to a step where you play next.", instead.place)
        return step
    if instead:
        instead.read(lambda text: position.play(parse_tile(text)))
    turn = {
        "call": position.call.value,
        "bids": [bid or 0 for bid in bids],
        "special": terms.special,
        "bidderLeads": terms.bidder_leads,
        "hand": list(map(str, position.hands[Seat.YOU])),
        "played": list(map(str, step.played)),
        "chosen": str(played[len(step.played)]),
        "instead": str(parse_tile(instead.text)) if instead else "",
    }
    return replace(step, turn=turn)


def _check(stated: Fields, step: Step) -> None:
    position, winner = step.position, step.winner
    stated.check("winner", winner, parse_seat, "nobody yet" if winner is None else winner.label.lower())
    stated.check("points", position.trick.points, whole_number)
    stated.check("score", list(position.points), _numbers, "{} to {}".format(*position.points))
    stated.check("trumps out", len(step.trumps_out), whole_number)
    stated.check("result", str(step.outcome), one_of(*Outcome))
    if void := stated.find("void"):
        claimed = void.read(lambda text: _voids(text, position))
        if unproved := [
            f"{seat.label} is out of {suit}" for seat, suit in claimed if (seat, suit) not in position.voids
        ]:
            raise ContentError(f"The play so far does not show that {listed(unproved)}.", void.place)


def _numbers(text: str) -> list[int]:
    return [whole_number(word) for word in text.lower().replace(",", " ").split() if word != "to"]


def _voids(text: str, position: Position) -> list[tuple[Seat, Suit]]:
    claims = (claim.strip().partition(" ") for claim in text.split(","))
    return [(parse_seat(seat), suit) for seat, _, suits in claims for suit in parse_suits(suits, position.call)]
