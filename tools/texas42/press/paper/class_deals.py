"""The book's examples as they stand at one table: its form of Nel-O, and its price for a Plunge."""

from dataclasses import replace

from ...game import replay
from ...game.bids import MARK
from ...game.contracts import Contract
from ...game.errors import RuleError
from ...game.house import HouseRules
from ...game.specials import NelO
from ..blocks.deal import Deal
from ..blocks.examples import Trick
from ..markup.parts import Part


def at_table(part: Part, rules: HouseRules) -> Part | None:
    """None if it could not happen there."""
    if isinstance(part, Deal):
        return _priced(part, rules) if part.special else _named(part, rules)
    call = part.trick.call if isinstance(part, Trick) else getattr(part, "call", None)
    is_allowed = call is None or call in rules.calls(MARK)
    return part if is_allowed else None


def _priced(deal: Deal, rules: HouseRules) -> Deal | None:
    """A Splash and a Plunge are played alike, so a deal serves for either."""
    bidder = deal.won.bidder
    prices = rules.on_doubles
    doubles = sum(tile.is_double for tile in deal.start.hands[bidder])
    other_bids = [bid for seat, bid in deal.auction.items() if bid and seat is not bidder]
    to_beat = max(other_bids, default=0)
    for name in (deal.special.lower(), *prices):
        if name not in prices:
            continue
        bid = prices[name].marks * MARK
        if doubles >= prices[name].doubles and bid > to_beat:
            won = replace(deal.won, bid=bid)
            auction = deal.auction | {bidder: bid}
            return _named(replace(deal, special=name.capitalize(), won=won, auction=auction), rules)
    return None


def _named(deal: Deal, rules: HouseRules) -> Deal | None:
    """A deal at Nel-O may take the table's own form of it, if it plays out in the same way."""
    *before_shaker, _ = deal.auction.values()
    allowed = rules.calls(deal.won.bid, deal.special, is_forced=not any(before_shaker))
    if deal.start.call in allowed:
        return deal
    if isinstance(deal.start.call, NelO):
        for call in allowed:
            if isinstance(call, NelO) and _plays_alike(deal, call):
                return replace(deal, start=replace(deal.start, call=call))
    return None


def _plays_alike(deal: Deal, call: Contract) -> bool:
    if not deal.steps:
        return True
    last = deal.steps[-1]
    try:
        position = replay.replay(call, deal.start.hands, last.played, deal.start.leader)
    except RuleError:
        return False
    return position.turn is last.position.turn
