"""Place a tool on a page. A tool is a template in templates/tools and a script of the same name."""

from pathlib import Path

from markupsafe import Markup

from ..problems import ContentError
from .block import Block

_CAN_SHARE = ["drills", "play"]


def tool(block: Block) -> Markup:
    context = block.context
    name = block.name("tool", [path.stem for path in (context.edition.templates.folder / "tools").glob("*.html")])
    present = [Path(script).stem for script in context.scripts if script.startswith("tools/")]
    if present and sorted([*present, name]) != _CAN_SHARE:
        raise ContentError(
            f"This page already has the {present[0]} tool. A page's link can hold only one.", block.first_line
        )
    context.scripts.append(f"tools/{name}.js")
    return context.component(f"tools/{name}")
