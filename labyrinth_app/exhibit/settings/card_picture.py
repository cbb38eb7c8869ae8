"""A curator's picture, in the best colours that the machine has.

A 256-colour mode has 16 palette entries. A pixel's low four bits pick one, and its high four bits set the
top bits of the guns. So the entries are fitted to each picture, and what is still missing is dithered.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError
from riscos_compat.files import decode_picture
from riscos_compat.pen import Colour, Sprite
from riscos_compat.vdu import MODES, Rect

from ...formats.documents import contents
from ..screen.canvas import RGB

Levels = NDArray[np.uint8]  # [colour, gun], each from 0 to 15

MODE = 28
# The only colours of a card besides its picture's. They keep the first entries.
LETTERING = Colour.BLACK, Colour.WHITE, Colour.NAVY, Colour.YELLOW

_MOST_BYTES, _MOST_PIXELS = 50_000_000, 60_000_000
_ENTRIES = 16
_LEVEL = 17  # of 255
_ENTRY_BITS = np.array([7, 3, 7], np.uint8)  # of each gun, those that an entry gives
_VALUES = np.arange(256)
# The other bits of each gun come from the pixel's value.
_RED_BITS = (_VALUES >> 1) & 0b1000
_GREEN_BITS = (_VALUES >> 3) & 0b1100
_BLUE_BITS = (_VALUES >> 4) & 0b1000
_PIXEL_BITS = np.stack([_RED_BITS, _GREEN_BITS, _BLUE_BITS], axis=1)
_GUN_WEIGHTS = 3, 4, 2  # how much the eye minds an error in each
_WIDTH_BYTES = 2  # in a packed picture, between its entries and its pixels
_TRUE_SIZES = {(mode.width, mode.height): mode.true_size for mode in MODES.values()}  # of screenshots
_SAMPLE_SIDE = 48  # pixels of the small copy to which the entries are fitted


class CardPicture(NamedTuple):
    entries: Levels
    pixels: Sprite
    remarks: tuple[str, ...] = ()  # each completes "The picture ..."

    def value_of(self, colour: Colour) -> int:
        """The pixel value that shows one of the colours of the lettering."""
        is_it = (_colours(self.entries) == RGB[colour] // _LEVEL).all(axis=1)
        return int(is_it.argmax())

    def palette(self) -> list[list[int]]:
        """Each entry's guns, from 0 to 255."""
        guns: list[list[int]] = (self.entries * _LEVEL).tolist()
        return guns

    def packed(self) -> bytes:
        """For the page, which has no Pillow."""
        width = self.pixels.shape[1]
        return self.entries.tobytes() + int(width).to_bytes(_WIDTH_BYTES) + self.pixels.tobytes()


def read_packed(path: Path, room: Rect) -> CardPicture:
    """A picture that was fitted to the room when it was packed."""
    data = path.read_bytes()
    entries = np.frombuffer(data, np.uint8, _ENTRIES * 3).reshape(_ENTRIES, 3)
    pixels_start = entries.size + _WIDTH_BYTES
    width = int.from_bytes(data[entries.size : pixels_start])
    pixels = np.frombuffer(data, np.uint8, offset=pixels_start)
    return CardPicture(entries, pixels.reshape(-1, width))


def read_picture(path: Path, room: Rect) -> CardPicture:
    """Upright, and as large as fits the room."""
    from PIL import Image

    with contents(path, _MOST_BYTES) as data:
        decoded = decode_picture(data, path, _MOST_PIXELS, paper="white")
        if not decoded:
            raise InputError("it is no picture that Pillow opens; save it as PNG or JPEG")
    image = Image.fromarray(decoded.rgb)
    width, height = _TRUE_SIZES.get(image.size, image.size)
    factor = min(room.width / width, room.height / height)
    size = max(round(width * factor), 1), max(round(height * factor), 1)
    image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)

    sample = image.resize((_SAMPLE_SIDE, _SAMPLE_SIDE), Image.Resampling.NEAREST)
    entries = _fitted_entries(np.asarray(sample).reshape(-1, 3) / _LEVEL)
    palette = Image.new("P", (1, 1))
    palette.putpalette((_colours(entries) * _LEVEL).tobytes())
    remarks = []
    if decoded.is_animated:
        remarks.append("is animated, and only its first frame is shown")
    if (decoded.rgb == decoded.rgb[0, 0]).all():
        remarks.append("shows nothing but one colour")
    return CardPicture(entries, np.asarray(image.quantize(palette=palette)), tuple(remarks))


def _colours(entries: Levels) -> Levels:
    """The colour of each pixel value."""
    return np.asarray(entries[_VALUES % _ENTRIES] | _PIXEL_BITS, np.uint8)


def _fitted_entries(sample: NDArray[np.float64]) -> Levels:
    """One after another, each entry is the one that takes most from the error that is left."""
    possible = np.array(list(np.ndindex(*(_ENTRY_BITS + 1))), np.uint8)
    errors = np.stack([_errors(sample, entry) for entry in possible])  # [entry, pixel]
    entries = [(RGB[colour] // _LEVEL) & _ENTRY_BITS for colour in LETTERING]
    left = np.min([_errors(sample, entry) for entry in entries], axis=0)
    while len(entries) < _ENTRIES:
        best = np.minimum(errors, left).sum(axis=1).argmin()
        entries.append(possible[best])
        left = np.minimum(errors[best], left)
    return np.array(entries, np.uint8)


def _errors(sample: NDArray[np.float64], entry: Levels) -> NDArray[np.float64]:
    """How far each pixel is from the nearest of the 16 colours that an entry can give.

    Each gun has bits of its own in a pixel's value, so its nearest level does not depend on the others.
    """
    colours = entry | _PIXEL_BITS[::_ENTRIES]
    errors = np.zeros(len(sample))
    for gun, weight in enumerate(_GUN_WEIGHTS):
        levels = np.unique(colours[:, gun])
        distances = np.abs(levels[:, None] - sample[:, gun])
        errors += weight * distances.min(axis=0) ** 2
    return errors
