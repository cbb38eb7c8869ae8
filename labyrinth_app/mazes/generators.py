"""Where mazes come from. A generator makes one from a size and a seed, which it moves on with `Rnd`."""

from collections.abc import Callable, Iterator
from contextvars import Context
from dataclasses import dataclass
from itertools import count
from os import PathLike
from typing import NamedTuple

from riscos_compat import InputError
from riscos_compat.xlib import Seed

from .distances import with_farthest_ends
from .kruskal import kruskal_maze
from .maze import Cell, Maze, checked_size
from .profile import Profile
from .profile_file import load_profile

Generator = Callable[[int, Seed], Maze]

GENERATORS: dict[str, Generator] = {"original": Profile().maze, "kruskal": kruskal_maze}
ENDS = ("random", "farthest")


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
        if not self.given and self.kind not in GENERATORS:
            raise InputError(f"there is no kind of maze {self.kind!r}; choose from {', '.join(GENERATORS)}")
        if self.profile and not self.given and self.kind != "original":
            raise InputError(
                f"a profile describes the original's mazes; leave out it or the kind {self.kind}"
            )
        if self.ends not in ENDS:
            raise InputError(f"the ends must be {' or '.join(ENDS)}, not {self.ends!r}")
        self.first_seed()

    @property
    def build(self) -> Profile:
        """The profile, or else the port's own."""
        return self.profile or Profile()

    def first_seed(self) -> Seed:
        return self.build.first_seed(self.seed)

    def maze(self, size: int, seed: Seed) -> Maze:
        """In a context of its own, so that `Rnd` spends no time on a machine that may be running."""
        make = self.profile.maze if self.profile else GENERATORS.get(self.kind)
        return self.placed(self.given or Context().run(make, checked_size(size), seed))  # type: ignore[arg-type]

    def placed(self, maze: Maze) -> Maze:
        """With the ends that are asked for. The generator has drawn its own, so later mazes stay the same."""
        if self.ends == "farthest" and not (self.start and self.goal):
            return with_farthest_ends(maze, self.start, self.goal)
        return maze.with_ends(self.start, self.goal) if self.start or self.goal else maze

    def rounds(self, size: int) -> Iterator[Round]:
        if self.given:
            return iter([Round(1, None, self.placed(self.given))])
        seed, size = self.first_seed(), checked_size(size)
        return (Round(number, seed.value, self.maze(size, seed)) for number in count(1))


_Profile = Profile | str | PathLike[str] | None


def rounds(
    size: int, seed: int | None = None, kind: str = "original", profile: _Profile = None
) -> Iterator[Round]:
    """The endless sequence that `run` plays. The seed is by default 49631, or the profile's."""
    loaded = load_profile(profile) if isinstance(profile, str | PathLike) else profile
    return Source(kind, seed, loaded).rounds(size)


def generate(size: int, seed: int | None = None, kind: str = "original", profile: _Profile = None) -> Maze:
    """The first maze of `rounds`."""
    return next(rounds(size, seed, kind, profile)).maze
