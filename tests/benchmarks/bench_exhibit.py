"""Thirty virtual days of the exhibit. It opens for two hours a day, with a visitor every ten minutes."""

import itertools
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from PIL import Image

from labyrinth_app.exhibit.loop import exhibit
from labyrinth_app.exhibit.screen.canvas import MODE
from labyrinth_app.exhibit.settings_file import read_config
from labyrinth_app.exhibit.stage import Stage
from riscos_compat import Key, Machine, Unwind
from riscos_compat.hosts import Host
from support import DATA

from .measure import in_own_process, megabytes, process

HOUR = 3600
WANDER = (Key.UP + Key.RIGHT + Key.DOWN + Key.LEFT + Key.RIGHT) * 9
VISITS = itertools.cycle(
    ["x150\r", f"x21{WANDER}\r\r", "x3", f"x23{WANDER}\r"]
)  # the 1995 program, races, a language


SETTINGS = f"""
scenes = {[*read_config(None).scenes, "ours", "theirs"]}
usage_log = "log.csv"
hours.tue-sun = "10-12"
cards.ours.picture = "ours.png"
programs.theirs = {{ source = '{DATA / "likely-sources/10.pas"}', answers = [20, "y"], seconds = 30 }}
"""


class Month(Host):
    def __init__(self):
        self.resident, self.keys, self.visits = [], iter(""), 0

    def frame(self, display, now, *, paced):
        if now >= HOUR * (len(self.resident) + 1):
            self.resident.append(megabytes("VmRSS"))
            if len(self.resident) == 30 * 24:
                raise Unwind
        if now >= 600 * self.visits + 300:
            self.keys, self.visits = iter(next(VISITS)), self.visits + 1
        return list(next(self.keys, ""))


def soak():
    with tempfile.TemporaryDirectory() as folder:
        Image.effect_mandelbrot((800, 600), (-2, -1.2, 1, 1.2), 50).save(Path(folder, "ours.png"))
        (path := Path(folder, "c.toml")).write_text(SETTINGS)
        config, start, opening = read_config(path), time.perf_counter(), datetime(2026, 12, 1, 10)
        with Machine(MODE, host=(month := Month())) as machine:
            exhibit(
                Stage(machine, config, lambda: opening + timedelta(seconds=machine.now)),
                itertools.cycle(config.scenes),
            )
        rows = [line.split(",") for line in config.usage_log.read_text().splitlines()[1:]]
    first, *_, last = month.resident
    print(
        f"30 virtual days in {time.perf_counter() - start:.0f} s:",
        f"{len(rows)} open, {sum(int(row[1]) for row in rows)} visits",
    )
    print(f"resident after the first hour: {first:.1f} MB, the last: {last:.1f} MB")
    print(f"highest at any full hour: {max(month.resident):.1f} MB")


def main():
    in_own_process(soak)
    print("importing numpy and Pillow alone:", process("import numpy, PIL.Image"))
