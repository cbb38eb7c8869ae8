"""From a file to what it shows of a maze: a picture, a sprite file, a VDU stream or a typed maze."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np

from riscos_compat import InputError
from riscos_compat.vdu import Rect

from ..formats.loading import read_maze
from .borders import exact_fields, unpacked
from .field import Field, Grid, Places, grids
from .reading import Reading, read
from .screens import Manner, Screen, TextFileError, load_screen

_MOST_PIXELS = 60_000_000
_LOSSY = ("JPEG", "MPO")
_INSTALL = 'run `pip install ".[photos]"` in the project\'s folder'
ADVICE = "take it again from straight ahead, sharp and without glare, with the whole border in view"


class Hints(NamedTuple):
    size: int | None = None
    area: Rect | None = None
    corners: Places | None = None  # clockwise from the top left


class Sighting(NamedTuple):
    """A maze as one file shows it. A typed maze has no field and no grid."""

    path: Path
    reading: Reading
    field: Field | None = None
    grid: Grid | None = None
    screen: Screen | None = None  # without its pixels
    account: str = ""  # of a typed maze

    @property
    def is_clear(self) -> bool:
        """Whether a generator that made this maze would be found."""
        reading, walls = self.reading, len(self.reading.walls.flat)
        if self.grid and self.field and not self.field.thickness:
            is_sharp = self.grid.clarity >= 0.24 or (reading.start and reading.goal and not reading.doubtful)
            if not (is_sharp and reading.has_border):
                return False
        return reading.doubtful <= 0.03 * walls and reading.hidden <= 0.2 * walls


def sighting(path: Path, manner: Manner, hints: Hints) -> Sighting:
    try:
        screen = load_screen(path, manner, _MOST_PIXELS)
    except TextFileError:
        if hints.area or hints.corners is not None:
            raise InputError(
                f"{path} is text, on which --area and --corners have no effect; leave them out"
            ) from None
        maze, account = read_maze(path)
        found = Sighting(path, Reading.of(maze), account=account)
    else:
        found = _in_picture(path, screen, hints)._replace(screen=replace(screen, readings=[]))
    if hints.size not in (None, size := found.reading.size):
        if not found.is_clear:
            raise InputError(f"{path} shows no maze of size {hints.size} that can be read; {ADVICE}")
        raise InputError(f"{path}: the walls fit size {size}, not {hints.size}; try --size {size}")
    return found


def _in_picture(path: Path, screen: Screen, hints: Hints) -> Sighting:
    whole = Rect.sized(0, 0, *screen.size)
    if hints.area and not whole.holds((hints.area.x1, hints.area.y1)):
        raise InputError(
            f"{path}: --area reaches outside the picture of {whole.width} × {whole.height} pixels"
        )
    if found := _best(path, _fields(screen, hints), hints.size):
        return found
    if not find_spec("cv2"):
        raise InputError(
            f"{path} has no field with a closed border of one colour; for a photo or a smoothed picture, "
            f"{_INSTALL}, and for a screenshot give the field's --area"
        )
    if hints.area or hints.corners is not None:
        raise InputError(f"{path} shows no maze that can be read there; check the corners, or {ADVICE}")
    raise InputError(f"{path} shows no maze that can be found; give its --corners or --area, or {ADVICE}")


def _fields(screen: Screen, hints: Hints) -> Iterator[Field]:
    """A sprite without a palette is tried with each that it may have had."""
    if screen.kind not in _LOSSY and hints.corners is None:
        for reading in screen.readings:
            yield from exact_fields(reading[0], hints.area)
    if find_spec("cv2"):
        from .photos import memory_errors, photographed_fields

        area = hints.area and np.array(hints.area, float)[[0, 1, 2, 1, 2, 3, 0, 3]].reshape(4, 2)
        with memory_errors():
            yield from photographed_fields(
                unpacked(screen.readings[0][0]), hints.corners if area is None else area
            )


def _best(path: Path, fields: Iterable[Field], size: int | None) -> Sighting | None:
    """The first that leaves nothing to wish for, or else the one that shows most."""
    found: list[tuple[tuple[bool, bool, float], Sighting]] = []
    for field in fields:
        if not (grid := _likeliest_grid(field, size)):
            continue
        seen = Sighting(path, reading := read(field, grid), field, grid)
        walls, ends = len(reading.walls.flat), 2 - [reading.start, reading.goal].count(None)
        if (
            grid.is_believed
            and seen.is_clear
            and reading.doubtful <= walls / 200
            and ends + bool(reading.hidden) >= 2
        ):
            return seen
        if (grid.is_believed or ends == 2) and reading.doubtful <= walls / 4:
            shown = (walls - reading.hidden - 3 * reading.doubtful) * grid.clarity - field.wall.size / 1e9
            found.append(((seen.is_clear, ends == 2, shown), seen))
    return max(found, key=lambda each: each[0])[1] if found else None


def _likeliest_grid(field: Field, size: int | None) -> Grid | None:
    """Only the screen's very pixels can show a tiny maze, and one without walls only if its size is told."""
    choices = grids(field)
    if believed := [grid for grid in choices.values() if grid.is_believed]:
        return max(believed, key=lambda grid: grid.clarity + 0.05 * (grid.size == size))
    least = -0.02 if size else 0.05
    tiny = [grid for grid in choices.values() if size in (None, grid.size) and grid.clarity >= least]
    return max(tiny, key=lambda grid: grid.clarity) if tiny and field.thickness else None
