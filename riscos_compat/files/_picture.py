"""Pictures in any format that Pillow recognises."""

import io
import warnings
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError

_UNMISTAKABLE = (
    "PNG",
    "GIF",
    "JPEG",
    "TIFF",
    "WEBP",
)  # other signatures are short enough to start a VDU stream


class Decoded(NamedTuple):
    format: str
    rgb: NDArray[np.uint8]  # [row, column, gun]
    is_animated: bool


def decode_picture(data: bytes, name: Path, most_pixels: int, *, paper: str | None = None) -> Decoded | None:
    """Upright by its EXIF orientation, or None if it is no picture. Without `paper`, alpha is ignored."""
    from PIL import Image, ImageOps

    Image.preinit()
    if not (formats := _formats(data)):
        Image.init()  # the rarer formats, which take a while to load
        formats = _formats(data)
    named = Image.EXTENSION.get(name.suffix.lower())
    if not (formats := formats or ["TGA"] * (named == "TGA")):  # which has no signature
        if named and data:
            _damaged(named)
        return None
    too_large = InputError(f"it claims more pixels than the limit of {most_pixels:,}")
    try:
        with warnings.catch_warnings(action="ignore"):
            Image.open(io.BytesIO(data), formats=formats).verify()
            image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height > most_pixels:
                raise too_large
            kind, is_animated = (
                str(image.format),
                image.format != "MPO" and getattr(image, "is_animated", False),
            )
            ImageOps.exif_transpose(image, in_place=True)
            upright: Image.Image = image
            if image.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip
                upright = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            if paper and image.has_transparency_data:
                upright = Image.alpha_composite(Image.new("RGBA", image.size, paper), upright.convert("RGBA"))
            return Decoded(kind, np.asarray(upright.convert("RGB")), is_animated)
    except (Image.DecompressionBombError, InputError):
        if named or formats[0] in (*_UNMISTAKABLE, "BMP"):
            raise too_large from None
    except MemoryError:
        raise
    except Exception:  # Pillow's decoders raise many kinds
        if named or formats[0] in _UNMISTAKABLE or (formats[0] == "BMP" and data[6:10] == bytes(4)):
            _damaged(formats[0])
    return None


def _formats(data: bytes) -> list[str]:
    """Those whose signature fits. EPS is left out, because Pillow would run it through Ghostscript."""
    from PIL import Image

    tests = ((kind, test) for kind, (_, test) in Image.OPEN.items() if test and kind != "EPS")
    return [kind for kind, test in tests if test(data[:16].ljust(16, b"\xaa")) is True]


def _damaged(kind: str) -> None:
    raise InputError(f"it is a damaged or unsupported {kind} file; copy or save it again")
