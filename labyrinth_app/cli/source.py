"""Where a command's mazes come from: a generator with its seed and recipe, or a file."""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.xlib import startSeed

from ..formats.loading import read_maze
from ..mazes import GENERATORS, SOLVERS, Cell, Profile, Source, load_profile
from ..mazes.generators import ENDS
from ..mazes.solvers import SOLVERS_WITHOUT_A_STACK
from .options import numbers, refuse_unused, whole_number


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
        help="farthest: as far apart as the maze allows, for puzzles",
    )
    for end in "start", "goal":
        add(f"--{end}", type=_cell, metavar="X,Y", help=f"put the {end} here, from 0,0 at the bottom left")
    parser.set_defaults(load_maze=None, account="")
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
    if options.start and options.goal:
        refuse_unused(options, ["ends"], "when --start and --goal are both given")
    if vars(options).get("solver") in SOLVERS_WITHOUT_A_STACK:
        refuse_unused(options, ["stack_limit"], f"with --solver {options.solver}, which does not recurse")
    profile = load_profile(options.profile) if options.profile else None
    if options.load_maze:
        return _from_file(options, profile)
    source = Source(
        options.maze or "original",
        options.seed,
        profile,
        None,
        options.ends or "random",
        options.start,
        options.goal,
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
    if options.ends == "random":
        refuse_unused(options, ["ends"], "as random on a maze from a file")
    replaced = [end for end in ("start", "goal") if options.ends or getattr(options, end)]
    maze, options.account = read_maze(options.load_maze, replaced)
    if options.size not in (None, maze.size):
        raise InputError(f"{options.load_maze} has size {maze.size}, not {options.size}; leave out --size")
    options.size = maze.size
    return Source("file", None, profile, maze, options.ends or "random", options.start, options.goal)


def tell_what_was_read(options: Namespace) -> None:
    """Call this when all checks have passed, so that a refusal stays the only line."""
    if options.account:
        logging.warning("%s: %s", options.load_maze, options.account)
