"""Where a screen lies in an emulator's picture of it: at a whole-number scale, inside a plain border."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat.vdu import MODES, Picture

_SCREEN_SIZES = sorted({(mode.width, mode.height) for mode in MODES.values()}, reverse=True)
# No mode's pixels are more oblong than 4 to 1, even with doubled lines.
_SCALES = [(x, y) for x in range(1, 17) for y in range(1, 17) if max(x, y) / min(x, y) in (1, 2, 4)]


class Axis(NamedTuple):
    offset: int
    scale: int
    length: int  # in screen pixels

    @property
    def end(self) -> int:
        return self.offset + self.scale * self.length


class Framing(NamedTuple):
    x: Axis
    y: Axis

    @classmethod
    def whole(cls, picture: Picture) -> "Framing":
        return cls(Axis(0, 1, picture.shape[-1]), Axis(0, 1, picture.shape[-2]))

    def blocks(self, phases: Picture) -> Picture:
        """[phase, row, row in the block, column, column in the block]."""
        x, y = self
        inside = phases[:, y.offset : y.end, x.offset : x.end]
        return inside.reshape(-1, y.length, y.scale, x.length, x.scale)

    def screen(self, phases: Picture) -> Picture:
        return self.blocks(phases)[:, :, 0, :, 0]


def changes(picture: Picture) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The columns, and the rows, that differ from the one before."""
    return _changed_rows(picture.T), _changed_rows(picture)


def _changed_rows(picture: Picture) -> NDArray[np.intp]:
    differs = (picture[1:] != picture[:-1]).any(axis=1)
    return np.flatnonzero(differs) + 1


class Shot:
    """A picture that may hold a screen. A border, if it has one, has the colour of its corner."""

    def __init__(self, picture: Picture, *, may_have_border: bool) -> None:
        self._picture = picture
        self._may_have_border = may_have_border
        self._size = picture.shape[::-1]
        self._ink = self._ink_counts(picture)

    def framings_of(self, screen: Picture) -> Iterator[tuple[float, Framing]]:
        """For each scale that fits, the least misfit of the ink in the rows and columns, and its place."""
        ink = self._ink_counts(screen)
        for scales in _SCALES:
            offsets = [self._offsets(axis, scales[axis], len(ink[axis])) for axis in (0, 1)]
            if all(offsets):
                misfit_across, x = self._best(0, offsets[0], scales, ink[0])
                misfit_down, y = self._best(1, offsets[1], scales, ink[1])
                yield (misfit_across + misfit_down) / (x.scale * y.scale), Framing(x, y)

    def own_framings(self) -> Iterator[Framing]:
        """The screens of any mode that this picture could show exactly.

        A picture of just the size of a scaled screen is taken to have no border. Otherwise the blank
        part of a screen would pass for one, and hide that a drawing has moved.
        """
        width, height = self._size
        shapes = [(size, scales) for size in _SCREEN_SIZES for scales in _SCALES]
        filling = [((w, h), (x, y)) for (w, h), (x, y) in shapes if (w * x, h * y) == (width, height)]
        edges = changes(self._picture)
        for size, scales in filling or shapes:
            x, y = (self._in_step(axis, edges[axis], scales[axis], size[axis]) for axis in (0, 1))
            if x and y:
                yield Framing(x, y)

    def _ink_counts(self, picture: Picture) -> list[NDArray[np.intp]]:
        ink = picture != self._picture[0, 0]
        return [ink.sum(axis=axis, dtype=np.int32).astype(np.intp) for axis in (0, 1)]

    def _offsets(self, axis: int, scale: int, length: int) -> range:
        """Those that leave only the border's colour outside."""
        spare = self._size[axis] - scale * length
        if spare and not self._may_have_border:
            return range(0)
        inked = np.flatnonzero(self._ink[axis])
        if not inked.size:
            return range(spare + 1)
        least = inked[-1] + 1 - scale * length
        return range(max(least, 0), min(inked[0], spare) + 1)

    def _best(
        self, axis: int, offsets: range, scales: tuple[int, int], ink: NDArray[np.intp]
    ) -> tuple[int, Axis]:
        """The least misfit and its place: the middle, or where the ink's ends or quartiles line up."""
        expected = ink.repeat(scales[axis]) * scales[1 - axis]
        found = self._ink[axis]
        middle = (len(found) - len(expected)) // 2
        lined_up = (_landmarks(found) - _landmarks(expected)).tolist()
        places = dict.fromkeys(min(max(guess, offsets[0]), offsets[-1]) for guess in [middle, *lined_up])
        misfits = {at: int(np.abs(found[at : at + len(expected)] - expected).sum()) for at in places}
        best = min(misfits, key=misfits.__getitem__)
        return misfits[best], Axis(best, scales[axis], len(ink))

    def _in_step(self, axis: int, edges: NDArray[np.intp], scale: int, length: int) -> Axis | None:
        """The most central place at which every edge lies between two scaled pixels."""
        offsets = self._offsets(axis, scale, length)
        if edges.size:
            if np.ptp(edges % scale):  # the edges are out of step with each other
                return None
            offsets = offsets[(edges[0] - offsets.start) % scale :: scale]
        if not offsets:
            return None
        middle = bisect_left(offsets, (self._size[axis] - scale * length - offsets.step) / 2)
        return Axis(offsets[min(middle, len(offsets) - 1)], scale, length)


def _landmarks(ink: NDArray[np.intp]) -> NDArray[np.intp]:
    """Where the ink begins, where it ends, and its quartiles."""
    total = ink.cumsum()
    return total.searchsorted(np.maximum(np.linspace(0, total[-1], 5), 1))
