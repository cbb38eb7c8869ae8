"""`labyrinth run`."""

import json
import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from riscos_compat import InputError, uninterrupted
from riscos_compat.files import replacing

from ..formats.maze_file import maze_document
from ..formats.outputs import MAZE, SPOOL, TRACE, Output, check_all
from ..formats.reports import Report
from ..mazes import Round, load_maze
from ..original.lab import maxSize, minSize
from ..view.play import Demo
from ..view.settings import Settings
from . import options as shared
from .session import afterwards, screen_files, session, start_machine
from .source import add_solver, add_source, chosen_source, tell_what_was_read

_MOST_FORESEEN = 1000  # rounds that are worked out beforehand, to see whether a maze file would be lost


def add_options(parser: ArgumentParser) -> None:
    parser.epilog = "During a search, Space pauses, Right steps, + and - change the speed, and Escape stops."
    add = parser.add_argument
    add("--size", type=shared.whole_number(minSize, maxSize), metavar="N", help="answer the size prompt")
    add("--rounds", type=shared.whole_number(1), metavar="K", help="play K mazes without asking, then end")
    add_source(parser)
    add_solver(parser)
    add("--stack-limit", type=shared.whole_number(1), metavar="N", help="re-enact the crash past depth N")
    shared.add_language(parser, "screen")
    add("--json", action="store_true", help="print one result line for each maze")
    add("--save-maze", type=shared.file_ending(".json"), metavar="F.json", help="save the last maze")
    shared.add_force(parser, "a maze file")
    add("--trace", type=Path, metavar="F", help="save every move of every search, as JSON lines")
    add("--spool", type=Path, metavar="F", help="save all that is drawn as a VDU stream, for *Print")
    shared.add_record(parser)
    shared.add_screen(parser, palette=None)
    shared.add_machine(
        parser,
        speed="N search moves a second, the pace of an ARM2's graphics, or no waiting",
        headless="no window and no waiting; the dialogue runs on stdin and stdout",
    )


def main(options: Namespace) -> int:
    settings = _settings(options)
    options.palette = settings.palette
    maze_file = options.save_maze and Output(options.save_maze, MAZE, options.force)
    spool = options.spool and Output(options.spool, SPOOL)
    trace_file = options.trace and Output(options.trace, TRACE)
    check_all(
        [*screen_files(options), maze_file, spool, trace_file],
        [options.font, options.load_maze, options.profile],
    )
    if maze_file and maze_file.is_guarded:
        _check_last_maze(maze_file, settings)
    machine = start_machine(options, "!Labyrinth", quiet_stdout=options.json)
    tell_what_was_read(options)

    traces: list[BinaryIO] = []

    def trace(report: Report) -> None:
        with uninterrupted():
            for file in traces:
                file.writelines(json.dumps(line).encode() + b"\n" for line in report.trace_lines())

    @contextmanager
    def tracing() -> Iterator[None]:
        with replacing(options.trace) as file:
            traces.append(file)
            yield
            if demo.report and demo.report.trace.outcome == "unfinished":
                trace(demo.report)

    def finished(report: Report) -> None:
        trace(report)
        if options.json:
            print(json.dumps(report.result()))

    demo = Demo(machine, settings, finished, watching=not options.headless)
    last_maze = afterwards(lambda path: _save(demo.round, maze_file), options.save_maze)
    session(machine, demo.play, options, last_maze, tracing() if options.trace else nullcontext())
    return 0


def _settings(options: Namespace) -> Settings:
    source = chosen_source(options)
    if source.given:
        if options.rounds not in (None, 1):
            raise InputError("a maze from a file is played once; leave out --rounds")
        if source.given.size > maxSize:
            raise InputError(
                f"{options.load_maze} has size {options.size}, but `run` shows up to {maxSize}; use `export`"
            )
    chosen = "size", "solver", "stack_limit", "language", "palette", "speed"
    return Settings(
        rounds=1 if source.given else options.rounds,
        source=source,
        mode=options.mode.number,
        **{name: getattr(options, name) for name in chosen},
    )


def _check_last_maze(maze_file: Output, settings: Settings) -> None:
    """Refuse now, if the settings tell already that the file would get other content."""
    if not settings.size:
        return
    if settings.rounds and settings.rounds <= _MOST_FORESEEN:
        last = next(islice(settings.source.rounds(settings.size), settings.rounds - 1, None))
        maze_file.check_content(maze_document(last.maze))
        return
    try:
        is_as_large = load_maze(maze_file.path).size == settings.size
    except InputError:
        is_as_large = False
    if not is_as_large:
        raise maze_file.refusal()


def _save(last: Round | None, maze_file: Output) -> None:
    if last:
        maze_file.write(maze_document(last.maze))
    else:
        logging.warning("no maze was made, so %s is not written", maze_file.path)
