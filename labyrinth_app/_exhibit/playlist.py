"""Picks the mazes that are worth watching from the sequences that start at seed 49631."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from riscos_compat.xlib import Seed

from .._mazes.kruskal import kruskal_maze
from .._mazes.recipe import Recipe
from .._mazes.solvers import right_hand, shortest_path, solved
from ..original.lab import Randomize, maxSize, tMaze
from ..original.search import Search

STACK_LIMIT = 1200

_PATIENCE = 500  # mazes


class Pick(NamedTuple):
    seed: int
    size: int
    maze: tMaze


def _distance(maze: tMaze) -> int:
    """Moves on the shortest path, or 0 if there is none."""
    return len(shortest_path(maze) or [maze.start]) - 1


def _is_far(maze: tMaze) -> bool:
    return _distance(maze) >= maze.lab.size


def _backtracks(maze: tMaze) -> bool:
    if not _is_far(maze):
        return False
    search = solved(maze, Search)
    return search.visited - len(search.path) >= maze.lab.size**2 / 8


def _has_a_detour(maze: tMaze) -> bool:
    return _is_far(maze) and len(solved(maze, Search).path) - 1 >= 1.3 * _distance(maze)


def _goes_in_circles(maze: tMaze) -> bool:
    search = solved(maze, right_hand)
    comes_home = search.outcome == "loop" and search.path[-1] == maze.start
    return comes_home and search.visited >= 2 * maze.lab.size and _distance(maze) > 0


def _overflows(maze: tMaze) -> bool:
    return solved(maze, Search).max_depth > STACK_LIMIT


_WORTH_WATCHING: dict[str, Callable[[tMaze], bool]] = {
    "title": _backtracks,
    "demo": _backtracks,
    "compare": _has_a_detour,
    "kruskal": _is_far,
    "right-hand": _goes_in_circles,
    "crash": _overflows,
    "walk": _has_a_detour,
}


class Playlists:
    """Each scene works its own way through the sequence of each of its sizes."""

    def __init__(self, sizes: Mapping[str, Sequence[int]]) -> None:
        sizes = {"title": [15], "crash": [maxSize], **sizes}
        self._sizes = {scene: cycle(each) for scene, each in sizes.items()}
        self._seeds: dict[tuple[str, int], Seed] = defaultdict(Seed)

    def pick(self, scene: str) -> Pick:
        size = next(self._sizes[scene])
        seed = self._seeds[scene, size]
        make = kruskal_maze if scene == "kruskal" else Recipe().maze
        for attempt in range(2 * _PATIENCE):
            if attempt == _PATIENCE:  # a sequence can end in a short cycle of dull mazes
                Randomize(seed)
            pick = Pick(seed.value, size, make(size, seed))
            if _WORTH_WATCHING[scene](pick.maze):
                return pick
        raise LookupError(f"no maze of size {size} is worth watching")
