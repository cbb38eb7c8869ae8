"""A machine for one command, and the files that are made from it."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial
from typing import Any

from riscos_compat import InputError, Machine, NoWindowError, Unwind, uninterrupted
from riscos_compat.files import read_font
from riscos_compat.hosts import Host, Terminal, WindowOptions, open_window
from riscos_compat.vdu import MODES

from ..formats.outputs import RECORDING, SCREENSHOT, UNMARKED, Output
from ..view.settings import Settings

Writing = AbstractContextManager[Any]  # which has written its file when it is left

_VOLUME = 0.5


def start_machine(settings: Settings, title: str, *, quiet_stdout: bool = False) -> Machine:
    """In a window, or on the terminal if none is wanted or there is no display."""
    font = read_font(settings.font) if settings.font else {}
    host: Host = Terminal(sys.stderr if quiet_stdout else None)
    if not settings.headless:
        window = WindowOptions(
            title, settings.fullscreen, 0 if settings.mute else _VOLUME, scale=settings.scale
        )
        try:
            host = open_window(MODES[settings.mode], window)
        except NoWindowError as error:
            logging.warning("%s, so this runs headless; --screenshot F.png saves the screen", error)
    return Machine(
        settings.mode, palette=settings.palette, host=host, speed=settings.machine_speed, font=font
    )


def has_window(machine: Machine) -> bool:
    return not isinstance(machine.host, Terminal)


def ended_after(machine: Machine, duration: float | None) -> AbstractContextManager[None]:
    """Within this block, the machine stops when so much virtual time has passed."""
    if duration is None:
        return nullcontext()

    def watch_the_end() -> None:
        if machine.now >= duration:
            raise Unwind

    return machine.each_frame(watch_the_end)


def screen_files(settings: Settings) -> list[Output]:
    """The files of `--screenshot`, `--record` and `--spool`."""
    is_png = str(settings.screenshot).lower().endswith(".png")
    files = [
        (settings.screenshot, SCREENSHOT if is_png else UNMARKED),
        (settings.record, RECORDING),
        (settings.spool, UNMARKED),
    ]
    return [Output(path, kind, settings.force) for path, kind in files if path]


def session(machine: Machine, program: Callable[[], object], settings: Settings, *more: Writing) -> None:
    """Run a program on the machine, and write the files of its screen."""

    def work() -> None:
        with machine:
            program()

    writings = list(more)
    if settings.screenshot:
        writings.append(afterwards(partial(machine.screenshot, settings.screenshot)))
    if settings.record:
        writings.append(machine.recording(settings.record))
    if settings.spool:
        writings.append(machine.spooling(settings.spool))
    with_outputs(work, *writings)


@contextmanager
def afterwards(save: Callable[[], None]) -> Iterator[None]:
    yield
    save()


def with_outputs(work: Callable[[], object], *writings: Writing) -> None:
    """However the work ends, and whichever outputs fail, all the others are written."""
    failures: list[BaseException] = []
    stacks = [ExitStack() for _ in writings]  # one each, so that none hears of another's failure
    with _noting(failures):
        with uninterrupted():
            for stack, writing in zip(stacks, writings, strict=True):
                stack.enter_context(writing)
        work()
    for stack in stacks:
        with _noting(failures), uninterrupted():
            stack.close()
    sentences = [str(each) for each in failures if isinstance(each, InputError | NoWindowError)]
    if sentences:
        raise InputError("; and ".join(sentences))
    if failures:
        raise failures[0]


@contextmanager
def _noting(failures: list[BaseException]) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        failures.append(error)
