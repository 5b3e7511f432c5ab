"""For maintainers only: not part of the installed package."""
