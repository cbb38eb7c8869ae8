"""The demo as a process: its start-up, its load while it waits, and how soon it takes input."""

import os
import time
from pathlib import Path

from support.desktop import Desktop, eventually

from .measure import LABYRINTH, best, process

IDLE_PYGLET = "import pyglet; w = pyglet.window.Window(640, 480); w.on_draw = w.clear; pyglet.app.run()"
REPORT_INPUT = """
import riscos_compat
post = riscos_compat.Machine.post
def reporting(machine, event):
    post(machine, event)
    if event == "x" or isinstance(event, riscos_compat.ButtonDown):
        print(flush=True)
riscos_compat.Machine.post = reporting
"""


def load(program):
    def ticks():
        return sum(map(int, Path(f"/proc/{program.pid}/stat").read_text().split()[13:15]))

    time.sleep(3)
    before = ticks()
    time.sleep(10)
    share = (ticks() - before) / os.sysconf("SC_CLK_TCK") / 10
    program.kill()
    program.wait()
    return f"{share:.1%} of a core"


def delays(desktop, speed):
    """From the start of xdotool until the machine has the event; for Escape, until the result is out."""

    def delay(*words):
        start = time.perf_counter()
        sender = desktop.start(["xdotool", *words])
        program.stdout.readline()
        elapsed = time.perf_counter() - start
        sender.wait()
        return elapsed * 1000

    options = f"--json --size 100 --seed 36183 --speed {speed}"
    program = desktop.python("-c", REPORT_INPUT + LABYRINTH, *options.split())
    desktop.xdotool("mousemove", 20, 240)
    eventually(lambda: (desktop.grab() == (0, 0xBB, 0xFF)).all(axis=2).any(), "the search")
    keys, clicks = ([delay(*words) for _ in range(15)] for words in (("key", "x"), ("click", "1")))
    escape = delay("key", "Escape")
    program.kill()
    program.wait()
    return f"keys {max(keys):.0f} ms, clicks {max(clicks):.0f} ms at worst; Escape {escape:.0f} ms"


def main():
    print("size 100, headless:", process(LABYRINTH, "run --headless --size 100 --rounds 1", repeat=5))
    print("peer, importing numpy and Pillow:", process("import numpy, PIL.Image", repeat=5))
    desktop = Desktop()
    try:
        print("waiting at the size prompt:", load(desktop.labyrinth()))
        print("waiting at the question:", load(desktop.labyrinth("--size", 4)))
        print("peer, pyglet's own loop with an empty window:", load(desktop.python("-c", IDLE_PYGLET)))
        print("input during a search of size 100:", delays(desktop, 1000))
        print(f"peer, xdotool alone: {best(lambda: desktop.xdotool('getmouselocation')) * 1000:.0f} ms")
    finally:
        desktop.close()
