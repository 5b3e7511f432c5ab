"""The kinds of setting that a tool's link can hold, and how each is checked."""

import re
from dataclasses import dataclass
from typing import Literal

from ...game.bids import BIDS
from ...game.errors import RuleError
from ...game.notation import parse_call, parse_contract, parse_tiles
from ...game.phrases import say
from ...game.seats import Seat
from ...game.tiles import TILES

SEAT_NAMES = {name: seat for seat in Seat for name in (str(seat.value), seat.label.lower())}
BID_NAMES = "|".join(["pass", *map(str, BIDS)])


@dataclass(frozen=True)
class Setting:
    """Mirrored in the browser by settings.js."""

    kind: Literal["tiles", "play", "call", "contract", "bid", "seat", "word", "text"]
    pattern: str = ""
    """What the value must match, for the kinds that have no reader of their own."""
    refusal: str = ""
    blank: str = ""
    """Its value after a reset."""
    is_list: bool = False
    most: int = len(TILES)
    """How many tiles, or items of a list, it may hold."""
    too_many: str = ""

    def check(self, value: str) -> None:
        if not value:
            return
        items = value.split(",") if self.is_list else [value]
        if self.kind == "call":
            parse_call(value)
        elif self.kind == "contract":
            parse_contract(value)
        for item in items:
            if self.pattern and not re.fullmatch(self.pattern, item.lower()):
                raise RuleError(self.refusal.format(text=item))
        given = len(parse_tiles(value)) if self.kind in ("tiles", "play") else len(items)
        if given > self.most:
            raise RuleError(self.too_many.format(given=given))


def tiles_setting(what: str, most: int) -> Setting:
    return Setting("tiles", most=most, too_many=say("wrong_number", what=what, wanted=most, given="{given}"))


def seat_setting(blank: str = "") -> Setting:
    return Setting("seat", "|".join(SEAT_NAMES), say("not_a_seat", text="{text}"), blank)


def bid_setting(blank: str = "") -> Setting:
    return Setting("bid", BID_NAMES, say("not_a_bid", text="{text}"), blank)


def word_setting(pattern: str, what: str) -> Setting:
    return Setting("word", pattern, f"This link looks damaged: “{{text}}” is not {what}.")
