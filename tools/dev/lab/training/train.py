"""Round after round: play games with the newest weights, then learn from the latest lessons."""

import pickle
from pathlib import Path
from typing import Any

import jax
import numpy as np
import optax

from .lessons import Bytes, Table, unpack
from .network import Weights, fresh, loss

TABLES = 2
LESSONS_A_TABLE = 16_384
REMEMBERED_ROUNDS = 24
BATCH = 4096
STEPS_A_ROUND = 20
RATE = 3e-3
COOLING = 0.6
"""The last share of the rounds, over which the learning rate falls to nothing."""


def train(folder: Path, rounds: int, seed: int) -> Weights:
    """Carries on from the checkpoint in `folder`, if there is one, to the same result as an unbroken run."""
    tables = [Table() for _ in range(TABLES)]
    shapes = tables[0].shapes
    checkpoint = folder / "checkpoint.pickle"
    published = folder / "weights.f32"
    steps = rounds * STEPS_A_ROUND
    cooling_steps = int(COOLING * steps)
    steady_steps = int((1 - COOLING) * steps)
    schedule = optax.linear_schedule(RATE, 0, cooling_steps, steady_steps)
    optimiser = optax.contrib.muon(schedule, beta=0.9, weight_decay=0.03, consistent_rms=0.2)

    def learn(weights: Weights, state: Any, rows: Bytes) -> tuple[Weights, Any, tuple[jax.Array, jax.Array]]:
        figures, slopes = jax.value_and_grad(loss, has_aux=True)(weights, unpack(rows, shapes["whole"][0]))
        changes, state = optimiser.update(slopes, state, weights)
        return optax.apply_updates(weights, changes), state, figures

    step = jax.jit(learn)

    def files(number: int) -> list[Path]:
        return [folder / f"lessons-{number}-{table}" for table in range(TABLES)]

    weights = fresh(shapes, seed)
    done = 0
    state = optimiser.init(weights)
    if checkpoint.exists():
        done, weights, state = pickle.loads(checkpoint.read_bytes())
    for number in range(done, rounds):
        np.concatenate([np.ravel(weights[name]) for name in shapes]).tofile(published)
        for place, (table, file) in enumerate(zip(tables, files(number), strict=True)):
            table.start(published, (seed, number, place), LESSONS_A_TABLE, file)
        for table in tables:
            table.wait()
        # Early lessons go stale quickly, so the memory grows with the run.
        rounds_back = min(number // 4, REMEMBERED_ROUNDS - 1)
        latest = range(number - rounds_back, number + 1)
        memory = [tables[0].read(file) for past in latest for file in files(past)]
        random = np.random.default_rng((seed, number))
        figures = []
        for _ in range(STEPS_A_ROUND):
            shares = random.multinomial(BATCH, [1 / len(memory)] * len(memory))
            rows = [part[random.integers(len(part), size=share)] for part, share in zip(memory, shares, strict=True)]
            weights, state, found = step(weights, state, np.concatenate(rows))
            figures.append(found)
        draft = checkpoint.with_suffix(".draft")
        draft.write_bytes(pickle.dumps((number + 1, weights, state)))
        draft.replace(checkpoint)
        for stale in files(number - REMEMBERED_ROUNDS):
            stale.unlink(missing_ok=True)
        miss, edge = np.mean(figures, 0)
        print(f"Round {number + 1} of {rounds}: loss {miss:.4f}, edge {100 * edge:.2f}", flush=True)
    return {name: weights[name] for name in shapes}
