"""The graphic demonstration. The help file gives the colours; the layout is the port's own."""

from dataclasses import dataclass
from typing import NamedTuple

from riscos_compat.pascal import Write
from riscos_compat.xlib import Draw, Gcol, Line, Move, Plot

from .lab import down, left, maxSize, right, tMaze, tPoint, up


class tRect(NamedTuple):
    """In OS units, edges included."""

    x0: int
    y0: int
    x1: int
    y1: int


class tColour(NamedTuple):
    number: int
    tint: int | None = None  # only in 256-colour modes


class tColours(NamedTuple):
    paper: tColour
    wall: tColour
    start: tColour
    goal: tColour
    trail: tColour
    failed: tColour


@dataclass(frozen=True)
class tField:
    """The part of the screen that the maze may use, and the size of a pixel there in OS units."""

    area: tRect
    px: int
    py: int
    colours: tColours
    trailMargin: float = 0.34  # the share of a cell that stays free on each side of the trail

    @property
    def side(self) -> int:
        return min(self.area.x1 - self.area.x0, self.area.y1 - self.area.y0)

    @property
    def grain(self) -> int:
        """The smallest square of whole pixels."""
        return max(self.px, self.py)

    @property
    def largest(self) -> int:
        """A cell needs a pixel for its wall and one for the trail."""
        return min(self.side // (2 * self.grain), maxSize)


class tGrid:
    """Square cells of whole pixels, in the middle of a field. A wall is one pixel thick."""

    def __init__(self, field: tField, size: int) -> None:
        self.px, self.py = field.px, field.py
        self.colours, self.trailMargin = field.colours, field.trailMargin
        self.pitch = field.side // size // field.grain * field.grain
        self.side = self.pitch * size
        self.x0 = (field.area.x0 + field.area.x1 - self.side) // 2 // self.px * self.px
        self.y0 = (field.area.y0 + field.area.y1 - self.side) // 2 // self.py * self.py

    def Corner(self, cell: tPoint) -> tuple[int, int]:
        return self.x0 + cell[0] * self.pitch, self.y0 + cell[1] * self.pitch

    def Inside(self, cell: tPoint, margin: float) -> tRect:
        """The room between a cell's walls, less that share of it on each side."""
        x, y = self.Corner(cell)
        mx = (1 + int((self.pitch // self.px - 1) * margin)) * self.px
        my = (1 + int((self.pitch // self.py - 1) * margin)) * self.py
        return tRect(x + mx, y + my, x + self.pitch - mx, y + self.pitch - my)

    def Stretch(self, a: tPoint, b: tPoint, margin: float) -> tRect:
        """The middle of cell b, and the way to it from the middle of its neighbour a."""
        x0, y0, x1, y1 = self.Inside(b, margin)
        if a[0] < b[0]:
            return tRect(x1 - self.pitch + self.px, y0, x1, y1)
        if a[0] > b[0]:
            return tRect(x0, y0, x0 + self.pitch - self.px, y1)
        if a[1] < b[1]:
            return tRect(x0, y1 - self.pitch + self.py, x1, y1)
        return tRect(x0, y0, x1, y0 + self.pitch - self.py)


markerMargin = 0.125


def Tint(which: int, colour: tColour) -> None:
    """The fix for 256-colour modes that the help file invites."""
    if colour.tint is not None:
        Write(*map(chr, (23, 17, which, colour.tint, 0, 0, 0, 0, 0, 0)))


def Ink(colour: tColour) -> None:
    Gcol(0, colour.number)
    Tint(2, colour)


def Fill(rect: tRect, colour: tColour) -> None:
    Ink(colour)
    Move(rect.x0, rect.y0)
    Plot(101, rect.x1, rect.y1)


def Draw_Border(grid: tGrid) -> None:
    Ink(grid.colours.wall)
    Move(grid.x0, grid.y0)
    Draw(grid.side, 0)
    Draw(0, grid.side)
    Draw(-grid.side, 0)
    Draw(0, -grid.side)


def Draw_Lab(grid: tGrid, maze: tMaze) -> None:
    Draw_Border(grid)
    for x, column in enumerate(maze.lab.w):
        for y, w in enumerate(column):
            x0, y0 = grid.Corner((x, y))
            x1, y1 = x0 + grid.pitch, y0 + grid.pitch
            if w & up:
                Line(x0, y1, x1, y1)
            if w & right:
                Line(x1, y0, x1, y1)
            if w & down:
                Line(x0, y0, x1, y0)
            if w & left:
                Line(x0, y0, x0, y1)
    Draw_Markers(grid, maze)


def Draw_Markers(grid: tGrid, maze: tMaze) -> None:
    Fill(grid.Inside(maze.start, markerMargin), grid.colours.start)
    Fill(grid.Inside(maze.goal, markerMargin), grid.colours.goal)


def Draw_Stretch(grid: tGrid, maze: tMaze, a: tPoint, b: tPoint, colour: tColour) -> None:
    Fill(grid.Stretch(a, b, grid.trailMargin), colour)
    if maze.start in (a, b) or maze.goal in (a, b):
        Draw_Markers(grid, maze)
