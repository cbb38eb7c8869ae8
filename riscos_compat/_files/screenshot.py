"""The screen as a file, one pixel for each of its own and without the overlays."""

from pathlib import Path

from PIL import Image

from .._vdu.driver import Vdu
from .atomic import replacing

SUFFIXES = (".png",)


def save_screenshot(vdu: Vdu, path: Path) -> None:
    with replacing(path) as file:
        image = Image.fromarray(vdu.pixels)
        image.putpalette(vdu.palette[0].tobytes())
        image.save(file, "PNG")
