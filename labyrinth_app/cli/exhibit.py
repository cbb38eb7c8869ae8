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
from riscos_compat.files import check_outputs
from riscos_compat.hosts import Host, WindowOptions, open_window
from riscos_compat.vdu import MODES

from ..exhibit.canvas import MODE
from ..exhibit.config import DEFAULTS, Config, read_config
from ..exhibit.hours import Hours
from ..exhibit.loop import exhibit
from ..exhibit.stage import Stage
from ..exhibit.texts import printed
from ..formats.outputs import EXHIBIT_FILE, Output, check_all
from ..formats.usage_log import check_log
from ..mazes import load_profile
from . import options as shared
from .session import screen_files, session
from .signals import Signalled
from .streams import tell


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
    shared.add_force(parser, "such a file")
    add("--check", action="store_true", help="check the settings without a window, and end")
    add("--windowed", action="store_true", help="do not fill the screen")
    shared.add_scale(parser)
    add("--headless", action="store_true", help="no window and no waiting; by default one pass of the loop")
    add("--duration", type=shared.positive_number, metavar="SECONDS", help="end after so much virtual time")
    shared.add_screenshot(parser)
    shared.add_record(parser)


def main(options: Namespace) -> int:
    showing = "windowed", "scale", "duration", "screenshot", "record"
    if options.print_config:
        others = "config", "print_messages", "profile", "check", *showing
        shared.refuse_unused(options, others, "with --print-config")
        _print(DEFAULTS, options.print_config, options.force, [])
        return 0
    config = read_config(options.config)
    inputs = [options.config, options.profile, *config.files]
    if options.print_messages:
        shared.refuse_unused(options, ("profile", "check", *showing), "with --print-messages")
        _print(printed(config.languages[0].texts), options.print_messages, options.force, inputs)
        return 0
    if options.check:
        shared.refuse_unused(options, showing, "with --check")
    if options.headless:
        shared.refuse_unused(options, ["scale"], "without a window")
    if options.profile:
        config = replace(config, profile=load_profile(options.profile))
    check_all(screen_files(options), [*inputs, config.usage_log])
    if config.usage_log:
        check_log(config.usage_log)
    if options.check:
        check_outputs([config.usage_log])
        tell(
            *(f"{note}." for language in config.languages for note in language.notes),
            *(config.hours.week() if config.hours != Hours() else ()),
            f"{options.config or 'The default configuration'} is fine.",
        )
        return 0
    if options.headless:  # a preview has no visitors, and its days are not real
        config = replace(config, usage_log=None)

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


def _print(text: str, name: str, force: bool, inputs: list[Path | None]) -> None:
    """TOML is UTF-8, whatever the terminal's encoding."""
    if name == "-":
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        print(text, end="")
        return
    output = Output(Path(name), EXHIBIT_FILE, force)
    check_all([output], inputs)
    output.write(text.encode())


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
