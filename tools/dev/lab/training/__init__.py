"""Trains the player by self-play. Needs the `train` extra."""
