"""One position and one goal. The rules work out which answers reach it, and what to say of the others."""

from collections.abc import Sequence

from ....game.calls import Call
from ....game.notation import parse_contract, parse_seat, parse_tiles
from ....game.phrases import listed
from ....game.seats import Seat
from ....game.tiles import Tile
from ...content.fields import Fields, one_of
from ...markup.conditions import Condition, read_condition
from ...markup.retired import ANSWERS
from ...mistakes import ContentError
from ..block import Block
from ..scene import Scene
from . import bidding_goals, trick_goals
from .exercise import LOOKS, Exercise, Option
from .setting import OTHERS, Setting

_NO_TILES: tuple[Tile, ...] = ()
_FACTS = ("trump", "bidder", "table", "hand", *OTHERS, "suit", "tile", "bid", "shaker", "auction", "we", "they")
_KEYS = ("name", "if", "unless", "tiles", "goal", *_FACTS, "ask", "answer", "note")
_GOALS = trick_goals.GOALS | bidding_goals.GOALS


def lesson(block: Block) -> Exercise:
    fields = Fields(block.entries(_KEYS), _KEYS, block.place, block.checker.mistakes)
    call = fields["trump"].read(parse_contract) if fields.find("trump") else Call.FOLLOW_ME
    bidder = fields.get("bidder", parse_seat, Seat.YOU)
    players = tuple(sorted(call.players(bidder)))
    if Seat.YOU not in players:
        raise ContentError("You would sit this hand out.", fields["bidder"].place)

    table = fields.get("table", parse_tiles, _NO_TILES)
    hand = fields.get("hand", parse_tiles, _NO_TILES)
    every_tile = [*table, *hand]
    for seat in OTHERS:
        every_tile += fields.get(seat, parse_tiles, _NO_TILES)
    if twice := {tile for tile in every_tile if every_tile.count(tile) > 1}:
        raise ContentError(f"The position repeats the {listed(sorted(twice))}.")

    setting = Setting(fields, call, table, players)
    goal = fields["goal"].read(one_of(*_GOALS))
    options = _GOALS[goal](setting)
    _check_answer(fields, options, is_fatal=goal not in bidding_goals.ADVICE or block.vouches_for_advice)
    answers_are_tiles = isinstance(options[0].answer, Tile)
    is_played = options[0].answer in hand
    is_picked_from_trick = answers_are_tiles and not is_played

    # With no double in sight, a lesson is the same at every form of Nel-O.
    suits_every_form = call.aim == "lose_all" and not any(tile.is_double for tile in every_tile)
    names_call = bool(fields.find("trump")) and not suits_every_form
    name = block.own_name(fields)
    scene = None
    if fields.find("shaker"):
        scene = Scene.of_auction(setting.auction)
    elif table or answers_are_tiles:
        scene = Scene(
            call,
            (setting.leader, table),
            held=len(hand) if is_played else 0,
            names_call=names_call,
            tells_winner=is_played,  # a question about the trick itself must not be answered by the table
            players=players,
        )
    return Exercise(
        call=call,
        name=name,
        scene=scene,
        hand=() if is_picked_from_trick else hand,
        ask=block.checker.prose(fields["ask"]),
        options=options,
        note=block.checker.prose(fields.find("note")),
        look=fields.get("tiles", one_of(*LOOKS), ""),
        names_call=names_call,
        when=_condition(block, fields),
    )


def _check_answer(fields: Fields, options: Sequence[Option], *, is_fatal: bool) -> None:
    """Some answer must be right, and any that the author states must be the right ones."""
    right = [str(option.answer) for option in options if option.verdict == "right"]
    if not right:
        raise ContentError("No answer reaches that goal.", fields["goal"].place)

    def stated(text: str) -> set[str]:
        if isinstance(options[0].answer, Tile):
            return {str(tile) for tile in parse_tiles(text)}
        words = text.lower()
        return {ANSWERS.get(words, words)}

    fields.check("answer", {answer.lower() for answer in right}, stated, listed(right), is_fatal=is_fatal)


def _condition(block: Block, fields: Fields) -> Condition | None:
    if fields.find("if") and fields.find("unless"):
        raise ContentError("A lesson takes “if” or “unless”, but not both.", fields["unless"].place)
    role = "if" if fields.find("if") else "unless"
    return fields.get(role, lambda text: read_condition(block.checker, role, text), None)
