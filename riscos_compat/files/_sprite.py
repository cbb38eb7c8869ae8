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

# By the type in a mode word: the bits of a pixel, and of its red, green and blue.
_DEEP = {5: (16, 5, 5, 5), 6: (32, 8, 8, 8), 8: (24, 8, 8, 8), 10: (16, 5, 6, 5), 16: (16, 4, 4, 4)}
_NOT_RGB = {7: "CMYK", 9: "JPEG", 17: "YCbCr", 18: "YCbCr"}
_STAND_INS = {1: 25, 2: 26, 3: 27, 4: 28}  # by type: a mode of that depth
_LATER_MODES = {32: 28, 47: 28, 48: 27, 49: 28}

_FIRST_MODE_WORD = 256  # below it is a mode's number
_RISC_OS_5 = 15  # the type that stands for a longer one, with flags
_COLOUR_MODEL, _RED_ON_TOP = 0x3000, 0x4000  # those flags


class _Header(NamedTuple):
    size: int
    name: bytes
    last_word: int  # of a row
    last_row: int
    first_bit: int  # of a row's first word
    last_bit: int  # of its last
    image: int  # offsets in the sprite
    mask: int
    mode_word: int


class DecodedSprite(NamedTuple):
    """`readings` has one entry, or without a palette one for each standard palette: [phase, row, column]."""

    name: str
    readings: list[Picture]
    gun_bits: tuple[int, ...] = (8, 8, 8)


def looks_like_sprite(data: bytes) -> bool:
    """The format has no signature, but no other file starts with such a count and offsets."""
    count, first, end = _area(data)
    return end == len(data) + 4 or (count < 1 << 16 and first in range(16, 1024, 4))


def _area(data: bytes) -> tuple[int, ...]:
    return _AREA.unpack(data[: _AREA.size].ljust(_AREA.size, b"\0"))


def encode_sprite(vdu: Vdu) -> bytes:
    mode = vdu.mode
    pixels = vdu.pixels.repeat(2 if mode.doubles_pixels else 1, axis=1)
    bits = np.unpackbits(pixels[..., None], axis=2, count=mode.bits, bitorder="little")
    rows = bits.reshape(mode.height, -1)  # in every mode they fill whole words
    image = np.packbits(rows, axis=1, bitorder="little")

    palette = b""
    for first, second in vdu.palette.swapaxes(0, 1)[:64].tolist():  # a 256-colour mode has 64 colours
        kinds = (_STEADY, _STEADY) if first == second else (_FIRST_FLASH, _SECOND_FLASH)
        palette += bytes([kinds[0], *first, kinds[1], *second])
    start = _HEADER.size + len(palette)
    size = start + image.size
    words = image.shape[1] // 4
    header = _HEADER.pack(size, b"screendump", words - 1, mode.height - 1, 0, 31, start, start, mode.number)
    return _AREA.pack(1, 16, 16 + size) + header + palette + image.tobytes()


def sprite_names(data: bytes) -> list[str]:
    return [name for name, _ in _sprites(data)]


def _sprites(data: bytes) -> Iterator[tuple[str, memoryview]]:
    """The name of each sprite, and the bytes from its header on. A file may be cut short."""
    count, first, _ = _area(data)
    if not count or first < 16:
        raise InputError("it holds no sprite")
    start = first - 4
    if start + _HEADER.size > len(data):
        raise InputError("it ends inside its header")
    for _ in range(count):
        header = _Header(*_HEADER.unpack_from(data, start))
        yield re.split(rb"[\0- ]", header.name)[0].decode("latin-1"), memoryview(data)[start:]
        start += header.size
        if header.size < _HEADER.size or start + _HEADER.size > len(data):
            return


def decode_sprite(data: bytes, most_pixels: int, number: int = 0) -> DecodedSprite:
    """The sprite at that place in the file."""
    found = next(islice(_sprites(data), number, None), None)
    if not found:
        raise InputError(f"it has no sprite number {number}")
    name, sprite = found
    header = _Header(*_HEADER.unpack_from(sprite))
    kind, flags = _type(header.mode_word)
    is_old = header.mode_word < _FIRST_MODE_WORD
    mode = _numbered_mode(header.mode_word) if is_old else MODES.get(_STAND_INS.get(kind, -1))
    bits, *guns = (mode.bits,) if mode else _DEEP[kind]
    width = (32 * header.last_word + header.last_bit + 1 - header.first_bit) // bits
    rows = header.last_row + 1
    has_sound_bits = max(header.first_bit, header.last_bit) < 32 and not (guns and header.first_bit % 8)
    if not has_sound_bits or width < 1 or header.image < _HEADER.size:
        raise InputError("its header contradicts itself")
    if width * rows > most_pixels:
        raise InputError(f"it claims {width} × {rows} pixels, over the limit of {most_pixels:,}")
    length = rows * 4 * (header.last_word + 1)
    if len(sprite) < header.image + length:
        raise InputError("it ends before its last row")

    memory = np.frombuffer(sprite, np.uint8, length, header.image).reshape(rows, -1)
    if not mode:
        stored = memory[:, header.first_bit // 8 :][:, : width * bits // 8].reshape(rows, width, -1)
        rgb = _widened(stored, guns) if bits == 16 else stored[..., :3]
        if flags & _RED_ON_TOP:
            rgb = rgb[..., ::-1]
        return DecodedSprite(name, [packed(rgb)[None]], tuple(guns))
    byte, shift = np.divmod(header.first_bit + bits * np.arange(width), 8)
    pixels = (memory.take(byte, axis=1) >> shift.astype(np.uint8)) & np.uint8(mode.colours - 1)
    palette_end = header.mask if _HEADER.size <= header.mask < header.image else header.image
    palettes = _palettes(mode, sprite[_HEADER.size : palette_end], is_old=is_old)
    return DecodedSprite(name, [coloured(pixels, palette) for palette in palettes])


def _type(word: int) -> tuple[int, int]:
    """The type and the flags in a mode word."""
    kind = (word >> 27) & 15
    flags = 0
    if kind == _RISC_OS_5:
        kind = (word >> 20) & 127
        flags = word & 0xFF00
    is_rgb = not flags & _COLOUR_MODEL
    if word >= _FIRST_MODE_WORD and not (is_rgb and (kind in _DEEP or kind in _STAND_INS)):
        what = _NOT_RGB.get(kind, f"of the unknown type {kind}" if is_rgb else "not RGB")
        raise InputError(f"its pixels are {what}; save it as an RGB sprite, or as PNG")
    return kind, flags


def _numbered_mode(number: int) -> Mode:
    unshadowed = number % 128
    mode = MODES.get(_LATER_MODES.get(unshadowed, unshadowed))
    if not mode:
        raise InputError(f"it is for mode {number}, which is not one of Acorn's")
    return mode


def _widened(stored: NDArray[np.uint8], guns: list[int]) -> NDArray[np.uint8]:
    """Pixels of 16 bits as three bytes. Each gun repeats its top bits to fill 8."""
    bits = np.array(guns)
    shifts = np.cumsum([0, *guns[:2]])
    values = (np.arange(1 << 16)[:, None] >> shifts) & ((1 << bits) - 1)
    table = ((values << (8 - bits)) | (values >> (2 * bits - 8))).astype(np.uint8)
    return np.asarray(table.take(stored.view("<u2")[..., 0], axis=0))


def _palettes(mode: Mode, words: memoryview, *, is_old: bool) -> list[NDArray[np.uint8]]:
    """The sprite's own palette, or if it has none, each standard one."""
    whole_entries = np.frombuffer(words, np.uint8, len(words) // 8 * 8)
    entries = whole_entries.reshape(-1, 2, 4)[: mode.colours, :, 1:]  # [entry, flash phase, gun]
    if not len(entries):
        return [standard_palette(mode, name) for name in PALETTE_NAMES]
    if mode.colours == 256 and len(entries) in (16, 64):
        chip = Palette(mode)  # which derives all colours from the first 16
        for entry, (first, second) in enumerate(entries[:16].tolist()):
            chip.set(entry, _FIRST_FLASH, *first)
            chip.set(entry, _SECOND_FLASH, *second)
        return [chip.rgb()]
    if is_old and not (entries & 15).any():  # it has &F0 for full
        entries = (entries | (entries >> 4)).astype(np.uint8)
    own = standard_palette(mode, "bbc")
    own[:, : len(entries)] = entries.swapaxes(0, 1)
    return [own]
