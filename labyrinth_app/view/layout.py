"""The demo's colours and layout in a given mode."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from riscos_compat import InputError
from riscos_compat.vdu import MODES, Mode, Rect, find_mode, standard_palette, tinted_value

from ..mazes import Source
from ..mazes.maze import LARGEST_ON_SCREEN
from ..messages import messages
from ..original import tColour, tColours, tGrid, tScreen
from ..pictures.films import SET_COLOURS
from .settings import Settings

# Paper, wall, start, goal, trail and failed stretches: two readings of "the standard palette".
_ROLES = {"desktop": (0, 7, 10, 11, 8, 15), "bbc": (0, 7, 2, 1, 4, 6)}
_SET_COLOURS: dict[str, Sequence[int]] = {"desktop": SET_COLOURS, "bbc": range(1, 7)}
_TINTED_COLOURS = [tColour(number, tint) for number in range(64) for tint in (0, 64, 128, 192)]

_GAP = 3  # pixels between text and field


@dataclass(frozen=True)
class Arena:
    """The part of the screen that a maze may use, and the size of a pixel there, in OS units."""

    area: Rect
    px: int
    py: int
    colours: tColours
    blocks: bool = False

    @property
    def largest(self) -> int:
        """The largest size that has room. A cell needs a pixel for its wall and one for the trail."""
        return min(self._side // (2 * self._grain), LARGEST_ON_SCREEN)

    def grid(self, size: int) -> tGrid:
        """Square cells of whole pixels, in the middle of the area."""
        pitch = self._side // size // self._grain * self._grain
        x0 = (self.area.x0 + self.area.x1 - pitch * size) // 2 // self.px * self.px
        y0 = (self.area.y0 + self.area.y1 - pitch * size) // 2 // self.py * self.py
        return tGrid(size, x0, y0, pitch, self.px, self.py, self.colours, self.blocks)

    def screen(self, words: Mapping[str, str], columns: int, result_row: int) -> tScreen:
        return tScreen(words, columns, result_row, self.colours, self.largest, self.grid)

    @property
    def _side(self) -> int:
        return min(self.area.width, self.area.height) - 1

    @property
    def _grain(self) -> int:
        """The side of the smallest square of whole pixels."""
        return max(self.px, self.py)


def demo_colours(mode: Mode, palette: str) -> tColours:
    return tColours(*_nearest_colours(mode, palette, _ROLES[palette]))


def set_colours(mode: Mode, palette: str) -> list[tColour]:
    """The colours for the sets of a growing Kruskal maze."""
    return _nearest_colours(mode, palette, _SET_COLOURS[palette])


def demo_arena(mode: Mode, palette: str) -> Arena:
    if not _is_suitable(mode):
        lack = f"only {mode.colours} colours" if mode.has_graphics else "no graphics"
        suitable = ", ".join(str(number) for number in sorted(MODES) if _is_suitable(MODES[number]))
        raise InputError(f"mode {mode.number} has {lack}; the demo works in modes {suitable}")
    px, py = 1 << mode.x_eigen, 1 << mode.y_eigen
    bottom = mode.height - _result_row(mode) * mode.cell_height + _GAP
    top = mode.height - 1 - mode.cell_height - _GAP
    return Arena(Rect(0, bottom * py, (mode.width - 1) * px, top * py), px, py, demo_colours(mode, palette))


def demo_screen(mode: Mode, palette: str, language: str, source: Source) -> tScreen:
    arena = replace(demo_arena(mode, palette), blocks=source.build.trail == "blocks")
    words = messages(language)["demo"]
    if source.kind == "original":  # of whose mazes many have no path
        words = words | {"no-path": words["often_no_path"]}
    return arena.screen(words, mode.columns, _result_row(mode))


def check_room(settings: Settings, largest: int | None = None) -> None:
    """Refuse a maze or an end that has no room on the screen: by default, on the demo's."""
    largest = largest or demo_arena(find_mode(settings.mode), settings.palette).largest
    size = settings.size or largest
    if size > LARGEST_ON_SCREEN:
        limit = f"a screen shows up to {LARGEST_ON_SCREEN}"
        raise InputError(f"{settings.maze_file} has size {size}, but {limit}; use `export`")
    if size > largest:
        raise InputError(
            f"mode {settings.mode} has no room for size {size}; it shows sizes 2 to {largest}, "
            f"and modes 12, 20 and 27 show all up to {LARGEST_ON_SCREEN}"
        )
    for end in settings.source.start, settings.source.goal:
        if end and max(end) >= size:
            raise InputError(f"the cell {end} is outside a field of size {size}")


def _nearest_colours(mode: Mode, palette: str, numbers: Sequence[int]) -> list[tColour]:
    """Colours of the 16-colour palette, or in a 256-colour mode the nearest colours and tints to them."""
    if mode.colours == 16:
        return [tColour(int(number)) for number in numbers]
    wanted = standard_palette(MODES[27], palette)[0]
    values = [tinted_value(number, tint or 0) for number, tint in _TINTED_COLOURS]
    shown = standard_palette(mode, palette)[0, values].astype(int)
    return [_TINTED_COLOURS[np.square(shown - wanted[number]).sum(axis=1).argmin()] for number in numbers]


def _is_suitable(mode: Mode) -> bool:
    return mode.has_graphics and mode.colours >= 16


def _result_row(mode: Mode) -> int:
    """The first text row under the field. Then come the result, the question and the line feed after it."""
    if mode.columns >= 80:
        rows_of_a_message = 1
    elif mode.columns >= 40:
        rows_of_a_message = 2
    else:
        rows_of_a_message = 5
    return mode.rows - 2 * rows_of_a_message - 1
