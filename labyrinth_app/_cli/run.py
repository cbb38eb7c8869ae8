"""run the demo (the default)"""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from riscos_compat._errors import InputError
from riscos_compat._files.atomic import check_outputs

from .._mazes.maze_file import save_maze
from .._mazes.solvers import SOLVERS
from .._show.layout import demo_screen
from .._show.wording import LANGUAGES, wording
from ..original.lab import maxSize, minSize, tMaze
from ..original.program import Labyrinth
from . import options as shared
from .rounds import Rounds
from .session import session, start_machine
from .source import add_source, chosen_source


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--size", type=shared.whole_number(minSize, maxSize), metavar="N", help="answer the size prompt")
    add("--rounds", type=shared.whole_number(1), metavar="K", help="play K mazes without asking, then end")
    add_source(parser)
    add("--solver", choices=SOLVERS, default="possible", help="(default possible, the 1995 search)")
    add("--stack-limit", type=shared.whole_number(1), metavar="N", help="re-enact the crash past depth N")
    add("--language", choices=LANGUAGES, default="en", help="of the screen (default en)")
    add("--json", action="store_true", help="print one result line for each maze")
    add("--save-maze", type=Path, metavar="F", help="save the last maze")
    add("--spool", type=Path, metavar="F", help="save all that is drawn as a VDU stream, for *Print")
    shared.add_record(parser)
    shared.add_screen(parser)
    shared.add_machine(
        parser,
        speed="N search moves a second, the pace of an ARM2's graphics, or no waiting",
        headless="no window and no waiting; the dialogue runs on stdin and stdout",
    )


def main(options: Namespace) -> int:
    screen, source = demo_screen(options.mode, options.palette), chosen_source(options)
    if source.loaded:
        if options.rounds not in (None, 1):
            raise InputError("a maze from a file is played once; leave out --rounds")
        options.rounds = 1
    _check_size(options, screen.field.largest)
    outputs = options.screenshot, options.record, options.spool, options.save_maze
    check_outputs(outputs, [options.font, options.load_maze, options.profile])

    words = wording(options.language, generated=not source.loaded)
    machine = start_machine(options, "!Labyrinth", quiet_stdout=options.json)
    rounds = Rounds(machine, options, source, screen.field)
    try:
        with session(machine, options.screenshot, options.record, options.spool):
            Labyrinth(screen, words, source.seed(), options.size, rounds.procedures())
    finally:
        if options.save_maze:
            _save(rounds.last_maze, options.save_maze)
    return 0


def _check_size(options: Namespace, largest: int) -> None:
    size = options.size or minSize
    if size > maxSize:
        raise InputError(
            f"{options.load_maze} has size {size}, but `run` shows up to {maxSize}; use `export`"
        )
    if size > largest:
        raise InputError(
            f"mode {options.mode.number} has too few pixels for size {size}; it shows sizes "
            f"{minSize} to {largest}, and modes 12, 20 and 27 show all up to {maxSize}"
        )


def _save(maze: tMaze | None, path: Path) -> None:
    if maze:
        save_maze(maze, path)
    else:
        logging.warning("no maze was made, so %s is not written", path)
