"""`labyrinth replay`."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from riscos_compat import Machine
from riscos_compat.pascal import Escape

from ..formats.outputs import check_all
from ..identify.screens import warn_if_truncated
from ..view.play import hold_until_input
from . import options as shared
from .session import screen_files, session, start_machine

_PIECE = 1 << 12


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    shared.add_screen(parser, " until the stream sets a mode")
    shared.add_machine(
        parser,
        speed="N VDU commands a second, the pace of an ARM2 (the default), or no waiting",
        headless="no window and no waiting",
    )


def main(options: Namespace) -> int:
    if options.headless and options.speed != "max":
        shared.refuse_unused(options, ["speed"], "without a window")
    check_all(screen_files(options), [options.file, options.font])
    with options.file.open("rb") as stream:
        machine = start_machine(options, options.file.name)

        def program() -> None:
            if _play(machine, stream, options):
                warn_if_truncated(machine.vdu, options.file)
                if not options.headless:
                    hold_until_input(machine)

        session(machine, program, options)
    return 0


def _play(machine: Machine, stream: BinaryIO, options: Namespace) -> bool:
    """Play at a pace, and say whether the end was reached before Escape."""
    rate = options.speed if isinstance(options.speed, float) else None

    def keep_pace(command: bytes) -> None:
        machine.wait(1 / rate if rate else 0, lambda: machine.input.escape)
        if machine.input.acknowledge_escape():
            raise Escape

    with ExitStack() as manner, suppress(Escape):
        if rate or options.headless:
            manner.enter_context(machine.untimed())
        if not options.headless:
            manner.enter_context(machine.each_command(keep_pace))
        while piece := stream.read(_PIECE):
            machine.write(piece)
        return True
    return False
