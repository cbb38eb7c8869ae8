"""The arrow, the hourglass and OS_Confirm's mouse: our own drawings, in the measured sizes and colours."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..vdu._font import FONT, unpack_glyph

_CLEAR, _CYAN, _NAVY, _BLUE, _RED = np.frombuffer(
    bytes.fromhex("00000000 00FFFFFF 000099FF 0000FFFF FF0000FF"), np.uint32
)


@dataclass(frozen=True, eq=False)
class Shape:
    rgba: NDArray[np.uint32]  # 0 is transparent
    hot_spot: tuple[int, int]


def _drawn(picture: str, ink: np.uint32) -> NDArray[np.uint32]:
    colours = {".": _CLEAR, "o": _CYAN, "#": ink}
    return np.array([[colours[mark] for mark in row] for row in picture.split()], np.uint32)


_ARROW = """
    oo.........
    o#o........
    o##o.......
    o##o.......
    o###o......
    o####o.....
    o####o.....
    o#####o....
    o######o...
    o######o...
    o#######o..
    o########o.
    o#########o
    o#####ooooo
    o##o##o....
    o#ooo##o...
    oo..o##o...
    .....o##o..
    .....o##o..
    ......o##o.
    ......o##o.
    .......oo..
"""
ARROW = Shape(_drawn(_ARROW, _NAVY), (0, 0))


def _mouse() -> Shape:
    """A mouse whose left button is marked Y."""
    rgba = np.full((25, 26), _RED)
    rgba[2:-2, 2:-2] = _CYAN
    rgba[[0, 0, -1, -1], [0, -1, 0, -1]] = _CLEAR
    rgba[11, :] = rgba[:11, 9] = rgba[:11, 16] = rgba[3:10, 3:8] = _RED
    rgba[14:22, 2:10][unpack_glyph(FONT[ord("Y")])] = _RED
    return Shape(rgba, (0, 0))


CONFIRM = _mouse()

HOURGLASS_FRAMES = 6
_BULB = (6, 6, 6, 5, 4, 3, 2, 2)  # half the glass's width on each row, from the lid to the neck


@cache
def hourglass(frame: int, percentage: int | None) -> Shape:
    """One of six frames, in which the sand runs from the upper bulb to the lower."""
    glass = np.full((20, 16), _CLEAR)
    glass[[0, 19]] = _CYAN
    glass[[1, 18]] = _BLUE
    for depth, half in enumerate(_BULB):
        upper, lower = 2 + depth, 17 - depth
        for row, has_sand in (upper, depth > frame + 1), (lower, depth <= frame):
            glass[row, 7 - half : 9 + half] = _CYAN
            glass[row, 8 - half : 8 + half] = _BLUE
            if not has_sand:
                glass[row, 9 - half : 7 + half] = _CYAN
    glass[10 + frame % 2 : 17 : 2, 7 + frame % 2] = _BLUE  # the falling grains
    if percentage is None:
        return Shape(glass, (8, 10))
    rgba = np.full((30, 24), _CLEAR)
    rgba[:20, 4:20] = glass
    rgba[21:] = _CYAN
    figure = np.hstack([unpack_glyph(FONT[ord(letter)]) for letter in f"{percentage:02}%"])
    rgba[22:][figure] = _BLUE
    return Shape(rgba, (12, 10))
