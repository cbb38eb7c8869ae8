"""Pictures in any format that Pillow recognises."""

import io
import re
import warnings
from pathlib import Path
from typing import Any, NamedTuple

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
_HEIC = rb".{4}ftyp(he|m[is]f1)"


class Decoded(NamedTuple):
    format: str
    rgb: NDArray[np.uint8]  # [row, column, gun]
    is_animated: bool


class _TooLargeError(Exception):
    pass


def decode_picture(data: bytes, name: Path, most_pixels: int, *, paper: str | None = None) -> Decoded | None:
    """The picture, turned upright; or None if it is none. Without `paper`, its transparency is ignored."""
    from PIL import Image

    if re.match(_HEIC, data, re.DOTALL):  # which phones also save under the name of a JPEG
        raise InputError(
            "it is a HEIC photo, which `heif-convert IN OUT.jpg` or a phone's Export turns into a JPEG"
        )
    formats = _formats_by_signature(data)
    named = Image.EXTENSION.get(name.suffix.lower())
    if named == "TGA":  # which has no signature, and can begin as a Windows cursor does
        formats = [*(kind for kind in formats if kind != "CUR"), "TGA"]
    if not formats:
        if named and data:
            raise _damaged(named)
        return None
    kind = formats[0]
    try:
        return _decoded(data, formats, most_pixels, paper)
    except (Image.DecompressionBombError, _TooLargeError):
        if named or kind in (*_UNMISTAKABLE, "BMP"):
            raise InputError(f"it claims more pixels than the limit of {most_pixels:,}") from None
    except MemoryError:
        raise
    except Exception:  # Pillow's decoders raise many kinds
        is_plainly_bmp = kind == "BMP" and data[6:10] == bytes(4)  # its reserved bytes
        if named or kind in _UNMISTAKABLE or is_plainly_bmp:
            raise _damaged(kind) from None
    return None


def _decoded(data: bytes, formats: list[str], most_pixels: int, paper: str | None) -> Decoded:
    from PIL import Image, ImageOps

    with warnings.catch_warnings(action="ignore"):
        Image.open(io.BytesIO(data), formats=formats).verify()
        image = Image.open(io.BytesIO(data), formats=formats)
        if image.width * image.height > most_pixels:
            raise _TooLargeError
        kind = str(image.format)
        is_animated = kind != "MPO" and getattr(image, "is_animated", False)  # MPO is a photo with a preview
        ImageOps.exif_transpose(image, in_place=True)
        upright: Image.Image = image
        if image.mode.startswith(("I", "F")):  # deep grey, which Pillow would clip
            upright = Image.fromarray(_in_eight_bits(np.asarray(image)))
        if paper and image.has_transparency_data:
            upright = Image.alpha_composite(Image.new("RGBA", image.size, paper), upright.convert("RGBA"))
        return Decoded(kind, np.asarray(upright.convert("RGB")), is_animated)


def _in_eight_bits(greys: NDArray[Any]) -> NDArray[np.uint8]:
    """A file does not say how many of its bits are used, so white is the next power of two, or 1."""
    levels = np.nan_to_num(greys.astype(np.float32), posinf=0).clip(0)
    white = 2 ** int(levels.max()).bit_length() if levels.max() > 1 else 1
    return np.asarray((levels / white * 256).clip(0, 255), np.uint8)


def _formats_by_signature(data: bytes) -> list[str]:
    """Pillow would also try the formats that have no signature, and would run EPS through Ghostscript."""
    from PIL import Image

    beginning = data[:16].ljust(16, b"\xaa")
    formats: list[str] = []
    for load_plugins in Image.preinit, Image.init:  # the rarer formats take a while to load
        if not formats:
            load_plugins()
            tests = {kind: test for kind, (_, test) in Image.OPEN.items() if test and kind != "EPS"}
            formats = [kind for kind, test in tests.items() if test(beginning) is True]
    return formats


def _damaged(kind: str) -> InputError:
    return InputError(f"it is a damaged or unsupported {kind} file; copy or save it again")
