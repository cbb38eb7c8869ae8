"""The screen as a file, one pixel for each of its own and without the overlays."""

import io
from os import PathLike
from typing import TYPE_CHECKING

from ..vdu import Vdu
from ._atomic import replacing
from ._marks import SCREENSHOT_MARK
from ._names import check_ending
from ._sprite import encode_sprite

if TYPE_CHECKING:
    from PIL.Image import Image

SCREENSHOT_SUFFIXES = (".png", ",ff9", ".spr")


def save_screenshot(vdu: Vdu, path: str | PathLike[str]) -> None:
    check_ending(path, SCREENSHOT_SUFFIXES)
    with replacing(path) as file:
        if str(path).lower().endswith(".png"):
            from PIL import Image

            image = Image.fromarray(vdu.pixels)
            image.putpalette(vdu.palette[0].tobytes())
            file.write(png_bytes(image, SCREENSHOT_MARK))
        else:
            file.write(encode_sprite(vdu))


def png_bytes(image: "Image", mark: str, compress_level: int = 6) -> bytes:
    from PIL.PngImagePlugin import PngInfo

    texts = PngInfo()
    texts.add_text("Software", mark)
    file = io.BytesIO()
    image.save(file, "PNG", pnginfo=texts, compress_level=compress_level)
    return file.getvalue()
