"""The screen as a file, one pixel for each of its own and without the overlays."""

from pathlib import Path

from PIL import Image

from .._vdu.driver import Vdu
from .atomic import replacing
from .sprite import encode_sprite

SUFFIXES = (".png", ",ff9", ".spr")


def save_screenshot(vdu: Vdu, path: Path) -> None:
    with replacing(path) as file:
        if path.name.lower().endswith(".png"):
            image = Image.fromarray(vdu.pixels)
            image.putpalette(vdu.palette[0].tobytes())
            image.save(file, "PNG")
        else:
            file.write(encode_sprite(vdu))
