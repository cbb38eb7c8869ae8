"""The three searches that the help file discusses beside its own, as plain lists of cells' numbers.

A solver turns such a list into a trace. The survey only counts it, which is many times quicker.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from .maze import Maze
from .passages import Numbers, Passages
from .tries import Tries, bearing
from .walls import ALL_SIDES, DOWN, LEFT, OFFSET, OPPOSITE, RIGHT, UP

BACK = -1  # in place of a cell: a move back along the trail

_RIGHT_OF = {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP}
_LEFT_OF = {after: before for before, after in _RIGHT_OF.items()}
# The next heading, for each heading and each set of exits.
_TURN = {
    (go, exits): next(turn for turn in (_RIGHT_OF[go], go, _LEFT_OF[go], OPPOSITE[go]) if turn & exits)
    for go, exits in product(OFFSET, range(1, ALL_SIDES + 1))
}


class Route(NamedTuple):
    outcome: str
    moves: list[int]  # the cell that each enters, or BACK
    trail: list[int]  # as it stands in the end


def by_direction_route(maze: Maze, tries: Tries, *, reenters: bool = True) -> Route:
    """Each exit of a cell is taken once. Unless it `reenters` cells, these are the moves of `Possible`."""
    passages = Passages(maze)
    untried = list(map(iter, _jumps_in_order(maze, passages, tries)))
    here, goal = passages.number(maze.start), passages.number(maze.goal)
    moves, trail = [], [here]
    is_open = [True] * len(untried)
    while here != goal:
        is_open[here] = reenters
        for jump in untried[here]:
            if is_open[here + jump]:
                here += jump
                moves.append(here)
                trail.append(here)
                break
        else:
            if len(trail) == 1:
                return Route("no-path", moves, trail)
            moves.append(BACK)
            trail.pop()
            here = trail[-1]
    return Route("found", moves, trail)


def _jumps_in_order(maze: Maze, passages: Passages, tries: Tries) -> Iterator[list[int]]:
    """For each cell, what its exits add to its number, in the order in which they are tried."""
    by_bearing_and_exits = [
        [passages.jumps[go] for go in entry if go & exits]
        for entry in tries.table
        for exits in range(ALL_SIDES + 1)
    ]
    kinds = _bearings(maze) * (ALL_SIDES + 1) + passages.exits
    return map(by_bearing_and_exits.__getitem__, kinds.tolist())


def _bearings(maze: Maze) -> Numbers:
    """Of the goal from each cell. Distances of at most 2 stand for all others."""
    dx, dy = np.reshape(maze.goal, (2, 1)) - np.indices((maze.size, maze.size)).reshape(2, -1)
    near_dx = np.sign(dx) * np.where(abs(dx) > abs(dy), 2, 1)
    near_dy = np.sign(dy) * np.where(abs(dy) > abs(dx), 2, 1)
    near = 0, 1, 2, -2, -1  # so that a negative distance is an index from the end
    table = np.array([[bearing((0, 0), (x, y)) for y in near] for x in near], np.int32)
    return np.asarray(table[near_dx, near_dy])


def right_hand_route(maze: Maze) -> Route:
    """Keep the right hand on the wall. Standing on a cell with the same heading again proves a loop.

    A walker with no wall beside the start first goes up until there is one ahead.
    """
    passages = Passages(maze)
    exits = passages.exits.tobytes()
    here, goal = passages.number(maze.start), passages.number(maze.goal)
    moves: list[int] = []
    trail = [here]
    walls = [side for side in OFFSET if not exits[here] & side]
    if len(walls) == len(OFFSET):
        return Route("no-path", moves, trail)
    is_on_wall = bool(walls)
    heading = _LEFT_OF[walls[0]] if walls else UP
    stood = set[tuple[int, int]]()
    while here != goal:
        ways = exits[here]
        if not is_on_wall and not ways & heading:
            is_on_wall = True
            heading = _LEFT_OF[heading]
        if is_on_wall:
            heading = _TURN[heading, ways]
            if (here, heading) in stood:
                return Route("loop", moves, trail)
            stood.add((here, heading))
        here += passages.jumps[heading]
        if trail[-2:-1] == [here]:
            moves.append(BACK)
            trail.pop()
        else:
            moves.append(here)
            trail.append(here)
    return Route("found", moves, trail)


def wave(maze: Maze, passages: Passages) -> list[int]:
    """The cells that a breadth-first search looks at. It ends when the cell beside the goal is dealt with."""
    goal = passages.number(maze.goal)
    cells: list[int] = passages.spread(passages.number(maze.start), until=goal).cells[1:].tolist()
    while passages.has_reached(goal) and passages.came_from(cells[-1]) != passages.came_from(goal):
        cells.pop()
    return cells
