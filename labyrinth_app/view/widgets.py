"""The few things that both the desktop and the exhibit draw: a maze, a legend and a gauge."""

import math
from collections.abc import Iterable

import numpy as np

from riscos_compat.pen import Colour, Pen, Point, Sprite
from riscos_compat.vdu import Rect

from ..pictures import Board, MazePicture, Raster
from ..pictures.board import POINT

_ALIGNMENT = 4  # points; the coarsest pixel
_DANGER = 0.8  # the share of a limit from which a gauge turns red


def in_points(reach: int) -> int:
    """The room for frames that reach so many OS units beyond a field, in whole pixels of any mode."""
    return math.ceil(reach / POINT / _ALIGNMENT) * _ALIGNMENT


def show_picture(pen: Pen, board: Board, picture: MazePicture) -> None:
    """Draw as much of a picture as the pen's area shows, as one sprite."""
    reach = in_points(picture.appearance.reach)
    box = board.box
    part = box.inset(-reach, -reach).within(pen.area.inset(-_ALIGNMENT, -_ALIGNMENT))
    if not part.area:
        return
    # So that a coarse pixel always shows the same point, wherever the area begins.
    part = part._replace(
        x0=part.x0 - (part.x0 - box.x0) % _ALIGNMENT, y0=part.y0 - (part.y0 - box.y0) % _ALIGNMENT
    )
    raster = Raster(board, part)
    picture.draw(raster)
    pen.sprite(part.x0, part.y0, raster.pixels, is_masked=False)


def swatch(colour: int, height: int = 16) -> Sprite:
    """A patch of colour for a legend, with a black rim."""
    return np.pad(np.full((height - 2, 14), colour, np.uint8), 1, constant_values=Colour.BLACK)


def draw_legend(
    pen: Pen,
    first: Rect,
    entries: Iterable[tuple[Sprite, str]],
    *,
    columns: int = 1,
    text_at: Point = (24, 0),
) -> None:
    """Each entry is a sample and its meaning. `first` is the room of the first, and the others follow it."""
    for number, (sample, meaning) in enumerate(entries):
        row, column = divmod(number, columns)
        x = first.x0 + column * first.width
        y = first.y0 + row * first.height
        pen.sprite(x, y, sample)
        pen.text(x + text_at[0], y + text_at[1], meaning)


def draw_gauge(
    pen: Pen, box: Rect, value: int, most: int, colour: int, *, is_limit: bool, rim: Point | None = None
) -> None:
    """A bar that fills a box as far as the value goes. Near a limit it turns red."""
    bar = box.inset(*(rim or pen.grain))
    filled = bar.width * min(value, most) // max(most, 1)
    is_high = is_limit and filled > _DANGER * bar.width
    pen.card(box, Colour.WHITE)
    pen.fill(bar.placed(width=filled), Colour.RED if is_high else colour)
