"""The screen as a file, one pixel for each of its own and without the overlays."""

from os import PathLike

from ..vdu import Vdu
from ._atomic import replacing
from ._names import check_ending
from ._sprite import encode_sprite

SCREENSHOT_SUFFIXES = (".png", ",ff9", ".spr")


def save_screenshot(vdu: Vdu, path: str | PathLike[str]) -> None:
    check_ending(path, SCREENSHOT_SUFFIXES)
    with replacing(path) as file:
        if str(path).lower().endswith(".png"):
            from PIL import Image

            image = Image.fromarray(vdu.pixels)
            image.putpalette(vdu.palette[0].tobytes())
            image.save(file, "PNG")
        else:
            file.write(encode_sprite(vdu))
