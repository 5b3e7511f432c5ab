"""Explain one sum in the book's five steps. Mirrored in the browser by steps.js."""

from dataclasses import dataclass
from fractions import Fraction

from ...game.bids import LOWEST_BID
from ...game.phrases import listed
from ...game.scoring import loss_budget
from ...game.tiles import COUNT_TILES, Tile, count_in
from ..figure import rounded
from ..layout_tables import HOLDINGS, pull_figure
from ..layouts import layouts, spare_trumps
from .rule import RULE
from .sums import Sum, limit_for
from .wording import word

Tiles = tuple[Tile, ...]


@dataclass(frozen=True)
class Step:
    title: str
    tiles: Tiles
    """The tiles of the hand that the step is about."""
    lines: tuple[str, ...]
    figures: tuple[str, ...] = ()
    """The name of the figure that each line quotes, or nothing for a line that quotes none."""


def five_steps(hand: Sum, handicap: int = 0) -> tuple[Step, ...]:
    return _call(hand), _trumps(hand), _offs(hand), _count(hand), _total(hand, handicap)


def spare_shown(held: int) -> str:
    """Nothing, for the holdings that have no such figure."""
    if held not in HOLDINGS:
        return ""
    return rounded(Fraction(spare_trumps(held), layouts()))


def _about(tiles: Tiles, phrase: str, **words: object) -> tuple[str, ...]:
    """A sentence that names some tiles, or none if there are no such tiles."""
    if not tiles:
        return ()
    return (word(phrase, tiles=listed(tiles), count=count_in(tiles), **words),)


def _added_by(hand: Sum, tiles: Tiles) -> int:
    return sum(hand.adds[hand.tiles.index(tile)] for tile in tiles)


def _call(hand: Sum) -> Step:
    title = word("title_call")
    call = hand.call.spoken
    if hand.laydown:
        order = word("sure_all", tiles=", ".join(map(str, hand.tiles)))
        return Step(title, hand.tiles, (word("call_laydown", call=call), order))
    top_run = tuple(tile for tile in hand.trumps if tile in hand.bosses)
    trumps_out = len(hand.call.trumps) - len(hand.trumps)
    # A top run that draws every other trump makes the lower ones good too.
    sure = hand.trumps if len(top_run) >= trumps_out else top_run
    if sure:
        line = word("sure_trumps", tiles=listed(sure))
    elif hand.trumps:
        line = word("sure_no_trumps")
    else:
        line = word("no_trump")
    return Step(title, sure, (word("call", call=call), line))


def _trumps(hand: Sum) -> Step:
    trumps = hand.trumps
    lines = []
    figures = []

    def add(line: str, figure: str = "") -> None:
        lines.append(line)
        figures.append(figure)

    if trumps:
        add(word("trumps_add", tiles=listed(trumps), adds=_added_by(hand, trumps)))
    if hand.for_call:
        add(word("for_doubles" if trumps else "for_follow_me", adds=abs(hand.for_call)))
    if hand.for_shortness:
        add(word("for_shortness", adds=-hand.for_shortness))
    if trumps:
        ranks = tuple(hand.call.trumps.index(tile) + 1 for tile in trumps)
        pull = pull_figure(ranks)
        add(word("pull", chance=pull.shown), pull.name)
    if spare := spare_shown(len(trumps)):
        add(word("pull_spare", spare=spare), f"trumps.held_{len(trumps)}.spare")
    return Step(word("title_trumps"), trumps, tuple(lines), tuple(figures))


def _offs(hand: Sum) -> Step:
    side = tuple(tile for tile in hand.tiles if tile not in hand.trumps)
    winners = tuple(tile for tile in side if _added_by(hand, (tile,)) > 0)
    covered = tuple(off for off in hand.offs if off not in hand.bare)
    lines = _about(winners, "winners_add", adds=_added_by(hand, winners))
    if hand.laydown:
        lines += (word("offs_laydown"),)
    elif hand.offs:
        lines += _about(covered, "covered") + _about(hand.bare, "bare")
    else:
        lines += (word("offs_none"),)
    return Step(word("title_offs"), side, lines)


def _count(hand: Sum) -> Step:
    exposed = tuple(tile for tile in hand.tiles if _added_by(hand, (tile,)) < 0)
    following = {tile for off in hand.bare for tile in hand.call.ranking(hand.call.suit_led(off))}
    drawn = tuple(tile for tile in COUNT_TILES if tile in following and tile not in hand.tiles)
    lines = _about(exposed, "count_exposed", adds=-_added_by(hand, exposed)) or (word("count_safe"),)
    return Step(word("title_count"), exposed, lines + _about(drawn, "count_drawn"))


def _total(hand: Sum, handicap: int) -> Step:
    total = hand.total - handicap
    lines = [word("total", total=hand.total)]
    if handicap:
        lines.append(word("total_in_points", total=total))
    if hand.is_for_marks:
        lines.append(word("worth_laydown" if hand.laydown else "worth_marks"))
    elif limit := limit_for(total, len(hand.offs)):
        lines.append(word("worth", limit=limit, budget=loss_budget(LOWEST_BID), least=loss_budget(limit)))
    else:
        lines.append(word("worth_nothing", needed=RULE.to_bid))
    return Step(word("title_total"), (), tuple(lines))
