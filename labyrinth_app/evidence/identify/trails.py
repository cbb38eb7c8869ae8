"""Holds the trail in a picture against the trail of each order of tries."""

from itertools import product
from typing import NamedTuple

from ...mazes import Cell, Maze, Order
from ...mazes.profile import ORDER
from ...original import Search, Stop
from .reading import Trail

ORDERS = [Order(*choice) for choice in product(*ORDER.values())]

_STOPPING = 3.0  # what it costs to suppose that the picture was taken before the search had ended


class Fit(NamedTuple):
    cost: float  # about the number of sites that differ
    moves: int | None  # after which the picture was taken, if that was not at the end


def allowance(trail: Trail) -> float:
    """The cost up to which differences are put down to the reading."""
    return 1.5 + 0.08 * float(trail.costs[:, 0].sum())


def fits(maze: Maze, trail: Trail) -> dict[Order, Fit]:
    costs = trail.costs.tolist()
    hopeless = allowance(trail) + 2 * _STOPPING
    found = {}
    for order in ORDERS:
        found[order] = _fit(maze, order, trail.style, costs, hopeless)
        hopeless = min(hopeless, found[order].cost + 2 * _STOPPING)
    return found


def site(size: int, style: str, a: Cell, b: Cell) -> int:
    """Where a stretch from a into b shows, as an index into `Trail.costs`."""
    if style == "blocks":
        return b[0] * size + b[1]
    x, y = min(a, b)
    if a[1] == b[1]:
        return x * size + y
    level_ways = size * (size - 1)
    return level_ways + x * (size - 1) + y


def _fit(maze: Maze, order: Order, style: str, costs: list[list[float]], hopeless: float) -> Fit:
    """Run the search, and keep count of what it costs to take the picture for the trail so far."""
    cost = sum(bare for bare, _, _ in costs)
    astray = 0.0  # the part of the cost that no later move can mend
    moves = 0
    earlier = Fit(cost + _STOPPING, 0)

    def step(a: Cell, b: Cell, failed: bool) -> None:
        nonlocal cost, astray, moves, earlier
        bare, dark, light = costs[site(maze.size, style, a, b)]
        if failed:
            cost += light - dark
        else:
            cost += dark - bare
            astray += min(dark, light)
        moves += 1
        if cost + _STOPPING < earlier.cost:
            earlier = Fit(cost + _STOPPING, moves)
        if astray > hopeless:
            raise Stop("astray")

    Search(maze.to_pascal(), step, order)
    return Fit(cost, None) if cost <= earlier.cost else earlier
