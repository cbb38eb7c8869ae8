"""Picks the mazes that are worth watching from the sequences that start at the first seed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle, islice

from ..mazes import Maze, Order, Profile, Round, rounds, shortest_path, solve
from ..original.lab import maxSize

STACK_LIMIT = 1200

_PATIENCE = 500  # mazes


def _distance(maze: Maze) -> int:
    """Moves on the shortest path, or 0 if there is none."""
    return len(shortest_path(maze) or [maze.start]) - 1


def _is_far(maze: Maze, order: Order) -> bool:
    return _distance(maze) >= maze.size


def _backtracks(maze: Maze, order: Order) -> bool:
    if not _is_far(maze, order):
        return False
    trace = solve(maze, order=order)
    return trace.visited - len(trace.trail) >= maze.size**2 / 8


def _has_a_detour(maze: Maze, order: Order) -> bool:
    return _is_far(maze, order) and len(solve(maze, order=order).trail) - 1 >= 1.3 * _distance(maze)


def _goes_in_circles(maze: Maze, order: Order) -> bool:
    trace = solve(maze, "right-hand")
    comes_home = trace.outcome == "loop" and trace.trail[-1] == maze.start
    return comes_home and trace.visited >= 2 * maze.size and _distance(maze) > 0


def _overflows(maze: Maze, order: Order) -> bool:
    return solve(maze, order=order).max_depth > STACK_LIMIT


_WORTH_WATCHING: dict[str, Callable[[Maze, Order], bool]] = {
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

    def __init__(self, sizes: Mapping[str, Sequence[int]], profile: Profile | None = None) -> None:
        self._profile = profile = profile or Profile()
        sizes = {"title": [15], "crash": [maxSize if profile.holds(maxSize) else maxSize - 1], **sizes}
        self._sizes = {scene: cycle(each) for scene, each in sizes.items()}
        self._sequences: dict[tuple[str, int], Iterator[Round]] = {}

    def pick(self, scene: str) -> Round:
        size = next(self._sizes[scene])
        fresh = rounds(size, kind="kruskal") if scene == "kruskal" else rounds(size, profile=self._profile)
        for sequence in (
            self._sequences.get((scene, size), fresh),
            fresh,
        ):  # one can end in a cycle of dull mazes
            self._sequences[scene, size] = sequence
            for pick in islice(sequence, _PATIENCE):
                if _WORTH_WATCHING[scene](pick.maze, self._profile.search_order):
                    return pick
        raise LookupError(f"no maze of size {size} is worth watching")
