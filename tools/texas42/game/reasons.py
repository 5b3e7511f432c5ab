"""Choose the sentences that explain a trick. Mirrored in the browser by reasons.js."""

from collections.abc import Sequence
from typing import NamedTuple

from .contracts import Contract
from .phrases import PLACES, counted, listed, say
from .seats import Seat
from .specials import from_seven
from .suits import Suit
from .tiles import Tile, count_in


class Choice(NamedTuple):
    """Why a hand may play what it may."""

    lead: str
    duty: str
    exclusions: tuple[str, ...]
    """Why any other tile does not qualify."""


def a_trick(call: Contract) -> str:
    """How to start a sentence about the number of tiles in one."""
    return "A trick" if call.trick_size == len(Seat) else "With partner sitting out, a trick"


def lead(call: Contract, tile: Tile) -> str:
    """Which suit a lead calls for, and why."""
    suit = call.suit_led(tile)
    if not call.suits:
        phrase = "lead_sevens"
    elif call.is_trump(tile):
        phrase = "lead_trump" if suit == tile.high else "lead_trump_low_end"
    elif call.trump is None:
        phrase = "lead_doubles_suit" if suit is call.own_suit else "lead_no_trump"
    else:
        phrase = "lead_double" if tile.is_double else "lead_high_end"
    return say(phrase, tile=tile, suit=suit, Suit=str(suit).capitalize(), high=Suit(tile.high))


def standings(call: Contract, tiles: Sequence[Tile]) -> list[str]:
    """One entry for each tile played."""
    if not call.suits:
        return [_pips(tile) for tile in tiles]
    first, *others = tiles
    suit = call.suit_led(first)
    place = say("lead_place", place=_place(call.ranking(suit), first))
    return [f"{lead(call, first)} {place}", *(_standing(call, suit, tile) for tile in others)]


def victory(call: Contract, tiles: Sequence[Tile], winner: int) -> str:
    best = tiles[winner]
    if not call.suits:
        nearest = [tile for tile in tiles if from_seven(tile) == from_seven(best)]
        return say("wins_earliest" if len(nearest) > 1 else "wins_nearest", tile=best)
    trumps_played = sum(map(call.is_trump, tiles))
    if not call.trumps:
        phrase = "wins_no_trump"
    elif trumps_played == 0:
        phrase = "wins_best_of_suit"
    elif trumps_played == 1:
        phrase = "wins_only_trump"
    else:
        phrase = "wins_best_trump"
    return say(phrase, tile=best, suit=call.suit_led(tiles[0]))


def worth(tiles: Sequence[Tile], call: Contract | None = None) -> str:
    if call and call.aim != "points":
        return say(call.aim)
    extras = [say("points_extra", count=tile.count, tile=tile) for tile in tiles if tile.count]
    if not extras:
        return say("points_bare")
    return say("points_count", points=1 + count_in(tiles), extras=", ".join(extras))


def choice(call: Contract, led: Tile, hand: Sequence[Tile]) -> Choice:
    if not call.suits:
        nearest = listed(call.legal(hand, led), "or")
        return Choice(lead(call, led), say("must_be_nearest", tiles=nearest), ())
    suit = call.suit_led(led)
    followers = [tile for tile in hand if tile in call.ranking(suit)]
    if followers:
        phrase = "must_follow" if len(followers) > 1 else "must_follow_one"
        to_explain = [tile for tile in hand if tile not in followers]
    else:
        phrase = "free" if any(map(call.is_trump, hand)) else "free_of_trumping"
        # Every tile may be played, so only those that seem to follow need a word.
        to_explain = [tile for tile in hand if suit.shows_on(tile)]
    duty = say(phrase, suit=suit, tiles=listed(followers, "or"))
    return Choice(lead(call, led), duty, _exclusions(call, suit, to_explain))


def _exclusions(call: Contract, suit: Suit, tiles: Sequence[Tile]) -> tuple[str, ...]:
    """Why each tile does not follow. Those that plainly belong to other suits share one sentence."""
    plain = [tile for tile in tiles if not call.is_trump(tile) and not suit.shows_on(tile)]
    if len(plain) <= 1:
        return tuple(not_following(call, suit, tile) for tile in tiles)
    one_by_one = [not_following(call, suit, tile) for tile in tiles if tile not in plain]
    return (*one_by_one, say("barred_many", tiles=listed(plain), suit=suit))


def following(call: Contract, led: Tile, hand: Sequence[Tile]) -> list[str]:
    """The same, as sentences in reading order."""
    why = choice(call, led, hand)
    return [why.lead, why.duty, *why.exclusions]


def not_following(call: Contract, suit: Suit, tile: Tile) -> str:
    if not call.is_trump(tile):
        return say("disguised_double" if suit.shows_on(tile) else "barred", tile=tile, suit=suit)
    return say("disguised" if suit.shows_on(tile) else "barred_trump", tile=tile, suit=suit)


def _standing(call: Contract, suit: Suit, tile: Tile) -> str:
    if tile in call.ranking(suit):
        return say("follows", tile=tile, suit=suit, place=_place(call.ranking(suit), tile))
    if call.is_trump(tile):
        phrase = "trumps_in_disguise" if suit.shows_on(tile) else "trumps_in"
        return say(phrase, tile=tile, suit=suit, place=_place(call.trumps, tile))
    if call.trump is None:
        is_double_set_apart = suit.shows_on(tile)  # with no trump, only such a tile shows a suit without following it
        return say("discard_double" if is_double_set_apart else "discard_no_trump", tile=tile, suit=suit)
    return say("discard_on_trump" if suit is call.trump else "discard", tile=tile, suit=suit)


def _pips(tile: Tile) -> str:
    phrase = "sevens_away" if from_seven(tile) else "sevens_exact"
    return say(phrase, tile=tile, pips=counted(tile.high + tile.low, "pip"), away=from_seven(tile))


def _place(ranking: Sequence[Tile], tile: Tile) -> str:
    return "lowest" if tile == ranking[-1] else PLACES[ranking.index(tile)]
