"""The cursor movement flags of VDU 23,16, which both kinds of text obey.

X runs along a line of text and Y from line to line, whichever way the flags turn them on the screen.
"""

from dataclasses import dataclass

from ._geometry import Point

X, Y = 0, 1

HOLD_NEWLINE = 1  # a character in a line's last cell leaves the newline pending
LEFTWARDS = 2
UPWARDS = 4
TURNED = 8  # lines run vertically
WRAP = 16  # in place of scrolling
STAY = 32  # printing does not move the cursor
NEVER_WRAP = 64  # at the graphics cursor


@dataclass(slots=True)
class Flags:
    bits: int = 0

    def screen_axis(self, axis: int) -> int:
        """0 if X or Y is horizontal, and 1 if it is vertical."""
        return 1 - axis if self.bits & TURNED else axis

    def is_reversed(self, screen_axis: int) -> bool:
        return bool(self.bits & (LEFTWARDS, UPWARDS)[screen_axis])

    def direction(self, axis: int, way: int) -> Point:
        """A step of +1 or -1 along X or Y, as rightwards and downwards on the screen."""
        screen_axis = self.screen_axis(axis)
        step = -way if self.is_reversed(screen_axis) else way
        return (0, step) if screen_axis else (step, 0)
