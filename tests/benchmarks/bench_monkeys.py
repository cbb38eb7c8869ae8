"""Long runs of random input on the desktop and the exhibit. A fault ends in a traceback."""

import logging
import time
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from labyrinth_app.exhibit.loop import exhibit
from labyrinth_app.exhibit.settings_file import config_from
from labyrinth_app.exhibit.stage import Stage
from riscos_compat import Machine
from riscos_compat.hosts import Scripted
from support.monkeys import random_visit, shake_the_desktop


class Fatal(logging.Handler):
    """The exhibit only logs a screen that fails."""

    def emit(self, record):
        raise SystemExit(record.getMessage())


def main():
    for mode, count in (31, 14_000), (12, 4000), (9, 1000), (46, 1000):
        began = time.perf_counter()
        with TemporaryDirectory() as folder:
            shake_the_desktop(Path(folder), mode, count)
        print(f"desktop, mode {mode}: {count} random events in {time.perf_counter() - began:.1f} s")

    logging.getLogger("labyrinth_app.exhibit").addHandler(Fatal())
    for kind in "keyboard", "mouse", "touch", "stick":
        began = time.perf_counter()
        config = config_from({"input": kind, "languages": ["en", "de", "fr", "nl"], "pace": 10}, Path())
        with Machine(host=Scripted(random_visit(kind, 3000))) as machine:
            exhibit(Stage(machine, config), cycle(config.scenes))
        print(f"exhibit, {kind}: 3000 random presses in {time.perf_counter() - began:.1f} s")
