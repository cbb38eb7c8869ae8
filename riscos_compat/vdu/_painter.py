"""The one place where graphics reach the screen: it clips, and applies patterns and GCOL actions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ._colours import Colours, Ink, Patterns
from ._geometry import Point, Rect, Span

Pixels = NDArray[np.uint8]
_Numbers = NDArray[np.intp]
_Index = tuple[slice, slice] | tuple[list[int], list[int]]

# The new pixel, from the old one and the source, by GCOL action.
_ACTIONS: tuple[Callable[[Pixels, Pixels], Pixels], ...] = (
    lambda old, source: source,
    lambda old, source: old | source,
    lambda old, source: old & source,
    lambda old, source: old ^ source,
    lambda old, source: ~old,
    lambda old, source: old,
    lambda old, source: old & ~source,
    lambda old, source: old | ~source,
)
_INVERT, _LEAVE = 4, 5
_TRANSPARENT = 8
_PATTERNED = 16
_SMALL_BOX = 16  # pixels; up to that, a list of places is quicker than a slice
_VALUES = [np.array(value, np.uint8) for value in range(256)]  # numpy stores these sooner than ints


@dataclass(slots=True)
class Tally:
    """How much has been painted, from which the time of a command follows. A row is one unbroken stretch."""

    rows: int = 0
    pixels: int = 0

    def add(self, rows: int, pixels: int) -> None:
        self.rows += rows
        self.pixels += pixels

    def add_block(self, block: Pixels) -> None:
        if block.size:
            self.add(len(block), block.size)


@lru_cache(maxsize=256)
def _plain(value: int, height: int, width: int) -> Pixels:
    """A screen of one value. It takes no memory."""
    return np.broadcast_to(np.uint8(value), (height, width))


@lru_cache(maxsize=8)
def _tiled(tile: bytes, origin: Point, height: int, width: int) -> Pixels:
    """A screen of a tile of 8 rows, whose bottom left corner lies on the origin."""
    rows = np.roll(np.frombuffer(tile, np.uint8).reshape(8, -1)[::-1], origin, axis=(1, 0))
    return np.tile(rows, (height // 8 + 1, width // rows.shape[1] + 1))[:height, :width]


class Painter:
    def __init__(self, pixels: Pixels, colours: Colours, patterns: Patterns, bits: int, tally: Tally) -> None:
        self._tally = tally
        self.canvas = pixels[::-1]  # [y, x], with y upwards
        self.screen = Rect(0, 0, pixels.shape[1] - 1, pixels.shape[0] - 1)
        self.window = self.screen
        self.foreground, self.background = colours.foreground, colours.background
        # By the low two bits of a plot code: leave alone, foreground, invert, background.
        self.inks = (Ink(action=_LEAVE), self.foreground, Ink(action=_INVERT), self.background)
        self._patterns = patterns
        self._all_bits = np.uint8((1 << bits) - 1)

    def source(self, colour: Ink, *, half: int = 0, origin: Point | None = None) -> Pixels:
        """What a colour or its pattern holds at each pixel of the screen."""
        if colour.action < _PATTERNED:
            return _plain(colour.value, *self.canvas.shape)
        tile = self._patterns.tile(colour.action, half)
        return _tiled(tile.tobytes(), origin or self._patterns.origin, *self.canvas.shape)

    def shows(self, colour: Ink, area: Rect) -> NDArray[np.bool_]:
        """Where a fill sees that colour. It counts a pattern from the top left, whatever the origin."""
        sought = self.source(colour, origin=(0, len(self.canvas)))
        return np.asarray(self.canvas[area.slices] == sought[area.slices])

    def rectangle(self, one: Point, other: Point, ink: Ink) -> None:
        """Nearly all of a maze comes this way, so it compares where `min` and `max` would cost a call."""
        (x0, y0), (x1, y1) = one, other
        if x0 > x1:
            x0, x1 = x1, x0
        if y0 > y1:
            y0, y1 = y1, y0
        left, bottom, right, top = self.window
        if x0 < left or y0 < bottom or x1 > right or y1 > top:
            self._paint(Rect(x0, y0, x1, y1).within(self.window).slices, ink)
        elif ink.action:
            self._paint(Rect(x0, y0, x1, y1).slices, ink)
        else:
            self.canvas[y0 : y1 + 1, x0 : x1 + 1] = _VALUES[ink.value]
            rows = y1 - y0 + 1
            self._tally.rows += rows
            self._tally.pixels += rows * (x1 - x0 + 1)

    def rectangles(self, ones: _Numbers, others: _Numbers, values: _Numbers) -> None:
        """Many, between [n, 2] corners, each in a plain colour."""
        starts = np.maximum(np.minimum(ones, others), self.window[:2])
        ends = np.maximum(np.minimum(np.maximum(ones, others), self.window[2:]) + 1, 0)
        widths, heights = (ends - starts).clip(0).T
        if (widths * heights).sum() <= _SMALL_BOX * len(values):
            self._pixel_by_pixel(starts, widths, widths * heights, values)
            return
        canvas = self.canvas
        for x0, y0, x1, y1, value in zip(*starts.T.tolist(), *ends.T.tolist(), values.tolist(), strict=True):
            canvas[y0:y1, x0:x1] = _VALUES[value]

    def _pixel_by_pixel(self, starts: _Numbers, widths: _Numbers, areas: _Numbers, values: _Numbers) -> None:
        """The pixels are stored in the order of their boxes, so a later box covers an earlier one."""
        box = np.arange(len(areas)).repeat(areas)
        rows, columns = np.divmod(np.arange(len(box)) - (areas.cumsum() - areas)[box], widths[box])
        x, y = starts.T
        self.canvas[y[box] + rows, x[box] + columns] = values[box]

    def spans(self, spans: Iterable[Span], ink: Ink) -> None:
        for y, left, right in spans:
            if left <= right:
                self.rectangle((left, y), (right, y), ink)

    def points(self, points: Iterable[Point], ink: Ink) -> None:
        visible = [point for point in points if self.window.holds(point)]
        if visible:
            self._paint(([y for _, y in visible], [x for x, _ in visible]), ink)

    def stencil(self, corner: Point, mask: NDArray[np.bool_], ink: Ink) -> None:
        """Paint where a [y, x] mask is set, with the mask's bottom left pixel at `corner`."""
        x, y = corner
        visible = Rect(x, y, x + mask.shape[1] - 1, y + mask.shape[0] - 1).within(self.window)
        if visible.area:
            self._paint(visible.slices, ink, mask[visible.moved(-x, -y).slices])

    def sprite(self, corner: Point, rows: Pixels) -> None:
        """Top row first. Under a transparent action, values that the mode lacks are its mask."""
        visible = Rect.sized(*corner, *rows.shape[::-1]).within(self.window)
        if visible.area:
            source = rows[::-1][visible.moved(-corner[0], -corner[1]).slices]
            target = self.canvas[visible.slices]
            action = self.foreground.action
            shown = source <= self._all_bits if action & _TRANSPARENT else True
            if action == _TRANSPARENT:  # the usual case, in which all that is shown fits the mode
                np.copyto(target, source, where=shown)
            else:
                np.copyto(target, _ACTIONS[action % 8](target, source) & self._all_bits, where=shown)
            self._tally.add(visible.height, visible.area)

    def clear(self, box: Rect) -> None:
        """Store the background, whatever its action."""
        index = box.within(self.window).slices
        self.canvas[index] = cleared = self.source(self.background)[index]
        self._tally.add_block(cleared)

    def copy(self, block: Rect, corner: Point, *, move: bool) -> None:
        """Copy or move a block so that its bottom left pixel lands on `corner`."""
        dx, dy = corner[0] - block.x0, corner[1] - block.y0
        carried = block.within(self.window).within(self.window.moved(-dx, -dy))
        pixels = self.canvas[carried.slices].copy()
        if move:
            self.clear(block)
        self.clear(block.moved(dx, dy))
        if pixels.size:
            self.canvas[carried.moved(dx, dy).slices] = pixels

    def _paint(self, index: _Index, ink: Ink, mask: NDArray[np.bool_] | None = None) -> None:
        old = self.canvas[index]
        source = self.source(ink)[index]
        new = _ACTIONS[ink.action % 8](old, source) & self._all_bits
        if ink.action & _TRANSPARENT:
            other = self.background if ink is self.foreground else self.foreground
            left, right = (
                self.source(ink, half=i)[index] == self.source(other, half=i)[index] for i in (0, 1)
            )
            new = np.where(left & right, old, new)
        if mask is None:
            self.canvas[index] = new
            self._tally.add_block(new)
        else:
            self.canvas[index] = np.where(mask, new, old)
            starts = np.diff(mask, prepend=False) & mask
            self._tally.add(int(np.count_nonzero(starts)), int(np.count_nonzero(mask)))
