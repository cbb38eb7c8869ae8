"""The palette: up to 16 entries of 4 bits a gun, in two flash phases, and the border."""

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from . import codes
from ._modes import Mode
from ._stream import Splitter

Rgb = tuple[int, int, int]
Picture = NDArray[np.uint32]  # [rows, columns] of R, G, B and 255, in that order in memory

PALETTE_NAMES = ("desktop", "bbc")

_DESKTOP = bytes.fromhex(
    "FFFFFF DDDDDD BBBBBB 999999 777777 555555 333333 000000"
    "004499 EEEE00 00CC00 DD0000 EEEEBB 558800 FFBB00 00BBFF"
)
# Which of the 16 colours a mode of so many colours has.
_DESKTOP_CHOICE = {2: (0, 7), 4: (0, 2, 4, 7), 16: range(16)}
_DEFAULT_CHOICE = {2: (0, 7), 4: (0, 1, 3, 7), 16: range(16)}


class _Kind:
    """What VDU 19 sets, beyond the 16 colours of the BBC Micro."""

    STEADY, FIRST_FLASH, SECOND_FLASH, BORDER = 16, 17, 18, 24


class Palette:
    def __init__(self, mode: Mode) -> None:
        self._colours = mode.colours
        self._has_gaps = mode.has_gaps
        self._levels = np.zeros((2, min(mode.inks, 16), 3), np.uint8)
        self.border: Rgb = (0, 0, 0)
        if mode.colours == 256:
            self._levels[:] = [(i % 4 + (i & 4), i % 4, i % 4 + (i & 8) // 2) for i in range(16)]
        else:
            for entry, basic in enumerate(_DEFAULT_CHOICE[mode.inks]):
                self.set(entry, basic, 0, 0, 0)

    def set(self, entry: int, kind: int, red: int, green: int, blue: int) -> None:
        """VDU 19."""
        phases = self._levels[:, entry % self._levels.shape[1]]
        levels = (red >> 4, green >> 4, blue >> 4)
        match kind % 128:
            case basic if basic < 16:
                phases[:] = [15 * ((basic >> gun) & 1) for gun in range(3)]
                if basic >= 8 and self._colours < 256:
                    phases[1] = 15 - phases[0]
            case _Kind.STEADY:
                phases[:] = levels
            case _Kind.FIRST_FLASH:
                phases[0] = levels
            case _Kind.SECOND_FLASH:
                phases[1] = levels
            case _Kind.BORDER:
                self.border = (17 * levels[0], 17 * levels[1], 17 * levels[2])

    def rgb(self) -> NDArray[np.uint8]:
        """[phase, pixel value, gun], with guns of 0 to 255."""
        if self._has_gaps:
            return np.hstack([self._levels * np.uint8(17), np.full((2, 2, 3), self.border, np.uint8)])
        if self._colours < 256:
            return self._levels * np.uint8(17)
        # The low four bits of a pixel pick an entry; the high four override the top bits of its guns.
        value = np.arange(256)
        overrides = np.stack([(value >> 1) & 8, (value >> 3) & 12, (value >> 4) & 8], axis=1)
        levels: NDArray[np.int64] = (self._levels[:, value % 16] & (7, 3, 7)) | overrides
        return (17 * levels).astype(np.uint8)


def packed(rgb: NDArray[np.uint8]) -> Picture:
    """[..., 3] guns as one opaque word each."""
    opaque = np.full((*rgb.shape[:-1], 1), 255, np.uint8)
    return np.concatenate([rgb, opaque], axis=-1).view(np.uint32)[..., 0]


def coloured(pixels: NDArray[np.uint8], palette: NDArray[np.uint8]) -> Picture:
    """[flash phase, row, column]. Two phases that are the same share their memory."""
    colours = packed(palette)
    if np.array_equal(*colours):
        return np.broadcast_to(colours[0][pixels], (2, *pixels.shape))
    return colours.take(pixels, axis=1)


def standard_palette(mode: Mode, name: str) -> NDArray[np.uint8]:
    """As `Vdu.palette`, after `palette_commands`."""
    palette = Palette(mode)
    for command in Splitter().feed(palette_commands(mode, name)):
        if command[0] == codes.PALETTE:
            palette.set(*command[1:])
    return palette.rgb()


def palette_commands(mode: Mode, name: str) -> bytes:
    """The VDU commands that select the desktop's palette, or the default one ("bbc")."""
    if name not in PALETTE_NAMES:
        raise InputError(f"there is no palette {name!r}; use 'desktop' or 'bbc'")
    if mode.colours == 256:
        return bytes([codes.DEFAULT_COLOURS])  # the desktop keeps the default palette in these modes
    if name == "bbc":
        return b"".join(codes.basic_palette(*entry) for entry in enumerate(_DEFAULT_CHOICE[mode.inks]))
    chosen = enumerate(_DESKTOP_CHOICE[mode.inks])
    return b"".join(codes.palette(entry, *_DESKTOP[3 * i : 3 * i + 3]) for entry, i in chosen)
