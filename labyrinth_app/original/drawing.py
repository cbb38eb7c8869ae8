"""The graphic demonstration. The help file gives the colours; the layout is the port's own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from riscos_compat.pascal import Tint
from riscos_compat.xlib import Draw, Gcol, Line, Move, Plot

from .lab import down, left, right, tMaze, tPoint, up

rectangleFill = 101  # a plot code
graphicsTint = 2
markerMargin, trailMargin = 0.125, 0.34  # the share of a cell that stays free on each side

tCorners = tuple[int, int, int, int]  # x0, y0, x1, y1 in OS units


class tColour(NamedTuple):
    number: int
    tint: int | None = None  # the fix for 256-colour modes that the help file invites


class tColours(NamedTuple):
    paper: tColour
    wall: tColour
    start: tColour
    goal: tColour
    trail: tColour
    failed: tColour


@dataclass(frozen=True)
class tGrid:
    """Where the cells lie, in OS units. A pixel is `px` by `py`, and a wall is one pixel thick."""

    size: int
    x0: int
    y0: int
    pitch: int
    px: int
    py: int
    colours: tColours


def Corner(grid: tGrid, x: int, y: int) -> tPoint:
    return grid.x0 + x * grid.pitch, grid.y0 + y * grid.pitch


def Inside(grid: tGrid, cell: tPoint, margin: float) -> tCorners:
    """The room between a cell's walls, less that share of it on each side."""
    column, row = cell
    x, y = Corner(grid, column, row)
    mx = (1 + int((grid.pitch // grid.px - 1) * margin)) * grid.px
    my = (1 + int((grid.pitch // grid.py - 1) * margin)) * grid.py
    return x + mx, y + my, x + grid.pitch - mx, y + grid.pitch - my


def Stretch(grid: tGrid, a: tPoint, b: tPoint, margin: float) -> tCorners:
    """The middle of cell b, and the way to it from the middle of its neighbour a."""
    x0, y0, x1, y1 = Inside(grid, b, margin)
    if a[0] < b[0]:
        return x1 - grid.pitch + grid.px, y0, x1, y1
    if a[0] > b[0]:
        return x0, y0, x0 + grid.pitch - grid.px, y1
    if a[1] < b[1]:
        return x0, y1 - grid.pitch + grid.py, x1, y1
    return x0, y0, x1, y0 + grid.pitch - grid.py


def Ink(colour: tColour) -> None:
    Gcol(0, colour.number)
    if colour.tint is not None:
        Tint(graphicsTint, colour.tint)


def Fill(corners: tCorners, colour: tColour) -> None:
    x0, y0, x1, y1 = corners
    Ink(colour)
    Move(x0, y0)
    Plot(rectangleFill, x1, y1)


def Draw_Lab(grid: tGrid, maze: tMaze) -> None:
    """The border, each cell's own walls, and the two markers."""
    side = grid.size * grid.pitch
    Ink(grid.colours.wall)
    Move(grid.x0, grid.y0)
    Draw(side, 0)
    Draw(0, side)
    Draw(-side, 0)
    Draw(0, -side)
    for x in range(grid.size):
        for y in range(grid.size):
            w = maze.lab.w[x][y]
            x0, y0 = Corner(grid, x, y)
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
    Fill(Inside(grid, maze.start, markerMargin), grid.colours.start)
    Fill(Inside(grid, maze.goal, markerMargin), grid.colours.goal)


def Draw_Stretch(grid: tGrid, maze: tMaze, a: tPoint, b: tPoint, failed: bool) -> None:
    """Dark blue while the search stands on it, and light blue when it has led nowhere."""
    Fill(Stretch(grid, a, b, trailMargin), grid.colours.failed if failed else grid.colours.trail)
    if maze.start in (a, b) or maze.goal in (a, b):
        Draw_Markers(grid, maze)


class tDrawing(NamedTuple):
    """The two procedures that put a round on the screen."""

    Draw_Lab: Callable[[tGrid, tMaze], None]
    Draw_Stretch: Callable[[tGrid, tMaze, tPoint, tPoint, bool], None]


ourDrawing = tDrawing(Draw_Lab, Draw_Stretch)
