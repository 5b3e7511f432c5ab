"""Explain one weighed hand in the book's five steps. Mirrored in the browser by steps.js."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ...game.auction import LOWEST_BID, MARK
from ...game.phrases import listed
from ...game.scoring import loss_budget
from ...game.tiles import Tile, count_in, tiles_in
from ..figure import rounded, show_chance
from ..hands import Masks
from ..laydowns import order_of_play
from ..layouts import layouts, spare_trumps
from .rule import RULE, pull_chance
from .weigh import PASS, Weighing
from .wording import STEP_TITLES, word

Tiles = tuple[Tile, ...]


class Finding(NamedTuple):
    tiles: Tiles
    lines: list[str]
    figures: tuple[str, ...] = ()


@dataclass(frozen=True)
class Step:
    title: str
    tiles: Tiles
    """The tiles of the hand that the step is about."""
    lines: tuple[str, ...]
    figures: tuple[str, ...] = ()
    """The name of the figure that each line quotes, if the lines quote any."""


def five_steps(hand: Weighing) -> tuple[Step, ...]:
    findings = (step(hand) for step in (_call, _sure_tricks, _pull, _count, _offs))
    return tuple(
        Step(title, found.tiles, tuple(found.lines), found.figures)
        for title, found in zip(STEP_TITLES, findings, strict=True)
    )


def pull_shown(holding: int) -> str:
    return show_chance(pull_chance(holding))


def spare_shown(held: int) -> str:
    return rounded(Fraction(spare_trumps(held), layouts()))


def _tiles(hand: Weighing, masks: Masks) -> Tiles:
    return order_of_play(tiles_in(int(masks[0])), hand.call)


def _call(hand: Weighing) -> Finding:
    name = hand.call.spoken
    if hand.laydown[0]:
        return Finding((), [word("call_laydown", call=name)])
    parts = {part: worries[0] for part, worries in hand.worry_parts.items()}
    verdict = "call_pass" if hand.ceiling[0] == PASS else "call_bid"
    return Finding(
        (), [word("call", call=name, worries=hand.worries[0], **parts), word(verdict, limit=RULE.most_worries)]
    )


def _sure_tricks(hand: Weighing) -> Finding:
    if hand.laydown[0]:
        order = _tiles(hand, hand.hands)
        return Finding(order, [word("sure_all", tiles=", ".join(map(str, order)))])
    trumps, top_run = _tiles(hand, hand.trumps), _tiles(hand, hand.trumps & hand.bosses)
    sure = trumps if len(top_run) >= 7 - len(trumps) else top_run
    side = _tiles(hand, hand.bosses & ~hand.trumps)
    if hand.call.trump is None:
        return Finding(side, [word("sure_side_no_trump" if side else "sure_no_side", tiles=listed(side))])
    return Finding(
        sure + side,
        [
            word("sure_trumps" if sure else "sure_no_trumps", tiles=listed(sure)),
            word("sure_side" if side else "sure_no_side", tiles=listed(side)),
        ],
    )


def _pull(hand: Weighing) -> Finding:
    if hand.call.trump is None:
        return Finding((), [word("pull_none")])
    trumps = _tiles(hand, hand.trumps)
    ranks = "".join(str(hand.call.trumps.index(tile) + 1) for tile in trumps)
    return Finding(
        trumps,
        [
            word("pull", held=len(trumps), chance=pull_shown(int(hand.holding[0]))),
            word("pull_spare", spare=spare_shown(len(trumps))),
        ],
        (f"pull.ranks_{ranks}", f"trumps.held_{len(trumps)}.spare"),
    )


def _count(hand: Weighing) -> Finding:
    held = tuple(tile for tile in _tiles(hand, hand.hands) if tile.count)
    at_risk = _tiles(hand, hand.at_risk)
    risk = "count_laydown" if hand.laydown[0] else "count_at_risk" if at_risk else "count_safe"
    return Finding(
        held,
        [
            word("count_held" if held else "count_none", count=count_in(held), tiles=listed(held)),
            word(risk, count=count_in(at_risk), tiles=listed(at_risk)),
        ],
    )


def _offs(hand: Weighing) -> Finding:
    if hand.laydown[0]:
        return Finding((), [word("price_nothing")])
    call, offs, bare = hand.call, _tiles(hand, hand.offs), _tiles(hand, hand.bare)
    uncharged = [tile for tile in _tiles(hand, hand.at_risk) if tile not in offs]

    def charge(own: Tiles, reach: Tiles) -> str:
        drawn = [tile for tile in uncharged if tile in reach]
        uncharged[:] = [tile for tile in uncharged if tile not in drawn]
        return "".join(word("price_extra", count=tile.count, tile=tile) for tile in (*own, *drawn) if tile.count)

    lines = [
        word("price_bare", tile=off, extras=charge((off,), call.ranking(call.suit_led(off))))
        if off in bare
        else word("price_covered", tile=off, extras=charge((off,), ()))
        for off in offs
    ] or [word("price_nothing")]
    if hand.shaky[0]:
        lines.append(word("price_pull", extras=charge((), call.trumps)))
    return Finding(offs, lines + _against_budget(hand))


def _against_budget(hand: Weighing) -> list[str]:
    losses, price, ceiling = int(hand.losses[0]), int(hand.price[0]), int(hand.ceiling[0])
    budget = loss_budget(max(ceiling, LOWEST_BID))
    if ceiling == MARK:
        return [word("price_mark")]
    raised = [word("price_raised", losses=losses, worries=hand.worries[0], price=price)] if price > losses else []
    fit = "price_pass" if ceiling == PASS else "price_over" if price > budget else "price_fits"
    return [*raised, word(fit, price=price, bid=ceiling, budget=budget)]
