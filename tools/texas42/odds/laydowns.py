"""Laydowns: hands that win all seven tricks in some fixed order, however the rest lie."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ..game.calls import Call
from ..game.contracts import Contract
from ..game.suits import Suit
from ..game.tiles import Tile, mask_of
from .hands import Masks, held


def is_laydown(hands: Masks, call: Call) -> NDArray[np.bool_]:
    """Test each suit in turn, carrying forward only the hands that are still unbeaten."""
    has_half_the_trumps = 2 * held(hands, call.trumps) >= len(call.trumps)  # fewer cannot draw the rest
    unbeaten = np.flatnonzero(has_half_the_trumps)
    for suit in call.suits:
        if unbeaten.size:
            unbeaten = unbeaten[_suit_runs(hands[unbeaten], call, suit)]
    found = np.zeros(len(hands), dtype=np.bool_)
    found[unbeaten] = True
    return found


def order_of_play(hand: Iterable[Tile], call: Contract) -> tuple[Tile, ...]:
    """Trumps first, then suit by suit, each from the top. A laydown cannot lose this way."""
    tiles = set(hand)
    every_tile = [tile for suit in call.suits for tile in call.leads(suit)]
    return tuple(tile for tile in every_tile if tile in tiles)


def _suit_runs(hands: Masks, call: Call, suit: Suit) -> NDArray[np.bool_]:
    """Whether every tile that leads this suit must win.

    A boss has no higher tile outside the hand. Each one led draws at least one outside tile,
    so enough bosses empty the suit and make the lower tiles good. Trump must be emptied in any case.
    """
    ranking = call.ranking(suit)
    leads = call.leads(suit)
    bosses = np.zeros(len(hands), dtype=np.uint8)
    for place, tile in enumerate(ranking, start=1):
        if tile in leads:
            top_run = np.uint32(mask_of(ranking[:place]))
            bosses += (hands & top_run) == top_run
    empties: NDArray[np.bool_] = bosses + held(hands, ranking) >= len(ranking)
    if suit is call.trump:
        return empties
    are_all_bosses: NDArray[np.bool_] = bosses == held(hands, leads)
    return empties | are_all_bosses
