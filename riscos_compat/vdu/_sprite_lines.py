"""A sprite as plain VDU commands, for a stream that cannot carry the sprite itself."""

from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from . import codes
from ._colours import untinted
from ._geometry import Point
from ._modes import Mode


def sprite_as_lines(pixels: NDArray[np.uint8], corner: Point, mode: Mode, *, is_masked: bool) -> bytes:
    """A line for each run of one colour. `corner` is the bottom left one, in OS units."""
    left, bottom = corner
    commands = []
    for row_number, row in enumerate(pixels[::-1].tolist()):
        y = bottom + (row_number << mode.y_eigen)
        column = 0
        for value, run in groupby(row):
            length = len(list(run))
            if value < mode.colours or not is_masked:
                commands += [
                    _ink(value % mode.colours, mode),
                    codes.plot(codes.MOVE_TO, left + (column << mode.x_eigen), y),
                    codes.plot(codes.LINE_TO, left + ((column + length - 1) << mode.x_eigen), y),
                ]
            column += length
    return b"".join(commands)


def _ink(value: int, mode: Mode) -> bytes:
    if mode.colours < 256:
        return codes.gcol(codes.STORE, value)
    return codes.gcol(codes.STORE, untinted(value)) + codes.tint(codes.FOREGROUND, (value & 3) << 6)
