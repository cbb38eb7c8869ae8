"""How long an 8 MHz ARM2 takes over a VDU command, in seconds.

Measured in mode 12: a move, a point, two lines and three rectangles. The formulae pass through those
figures. Every other shape counts as the visible rectangle around its points, and the rest is chosen.
"""

from ._vdu.driver import Vdu
from ._vdu.geometry import Box
from ._vdu.stream import is_printable

RND = 300e-6  # chosen, so that the hourglass has time to appear on the larger fields

_MOVE = 72e-6
_POINT = 82e-6
_CHARACTER = 150e-6
_OTHER = 20e-6


def duration(command: bytes, vdu: Vdu) -> float:
    """The time of the command that `vdu` has just obeyed."""
    code = command[0]
    if code == 25:
        return _plot(command[1], vdu)
    if code in (12, 16, 22):
        return _fill(vdu.mode.width, vdu.mode.height)
    return _CHARACTER if is_printable(code) else _OTHER


def _plot(code: int, vdu: Vdu) -> float:
    if code & 3 == 0:
        return _MOVE
    if 64 <= code < 72:
        return _POINT
    graphics = vdu.graphics
    box = Box.between(graphics.previous, graphics.current).within(graphics.painter.window)
    width, height = max(box.right - box.left + 1, 0), max(box.top - box.bottom + 1, 0)
    return 110.7e-6 + 7.917e-6 * max(width, height) if code < 64 else _fill(width, height)


def _fill(width: int, height: int) -> float:
    return 76e-6 + height * (24.19e-6 + 0.1953e-6 * width)
