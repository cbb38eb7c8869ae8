"""play a VDU stream, such as a *Spool file"""

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path
from typing import BinaryIO

from riscos_compat import Machine
from riscos_compat._files.atomic import check_outputs

from .._evidence.screens import warn_if_truncated
from . import options as shared
from .session import hold_until_input, session, start_machine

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
    check_outputs([options.screenshot], [options.file, options.font])
    with options.file.open("rb") as stream:
        machine = start_machine(options, options.file.name)
        with session(machine, options.screenshot):
            if options.headless:
                while piece := stream.read(_PIECE):
                    machine.vdu.write(piece)
            elif not _show(machine, stream, options.speed):
                return 0
            warn_if_truncated(machine.vdu, options.file)
            if not options.headless:
                hold_until_input(machine)
    return 0


def _show(machine: Machine, stream: BinaryIO, speed: float | str | None) -> bool:
    """Play at a pace, and say whether the end was reached before Escape."""
    rate = speed if isinstance(speed, float) else None
    with machine.untimed() if rate else nullcontext():
        while piece := stream.read(_PIECE):
            for command in machine.vdu.splitter.feed(piece):
                machine.obey(command)
                machine.wait(1 / rate if rate else 0)
                if machine.acknowledge_escape():
                    return False
    return True
