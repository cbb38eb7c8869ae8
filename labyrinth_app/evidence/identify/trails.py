"""Holds the trail in a picture against the trail of each order of tries."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ...mazes import Cell, Maze, Order
from ...mazes.profile import ORDER
from ...original import Search, Stop
from .reading import Trail

ORDERS = [Order(*choice) for choice in product(*ORDER.values())]

_STOPPING = 3.0  # what it costs to suppose that the picture was taken before the search had ended
_STOPPING_EXACTLY = 0.95  # the same in exact pixels, where it must cost less than one wrong site
_FREE_SITES = 1.5  # that a photo may have wrong
_SHARE_OF_SITES = 0.08


class Fit(NamedTuple):
    cost: float  # about the number of sites that differ
    moves: int | None  # after which the picture was taken, if that was not at the end


def allowance(trail: Trail) -> float:
    """The cost up to which differences are put down to the reading."""
    if trail.is_exact:
        return _STOPPING_EXACTLY
    return _FREE_SITES + _SHARE_OF_SITES * float(trail.costs[:, 0].sum())


def fits(maze: Maze, trail: Trail, orders: Sequence[Order] = ORDERS) -> dict[Order, Fit]:
    costs = trail.costs.tolist()
    stopping = _STOPPING_EXACTLY if trail.is_exact else _STOPPING
    hopeless = allowance(trail) + 2 * _STOPPING
    found = {}
    for order in orders:
        found[order] = _fit(maze, order, trail.style, costs, hopeless, stopping)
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


def _fit(
    maze: Maze, order: Order, style: str, costs: list[list[float]], hopeless: float, stopping: float
) -> Fit:
    """Run the search, and keep count of what it costs to take the picture for the trail so far."""
    cost = sum(bare for bare, _, _ in costs)
    astray = 0.0  # the part of the cost that no later move can mend
    moves = 0
    earlier = Fit(cost + stopping, 0)

    def step(a: Cell, b: Cell, failed: bool) -> None:
        nonlocal cost, astray, moves, earlier
        bare, dark, light = costs[site(maze.size, style, a, b)]
        if failed:
            cost += light - dark
        else:
            cost += dark - bare
            astray += min(dark, light)
        moves += 1
        if cost + stopping < earlier.cost:
            earlier = Fit(cost + stopping, moves)
        if astray > hopeless:
            raise Stop("astray")

    Search(maze.to_pascal(), step, order)
    return Fit(cost, None) if cost <= earlier.cost else earlier
