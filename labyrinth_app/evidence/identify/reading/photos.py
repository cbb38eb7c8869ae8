"""Finds a field in a picture that is smoothed, compressed or photographed. Only this module needs OpenCV.

Thin lines make a blob. Its four sides are moved onto the border, and the bulge that they show is undone.
The figures were tuned on the tests' simulated photos.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .field import TINY, Field, Map, Places

Rgb = NDArray[Any]

_SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
_LARGEST_SIDE, _WORKING_SIDE = 4200, 1600  # pixels
_SNAPPING_SIDE = 640  # pixels, to which a field is straightened while its border is sought
_MOST_OUTLINES = 6  # that are tried; each takes a good part of a second
_SMALLEST_FIELD = 150  # pixels a side, at the working size
_PADDING = 40  # pixels
_SAME_OUTLINE, _SAME_BORDER = 0.02, 0.004  # shares of the width, within which two are one
_STRONG_SHRINKING = 0.7  # from which sampling alone would miss thin lines
_THUMBNAIL = 200  # pixels a side, in which the paper and the promise of an outline are judged
_SURROUNDINGS = 31  # pixels across, of which most are paper
_THICKEST_LINE = 13  # pixels at the working size; a line is also at least as long
_FAINT_LINE, _FAINTEST_LINE = 0.6, 8  # as a share of Otsu's threshold, and out of 255
_GAPS = 21, 41, 81  # pixels between lines that are closed, for fine, usual and coarse mazes
_THICKEST_TEXT = 45  # pixels; a blob that is thinner is dropped
_MOST_SLANT = 0.6  # the least ratio of opposite sides
_FINE_BLUR, _LONG_BLUR = 0.7, 1.5  # pixels across and along a border
_STRONGEST = 98  # the percentile that stands for a wall's full ink, since a few pixels are brighter still
_ROWS_TRIED, _MOST_SHAPES = 72, 16  # along a border; and its slopes and bows to each side
_LINE_WIDTH = 5  # pixels at the snapping size, within which the fullest place is sought
_STRAIGHT_SIDES = 700, 1200  # pixels: enough for 100 cells, and no more than is quick
_MARGIN, _PATCH = 60, 50  # the field's side over its margin, and over the least patch of glare
_TILES, _TILE = 8, 30  # in which the light is even: how many a side, and their pixels a side
_WHITE_PAPER, _GLARE = 235, 245  # out of 255; on whiter paper no glare can be seen
_CASTS = 0.6, 1.6  # the least and the greatest factor by which a gun is evened out
_BLUE_PENALTY = 0.15  # by which a trail's blue counts against a wall
_BENT = 0.004  # a bow that is worth a second try


class _Snap(NamedTuple):
    """How a side seeks the border."""

    reach: float  # as a share of the side
    full: float  # how full a line must be, as a share of the fullest within reach


_USUAL_SNAP = _Snap(0.07, 0.86)
_FINE_SNAP = _Snap(0.01, 0.86)
# A pointer may hide a fifth of the border, and a full line near it may be an inner one.
_OTHER_SNAPS = _Snap(0.07, 0.7), _Snap(0.02, 0.9)


class _Warp(NamedTuple):
    """Maps the square from -1 to 1 into the picture. `bows` push out the middles of its sides."""

    corners: Places
    bows: Places  # left, right, top, bottom; positive to the right and down
    radial: float = 1.0  # 1 for a lens, which also squeezes the outer cells, and 0 for bent edges alone

    def places(self, u: Places, v: Places) -> Places:
        left, right, top, bottom = self.bows
        bow_across = (left + right + (right - left) * u) / 2  # between those of the two sides
        bow_down = (top + bottom + (bottom - top) * v) / 2
        across = bow_across * (1 - v * v + self.radial * (1 - u * u))
        down = bow_down * (1 - u * u + self.radial * (1 - v * v))
        points = np.stack([u + across, v + down], axis=-1)
        matrix = cv2.getPerspectiveTransform(_SQUARE, self.corners.astype(np.float32))
        return np.asarray(cv2.perspectiveTransform(points.reshape(1, -1, 2), matrix)).reshape(points.shape)

    @property
    def side(self) -> float:
        return float(_side_lengths(self.corners).max())

    def straightened(self, picture: Rgb, side: int, margin: int, beyond: Sequence[float]) -> Rgb:
        """The corners fall on the pixels `margin` and `margin + side`."""
        steps = np.arange(-margin, side + margin + 1, dtype=np.float32) * (2 / side) - 1
        places = self.places(*np.meshgrid(steps, steps))
        shrink = side / self.side
        if shrink < _STRONG_SHRINKING:
            picture = _scaled(picture, shrink)
            places = (places + 0.5) * shrink - 0.5
        x, y = np.moveaxis(places, -1, 0).astype(np.float32)
        return cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderValue=beyond)


@contextmanager
def memory_errors() -> Iterator[None]:
    """Turn OpenCV's lack of memory into Python's."""
    try:
        yield
    except cv2.error as error:
        if "memory" in str(error).lower() or "bad_alloc" in str(error):
            raise MemoryError from None
        raise


def photographed_fields(picture: Rgb, corners: Places | None) -> Iterator[Field]:
    """Each place that may be the field, the likeliest first."""
    step = math.ceil(max(picture.shape) / _LARGEST_SIDE)
    picture = _scaled(picture, 1 / step)[..., :3].copy()
    outlines = _outlines(picture) if corners is None else [_clockwise(corners) / step]
    inks = {is_light: _neutral_ink(picture, is_light=is_light) for is_light in (True, False)}
    attempts = [*product(outlines, [_USUAL_SNAP]), *product(outlines[:3], _OTHER_SNAPS)]
    tried: list[Places] = []
    for outline, snap in attempts:
        warp = _Warp(outline, np.zeros(4))
        thumbnail = warp.straightened(picture, _THUMBNAIL, 0, (0, 0, 0))
        paper = np.median(thumbnail, axis=(0, 1))
        is_light = _is_light(thumbnail)
        ink_of_paper = [255 - paper.max() if is_light else paper.min()]
        warp = _snapped(warp, inks[is_light], ink_of_paper, snap)
        warp = _snapped(warp, inks[is_light], ink_of_paper, _FINE_SNAP)
        if not _is_new(warp.corners, tried, _SAME_BORDER):
            continue
        tried.append(warp.corners)
        yield _field(picture, warp, paper, step, is_light=is_light)
        if np.abs(warp.bows).max() > _BENT:
            yield _field(picture, warp._replace(radial=0.0), paper, step, is_light=is_light)


def _scaled(picture: Rgb, scale: float) -> Rgb:
    return cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def _side_lengths(corners: Places) -> Places:
    return np.asarray(np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1))


def _is_new(corners: Places, others: list[Places], share: float) -> bool:
    """Whether a corner is more than that share of the width away from each other outline's."""
    return all(np.abs(corners - other).max() > share * np.ptp(corners[:, 0]) for other in others)


def _is_light(part: Rgb) -> bool:
    """Whether the paper is light. In a pixel's darkest gun, all ink is then below its surroundings."""
    darkest = part.min(axis=2)
    below, above = np.percentile(darkest.astype(int) - cv2.medianBlur(darkest, _SURROUNDINGS), (4, 96))
    return bool(-below > above)


def _neutral_ink(picture: Rgb, *, is_light: bool) -> Rgb:
    """Walls change all three guns, and trails, markers and pointers do not."""
    red, green, blue = cv2.split(picture)
    if is_light:
        return 255 - cv2.max(cv2.max(red, green), blue)
    return cv2.min(cv2.min(red, green), blue)


def _morph(picture: Rgb, operation: int, width: int, height: int | None = None) -> Rgb:
    return cv2.morphologyEx(picture, operation, np.ones((height or width, width), np.uint8))


def _outlines(picture: Rgb) -> list[Places]:
    """The corners of the blobs of thin lines, the most promising first."""
    scale = min(_WORKING_SIDE / max(picture.shape[:2]), 2.0)
    small = _scaled(picture, scale)
    found: list[tuple[float, Places]] = []
    for is_light in True, False:
        ink = cv2.GaussianBlur(_neutral_ink(small, is_light=is_light), (0, 0), 1.0)
        ink = cv2.copyMakeBorder(ink, _PADDING, _PADDING, _PADDING, _PADDING, cv2.BORDER_CONSTANT)
        ridges = _morph(ink, cv2.MORPH_TOPHAT, _THICKEST_LINE)
        split, _ = cv2.threshold(ridges, 0, 1, cv2.THRESH_OTSU)
        lines = (ridges > max(_FAINT_LINE * split, _FAINTEST_LINE)).astype(np.uint8)
        level = _morph(lines, cv2.MORPH_OPEN, _THICKEST_LINE, 1)
        upright = _morph(lines, cv2.MORPH_OPEN, 1, _THICKEST_LINE)
        maps = cv2.merge([ridges * level, ridges * upright, ridges])
        for hull in map(cv2.convexHull, _blobs(lines, level | upright)):
            if len(hull) >= 4 and cv2.contourArea(hull) > _SMALLEST_FIELD**2:
                corners = _clockwise(cv2.approxPolyN(hull, 4).reshape(-1, 2).astype(float))
                found.append((_promise(maps, corners), (corners - _PADDING + 0.5) / scale - 0.5))
    kept: list[Places] = []
    for promise, corners in sorted(found, key=lambda each: -each[0]):
        if promise and _is_new(corners, kept, _SAME_OUTLINE):
            kept.append(corners)
    return kept[:_MOST_OUTLINES]


def _blobs(lines: Rgb, long: Rgb) -> Iterator[Rgb]:
    """The contours of the lines, and of where long ones are dense, which drops text and frames."""
    yield from cv2.findContours(_morph(lines, cv2.MORPH_CLOSE, 3), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    for dense, gap in zip([lines, long, long], _GAPS, strict=True):
        solid = _morph(_morph(dense, cv2.MORPH_CLOSE, gap), cv2.MORPH_OPEN, _THICKEST_TEXT)
        yield from cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]


def _clockwise(corners: Places) -> Places:
    x, y = (corners - corners.mean(axis=0)).T
    return corners[np.argsort(np.arctan2(y, x))]


def _promise(maps: Rgb, corners: Places) -> float:
    """A field is large, and has strong lines in all its parts. Unlike text's, they are long both ways."""
    sides = _side_lengths(corners)
    opposite_sides = np.roll(sides, 2)
    if len(corners) < 4 or (sides < _MOST_SLANT * opposite_sides).any():
        return 0.0
    inside = _Warp(corners, np.zeros(4)).straightened(maps, _THUMBNAIL - 1, 0, [0])
    third, rim = _THUMBNAIL * 3 // 10, _THUMBNAIL // 20  # the rim has the border, which any frame has too
    ninths = inside[rim:-rim, rim:-rim].reshape(3, third, 3, third, 3).mean(axis=(1, 3))
    level, upright, any_way = np.moveaxis(ninths, 2, 0)
    purity = min(level.mean(), upright.mean()) / (any_way.mean() + 1)
    weakest_ninth = (level + upright).min()
    side = np.sqrt(cv2.contourArea(corners.astype(np.float32)))
    return float(weakest_ninth * purity**2 * side)


def _snapped(warp: _Warp, ink: Rgb, beyond: Sequence[float], snap: _Snap) -> _Warp:
    """With each side moved onto the innermost line that is full enough.

    The line's inner edge is sought, because outwards it may run into the frame of the screen.
    """
    half = _SNAPPING_SIDE / 2
    margin = round(2 * snap.reach * _SNAPPING_SIDE) + 8  # and a few pixels for the blur
    straight = warp.straightened(ink, _SNAPPING_SIDE, margin, beyond).astype(np.float32)
    sides = []  # left, right, top, bottom
    for upright in straight, straight.T:
        rises = np.gradient(
            cv2.GaussianBlur(upright, (0, 0), _FINE_BLUR, sigmaY=_LONG_BLUR)[margin:-margin], axis=1
        )
        inner = rises[::4, 2 * margin : -2 * margin]
        # A wall's rise is followed by its fall, one thickness on.
        thickness = 1 + np.argmin(
            [(inner[:, lag:] * inner[:, :-lag]).mean() for lag in range(1, _THICKEST_LINE - 1)]
        )
        clear_rise = np.percentile(np.abs(inner), _STRONGEST) / 3 + 0.5
        for outwards, strip in (-1, -rises[:, ::-1]), (1, rises):
            fullness = np.tanh(strip[:, -2 * margin - 1 :].clip(0) / clear_rise)
            shape = _innermost_line(fullness, round(snap.reach * _SNAPPING_SIDE), snap.full)
            shape[0] += half + thickness / 2
            sides.append(outwards * shape / half)
    offsets, slopes, bows = np.array(sides).T
    beside, across = [0, 1, 1, 0], [2, 2, 3, 3]  # the sides that meet in each corner
    u = (offsets[beside] + slopes[beside] * offsets[across]) / (1 - slopes[beside] * slopes[across])
    v = offsets[across] + slopes[across] * u
    return _Warp(warp.places(u, v), warp.bows + bows)


def _innermost_line(strip: Map, reach: int, full: float) -> Places:
    """Its offset, slope and bow, in pixels from the middle of a strip whose right is outwards."""
    rows = np.linspace(0.01, 0.99, _ROWS_TRIED) * (len(strip) - 1)
    along = rows / (len(strip) - 1) * 2 - 1
    steps = np.linspace(-1, 1, 2 * min(reach, _MOST_SHAPES) + 1) * reach / 2
    slopes, bows = (each.ravel() for each in np.meshgrid(steps, steps[2:-2]))
    shifts = slopes[:, None] * along + bows[:, None] * (1 - along**2)  # [shape, row]
    windows = sliding_window_view(strip[rows.astype(int)], 2 * reach + 1, axis=1)
    firsts = strip.shape[1] // 2 - reach + np.rint(shifts).astype(int)
    fullness = windows[np.arange(len(rows)), firsts].mean(axis=1)  # [shape, offset]
    fullest = fullness.max(axis=0)
    inner = int((fullest >= full * fullest.max()).argmax())
    place = inner + int(fullest[inner : inner + _LINE_WIDTH].argmax())
    shape = fullness[:, place].argmax()
    return np.array([place - reach, slopes[shape], bows[shape]])


def _field(picture: Rgb, warp: _Warp, paper: Places, step: int, *, is_light: bool) -> Field:
    """Straighten the field and even out its light. `step` is the factor by which the picture was shrunk."""
    side = int(np.clip(warp.side, *_STRAIGHT_SIDES))
    margin = side // _MARGIN
    straight = warp.straightened(picture, side, margin, paper.tolist())
    tiles = _paper_in_tiles(straight[margin:-margin, margin:-margin], is_light=is_light)
    light = cv2.resize(tiles.astype(np.float32), straight.shape[:2], interpolation=cv2.INTER_LINEAR)
    glare = _glare(straight, tiles, side)
    ink = 1 - straight / np.maximum(light, 1) if is_light else straight - light
    ink[glare] = 0
    ink *= _gains(ink[margin:-margin, margin:-margin], side, is_light=is_light)
    return Field(
        colours=1 - ink if is_light else ink,
        paper=np.full(3, 1 if is_light else 0, np.float32),
        wall=_wall(ink, margin),
        box=(margin, margin, margin + side, margin + side),
        corners=((warp.corners + 0.5) * step - 0.5).round(1).tolist(),
        glare=glare.astype(np.float32),
    )


def _paper_in_tiles(inside: Rgb, *, is_light: bool) -> Map:
    """The paper's colour in each tile. A quarter of the pixels or more are paper."""
    small = cv2.resize(inside, (_TILES * _TILE,) * 2, interpolation=cv2.INTER_NEAREST)
    tiles = small.reshape(_TILES, _TILE, _TILES, _TILE, 3)
    return np.asarray(np.percentile(tiles, 75 if is_light else 25, axis=(1, 3)))


def _glare(straight: Rgb, tiles: Map, side: int) -> Map:
    """Where a patch is as white as can be, and the paper is not."""
    if np.median(tiles.min(axis=2)) >= _WHITE_PAPER:
        return np.zeros(straight.shape[:2], np.bool_)
    white = cv2.inRange(straight, (_GLARE,) * 3, (255,) * 3)
    patches = _morph(white, cv2.MORPH_OPEN, side // _PATCH)
    return _morph(patches, cv2.MORPH_DILATE, 2 * side // _PATCH) > 0


def _gains(ink: Map, side: int, *, is_light: bool) -> Map:
    """For each gun, the factor that makes the walls black or white, and keeps the ink within 0 to 1."""
    smooth = cv2.blur(ink, (3, 3))
    ridges = _morph(smooth, cv2.MORPH_TOPHAT, side // _PATCH)[::2, ::2]
    neutral = ridges.min(axis=2)
    guns_of_walls = ridges[neutral >= np.percentile(neutral, _STRONGEST)].mean(axis=0).clip(TINY)
    balance = (guns_of_walls.mean() / guns_of_walls).clip(*_CASTS)
    return np.asarray(balance if is_light else balance / max(smooth.max(), 1))


def _wall(ink: Map, margin: int) -> Map:
    """How much each pixel looks like a wall: ink in all three guns, and not blue."""
    red, green, blue = cv2.split(ink)
    neutral = cv2.min(cv2.min(red, green), blue)
    wall = cv2.GaussianBlur(neutral - _BLUE_PENALTY * (blue - red).clip(0), (0, 0), 0.8)
    floor = np.median(wall[::4, ::4]).clip(None, 0)
    wall = np.maximum(wall, floor)
    ceiling = np.percentile(wall[2 * margin : -2 * margin : 3, 2 * margin : -2 * margin], 99)
    return np.asarray(wall.clip(None, ceiling))
