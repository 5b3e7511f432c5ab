"""The release number. Packaging reads it from here."""

__version__ = "1.3.0"
