"""How long an 8 MHz ARM2 takes over a VDU command, in seconds.

Measured in mode 12: a move, a point, two lines and three rectangles. The formulae pass through those
figures. That every other shape, clearing and scroll costs as much for each row and pixel as a rectangle, in
any mode, is an estimate. The rest is chosen.
"""

from .vdu import codes, is_printable
from .vdu._painter import Tally

RND = 300e-6  # chosen, so that the hourglass has time to appear on the larger fields
ENQUIRY = 100e-6  # chosen: POINT, INKEY, MOUSE, TIME

# For a command, for each row that it paints and for each pixel.
_Cost = tuple[float, float, float]

_MOVE = (72e-6, 0.0, 0.0)
_POINT = (82e-6, 0.0, 0.0)
_LINE = (110.7e-6, 0.0, 7.917e-6)
_FILL = (76e-6, 24.19e-6, 0.1953e-6)
_CHARACTER = (150e-6, *_FILL[1:])
_OTHER = (20e-6, *_FILL[1:])

_FIRST_POINT, _FIRST_FILL = 64, 72  # plot codes


def _cost_of_command(code: int) -> _Cost:
    if code in (codes.CLEAR_TEXT, codes.CLEAR_GRAPHICS, codes.MODE):
        return _FILL
    return _CHARACTER if is_printable(code) else _OTHER


def _cost_of_plot(code: int) -> _Cost:
    if code % 4 == 0:
        return _MOVE
    if code < _FIRST_POINT:
        return _LINE
    return _POINT if code < _FIRST_FILL else _FILL


_COMMANDS = [_cost_of_command(code) for code in range(256)]
_PLOTS = [_cost_of_plot(code) for code in range(256)]


def duration(command: bytes, painted: Tally) -> float:
    fixed, row, pixel = _PLOTS[command[1]] if command[0] == codes.PLOT else _COMMANDS[command[0]]
    return fixed + row * painted.rows + pixel * painted.pixels
