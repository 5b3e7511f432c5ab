"""Lessons from self-play, which selfplay.js plays under Node with the site's own scripts."""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SLOTS = 7
Bytes = NDArray[np.uint8]


class Lessons(NamedTuple):
    """Choices, each with up to seven tiles. Those tried were played out in the same deal."""

    whole: Bytes
    each: Bytes
    tried: Bytes
    won: Bytes


class Table:
    """One Node process. Weights and lessons pass through files."""

    def __init__(self) -> None:
        script = Path(__file__).with_name("selfplay.js")
        self._node = subprocess.Popen(["node", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.shapes: dict[str, tuple[int, int]] = json.loads(self._reply())

    def start(self, weights: Path, seeds: tuple[int, ...], wanted: int, lessons: Path) -> None:
        job = {"seeds": seeds, "wanted": wanted, "weights": str(weights), "lessons": str(lessons)}
        print(json.dumps(job), file=self._node.stdin, flush=True)

    def wait(self) -> None:
        self._reply()

    def examples(self, wanted: int, lessons: Path) -> list[dict[str, object]]:
        """Positions from random play, whose inputs are written as lessons."""
        print(json.dumps({"examples": wanted, "lessons": str(lessons)}), file=self._node.stdin, flush=True)
        return list(json.loads(self._reply()))

    def read(self, lessons: Path) -> Bytes:
        """A row for each lesson; see `unpack`."""
        slot_width = self.shapes["each"][0] + 2  # a tile's inputs, whether it was tried, and whether it won
        width = self.shapes["whole"][0] + SLOTS * slot_width
        return np.memmap(lessons, np.uint8, "r").reshape(-1, width)

    def _reply(self) -> str:
        assert self._node.stdout
        line = self._node.stdout.readline()
        if not line:
            raise SystemExit("Self-play stopped; Node's message is above.")
        return line


def unpack(rows: Bytes, inputs: int) -> Lessons:
    slots = rows[:, inputs:].reshape(len(rows), SLOTS, -1)
    return Lessons(whole=rows[:, :inputs], each=slots[..., :-2], tried=slots[..., -2], won=slots[..., -1])
