"""`labyrinth exhibit`."""

import math
import signal
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from riscos_compat import InputError, Machine, NoWindowError, Unwind
from riscos_compat.files import check_outputs
from riscos_compat.hosts import Host, WindowOptions, open_window
from riscos_compat.vdu import MODES

from ..exhibit.canvas import MODE
from ..exhibit.config import DEFAULTS, Config, read_config
from ..exhibit.loop import exhibit
from ..exhibit.stage import Stage
from ..mazes import load_profile
from . import options as shared
from .session import session


def add_options(parser: ArgumentParser) -> None:
    parser.epilog = "Ctrl+Alt+Shift+Q or SIGTERM ends it. Nothing else that is pressed or clicked does."
    add = parser.add_argument
    add("--config", type=Path, metavar="F.toml", help="scenes, sizes, pace, language, captions and more")
    add("--profile", type=Path, metavar="F", help="show the build that `identify` found")
    add("--print-config", action="store_true", help="print the commented defaults, and end")
    add("--check", action="store_true", help="check the settings without a window, and end")
    add("--windowed", action="store_true", help="do not fill the screen")
    add("--headless", action="store_true", help="no window and no waiting; by default one pass of the loop")
    add("--duration", type=shared.positive_number, metavar="SECONDS", help="end after so much virtual time")
    shared.add_screenshot(parser)
    shared.add_record(parser)


def main(options: Namespace) -> int:
    if options.print_config:
        sys.stdout.buffer.write(DEFAULTS.encode())  # TOML is UTF-8, whatever the terminal's encoding
        return 0
    config = read_config(options.config)
    if options.profile:
        config = replace(config, profile=load_profile(options.profile))
    check_outputs([options.screenshot, options.record], [options.config, options.profile])
    if options.check:
        print(f"{options.config or 'The default configuration'} is fine.")
        return 0

    end = options.duration or math.inf

    def end_soon(number: int, frame: object) -> None:
        nonlocal end
        end = 0

    def watch_the_end() -> None:
        if machine.now >= end:
            raise Unwind

    signal.signal(signal.SIGTERM, end_soon)
    machine = Machine(MODE, host=Host() if options.headless else _window(config, options.windowed))
    scenes = config.scenes if options.headless and not options.duration else cycle(config.scenes)
    healthy = True
    with session(machine, options.screenshot, options.record), machine.each_frame(watch_the_end):
        healthy = exhibit(Stage(machine, config), scenes)
    return 0 if healthy else 1


def _window(config: Config, windowed: bool) -> Host:
    options = WindowOptions("!Labyrinth", not windowed, config.volume, kiosk=True, screen=config.screen)
    try:
        return open_window(MODES[MODE], options)
    except NoWindowError as error:
        raise InputError(f"{error}; start it on a display, or preview it with --headless") from None
