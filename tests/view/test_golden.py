"""Whole screens, held to frames that were looked at before they were stored.

A frame that differs is written beside the failure. To accept it, look at it and copy it into `golden/`.
"""

import numpy as np
import pytest
from PIL import Image

from riscos_compat.hosts import Scripted
from support import DATA, ROOT, rgb

RUNS = {
    "size-20": "--size 20",
    "bbc-mode-12": "--size 20 --palette bbc --mode 12 --language de",
    "size-100": "--size 100",
    "left-walls": f"--load-maze {DATA}/released/maze-1.json",
    "shortest-mode-13": "--size 20 --solver shortest --mode 13",
    "kruskal-right-hand": "--size 12 --maze kruskal --solver right-hand",
}


def assert_golden(picture, name, folder):
    stored = ROOT / f"tests/golden/{name}.png"
    if not (stored.exists() and np.array_equal(picture, rgb(stored))):
        Image.fromarray(picture).save(ours := folder / stored.name, optimize=True)
        pytest.fail(f"{ours} differs from {stored}")


@pytest.mark.parametrize("name", RUNS)
def test_the_final_screen(labyrinth, tmp_path, name):
    labyrinth(f"run --headless --screenshot s.png {RUNS[name]}")
    assert_golden(rgb("s.png"), name, tmp_path)


@pytest.mark.parametrize(("name", "steps"), [("prompt", ["2", 0.1]), ("question", [*"20\r", 8])])
def test_the_monitor_with_its_pointer_and_cursor(labyrinth, tmp_path, name, steps):
    seen = []
    labyrinth("run", host=(host := Scripted(*steps, lambda: seen.append(host.picture()))))
    assert_golden(seen[0], name, tmp_path)
