"""`labyrinth exhibit`."""

import math
import signal
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from riscos_compat import InputError, Machine, NoWindowError, Unwind
from riscos_compat.files import check_outputs, replacing
from riscos_compat.hosts import Host, WindowOptions, open_window
from riscos_compat.vdu import MODES

from ..exhibit.canvas import MODE
from ..exhibit.config import DEFAULTS, Config, read_config
from ..exhibit.loop import exhibit
from ..exhibit.stage import Stage
from ..mazes import load_profile
from . import options as shared
from .session import session
from .signals import Signalled


def add_options(parser: ArgumentParser) -> None:
    parser.epilog = "Ctrl+Alt+Shift+Q or SIGTERM ends it. Nothing else that is pressed or clicked does."
    add = parser.add_argument
    add("--config", type=Path, metavar="F.toml", help="scenes, sizes, pace, language, captions and more")
    add("--profile", type=Path, metavar="F", help="show the build that `identify` found")
    add(
        "--print-config",
        nargs="?",
        const="-",
        metavar="F",
        help="print the commented defaults, or save them as F",
    )
    add("--check", action="store_true", help="check the settings without a window, and end")
    add("--windowed", action="store_true", help="do not fill the screen")
    shared.add_scale(parser)
    add("--headless", action="store_true", help="no window and no waiting; by default one pass of the loop")
    add("--duration", type=shared.positive_number, metavar="SECONDS", help="end after so much virtual time")
    shared.add_screenshot(parser)
    shared.add_record(parser)


def main(options: Namespace) -> int:
    if options.print_config:
        _print(DEFAULTS, options.print_config)
        return 0
    config = read_config(options.config)
    if options.profile:
        config = replace(config, profile=load_profile(options.profile))
    check_outputs([options.screenshot, options.record], [options.config, options.profile])
    if options.check:
        print(f"{options.config or 'The default configuration'} is fine.")
        return 0

    healthy = True

    def watch_the_end() -> None:
        if machine.now >= (options.duration or math.inf):
            raise Unwind

    def show() -> None:
        nonlocal healthy
        with machine.each_frame(watch_the_end):
            healthy = exhibit(Stage(machine, config), scenes)

    scenes = config.scenes if options.headless and not options.duration else cycle(config.scenes)
    try:
        machine = Machine(MODE, host=Host() if options.headless else _window(config, options))
        session(machine, show, options)
    except Signalled as signalled:
        if signalled.number != signal.SIGTERM:  # which is how a service is meant to stop
            raise
    return 0 if healthy else 1


def _print(text: str, name: str) -> None:
    """TOML is UTF-8, whatever the terminal's encoding. A file that may have been edited is left alone."""
    if name == "-":
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        print(text, end="")
        return
    check_outputs([path := Path(name)])
    if path.exists() and path.read_bytes() not in (b"", text.encode()):
        raise InputError(f"{path} exists already; choose another name, or delete it first")
    with replacing(path) as file:
        file.write(text.encode())


def _window(config: Config, options: Namespace) -> Host:
    window = WindowOptions(
        "!Labyrinth", not options.windowed, config.volume, True, config.screen, options.scale
    )
    try:
        return open_window(MODES[MODE], window)
    except NoWindowError as error:
        raise InputError(f"{error}; start it on a display, or preview it with --headless") from None
