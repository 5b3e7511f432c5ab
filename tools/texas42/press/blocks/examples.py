"""Blocks that put a position to the rules: a trick, a choice of plays, a hand to bid."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

from markupsafe import Markup

from ...game import reasons
from ...game.auction import bid_name
from ...game.notation import parse_bid, parse_call, parse_hand, parse_tile, parse_tiles
from ...game.phrases import listed
from ...game.tricks import legal_plays, resolve_trick
from ...odds import catalog
from ...odds.evaluator.steps import Step
from ...odds.evaluator.verdict import evaluate_hand
from ..content.fields import Fields, one_of, whole_number, yes_or_no
from ..drawing import with_tiles
from ..markup.context import Context
from .block import Block

_evaluate = lru_cache(maxsize=256)(evaluate_hand)  # a preview renders the same hands at every save


def trick(block: Block) -> Markup:
    fields = block.fields("trump", "tiles", "winner", "points", "reasons")
    call = fields["trump"].read(parse_call)
    played = fields["tiles"].read(lambda tiles: resolve_trick(call, tiles))
    fields.check("winner", played.tiles[played.winner], parse_tile)
    fields.check("points", played.points, whole_number)
    link = block.context.tool_link("resolver", trump=call, tiles=played.tiles)
    shown = fields.get("reasons", one_of("shown", "folded", "none"), "shown")
    return block.draw("trick", fields, trick=played, link=link, folded=shown == "folded", bare=shown == "none")


def follow(block: Block) -> Markup:
    fields = block.fields("trump", "led", "hand", "legal", "reasons")
    call, led = fields["trump"].read(parse_call), fields["led"].read(parse_tile)
    hand = fields["hand"].read(parse_tiles)
    legal = fields["hand"].read(lambda tiles: legal_plays(call, tiles, led))
    fields.check(
        "legal", set(legal), lambda text: set(hand if text.lower() == "any" else parse_tiles(text)), listed(legal)
    )
    return block.draw(
        "follow",
        fields,
        call=call,
        led=led,
        hand=hand,
        legal=legal,
        reasons=reasons.following(call, led, hand),
        link=block.context.tool_link("resolver", ask="follow", trump=call, tiles=(led, *hand)),
        folded=_is_folded(fields),
    )


def hand(block: Block) -> Markup:
    fields = block.fields("tiles", "call", "bid", "laydown", "reasons")
    verdict = _evaluate(fields["tiles"].read(parse_hand))
    fields.check("call", verdict.call, parse_call)
    fields.check("bid", verdict.bid, parse_bid, bid_name(verdict.bid))
    fields.check("laydown", verdict.laydown, yes_or_no, "yes" if verdict.laydown else "no")
    return block.draw(
        "hand",
        fields,
        verdict=verdict,
        steps=[(step, list(_drawn_lines(block.context, step))) for step in verdict.steps],
        link=block.context.tool_link("evaluator", hand=verdict.hand),
        folded=_is_folded(fields),
    )


def _drawn_lines(context: Context, step: Step) -> Iterator[Markup]:
    """A step's sentences, with any figure that they quote made tappable."""
    for line, name in zip_longest(step.lines, step.figures, fillvalue=""):
        if figure := catalog.figures().get(name):
            before, _, after = line.rpartition(figure.shown)
            yield with_tiles(before) + context.figure(figure) + with_tiles(after)
        else:
            yield with_tiles(line)


def _is_folded(fields: Fields) -> bool:
    return fields.get("reasons", one_of("shown", "folded"), "shown") == "folded"
