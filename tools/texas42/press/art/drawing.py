"""Tiles, tallies and QR codes as inline SVG. Colours come from the style sheet."""

import re
from functools import cache

import segno
from markupsafe import Markup, escape

from ...game.tiles import TILES, Tile

# Pips on a three-by-three grid as (across, along) the tile, from its centre.
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS = (
    (),
    ((0, 0),),
    _CORNERS[2:],
    (*_CORNERS[2:], (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (-1, 0), (1, 0)),
)
ALL_STROKES = ("M6 54 22 6", "M22 6 38 54", "M12 37H32", "M52 6V54", "M52 54H76", "M90 6V54", "M90 54H114")

_STAR = "l2.9 6.3 6.8.8-5 4.7 1.3 6.8-6-3.4-6 3.4 1.3-6.8-5-4.7 6.8-.8z"
_TILE_IN_TEXT = re.compile(r"\b(?P<high>[0-6])-(?P<low>[0-6])\b(?P<punctuation>[.,:;?)]*)")
_LONGEST_WHOLE_FRACTION = 14

# A standing tile is drawn 40 units wide and 76 high, and its marks hang from its foot.
_MIDDLE = 20
_UPPER_CENTRE = 20
_LOWER_CENTRE = 56
_PIP_SPACING = 10
_MARK_SHIFT = 11
"""How far a star and a coin each stand from the middle, when a tile has both."""
_TALLY_WIDTH = 120


def _face(tile: Tile) -> str:
    """A standing tile, high end up."""
    # A round-capped stroke of no length is a dot, so one short path draws every pip.
    pips = ""
    for centre, end in ((_UPPER_CENTRE, tile.high), (_LOWER_CENTRE, tile.low)):
        for across, along in PIPS[end]:
            pips += f"M{_MIDDLE + _PIP_SPACING * across} {centre + _PIP_SPACING * along}h0"
    bone = '<rect x="1" y="1" width="38" height="74" rx="6"/><path class="bar" d="M6 38h28"/>'
    return f'{bone}<path class="pips" d="{pips}"/>'


def _marks(is_trump: bool, count: int) -> str:
    shift = _MARK_SHIFT if is_trump and count else 0
    marks = ""
    if is_trump:
        marks += f'<path class="star" d="M{_MIDDLE - shift} 71.5{_STAR}"/>'
    if count:
        x = _MIDDLE + shift
        marks += f'<circle cx="{x}" cy="80" r="8.5"/><text x="{x}" y="84">{count}</text>'
    return marks


def _marks_name(is_trump: bool, count: int) -> str:
    return f"m_{int(is_trump)}{count}"


def _all_shapes() -> dict[str, str]:
    shapes = {f"t_{tile.index}": _face(tile) for tile in TILES}
    for is_trump in (False, True):
        for count in (0, 5, 10):
            if is_trump or count:
                shapes[_marks_name(is_trump, count)] = _marks(is_trump, count)
    return shapes


_SHAPES = _all_shapes()


def tile_store(html: str) -> Markup:
    """Stands once in a page, with the shapes that its tiles refer to, which halves their bytes."""
    used = (name for name in _SHAPES if f'<use href="#{name}"' in html)
    shapes = "".join(f'<g class="tile-art" id="{name}">{_SHAPES[name]}</g>' for name in used)
    return Markup(f'<svg class="tile-store" aria-hidden="true"><defs>{shapes}</defs></svg>')


def _shape(name: str, is_whole: bool, transform: str = "") -> str:
    """A whole shape needs no store, and a script can lay it out sooner."""
    moved = f' transform="{transform}"' if transform else ""
    if not is_whole:
        return f'<use href="#{name}"{moved}/>'
    return f"<g{moved}>{_SHAPES[name]}</g>" if moved else _SHAPES[name]


@cache
def flat_tile(tile: Tile, *, is_whole: bool = False, is_numbered: bool = True) -> Markup:
    """A tile lying in a line of text. Its pips are too small to count there, so its numbers stand beside it."""
    face = _shape(f"t_{tile.index}", is_whole, "rotate(-90 20 20)")
    if is_numbered:
        kind = "flat"
        width = 130
        numbers = f'<text x="82" y="32">{tile}</text>'
    else:
        kind = "emblem"
        width = 76
        numbers = ""
    return Markup(
        f'<svg class="tile {kind}" role="img" aria-label="{tile.spoken}" viewBox="0 0 {width} 40">{face}{numbers}</svg>'
    )


@cache
def upright_tile(
    tile: Tile, is_trump: bool = False, top: int | None = None, *, is_whole: bool = False, scores: bool = True
) -> Markup:
    """A standing tile, with a star if it is a trump and a coin if it scores. `top` is the upper number."""
    count = tile.count if scores else 0
    classes = "tile"
    name = tile.spoken
    if is_trump:
        classes += " trump"
        name += ", trump"
    if count:
        name += f", {count} count"
    is_turned = top == tile.low and not tile.is_double
    face = _shape(f"t_{tile.index}", is_whole, "rotate(180 20 38)" if is_turned else "")
    marks = _shape(_marks_name(is_trump, count), is_whole) if is_trump or count else ""
    return Markup(f'<svg class="{classes}" role="img" aria-label="{name}" viewBox="0 0 40 88">{face}{marks}</svg>')


def with_tiles(sentence: str) -> Markup:
    """Draw each tile that one of our own sentences names."""
    drawn = Markup()
    position = 0
    for found in _TILE_IN_TEXT.finditer(sentence):
        tile = Tile(int(found["high"]), int(found["low"]))
        drawn += escape(sentence[position : found.start()])
        drawn += kept_whole(flat_tile(tile), found["punctuation"])
        position = found.end()
    return drawn + escape(sentence[position:])


def kept_whole(drawn: Markup, punctuation: str) -> Markup:
    """A browser may break a line between a picture or button and the comma after it."""
    return Markup('<span class="whole">{}{}</span>').format(drawn, punctuation) if punctuation else drawn


def breakable(fraction: object) -> Markup:
    """A fraction stays whole, unless it is too long for a phone's line of doubled text."""
    text = str(fraction)
    if len(text) <= _LONGEST_WHOLE_FRACTION:
        return escape(fraction)
    return Markup("/<wbr>").join(text.split("/"))


def strokes(goal: int) -> tuple[str, ...]:
    """One for each mark in a game. Seven spell ALL, and any other number stand in a row."""
    if goal == len(ALL_STROKES):
        return ALL_STROKES
    middles = [round(_TALLY_WIDTH * (place + 0.5) / goal) for place in range(goal)]
    return tuple(f"M{x} 6V54" for x in middles)


def tally(marks: int) -> Markup:
    """The word ALL, with one stroke drawn for each mark."""
    won = "".join(ALL_STROKES[:marks])
    to_come = "".join(ALL_STROKES[marks:])
    return Markup(
        f'<svg class="tally" role="img" aria-label="{marks} of 7 marks" viewBox="0 0 {_TALLY_WIDTH} 60">'
        f'<path class="to-come" d="{to_come}"/><path d="{won}"/></svg>'
    )


def qr_code(address: str) -> Markup:
    return Markup(segno.make_qr(address).svg_inline(omitsize=True, light="#fff"))
