"""What a press in the field does: it sets or clears walls, or carries the start or the goal."""

import math
from collections.abc import Callable
from typing import NamedTuple

from riscos_compat import Button
from riscos_compat.wimp import Click, Drag, Point

from ..model import Cell, Side
from ..pictures import Board
from .document import Document

Place = tuple[float, float]  # in cells, as all distances here are

_FINE = 10  # points; in smaller cells, the nearest wall or end is meant
_WALL_REACH = 0.3
_END_REACH = 0.42
_RING_REACH = 4  # points beyond a small cell
_MIDDLE_OF_A_WALL = 0.15  # on either side
_SAMPLES_A_CELL = 8  # along a drag


class _Wall(NamedTuple):
    cell: Cell
    side: Side


def cell_at(place: Place, size: int) -> Cell | None:
    x, y = place
    return (int(x), int(y)) if 0 <= x < size and 0 <= y < size else None


def end_at(document: Document, board: Board, place: Place) -> str | None:
    """Gives "start" or "goal" if that is there."""

    def distance(cell: Cell) -> float:
        return max(abs(place[0] - cell[0] - 0.5), abs(place[1] - cell[1] - 0.5))

    reach = _END_REACH if board.pitch >= _FINE else 0.5 + _RING_REACH / board.pitch
    nearest, name = min((distance(document.maze.start), "start"), (distance(document.maze.goal), "goal"))
    return name if nearest <= reach else None


def press(document: Document, board: Board, click: Click, to_work: Callable[[Point], Point]) -> Drag | None:
    """Begin an edit. `to_work` turns the points of its drag into those of the board."""
    place = board.place(click.at)
    if not cell_at(place, board.size):
        return None
    if end := end_at(document, board, place):
        move_to = _Carrier(document, end).move_to
    else:
        brush = _Brush(document, place, only_clears=click.button is not Button.SELECT)
        brush.paint(_wall_near(place, board.size, _WALL_REACH if board.pitch >= _FINE else 0.5))
        move_to = brush.move_to
    return Drag(lambda point: move_to(board.place(to_work(point))), at_once=True)


class _Carrier:
    """Carries the start or the goal."""

    def __init__(self, document: Document, end: str) -> None:
        self._document = document
        self._end = end
        self._before = document.maze

    def move_to(self, place: Place) -> None:
        before = self._before
        x, y = (min(max(math.floor(each), 0), before.size - 1) for each in place)
        if (x, y) != (before.goal if self._end == "start" else before.start):
            self._document.edit(self._document.maze.with_ends(**{self._end: (x, y)}), before)


class _Brush:
    """Turns the first wall over that it meets, and does the same to all that it then passes."""

    def __init__(self, document: Document, place: Place, *, only_clears: bool) -> None:
        self._document = document
        self._before = document.maze
        self._place = place
        self._puts_up: bool | None = False if only_clears else None

    def paint(self, wall: _Wall | None) -> None:
        if not wall:
            return
        if self._puts_up is None:
            self._puts_up = not self._before.barrier(*wall)
        maze = self._document.maze
        if (maze.barrier(*wall) is not None) != self._puts_up:
            self._document.edit(maze.with_wall(*wall, self._puts_up), self._before)

    def move_to(self, place: Place) -> None:
        """Near a corner it is unclear which wall is meant, so only their middles count."""
        x, y = self._place
        across, up = place[0] - x, place[1] - y
        samples = int(_SAMPLES_A_CELL * math.hypot(across, up))
        for sample in range(1, samples + 1):
            passed = x + across * sample / samples, y + up * sample / samples
            self.paint(_wall_near(passed, self._before.size, _WALL_REACH, _MIDDLE_OF_A_WALL))
        if samples:
            self._place = place


def _wall_near(place: Place, size: int, reach: float, along: float = 0.5) -> _Wall | None:
    """The nearest inner wall, if the place is within `reach` of its line and `along` of its middle."""
    if not cell_at(place, size):
        return None
    x, y = place
    upright = abs(x - round(x)), abs(y % 1 - 0.5), round(x), _Wall((round(x) - 1, int(y)), Side.RIGHT)
    level = abs(y - round(y)), abs(x % 1 - 0.5), round(y), _Wall((int(x), round(y) - 1), Side.UP)
    off_line, off_middle, line, wall = min(upright, level)
    return wall if off_line <= reach and off_middle <= along and 0 < line < size else None
