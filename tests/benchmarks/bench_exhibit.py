"""A day of the exhibit in virtual time, with a visitor in every hour."""

import itertools
import time

from labyrinth_app.exhibit.canvas import MODE
from labyrinth_app.exhibit.config import read_config
from labyrinth_app.exhibit.loop import exhibit
from labyrinth_app.exhibit.stage import Stage
from riscos_compat import Machine, Unwind
from riscos_compat.hosts import Host

from .measure import in_own_process, megabytes, process

HOUR = 3600
VISITS = itertools.cycle(["x150\r", "x2\r\r", "x3"])  # the 1995 program, a walk, the language


class Day(Host):
    def __init__(self):
        self.resident, self.keys = [], iter("")

    def frame(self, display, now, *, paced):
        if now < HOUR * (len(self.resident) + 1):
            return list(next(self.keys, ""))
        self.resident.append(megabytes("VmRSS"))
        if len(self.resident) == 24:
            raise Unwind
        self.keys = iter(next(VISITS))
        return []


def soak():
    config, start = read_config(None), time.perf_counter()
    with Machine(MODE, host=(day := Day())) as machine:
        exhibit(Stage(machine, config), itertools.cycle(config.scenes))
    first, *_, last = day.resident
    print(f"{len(day.resident)} virtual hours in {time.perf_counter() - start:.0f} s")
    print(f"resident after the first: {first:.1f} MB, the last: {last:.1f} MB")
    print(f"highest at any full hour: {max(day.resident):.1f} MB")


def main():
    in_own_process(soak)
    print("importing numpy and Pillow alone:", process("import numpy, PIL.Image"))
