"""Kruskal's algorithm on the screen. Each set of more than one cell has a colour, and the larger set wins."""

from collections.abc import Callable, Sequence
from itertools import cycle

from riscos_compat.xlib import Hourglass_Percentage, Line, Seed

from ..mazes import Maze
from ..mazes.kruskal import Costs, maze_from, merges, wall_costs
from ..original.drawing import Corner, Draw_Lab, Fill, Ink, Inside, tColour, tCorners, tGrid
from .pace import Pace


def draw_afresh(grid: tGrid, maze: Maze) -> None:
    Fill((*Corner(grid, 0, 0), *Corner(grid, grid.size, grid.size)), grid.colours.paper)
    Draw_Lab(grid, maze.to_pascal())


def grown_maze(
    grid: tGrid,
    seed: Seed,
    colours: Sequence[tColour],
    pace: Pace,
    opened: Callable[[int], None] = lambda sets_left: None,
    placed: Callable[[Maze], Maze] = lambda maze: maze,
) -> Maze:
    """Escape cuts the animation short, and stays pending for the search."""
    costs = wall_costs(grid.size, seed)
    with pace.drawing():
        _grow(grid, costs, colours, pace, opened)
    maze = placed(maze_from(grid.size, costs, seed))
    with pace.machine.untimed():  # in one frame, so that the walls never blink
        draw_afresh(grid, maze)
    return maze


def _grow(
    grid: tGrid, costs: Costs, colours: Sequence[tColour], pace: Pace, opened: Callable[[int], None]
) -> None:
    size = grid.size
    Ink(grid.colours.wall)
    for line in range(size + 1):
        Line(*Corner(grid, line, 0), *Corner(grid, line, size))
        Line(*Corner(grid, 0, line), *Corner(grid, size, line))

    fresh = cycle(colours)
    sets: dict[int, tuple[tColour, list[tCorners]]] = {}
    for count, ((one, other), larger, smaller) in enumerate(merges(size, costs), 1):
        if larger not in sets:
            sets[larger] = next(fresh), []
        colour, passages = sets[larger]
        taken_in = sets.pop(smaller)[1] if smaller in sets else []
        for passage in *taken_in, Inside(grid, one, 0)[:2] + Inside(grid, other, 0)[2:]:
            Fill(passage, colour)
            passages.append(passage)
        Hourglass_Percentage(100 * count // size**2)
        pace.after_move(size)
        opened(size**2 - count)
        if pace.machine.input.escape:
            return
