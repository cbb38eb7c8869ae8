"""Screens as other builds of the demo might have drawn them, and as emulators photograph them."""

import itertools

import numpy as np
from PIL import Image

from labyrinth_app.mazes import Maze

from .mazes import passages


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


def other_search(maze, first_axis, last, level_x, level_y):
    """The stretches of a search with that order of tries, by a loop that shares no code with `Possible`."""
    ways = passages(maze)

    def tries(x, y):
        dx, dy = maze.goal[0] - x, maze.goal[1] - y
        across = (dx > 0) - (dx < 0) or {"right": 1, "left": -1}[level_x], 0
        along = 0, (dy > 0) - (dy < 0) or {"up": 1, "down": -1}[level_y]
        if first_axis.startswith("longer"):
            x_first = abs(dx) > abs(dy) or (abs(dx) == abs(dy) and "x on" in first_axis)
        else:
            x_first = dx != 0 if first_axis[0] == "x" else dy == 0
        towards = [across, along] if x_first else [along, across]
        away = [(-u, -v) for u, v in (towards[::-1] if last == "first axis" else towards)]
        return iter([(x + u, y + v) for u, v in towards + away])

    stack, seen, stretches = [(maze.start, tries(*maze.start))], {maze.start}, []
    while stack and stack[-1][0] != maze.goal:
        here, rest = stack[-1]
        if there := next((cell for cell in rest if cell not in seen and ways.has_edge(here, cell)), None):
            seen.add(there)
            stack.append((there, tries(*there)))
            stretches.append((here, there, False))
        elif stack.pop() and stack:
            stretches.append((stack[-1][0], here, True))
    return stretches


def photograph(pixels, path, scale=(1, 1), border=((0, 0), (0, 0)), colour=(0, 0, 0)):
    """`border` is (left, right) and (top, bottom)."""
    scaled = pixels.repeat(scale[0], axis=1).repeat(scale[1], axis=0)
    guns = [np.pad(scaled[..., i], border[::-1], constant_values=colour[i]) for i in range(3)]
    Image.fromarray(np.dstack(guns)).save(path, compress_level=1)
    return path
