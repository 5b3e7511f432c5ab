"""The four seats, in playing order from the reader's chair."""

from enum import IntEnum
from functools import cached_property


class Seat(IntEnum):
    YOU = 0
    LEFT = 1
    PARTNER = 2
    RIGHT = 3

    @property
    def label(self) -> str:
        return self.name.capitalize()

    @property
    def side(self) -> int:
        """0 for you and partner, 1 for the opponents."""
        return self % 2

    @property
    def partner(self) -> "Seat":
        return self.after(2)

    @cached_property
    def round(self) -> tuple["Seat", ...]:
        """All four seats in playing order, starting with this one."""
        return tuple(self.after(turns) for turns in range(4))

    def after(self, turns: int = 1) -> "Seat":
        return Seat((self + turns) % 4)


OTHER_SEATS = (Seat.LEFT, Seat.PARTNER, Seat.RIGHT)
