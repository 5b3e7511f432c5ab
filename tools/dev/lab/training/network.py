"""The network as it is trained. web/engine/network.js is the same function."""

import jax
import jax.numpy as jnp

from .lessons import Lessons

Weights = dict[str, jax.Array]

TILES = 28
SHARPNESS = 5.0
"""Lessons count most for the tiles that look best, since those decide the play: by a softmax of this much merit."""
EVEN_SHARE = 0.2
"""The part of each lesson's weight that is shared evenly, so that poor tiles are priced too."""
LEVEL_WEIGHT = 0.04
"""How much the level of the chances counts beside the gaps between them."""


def fresh(shapes: dict[str, tuple[int, int]], seed: int) -> Weights:
    spread = {"whole": 0.1, "first": 0.04, "second": 0.04, "last": 0.01, "each": 0.2}
    keys = jax.random.split(jax.random.key(seed), len(shapes))
    return {name: spread[name] * jax.random.normal(key, shapes[name]) for name, key in zip(shapes, keys, strict=True)}


def merits(weights: Weights, lessons: Lessons) -> jax.Array:
    """By slot, the log-odds that playing the tile wins the hand."""
    whole = jnp.asarray(lessons.whole, jnp.float32)
    each = jnp.asarray(lessons.each, jnp.float32)
    trunk = whole @ weights["whole"]
    trunk += jax.nn.relu(trunk) @ weights["first"]
    trunk += jax.nn.relu(trunk) @ weights["second"]
    out = (jax.nn.relu(trunk) @ weights["last"])[:, None]

    # The trunk's output has four parts. The first two are the biases and the output weights of a small layer that
    # looks at each tile. Then come a merit for each of the 28 tiles by name, and one that all the tiles share.
    focus = weights["each"].shape[1]
    biases = out[..., :focus]
    gains = out[..., focus : 2 * focus]
    named_merits = out[..., 2 * focus : 2 * focus + TILES]
    shared_merit = out[..., 2 * focus + TILES]

    seen = jax.nn.relu(biases + each @ weights["each"])
    which_tile = each[..., :TILES]
    return (seen * gains).sum(-1) + (which_tile * named_merits).sum(-1) + shared_merit


def loss(weights: Weights, lessons: Lessons) -> tuple[jax.Array, jax.Array]:
    """Also gives the share of hands that the best-looking tile won, over that of a tile picked at random."""
    merit = merits(weights, lessons)
    tried = lessons.tried > 0
    won = jnp.asarray(lessons.won, jnp.float32)
    even = tried / tried.sum(1, keepdims=True)
    ranked = jax.lax.stop_gradient(jnp.where(tried, merit, -jnp.inf))
    share = (1 - EVEN_SHARE) * jax.nn.softmax(SHARPNESS * ranked) + EVEN_SHARE * even
    miss = jax.nn.sigmoid(merit) - won
    mean_miss = (share * miss).sum(1, keepdims=True)
    gaps = (miss - mean_miss) ** 2
    level = jax.nn.softplus(merit) - won * merit  # the cross-entropy of each chance
    best_looking = ranked.argmax(1)[:, None]
    won_by_best = jnp.take_along_axis(won, best_looking, 1).mean()
    won_at_random = (even * won).sum(1).mean()
    by_lesson = (share * (gaps + LEVEL_WEIGHT * level)).sum(1)
    return by_lesson.mean(), won_by_best - won_at_random
