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
    return part if call is None or call in rules.calls(MARK) else None


def _priced(deal: Deal, rules: HouseRules) -> Deal | None:
    """A Splash and a Plunge are played alike, so a deal serves for either."""
    bidder = deal.won.bidder
    prices = rules.on_doubles
    doubles = sum(tile.is_double for tile in deal.start.hands[bidder])
    others = max((bid or 0 for seat, bid in deal.auction.items() if seat is not bidder), default=0)
    for name in (deal.special.lower(), *prices):
        if (price := prices.get(name)) and price.doubles <= doubles and (bid := price.marks * MARK) > others:
            won = replace(deal.won, bid=bid)
            auction = deal.auction | {bidder: bid}
            return _named(replace(deal, special=name.capitalize(), won=won, auction=auction), rules)
    return None


def _named(deal: Deal, rules: HouseRules) -> Deal | None:
    allowed = rules.calls(deal.won.bid, deal.special, is_forced=not any(list(deal.auction.values())[:3]))
    if deal.start.call in allowed:
        return deal
    forms = [call for call in allowed if isinstance(call, NelO) and isinstance(deal.start.call, NelO)]
    call = next((form for form in forms if _plays_alike(deal, form)), None)
    return replace(deal, start=replace(deal.start, call=call)) if call else None


def _plays_alike(deal: Deal, call: Contract) -> bool:
    position = replay.deal(call, deal.start.hands, deal.start.leader)
    try:
        for tile in deal.steps[-1].played if deal.steps else ():
            position = position.play(tile)
    except RuleError:
        return False
    return not deal.steps or position.turn is deal.steps[-1].position.turn
