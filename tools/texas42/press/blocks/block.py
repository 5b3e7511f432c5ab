"""One fenced block, as its renderer sees it."""

from dataclasses import dataclass

from markupsafe import Markup

from ..content.fields import Field, Fields, read_lines
from ..markup.context import Context
from ..problems import Place


@dataclass(frozen=True)
class Block:
    context: Context
    text: str
    place: Place

    @property
    def name(self) -> str:
        """The text of a block that only names something."""
        return self.text.strip().lower()

    @property
    def entries(self) -> list[Field]:
        return read_lines(self.text, self.place.at(self.place.line + 1))

    def fields(self, *keys: str) -> Fields:
        return Fields(self.entries, (*keys, "caption"), self.place, self.context.problems)

    def draw(self, component: str, fields: Fields, /, **values: object) -> Markup:
        caption = self.context.prose(fields.find("caption"))
        return self.context.component(f"components/{component}", caption=caption, **values)
