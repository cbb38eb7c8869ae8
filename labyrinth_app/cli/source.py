"""Where a command's mazes come from: a generator with its seed and recipe, or a file."""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.xlib import startSeed

from ..mazes import GENERATORS, SOLVERS, Cell, Profile, Source, load_maze, load_profile
from ..mazes.generators import ENDS
from .options import numbers, whole_number


def _cell(text: str) -> Cell:
    x, y = numbers(text, "X,Y")
    return x, y


def add_source(parser: ArgumentParser, *, files: bool = True) -> None:
    add = parser.add_argument
    add("--maze", choices=GENERATORS, help="the kind of maze (default original)")
    add("--seed", type=whole_number(0), metavar="S", help=f"start the generator here (default {startSeed})")
    add("--profile", type=Path, metavar="F", help="play the build that `identify` found")
    add(
        "--ends",
        choices=ENDS,
        default="random",
        help="farthest: as far apart as the maze allows, for puzzles",
    )
    for end in "start", "goal":
        add(f"--{end}", type=_cell, metavar="X,Y", help=f"put the {end} here, from 0,0 at the bottom left")
    parser.set_defaults(load_maze=None)
    if files:
        add(
            "--load-maze",
            type=Path,
            metavar="F",
            help="a maze file, micromouse maze, block text or block picture",
        )


def add_solver(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--solver", choices=SOLVERS, default="possible", help="(default possible, the 1995 search)"
    )


def chosen_source(options: Namespace) -> Source:
    profile = load_profile(options.profile) if options.profile else None
    if options.load_maze:
        return _from_file(options, profile)
    source = Source(
        options.maze or "original", options.seed, profile, None, options.ends, options.start, options.goal
    )
    if profile and not profile.endpoints_followed:
        logging.warning(
            "start and goal did not follow from this profile: they, and mazes after the first, are unproven"
        )
    return source


def _from_file(options: Namespace, profile: Profile | None) -> Source:
    for name in "maze", "seed", *["profile"] * bool(profile and profile.is_only_a_recipe):
        if getattr(options, name) is not None:
            raise InputError(f"--{name} has no effect on a maze from a file; leave out it or --load-maze")
    maze = load_maze(options.load_maze)
    if options.size not in (None, maze.size):
        raise InputError(f"{options.load_maze} has size {maze.size}, not {options.size}; leave out --size")
    options.size = maze.size
    return Source("file", None, profile, maze, options.ends, options.start, options.goal)
