"""Where a command's mazes come from: a generator with its seed and recipe, or a file."""

import logging
from argparse import ArgumentParser, Namespace
from dataclasses import dataclass, field, replace
from pathlib import Path

from riscos_compat._errors import InputError
from riscos_compat.xlib import Seed

from .._mazes.kruskal import kruskal_maze
from .._mazes.maze_file import load_maze
from .._mazes.profile import Profile, load_profile
from ..original.lab import Randomize, startSeed, tMaze
from .options import whole_number


def add_source(parser: ArgumentParser, *, files: bool = True) -> None:
    add = parser.add_argument
    add("--maze", choices=("original", "kruskal"), help="the kind of maze (default original)")
    add("--seed", type=whole_number(0), metavar="S", help=f"start the generator here (default {startSeed})")
    add("--profile", type=Path, metavar="F", help="use a recipe that `identify` saved")
    parser.set_defaults(load_maze=None)
    if files:
        add("--load-maze", type=Path, metavar="F", help="take the maze from a maze file")


@dataclass(frozen=True)
class Source:
    kind: str  # "original", "kruskal" or "file"
    profile: Profile = field(default_factory=Profile)
    loaded: tMaze | None = None

    def seed(self) -> Seed:
        """A fresh one, at its first value."""
        return replace(self.profile.seed)

    def maze(self, size: int, seed: Seed) -> tMaze:
        if self.loaded:
            return self.loaded
        return kruskal_maze(size, seed) if self.kind == "kruskal" else self.profile.recipe.maze(size, seed)


def chosen_source(options: Namespace) -> Source:
    if options.load_maze:
        return _from_file(options)
    if options.profile and options.maze == "kruskal":
        raise InputError("a profile describes the original's mazes; leave out it or --maze kruskal")
    profile = load_profile(options.profile) if options.profile else Profile()
    if options.seed is not None:
        if options.seed >= profile.seed.modulus:
            raise InputError(f"--seed must be from 0 to {profile.seed.modulus - 1}, not {options.seed}")
        Randomize(profile.seed, options.seed)
    if not profile.endpoints_followed:
        logging.warning(
            "start and goal did not follow from this profile: they, and mazes after the first, are unproven"
        )
    return Source(options.maze or "original", profile)


def _from_file(options: Namespace) -> Source:
    for name in "maze", "seed", "profile":
        if getattr(options, name) is not None:
            raise InputError(f"--{name} has no effect on a maze from a file; leave out it or --load-maze")
    maze = load_maze(options.load_maze)
    if options.size not in (None, maze.lab.size):
        raise InputError(
            f"{options.load_maze} has size {maze.lab.size}, not {options.size}; leave out --size"
        )
    options.size = maze.lab.size
    return Source("file", loaded=maze)
