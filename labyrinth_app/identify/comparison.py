"""Lays two screens over each other, and finds the pixels that look different."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from riscos_compat.vdu import Picture, packed

from .framing import Framing, Shot
from .screens import Screen

_MOST_WORK = 150_000_000  # pixels compared
_MOST_OWN_FRAMINGS = 64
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
        unlike = np.zeros((a.shape[1], a.shape[3]), np.bool_)
        for one, other in (a, b), (b, a):
            for row, column in np.ndindex(one.shape[2], one.shape[4]):
                unlike |= (one[:, :, row, :, column] != other[:, :, 0, :, 0]).any(axis=0)
        return unlike

    @cached_property
    def count(self) -> int:
        return int(np.count_nonzero(self.differing))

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
    """The one with the fewest differences, or None if no scaling and border explain the two sizes.

    The likeliest overlays are tried first, and only as many as a fixed amount of work allows.
    """
    colourings = list(_colourings(a, b))
    tried: list[Overlay] = []
    for sides in colourings:
        work = 0
        for framings in _framings(a, b, sides):
            tried.append(overlay := Overlay(sides, framings))
            if not overlay.count:
                return overlay
            work += sum(framing.blocks(side).size for framing, side in zip(framings, sides, strict=True))
            if work * len(colourings) > _MOST_WORK:
                break
    best = min(tried, key=lambda overlay: overlay.count, default=None)
    if best and a.size == b.size and best.count > best.differing.size / 2:  # that framing explains nothing
        return Overlay(best.sides, (Framing.whole(best.sides[0]), Framing.whole(best.sides[1])))
    return best


def _colourings(a: Screen, b: Screen) -> Iterator[tuple[Picture, Picture]]:
    """A picture may have caught either flash phase. Sprites and streams must agree in both.

    Of each gun, only the bits count that both sides have.
    """
    kept = packed(
        np.array([256 - (256 >> min(pair)) for pair in zip(a.gun_bits, b.gun_bits, strict=True)], np.uint8)
    )
    for pair in product(a.readings, b.readings):
        one, other = (each[:1] if np.array_equal(each[0], each[-1]) else each for each in pair)
        if ~kept:
            one, other = one & kept, other & kept
        if len(pair[0]) == len(pair[1]):
            yield one, other
        else:
            yield from product(one[:, None], other[:, None])


def _framings(a: Screen, b: Screen, sides: tuple[Picture, Picture]) -> list[tuple[Framing, Framing]]:
    if a.size == b.size and sides[0][0, 0, 0] == sides[1][0, 0, 0]:
        # As from one emulator. Seeking a place for each screen would hide that a drawing has moved.
        return [(Framing.whole(sides[0]), Framing.whole(sides[1]))]
    shots = [Shot(side[0], may_have_border=each.is_picture) for each, side in zip((a, b), sides, strict=True)]
    found = []
    for this, that in (0, 1), (1, 0):
        own = islice(shots[this].own_framings(), _MOST_OWN_FRAMINGS * (a.is_picture and b.is_picture))
        for framing in Framing.whole(sides[this]), *own:
            for misfit, other in shots[that].framings_of(framing.screen(sides[this])[0]):
                found.append((misfit, (other, framing) if this else (framing, other)))
    return [framings for _, framings in sorted(found, key=lambda each: each[0])]
