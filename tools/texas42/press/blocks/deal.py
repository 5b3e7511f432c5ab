"""A whole deal, replayed step by step. A `say`, `bid`, `play` or `ask` line starts a step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...game import replay
from ...game.auction import Auction
from ...game.bids import OPENING_CAP, WinningBid
from ...game.errors import RuleError
from ...game.house_questions import QUESTIONS
from ...game.notation import parse_bid, parse_call, parse_contract, parse_hand, parse_seat, parse_tile
from ...game.phrases import listed
from ...game.replay import Position
from ...game.scoring import Outcome, marks_for
from ...game.seats import Seat
from ...game.suits import Suit
from ...game.terms import Terms
from ...game.tiles import HAND_SIZE, Tile, mask_of
from ..content.fields import Field, Fields, one_of, whole_number, yes_or_no
from ..markup.conditions import Condition, read_condition
from ..markup.parts import Part, Prose
from ..markup.roles import tiles_named
from ..mistakes import ContentError
from .block import Block, Example
from .exercises.exercise import LOOKS, Exercise, Option, refusal
from .pictures import parse_suits
from .scene import Scene

_SEATS = tuple(seat.name.lower() for seat in Seat)
_SHOWING_KEYS = ("show", "grid", "watch", "tiles", "caption")
_DEAL_KEYS = ("name", *_SEATS, "shaker", "auction", "trump", "special", "leader", *_SHOWING_KEYS)
_OPENING_KEYS = ("say", "bid", "play", "ask")
_STEP_KEYS = (*_OPENING_KEYS, "instead", "note", "winner", "points", "score", "trumps out", "void", "result")


@dataclass(frozen=True)
class Step(Part):
    position: Position
    won: WinningBid
    note: Prose
    played: tuple[Tile, ...]
    """From the first lead on."""
    turn: Exercise | None = None
    """Your choice of tile, if you are to play next."""
    instead: Tile | None = None
    """The obvious alternative to the book's tile, which the lab weighs against it."""
    spoken: Auction | None = None
    """The bidding so far, at a step that comes before trump is named."""

    @property
    def number(self) -> int:
        """Which trick it belongs to, from 1."""
        position = self.position
        leader_has_played = HAND_SIZE - len(position.hands[position.leader])
        return leader_has_played if position.table else leader_has_played + 1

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
        to_make, _ = Terms(self.position.call, self.won).needs(self.position.points)
        return to_make


@dataclass(frozen=True)
class Deal(Example):
    start: Position
    won: WinningBid
    special: str
    auction: dict[Seat, int | None]
    steps: list[Step]
    open_hands: bool
    grid: bool
    name: str
    look: str = ""
    """Whether a lesson shows its tiles marked or plain, whatever the reader has chosen."""
    is_watched: bool = False
    marks_shown: Condition | None = None
    """A guided hand is scored as the reader’s table would, and any other in marks."""

    def scene(self, step: Step) -> Scene:
        if step.spoken:
            return Scene.while_bidding(step.spoken)
        return Scene.of(step.position, Terms(self.start.call, self.won, self.special), self.auction)


def deal(block: Block) -> Deal:
    heading, *plays = _sections(block.entries(_DEAL_KEYS + _STEP_KEYS))
    fields = Fields(heading, _DEAL_KEYS, block.place, block.checker.mistakes)
    shaker = fields["shaker"].read(parse_seat)
    bids = fields["auction"].read(_bids)
    special = fields.get("special", one_of("splash", "plunge"), "")
    hands = [fields[seat].read(parse_hand) for seat in _SEATS]
    call = fields["trump"].read(parse_call if special else parse_contract)
    rules = block.rules.allowing(call)
    auction = fields["auction"].read(lambda _: _bid_through(Auction(shaker, rules), bids, special))
    terms = fields["auction"].read(lambda _: auction.terms(call))
    leader = fields.get("leader", one_of("partner", "bidder"), "partner")
    terms = replace(terms, bidder_leads=leader == "bidder")
    won = terms.won
    if special:
        fields["special"].read(lambda _: _check_price(block, terms, hands[won.bidder]))
    elif stray := fields.find("leader"):
        raise ContentError("The bidder leads, except in a Splash or Plunge.", stray.place)

    start = replay.deal(call, hands, terms.leader)
    statements = [Fields(entries, _STEP_KEYS, entries[0].place, block.checker.mistakes) for entries in plays]
    steps = _steps(block, statements, Step(start, won, Prose(), ()), auction)
    is_watched = fields.get("watch", yes_or_no, False)
    if steps and not is_watched:
        played = steps[-1].played
        steps = [_with_turn(step, stated, played, bids, terms) for step, stated in zip(steps, statements, strict=True)]

    is_guided = "lessons" in block.checker.page.named_blocks
    return Deal(
        block.caption(fields),
        name=block.own_name(fields),
        start=start,
        won=won,
        special=special.capitalize(),
        auction=auction.said,
        steps=steps,
        open_hands=fields.get("show", one_of("you", "all"), "you") == "all",
        grid=fields.get("grid", yes_or_no, False),
        look=fields.get("tiles", one_of(*LOOKS), ""),
        is_watched=is_watched,
        marks_shown=read_condition(block.checker, "if", "scoring: marks") if is_guided else None,
    )


def _steps(block: Block, statements: Sequence[Fields], start: Step, auction: Auction) -> list[Step]:
    steps = []
    step = replace(start, spoken=replace(auction, bids=()))
    for stated in statements:
        if words := stated.find("say"):
            step = replace(step, note=block.checker.prose(words))
        elif turns := stated.find("bid"):
            step = replace(step, note=block.checker.prose(stated.find("note")), spoken=_heard(step, turns, auction))
        elif ask := stated.find("ask"):
            step = Step(_awaiting(step.position, ask), step.won, block.checker.prose(ask), step.played)
        else:
            position = _advance(step.position, stated["play"])
            played = step.played + tiles_named(stated["play"].text)
            step = Step(position, step.won, block.checker.prose(stated.find("note")), played)
        _check(stated, step)
        steps.append(step)
    return steps


def _heard(step: Step, turns: Field, auction: Auction) -> Auction:
    """The bidding once some more of its turns have been heard."""
    if step.spoken is None:
        raise ContentError("The bidding comes before the play.", turns.place)
    bids = (*step.spoken.bids, *turns.read(_bids))
    if bids != auction.bids[: len(bids)]:
        raise ContentError("Those are not the next turns of this deal’s auction.", turns.place)
    return replace(auction, bids=bids)


def _bids(text: str) -> list[int | None]:
    """Spaces may part the turns only if no commas do, since a bid such as “two marks” has a space of its own."""
    turns = text.split(",") if "," in text else text.split()
    return [parse_bid(turn) for turn in turns]


def _bid_through(auction: Auction, bids: Sequence[int | None], special: str) -> Auction:
    """Tables put different prices on a Splash or a Plunge, so one may be shown at any bid that tops the last."""
    if len(bids) != len(Seat):
        raise RuleError(f"An auction has four turns, not {len(bids)}.")
    if not any(bids):
        raise RuleError("All four pass, so there is no hand to play.")
    highest = max(bid for bid in bids if bid)
    for bid in bids:
        if special and bid == highest and not auction.special:
            auction = replace(auction, bids=(*auction.bids, bid), special=special)
        else:
            auction = auction.say(bid)
    return auction


def _check_price(block: Block, terms: Terms, hand: Sequence[Tile]) -> None:
    """A club's own pages must show the doubles that it asks for. Any other page needs the least that a table asks."""
    name = terms.special
    if name in block.rules.on_doubles:
        needed = block.rules.on_doubles[name].doubles
    else:
        needed = min(answer.doubles for answer in QUESTIONS[name].answers if answer.doubles)
    held = sum(tile.is_double for tile in hand)
    if held < needed:
        raise RuleError(f"A {name} takes {needed} doubles, and the bidder has {held}.")
    if terms.won.bid < OPENING_CAP:
        raise RuleError(f"A {name} is a bid of two marks or more.")


def _sections(entries: Sequence[Field]) -> list[list[Field]]:
    """The entries about the whole deal, wherever they stand, and then those of each step."""
    heading: list[Field] = []
    sections = [heading]
    for entry in entries:
        if entry.key in _OPENING_KEYS:
            sections.append([])
        section = heading if entry.key in _DEAL_KEYS else sections[-1]
        section.append(entry)
    return sections


def _advance(position: Position, play: Field) -> Position:
    def play_out(text: str) -> Position:
        reached = position
        for turn, tile in enumerate(tiles_named(text)):
            if turn > 0 and reached.trick.is_complete:
                raise ContentError(f"The trick is over before the {tile}. Start a new “play” line.")
            reached = reached.play(tile)
        return reached

    return play.read(play_out)


def _awaiting(position: Position, ask: Field) -> Position:
    if position.turn is not Seat.YOU or not position.hands[Seat.YOU]:
        raise ContentError("It is not your turn here.", ask.place)
    if position.trick.is_complete:
        return replace(position, leader=Seat.YOU, table=())
    return position


def _with_turn(step: Step, stated: Fields, played: Sequence[Tile], bids: Sequence[int | None], terms: Terms) -> Step:
    """The step with your choice of tile, if you play next. `played` has every tile that the deal plays."""
    position = step.position
    instead = stated.find("instead")
    to_come = played[len(step.played) :]
    you_play_next = not step.spoken and step.winner is None and position.turn is Seat.YOU
    if not (you_play_next and to_come):
        if instead:
            raise ContentError("“instead” belongs to a step where you play next.", instead.place)
        return step
    call = position.call
    hand = position.hands[Seat.YOU]
    chosen = to_come[0]

    def option(tile: Tile) -> Option:
        if tile not in position.legal:
            return refusal(call, position.in_play, hand, tile)
        return Option(tile, "right" if tile == chosen else "wrong")

    def legal_tile(text: str) -> Tile:
        tile = parse_tile(text)
        position.play(tile)  # refuses a tile that may not be played
        return tile

    options = [option(tile) for tile in hand]
    view = {
        "hand": mask_of(hand),
        "call": call,
        "bid": terms.won.bid,
        "bids": [bid or 0 for bid in bids],
        "special": terms.special,
        "bidderLeads": terms.bidder_leads,
        "played": [tile.index for tile in step.played],
    }
    turn = Exercise(call=call, scene=None, hand=hand, ask=step.note, options=options, view=view)
    other = instead.read(legal_tile) if instead else None
    return replace(step, turn=turn, instead=other)


def _check(stated: Fields, step: Step) -> None:
    position = step.position
    winner = step.winner
    stated.check("winner", winner, parse_seat, "nobody yet" if winner is None else winner.label.lower())
    stated.check("points", position.trick.points, whole_number)
    stated.check("score", list(position.points), _numbers, "{} to {}".format(*position.points))
    stated.check("trumps out", len(step.trumps_out), whole_number)
    stated.check("result", str(step.outcome), one_of(*Outcome))
    if void := stated.find("void"):
        claimed = void.read(lambda text: _voids(text, position))
        unproved = [f"{seat.label} is out of {suit}" for seat, suit in claimed if (seat, suit) not in position.voids]
        if unproved:
            raise ContentError(f"The play so far does not show that {listed(unproved)}.", void.place)


def _numbers(text: str) -> list[int]:
    words = text.lower().replace(",", " ").split()
    return [whole_number(word) for word in words if word != "to"]


def _voids(text: str, position: Position) -> list[tuple[Seat, Suit]]:
    voids = []
    for claim in text.split(","):
        seat, _, suits = claim.strip().partition(" ")
        voids += [(parse_seat(seat), suit) for suit in parse_suits(suits, position.call)]
    return voids
