"""A machine for one command, and the files that are made from it."""

import logging
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from riscos_compat import Machine
from riscos_compat._files.font_file import read_font
from riscos_compat._files.recorder import recording
from riscos_compat._files.screenshot import save_screenshot
from riscos_compat._files.spool import spooling
from riscos_compat._hosts import Host, NoWindowError, Terminal, WindowOptions, open_window


def start_machine(options: Namespace, title: str, *, quiet_stdout: bool = False) -> Machine:
    """From the options of `add_screen` and `add_machine`. With no display, `options.headless` gets set."""
    font = read_font(options.font) if options.font else {}
    host: Host = Terminal(sys.stderr if quiet_stdout else None)
    if not options.headless:
        window = WindowOptions(
            title, options.fullscreen, volume=0 if options.mute else 0.5, paced=options.speed != "max"
        )
        try:
            host = open_window(options.mode, window)
        except NoWindowError as error:
            logging.warning("%s, so this runs headless; --screenshot F.png saves the screen", error)
            options.headless = True
    machine = Machine(options.mode.number, palette=options.palette, host=host)
    machine.vdu.font.update(font)
    return machine


@contextmanager
def session(
    machine: Machine, screenshot: Path | None, record: Path | None = None, spool: Path | None = None
) -> Iterator[None]:
    """Run a block on the machine. A closed window, Ctrl-C or a closed pipe still leaves whole files."""
    interruption: BaseException | None = None
    with ExitStack() as files:
        if record:
            files.enter_context(recording(machine, record))
        if spool:
            files.enter_context(spooling(machine, spool))
        try:
            with machine:
                yield
        except (KeyboardInterrupt, SystemExit, BrokenPipeError) as error:
            interruption = error
        if screenshot:
            save_screenshot(machine.vdu, screenshot)
    if interruption:
        raise interruption


def hold_until_input(machine: Machine) -> None:
    machine.flush_input()
    machine.key_or_click()
