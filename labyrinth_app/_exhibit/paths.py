"""Ways through a maze that the 1995 program does not draw: a walker's, and several at once."""

from collections.abc import Iterable
from itertools import pairwise

from riscos_compat import Machine
from riscos_compat.xlib import Move, Plot

from ..original.drawing import Draw_Lab, Draw_Markers, Fill, Ink, tColour, tGrid, tRect
from ..original.lab import offset, tMaze, tPoint
from .canvas import Colour

Stretches = Iterable[tuple[tPoint, tPoint]]


def draw_afresh(machine: Machine, grid: tGrid, maze: tMaze, *layers: tuple[Stretches, Colour]) -> None:
    """The maze with paths on it. Each path is narrower than the last, so that all show where they overlap."""
    with machine.untimed():
        Fill(tRect(grid.x0, grid.y0, grid.x0 + grid.side, grid.y0 + grid.side), grid.colours.paper)
        Draw_Lab(grid, maze)
        for nested, (stretches, colour) in enumerate(layers):
            margin = 0.42 - 0.125 * (len(layers) - 1 - nested)
            for one, other in stretches:
                Fill(grid.Stretch(one, other, margin), tColour(colour))
                Fill(grid.Inside(one, margin), tColour(colour))
        Draw_Markers(grid, maze)


def computed_paths(by_1995: list[tPoint], shortest: list[tPoint]) -> list[tuple[Stretches, Colour]]:
    return [(pairwise(by_1995), Colour.NAVY), (pairwise(shortest), Colour.ORANGE)]


class Walker:
    """A black disc that leaves a trail. Create and move it where drawing is untimed."""

    def __init__(self, grid: tGrid, maze: tMaze) -> None:
        self._grid, self._maze = grid, maze
        self.at = maze.start
        self.steps = 0
        self.trail: dict[tuple[tPoint, tPoint], Colour] = {}  # each stretch in both directions
        self._appear()

    def go(self, there: tPoint, colour: Colour) -> None:
        here, self.at = self.at, there
        self.steps += 1
        self.trail[here, there] = self.trail[there, here] = colour
        Fill(self._grid.Inside(here, 0), self._grid.colours.paper)
        neighbours = [(here[0] + ox, here[1] + oy) for ox, oy in offset.values()]
        for stretch in *((neighbour, here) for neighbour in neighbours), (there, here), (here, there):
            if stretch in self.trail:
                Fill(self._grid.Stretch(*stretch, self._grid.trailMargin), tColour(self.trail[stretch]))
        Draw_Markers(self._grid, self._maze)
        self._appear()

    def _appear(self) -> None:
        left, bottom, right, top = self._grid.Inside(self.at, 0.22)
        Ink(tColour(Colour.BLACK))
        Move((left + right) // 2, (bottom + top) // 2)
        Plot(153, (right - left) // 2 // self._grid.px * self._grid.px, 0)
