"""Lays two screens over each other, and finds the pixels that look different."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from riscos_compat.vdu import Picture

from .framing import Framing, Shot
from .screens import Screen

_GAP = 8
_GREY, _MAGENTA = np.frombuffer(bytes.fromhex("808080FF FF00FFFF"), np.uint32)


@dataclass(frozen=True)
class Overlay:
    """Both sides as [phase, row, column], and where the screen lies in each."""

    sides: tuple[Picture, Picture]
    framings: tuple[Framing, Framing]

    @cached_property
    def differing(self) -> NDArray[np.bool_]:
        """[row, column] of the screen. One odd pixel in a scaled-up block is enough."""
        a, b = (framing.blocks(side) for framing, side in zip(self.framings, self.sides, strict=True))
        unlike = (a != b[:, :, :1, :, :1]).any(axis=(0, 2, 4)) | (b != a[:, :, :1, :, :1]).any(axis=(0, 2, 4))
        return np.asarray(unlike)

    @property
    def count(self) -> int:
        return int(self.differing.sum())

    def picture(self) -> Image.Image:
        """A, B, and a pale A with the differences in magenta."""
        a, b = (framing.screen(side)[0] for framing, side in zip(self.framings, self.sides, strict=True))
        pale = (a.copy().view(np.uint8) // 4 + 192).view(np.uint32)
        return side_by_side([a, b, np.where(self.differing, _MAGENTA, pale)])


def side_by_side(pictures: list[Picture]) -> Image.Image:
    height = max(map(len, pictures))
    panels = [np.pad(each, ((0, height - len(each)), (0, _GAP)), constant_values=_GREY) for each in pictures]
    joined = np.ascontiguousarray(np.hstack(panels)[:, :-_GAP])
    return Image.fromarray(joined.view(np.uint8).reshape(height, -1, 4)).convert("RGB")


def closest_overlay(a: Screen, b: Screen) -> Overlay | None:
    """The one with the fewest differences, or None if no scaling and border explain the two sizes."""
    best = None
    for sides in _colourings(a, b):
        for framings in _framings(a, b, sides):
            overlay = Overlay(sides, framings)
            if not overlay.count:
                return overlay
            if best is None or overlay.count < best.count:
                best = overlay
    return best


def _colourings(a: Screen, b: Screen) -> Iterator[tuple[Picture, Picture]]:
    """A picture may have caught either flash phase. Sprites and streams must agree in both."""
    for one, other in product(a.readings, b.readings):
        if len(one) == len(other):
            yield one, other
        else:
            yield from product(one[:, None], other[:, None])


def _framings(a: Screen, b: Screen, sides: tuple[Picture, Picture]) -> Iterator[tuple[Framing, Framing]]:
    if a.size == b.size and sides[0][0, 0, 0] == sides[1][0, 0, 0]:
        # As from one emulator. Seeking a place for each screen would hide that a drawing has moved.
        yield Framing.whole(sides[0]), Framing.whole(sides[1])
        return
    shots = [Shot(side[0], may_have_border=each.is_picture) for each, side in zip((a, b), sides, strict=True)]
    for this, that in (0, 1), (1, 0):
        own = list(shots[this].own_framings()) if a.is_picture and b.is_picture else []
        for framing in Framing.whole(sides[this]), *own:
            for other in shots[that].framings_of(framing.screen(sides[this])[0]):
                yield (other, framing) if this else (framing, other)
