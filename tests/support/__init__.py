"""What the tests and the benchmarks share."""

from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests/data"


def rgb(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGB"))
