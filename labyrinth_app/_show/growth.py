"""Kruskal's algorithm on the screen. Each set of more than one cell has a colour, and the larger set wins."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle

from riscos_compat.xlib import Hourglass_Percentage, Line, Seed

from .._mazes.kruskal import Costs, maze_from, merges, wall_costs
from ..original.drawing import Draw_Lab, Fill, Ink, tColour, tField, tGrid, tRect
from ..original.lab import tMaze
from .pace import Pace


@dataclass(frozen=True)
class Growth:
    field: tField
    colours: Sequence[tColour]
    pace: Pace
    opened: Callable[[int], None] = lambda sets_left: None

    def maze(self, size: int, seed: Seed) -> tMaze:
        """Escape cuts the animation short, and stays pending for the search."""
        grid, costs = tGrid(self.field, size), wall_costs(size, seed)
        with self.pace.drawing():
            self._grow(grid, size, costs)
        maze = maze_from(size, costs, seed)
        with self.pace.machine.untimed():  # in one frame, so that the walls never blink
            Fill(tRect(grid.x0, grid.y0, grid.x0 + grid.side, grid.y0 + grid.side), grid.colours.paper)
            Draw_Lab(grid, maze)
        return maze

    def _grow(self, grid: tGrid, size: int, costs: Costs) -> None:
        Ink(grid.colours.wall)
        for line in range(size + 1):
            x, y = grid.Corner((line, line))
            Line(x, grid.y0, x, grid.y0 + grid.side)
            Line(grid.x0, y, grid.x0 + grid.side, y)

        fresh = cycle(self.colours)
        sets: dict[int, tuple[tColour, list[tRect]]] = {}
        for count, ((one, other), larger, smaller) in enumerate(merges(size, costs), 1):
            if larger not in sets:
                sets[larger] = next(fresh), []
            colour, passages = sets[larger]
            taken_in = sets.pop(smaller)[1] if smaller in sets else []
            for passage in *taken_in, tRect(*grid.Inside(one, 0)[:2], *grid.Inside(other, 0)[2:]):
                Fill(passage, colour)
                passages.append(passage)
            Hourglass_Percentage(100 * count // size**2)
            self.pace.after_move(size)
            self.opened(size**2 - count)
            if self.pace.machine.escape:
                return
