"""Recording a run, and comparing pictures, as whole processes."""

import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from .measure import LABYRINTH, process


def comparisons():
    """Pictures that nothing explains, or that almost any framing would."""
    rng = np.random.default_rng(0)

    def dot(shape, x):
        (pixels := np.zeros(shape, np.uint8))[960:1008, x : x + 48] = 255
        return pixels

    pairs = {
        "black and white, 4K": (np.zeros((2160, 3840), np.uint8), np.full((2160, 3840), 255, np.uint8)),
        "noise, 20 megapixels": tuple(rng.integers(256, size=(2, 4000, 5000, 3), dtype=np.uint8)),
        "a dot in 20 megapixels of two sizes": (dot((4000, 5000), 960), 255 - dot((3990, 4990), 1200)),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, pair in pairs.items():
            for side, pixels in zip("ab", pair, strict=True):
                Image.fromarray(pixels).save(Path(folder, f"{side}.png"), compress_level=1)
            print(f"compare, {name}:", process(LABYRINTH, f"compare {folder}/a.png {folder}/b.png"))
            load = (
                f"import PIL.Image; [PIL.Image.open({folder!r} + f'/{{side}}.png').load() for side in 'ab']"
            )
            print("peer, only loading both:", process(load))


def main():
    comparisons()
    run = "run --headless --size 100 --rounds 3"
    for name in "film.gif", "film.png":
        print(f"three mazes of size 100 as {name}:", process(LABYRINTH, f"{run} --record {name}"))
    print("peer, the same run without a recording:", process(LABYRINTH, run))
