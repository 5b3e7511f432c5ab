"""What the lab has measured in computer play. These are samples, so pages quote them only as counts."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

GROUPS = {
    "bidder": "As the bidder",
    "partner": "As the bidder’s partner",
    "defender": "As a defender",
    "following": "When you follow, in any seat",
    "eighty-four": "Stopping an 84",
    "nel-o": "At Nel-O",
}


@dataclass(frozen=True)
class Measurement:
    gain: float
    """In a hundred hands or games."""
    error: float
    trials: int
    group: str = ""
    title: str = ""
    address: str = ""
    sentence: str = ""
    """Only a habit has these four. The lab copies them from the habit's code, in web/coach/habits/list.js."""

    @property
    def shown(self) -> str:
        return str(round(abs(self.gain)))

    def gain_on(self, other: "Measurement") -> int:
        return round(self.gain) - round(other.gain)

    @property
    def short_of_even(self) -> int:
        return 50 - round(self.gain)


@cache
def _sections() -> dict[str, dict[str, Measurement]]:
    saved = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    sections = {}
    for title, section in saved.items():
        sections[title] = {name: Measurement(**fields) for name, fields in section.items()}
    return sections


def habits() -> dict[str, Measurement]:
    return _sections()["habits"]


def measurements() -> dict[str, Measurement]:
    return {name: one for section in _sections().values() for name, one in section.items()}
