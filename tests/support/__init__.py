"""What the tests and the benchmarks share."""

from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests/data"


def rgb(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGB"))


def has_colour(picture, colour):
    """Where in an RGB picture. numpy compares three planes much sooner than each pixel's three values."""
    red, green, blue = colour
    return (picture[..., 0] == red) & (picture[..., 1] == green) & (picture[..., 2] == blue)
