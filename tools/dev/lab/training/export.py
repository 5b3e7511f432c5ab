"""Write the trained weights for the site, and a record of what they compute, which a test holds the scripts to."""

import json
from pathlib import Path

import jax.numpy as jnp
import numpy as np

from .lessons import Table, unpack
from .network import Weights, merits

ROOT = Path(__file__).parents[4]
WEIGHTS = ROOT / "tools/web/engine/weights.bin"
RECORD = ROOT / "tests/lab/network.json"
RECORDED = 60
_LARGEST_STEP = np.float32(127)
"""The most that a signed byte holds."""


def export(weights: Weights, folder: Path) -> None:
    """Each row gets a scale, and each weight a signed byte."""
    scales = {name: np.abs(matrix).max(1, keepdims=True) / _LARGEST_STEP for name, matrix in weights.items()}
    steps = {name: np.rint(np.asarray(matrix) / scales[name]).astype(np.int8) for name, matrix in weights.items()}
    WEIGHTS.write_bytes(b"".join(part.tobytes() for part in (*scales.values(), *steps.values())))

    table = Table()
    shipped = {name: jnp.asarray(scales[name] * steps[name]) for name in weights}
    positions = table.examples(RECORDED, folder / "examples")
    lessons = unpack(table.read(folder / "examples"), table.shapes["whole"][0])
    found = np.asarray(merits(shipped, lessons), float).round(4)
    lines = [
        json.dumps(position | {"merits": row[tried > 0].tolist()})
        for position, row, tried in zip(positions, found, lessons.tried, strict=True)
    ]
    RECORD.write_text("[\n" + ",\n".join(lines) + "\n]\n")
