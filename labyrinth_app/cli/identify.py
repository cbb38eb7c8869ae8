"""`labyrinth identify`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.files import check_outputs
from riscos_compat.vdu import Rect

from ..identify.matching import DECISIVE_SIZE, GENERATORS, Constants, differ_only_in_bound, matches
from ..identify.reading import read_maze
from ..identify.screens import Manner, load_screen
from ..mazes import Maze, Profile, save_maze, save_profile
from ..mazes.profile import CHOICES
from ..original import startSeed
from ..original.lab import maxSize, minSize
from .options import add_screen, numbers, whole_number


def _area(text: str) -> Rect:
    x0, y0, x1, y1 = numbers(text, "X0,Y0,X1,Y1")
    return Rect.between((x0, y0), (x1, y1))


def _lcg(text: str) -> Constants:
    multiplier, increment, modulus = numbers(text, "A,C,M")
    if multiplier < 1 or modulus < 2:
        raise ArgumentTypeError(f"{text!r} needs a multiplier of 1 or more and a modulus of 2 or more")
    return multiplier, increment, modulus


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("shot", type=Path, metavar="SHOT", help="a picture, a sprite file or a VDU stream")
    add(
        "--size",
        type=whole_number(minSize, maxSize),
        required=True,
        metavar="N",
        help="the size that was typed",
    )
    add("--area", type=_area, metavar="X0,Y0,X1,Y1", help="the field's corners, in pixels from the top left")
    add("--seed", type=whole_number(0), default=startSeed, metavar="S", help=f"(default {startSeed})")
    add("--lcg", type=_lcg, action="append", default=[], metavar="A,C,M", help="try this generator too")
    add("--save-maze", type=Path, metavar="F", help="save what was read")
    add("--save-profile", type=Path, metavar="F", help="save the recipe, for --profile")
    add("--sprite", metavar="NAME", help="of a file with several")
    add_screen(parser, " of a stream that sets no mode")


def main(options: Namespace) -> int:
    check_outputs([options.save_maze, options.save_profile], [options.shot])
    maze = _read(options)
    if options.save_maze:
        save_maze(maze, options.save_maze)
    print(f"Read a maze of size {options.size}, with the start at {maze.start} and the goal at {maze.goal}.")

    generators = dict.fromkeys([*GENERATORS, *((a % m or m, c % m, m) for a, c, m in options.lcg)])
    found = list(matches(maze, options.seed, generators))
    if not found:
        print(f"Nothing matched: none of {len(generators)} generators makes these walls from {options.seed}.")
        return 1
    if options.size < DECISIVE_SIZE or not all(differ_only_in_bound(found[0], other) for other in found):
        print("The maze is too small to decide: its walls could fit a recipe by chance. Try size 20.")
        return 1
    if options.save_profile:
        save_profile(found[0], options.save_profile)
    _report(*found)
    return 0


def _read(options: Namespace) -> Maze:
    """Of a sprite without a palette, the reading counts in which the markers are green and red."""
    for reading in load_screen(options.shot, Manner(options.mode, options.palette, options.sprite)).readings:
        try:
            return read_maze(reading[0], options.size, options.area)
        except InputError as error:
            failure = InputError(f"{options.shot}: {error}")
    raise failure


def _report(profile: Profile, *twins: Profile) -> None:
    print("This recipe makes every visible wall:", *profile.in_words(), sep="\n  ")
    for twin in twins:
        bound = CHOICES["filled_to"][twin.filled_to]
        print(f"At this size it could also be that {bound}; size 20 would tell.")
    if not profile.endpoints_followed:
        print("Start and goal do not follow from it, so the mazes after the first are unproven.")
        return
    print("Start and goal follow from it too.")
    if profile == Profile():
        print("It is the port's own recipe.")
