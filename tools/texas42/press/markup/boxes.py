"""Boxes: `::: name title` … `:::`. Each has a template of the same name in templates/boxes."""

from dataclasses import dataclass

from markdown_it.token import Token

from ...game.phrases import unknown
from ..content.fields import Field
from ..content.markdown import slug
from ..mistakes import Place
from .checker import Checker
from .parts import Part, Prose
from .retired import RULES_BY_TITLE
from .roles import rule_keys

NEEDS_TITLE = {
    "house-rule": True,
    "caution": False,
    "advice": False,
    "myth": True,
    "question": True,
    "doors": False,
    "keep": True,
    "side": True,
}


@dataclass(frozen=True)
class Box(Part):
    kind: str
    title: Prose
    body: Prose
    place: Place
    rule_keys: tuple[str, ...] = ()
    """The house rules whose answers it shows."""

    @property
    def template(self) -> str:
        return f"boxes/{self.kind}"

    @property
    def text(self) -> str:
        return f" {self.title.text} {self.body.text} "

    @property
    def anchor(self) -> str:
        return f"house-{slug(self.title.text)}" if self.kind == "house-rule" else ""


def check_box(checker: Checker, token: Token) -> Box:
    """A box with a mistake keeps its contents, so that what they cite is not reported as well."""
    kind = token.info
    place = token.meta["place"]
    if kind and kind not in NEEDS_TITLE:  # a nameless one is a stray closing line, reported when the page was read
        checker.mistakes.add(place, unknown("box", kind, NEEDS_TITLE))
    elif NEEDS_TITLE.get(kind) and not token.content:
        checker.mistakes.add(place, f"A {kind} box needs a title after its name.")
    title = checker.prose(Field("title", token.content, place))
    body = checker.check(checker, token.children or ())
    keys: tuple[str, ...] = ()
    rule = token.meta.get("rule") or RULES_BY_TITLE.get(slug(title.text))
    if rule:
        with checker.mistakes.at(place):
            keys = rule_keys(rule)
    drawn_as = kind if kind in NEEDS_TITLE else "caution"
    return Box(drawn_as, title, body, place, keys)
