"""One position and one goal. The rules work out which answers reach it, and what to say of the others."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ...game import reasons
from ...game.auction import LOWEST_BID, legal_bids
from ...game.calls import Call
from ...game.contracts import Contract
from ...game.house import QUESTIONS
from ...game.notation import parse_bid, parse_call, parse_contract, parse_hand, parse_seat, parse_tile, parse_tiles
from ...game.phrases import counted, listed
from ...game.scorecard import Result
from ...game.scoring import POINTS_IN_HAND, Outcome, decided, points_needed, target
from ...game.seats import Seat
from ...game.suits import NUMBERS, Suit
from ...game.tiles import Tile
from ...game.tricks import Trick, resolve_trick
from ...odds.evaluator._nine import add_up
from ...odds.evaluator.advice import Situation
from ...odds.evaluator.verdict import evaluate_hand
from ..content.fields import Fields, one_of, whole_number
from ..markup._conditions import Condition, read_condition
from ..problems import ContentError
from .block import Block
from .exercise import Exercise, Option, refusal

_OTHERS = ("left", "partner", "right")
_NO_TILES: tuple[Tile, ...] = ()
_FACTS = ("trump", "bidder", "table", "hand", *_OTHERS, "suit", "tile", "bid", "we", "they")
_KEYS = ("if", "unless", "goal", *_FACTS, "ask", "answer", "note")


@dataclass(frozen=True)
class _Position:
    fields: Fields
    call: Contract
    table: tuple[Tile, ...]
    hand: tuple[Tile, ...]
    players: tuple[Seat, ...]

    @property
    def leader(self) -> Seat:
        """You play next, or if the trick is over, you led it."""
        return self.order(Seat.YOU)[-len(self.table) % len(self.players)]

    def order(self, leader: Seat) -> list[Seat]:
        return [seat for seat in leader.round if seat in self.players]

    @property
    def trick(self) -> Trick:
        return self.fields["table"].read(lambda tiles: resolve_trick(self.call, tiles))

    def finished(self, tile: Tile) -> Trick:
        """Those after you each play the first of their tiles that is legal."""
        tiles = [*self.table, tile]
        for seat in self.order(self.leader)[len(tiles) :]:
            tiles.append(self.call.legal(self.fields[seat.name.lower()].read(parse_tiles), tiles[0])[0])
        return resolve_trick(self.call, tiles)


def lesson(block: Block) -> Exercise:
    fields = Fields(block.entries(_KEYS), _KEYS, block.place, block.checker.problems)
    call = fields["trump"].read(parse_contract) if fields.find("trump") else Call.FOLLOW_ME
    players = tuple(sorted(call.players(fields.get("bidder", parse_seat, Seat.YOU))))
    if Seat.YOU not in players:
        raise ContentError("You would sit this hand out.", fields["bidder"].place)
    table, hand, *others = (fields.get(key, parse_tiles, _NO_TILES) for key in ("table", "hand", *_OTHERS))
    every = [tile for tiles in (table, hand, *others) for tile in tiles]
    if twice := {tile for tile in every if every.count(tile) > 1}:
        raise ContentError(f"The position repeats the {listed(sorted(twice))}.")
    position, goal = _Position(fields, call, table, hand, players), fields["goal"].read(one_of(*_GOALS))
    options = _GOALS[goal](position)
    if not (right := [str(option.answer) for option in options if option.verdict == "right"]):
        raise ContentError("No answer reaches that goal.", fields["goal"].place)
    are_tiles = isinstance(options[0].answer, Tile)
    fields.check(
        "answer",
        {answer.lower() for answer in right},
        lambda text: set(map(str, parse_tiles(text))) if are_tiles else {text.lower()},
        listed(right),
        is_fatal=goal not in _ADVICE or block.vouches_for_advice,
    )
    return Exercise(
        call,
        # With no double in sight, a lesson is the same at every form of Nel-O.
        names_call=bool(fields.find("trump")) and (call.aim != "lose_all" or any(tile.is_double for tile in every)),
        ask=block.checker.prose(fields["ask"]),
        note=block.checker.prose(fields.find("note")),
        table=(position.leader, table) if table or are_tiles else None,
        shown=() if are_tiles else hand,
        options=options,
        players=players,
        when=_condition(block, fields),
    )


def _condition(block: Block, fields: Fields) -> Condition | None:
    if fields.find("if") and fields.find("unless"):
        raise ContentError("A lesson takes “if” or “unless”, but not both.", fields["unless"].place)
    role = "if" if fields.find("if") else "unless"
    return fields.get(role, lambda text: read_condition(block.checker, role, text), None)


def _playing(
    merit: Callable[[_Position, Trick, Seat], int], *, counts: bool = False
) -> Callable[[_Position], list[Option]]:
    """A goal reached by the legal tiles of most merit, unless that is nothing."""

    def options(position: _Position) -> list[Option]:
        call, table, leader = position.call, position.table, position.leader
        hand = position.fields["hand"].read(parse_tiles)
        if len(table) >= call.trick_size:
            raise ContentError("Leave room in the trick for your tile.", position.fields["table"].place)
        tricks = {tile: position.finished(tile) for tile in call.legal(hand, table[0] if table else None)}
        winners = {tile: position.order(leader)[trick.winner] for tile, trick in tricks.items()}
        merits = {tile: merit(position, trick, winners[tile]) for tile, trick in tricks.items()}

        def option(tile: Tile) -> Option:
            trick, winner = tricks[tile], winners[tile]
            says = f"{winner.label} take{'s' * (winner is not Seat.YOU)} it with the {trick.tiles[trick.winner]}"
            says += f": {counted(trick.points, 'point')}." if counts else "."
            is_right = 0 != merits[tile] == max(merits.values())
            if counts:
                says += "" if is_right else " Another tile does better for your side."
            elif not table:
                says = f"The {tile} calls for {trick.suit}." + f" {says}" * is_right
            elif not call.strengths(table[0])[tile.index]:
                says = f"The {tile} is not one of the {trick.suit}, so it cannot win. {says}"
            return Option(tile, "right" if is_right else "wrong", says, [(leader, trick.tiles)])

        return [option(tile) if tile in tricks else refusal(call, table[0], hand, tile) for tile in hand]

    return options


def _suit_named(text: str) -> Suit:
    if (suit := parse_call(text).trump) is None:
        raise ContentError("Follow me is not a suit.")
    return suit


def _choices(answers: Iterable[Tile | str], right: Tile | str, says: str, hint: str) -> list[Option]:
    return [Option(one, "right", says) if one == right else Option(one, "wrong", hint) for one in answers]


def _winner(position: _Position) -> list[Option]:
    trick = position.trick
    standings = reasons.standings(trick.call, trick.tiles)
    return [
        Option(tile, "right", reasons.victory(trick.call, trick.tiles, place))
        if place == trick.winner
        else Option(tile, "wrong", f"{standings[place]} Something beats it.")
        for place, tile in enumerate(trick.tiles)
    ]


def _worth(position: _Position) -> list[Option]:
    trick, hint = position.trick, "Start with 1 for the trick, then add each count tile."
    return _choices(map(str, range(1, 32, 5)), str(trick.points), reasons.worth(trick.tiles), hint)


def _suit(position: _Position) -> list[Option]:
    call, led = position.call, position.fields["table"].read(parse_tile)
    suits = sorted({Suit(led.high), Suit(led.low), call.suit_led(led)})
    hint = "A trump calls for trumps. Any other tile calls for its high end." if call.trumps else "Which end is higher?"
    return _choices(map(_capital, suits), _capital(call.suit_led(led)), reasons.lead(call, led), hint)


def _result(position: _Position) -> list[Option]:
    bid = position.fields["bid"].read(parse_bid) or LOWEST_BID
    we, they = (position.fields[side].read(whole_number) for side in ("we", "they"))
    if we + they > POINTS_IN_HAND:
        raise ContentError(f"A hand has only {POINTS_IN_HAND} points.", position.fields["they"].place)
    names = {Outcome.MADE: "Made", Outcome.SET: "Set", Outcome.OPEN: "Not yet either"}
    says = "It takes {} points to make this bid, and {} to set it.".format(*points_needed(bid, 0, 0))
    return _choices(names.values(), names[decided(*points_needed(bid, we, they))], says, says)


def _score(position: _Position) -> list[Option]:
    """What the other side scores in a game of points, once the hand is played out."""
    bid, we = position.fields["bid"].read(parse_bid) or LOWEST_BID, position.fields["we"].read(whole_number)
    if (they := POINTS_IN_HAND - we) < 0:
        raise ContentError(f"A hand has only {POINTS_IN_HAND} points.", position.fields["we"].place)
    is_made = we >= target(bid)
    ours, theirs = Result(0, bid, is_made, we).score("points")
    says = f"They score the {they} that they took" + ("" if is_made else f", plus your bid of {bid}")
    hint = f"They took the other {they} points. Did you reach your bid?"
    return _choices(map(str, sorted({they, bid, they + bid})), str(theirs), f"{says}. You score {ours}.", hint)


def _forced(position: _Position) -> list[Option]:
    call = add_up(position.fields["hand"].read(parse_hand)).call
    return [
        Option("Pass", "refused", "After three passes, the shaker must bid."),
        Option(f"Bid {LOWEST_BID}", "right", f"Your longest suit is {call.spoken}."),
        Option(f"Bid {LOWEST_BID + 1}", "wrong", "Nobody is left to top you, so promise as little as you can."),
    ]


def _doubles(position: _Position) -> list[Option]:
    """Whether a hand may splash or plunge, which must be the same at every table that plays them."""
    held = sum(tile.is_double for tile in position.fields["hand"].read(parse_hand))
    enough = {held >= one.doubles for question in QUESTIONS.values() for one in question.answers if one.doubles}
    if len(enough) > 1:
        raise ContentError(f"Tables differ on whether {held} doubles are enough.", position.fields["hand"].place)
    says = f"You hold {counted(held, 'double')}, which is {'enough' if all(enough) else 'too few'}."
    return _choices(("I may", "I may not"), "I may" if all(enough) else "I may not", says, "Count your doubles.")


def _bid(position: _Position) -> list[Option]:
    verdict = evaluate_hand(position.fields["hand"].read(parse_hand))
    hint = "Look for a number that you have plenty of, with its double."
    return _choices(("Pass", "Bid 30"), "Bid 30" if verdict.bid else "Pass", "", hint)


def _call(position: _Position) -> list[Option]:
    verdict = evaluate_hand(position.fields["hand"].read(parse_hand))
    hint = "Which number do you have most of, with its double?"
    return _choices(map(_capital, NUMBERS), verdict.call.spoken.capitalize(), "", hint)


def _nine(position: _Position) -> list[Option]:
    found, standing = add_up(position.fields["hand"].read(parse_hand)), position.fields.get("bid", parse_bid, None)
    if not (legal := legal_bids(standing)):
        raise ContentError("Nothing tops that bid.", position.fields["bid"].place)
    added = " + ".join(str(points) for points in found.by_tile.values() if points)
    says = f"At {found.call.spoken}, {added} makes {found.total}"
    says += f", which is worth up to {found.ceiling}." if found.ceiling else "."
    offers = ("Pass", f"Bid {legal[0]}")
    return _choices(offers, offers[bool(found.bid(Situation(standing)))], says, f"{says} Look again.")


def _void(position: _Position) -> list[Option]:
    trick, tile, anyone = position.trick, position.fields["tile"].read(parse_tile), "Any of them could"
    suit: Sequence[Tile] = trick.call.ranking(trick.suit)
    out = [seat for seat, played in zip(Seat, trick.tiles, strict=True) if played not in suit]
    if len(out) != 1:
        raise ContentError("Exactly one player must fail to follow.", position.fields["table"].place)
    hint = f"{out[0].label} did not follow, and so has no {trick.suit}."
    says = f"The {tile} is one." if tile in suit else reasons.not_following(trick.call, trick.suit, tile)
    seats = (parse_seat(name).label for name in _OTHERS)
    return _choices(
        [*seats, anyone], out[0].label if tile in suit else anyone, f"{hint} {says}", f"{hint} Is the {tile} one?"
    )


def _capital(suit: Suit) -> str:
    return str(suit).capitalize()


_GOALS: dict[str, Callable[[_Position], list[Option]]] = {
    "win": _playing(lambda _, __, winner: winner is Seat.YOU),
    "lose": _playing(lambda _, __, winner: winner is not Seat.YOU),
    "follow": _playing(lambda *_: 1),
    "lead": _playing(lambda position, trick, _: trick.suit is position.fields["suit"].read(_suit_named)),
    "points": _playing(lambda _, trick, winner: -trick.points if winner.side else trick.points, counts=True),
    "winner": _winner,
    "worth": _worth,
    "suit": _suit,
    "result": _result,
    "score": _score,
    "forced": _forced,
    "doubles": _doubles,
    "bid": _bid,
    "call": _call,
    "nine": _nine,
    "void": _void,
}
_ADVICE = ("bid", "call", "nine")
