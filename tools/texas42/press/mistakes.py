"""Gather everything that is wrong with the content, so that one run reports it all."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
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
    """One mistake. Without a place, it takes that of the `Mistakes.at` around it."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(f"{place}: {message}" if place else message)
        self.message = message
        self.place = place


class TemplateError(BuildError):
    """A fault in a template, style or script. It is never an author's mistake, so it stops the build at once."""

    def __init__(self, cause: str, place: Place) -> None:
        super().__init__(f"{place}: Template error: {cause}")


class ContentMistakesError(BuildError):
    """Every mistake that was found in the content."""


class UnreadableError(ContentError):
    """A file of which nothing could be read."""


class CrossReferenceError(ContentError):
    """A name that another file ought to define. Not reported while some file is unreadable, lest it bury the cause."""


class Mistakes:
    def __init__(self) -> None:
        self._found: dict[tuple[Place, str], type[Exception]] = {}
        self._warnings: set[tuple[Place, str]] = set()

    def add(self, place: Place, message: str, kind: type[Exception] = ContentError) -> None:
        self._found[place, message] = kind

    def warn(self, place: Place, message: str) -> None:
        """Something that the author should know, but that need not stop the build."""
        self._warnings.add((place, message))

    @property
    def warnings(self) -> list[str]:
        return [f"{place}: Warning: {message}" for place, message in sorted(self._warnings)]

    def extend(self, other: "Mistakes") -> None:
        self._found.update(other._found)
        self._warnings |= other._warnings

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Note a mistake raised in the block, and carry on after it."""
        try:
            yield
        except ContentError as error:
            self.add(error.place or place, error.message, type(error))
        except GameError as error:
            self.add(place, str(error))

    def raise_if_any(self) -> None:
        hidden = CrossReferenceError if UnreadableError in self._found.values() else None
        found = sorted(mistake for mistake, kind in self._found.items() if kind is not hidden)
        if found:
            lines = [f"{place}: {message}" for place, message in found]
            raise ContentMistakesError(
                "\n".join([*lines, f"{counted(len(found), 'mistake')}. The site was not changed."])
            )
