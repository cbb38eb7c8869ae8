"""A screen from a picture, a sprite file or a VDU stream. Files from RISC OS are told apart by content."""

import io
import logging
import re
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError, Vdu
from riscos_compat.files import decode_sprite, looks_like_sprite
from riscos_compat.vdu import PALETTE_NAMES, Mode, Picture, codes, packed, palette_commands

_MOST_PIXELS = 20_000_000
_MOST_BYTES = 100_000_000
_MOST_STREAM_BYTES = 10_000_000

_SIGNATURES = {
    "PNG": rb"\x89PNG|.{12}IHDR",
    "GIF": rb"GIF8",
    "BMP": rb"BM.{0,12}\Z|(BM.{12}|.{6}\0{4}.{4})[\x0c\x28\x34\x38\x40\x6c\x7c]\0{3}",
    "JPEG": rb"\xff\xd8\xff",
    "TIFF": rb"II\*\0|MM\0\*",
    "WebP": rb"RIFF.{4}WEBP",
    "PDF": rb"%PDF-",
    "archive": rb"PK\x03\x04|\x1f\x8b\x08|SQSH|Archive\0",
    "Draw": rb"Draw\xc9\0",
    "text": rb"[^\0-\x08\x0b\x0c\x0e-\x1f]+\Z",
}
_PICTURES = ("PNG", "GIF", "BMP")
_SUFFIXES = {".png": "PNG", ".gif": "GIF", ".bmp": "BMP", ".spr": "sprite", ",ff9": "sprite"}


@dataclass(frozen=True)
class Screen:
    """`readings` has one entry, or for a sprite without a palette one for each standard palette.

    Each is [flash phase, row, column]. A picture has caught one phase, and may be scaled or have a border.
    """

    kind: str
    readings: list[Picture]
    stream: bytes = b""

    @property
    def is_picture(self) -> bool:
        return self.kind in _PICTURES

    @property
    def size(self) -> tuple[int, int]:
        return self.readings[0].shape[2], self.readings[0].shape[1]


def load_screen(path: Path, mode: Mode, palette: str) -> Screen:
    """`mode` and `palette` hold for a stream until it sets its own."""
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    kind = _kind(data, path)
    limit = _MOST_STREAM_BYTES if kind == "stream" else _MOST_BYTES
    if not data or kind not in (*_PICTURES, "sprite", "stream"):
        what = f"an unsupported {kind} file" if data else "empty"
        raise InputError(f"{path} is {what}; give a PNG, GIF or BMP picture, a sprite file or a VDU stream")
    if len(data) > limit:
        raise InputError(f"{path} is over the limit of {limit // 10**6} MB for a {kind} file")
    if kind == "stream":
        return _played(data, path, mode, palette)
    try:
        return _sprite(data) if kind == "sprite" else Screen(kind, [_picture(data, kind, path)[None]])
    except InputError as error:
        raise InputError(f"{path} is a damaged or unsupported {kind} file: {error}") from None


def _kind(data: bytes, path: Path) -> str:
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return kind
    if looks_like_sprite(data):
        return "sprite"
    # Any bytes are a stream. Only the name can tell that these are a picture with a damaged start.
    return "stream" if data[:1] == bytes([codes.MODE]) else _SUFFIXES.get(path.name[-4:].lower(), "stream")


def _picture(data: bytes, kind: str, path: Path) -> Picture:
    from PIL import Image

    too_large = InputError(f"it claims more pixels than the limit of {_MOST_PIXELS:,}")
    try:
        with warnings.catch_warnings(action="ignore"):
            Image.open(io.BytesIO(data), formats=[kind]).verify()
            image = Image.open(io.BytesIO(data), formats=[kind])
            if image.width * image.height > _MOST_PIXELS:
                raise too_large
            pixels = packed(np.asarray(image.convert("RGB")))
            if getattr(image, "is_animated", False):
                logging.warning("%s is animated; its first frame is used", path)
            return pixels
    except (Image.DecompressionBombError, InputError):
        raise too_large from None
    except Exception:  # Pillow's decoders raise many kinds
        raise InputError("it cannot be decoded; copy or save it again") from None


def _coloured(pixels: NDArray[np.uint8], palette: NDArray[np.uint8]) -> Picture:
    return packed(palette).take(pixels, axis=1)


def _started(mode: Mode, palette: str) -> Vdu:
    vdu = Vdu(mode.number)
    vdu.write(palette_commands(mode, palette))
    return vdu


def _sprite(data: bytes) -> Screen:
    mode, pixels, own = decode_sprite(data, _MOST_PIXELS)
    palettes = [_started(mode, name).palette for name in PALETTE_NAMES] if own is None else [own]
    return Screen("sprite", [_coloured(pixels, palette) for palette in palettes])


def _played(data: bytes, path: Path, mode: Mode, palette: str) -> Screen:
    vdu = _started(mode, palette)
    vdu.write(data)
    warn_if_truncated(vdu, path)
    return Screen("stream", [_coloured(vdu.pixels, vdu.palette)], data)


def warn_if_truncated(vdu: Vdu, path: Path) -> None:
    if cut := vdu.splitter.unfinished:
        logging.warning("%s is truncated inside a VDU %d; all before it was played", path, cut[0])
