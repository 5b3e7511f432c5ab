"""Every kind of block, by the name on its fence."""

from collections.abc import Callable

from markdown_it.token import Token
from markupsafe import Markup

from ...game.phrases import unknown
from ..markup.context import Context
from ..problems import ContentError
from . import deal, examples, listings, pictures, tools
from .block import Block

BLOCKS: dict[str, Callable[[Block], Markup]] = {
    "tiles": pictures.tiles,
    "suits": pictures.suits,
    "picture": pictures.picture,
    "trick": examples.trick,
    "follow": examples.follow,
    "hand": examples.hand,
    "deal": deal.deal,
    "table": listings.table,
    "list": listings.listing,
    "tool": tools.tool,
    "text": lambda block: Markup("<pre><code>{}</code></pre>\n").format(block.text),
}


def render_block(context: Context, fence: Token) -> Markup:
    kind = fence.info.strip().lower() or "text"
    if kind not in BLOCKS:
        raise ContentError(unknown("block", kind, BLOCKS))
    return BLOCKS[kind](Block(context, fence.content, fence.meta["place"]))
