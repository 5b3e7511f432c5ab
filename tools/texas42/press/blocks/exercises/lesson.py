"""One position and one goal. The rules work out which answers reach it, and what to say of the others."""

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
from .exercise import Exercise
from .setting import OTHERS, Setting

_NO_TILES: tuple[Tile, ...] = ()
_FACTS = ("trump", "bidder", "table", "hand", *OTHERS, "suit", "tile", "bid", "shaker", "auction", "we", "they")
_KEYS = ("name", "if", "unless", "goal", *_FACTS, "ask", "answer", "note")
_GOALS = trick_goals.GOALS | bidding_goals.GOALS


def lesson(block: Block) -> Exercise:
    fields = Fields(block.entries(_KEYS), _KEYS, block.place, block.checker.mistakes)
    call = fields["trump"].read(parse_contract) if fields.find("trump") else Call.FOLLOW_ME
    players = tuple(sorted(call.players(fields.get("bidder", parse_seat, Seat.YOU))))
    if Seat.YOU not in players:
        raise ContentError("You would sit this hand out.", fields["bidder"].place)
    table, hand, *others = (fields.get(key, parse_tiles, _NO_TILES) for key in ("table", "hand", *OTHERS))
    every = [tile for tiles in (table, hand, *others) for tile in tiles]
    if twice := {tile for tile in every if every.count(tile) > 1}:
        raise ContentError(f"The position repeats the {listed(sorted(twice))}.")
    setting = Setting(fields, call, table, players)
    goal = fields["goal"].read(one_of(*_GOALS))
    options = _GOALS[goal](setting)
    if not (right := [str(option.answer) for option in options if option.verdict == "right"]):
        raise ContentError("No answer reaches that goal.", fields["goal"].place)
    are_tiles = isinstance(options[0].answer, Tile)
    is_played = options[0].answer in hand
    fields.check(
        "answer",
        {answer.lower() for answer in right},
        lambda text: set(map(str, parse_tiles(text))) if are_tiles else {ANSWERS.get(text.lower(), text.lower())},
        listed(right),
        is_fatal=goal not in bidding_goals.ADVICE or block.vouches_for_advice,
    )
    # With no double in sight, a lesson is the same at every form of Nel-O.
    names_call = bool(fields.find("trump")) and (call.aim != "lose_all" or any(tile.is_double for tile in every))
    # A question about the trick itself must not be answered by the table.
    scene = Scene(call, (setting.leader, table), len(hand) * is_played, names_call, is_played, players)
    return Exercise(
        call=call,
        name=block.own_name(fields),
        scene=Scene.of_auction(setting.auction) if fields.find("shaker") else scene if table or are_tiles else None,
        hand=hand if is_played or not are_tiles else (),
        ask=block.checker.prose(fields["ask"]),
        options=options,
        note=block.checker.prose(fields.find("note")),
        names_call=names_call,
        when=_condition(block, fields),
    )


def _condition(block: Block, fields: Fields) -> Condition | None:
    if fields.find("if") and fields.find("unless"):
        raise ContentError("A lesson takes “if” or “unless”, but not both.", fields["unless"].place)
    role = "if" if fields.find("if") else "unless"
    return fields.get(role, lambda text: read_condition(block.checker, role, text), None)
