"""The goals of lessons about a trick."""

from collections.abc import Callable, Sequence

from ....game import reasons
from ....game.notation import parse_call, parse_seat, parse_tile, parse_tiles
from ....game.phrases import counted
from ....game.seats import Seat
from ....game.suits import Suit
from ....game.tiles import Tile
from ....game.tricks import Trick
from ...mistakes import ContentError
from .exercise import Option, among, refusal
from .setting import OTHERS, Goal, Setting


def _playing(merit: Callable[[Setting, Trick, Seat], int], *, counts: bool = False) -> Goal:
    """A goal reached by the legal tiles of most merit, unless that is nothing."""

    def options(setting: Setting) -> list[Option]:
        call = setting.call
        table = setting.table
        leader = setting.leader
        hand = setting.fields["hand"].read(parse_tiles)
        if len(table) >= call.trick_size:
            raise ContentError("Leave room in the trick for your tile.", setting.fields["table"].place)
        tricks = {tile: setting.finished(tile) for tile in call.legal(hand, table[0] if table else None)}
        winners = {tile: setting.order(leader)[trick.winner] for tile, trick in tricks.items()}
        merits = {tile: merit(setting, trick, winners[tile]) for tile, trick in tricks.items()}

        def option(tile: Tile) -> Option:
            trick = tricks[tile]
            winner = winners[tile]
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

        return [option(tile) if tile in tricks else refusal(call, table, hand, tile) for tile in hand]

    return options


def _suit_named(text: str) -> Suit:
    if (suit := parse_call(text).trump) is None:
        raise ContentError("Follow me is not a suit.")
    return suit


def _winner(setting: Setting) -> list[Option]:
    trick = setting.trick
    standings = reasons.standings(trick.call, trick.tiles)
    return [
        Option(tile, "right", reasons.victory(trick.call, trick.tiles, place))
        if place == trick.winner
        else Option(tile, "wrong", f"{standings[place]} Something beats it.")
        for place, tile in enumerate(trick.tiles)
    ]


def _worth(setting: Setting) -> list[Option]:
    trick = setting.trick
    hint = "Start with 1 for the trick, then add each count tile."
    return among(map(str, range(1, 32, 5)), str(trick.points), reasons.worth(trick.tiles), hint)


def _suit(setting: Setting) -> list[Option]:
    call = setting.call
    led = setting.fields["table"].read(parse_tile)
    suits = sorted({Suit(led.high), Suit(led.low), call.suit_led(led)})
    hint = "A trump calls for trumps. Any other tile calls for its high end." if call.trumps else "Which end is higher?"
    return among(map(_capital, suits), _capital(call.suit_led(led)), reasons.lead(call, led), hint)


def _void(setting: Setting) -> list[Option]:
    trick = setting.trick
    tile = setting.fields["tile"].read(parse_tile)
    anyone = "Any of them could"
    suit: Sequence[Tile] = trick.call.ranking(trick.suit)
    out = [seat for seat, played in zip(Seat, trick.tiles, strict=True) if played not in suit]
    if len(out) != 1:
        raise ContentError("Exactly one player must fail to follow.", setting.fields["table"].place)
    hint = f"{out[0].label} did not follow, and so has no {trick.suit}."
    says = f"The {tile} is one." if tile in suit else reasons.not_following(trick.call, trick.suit, tile)
    seats = (parse_seat(name).label for name in OTHERS)
    return among(
        [*seats, anyone], out[0].label if tile in suit else anyone, f"{hint} {says}", f"{hint} Is the {tile} one?"
    )


def _capital(suit: Suit) -> str:
    return str(suit).capitalize()


GOALS: dict[str, Goal] = {
    "win": _playing(lambda _, __, winner: winner is Seat.YOU),
    "lose": _playing(lambda _, __, winner: winner is not Seat.YOU),
    "follow": _playing(lambda *_: 1),
    "lead": _playing(lambda setting, trick, _: trick.suit is setting.fields["suit"].read(_suit_named)),
    "points": _playing(lambda _, trick, winner: -trick.points if winner.side else trick.points, counts=True),
    "winner": _winner,
    "worth": _worth,
    "suit": _suit,
    "void": _void,
}
