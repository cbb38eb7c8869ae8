"""Picks the mazes that are worth watching from the sequences that start at the first seed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle, islice

from riscos_compat import InputError

from ..mazes import Maze, Profile, Round, rounds, shortest_path, solve
from ..mazes.maze import LARGEST_ON_SCREEN
from ..mazes.tries import SearchOrder

STACK_LIMIT = 1200
DEEPEST_EXPLAINED = 10

_PATIENCE = 1000  # mazes
_FIXED_SIZES = {"title": [15], "explain": [6], "listing": [5], "crash": [LARGEST_ON_SCREEN]}
_SMALLEST_WALK = 7
_LEAST_FAILED = 1 / 8  # the share of its cells in which a search must have failed
_LEAST_DETOUR = 1.3  # times the shortest path
_SHORTEST_EXPLAINED = 7  # cells of the trail
_EXPLAINED_STEPS_BACK = range(4, 8)
_LISTED_TRAILS = 3, 4  # cells; few, as each takes a dozen lines
_LISTED_STEPS_BACK = 1, 2


def _distance(maze: Maze) -> int:
    """Moves on the shortest path, or 0 if there is none."""
    return len(shortest_path(maze) or [maze.start]) - 1


def _is_far(maze: Maze, order: SearchOrder) -> bool:
    return _distance(maze) >= maze.size


def _backtracks(maze: Maze, order: SearchOrder) -> bool:
    if not _is_far(maze, order):
        return False
    trace = solve(maze, order=order)
    return trace.visited - len(trace.trail) >= _LEAST_FAILED * maze.size**2


def _has_a_detour(maze: Maze, order: SearchOrder) -> bool:
    return _is_far(maze, order) and len(solve(maze, order=order).trail) - 1 >= _LEAST_DETOUR * _distance(maze)


def _is_instructive(maze: Maze, order: SearchOrder) -> bool:
    trace = solve(maze, order=order)
    backs = trace.visited - len(trace.trail)
    return (
        trace.outcome == "found"
        and _SHORTEST_EXPLAINED <= len(trace.trail) <= trace.max_depth <= DEEPEST_EXPLAINED
        and backs in _EXPLAINED_STEPS_BACK
    )


def _is_brief(maze: Maze, order: SearchOrder) -> bool:
    trace = solve(maze, order=order)
    backs = trace.visited - len(trace.trail)
    return trace.outcome == "found" and len(trace.trail) in _LISTED_TRAILS and backs in _LISTED_STEPS_BACK


def _leaves_room(least: float, most: float) -> Callable[[Maze, SearchOrder], bool]:
    """The search takes so many times the steps of a shortest path, counting those back."""
    return lambda maze, order: (
        _is_far(maze, order) and least <= len(solve(maze, order=order).moves) / _distance(maze) <= most
    )


def _goes_in_circles(maze: Maze, order: SearchOrder) -> bool:
    trace = solve(maze, "right-hand")
    comes_home = trace.outcome == "loop" and trace.trail[-1] == maze.start
    return comes_home and trace.visited >= 2 * maze.size and _distance(maze) > 0


def _overflows(maze: Maze, order: SearchOrder) -> bool:
    return solve(maze, order=order).max_depth > STACK_LIMIT


_WORTH_WATCHING: dict[str, Callable[[Maze, SearchOrder], bool]] = {
    "title": _backtracks,
    "demo": _backtracks,
    "compare": _has_a_detour,
    "kruskal": _is_far,
    "right-hand": _goes_in_circles,
    "crash": _overflows,
    "explain": _is_instructive,
    "listing": _is_brief,
    "level_1": _leaves_room(2.5, 12),
    "level_2": _leaves_room(1.2, 1.7),
    "level_3": _leaves_room(1.8, 12),
}


class Playlists:
    """Each scene works its own way through the sequence of each of its sizes."""

    def __init__(self, sizes: Mapping[str, Sequence[int]], profile: Profile | None = None) -> None:
        self._profile = profile or Profile()
        walks = sizes.get("walk", [])
        easy_walks = [max(2 * size // 3, _SMALLEST_WALK) for size in walks]
        levels = {"level_1": easy_walks, "level_2": walks, "level_3": walks}
        self._sizes = {scene: cycle(each) for scene, each in {**_FIXED_SIZES, **levels, **sizes}.items()}
        self._sequences: dict[tuple[str, int], Iterator[Round]] = {}
        self._hopeless: set[tuple[str, int]] = set()  # so that the search is not made again and again

    def pick(self, scene: str) -> Round:
        least, greatest = self._profile.sizes
        size = min(max(next(self._sizes[scene]), least), greatest)
        if (scene, size) not in self._hopeless:
            if found := self._next_worth_watching(scene, size):
                return found
            self._hopeless.add((scene, size))
        raise InputError(f"none of the profile's first {_PATIENCE:,} mazes of size {size} suits it")

    def _next_worth_watching(self, scene: str, size: int) -> Round | None:
        fresh = rounds(size, kind="kruskal") if scene == "kruskal" else rounds(size, profile=self._profile)
        begun = self._sequences.get((scene, size), iter([]))
        for sequence in begun, fresh:  # a sequence can end in a cycle of dull mazes
            self._sequences[scene, size] = sequence
            for pick in islice(sequence, _PATIENCE):
                if _WORTH_WATCHING[scene](pick.maze, self._profile.search_order):
                    return pick
        return None
