"""The tools and marks of the desktop: our own drawings, in the measured sizes."""

import numpy as np

from ..pen import CLEAR, Colour, Sprite

_COLOURS = {".": CLEAR, "#": Colour.BLACK, **{f"{number:x}": number for number in range(16)}}


def sprite(drawing: str, scale: int = 1) -> Sprite:
    """From rows of hex digits, which are colours. `#` is black too, and `.` is clear."""
    rows = np.array([[_COLOURS[mark] for mark in row] for row in drawing.split()], np.uint8)
    return rows.repeat(scale, axis=0).repeat(scale, axis=1)


def _squares(*squares: tuple[int, int, int, int]) -> Sprite:
    """A tool of squares, each given as x, y, side and colour, from the back to the front."""
    tool = np.full((15, 15), CLEAR, np.uint8)
    for x, y, side, colour in squares:
        tool[y : y + side, x : x + side] = Colour.BLACK
        tool[y + 1 : y + side - 1, x + 1 : x + side - 1] = colour
    return tool


def _quartered(drawing: str) -> Sprite:
    """A symmetric sprite from its top left quarter, with the middle row and column."""
    quarter = sprite(drawing)
    return np.pad(quarter, [(0, side - 1) for side in quarter.shape], "reflect")


_UP = sprite("""
    .......#.......
    ......#0#......
    .....#000#.....
    ....#00000#....
    ...#0000000#...
    ..#000000000#..
    .#00000000000#.
    #####00000#####
    ....#00000#....
    ....#00000#....
    ....#00000#....
    ....#00000#....
    ....#######....
""")
TOOLS = {
    "back": _squares((4, 4, 11, Colour.SLATE), (0, 0, 11, Colour.WHITE)),
    "close": _quartered("..##.... .#00#... #0000#.. #00000## .#000000 ..#00000 ...#0000 ...#0000"),
    "toggle": _squares((0, 0, 15, Colour.DARK), (0, 0, 8, Colour.WHITE)),
    "full": _squares((0, 0, 15, Colour.WHITE), (0, 0, 8, Colour.DARK)),
    "size": _squares((0, 0, 15, Colour.WHITE), (0, 0, 9, Colour.WHITE)),
    "up": _UP,
    "down": _UP[::-1],
    "left": _UP.T,
    "right": _UP.T[:, ::-1],
}
_LOW_TICK = sprite(".........## ........##. .......##.. ......##... ##...##.... .##.##..... ..###......")
TICK = _LOW_TICK.repeat(2, axis=0)
ARROW = sprite("...#.... ...##... ####.#.. #......# ####.#.. ...##... ...#....").repeat(2, axis=0)

_ys, _xs = np.abs(np.indices((22, 22)) - 10.5)  # how far each point of a mark is from its middle


def radio(*, is_on: bool) -> Sprite:
    colours = Colour.GREEN if is_on else Colour.WHITE, Colour.WHITE, Colour.BLACK
    return np.select([_xs + _ys <= reach for reach in (5, 9, 11)], colours, CLEAR).astype(np.uint8)


def option(*, is_on: bool) -> Sprite:
    reach = np.maximum(_xs, _ys)
    star = ((np.minimum(_xs, _ys) < 1) & (reach < 8)) | ((np.abs(_xs - _ys) < 1) & (reach < 6))
    return np.select([reach > 9, star & is_on], [Colour.BLACK, Colour.NAVY], Colour.WHITE).astype(np.uint8)


def warning() -> Sprite:
    """An exclamation mark in a red triangle."""
    rows, columns = np.indices((40, 42))
    across = np.abs(columns - 20.5)
    mark = (across < 2) & (((rows > 14) & (rows < 27)) | ((rows > 28) & (rows < 33)))
    inside = (across < (rows - 8) / 1.9) & (rows < 35)
    triangle = across < (rows + 2) / 1.9
    colours = Colour.BLACK, Colour.WHITE, Colour.RED
    return np.select([mark, inside, triangle], colours, CLEAR).astype(np.uint8)


def shaded(picture: Sprite) -> Sprite:
    return np.where(picture == Colour.BLACK, Colour.SILVER, picture).astype(np.uint8)
