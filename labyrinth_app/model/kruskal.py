"""Kruskal mazes: the spanning tree of the field that is cheapest for random wall costs.

Cell (x, y) has the number x * size + y. The walls are numbered as in `Walls`: `beside`, and then `above`.
This fixes the sequence of Kruskal mazes, which must never change.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from riscos_compat.xlib import Rnd, Seed

from ..original import Init_Points
from .maze import Maze
from .walls import Cell, Flags, Walls

Costs = NDArray[np.int64]
Numbers = NDArray[np.int32]
Passage = tuple[Cell, Cell]

_NUMBER_BITS = 23  # enough for the walls of the largest field
_RANDOM_BITS = 29  # with those, 52: as many as a float holds exactly


def wall_costs(size: int, seed: Seed) -> Costs:
    """A cost for each wall: random bits above the wall's number, so that all differ.

    The period of `Rnd` is too short for a large maze, so it only seeds PCG64, whose raw stream numpy
    keeps stable from version to version.
    """
    count = 2 * size * (size - 1)
    bits = np.random.PCG64(int(Rnd(seed) * seed.modulus)).random_raw(count)
    bits >>= np.uint64(64 - _RANDOM_BITS)
    costs: Costs = bits.view(np.int64)
    costs <<= _NUMBER_BITS
    costs |= np.arange(count, dtype=np.int32)
    return costs


def parted_cells(size: int) -> tuple[Numbers, Numbers]:
    """The cell on either side of each wall."""
    cells = np.arange(size * size, dtype=np.int32).reshape(size, size)
    return np.append(cells[:-1], cells[:, :-1]), np.append(cells[1:], cells[:, 1:])


def merges(size: int, costs: Costs) -> Iterator[tuple[Passage, int, int]]:
    """Kruskal's algorithm, step by step: each passage, the set that grows, and the set that it takes in."""
    set_of = list(range(size * size))
    members = [[cell] for cell in set_of]
    order = costs.argsort()
    ones, others = parted_cells(size)
    for one, other in zip(ones[order].tolist(), others[order].tolist(), strict=True):
        larger, smaller = sorted((set_of[one], set_of[other]), key=lambda each: -len(members[each]))
        if larger != smaller:
            for cell in members[smaller]:
                set_of[cell] = larger
            members[larger] += members[smaller]
            yield (divmod(one, size), divmod(other, size)), larger, smaller


def _roots(leader: Numbers) -> Numbers:
    """Where each chain of leaders ends: at a set that leads itself."""
    while True:
        higher = leader[leader]
        if np.array_equal(higher, leader):
            return leader
        leader = higher


def standing_walls(size: int, costs: Costs) -> Flags:
    """The same tree by Boruvka's method: round by round, all sets open their cheapest wall at once."""
    standing = np.ones(len(costs), np.bool_)
    one, other = parted_cells(size)
    sets = size * size
    while len(costs):
        cheapest = np.full(sets, np.iinfo(np.int64).max)
        np.minimum.at(cheapest, one, costs)
        np.minimum.at(cheapest, other, costs)
        standing[cheapest & ((1 << _NUMBER_BITS) - 1)] = False

        # Each set follows the one behind its wall. Where two chose the same wall, the first one leads.
        leader = np.arange(sets, dtype=np.int32)
        by_one = cheapest[one] == costs
        by_other = cheapest[other] == costs
        for chosen, follower, followed in (by_other, other, one), (by_one & ~by_other, one, other):
            walls = np.flatnonzero(chosen)
            leader[follower[walls]] = followed[walls]
        new_number = np.cumsum(leader == np.arange(sets), dtype=np.int32) - 1

        merged = new_number[_roots(leader)]
        sets = new_number[-1] + 1
        one, other = merged[one], merged[other]
        apart = one != other
        one, other, costs = one[apart], other[apart], costs[apart]
    return standing


def maze_from(size: int, costs: Costs, seed: Seed) -> Maze:
    beside, above = np.split(standing_walls(size, costs), 2)
    walls = Walls(beside.reshape(size - 1, size), above.reshape(size, size - 1))
    start, goal = Init_Points(size, seed)
    return Maze(walls.cells(), start, goal)


def kruskal_maze(size: int, seed: Seed) -> Maze:
    return maze_from(size, wall_costs(size, seed), seed)
