"""Place a tool on a page. A tool is a template in templates/tools and a script of the same name."""

from pathlib import Path

from markupsafe import Markup

from ...game.phrases import unknown
from ..problems import ContentError
from .block import Block

_CAN_SHARE = ["drills", "play"]


def tool(block: Block) -> Markup:
    context, place = block.context, block.place.at(block.place.line + 1)
    known = [path.stem for path in (context.edition.templates.folder / "tools").glob("*.html")]
    if block.name not in known:
        raise ContentError(unknown("tool", block.name, known), place)
    present = [Path(script).stem for script in context.scripts if script.startswith("tools/")]
    if present and sorted([*present, block.name]) != _CAN_SHARE:
        raise ContentError(f"This page already has the {present[0]} tool. A page's link can hold only one.", place)
    context.scripts.append(f"tools/{block.name}.js")
    return context.component(f"tools/{block.name}")
