"""Picks the mazes that are worth watching from the sequences that start at seed 49631."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle, islice

from ..mazes import Maze, Round, rounds, shortest_path, solve
from ..original.lab import maxSize

STACK_LIMIT = 1200

_PATIENCE = 500  # mazes


def _distance(maze: Maze) -> int:
    """Moves on the shortest path, or 0 if there is none."""
    return len(shortest_path(maze) or [maze.start]) - 1


def _is_far(maze: Maze) -> bool:
    return _distance(maze) >= maze.size


def _backtracks(maze: Maze) -> bool:
    if not _is_far(maze):
        return False
    trace = solve(maze)
    return trace.visited - len(trace.trail) >= maze.size**2 / 8


def _has_a_detour(maze: Maze) -> bool:
    return _is_far(maze) and len(solve(maze).trail) - 1 >= 1.3 * _distance(maze)


def _goes_in_circles(maze: Maze) -> bool:
    trace = solve(maze, "right-hand")
    comes_home = trace.outcome == "loop" and trace.trail[-1] == maze.start
    return comes_home and trace.visited >= 2 * maze.size and _distance(maze) > 0


def _overflows(maze: Maze) -> bool:
    return solve(maze).max_depth > STACK_LIMIT


_WORTH_WATCHING: dict[str, Callable[[Maze], bool]] = {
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
        self._sequences: dict[tuple[str, int], Iterator[Round]] = {}

    def pick(self, scene: str) -> Round:
        size = next(self._sizes[scene])
        fresh = rounds(size, kind="kruskal" if scene == "kruskal" else "original")
        for sequence in (
            self._sequences.get((scene, size), fresh),
            fresh,
        ):  # one can end in a cycle of dull mazes
            self._sequences[scene, size] = sequence
            for pick in islice(sequence, _PATIENCE):
                if _WORTH_WATCHING[scene](pick.maze):
                    return pick
        raise LookupError(f"no maze of size {size} is worth watching")
