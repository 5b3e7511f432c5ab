"""Jinja, with strict names and errors that point at the template's own line."""

import re
import traceback
from pathlib import Path

from jinja2 import (
    Environment,
    FileSystemBytecodeCache,
    FileSystemLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
)
from jinja2.ext import Extension
from markupsafe import Markup

from ...game.bids import BIDS, bid_name
from ...game.calls import Call
from ...game.house import MOST_CHARACTERS, MOST_LINES
from ...game.house_questions import HEADINGS, QUESTIONS
from ...game.phrases import counted
from ...game.seats import Seat
from ...game.specials import SPECIALS
from ..art import drawing
from ..content.packs import packs
from ..content.printables import printables
from ..markup.roles import QuotedFigure
from ..memory import fingerprint
from ..mistakes import Place, TemplateError
from ..toolbox.themes import PATH

_CACHED_AS = f"texas42-{fingerprint(Path(__file__).read_bytes())}-%s.cache"
"""Jinja keeps compiled templates in the user's temporary folder. It notices a changed template, but not this file."""


class _Unindented(Extension):
    """A template's indentation is for its authors. Readers need not download it."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class Templates:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._jinja = Environment(
            loader=FileSystemLoader(folder, encoding="utf-8-sig"),
            extensions=[_Unindented],
            bytecode_cache=FileSystemBytecodeCache(pattern=_CACHED_AS),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # folding constants takes longer than it saves
        )
        self._jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
        self._jinja.filters.update(
            breakable=drawing.breakable,
            with_tiles=drawing.with_tiles,
            kept_whole=drawing.kept_whole,
            bid_name=bid_name,
            counted=counted,
            qr_code=drawing.qr_code,
        )
        self._jinja.globals.update(
            upright_tile=drawing.upright_tile,
            flat_tile=drawing.flat_tile,
            packs=packs,
            printables=printables,
            tally=drawing.tally,
            CALLS=list(Call),
            SEATS=list(Seat),
            BIDS=BIDS,
            PATH=PATH,
            SPECIALS=SPECIALS,
            QUESTIONS=QUESTIONS,
            HEADINGS=HEADINGS,
            MOST_LINES=MOST_LINES,
            MOST_CHARACTERS=MOST_CHARACTERS,
            QuotedFigure=QuotedFigure,
        )

    def render(self, name: str, /, **values: object) -> Markup:
        try:
            return Markup(self._jinja.get_template(name).render(values))
        except TemplateSyntaxError as error:
            place = Place(Path(error.filename or self.folder / name), error.lineno)
            raise TemplateError(str(error.message), place) from error
        except (TemplateNotFound, UndefinedError) as error:
            cause = f"there is no {error.name}" if isinstance(error, TemplateNotFound) else error
            raise TemplateError(str(cause), self._origin(error, name)) from error

    def _origin(self, error: Exception, name: str) -> Place:
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if Path(frame.filename).is_relative_to(self.folder):
                return Place(Path(frame.filename), frame.lineno or 0)
        return Place(self.folder / name)
