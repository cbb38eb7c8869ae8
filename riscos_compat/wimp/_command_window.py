"""The small text window in which RISC OS starts a program that is no task."""

from .._machine import Machine
from ..pen import LETTER, Colour, Pen
from ..vdu import Rect, codes
from ._furniture import Furniture
from ._window import Window

_HALF_WIDTH = 30  # columns
_ABOVE, _BESIDE = 6, 4  # points between its text and its frame


def open_command_window(machine: Machine, title: str) -> None:
    """Draw it, and send text there. Its place follows the measured rule."""
    mode = machine.vdu.mode
    pen = Pen(machine)
    left = max(mode.columns // 2 - _HALF_WIDTH, 0)
    right = mode.columns - 2 - left
    top = mode.rows // 2 - mode.rows * 4 // 15
    bottom = top + mode.rows * 7 // 15 - 1
    across = LETTER * pen.grain[0]
    down = mode.cell_height * pen.grain[1]
    area = Rect(
        left * across, top * down - _ABOVE, (right + 1) * across - 1 + _BESIDE, (bottom + 1) * down - 1
    )
    window = Window(title, area, None, Furniture.TITLE)
    window.has_focus = True
    window.paint(pen)
    machine.write(
        codes.text_window(left, bottom, right, top)
        + bytes([codes.HOME])
        + codes.gcol(codes.STORE, Colour.BLACK)
        + codes.colour(Colour.BLACK)
        + codes.colour(codes.AS_BACKGROUND + Colour.WHITE)
        + codes.cursor(True)
    )
