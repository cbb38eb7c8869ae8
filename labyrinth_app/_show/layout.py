"""The demo's colours and layout in a given mode."""

import numpy as np

from riscos_compat._errors import InputError
from riscos_compat._vdu.colours import tinted_value
from riscos_compat._vdu.driver import Vdu
from riscos_compat._vdu.modes import MODES, Mode
from riscos_compat._vdu.palette import palette_commands

from ..original.drawing import tColour, tColours, tField, tRect
from ..original.program import tScreen

# Paper, wall, start, goal, trail and failed stretches: two readings of "the standard palette".
_ROLES = {"desktop": (0, 7, 10, 11, 8, 15), "bbc": (0, 7, 2, 1, 4, 6)}
_SET_COLOURS = {"desktop": (9, 15, 11, 10, 8, 14, 3, 13, 12), "bbc": (1, 2, 3, 4, 5, 6)}

_GAP = 3  # pixels between text and field


def nearest_colours(mode: Mode, palette: str, numbers: tuple[int, ...]) -> list[tColour]:
    """Colours of the 16-colour palette, or in a 256-colour mode the nearest colours and tints to them."""
    if mode.colours == 16:
        return [tColour(number) for number in numbers]
    sixteen = Vdu(27)
    sixteen.write(palette_commands(sixteen.mode, palette))
    choices = [(number, tint) for number in range(64) for tint in (0, 64, 128, 192)]
    shown = Vdu(mode.number).palette[0, [tinted_value(*choice) for choice in choices]].astype(int)
    distances = (np.square(shown - sixteen.palette[0, number]).sum(axis=1) for number in numbers)
    return [tColour(*choices[distance.argmin()]) for distance in distances]


def demo_colours(mode: Mode, palette: str) -> tColours:
    return tColours(*nearest_colours(mode, palette, _ROLES[palette]))


def set_colours(mode: Mode, palette: str) -> list[tColour]:
    """For the sets of a growing Kruskal maze."""
    return nearest_colours(mode, palette, _SET_COLOURS[palette])


def _is_suitable(mode: Mode) -> bool:
    return mode.has_graphics and mode.colours >= 16


def demo_screen(mode: Mode, palette: str) -> tScreen:
    """A title row, the field, and rows for the result, the question and the line feed after it."""
    if not _is_suitable(mode):
        lack = f"only {mode.colours} colours" if mode.has_graphics else "no graphics"
        suitable = ", ".join(str(number) for number in sorted(MODES) if _is_suitable(MODES[number]))
        raise InputError(f"mode {mode.number} has {lack}; the demo works in modes {suitable}")
    message_rows = 1 if mode.columns >= 80 else 2 if mode.columns >= 40 else 5
    result_row = mode.rows - 2 * message_rows - 1
    px, py = 1 << mode.x_eigen, 1 << mode.y_eigen
    bottom = mode.height - result_row * mode.cell_height + _GAP
    top = mode.height - 1 - mode.cell_height - _GAP
    area = tRect(0, bottom * py, (mode.width - 1) * px, top * py)
    return tScreen(tField(area, px, py, demo_colours(mode, palette)), mode.columns, result_row)
