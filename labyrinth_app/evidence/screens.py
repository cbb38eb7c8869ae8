"""A screen from a picture, a sprite file or a VDU stream. Files from RISC OS are told apart by content."""

import logging
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from riscos_compat import InputError, Vdu
from riscos_compat.files import decode_picture, decode_sprite, looks_like_sprite, sprite_names
from riscos_compat.vdu import Mode, Picture, codes, coloured, packed, palette_commands

MOST_PIXELS = 20_000_000
_MOST_BYTES = 100_000_000
_MOST_STREAM_BYTES = 10_000_000
_MOST_NAMES = 12

# Any bytes are a VDU stream, but nobody means these as one.
_OTHER_FILES = {
    "is empty": rb"\Z",
    "is a PDF file": rb"%PDF-",
    "is an archive": rb"PK\x03\x04|\x1f\x8b\x08|SQSH|Archive\0",
    "is a Draw file": rb"Draw\xc9\0",
}
_TEXT = rb"[^\0-\x08\x0b\x0c\x0e-\x1f]+\Z|\xff\xfe[\t\n\r -~]\0|\xfe\xff\0[\t\n\r -~]"  # UTF-16 too
_WANTED = "give a picture, a sprite file or a VDU stream"


class TextFileError(InputError):
    """The file is text, which is no screen but may be a typed maze."""


class Manner(NamedTuple):
    """A stream's mode and palette until it sets its own, and the sprite that is wanted."""

    mode: Mode
    palette: str
    sprite: str | None = None


@dataclass(frozen=True)
class Screen:
    """`readings` has one entry, or for a sprite without a palette one for each standard palette.

    Each is [flash phase, row, column]. A picture has caught one phase, and may be scaled or have a border.
    """

    kind: str  # "sprite", "stream" or a picture's format
    readings: list[Picture]
    stream: bytes = b""
    sprite: str | None = None
    gun_bits: tuple[int, ...] = (8, 8, 8)

    @property
    def is_picture(self) -> bool:
        return self.kind not in ("sprite", "stream")

    @property
    def size(self) -> tuple[int, int]:
        return self.readings[0].shape[2], self.readings[0].shape[1]


def load_screen(path: Path, manner: Manner, most_pixels: int = MOST_PIXELS) -> Screen:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InputError(f"{path} is over the limit of {_MOST_BYTES // 10**6} MB")
    if data[:1] != bytes([codes.MODE]) or looks_like_sprite(data):
        try:
            screen = _decoded(data, path, manner, most_pixels)
        except InputError as error:
            raise InputError(f"{path} cannot be read: {error}") from None
        if screen:
            return screen
    for what, signature in _OTHER_FILES.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(f"{path} {what}; {_WANTED}")
    if re.match(_TEXT, data):
        raise TextFileError(f"{path} is text; {_WANTED}")
    if len(data) > _MOST_STREAM_BYTES:
        raise InputError(f"{path} is over the limit of {_MOST_STREAM_BYTES // 10**6} MB for a stream")
    vdu = Vdu(manner.mode.number)
    vdu.write(palette_commands(manner.mode, manner.palette) + data)
    warn_if_truncated(vdu, path)
    return Screen("stream", [coloured(vdu.pixels, vdu.palette)], data)


def _decoded(data: bytes, path: Path, manner: Manner, most_pixels: int) -> Screen | None:
    if looks_like_sprite(data):
        return _sprite(data, path, manner.sprite)
    picture = decode_picture(data, path, most_pixels)
    if picture:
        if picture.is_animated:
            logging.warning("%s is animated; its first frame is used", path)
        return Screen(picture.format, [packed(picture.rgb)[None]])
    if data and path.name.lower().endswith((".spr", ",ff9")):
        return _sprite(data, path, manner.sprite)
    return None


def _sprite(data: bytes, path: Path, wanted: str | None) -> Screen:
    """Names are compared as on RISC OS, without regard to case. A file's only sprite needs no name."""
    names = sprite_names(data)
    listed = ", ".join(map(repr, names[:_MOST_NAMES]))
    if len(names) > _MOST_NAMES:
        listed += " and more"
    folded = [name.lower() for name in names]
    if wanted and wanted.lower() not in folded and len(names) > 1:
        raise InputError(f"it has no sprite {wanted!r}, only {listed}")
    number = folded.index(wanted.lower()) if wanted and wanted.lower() in folded else 0
    if not wanted and len(names) > 1:
        logging.warning(
            "%s holds the sprites %s; %r is used, and --sprite NAME picks another", path, listed, names[0]
        )
    sprite = decode_sprite(data, MOST_PIXELS, number)
    return Screen("sprite", sprite.readings, sprite=sprite.name, gun_bits=sprite.gun_bits)


def warn_if_truncated(vdu: Vdu, path: Path) -> None:
    cut = vdu.splitter.unfinished
    if cut:
        logging.warning("%s is truncated inside a VDU %d; all before it was played", path, cut[0])
