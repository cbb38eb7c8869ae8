"""The field, and how it is made. This fixes the sequence of mazes, which must never change."""

from collections.abc import Callable
from dataclasses import dataclass

from riscos_compat.pascal import Check_Type, In_Range
from riscos_compat.xlib import Hourglass_Percentage, Random, Seed, startSeed

up, right, down, left = 1, 2, 4, 8
minSize, maxSize = 2, 100
maxDraws = 1000

tPoint = tuple[int, int]  # x, y; y grows upwards

offset = {up: (0, 1), right: (1, 0), down: (0, -1), left: (-1, 0)}
opposite = {up: down, right: left, down: up, left: right}


class tLab:
    """Pascal's `lab[x,y].w` is `lab.w[x][y]`, the cell's walls. `lab.v[x][y]` is its visited flag."""

    def __init__(self, size: int) -> None:
        self.size = size = In_Range("the size", size, 1)
        self.w = [bytearray(size) for _ in range(size)]
        self.v = [bytearray(size) for _ in range(size)]


@dataclass(frozen=True)
class tMaze:
    lab: tLab
    start: tPoint
    goal: tPoint


tMaker = Callable[[int, Seed], tMaze]


class Stuck(ValueError):
    """The generator gives one cell for ever, as the low bits of some do."""


def Randomize(seed: Seed, value: int = startSeed) -> None:
    """Called once: the seed then runs on from maze to maze."""
    Check_Type("the seed", seed, Seed)
    seed.value = In_Range("the value", value, 0, seed.modulus - 1)


def RandomInt(max: int, seed: Seed) -> int:
    return Random(0, In_Range("max", max, 1) - 1, seed)


def Init_Lab(size: int, seed: Seed) -> tLab:
    """Give every cell random walls. RandomInt(5) stops short of 8, so `left` is never set."""
    lab = tLab(size)
    for x in range(lab.size):
        Hourglass_Percentage(100 * x // lab.size)
        for y in range(lab.size):
            lab.w[x][y] = RandomInt(5, seed)
    return lab


def Init_Points(size: int, seed: Seed) -> tuple[tPoint, tPoint]:
    In_Range("the size", size, minSize)
    start = RandomInt(size, seed), RandomInt(size, seed)
    for _ in range(maxDraws):
        goal = RandomInt(size, seed), RandomInt(size, seed)
        if goal != start:
            return start, goal
    raise Stuck("the goal always falls on the start")


def Init_Maze(size: int, seed: Seed) -> tMaze:
    lab = Init_Lab(size, seed)
    return tMaze(lab, *Init_Points(size, seed))


def Is_Open(lab: tLab, x: int, y: int, go: int) -> bool:
    """Walls overlap, so both cells have a say. Forgetting that once sent the author "through the wall"."""
    if lab.w[x][y] & go:
        return False
    ox, oy = offset[go]
    nx, ny = x + ox, y + oy
    inside = 0 <= nx < lab.size and 0 <= ny < lab.size
    return inside and not lab.w[nx][ny] & opposite[go]
