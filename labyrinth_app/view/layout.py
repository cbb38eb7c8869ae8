"""The demo's colours and layout in a given mode."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from riscos_compat import InputError
from riscos_compat.vdu import MODES, Mode, Rect, standard_palette, tinted_value

from ..mazes import Source
from ..messages import messages
from ..original.drawing import tColour, tColours, tGrid
from ..original.lab import maxSize
from ..original.program import tScreen

# Paper, wall, start, goal, trail and failed stretches: two readings of "the standard palette".
_ROLES = {"desktop": (0, 7, 10, 11, 8, 15), "bbc": (0, 7, 2, 1, 4, 6)}
_SET_COLOURS = {"desktop": (9, 15, 11, 10, 8, 14, 3, 13, 12), "bbc": (1, 2, 3, 4, 5, 6)}

_GAP = 3  # pixels between text and field


@dataclass(frozen=True)
class Field:
    """The part of the screen that a maze may use, and the size of a pixel there, in OS units."""

    area: Rect
    px: int
    py: int
    colours: tColours
    blocks: bool = False

    @property
    def largest(self) -> int:
        """A cell needs a pixel for its wall and one for the trail."""
        return min(self._side // (2 * self._grain), maxSize)

    def grid(self, size: int) -> tGrid:
        """Square cells of whole pixels, in the middle."""
        pitch, area = self._side // size // self._grain * self._grain, self.area
        x0 = (area.x0 + area.x1 - pitch * size) // 2 // self.px * self.px
        y0 = (area.y0 + area.y1 - pitch * size) // 2 // self.py * self.py
        return tGrid(size, x0, y0, pitch, self.px, self.py, self.colours, self.blocks)

    def screen(self, words: Mapping[str, str], columns: int, result_row: int) -> tScreen:
        return tScreen(words, columns, result_row, self.colours, self.largest, self.grid)

    @property
    def _side(self) -> int:
        return min(self.area.width, self.area.height) - 1

    @property
    def _grain(self) -> int:
        """The smallest square of whole pixels."""
        return max(self.px, self.py)


def nearest_colours(mode: Mode, palette: str, numbers: tuple[int, ...]) -> list[tColour]:
    """Colours of the 16-colour palette, or in a 256-colour mode the nearest colours and tints to them."""
    if mode.colours == 16:
        return [tColour(number) for number in numbers]
    sixteen = standard_palette(MODES[27], palette)[0]
    choices = [(number, tint) for number in range(64) for tint in (0, 64, 128, 192)]
    shown = standard_palette(mode, palette)[0, [tinted_value(*choice) for choice in choices]].astype(int)
    distances = (np.square(shown - sixteen[number]).sum(axis=1) for number in numbers)
    return [tColour(*choices[distance.argmin()]) for distance in distances]


def demo_colours(mode: Mode, palette: str) -> tColours:
    return tColours(*nearest_colours(mode, palette, _ROLES[palette]))


def set_colours(mode: Mode, palette: str) -> list[tColour]:
    """For the sets of a growing Kruskal maze."""
    return nearest_colours(mode, palette, _SET_COLOURS[palette])


def _is_suitable(mode: Mode) -> bool:
    return mode.has_graphics and mode.colours >= 16


def _result_row(mode: Mode) -> int:
    """Under the field are rows for the result, the question and the line feed after it."""
    message_rows = 1 if mode.columns >= 80 else 2 if mode.columns >= 40 else 5
    return mode.rows - 2 * message_rows - 1


def demo_field(mode: Mode, palette: str) -> Field:
    if not _is_suitable(mode):
        lack = f"only {mode.colours} colours" if mode.has_graphics else "no graphics"
        suitable = ", ".join(str(number) for number in sorted(MODES) if _is_suitable(MODES[number]))
        raise InputError(f"mode {mode.number} has {lack}; the demo works in modes {suitable}")
    px, py = 1 << mode.x_eigen, 1 << mode.y_eigen
    bottom = mode.height - _result_row(mode) * mode.cell_height + _GAP
    top = mode.height - 1 - mode.cell_height - _GAP
    return Field(Rect(0, bottom * py, (mode.width - 1) * px, top * py), px, py, demo_colours(mode, palette))


def demo_screen(mode: Mode, palette: str, language: str, source: Source) -> tScreen:
    field = replace(demo_field(mode, palette), blocks=source.build.trail == "blocks")
    return field.screen(demo_words(language, source), mode.columns, _result_row(mode))


def demo_words(language: str, source: Source) -> dict[str, str]:
    """What holds for many of the original's mazes is not said of others."""
    words = messages(language)["demo"]
    return words | {"no-path": words["often_no_path"]} if source.kind == "original" else words
