"""Screens as other builds of the demo might have drawn them, and as emulators photograph them."""

import itertools

import numpy as np
from PIL import Image

from labyrinth_app.mazes import Maze, solve
from riscos_compat import Machine
from riscos_compat.xlib import Gcol, Line, Move, Plot


def other_maze(size, lcg, value, scaled, order, y_from, hidden, filled):
    """A plain transcription of a recipe, which shares no code with `Profile`."""
    seed = 49631

    def random_int(limit):
        nonlocal seed
        before, seed = seed, (lcg[0] * seed + lcg[1]) % lcg[2]
        taken = before if value == "before" else seed
        return int(taken / lcg[2] * limit) if scaled else taken % limit

    def shown(x, y):
        return x, size - 1 - y if y_from == "top" else y

    cells = np.zeros((size, size), int)
    for outer, inner in itertools.product(range(-hidden, filled - hidden), repeat=2):
        x, y = shown(outer, inner) if order == "columns" else shown(inner, outer)
        w = random_int(5)
        if 0 <= x < size and 0 <= y < size:
            cells[x, y] = w
    start = goal = shown(random_int(size), random_int(size))
    while goal == start:
        goal = shown(random_int(size), random_int(size))
    return Maze(cells, start, goal)


def other_screen(maze, rng, *, border=True):
    """Any place, a pitch that is not a whole number of pixels, a title and a trail. Gives the corners too."""
    mode, palette, size = rng.choice([12, 20, 27]), rng.choice(["desktop", "bbc"]), maze.size
    green, red, dark, light = (10, 11, 8, 15) if palette == "desktop" else (2, 1, 4, 6)
    top, least = (960 if mode == 27 else 1024) - 40, (16 if mode == 12 else 8) * size
    width, height = rng.randint(max(least, 400), 1270), rng.randint(max(least, 400), top)
    x0, y0 = rng.choice([0, rng.randint(0, 1278 - width)]), rng.choice([0, rng.randint(0, top - height)])

    def at(x, y):
        return x0 + int(x * width / size), y0 + int(y * height / size)

    def step(a, b, failed):
        Gcol(0, light if failed else dark)
        Line(*at(a[0] + 0.5, a[1] + 0.5), *at(b[0] + 0.5, b[1] + 0.5))

    with Machine(mode, headless=True, palette=palette) as machine, machine.untimed():
        machine.write(f"Labyrinth {size} * {size}".encode())
        for x, y in itertools.product(range(size), repeat=2):
            for bit, edge, one, other in (
                (1, y == size - 1, (x, y + 1), (x + 1, y + 1)),
                (2, x == size - 1, (x + 1, y), (x + 1, y + 1)),
                (4, y == 0, (x, y), (x + 1, y)),
                (8, x == 0, (x, y), (x, y + 1)),
            ):
                if maze.w[x][y] & bit or (edge and border):
                    Line(*at(*one), *at(*other))
        for kind, a, b in solve(maze).moves:
            step(*((b, a, True) if kind == "back" else (a, b, False)))
        for (x, y), colour in (maze.start, green), (maze.goal, red):
            Gcol(0, colour)
            Move(*at(x + 0.3, y + 0.3))
            Plot(101, *at(x + 0.7, y + 0.7))
    vdu = machine.vdu
    (left, low), (right, high) = ((x >> 1, y >> vdu.mode.y_eigen) for x, y in (at(0, 0), at(size, size)))
    return vdu.palette[0][vdu.pixels], (left, vdu.mode.height - 1 - high, right, vdu.mode.height - 1 - low)


def photograph(pixels, path, scale=(1, 1), border=((0, 0), (0, 0)), colour=(0, 0, 0)):
    """`border` is (left, right) and (top, bottom)."""
    scaled = pixels.repeat(scale[0], axis=1).repeat(scale[1], axis=0)
    guns = [np.pad(scaled[..., i], border[::-1], constant_values=colour[i]) for i in range(3)]
    Image.fromarray(np.dstack(guns)).save(path, compress_level=1)
    return path
