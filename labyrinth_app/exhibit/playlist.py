"""Picks the mazes that are worth watching from the sequences that start at the first seed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from riscos_compat import InputError

from ..model import Maze, Profile, Round, Source, shortest_path, solve
from ..model.tries import SearchOrder

Judge = Callable[[Maze, SearchOrder], bool]

_PATIENCE = 1000  # mazes
_LEAST_FAILED = 1 / 8  # the share of its cells in which a search must have failed


class Wish(NamedTuple):
    """The mazes that a scene or a race needs. Each showing takes the next of the sizes."""

    name: str
    suits: Judge
    sizes: Sequence[int]
    kind: str = "original"


def distance(maze: Maze) -> int:
    """Moves on the shortest path, or 0 if there is none."""
    return len(shortest_path(maze) or [maze.start]) - 1


def is_far(maze: Maze, order: SearchOrder) -> bool:
    return distance(maze) >= maze.size


def backtracks(maze: Maze, order: SearchOrder) -> bool:
    if not is_far(maze, order):
        return False
    trace = solve(maze, order=order)
    return trace.visited - len(trace.trail) >= _LEAST_FAILED * maze.size**2


class Playlists:
    """Each wish works its own way through the sequence of each of its sizes."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._showings = Counter[str]()
        self._latest: dict[str, Round] = {}
        self._repeated: set[str] = set()
        self._sequences: dict[tuple[str, int], Iterator[Round]] = {}
        self._hopeless: set[tuple[str, int]] = set()  # so that the search is not made again and again

    def repeat(self, name: str) -> None:
        """The next showing of that name gets the maze of its last."""
        if name in self._latest:
            self._repeated.add(name)

    def pick(self, wish: Wish) -> Round:
        if wish.name in self._repeated:
            self._repeated.remove(wish.name)
        else:
            self._latest[wish.name] = self._fresh(wish)
        return self._latest[wish.name]

    def _fresh(self, wish: Wish) -> Round:
        least, greatest = self._profile.sizes
        size = min(max(wish.sizes[self._showings[wish.name] % len(wish.sizes)], least), greatest)
        self._showings[wish.name] += 1
        if (wish.name, size) not in self._hopeless:
            if found := self._next_worth_watching(wish, size):
                return found
            self._hopeless.add((wish.name, size))
        raise InputError(f"none of the profile's first {_PATIENCE:,} mazes of size {size} suits it")

    def _next_worth_watching(self, wish: Wish, size: int) -> Round | None:
        fresh = Source(wish.kind, profile=self._profile if wish.kind == "original" else None).rounds(size)
        begun = self._sequences.get((wish.name, size), iter([]))
        for sequence in begun, fresh:  # a sequence can end in a cycle of dull mazes
            self._sequences[wish.name, size] = sequence
            for pick in islice(sequence, _PATIENCE):
                if wish.suits(pick.maze, self._profile.search_order):
                    return pick
        return None
