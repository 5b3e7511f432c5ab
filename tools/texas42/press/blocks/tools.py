"""Place a tool on a page. A tool is a template in templates/tools and a script of the same name."""

from markupsafe import Markup

from ..problems import ContentError, unknown
from .block import Block


def tool(block: Block) -> Markup:
    context, place = block.context, block.place.at(block.place.line + 1)
    known = [path.stem for path in (context.edition.templates.folder / "tools").glob("*.html")]
    if block.name not in known:
        raise ContentError(unknown("tool", block.name, known), place)
    context.scripts.append(f"tools/{block.name}.js")
    return context.component(f"tools/{block.name}")
