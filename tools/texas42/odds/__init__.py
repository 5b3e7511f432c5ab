"""Exact counts: of the hands you can draw, and of the ways the other tiles can lie."""
