"""Blocks that put a position to the rules: a trick, a choice of plays, a hand to bid."""

from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import zip_longest

from ...game import reasons, tricks
from ...game.bids import LOWEST_BID, bid_name
from ...game.contracts import Contract
from ...game.notation import parse_bid, parse_call, parse_contract, parse_hand, parse_tile, parse_tiles
from ...game.phrases import listed
from ...game.score import MARKS_IN_GAME
from ...game.tiles import Tile, mask_of
from ...odds import catalog
from ...odds.evaluator.steps import Step
from ...odds.evaluator.sums import Sum
from ...odds.evaluator.verdict import Verdict, evaluate_hand
from ..content.fields import Fields, one_of, whole_number, yes_or_no
from ..markup.parts import Part
from ..markup.roles import QuotedFigure
from .block import Block, Example
from .pictures import Tiles

_evaluate = lru_cache(maxsize=256)(evaluate_hand)  # a preview checks the same hands at every save

_CLAIMS = ("call", "total", "bid", "worth")

Line = tuple[str | QuotedFigure, ...]
"""A sentence, cut around any figure that it quotes."""


@dataclass(frozen=True)
class Reasoned(Example):
    reasons: str
    """Whether they are shown, folded or left out."""
    link: str | None


@dataclass(frozen=True)
class Trick(Reasoned):
    trick: tricks.Trick


@dataclass(frozen=True)
class Follow(Reasoned):
    call: Contract
    led: Tile
    hand: tuple[Tile, ...]
    legal: tuple[Tile, ...]
    why: reasons.Choice


@dataclass(frozen=True)
class Hand(Reasoned):
    verdict: Verdict
    labels: list[str]
    steps: tuple[tuple[Step, tuple[Line, ...]], ...]


@dataclass(frozen=True)
class YourBid(Part):
    """A hand that the reader bids or passes, before seeing the verdict and how the hand plays."""

    tiles: tuple[Tile, ...]
    verdict: Verdict
    labels: list[str]

    @property
    def as_json(self) -> dict[str, object]:
        return {"hand": mask_of(self.tiles), "call": self.verdict.call, "bid": self.verdict.bid or LOWEST_BID}


def trick(block: Block) -> Trick:
    fields = block.fields("trump", "tiles", "winner", "points", "reasons")
    call = fields["trump"].read(parse_contract)
    played = fields["tiles"].read(lambda tiles: tricks.resolve_trick(call, tiles))
    fields.check("winner", played.tiles[played.winner], parse_tile)
    fields.check("points", played.points, whole_number)
    link = block.checker.tool_link("resolver", trump=call, tiles=played.tiles)
    return Trick(block.caption(fields), _reasons(fields, "none"), link, played)


def follow(block: Block) -> Follow:
    fields = block.fields("trump", "led", "hand", "legal", "reasons")
    call = fields["trump"].read(parse_contract)
    led = fields["led"].read(parse_tile)
    hand = fields["hand"].read(parse_tiles)
    legal = fields["hand"].read(lambda tiles: tricks.legal_plays(call, tiles, led))

    def claimed(text: str) -> set[Tile]:
        return set(hand) if text.lower() == "any" else set(parse_tiles(text))

    fields.check("legal", set(legal), claimed, listed(legal))
    link = block.checker.tool_link("resolver", ask="follow", trump=call, tiles=(led, *hand))
    why = reasons.choice(call, led, hand)
    return Follow(block.caption(fields), _reasons(fields), link, call, led, hand, legal, why)


def hand(block: Block) -> Hand:
    fields = block.fields("tiles", "turn", "standing", "by", "score", "goal", *_CLAIMS, "laydown", "reasons")
    verdict = _advised(block, fields)
    fields.check("laydown", verdict.laydown, yes_or_no, "yes" if verdict.laydown else "no")
    steps = tuple((step, _lines(step)) for step in verdict.steps)
    auction = {"standing": verdict.situation.standing, "by": fields.text("by").lower(), "turn": verdict.situation.turn}
    score = verdict.situation.score
    game = {"score": f"{score.ours}-{score.theirs}", "goal": score.goal} if score else {}
    link = block.checker.tool_link("evaluator", hand=verdict.hand, **auction, **game)
    return Hand(block.caption(fields), _reasons(fields), link, verdict, _signed(verdict.best), steps)


def nine(block: Block) -> Tiles:
    """A hand with what each tile adds, and no verdict but the caption's."""
    fields = block.fields("tiles", "standing", *_CLAIMS)
    best = _advised(block, fields).best
    return Tiles(block.caption(fields), best.call, best.tiles, picked=best.tiles, labels=_signed(best), out=[])


def your_bid(block: Block) -> YourBid:
    keys = ("tiles", *_CLAIMS)
    fields = Fields(block.entries(keys), keys, block.place, block.checker.mistakes)
    verdict = _advised(block, fields)
    return YourBid(verdict.hand, verdict, _signed(verdict.best))


def _advised(block: Block, fields: Fields) -> Verdict:
    """The verdict on a block's hand, with the author's claims checked against it."""
    turn = fields.get("turn", whole_number, None)
    standing = fields.get("standing", parse_bid, None)
    by = fields.get("by", one_of("partner", "forced"), None)
    goal = fields.get("goal", whole_number, MARKS_IN_GAME)
    tiles = fields["tiles"].read(parse_hand)
    score = fields.text("score")
    verdict = _evaluate(
        tiles, standing, partner=by == "partner", forced=by == "forced", turn=turn, score=score, goal=goal
    )
    advice = partial(fields.check, is_fatal=block.vouches_for_advice)
    advice("call", verdict.call, parse_call)
    advice("total", verdict.total, whole_number)
    advice("bid", verdict.bid, parse_bid, bid_name(verdict.bid))
    advice("worth", verdict.ceiling, parse_bid, bid_name(verdict.ceiling))
    return verdict


def _signed(hand: Sum) -> list[str]:
    return [f"{adds:+}".replace("-", "\N{MINUS SIGN}") if adds else "0" for adds in hand.adds]


def _lines(step: Step) -> tuple[Line, ...]:
    pairs = zip_longest(step.lines, step.figures, fillvalue="")
    return tuple(_line(sentence, figure_name) for sentence, figure_name in pairs)


def _line(sentence: str, name: str) -> Line:
    if figure := catalog.figures().get(name):
        before, _, after = sentence.rpartition(figure.shown)
        return (before, QuotedFigure(figure), after)
    return (sentence,)


def _reasons(fields: Fields, *more: str) -> str:
    return fields.get("reasons", one_of("shown", "folded", *more), "shown")
