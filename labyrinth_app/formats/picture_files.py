"""A maze as a picture, or as a puzzle sheet to print. Of a profile they take only the trail's style."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from html import escape
from string import Template

import numpy as np

from riscos_compat.files import png_bytes
from riscos_compat.pen import Colour

from ..model import Cell, Maze
from ..pictures import Appearance, Board, MazePicture, Raster, SvgSurface, trail_through
from ..pictures.svg import hex_colour
from .mazes.picture_grid import exported_pitch, exported_wall
from .outputs import MAZE_PICTURE, SHEET

_PNG_COLOURS = Colour.WHITE, Colour.BLACK, Colour.GREEN, Colour.RED, Colour.NAVY

_FIELD_SIDE = 180  # millimetres
_ON_A_SHEET = Appearance(trail_margin=0.375, mark_margin=0.16)
# It fits A4 and Letter. The marks differ in shape, for printers without colour.
_SHEET = Template("""\
<?xml version="1.0" encoding="UTF-8"?>
<!-- $mark -->
<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="275mm" viewBox="0 10 210 275" \
font-family="sans-serif">
<title>$title, $caption</title>
<style>@page { margin: 0 }</style>
<rect y="10" width="210" height="275" fill="#FFFFFF"/>
<text x="105" y="36" font-size="14" font-weight="bold" text-anchor="middle">$title</text>
<circle cx="68" cy="250" r="3" fill="$green"/><text x="74" y="252" font-size="5.5">$start</text>
<rect x="105.00" y="247.00" width="6" height="6" fill="$red"/>\
<text x="114" y="252" font-size="5.5">$goal</text>
<text x="105" y="268" font-size="3.5" text-anchor="middle">$caption</text>
<g transform="translate(15 54) scale($scale)">
""")


def png(maze: Maze, solution: list[Cell] | None, style: str = "lines") -> bytes:
    """A picture of about 1,200 pixels, with a margin of one cell."""
    from PIL import Image

    pitch = exported_pitch(maze.size)
    board = Board.in_points(maze.size, pitch, line=exported_wall(pitch))
    inside = pitch - exported_wall(pitch)
    paper, wall, start, goal, trail = range(len(_PNG_COLOURS))
    # Half a pixel is added to each margin, so that it does not round down too far.
    trail_margin = (inside // 3 + 0.5) / inside
    mark_margin = (pitch // 8 + 0.5) / inside
    appearance = Appearance(paper, wall, start, goal, trail, trail, style, trail_margin, mark_margin)
    raster = Raster(board)
    MazePicture(maze, appearance, [trail_through(solution or [], appearance)]).draw(raster)
    image = Image.fromarray(np.pad(raster.pixels, pitch))
    image.putpalette(b"".join(bytes.fromhex(hex_colour(colour)[1:]) for colour in _PNG_COLOURS))
    return png_bytes(image, MAZE_PICTURE.mark)


def sheet(
    maze: Maze, solution: list[Cell] | None, caption: str, words: Mapping[str, str], style: str
) -> Iterator[str]:
    """A page in SVG."""
    yield _SHEET.substitute(
        {key: escape(words[key]) for key in ("title", "start", "goal")},
        mark=SHEET.mark,
        caption=escape(caption),
        green=hex_colour(_ON_A_SHEET.start),
        red=hex_colour(_ON_A_SHEET.goal),
        scale=f"{_FIELD_SIDE / maze.size:.8g}",
    )
    surface = SvgSurface(line_width=min(0.12, maze.size / 150))
    appearance = replace(_ON_A_SHEET, trail_style=style)
    MazePicture(maze, appearance, [trail_through(solution or [], appearance)]).draw(surface)
    for element in *surface.elements, "</g>", "</svg>":
        yield element + "\n"
