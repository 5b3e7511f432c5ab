"""The goals of lessons about a trick."""

from collections.abc import Callable

from ....game import reasons
from ....game.notation import parse_call, parse_tile, parse_tiles
from ....game.phrases import counted
from ....game.seats import OTHER_SEATS, Seat
from ....game.suits import Suit
from ....game.tiles import Tile
from ....game.tricks import Trick
from ...mistakes import ContentError
from .exercise import Option, among, refusal
from .setting import Goal, Setting

_TRICK_VALUES = (1, 6, 11, 16, 21, 26, 31)


def _playing(merit: Callable[[Setting, Trick], int], *, tells_points: bool = False) -> Goal:
    """A goal reached by the legal tiles of most merit, unless that is nothing."""

    def options(setting: Setting) -> list[Option]:
        call = setting.call
        table = setting.table
        hand = setting.fields["hand"].read(parse_tiles)
        if len(table) >= call.trick_size:
            raise ContentError("Leave room in the trick for your tile.", setting.fields["table"].place)
        led = table[0] if table else None
        tricks = {tile: setting.finished(tile) for tile in call.legal(hand, led)}
        merits = {tile: merit(setting, trick) for tile, trick in tricks.items()}

        def option(tile: Tile) -> Option:
            if tile not in tricks:
                return refusal(call, table, hand, tile)
            trick = tricks[tile]
            is_right = merits[tile] != 0 and merits[tile] == max(merits.values())
            if tells_points:
                says = _reply_on_points(setting, trick, is_right=is_right)
            else:
                says = _reply_on_play(setting, trick, tile, is_right=is_right)
            return Option(tile, "right" if is_right else "wrong", says, [(setting.leader, trick.tiles)])

        return [option(tile) for tile in hand]

    return options


def _who_takes(setting: Setting, trick: Trick) -> str:
    winner = setting.winner(trick)
    verb = "take" if winner is Seat.YOU else "takes"
    return f"{winner.label} {verb} it with the {trick.tiles[trick.winner]}"


def _reply_on_points(setting: Setting, trick: Trick, *, is_right: bool) -> str:
    says = f"{_who_takes(setting, trick)}: {counted(trick.points, 'point')}."
    return says if is_right else f"{says} Another tile does better for your side."


def _reply_on_play(setting: Setting, trick: Trick, tile: Tile, *, is_right: bool) -> str:
    taken = f"{_who_takes(setting, trick)}."
    if not setting.table:
        called = f"The {tile} calls for {trick.suit}."
        return f"{called} {taken}" if is_right else called
    is_discard = trick.call.strengths(setting.table[0])[tile.index] == 0
    if is_discard:
        return f"The {tile} is not one of the {trick.suit}, so it cannot win. {taken}"
    return taken


def _you_win(setting: Setting, trick: Trick) -> bool:
    return setting.winner(trick) is Seat.YOU


def _you_lose(setting: Setting, trick: Trick) -> bool:
    return not _you_win(setting, trick)


def _any_legal_tile(_setting: Setting, _trick: Trick) -> bool:
    return True


def _leads_the_suit(setting: Setting, trick: Trick) -> bool:
    return trick.suit is setting.fields["suit"].read(_suit_named)


def _points_gained(setting: Setting, trick: Trick) -> int:
    is_ours = setting.winner(trick).side == Seat.YOU.side
    return trick.points if is_ours else -trick.points


def _suit_named(text: str) -> Suit:
    suit = parse_call(text).trump
    if suit is None:
        raise ContentError("Follow me is not a suit.")
    return suit


def _winner(setting: Setting) -> list[Option]:
    trick = setting.trick
    standings = reasons.standings(trick.call, trick.tiles)
    options = []
    for place, tile in enumerate(trick.tiles):
        if place == trick.winner:
            options.append(Option(tile, "right", reasons.victory(trick.call, trick.tiles, place)))
        else:
            options.append(Option(tile, "wrong", f"{standings[place]} Something beats it."))
    return options


def _worth(setting: Setting) -> list[Option]:
    trick = setting.trick
    hint = "Start with 1 for the trick, then add each count tile."
    return among(map(str, _TRICK_VALUES), str(trick.points), reasons.worth(trick.tiles), hint)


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
    suit = trick.call.ranking(trick.suit)
    out = [seat for seat, played in zip(Seat, trick.tiles, strict=True) if played not in suit]
    if len(out) != 1:
        raise ContentError("Exactly one player must fail to follow.", setting.fields["table"].place)
    hint = f"{out[0].label} did not follow, and so has no {trick.suit}."
    if tile in suit:
        right = out[0].label
        says = f"The {tile} is one."
    else:
        right = anyone
        says = reasons.not_following(trick.call, trick.suit, tile)
    seats = [seat.label for seat in OTHER_SEATS]
    return among([*seats, anyone], right, f"{hint} {says}", f"{hint} Is the {tile} one?")


def _capital(suit: Suit) -> str:
    return str(suit).capitalize()


GOALS: dict[str, Goal] = {
    "win": _playing(_you_win),
    "lose": _playing(_you_lose),
    "follow": _playing(_any_legal_tile),
    "lead": _playing(_leads_the_suit),
    "points": _playing(_points_gained, tells_points=True),
    "winner": _winner,
    "worth": _worth,
    "suit": _suit,
    "void": _void,
}
