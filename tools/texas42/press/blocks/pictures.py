"""Blocks that show tiles at rest."""

from markupsafe import Markup

from ...game.calls import Call, Suit
from ...game.notation import parse_call, parse_tiles
from ...game.phrases import listed
from ...game.scoring import MARKS_IN_GAME
from ...game.tiles import TILES, count_in
from ..content.fields import one_of, whole_number, yes_or_no
from ..markup.roles import tiles_named
from ..problems import ContentError
from .block import Block


def tiles(block: Block) -> Markup:
    fields = block.fields("tiles", "trump", "pick", "labels", "out", "count")
    shown, call = fields["tiles"].read(tiles_named), fields.get("trump", parse_call, None)
    picked = fields.get("pick", parse_tiles, shown)
    if strays := [tile for tile in picked if tile not in shown]:
        raise ContentError(f"The {listed(strays)} cannot be picked out: not among the tiles.", fields["pick"].place)
    labels = [label.strip() for label in fields.text("labels").split(",") if label]
    if labels and len(labels) != len(shown):
        raise ContentError(f"There are {len(shown)} tiles but {len(labels)} labels.", fields["labels"].place)
    fields.check("count", count_in(shown), whole_number)
    if len(styles := [key for key in ("pick", "labels", "out") if fields.find(key)]) > 1:
        raise ContentError(f"Use only one of {listed(styles)}.")
    trumps = fields["trump"].read(parse_call).trumps if fields.get("out", yes_or_no, False) else ()
    out = [tile for tile in trumps if tile not in shown]
    return block.draw("tiles", fields, tiles=shown, picked=picked, labels=labels, out=out, call=call)


def suits(block: Block) -> Markup:
    fields = block.fields("suits", "trump")
    named = fields.get("trump", parse_call, None)
    call = named or Call.FOLLOW_ME
    rows = {suit: call.ranking(suit) for suit in fields["suits"].read(lambda text: parse_suits(text, call))}
    return block.draw("suits", fields, rows=rows, call=named)


def picture(block: Block) -> Markup:
    fields = block.fields("of")
    subject = fields["of"].read(one_of("set", "seats", "tally", "marks"))
    by_high_end = [[tile for tile in reversed(TILES) if tile.high == high] for high in range(6, -1, -1)]
    marks, samples = range(1, MARKS_IN_GAME + 1), parse_tiles("6-2 5-5 3-3")
    return block.draw(f"pictures/{subject}", fields, by_high_end=by_high_end, marks=marks, samples=samples)


def parse_suits(text: str, call: Call) -> list[Suit]:
    found = []
    for word in text.replace(",", " ").split():
        suit = parse_call(word).trump
        if suit is None or not call.ranking(suit):
            raise ContentError(f"“{word}” is not a suit when the call is {call.spoken}.")
        found.append(suit)
    if not found:
        raise ContentError("No suit is named here.")
    return found
