"""A page once it is checked, and the checking."""

from ._checking import check_page
from ._sections import Document, P, Section

__all__ = ["Document", "P", "Section", "check_page"]
