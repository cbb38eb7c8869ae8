"""`labyrinth desktop`."""

import math
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.vdu import MODES
from riscos_compat.wimp import check_mode

from ..desktop.application import MODE, Application
from ..desktop.rescue import rescue
from ..formats.outputs import check_all
from ..model.maze import LARGEST_ON_SCREEN
from ..view.layout import check_room
from ..view.options import SEQUENCE, Given, Option, settings_from, tell_what_was_read
from ..view.settings import DEFAULT_SIZE
from .options import add, add_own
from .session import has_window, screen_files, session, start_machine

_HEADLESS_DURATION = 5  # seconds


def add_options(parser: ArgumentParser) -> None:
    add(parser, "size", help=f"of the first maze (default {DEFAULT_SIZE})")
    add(parser, *SEQUENCE, "load_maze", "solver")
    add(parser, "stack_limit", help="stop a search past depth N")
    add(parser, "speed", help="steps a second", metavar="N|max")
    add_own(parser, "folder", Option("for saving and opening (default: this one)", Path, "DIR"))
    add(parser, "language")
    add(parser, "mode", help=f"a screen mode of 16 colours (default {MODE})")
    add(parser, "fullscreen", "scale", "mute")
    add(parser, "headless", help=f"no window and no waiting; by default for {_HEADLESS_DURATION} s")
    add(parser, "duration", "screenshot", "record", "force")


def main(given: Given) -> int:
    folder = given.get("folder", Path())
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder; make it, or choose another --folder")
    if given.get("speed") == "arm2":
        raise InputError("the desktop has no --speed arm2; give a number of steps a second, or max")
    settings = settings_from(given, mode=MODE, size=DEFAULT_SIZE)
    check_mode(MODES[settings.mode])
    check_room(settings, LARGEST_ON_SCREEN)
    check_all(screen_files(settings), settings.inputs)
    machine = start_machine(replace(settings, chosen_palette="desktop"), "!Labyrinth")
    tell_what_was_read(settings)
    duration = settings.duration or (math.inf if has_window(machine) else _HEADLESS_DURATION)

    def program() -> None:
        application = Application(machine, settings, folder.resolve())
        try:
            application.run(duration)
        finally:
            rescue([document.maze for document in application.edited], folder)

    session(machine, program, settings)
    return 0
