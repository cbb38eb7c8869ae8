"""`labyrinth run`."""

import json
import logging
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from riscos_compat import InputError, uninterrupted
from riscos_compat.files import replacing

from ..formats.mazes.maze_file import maze_document
from ..formats.outputs import TRACE, WORK, Output, check_all
from ..formats.reports import Report
from ..model import Round
from ..view.demo import Demo
from ..view.layout import check_room
from ..view.options import SEQUENCE, WINDOW, Given, Option, file_ending, settings_from, tell_what_was_read
from ..view.settings import Settings
from .options import add, add_own
from .session import Writing, afterwards, has_window, screen_files, session, start_machine

_MOST_FORESEEN = 1000  # rounds that are worked out beforehand, to see whether a maze file would be lost


def add_options(parser: ArgumentParser) -> None:
    parser.epilog = "During a search, Space pauses, Right steps, + and - change the speed, and Escape stops."
    add(parser, "size", "rounds", *SEQUENCE, "load_maze", "solver", "stack_limit", "language")
    add_own(parser, "json", Option("print one result line for each maze"))
    add_own(parser, "save_maze", Option("save the last maze", file_ending(".json"), "F.json"))
    add(parser, "force")
    add_own(parser, "trace", Option("save every move of every search, as JSON lines", Path, "F"))
    add(parser, "spool", "record", "screenshot", "mode", "palette", "font", "speed", *WINDOW)


def main(given: Given) -> int:
    settings = settings_from(given)
    check_room(settings)
    maze_file = Output(given["save_maze"], WORK, settings.force) if "save_maze" in given else None
    trace_file = Output(given["trace"], TRACE, settings.force) if "trace" in given else None
    check_all([*screen_files(settings), maze_file, trace_file], settings.inputs)
    if maze_file and maze_file.is_guarded:
        _check_last_maze(maze_file, settings)
    machine = start_machine(settings, "!Labyrinth", quiet_stdout="json" in given)
    tell_what_was_read(settings)
    tracer = _Tracer()

    def finished(report: Report) -> None:
        tracer.add(report)
        if "json" in given:
            print(json.dumps(report.result()))

    demo = Demo(machine, settings, finished, watching=has_window(machine))
    writings: list[Writing] = []
    if maze_file:
        writings.append(afterwards(lambda: _save(demo.round, maze_file)))
    if trace_file:
        writings.append(tracer.writing(trace_file.path, demo))
    session(machine, demo.play, settings, *writings)
    return 0


class _Tracer:
    """Writes each search to the trace file, while there is one."""

    _file: BinaryIO | None = None

    def add(self, report: Report) -> None:
        if self._file:
            with uninterrupted():
                self._file.writelines(json.dumps(line).encode() + b"\n" for line in report.trace_lines())

    @contextmanager
    def writing(self, path: Path, demo: Demo) -> Iterator[None]:
        with replacing(path) as file:
            self._file = file
            yield
            if demo.report and demo.report.trace.outcome == "unfinished":
                self.add(demo.report)


def _check_last_maze(maze_file: Output, settings: Settings) -> None:
    """Refuse now, if the settings tell already that the file would get other content."""
    if not settings.size:
        return
    if settings.rounds and settings.rounds <= _MOST_FORESEEN:
        last = next(islice(settings.source.rounds(settings.size), settings.rounds - 1, None))
        maze_file.check_content(maze_document(last.maze))
        return
    try:
        from ..mazes import load_maze  # whose readers take a while to import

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
