"""How long an 8 MHz ARM2 takes over a VDU command, in seconds.

Measured in mode 12: a move, a point, two lines and three rectangles. The formulae pass through those
figures. Every other shape counts as the visible rectangle around its points, and the rest is chosen.
"""

from .vdu import Rect, Vdu, codes, is_printable

RND = 300e-6  # chosen, so that the hourglass has time to appear on the larger fields
ENQUIRY = 100e-6  # chosen: POINT, INKEY, MOUSE, TIME

_MOVE = 72e-6
_POINT = 82e-6
_CHARACTER = 150e-6
_OTHER = 20e-6


def duration(command: bytes, vdu: Vdu) -> float:
    """The time of the command that `vdu` has just obeyed."""
    code = command[0]
    if code == codes.PLOT:
        return _plot(command[1], vdu)
    if code in (codes.CLEAR_TEXT, codes.CLEAR_GRAPHICS, codes.MODE):
        return _fill(vdu.mode.width, vdu.mode.height)
    return _CHARACTER if is_printable(code) else _OTHER


def _plot(code: int, vdu: Vdu) -> float:
    if code & 3 == 0:
        return _MOVE
    if 64 <= code < 72:
        return _POINT
    graphics = vdu.graphics
    box = Rect.between(graphics.previous, graphics.current).within(graphics.painter.window)
    width, height = box.width, box.height
    return 110.7e-6 + 7.917e-6 * max(width, height) if code < 64 else _fill(width, height)


def _fill(width: int, height: int) -> float:
    return 76e-6 + height * (24.19e-6 + 0.1953e-6 * width)
