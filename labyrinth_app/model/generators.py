"""Where mazes come from. A generator makes one from a size and a seed, which it moves on with `Rnd`."""

from collections.abc import Callable, Iterator
from contextvars import Context
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from riscos_compat import InputError
from riscos_compat.errors import check_function, check_type
from riscos_compat.xlib import Seed

from .farthest import farthest_ends, with_farthest_ends
from .kruskal import kruskal_maze
from .maze import Maze, checked_size
from .profile import Profile
from .walls import Cell, checked_cell

Generator = Callable[[int, Seed], Maze]

GENERATORS: dict[str, Generator] = {"original": Profile().maze, "kruskal": kruskal_maze}
ENDS = ("random", "farthest")

_OUR_BUILD = Profile()


class Round(NamedTuple):
    number: int
    seed: int | None  # the value that makes this maze the first; None for a maze that was given
    maze: Maze


@dataclass(frozen=True)
class Source:
    """A generator with its first value, or the one maze that is `given`, and where its ends are put."""

    kind: str = "original"
    seed: int | None = None  # by default the profile's
    profile: Profile | None = None
    given: Maze | None = None
    ends: str = "random"  # or "farthest"
    start: Cell | None = None
    goal: Cell | None = None

    def __post_init__(self) -> None:
        check_type("the profile", self.profile, Profile | None, "a Profile")
        check_type("the given maze", self.given, Maze | None, "a Maze")
        if not self.given:
            self._check_kind()
        if self.ends not in ENDS:
            raise InputError(f"the ends must be {' or '.join(ENDS)}, not {self.ends!r}")
        if self.start is not None:
            object.__setattr__(self, "start", checked_cell(self.start, "the start"))
        if self.goal is not None:
            object.__setattr__(self, "goal", checked_cell(self.goal, "the goal"))
        self.first_seed()  # which refuses a bad one

    @property
    def build(self) -> Profile:
        """The profile, or else the port's own."""
        return self.profile or _OUR_BUILD

    def first_seed(self) -> Seed:
        return self.build.first_seed(self.seed)

    def rounds(self, size: int) -> Iterator[Round]:
        """`size` is as it is typed."""
        if self.given:
            return iter([Round(1, None, self.placed(self.given))])
        size = self.build.field_size(checked_size(size))
        seed = self.first_seed()
        return (Round(number, seed.value, self.maze(size, seed)) for number in count(1))

    def maze(self, size: int, seed: Seed) -> Maze:
        """The next maze that shows so many cells a side, with its ends placed."""
        return self.placed(self.given or self._generated(checked_size(size), seed))

    def placed(self, maze: Maze) -> Maze:
        """A copy with the ends that are asked for. The generator's draws stay, and so do later mazes."""
        if self.given and self.ends == "farthest":
            return with_farthest_ends(maze, self.start, self.goal)
        if self.ends == "farthest" and (ends := farthest_ends(maze, self.start, self.goal)):
            return maze.with_ends(*ends)
        if not (self.start or self.goal):
            return maze
        if not self.given and (self.start == maze.goal or self.goal == maze.start):
            maze = maze.with_ends(maze.goal, maze.start)  # the end that was drawn there makes way
        return maze.with_ends(self.start, self.goal)

    def _check_kind(self) -> None:
        if not isinstance(self.kind, str) or self.kind not in GENERATORS:
            raise InputError(f"there is no kind of maze {self.kind!r}; choose from {', '.join(GENERATORS)}")
        check_function(f"the generator {self.kind}", GENERATORS[self.kind])
        if self.profile and self.kind != "original":
            raise InputError(
                f"a profile describes the original's mazes; leave out it or the kind {self.kind}"
            )

    def _generated(self, size: int, seed: Seed) -> Maze:
        """Made in a context of its own, so that `Rnd` spends no time on a machine that may be running."""
        make = self.profile.maze if self.profile else GENERATORS[self.kind]
        maze = Context().run(make, size, seed)
        if not isinstance(maze, Maze) or maze.size != size:
            raise InputError(f"the generator {self.kind} must return a Maze of size {size}")
        return maze
