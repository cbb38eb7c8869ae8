"""`labyrinth run`."""

import json
import logging
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.files import check_outputs, replacing

from ..mazes import Round, save_maze
from ..mazes.reports import Report
from ..original.lab import maxSize, minSize
from ..view.play import Demo
from ..view.settings import Settings
from . import options as shared
from .session import session, start_machine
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

    def trace(report: Report | None) -> None:
        if report and options.trace:
            lines.writelines(json.dumps(line).encode() + b"\n" for line in report.trace_lines())

    def finished(report: Report) -> None:
        trace(report)
        if options.json:
            print(json.dumps(report.result()), flush=True)

    def last_things() -> None:
        if demo.report and demo.report.trace.outcome == "unfinished":
            trace(demo.report)
        files.close()
        if options.save_maze:
            _save(demo.round, options.save_maze)

    demo, files = Demo(machine, settings, finished, watching=not options.headless), ExitStack()
    if options.trace:
        lines = files.enter_context(replacing(options.trace))
    try:
        with session(machine, options.screenshot, options.record, options.spool):
            demo.play()
    finally:
        last_things()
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
