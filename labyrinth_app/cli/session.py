"""A machine for one command, and the files that are made from it."""

import logging
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from riscos_compat import Machine, NoWindowError
from riscos_compat.files import read_font
from riscos_compat.hosts import Host, Terminal, WindowOptions, open_window


def start_machine(options: Namespace, title: str, *, quiet_stdout: bool = False) -> Machine:
    """From the options of `add_screen` and `add_machine`. With no display, `options.headless` gets set."""
    font = read_font(options.font) if options.font else {}
    host: Host = Terminal(sys.stderr if quiet_stdout else None)
    if not options.headless:
        window = WindowOptions(title, options.fullscreen, volume=0 if options.mute else 0.5)
        try:
            host = open_window(options.mode, window)
        except NoWindowError as error:
            logging.warning("%s, so this runs headless; --screenshot F.png saves the screen", error)
            options.headless = True
    speed = "max" if options.speed == "max" else "arm2"
    return Machine(options.mode.number, palette=options.palette, host=host, speed=speed, font=font)


@contextmanager
def session(
    machine: Machine, screenshot: Path | None, record: Path | None = None, spool: Path | None = None
) -> Iterator[None]:
    """Run a block on the machine. A closed window, Ctrl-C or a closed pipe still leaves whole files."""
    interruption: BaseException | None = None
    with ExitStack() as files:
        if record:
            files.enter_context(machine.recording(record))
        if spool:
            files.enter_context(machine.spooling(spool))
        try:
            with machine:
                yield
        except (KeyboardInterrupt, SystemExit, BrokenPipeError) as error:
            interruption = error
        if screenshot:
            machine.screenshot(screenshot)
    if interruption:
        raise interruption
