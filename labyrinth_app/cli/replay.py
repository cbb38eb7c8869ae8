"""`labyrinth replay`."""

from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

from riscos_compat import Machine
from riscos_compat.pascal import Escape

from ..evidence.screens import warn_if_truncated
from ..formats.outputs import check_all
from ..view.demo import hold_until_input
from ..view.options import Given, refuse_unused, settings_from
from .options import add
from .session import has_window, screen_files, session, start_machine

_PIECE = 1 << 12  # bytes


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add(parser, "mode", help="until the stream sets a mode (default 27)")
    add(parser, "palette", help="until the stream sets a mode (default desktop)")
    add(parser, "speed", help="N VDU commands a second, the pace of an ARM2 (the default), or no waiting")
    add(parser, "headless", help="no window and no waiting")
    add(parser, "font", "fullscreen", "scale", "mute", "screenshot")


def main(given: Given) -> int:
    path = given["file"]
    settings = settings_from(given)
    if settings.headless and settings.speed != "max":
        refuse_unused(given, ["speed"], "without a window")
    check_all(screen_files(settings), [path, *settings.inputs])
    rate = settings.speed if isinstance(settings.speed, float) else None
    with path.open("rb") as stream:
        machine = start_machine(settings, path.name)

        def program() -> None:
            try:
                _play(machine, stream, rate)
            except Escape:
                return
            warn_if_truncated(machine.vdu, path)
            if has_window(machine):
                hold_until_input(machine)

        session(machine, program, settings)
    return 0


def _play(machine: Machine, stream: BinaryIO, rate: float | None) -> None:
    """Play so many commands a second, or else at the machine's own pace."""

    def keep_pace(command: bytes) -> None:
        machine.wait(1 / rate if rate else 0, lambda: machine.input.escape)
        if machine.input.acknowledge_escape():
            raise Escape

    with ExitStack() as manner:
        if rate or not has_window(machine):
            manner.enter_context(machine.untimed())
        if has_window(machine):
            manner.enter_context(machine.each_command(keep_pace))
        while piece := stream.read(_PIECE):
            machine.write(piece)
