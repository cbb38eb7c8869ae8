"""Sprite files (type &FF9), of a numbered mode or with the mode word of RISC OS 3.5 or 5.

Masks are ignored.
"""

import re
import struct
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from ..vdu import MODES, PALETTE_NAMES, Mode, Picture, Vdu, coloured, packed, standard_palette
from ..vdu._palette import Palette

_AREA = struct.Struct("<3I")  # count, first, end; the offsets are 4 more than the place in the file
_HEADER = struct.Struct("<I12s7I")  # size, name, words - 1, rows - 1, first and last bit, image, mask, mode
_STEADY, _FIRST_FLASH, _SECOND_FLASH = 16, 17, 18  # as in VDU 19

_DEEP = {
    5: (16, 5, 5, 5),
    6: (32, 8, 8, 8),
    8: (24, 8, 8, 8),
    10: (16, 5, 6, 5),
    16: (16, 4, 4, 4),
}  # by type: bits
_NOT_RGB = {7: "CMYK", 9: "JPEG", 17: "YCbCr", 18: "YCbCr"}
_STAND_INS = {1: 25, 2: 26, 3: 27, 4: 28}  # by type: a mode of that depth
_LATER_MODES = {32: 28, 47: 28, 48: 27, 49: 28}


class Sprite(NamedTuple):
    """`readings` has one entry, or without a palette one for each standard palette: [phase, row, column]."""

    name: str
    readings: list[Picture]
    gun_bits: tuple[int, ...] = (8, 8, 8)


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


def sprite_names(data: bytes) -> list[str]:
    return [name for name, _ in _sprites(data)]


def _sprites(data: bytes) -> Iterator[tuple[str, memoryview]]:
    """Those of a file that is cut short, as far as their headers are there."""
    count, first, _ = _AREA.unpack(data[: _AREA.size].ljust(_AREA.size, b"\0"))
    if not count or first < 16:
        raise InputError("it holds no sprite")
    if (start := first - 4) + _HEADER.size > len(data):
        raise InputError("it ends inside its header")
    while count and start + _HEADER.size <= len(data):
        size, name, *_ = _HEADER.unpack_from(data, start)
        yield re.split(rb"[\0- ]", name)[0].decode("latin-1"), memoryview(data)[start:]
        start, count = start + size, count - 1 if size >= _HEADER.size else 0


def decode_sprite(data: bytes, most_pixels: int, number: int = 0) -> Sprite:
    """The sprite at that place in the file."""
    name, sprite = next(islice(_sprites(data), number, None))
    _, _, words, rows, first_bit, last_bit, image, mask, word = _HEADER.unpack_from(sprite)
    kind, flags = _type(word)
    mode = _numbered_mode(word) if word < 256 else MODES.get(_STAND_INS.get(kind, -1))
    bits, *guns = (mode.bits,) if mode else _DEEP[kind]

    row_bytes, rows = 4 * (words + 1), rows + 1
    width = (32 * words + last_bit + 1 - first_bit) // bits
    if max(first_bit, last_bit) > 31 or width < 1 or image < _HEADER.size or (guns and first_bit % 8):
        raise InputError("its header contradicts itself")
    if width * rows > most_pixels:
        raise InputError(f"it claims {width} × {rows} pixels, over the limit of {most_pixels:,}")
    if len(sprite) < image + rows * row_bytes:
        raise InputError("it ends before its last row")

    memory = np.frombuffer(sprite, np.uint8, rows * row_bytes, image).reshape(rows, row_bytes)
    if not mode:
        stored = memory[:, first_bit // 8 :][:, : width * bits // 8].reshape(rows, width, -1)
        rgb = _widened(stored, guns) if bits == 16 else stored[..., :3]
        return Sprite(name, [packed(rgb[..., :: -1 if flags & 1 << 14 else 1])[None]], tuple(guns))
    places = first_bit + bits * np.arange(width)
    pixels = memory.take(places >> 3, axis=1) >> (places & 7).astype(np.uint8) & np.uint8(mode.colours - 1)
    entries = sprite[_HEADER.size : mask if _HEADER.size <= mask < image else image]
    return Sprite(
        name, [coloured(pixels, palette) for palette in _palettes(mode, entries, is_old=word < 256)]
    )


def _type(word: int) -> tuple[int, int]:
    """The type and the flags in a mode word."""
    kind, flags = (word >> 20 & 127, word & 0xFF00) if word >> 27 & 15 == 15 else (word >> 27 & 15, 0)
    if word >= 256 and (flags & 0x3000 or not (kind in _DEEP or kind in _STAND_INS)):
        what = _NOT_RGB.get(kind, "not RGB" if flags & 0x3000 else f"of the unknown type {kind}")
        raise InputError(f"its pixels are {what}; save it as an RGB sprite, or as PNG")
    return kind, flags


def _numbered_mode(number: int) -> Mode:
    if not (mode := MODES.get(_LATER_MODES.get(number % 128, number % 128))):
        raise InputError(f"it is for mode {number}, which is not one of Acorn's")
    return mode


def _widened(stored: NDArray[np.uint8], guns: list[int]) -> NDArray[np.uint8]:
    """Pixels of 16 bits. Each gun repeats its top bits to fill 8."""
    values = np.arange(1 << 16)[:, None] >> np.cumsum([0, *guns[:2]]) & (1 << (bits := np.array(guns))) - 1
    table = (values << 8 - bits | values >> 2 * bits - 8).astype(np.uint8)
    return np.asarray(table.take(stored.view("<u2")[..., 0], axis=0))


def _palettes(mode: Mode, words: memoryview, *, is_old: bool) -> list[NDArray[np.uint8]]:
    standard = [standard_palette(mode, name) for name in PALETTE_NAMES]
    entries = np.frombuffer(words, np.uint8, len(words) // 8 * 8).reshape(-1, 2, 4)[: mode.colours, :, 1:]
    if not len(entries):
        return standard
    if mode.colours == 256 and len(entries) in (
        16,
        64,
    ):  # the video chip derives all colours from the first 16
        chip = Palette(mode)
        for entry, (first, second) in enumerate(entries[:16].tolist()):
            chip.set(entry, _FIRST_FLASH, *first)
            chip.set(entry, _SECOND_FLASH, *second)
        return [chip.rgb()]
    own = standard[1]
    own[:, : len(entries)] = (
        entries | entries >> 4 if is_old and not (entries & 15).any() else entries
    ).swapaxes(0, 1)
    return [own]
