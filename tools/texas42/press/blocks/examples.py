"""Blocks that put a position to the rules: a trick, a choice of plays, a hand to bid."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from ...game import reasons
from ...game.auction import bid_name
from ...game.notation import parse_bid, parse_call, parse_hand, parse_tile, parse_tiles
from ...game.phrases import listed
from ...game.tiles import Tile
from ...game.tricks import legal_plays, resolve_trick
from ...odds import catalog
from ...odds.evaluator.verdict import Verdict, evaluate_hand
from ..content.fields import one_of, whole_number, yes_or_no
from ..drawing import with_tiles
from ..markup.context import Context
from .block import Block

_REASONS = one_of("shown", "folded")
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
        folded=fields.get("reasons", _REASONS, "") == "folded",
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
        steps=[(step, [_with_figures(block.context, line, verdict) for line in step.lines]) for step in verdict.steps],
        link=block.context.tool_link("evaluator", hand=verdict.hand),
        folded=fields.get("reasons", _REASONS, "") == "folded",
    )


def _with_figures(context: Context, line: str, verdict: Verdict) -> Markup:
    """Make the pull and the spare trumps tappable, like any other figure."""
    drawn = with_tiles(line)
    for name, phrase in _quoted_figures(verdict.hand, verdict.call.trumps).items():
        figure = catalog.figures().get(name)
        if figure and (quoted := phrase.format(figure.shown)) in line:
            return drawn.replace(quoted, Markup(phrase).format(context.figure(figure)))
    return drawn


def _quoted_figures(held: Iterable[Tile], trumps: tuple[Tile, ...]) -> dict[str, str]:
    ranks = "".join(str(trumps.index(tile) + 1) for tile in held if tile in trumps)
    return {f"pull.ranks_{ranks}": "{} of layouts", f"trumps.held_{len(ranks)}.spare": "{} on average"}
