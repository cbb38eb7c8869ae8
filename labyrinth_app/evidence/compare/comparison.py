"""Lays two screens over each other, and finds the pixels that look different."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from riscos_compat.vdu import Picture, packed

from ..framing import Framing, Shot
from ..screens import Screen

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
        pale_guns = a.copy().view(np.uint8) // 4 + 192
        pale = pale_guns.view(np.uint32)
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
            overlay = Overlay(sides, framings)
            tried.append(overlay)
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
    shared_bits = [min(pair) for pair in zip(a.gun_bits, b.gun_bits, strict=True)]
    kept = packed(np.array([256 - (256 >> bits) for bits in shared_bits], np.uint8))
    for phases_a, phases_b in product(a.readings, b.readings):
        one = _distinct_phases(phases_a)
        other = _distinct_phases(phases_b)
        if min(shared_bits) < 8:
            one, other = one & kept, other & kept
        if len(phases_a) == len(phases_b):
            yield one, other
        else:
            yield from product(one[:, None], other[:, None])


def _distinct_phases(phases: Picture) -> Picture:
    return phases[:1] if np.array_equal(phases[0], phases[-1]) else phases


def _framings(a: Screen, b: Screen, sides: tuple[Picture, Picture]) -> list[tuple[Framing, Framing]]:
    """The places that the screen may have in each side, the likeliest first."""
    side_a, side_b = sides
    if a.size == b.size and side_a[0, 0, 0] == side_b[0, 0, 0]:
        # As from one emulator. Seeking a place for each screen would hide that a drawing has moved.
        return [(Framing.whole(side_a), Framing.whole(side_b))]
    shot_a = Shot(side_a[0], may_have_border=a.is_picture)
    shot_b = Shot(side_b[0], may_have_border=b.is_picture)
    most_own = _MOST_OWN_FRAMINGS if a.is_picture and b.is_picture else 0
    found = []
    for in_a in Framing.whole(side_a), *islice(shot_a.own_framings(), most_own):
        for misfit, in_b in shot_b.framings_of(in_a.screen(side_a)[0]):
            found.append((misfit, (in_a, in_b)))
    for in_b in Framing.whole(side_b), *islice(shot_b.own_framings(), most_own):
        for misfit, in_a in shot_a.framings_of(in_b.screen(side_b)[0]):
            found.append((misfit, (in_a, in_b)))
    return [framings for _, framings in sorted(found, key=lambda each: each[0])]
