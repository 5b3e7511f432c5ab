"""Gather everything that is wrong with the content, so that one run reports it all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from ..game.errors import GameError
from ..game.phrases import counted


class BuildError(ValueError):
    """The site was not built. The message is for the person who ran the command."""


@dataclass(frozen=True, order=True)
class Place:
    """A file, and a line in it; line 0 is the file as a whole."""

    path: Path
    line: int = 0

    def __str__(self) -> str:
        here = Path.cwd()
        shown = self.path.relative_to(here) if self.path.is_relative_to(here) else self.path
        return f"{shown}:{self.line}" if self.line else str(shown)

    def at(self, line: int) -> "Place":
        return Place(self.path, line)


class ContentError(BuildError):
    """One mistake. Without a place, it takes that of the `Problems.at` around it."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(f"{place}: {message}" if place else message)
        self.message, self.place = message, place


class Problems:
    def __init__(self) -> None:
        self._found: set[tuple[Place, str]] = set()

    def add(self, place: Place, message: str) -> None:
        self._found.add((place, message))

    def concern(self, path: Path) -> bool:
        return any(place.path == path for place, _ in self._found)

    def extend(self, other: "Problems") -> None:
        self._found |= other._found

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Note a mistake raised in the block, and carry on after it."""
        try:
            yield
        except ContentError as error:
            self.add(error.place or place, error.message)
        except GameError as error:
            self.add(place, str(error))

    def raise_if_any(self) -> None:
        if count := len(self._found):
            lines = [f"{place}: {message}" for place, message in sorted(self._found)]
            raise BuildError("\n".join([*lines, f"{counted(count, 'problem')}. The site was not changed."]))


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest one that is not."""
    nearest = get_close_matches(name[:100], sorted(known), n=1, cutoff=0)
    return f"Unknown {kind} “{name[:100]}”." + (f" The nearest is “{nearest[0]}”." if nearest else "")
