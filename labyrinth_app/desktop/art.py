"""The application's sprites."""

import numpy as np

from riscos_compat.wimp import CLEAR, Colour, Sprite, sprite

from ..model import Side
from ..model.walls import Flags

APPLICATION = sprite(
    """
    #################
    #aaa#00000000000#
    #aaa888888888800#
    #aaa#00000000800#
    #0f0#####000#8###
    #0f00000#0000800#
    #0fffff0#0888800#
    #00000f0#0800000#
    #####0f0#08######
    #00000f0#0800000#
    #0fffff0#0888800#
    #0000000#0000800#
    #000#########800#
    #000#00000000bbb#
    #000#000#0000bbb#
    #0000000#0000bbb#
    #################
    """,
    2,
)
FOLDER = sprite(
    """
    .######..........
    #ffffff#.........
    #fffffff########.
    #fffffffffffffff#
    #f0000000000000f#
    #fffffffffffffff#
    #fffffffffffffff#
    #fffffffffffffff#
    #fffffffffffffff#
    #fffffffffffffff#
    #fffffffffffffff#
    .###############.
    """,
    2,
)


def _file(motif: str, paper: int = Colour.WHITE) -> Sprite:
    """A file's icon: a motif on a sheet with a black rim."""
    inside = sprite(motif, 3)
    page = np.pad(np.where(inside == CLEAR, paper, inside).astype(np.uint8), 3, constant_values=paper)
    return np.pad(page, 2, constant_values=Colour.BLACK)


FILES = {
    "maze": _file("aa.#.... aa8888.. ##.#.8## ...#.8.. .###.88. .#....8. .#.###bb ......bb", Colour.CREAM),
    "picture": _file("ffffff99 ffffff99 ffffffff ffdfffff fdddffaf dddddaaa ddddaaaa ddaaaaaa"),
    "sprite": _file("bb99aaff bb99aaff 99aaff88 99aaff88 aaff88ee aaff88ee ff88eebb ff88eebb"),
    "sheet": _file("..####.. ........ ####.### #..#...# #.##.#.# #....#.# ######.# ........"),
    "clip": _file("#.#.#.#. ######## ffbfffff ffbbbfff ffbbbfff ffbfffff ######## #.#.#.#."),
    "other": _file("........ .333333. ........ .333333. ........ .3333... ........ ........"),
}

# The signs on the toolbar's buttons.
_rows, _columns = np.indices((13, 13))
_off_middle = np.abs(_rows - 6)


def _sign(shape: Flags) -> Sprite:
    return np.where(shape, Colour.BLACK, CLEAR).astype(np.uint8)


_step = _sign(np.isin(_columns + _off_middle, (8, 9, 10)))
_end = _sign((_columns >= 11) | (_columns + 1.5 * _off_middle <= 9))
SIGNS = {
    "start": _end[:, ::-1],
    "back": _step[:, ::-1],
    "play": _sign((_columns >= 1) & (_columns + 1.8 * _off_middle <= 12)),
    "pause": _sign(np.isin(_columns, (1, 2, 3, 4, 8, 9, 10, 11))),
    "forward": _step,
    "end": _end,
    "undo": sprite("""
        ...#.........
        ..##.........
        .#########...
        ###########..
        .#########.#.
        ..##......###
        ...#.......##
        ...........##
        ..........###
        ...#########.
        ...########..
    """),
}
_down, _across = np.indices((17, 17))
_glass = np.abs(np.hypot(_down - 6, _across - 6) - 5.6) < 0.7
_handle = (np.abs(_down - _across) <= 1) & (np.minimum(_down, _across) >= 10)
_minus = (_down == 6) & (np.abs(_across - 6) <= 3)
SIGNS["zoom_out"] = _sign(_glass | _handle | _minus)
SIGNS["zoom_in"] = _sign(_glass | _handle | _minus | _minus.T)

_half_width = np.where(_rows < 7, _rows, 1)  # of an arrow's head, and then of its shaft
_up = (np.abs(_columns - 6) <= _half_width)[:12]
_ARROWS = {Side.UP: _up, Side.DOWN: _up[::-1], Side.LEFT: _up.T, Side.RIGHT: _up.T[:, ::-1]}

# Paper and ink of an entry of a priority table.
_RESULTS = {
    "untried": (Colour.WHITE, Colour.BLACK),
    "barred": (Colour.DARK, Colour.SILVER),
    "visited": (Colour.SILVER, Colour.SLATE),
    "dead-end": (Colour.SKY, Colour.BLACK),
    "taken": (Colour.NAVY, Colour.WHITE),
    "next": (Colour.ORANGE, Colour.BLACK),
}


def _entry(go: Side, paper: int, ink: int) -> Sprite:
    """An arrow in the middle of a box with a black rim."""
    box = np.full((16, 25), paper, np.uint8)
    rows, columns = _ARROWS[go].shape
    top = (box.shape[0] - rows) // 2
    left = (box.shape[1] - columns) // 2
    box[top : top + rows, left : left + columns][_ARROWS[go]] = ink
    return np.pad(box, 1, constant_values=Colour.BLACK)


ENTRIES = {result: {go: _entry(go, *colours) for go in Side} for result, colours in _RESULTS.items()}
