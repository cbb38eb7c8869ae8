"""Sprite files (type &FF9) of 1 to 8 bits a pixel, as `*ScreenSave` writes them.

Only a file's first sprite is read, and its mask is ignored.
"""

import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._errors import InputError
from ..vdu import MODES, Mode, Vdu
from ..vdu._palette import Palette

_AREA = struct.Struct("<3I")  # count, first, end; the offsets are 4 more than the place in the file
_HEADER = struct.Struct("<I12s7I")  # size, name, words - 1, rows - 1, first and last bit, image, mask, mode
_STEADY, _FIRST_FLASH, _SECOND_FLASH = 16, 17, 18  # as in VDU 19


class Sprite(NamedTuple):
    mode: Mode
    pixels: NDArray[np.uint8]
    palette: NDArray[np.uint8] | None  # as `Vdu.palette`


def looks_like_sprite(data: bytes) -> bool:
    """The format has no signature, but no other file starts with such a count and offsets."""
    count, first, end = _AREA.unpack(data[: _AREA.size].ljust(_AREA.size, b"\0"))
    return bool(end == len(data) + 4 or (count < 1 << 16 and first in range(16, 1024, 4)))


def encode_sprite(vdu: Vdu) -> bytes:
    mode = vdu.mode
    pixels = vdu.pixels.repeat(2 if mode.doubles_pixels else 1, axis=1)
    bits = np.unpackbits(pixels[..., None], axis=2, count=mode.bits, bitorder="little")
    image = np.packbits(
        bits.reshape(mode.height, -1), axis=1, bitorder="little"
    )  # every mode fills its words

    palette = b""
    for first, second in vdu.palette.swapaxes(0, 1)[:64].tolist():  # a 256-colour mode has 64 colours
        kinds = (_STEADY, _STEADY) if first == second else (_FIRST_FLASH, _SECOND_FLASH)
        palette += bytes([kinds[0], *first, kinds[1], *second])
    start = _HEADER.size + len(palette)
    size, words = start + image.size, image.shape[1] // 4
    header = _HEADER.pack(size, b"screendump", words - 1, mode.height - 1, 0, 31, start, start, mode.number)
    return _AREA.pack(1, 16, 16 + size) + header + palette + image.tobytes()


def decode_sprite(data: bytes, most_pixels: int) -> Sprite:
    try:
        count, first, _ = _AREA.unpack_from(data)
        if not count or first < 16:
            raise InputError("it holds no sprite")
        _, _, words, rows, first_bit, last_bit, image, _, number = _HEADER.unpack_from(data, first - 4)
    except struct.error:
        raise InputError("it ends inside its header") from None
    if number >= 256:
        raise InputError("it has the format of RISC OS 3.5 or later; save it in a numbered mode, or as PNG")
    if not (mode := MODES.get(number % 128)):
        raise InputError(f"it is for mode {number}, which RISC OS 3.10 lacks")

    row_bytes, rows = 4 * (words + 1), rows + 1
    used = range(first_bit, 32 * words + last_bit + 1)
    if max(first_bit, last_bit) > 31 or not used or len(used) % mode.bits or image < _HEADER.size:
        raise InputError("its header contradicts itself")
    width = len(used) // mode.bits
    if width * rows > most_pixels:
        raise InputError(f"it claims {width} × {rows} pixels, over the limit of {most_pixels:,}")
    sprite = data[first - 4 :]
    if len(sprite) < image + rows * row_bytes:
        raise InputError("it ends before its last row")

    packed = np.frombuffer(sprite, np.uint8, rows * row_bytes, image).reshape(rows, row_bytes)
    bits = np.unpackbits(packed, axis=1, bitorder="little")[:, used.start : used.stop]
    pixels = np.packbits(bits.reshape(rows, width, mode.bits), axis=2, bitorder="little")[..., 0]
    return Sprite(mode, pixels, _palette(mode, sprite[_HEADER.size : image]))


def _palette(mode: Mode, words: bytes) -> NDArray[np.uint8] | None:
    """The colours as the video chip would show them, unless the sprite lists all of 256."""
    if len(words) < 8:
        return None
    entries = np.frombuffer(words, np.uint8, len(words) // 8 * 8).reshape(-1, 2, 4)[..., 1:]
    if mode.colours == 256 and len(entries) >= 256:
        return entries[:256].swapaxes(0, 1)
    palette = Palette(mode)
    for entry, (first, second) in enumerate(entries[: min(mode.colours, 16)].tolist()):
        palette.set(entry, _FIRST_FLASH, *first)
        palette.set(entry, _SECOND_FLASH, *second)
    return palette.rgb()
