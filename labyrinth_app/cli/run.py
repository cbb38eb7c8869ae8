"""`labyrinth run`."""

import json
import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from riscos_compat import InputError, uninterrupted
from riscos_compat.files import check_outputs, replacing

from ..mazes import Round, save_maze
from ..mazes.reports import Report
from ..original.lab import maxSize, minSize
from ..view.play import Demo
from ..view.settings import Settings
from . import options as shared
from .session import afterwards, session, start_machine
from .source import add_solver, add_source, chosen_source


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
    add("--save-maze", type=Path, metavar="F", help="save the last maze")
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
    outputs = options.screenshot, options.record, options.spool, options.save_maze, options.trace
    check_outputs(outputs, [options.font, options.load_maze, options.profile])
    machine = start_machine(options, "!Labyrinth", quiet_stdout=options.json)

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
    last_maze = afterwards(lambda path: _save(demo.round, path), options.save_maze)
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


def _save(last: Round | None, path: Path) -> None:
    if last:
        save_maze(last.maze, path)
    else:
        logging.warning("no maze was made, so %s is not written", path)
