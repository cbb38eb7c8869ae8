"""Long runs of level or upright lines and rectangles in plain colours, decoded all at once.

Nearly all of a maze is such a run. The result is the same as from one command at a time.
"""

import numpy as np
from numpy.typing import NDArray

from . import codes
from ._colours import Colours
from ._graphics import Graphics

SHORTEST = 200  # commands; fewer are quicker one by one

# The first six bytes of a command. Of a GCOL, `kind` is the action and `x` the colour.
_COMMAND = np.dtype([("code", "u1"), ("kind", "u1"), ("x", "<i2"), ("y", "<i2")])

Table = NDArray[np.void]


def plain_runs(commands: list[bytes]) -> tuple[Table, list[list[int]]]:
    """The commands as a table, and the start and end of each long run in it."""
    table = np.array(commands, "S6").view(_COMMAND)
    code, kind, x, y = (table[name] for name in ("code", "kind", "x", "y"))
    is_line = kind == codes.LINE_TO
    plain = (code == codes.PLOT) & (is_line | (kind == codes.MOVE_TO) | (kind == codes.RECTANGLE_TO))
    is_straight = np.append(False, plain[:-1] & ((x[1:] == x[:-1]) | (y[1:] == y[:-1])))
    plain &= is_straight | ~is_line
    plain |= (code == codes.GCOL) & (kind == codes.STORE) & (x < codes.AS_BACKGROUND)
    runs = np.flatnonzero(np.diff(plain, prepend=False, append=False)).reshape(-1, 2)
    return table, runs[runs[:, 1] - runs[:, 0] >= SHORTEST].tolist()


def draw_run(run: Table, graphics: Graphics, colours: Colours) -> None:
    """The foreground must have the plain action at the start."""
    is_plot = run["code"] == codes.PLOT
    plots = run[is_plot]
    numbers = run["x"][~is_plot]  # of the colours, in the order in which they are chosen
    inks = np.append(colours.foreground.value, colours.foreground_values()[numbers])
    values = inks[np.cumsum(~is_plot)[is_plot]]
    reached = np.stack(graphics.pixel(plots["x"].astype(int), plots["y"].astype(int)), axis=1)
    left = np.vstack([graphics.current, reached])[:-1]
    drawn = plots["kind"] != codes.MOVE_TO
    graphics.painter.rectangles(left[drawn], reached[drawn], values[drawn])
    # Leave the colour and the last three points as the commands would have.
    for number in numbers[-1:]:
        colours.set_graphics(codes.gcol(codes.STORE, number))
    for _, _, x, y in plots[-3:].tolist():
        graphics.plot(codes.plot(codes.MOVE_TO, x, y))
