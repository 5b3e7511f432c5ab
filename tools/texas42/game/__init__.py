"""The rules of straight 42, in plain Python."""
