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
    """Which pixels of an RGB picture have the colour. Comparing plane by plane is the quickest way."""
    red, green, blue = colour
    return (picture[..., 0] == red) & (picture[..., 1] == green) & (picture[..., 2] == blue)
