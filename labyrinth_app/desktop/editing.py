"""What a press in the field does: it sets or clears walls, or carries the start or the goal."""

import math
from collections.abc import Callable

from riscos_compat import Button
from riscos_compat.wimp import Click, Drag, Point

from ..mazes import Cell, Side
from ..view.films import Board
from .document import Document

Place = tuple[float, float]  # in cells
Wall = tuple[Cell, Side]

_FINE = 10  # points; in smaller cells, the nearest wall or end is meant


def cell_at(place: Place, size: int) -> Cell | None:
    return (int(place[0]), int(place[1])) if all(0 <= each < size for each in place) else None


def _wall_near(place: Place, size: int, reach: float, along: float = 0.5) -> Wall | None:
    """The nearest inner wall, if it is within `reach` across and the place is that near its middle."""
    if not cell_at(place, size):
        return None
    x, y = place
    choices = (
        (abs(x - round(x)), abs(y % 1 - 0.5), round(x), ((round(x) - 1, int(y)), Side.RIGHT)),
        (abs(y - round(y)), abs(x % 1 - 0.5), round(y), ((int(x), round(y) - 1), Side.UP)),
    )
    across, off_middle, line, wall = min(choices)
    return wall if across <= reach and off_middle <= along and 0 < line < size else None


def end_at(document: Document, board: Board, place: Place) -> str | None:
    reach = 0.42 if board.pitch >= _FINE else 0.5 + 4 / board.pitch
    ends = {"start": document.maze.start, "goal": document.maze.goal}
    distance, name = min(
        (max(abs(place[0] - x - 0.5), abs(place[1] - y - 0.5)), name) for name, (x, y) in ends.items()
    )
    return name if distance <= reach else None


def press(document: Document, board: Board, click: Click, to_work: Callable[[Point], Point]) -> Drag | None:
    """SELECT turns a wall over, and a drag does the same to all that it passes. ADJUST clears."""
    before, place = document.maze, board.place(click.at)
    if not cell_at(place, before.size):
        return None
    if end := end_at(document, board, place):

        def carry(to: Point) -> None:
            x, y = (min(max(math.floor(each), 0), before.size - 1) for each in board.place(to_work(to)))
            if (x, y) != (before.goal if end == "start" else before.start):
                document.edit(document.maze.with_ends(**{end: (x, y)}), before)

        return Drag(carry, at_once=True)

    standing: bool | None = None if click.button is Button.SELECT else False

    def paint(wall: Wall | None) -> None:
        nonlocal standing
        if wall:
            standing = not before.barrier(*wall) if standing is None else standing
            if bool(document.maze.barrier(*wall)) != standing:
                document.edit(document.maze.with_wall(*wall, standing), before)

    def moved(to: Point) -> None:
        """Near a corner it is unclear which wall is meant, so only their middles count."""
        nonlocal place
        (x, y), (u, v) = place, (place := board.place(to_work(to)))
        steps = int(8 * math.hypot(u - x, v - y))
        for step in range(1, steps + 1):
            paint(
                _wall_near((x + (u - x) * step / steps, y + (v - y) * step / steps), before.size, 0.3, 0.15)
            )
        place = (u, v) if steps else (x, y)

    paint(_wall_near(place, before.size, 0.3 if board.pitch >= _FINE else 0.5))
    return Drag(moved, at_once=True)
