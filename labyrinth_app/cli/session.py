"""A machine for one command, and the files that are made from it."""

import logging
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from riscos_compat import InputError, Machine, NoWindowError, uninterrupted
from riscos_compat.files import read_font
from riscos_compat.hosts import Host, Terminal, WindowOptions, open_window

from ..formats import outputs as files
from .options import refuse_unused
from .signals import Signalled

Output = AbstractContextManager[Any]  # which has written its file when it is left


def start_machine(options: Namespace, title: str, *, quiet_stdout: bool = False) -> Machine:
    """From the options of `add_screen` and `add_machine`. With no display, `options.headless` gets set."""
    if options.headless:
        refuse_unused(options, ("fullscreen", "scale"), "without a window")
    font = read_font(options.font) if options.font else {}
    host: Host = Terminal(sys.stderr if quiet_stdout else None)
    if not options.headless:
        window = WindowOptions(title, options.fullscreen, 0 if options.mute else 0.5, scale=options.scale)
        try:
            host = open_window(options.mode, window)
        except NoWindowError as error:
            logging.warning("%s, so this runs headless; --screenshot F.png saves the screen", error)
            options.headless = True
    speed = "max" if options.speed == "max" else "arm2"
    return Machine(options.mode.number, palette=options.palette, host=host, speed=speed, font=font)


@contextmanager
def afterwards(save: Callable[[Path], None], path: Path | None) -> Iterator[None]:
    yield
    if path:
        save(path)


def screen_files(options: Namespace) -> Iterator[files.Output]:
    for name in "screenshot", "record":
        if path := getattr(options, name, None):
            yield files.Output.picture(path)


def screen_outputs(machine: Machine, options: Namespace) -> Iterator[Output]:
    """Those of `--screenshot`, `--record` and `--spool` that the command has and was given."""
    yield afterwards(machine.screenshot, options.screenshot)
    if record := vars(options).get("record"):
        yield machine.recording(record)
    if spool := vars(options).get("spool"):
        yield machine.spooling(spool)


def with_outputs(work: Callable[[], object], *outputs: Output) -> None:
    """However the work ends, and whichever outputs fail, all the others are written."""
    begun: list[Output] = []
    failures: list[BaseException] = []
    try:
        with uninterrupted():
            for output in outputs:
                output.__enter__()
                begun.append(output)
        work()
    except BaseException as error:
        failures.append(error)
    while begun:
        try:
            with uninterrupted():
                begun.pop(0).__exit__(None, None, None)
        except (Exception, Signalled) as error:
            failures.append(error)
    if told := [str(each) for each in failures if isinstance(each, InputError | NoWindowError)]:
        raise InputError("; and ".join(told))
    if failures:
        raise failures[0]


def session(machine: Machine, program: Callable[[], object], options: Namespace, *more: Output) -> None:
    def work() -> None:
        with machine:
            program()

    with_outputs(work, *more, *screen_outputs(machine, options))
