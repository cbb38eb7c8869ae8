"""`labyrinth replay`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import BinaryIO

from riscos_compat import Machine
from riscos_compat.pascal import Escape, Escape_Raised

from ..evidence.screens import warn_if_truncated
from ..formats.outputs import check_all
from ..view.demo import hold_until_input
from ..view.options import Given, refuse_unused, settings_from
from ..view.pace import commands_paced
from ..view.settings import Settings
from .options import add
from .session import has_window, screen_files, session, start_machine

_PIECE = 1 << 12  # bytes


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add(parser, "mode", help="until the stream sets a mode (default 27)")
    add(parser, "palette", help="until the stream sets a mode (default desktop)")
    add(parser, "speed", help="N VDU commands a second, the pace of an ARM2 (the default), or no waiting")
    add(parser, "headless", help="no window and no waiting")
    add(parser, "font", "fullscreen", "scale", "mute", "screenshot", "record", "force")


def main(given: Given) -> int:
    path = given["file"]
    settings = settings_from(given)
    if settings.headless and not settings.record and settings.speed != "max":
        refuse_unused(given, ["speed"], "without a window or a recording")
    check_all(screen_files(settings), [path, *settings.inputs])
    with path.open("rb") as stream:
        machine = start_machine(settings, path.name)

        def program() -> None:
            try:
                _play(machine, stream, settings)
            except Escape:
                return
            warn_if_truncated(machine.vdu, path)
            if has_window(machine):
                hold_until_input(machine)

        session(machine, program, settings)
    return 0


def _play(machine: Machine, stream: BinaryIO, settings: Settings) -> None:
    is_watched = has_window(machine) or settings.record
    pace = commands_paced(machine, settings.speed) if is_watched else machine.untimed()
    with pace, Escape_Raised():
        while piece := stream.read(_PIECE):
            machine.write(piece)
