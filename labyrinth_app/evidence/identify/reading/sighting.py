"""From a file to what it shows of a maze: a picture, a sprite file, a VDU stream or a typed maze."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np

from riscos_compat import InputError
from riscos_compat.vdu import Rect

from ....formats.mazes.loading import read_maze
from ...screens import Manner, Screen, TextFileError, load_screen
from .borders import exact_fields, unpacked, walls_stick_out
from .by_colours import Pixels, read_exactly
from .by_shades import read
from .field import Field, Grid, Places, grids
from .seen import Reading

MOST_PIXELS = 60_000_000  # more than a phone's camera has
_SHARP = 0.24  # the clarity of a grid
_TOLD_SIZE_BONUS = 0.05  # clarity; it decides between near equals only
_MOST_DOUBTFUL = 0.03  # as shares of the walls
_MOST_HIDDEN = 0.2  # with more, the long search may miss the generator
_FLAWLESS, _HOPELESS = 0.005, 0.25  # shares of doubtful walls: no other place is tried; this one is dropped
_TINY_AND_TOLD, _TINY = -0.02, 0.05  # the least clarity of a tiny grid, with and without `--size`
LOSSY = ("JPEG", "MPO")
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
    pixels: Pixels | None = None  # of a picture that was read exactly
    screen: Screen | None = None  # without its pixels
    account: str = ""  # of a typed maze

    @property
    def is_clear(self) -> bool:
        """Whether a generator that made this maze would be found."""
        reading = self.reading
        if self.grid and self.field and not self.field.thickness:  # a photo, or a smoothed picture
            is_complete = reading.start and reading.goal and not reading.doubtful
            is_sharp = self.grid.clarity >= _SHARP or is_complete
            if not (is_sharp and reading.has_border):
                return False
        walls = len(reading.walls.flat)
        return reading.doubtful <= _MOST_DOUBTFUL * walls and reading.hidden <= _MOST_HIDDEN * walls


def sighting(path: Path, manner: Manner, hints: Hints) -> Sighting:
    try:
        screen = load_screen(path, manner, MOST_PIXELS)
    except TextFileError:
        if hints.area or hints.corners is not None:
            raise InputError(
                f"{path} is text, on which --area and --corners have no effect; leave them out"
            ) from None
        maze, account = read_maze(path)
        found = Sighting(path, Reading.of(maze), account=account)
    else:
        found = in_picture(path, screen, hints)._replace(screen=replace(screen, readings=[]))
    size = found.reading.size
    if hints.size not in (None, size, size - 1):  # a field from 0 to n shows one cell more
        if not found.is_clear:
            raise InputError(f"{path} shows no maze of size {hints.size} that can be read; {ADVICE}")
        raise InputError(f"{path}: the walls fit size {size}, not {hints.size}; try --size {size}")
    return found


def in_picture(path: Path, screen: Screen, hints: Hints) -> Sighting:
    whole = Rect.sized(0, 0, *screen.size)
    if hints.area and not whole.holds((hints.area.x1, hints.area.y1)):
        raise InputError(
            f"{path}: --area reaches outside the picture of {whole.width} × {whole.height} pixels"
        )
    found = _exact(path, screen, hints) or _best(path, _fields(screen, hints), hints.size)
    if found and not (found.pixels or hints.area or hints.corners is not None) and _is_a_part(found, screen):
        raise InputError(f"{path} shows a field whose edge cannot be found; give its --area")
    if found:
        return found
    if not find_spec("cv2"):
        raise InputError(
            f"{path} has no field with a closed border of one colour; for a photo or a smoothed picture, "
            f"{_INSTALL}, and for a screenshot give the field's --area"
        )
    if hints.area or hints.corners is not None:
        raise InputError(f"{path} shows no maze that can be read there; check the corners, or {ADVICE}")
    raise InputError(f"{path} shows no maze that can be found; give its --corners or --area, or {ADVICE}")


def _exact(path: Path, screen: Screen, hints: Hints) -> Sighting | None:
    """A sprite without a palette is read with the one that shows most."""
    if screen.kind in LOSSY or hints.area or hints.corners is not None:
        return None
    found = [read_exactly(phases[0]) for phases in screen.readings]
    sightings = [Sighting(path, *each) for each in found if each]
    return max(sightings, key=lambda each: (bool(each.reading.palette), -each.reading.hidden), default=None)


def _is_a_part(found: Sighting, screen: Screen) -> bool:
    """Whether the lines of its grid go on as walls beyond a side. Only a picture of few colours can tell."""
    assert found.field
    picture = screen.readings[0][0]
    (left, top), _, (right, bottom), _ = found.field.corners
    size = found.reading.size
    xs, ys = (np.linspace(first, last, 2 * size + 1) for first, last in ((left, right), (top, bottom)))
    return walls_stick_out(picture, xs, ys) or walls_stick_out(picture.T, ys, xs)


def _fields(screen: Screen, hints: Hints) -> Iterator[Field]:
    """A sprite without a palette is tried with each that it may have had."""
    if screen.kind not in LOSSY and hints.corners is None:
        for reading in screen.readings:
            yield from exact_fields(reading[0], hints.area)
    if find_spec("cv2"):
        from .photos import memory_errors, photographed_fields

        corners = hints.corners
        if hints.area:
            left, top, right, bottom = hints.area
            corners = np.array([[left, top], [right, top], [right, bottom], [left, bottom]], float)
        with memory_errors():
            yield from photographed_fields(unpacked(screen.readings[0][0]), corners)


class _Merit(NamedTuple):
    is_clear: bool
    has_both_ends: bool
    amount_shown: float


def _best(path: Path, fields: Iterable[Field], size: int | None) -> Sighting | None:
    """The first that leaves nothing to wish for, or else the one that shows most."""
    found: list[tuple[_Merit, Sighting]] = []
    for field in fields:
        grid = _likeliest_grid(field, size)
        if not grid:
            continue
        grid, reading = _without_an_empty_rim(field, grid)
        seen = Sighting(path, reading, field, grid)
        walls = len(reading.walls.flat)
        has_both_ends = bool(reading.start and reading.goal)
        may_hide_one_end = bool((reading.start or reading.goal) and reading.hidden)
        is_flawless = seen.is_clear and reading.doubtful <= _FLAWLESS * walls
        if grid.is_believed and is_flawless and (has_both_ends or may_hide_one_end):
            return seen
        if (grid.is_believed or has_both_ends) and reading.doubtful <= _HOPELESS * walls:
            useful_walls = walls - reading.hidden - 3 * reading.doubtful
            tie_break = field.wall.size / 1e9  # of two that show the same, the smaller
            merit = _Merit(seen.is_clear, has_both_ends, useful_walls * grid.clarity - tie_break)
            found.append((merit, seen))
    return max(found, key=lambda each: each[0])[1] if found else None


def _without_an_empty_rim(field: Field, grid: Grid) -> tuple[Grid, Reading]:
    """Where a field has no frame, the screen's edge can pass for two of its sides."""
    reading = read(field, grid)
    beside, above = reading.walls.likeliest
    column = next((place for place in (0, -1) if not above[place].any()), None)
    row = next((place for place in (0, -1) if not beside[:, ::-1][:, place].any()), None)  # from the top
    if reading.has_border or not grid.is_believed or column is None or row is None:
        return grid, reading
    smaller = grid._replace(xs=np.delete(grid.xs, column), ys=np.delete(grid.ys, row))
    return smaller, read(field, smaller)


def _likeliest_grid(field: Field, size: int | None) -> Grid | None:
    """Only the screen's very pixels can show a tiny maze, and one without walls only if its size is told."""
    choices = grids(field).values()
    believed = [grid for grid in choices if grid.is_believed]
    if believed:
        return max(believed, key=lambda grid: grid.clarity + (_TOLD_SIZE_BONUS if grid.size == size else 0))
    if not field.thickness:
        return None
    least_clarity = _TINY_AND_TOLD if size else _TINY
    tiny = [grid for grid in choices if size in (None, grid.size) and grid.clarity >= least_clarity]
    return max(tiny, key=lambda grid: grid.clarity, default=None)
