"""What the race draws over its maze: the dark of the hardest level, its compass, and confetti."""

import math
import random
from collections.abc import Collection
from itertools import product

from riscos_compat.pen import CENTRE, Colour
from riscos_compat.vdu import Rect
from riscos_compat.xlib import Bell

from ...model import Cell, Maze, Side
from ...pictures import Board
from ..screen.canvas import Canvas, Style
from ..screen.places import BOARD
from ..stage import Stage

COMPASS = Rect.sized(432, 220, 69, 69)

_NEEDLE = 25  # its length
_BANNER = Rect.sized(6, 214, 408, 64)
_CONFETTI = Colour.YELLOW, Colour.GREEN, Colour.RED, Colour.ORANGE, Colour.SKY
_SMALLEST_FLAKE, _LARGEST_FLAKE = 5, 12
_FRAMES, _FRAME, _FLAKES_A_FRAME = 60, 0.04, 6
_FLASH_FRAMES = 15
_BELL_FRAMES = 10, 20


def draw_the_dark(canvas: Canvas, board: Board, maze: Maze, known: Collection[Cell]) -> None:
    """Hide all but what the search would know: the cells in which it has stood, and their walls."""
    line = board.xs.line
    for cell in product(range(maze.size), range(maze.size)):
        if cell not in known:
            canvas.fill(board.inside(cell).inset(-line, -line), Colour.GREY)
    for cell in known:
        rim = board.inside(cell).inset(-line, -line)
        walls = {
            Side.UP: rim.placed(height=line),
            Side.LEFT: rim.placed(width=line),
            Side.DOWN: rim._replace(y0=rim.y1 + 1 - line),
            Side.RIGHT: rim._replace(x0=rim.x1 + 1 - line),
        }
        canvas.fill_all([box for side, box in walls.items() if maze.barrier(cell, side)], Colour.BLACK)


def draw_compass(canvas: Canvas, here: Cell, goal: Cell) -> None:
    right, down = goal[0] - here[0], here[1] - goal[1]
    distance = math.hypot(right, down) or math.inf
    canvas.disc(COMPASS, Colour.BLACK)
    canvas.disc(COMPASS.inset(2, 2), Colour.WHITE)
    hub = COMPASS.inset(32, 32)
    dots = [
        hub.moved(round(reach * right / distance), round(reach * down / distance))
        for reach in range(_NEEDLE + 1)
    ]
    for dot in dots[:-1]:
        canvas.disc(dot, Colour.BLACK)
    canvas.disc(dots[-1].inset(-4, -4), Colour.RED)


def celebrate(stage: Stage, seed: int) -> None:
    chance = random.Random(seed)
    for frame in range(1, _FRAMES + 1):
        for _ in range(_FLAKES_A_FRAME):
            x = chance.randrange(BOARD.width - _LARGEST_FLAKE)
            y = BOARD.y0 + chance.randrange(BOARD.height - _LARGEST_FLAKE)
            width = chance.randint(_SMALLEST_FLAKE, _LARGEST_FLAKE)
            height = chance.randint(_SMALLEST_FLAKE, _LARGEST_FLAKE)
            stage.canvas.fill(Rect.sized(x, y, width, height), chance.choice(_CONFETTI))
        stage.canvas.card(_BANNER, Colour.YELLOW if frame // _FLASH_FRAMES % 2 else Colour.ORANGE)
        stage.canvas.label(_BANNER, stage.words["won"], Colour.BLACK, Style(3, 5), CENTRE)
        if frame in _BELL_FRAMES:
            Bell()
        stage.machine.wait(_FRAME)
