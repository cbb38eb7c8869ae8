"""The four current colours, with their tints and GCOL actions, and the four ECF patterns."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ._modes import Mode


@dataclass(slots=True)
class Ink:
    number: int = 0
    tint: int = 0
    action: int = 0
    value: int = 0  # what the number and tint put in screen memory


def tinted_value(number: int, tint: int) -> int:
    """The pixel value of colour %bbggrr with a tint, in a 256-colour mode."""
    red_high, red_low = divmod(number & 3, 2)
    green = (number >> 2) & 3
    blue_high, blue_low = divmod((number >> 4) & 3, 2)
    return (blue_high << 7) | (green << 5) | (red_high << 4) | (blue_low << 3) | (red_low << 2) | (tint >> 6)


def untinted(value: int) -> int:
    """The colour number of a pixel value in a 256-colour mode."""
    return next(number for number in range(64) if tinted_value(number, 0) == value & ~3)


class Colours:
    def __init__(self, mode: Mode) -> None:
        self._tinted = mode.colours == 256
        self._count = min(mode.inks, 64)
        self.text, self.paper, self.foreground, self.background = (Ink() for _ in range(4))
        self.reset()

    def reset(self) -> None:
        white = 63 if self._tinted else min(self._count - 1, 7)
        for colour in self.text, self.foreground:
            colour.tint, colour.action = 255, 0
            self._choose(colour, white)
        for colour in self.paper, self.background:
            colour.tint, colour.action = 0, 0
            self._choose(colour, 0)

    def set_text(self, command: bytes) -> None:
        """VDU 17."""
        self._choose(self.text if command[1] < 128 else self.paper, command[1])

    def set_graphics(self, command: bytes) -> None:
        """VDU 18."""
        _, action, number = command
        colour = self.foreground if number < 128 else self.background
        colour.action = action
        self._choose(colour, number)

    def foreground_values(self) -> NDArray[np.intp]:
        """What each of the colours 0 to 127 would put in screen memory."""
        numbers = [number % self._count for number in range(128)]
        return np.array(
            [tinted_value(each, self.foreground.tint) for each in numbers] if self._tinted else numbers
        )

    def set_tint(self, which: int, tint: int) -> None:
        colour = (self.text, self.paper, self.foreground, self.background)[which]
        colour.tint = tint
        self._choose(colour, colour.number)

    def swap_text(self) -> None:
        self.text, self.paper = self.paper, self.text

    def _choose(self, colour: Ink, number: int) -> None:
        colour.number = number = number % self._count
        colour.value = tinted_value(number, colour.tint) if self._tinted else number


# Rows 0 to 3 of the four default patterns, by bits a pixel. A digit is a pixel; with 8 bits, two are.
_DEFAULT_PATTERNS = {
    1: ("10 00 10 00", "10 01 10 01", "11 01 11 01", "0001 0010 0100 1000"),
    2: ("21 11 21 11", "21 12 21 12", "22 12 22 12", "23 32 23 32"),
    4: ("31 13 31 13", "51 15 51 15", "32 23 32 23", "37 73 37 73"),
    8: ("FC FD FE FF", "03 02 01 00", "23 22 21 20", "DC DD DE DF"),
}


_ALL_PATTERNS, _NO_PATTERN = 80, 96  # the first GCOL action of each


class Patterns:
    """Each pattern is 8 rows, top first, of as many pixels as fit in a byte."""

    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._width = 8 // mode.bits
        self._stretch = 2 if mode.number == 0 else 1  # mode 0 widens the patterns that it makes itself
        self._tiles = np.zeros((4, 8, self._width), np.uint8)
        self.origin = (0, 0)  # in pixels
        self.reset()

    def reset(self) -> None:
        """VDU 23,11."""
        self.native_order = False
        for index, pattern in enumerate(_DEFAULT_PATTERNS[self._mode.bits]):
            rows = [[int(row, 16)] if self._width == 1 else list(map(int, row)) for row in pattern.split()]
            self._repeat(index, rows)

    def define(self, index: int, rows: bytes) -> None:
        """VDU 23,2 to 23,5: one byte a row."""
        bits, width = self._mode.bits, self._width

        def pixel(row: int, column: int) -> int:
            """In the native order a pixel's bits stand together. In the BBC Micro's they are interleaved."""
            value = 0
            for bit in range(bits):
                place = column * bits + bit if self.native_order else width * bit + width - 1 - column
                value |= ((row >> place) & 1) << bit
            return value

        self._tiles[index] = [[pixel(row, column) for column in range(width)] for row in rows]

    def define_simple(self, index: int, colours: bytes) -> None:
        """VDU 23,12 to 23,15: one byte a colour."""
        if self._width == 1:
            self._repeat(index, [[tinted_value(colour % 64, colour)] for colour in colours])
        else:
            values = [colour % self._mode.colours for colour in colours]
            self._repeat(index, [values[i : i + 2] for i in range(0, 8, 2)])

    def tile(self, action: int, half: int = 0) -> NDArray[np.uint8]:
        """The tile of a GCOL action of 16 or more.

        From 80 to 95 all four patterns stand side by side, laid over the halves of doubled pixels.
        """
        if action >= _NO_PATTERN:
            return np.zeros((8, 1), np.uint8)
        if action < _ALL_PATTERNS:
            return np.asarray(self._tiles[action // 16 - 1])
        all_four = np.hstack(list(self._tiles))
        return all_four[:, half::2] if self._mode.doubles_pixels else all_four

    def _repeat(self, index: int, rows: list[list[int]]) -> None:
        for j in range(8):
            row = rows[j % len(rows)]
            self._tiles[index, j] = [row[i // self._stretch % len(row)] for i in range(self._width)]
