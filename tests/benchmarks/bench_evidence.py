"""Recording a run, and identifying a screenshot, as whole processes."""

import subprocess
import sys
import tempfile
from pathlib import Path

from .measure import LABYRINTH, process


def main():
    run = "run --headless --size 100 --rounds 3"
    for name in "film.gif", "film.png":
        print(f"three mazes of size 100 as {name}:", process(LABYRINTH, f"{run} --record {name}"))
    print("peer, the same run without a recording:", process(LABYRINTH, run))
    with tempfile.TemporaryDirectory() as folder:
        shot = Path(folder, "shot.png")
        for size in 20, 100:
            options = f"--headless --size {size} --rounds 1 --screenshot {shot}".split()
            subprocess.run([sys.executable, "-c", LABYRINTH, *options], check=True, capture_output=True)
            print(f"identify at size {size}:", process(LABYRINTH, f"identify {shot} --size {size}", repeat=3))
        load = f"import numpy, PIL.Image; numpy.array(PIL.Image.open({str(shot)!r}))"
        print("peer, only loading the picture:", process(load, repeat=3))
