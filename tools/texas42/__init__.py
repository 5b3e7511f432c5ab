"""The rules and exact odds of the domino game 42, and the site that teaches them."""

from .game.calls import Call
from .game.errors import GameError, NotationError, RuleError
from .game.notation import parse_call, parse_contract, parse_tiles
from .game.tiles import TILES, Tile
from .game.tricks import legal_plays, resolve_trick
from .odds.catalog import figures
from .odds.chances import chance
from .odds.evaluator.verdict import evaluate_hand
from .odds.figure import Figure
from .odds.hands import all_hands

__all__ = [
    "TILES",
    "Call",
    "Figure",
    "GameError",
    "NotationError",
    "RuleError",
    "Tile",
    "all_hands",
    "chance",
    "evaluate_hand",
    "figures",
    "legal_plays",
    "parse_call",
    "parse_contract",
    "parse_tiles",
    "resolve_trick",
]
