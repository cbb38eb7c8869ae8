"""Where a command's mazes come from: a generator with its seed, or a file."""

from argparse import ArgumentParser, Namespace
from dataclasses import dataclass, replace
from pathlib import Path

from riscos_compat._errors import InputError
from riscos_compat.xlib import Seed

from .._mazes.kruskal import kruskal_maze
from .._mazes.maze_file import load_maze
from .._mazes.recipe import Recipe
from ..original.lab import Randomize, startSeed, tMaze
from .options import whole_number


def add_source(parser: ArgumentParser, *, files: bool = True) -> None:
    add = parser.add_argument
    add("--maze", choices=("original", "kruskal"), help="the kind of maze (default original)")
    add("--seed", type=whole_number(0), metavar="S", help=f"start the generator here (default {startSeed})")
    parser.set_defaults(load_maze=None)
    if files:
        add("--load-maze", type=Path, metavar="F", help="take the maze from a maze file")


@dataclass(frozen=True)
class Source:
    kind: str  # "original", "kruskal" or "file"
    first_seed: Seed
    loaded: tMaze | None = None

    def seed(self) -> Seed:
        return replace(self.first_seed)

    def maze(self, size: int, seed: Seed) -> tMaze:
        if self.loaded:
            return self.loaded
        return kruskal_maze(size, seed) if self.kind == "kruskal" else Recipe().maze(size, seed)


def chosen_source(options: Namespace) -> Source:
    if options.load_maze:
        return _from_file(options)
    seed = Seed()
    if options.seed is not None:
        if options.seed >= seed.modulus:
            raise InputError(f"--seed must be from 0 to {seed.modulus - 1}, not {options.seed}")
        Randomize(seed, options.seed)
    return Source(options.maze or "original", seed)


def _from_file(options: Namespace) -> Source:
    for name in "maze", "seed":
        if getattr(options, name) is not None:
            raise InputError(f"--{name} has no effect on a maze from a file; leave out it or --load-maze")
    maze = load_maze(options.load_maze)
    if options.size not in (None, maze.lab.size):
        raise InputError(
            f"{options.load_maze} has size {maze.lab.size}, not {options.size}; leave out --size"
        )
    options.size = maze.lab.size
    return Source("file", Seed(), maze)
