"""Released names, which are now in edition.py."""

from ..edition import Edition, Mention

__all__ = ["Edition", "Mention"]
