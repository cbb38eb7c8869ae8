"""Our reconstruction in Pascal, beside `run` on the same work."""

import time

from support import ROOT
from support.desktop import Desktop

from .measure import LABYRINTH, process

SOURCE = ROOT / "original_notes/Labyrinth.pas"


def first_frame(*arguments):
    desktop = Desktop()
    try:
        start = time.perf_counter()
        desktop.labyrinth(*arguments)
        return time.perf_counter() - start
    finally:
        desktop.close()


def main():
    for name, command in ("pascal", ["pascal", str(SOURCE)]), ("peer, run", ["run"]):
        print(f"{name}: first frame after {min(first_frame(*command) for _ in range(3)):.2f} s")
        for rounds, stdin in (1, "100\nn\n"), (3, "100\ny\ny\nn\n"):
            figures = process(LABYRINTH, " ".join([*command, "--headless"]), 5, stdin)
            print(f"{name}: {rounds} of size 100, headless: {figures}")
