"""Ways through a maze that the 1995 program does not draw: a walker's, and several at once."""

from collections.abc import Iterable

from riscos_compat import Machine
from riscos_compat.vdu import codes
from riscos_compat.wimp import Colour
from riscos_compat.xlib import Move, Plot

from ..mazes import Cell, Maze, Side
from ..original.drawing import Draw_Markers, Fill, Ink, Inside, Stretch, tColour, tGrid, trailMargin
from ..view.growth import draw_afresh

Layer = tuple[Iterable[tuple[Cell, Cell]], Colour]


def draw_paths(machine: Machine, grid: tGrid, maze: Maze, *layers: Layer) -> None:
    """The maze with paths on it. Each path is narrower than the last, so that all show where they overlap."""
    with machine.untimed():
        draw_afresh(grid, maze)
        for nested, (stretches, colour) in enumerate(layers):
            margin = 0.42 - 0.125 * (len(layers) - 1 - nested)
            for one, other in stretches:
                Fill(Stretch(grid, one, other, margin), tColour(colour))
                Fill(Inside(grid, one, margin), tColour(colour))
        Draw_Markers(grid, maze.to_pascal())


class Walker:
    """A black disc that leaves a trail. Create and move it where drawing is untimed."""

    def __init__(self, grid: tGrid, maze: Maze) -> None:
        self._grid, self._maze = grid, maze.to_pascal()
        self.at = maze.start
        self.steps = 0
        self.trail: dict[tuple[Cell, Cell], Colour] = {}  # each stretch in both directions
        self._appear()

    def go(self, there: Cell, colour: Colour) -> None:
        here, self.at = self.at, there
        self.steps += 1
        self.trail[here, there] = self.trail[there, here] = colour
        Fill(Inside(self._grid, here, 0), self._grid.colours.paper)
        for stretch in *((side.of(here), here) for side in Side), (there, here), (here, there):
            if stretch in self.trail:
                Fill(Stretch(self._grid, *stretch, trailMargin), tColour(self.trail[stretch]))
        Draw_Markers(self._grid, self._maze)
        self._appear()

    def _appear(self) -> None:
        left, bottom, right, top = Inside(self._grid, self.at, 0.22)
        Ink(tColour(Colour.BLACK))
        Move((left + right) // 2, (bottom + top) // 2)
        Plot(codes.DISC_BY, (right - left) // 2 // self._grid.px * self._grid.px, 0)
