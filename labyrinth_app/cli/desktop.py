"""`labyrinth desktop`."""

import math
from argparse import ArgumentParser, Namespace
from pathlib import Path

from riscos_compat import InputError

from ..desktop.application import Application
from ..desktop.rescue import rescue
from ..formats.outputs import check_all
from ..original.lab import maxSize, minSize
from ..view.settings import Settings
from . import options as shared
from .session import screen_files, session, start_machine
from .source import add_solver, add_source, chosen_source, tell_what_was_read

_HEADLESS_DURATION = 5  # seconds


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--size",
        type=shared.whole_number(minSize, maxSize),
        metavar="N",
        help="of the first maze (default 20)",
    )
    add_source(parser)
    add_solver(parser)
    add("--stack-limit", type=shared.whole_number(1), metavar="N", help="stop a search past depth N")
    add("--speed", type=shared.speed_of, metavar="N|max", help="steps a second")
    add(
        "--folder",
        type=Path,
        default=Path(),
        metavar="DIR",
        help="for saving and opening (default: this one)",
    )
    shared.add_language(parser, "screen")
    add(
        "--mode",
        type=shared.mode_of,
        default="31",
        metavar="M",
        help="a screen mode of 16 colours (default 31)",
    )
    shared.add_window(parser)
    add(
        "--headless",
        action="store_true",
        help=f"no window and no waiting; by default for {_HEADLESS_DURATION} s",
    )
    add("--duration", type=shared.positive_number, metavar="SECONDS", help="end after so much virtual time")
    shared.add_screenshot(parser)
    shared.add_record(parser)
    parser.set_defaults(font=None, palette="desktop")


def main(options: Namespace) -> int:
    if options.mode.colours != 16 or not options.mode.has_graphics:
        raise InputError(
            f"the desktop needs a mode of 16 colours, such as 12, 20, 27 or 31, not {options.mode.number}"
        )
    if not options.folder.is_dir():
        raise InputError(f"{options.folder} is not a folder; make it, or choose another --folder")
    if options.speed == "arm2":
        raise InputError("the desktop has no --speed arm2; give a number of steps a second, or max")
    source = chosen_source(options)
    if source.given and source.given.size > maxSize:
        raise InputError(
            f"{options.load_maze} has size {options.size}, but the desktop shows up to {maxSize}"
        )
    chosen = "size", "solver", "stack_limit", "language", "speed"
    settings = Settings(source=source, **{name: getattr(options, name) for name in chosen})
    check_all(screen_files(options), [options.load_maze, options.profile])
    machine = start_machine(options, "!Labyrinth")
    tell_what_was_read(options)

    def program() -> None:
        name = options.load_maze and options.load_maze.name
        duration = options.duration or (_HEADLESS_DURATION if options.headless else math.inf)
        application = Application(machine, settings, options.folder.resolve(), name)
        try:
            application.run(duration)
        finally:
            rescue(application.unsaved, options.folder)

    session(machine, program, options)
    return 0
