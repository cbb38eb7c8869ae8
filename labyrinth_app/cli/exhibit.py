"""`labyrinth exhibit`."""

import math
import signal
import sys
import time
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from datetime import datetime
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
from ..exhibit.texts import printed
from ..exhibit.usage import read_log
from ..mazes import load_profile
from . import options as shared
from .session import session
from .signals import Signalled


def add_options(parser: ArgumentParser) -> None:
    parser.epilog = (
        "The exit chord, by default Ctrl+Alt+Shift+Q, or SIGTERM ends it. No other key or click does."
    )
    add = parser.add_argument
    add("--config", type=Path, metavar="F.toml", help="scenes, languages, controls, hours and more")
    add("--profile", type=Path, metavar="F", help="show the build that `identify` found")
    add(
        "--print-config",
        nargs="?",
        const="-",
        metavar="F",
        help="print the commented defaults, or save them as F",
    )
    add(
        "--print-messages", nargs="?", const="-", metavar="F", help="the same for all texts, to be translated"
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
    if options.print_messages:
        _print(printed(config.languages[0].texts), options.print_messages)
        return 0
    if options.profile:
        config = replace(config, profile=load_profile(options.profile))
    check_outputs([options.screenshot, options.record], [options.config, options.profile, config.usage_log])
    if config.usage_log:
        read_log(config.usage_log)
    if options.check:
        check_outputs([config.usage_log])
        for language in config.languages:
            print(*(f"{note}.\n" for note in language.notes), sep="", end="")
        print(f"{options.config or 'The default configuration'} is fine.")
        return 0

    healthy, start = True, time.time()

    def watch_the_end() -> None:
        if machine.now >= (options.duration or math.inf):
            raise Unwind

    def virtual_time() -> datetime:
        return datetime.fromtimestamp(start + machine.now)

    def show() -> None:
        nonlocal healthy
        with machine.each_frame(watch_the_end):
            healthy = exhibit(
                Stage(machine, config, virtual_time if options.headless else datetime.now), scenes
            )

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
        "!Labyrinth",
        fullscreen=not options.windowed,
        volume=config.volume,
        kiosk=True,
        screen=config.screen,
        scale=options.scale or config.scale,
        exit_chord=config.exit_chord,
        sticks=config.input in ("all", "stick"),
    )
    try:
        return open_window(MODES[MODE], window)
    except NoWindowError as error:
        raise InputError(f"{error}; start it on a display, or preview it with --headless") from None
