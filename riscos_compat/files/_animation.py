"""Animated GIF and PNG, a frame at a time. Pillow's own writers would keep every frame in memory."""

import struct
import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..vdu import Picture
from ._marks import RECORDING_MARK

RATE = 25  # frames a second; a GIF's delays are whole centiseconds, and viewers stretch the shortest


def frame_at(seconds: float) -> int:
    """The number of the frame that shows then. Times are sums, which can fall a little short."""
    return int(seconds * RATE + 1e-6)


class Patch(NamedTuple):
    """What a frame lays over the one before. Pixels of 0 let that show."""

    x: int
    y: int
    pixels: Picture


def _at_most_255(pixels: Picture) -> tuple[Picture, NDArray[np.intp]]:
    """A table of 0 and the commonest colours, and each pixel's nearest entry in it."""
    used, counts = np.unique(pixels[pixels != 0], return_counts=True)
    kept = np.sort(used[np.argsort(-counts)[:255]])
    nearest = np.square(_guns(used)[:, None] - _guns(kept)).sum(axis=2).argmin(axis=1)
    entries = np.append(0, nearest + 1)  # for 0, and then for each colour that is used
    return np.append(np.uint32(0), kept), entries[used.searchsorted(pixels, side="right")]


def _guns(colours: Picture) -> NDArray[np.int32]:
    return colours.view(np.uint8).reshape(-1, 4).astype(np.int32)


class Gif:
    end = b";"

    @staticmethod
    def start(width: int, height: int, frames: int) -> bytes:
        loop_for_ever = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
        comment = b"!\xfe%c%b\0" % (len(RECORDING_MARK), RECORDING_MARK.encode())
        return b"GIF89a" + struct.pack("<2H3B", width, height, 0x70, 0, 0) + loop_for_ever + comment

    @staticmethod
    def frame(number: int, patch: Patch, ticks: int) -> bytes:
        from PIL import GifImagePlugin, Image

        colours, values = _at_most_255(patch.pixels)
        image = Image.fromarray(values.astype(np.uint8))
        image.putpalette(colours.view(np.uint8).reshape(-1, 4)[:, :3].tobytes())
        clear = {"transparency": 0} if number else {}
        duration = ticks * 1000 // RATE
        return b"".join(
            GifImagePlugin.getdata(
                image, patch[:2], duration=duration, disposal=1, include_color_table=True, **clear
            )
        )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


class Png:
    end = _chunk(b"IEND", b"")

    @staticmethod
    def start(width: int, height: int, frames: int) -> bytes:
        header = _chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0))  # 8-bit RGBA
        mark = _chunk(b"tEXt", b"Software\0" + RECORDING_MARK.encode())
        return b"\x89PNG\r\n\x1a\n" + header + mark + _chunk(b"acTL", struct.pack(">2I", frames, 0))

    @staticmethod
    def frame(number: int, patch: Patch, ticks: int) -> bytes:
        height, width = patch.pixels.shape
        data = zlib.compress(np.pad(patch.pixels.view(np.uint8), ((0, 0), (1, 0))).tobytes())  # filter 0
        sequence = max(2 * number - 1, 0)  # which counts the chunks of both kinds
        keeps, lays_over = 0, 1
        control = struct.pack(
            ">5I2H2B", sequence, width, height, patch.x, patch.y, ticks, RATE, keeps, lays_over
        )
        pixels = _chunk(b"fdAT", struct.pack(">I", 2 * number) + data) if number else _chunk(b"IDAT", data)
        return _chunk(b"fcTL", control) + pixels
