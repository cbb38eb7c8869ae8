"""Finds a field in a picture that is smoothed, compressed or photographed. Only this module needs OpenCV.

Thin lines make a blob. Its four sides are moved onto the border, and the bulge that they show is undone.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .field import Field, Map, Places

Rgb = NDArray[Any]

_SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
_LARGEST_SIDE, _WORKING_SIDE = 4200, 1600  # pixels
_SNAPPING_SIDE = 640
_MOST_OUTLINES = 6


class _Warp(NamedTuple):
    """Maps the square from -1 to 1 into the picture. `bows` push out the middles of its sides."""

    corners: Places
    bows: Places  # left, right, top, bottom; positive to the right and down
    radial: float = 1.0  # 1 for a lens, which also squeezes the outer cells, and 0 for bent edges alone

    def places(self, u: Places, v: Places) -> Places:
        left, right, top, bottom = self.bows
        across = (left + right + (right - left) * u) / 2 * (1 - v * v + self.radial * (1 - u * u))
        down = (top + bottom + (bottom - top) * v) / 2 * (1 - u * u + self.radial * (1 - v * v))
        points = np.stack([u + across, v + down], axis=-1)
        matrix = cv2.getPerspectiveTransform(_SQUARE, self.corners.astype(np.float32))
        return np.asarray(cv2.perspectiveTransform(points.reshape(1, -1, 2), matrix)).reshape(points.shape)

    @property
    def side(self) -> float:
        return float(np.linalg.norm(self.corners - np.roll(self.corners, 1, axis=0), axis=1).max())

    def straightened(self, picture: Rgb, side: int, margin: int, beyond: Sequence[float]) -> Rgb:
        """The corners fall on the pixels `margin` and `margin + side`."""
        shrink = min(side / self.side, 1.0)
        if shrink < 0.7:
            picture = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        steps = np.arange(-margin, side + margin + 1, dtype=np.float32) * (2 / side) - 1
        places = self.places(*np.meshgrid(steps, steps))
        places = (places + 0.5) * shrink - 0.5 if shrink < 0.7 else places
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
    step = -(-max(picture.shape) // _LARGEST_SIDE)
    picture = cv2.resize(picture, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)[
        ..., :3
    ].copy()
    tried: list[Places] = []
    outlines = _outlines(picture) if corners is None else [_clockwise(corners) / step]
    inks = {is_light: _neutral_ink(picture, is_light=is_light) for is_light in (True, False)}
    # A pointer may hide a fifth of the border, and a full line near it may be an inner one.
    others = product(outlines[:3], [(0.07, 0.7), (0.02, 0.9)])
    for outline, (reach, full) in *product(outlines, [(0.07, 0.86)]), *others:
        warp = _Warp(outline, np.zeros(4))
        thumbnail = warp.straightened(picture, 200, 0, (0, 0, 0))
        paper, is_light = np.median(thumbnail, axis=(0, 1)), _is_light(thumbnail)
        ink, beyond = inks[is_light], [255 - paper.max() if is_light else paper.min()]
        warp = _snapped(_snapped(warp, ink, beyond, reach, full), ink, beyond, 0.01, 0.86)
        if _is_new(warp.corners, tried, 0.004):
            tried.append(warp.corners)
            for radial in (1.0, 0.0) if np.abs(warp.bows).max() > 0.004 else (1.0,):
                yield _field(picture, warp._replace(radial=radial), paper, step, is_light=is_light)


def _is_new(corners: Places, others: list[Places], share: float) -> bool:
    return all(np.abs(corners - other).max() > share * np.ptp(corners[:, 0]) for other in others)


def _is_light(part: Rgb) -> bool:
    """Whether the paper is. In a pixel's darkest gun, all ink is then below its surroundings."""
    darkest = part.min(axis=2)
    return bool(np.percentile(darkest.astype(int) - cv2.medianBlur(darkest, 31), (4, 96)).sum() < 0)


def _neutral_ink(picture: Rgb, *, is_light: bool) -> Rgb:
    """Walls change all three guns, and trails, markers and pointers do not."""
    red, green, blue = cv2.split(picture)
    return 255 - cv2.max(cv2.max(red, green), blue) if is_light else cv2.min(cv2.min(red, green), blue)


def _morph(picture: Rgb, operation: int, width: int, height: int | None = None) -> Rgb:
    return cv2.morphologyEx(picture, operation, np.ones((height or width, width), np.uint8))


def _outlines(picture: Rgb) -> list[Places]:
    scale = min(_WORKING_SIDE / max(picture.shape[:2]), 2.0)
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    found: list[tuple[float, Places]] = []
    for is_light in True, False:
        ink = cv2.GaussianBlur(_neutral_ink(small, is_light=is_light), (0, 0), 1.0)
        ink = cv2.copyMakeBorder(ink, 40, 40, 40, 40, cv2.BORDER_CONSTANT)
        ridges = _morph(ink, cv2.MORPH_TOPHAT, 13)
        split, _ = cv2.threshold(ridges, 0, 1, cv2.THRESH_OTSU)
        lines = (ridges > max(0.6 * split, 8)).astype(np.uint8)
        level, upright = _morph(lines, cv2.MORPH_OPEN, 13, 1), _morph(lines, cv2.MORPH_OPEN, 1, 13)
        maps = cv2.merge([ridges * level, ridges * upright, ridges])
        for hull in map(cv2.convexHull, _blobs(lines, level | upright)):
            if len(hull) >= 4 and cv2.contourArea(hull) > 150**2:
                corners = _clockwise(cv2.approxPolyN(hull, 4).reshape(-1, 2).astype(float))
                found.append((_promise(maps, corners), (corners - 40 + 0.5) / scale - 0.5))
    kept: list[Places] = []
    for promise, corners in sorted(found, key=lambda each: -each[0]):
        if promise and _is_new(corners, kept, 0.02):
            kept.append(corners)
    return kept[:_MOST_OUTLINES]


def _blobs(lines: Rgb, long: Rgb) -> Iterator[Rgb]:
    """The contours of the lines, and of where long ones are dense, which drops text and frames."""
    yield from cv2.findContours(_morph(lines, cv2.MORPH_CLOSE, 3), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    for dense, gap in (lines, 21), (long, 41), (long, 81):
        solid = _morph(_morph(dense, cv2.MORPH_CLOSE, gap), cv2.MORPH_OPEN, 45)
        yield from cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]


def _clockwise(corners: Places) -> Places:
    x, y = (corners - corners.mean(axis=0)).T
    return corners[np.argsort(np.arctan2(y, x))]


def _promise(maps: Rgb, corners: Places) -> float:
    """A field is large, and has strong lines in all its parts. Unlike text's, they are long both ways."""
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    if len(corners) < 4 or (sides < 0.6 * np.roll(sides, 2)).any():
        return 0.0
    inside = _Warp(corners, np.zeros(4)).straightened(maps, 199, 0, [0])[10:-10, 10:-10]
    level, upright, any_ = np.moveaxis(inside.reshape(3, 60, 3, 60, 3).mean(axis=(1, 3)), 2, 0)
    purity = min(level.mean(), upright.mean()) / (any_.mean() + 1)
    return float((level + upright).min() * purity**2 * np.sqrt(cv2.contourArea(corners.astype(np.float32))))


def _snapped(warp: _Warp, ink: Rgb, beyond: Sequence[float], reach: float, full: float) -> _Warp:
    """With each side moved onto the innermost line that is `full`, as a share of the fullest within `reach`.

    The line's inner edge is sought, because outwards it may run into the frame of the screen.
    """
    half, margin = _SNAPPING_SIDE / 2, round(2 * reach * _SNAPPING_SIDE) + 8
    straight = warp.straightened(ink, _SNAPPING_SIDE, margin, beyond).astype(np.float32)
    sides = []
    for upright in straight, straight.T:
        rises = np.gradient(cv2.GaussianBlur(upright, (0, 0), 0.7, sigmaY=1.5)[margin:-margin], axis=1)
        inner = rises[::4, 2 * margin : -2 * margin]
        thickness = 1 + np.argmin([(inner[:, lag:] * inner[:, :-lag]).mean() for lag in range(1, 12)])
        level = np.percentile(np.abs(inner), 98) / 3 + 0.5
        for outwards, strip in (-1, -rises[:, ::-1]), (1, rises):
            fullness = np.tanh(strip[:, -2 * margin - 1 :].clip(0) / level)
            shape = _innermost_line(fullness, round(reach * _SNAPPING_SIDE), full)
            shape[0] += half + thickness / 2
            sides.append(outwards * shape / half)
    offsets, slopes, bows = np.array(sides).T
    beside, across = [0, 1, 1, 0], [2, 2, 3, 3]  # the sides that meet in each corner
    u = (offsets[beside] + slopes[beside] * offsets[across]) / (1 - slopes[beside] * slopes[across])
    return _Warp(warp.places(u, offsets[across] + slopes[across] * u), warp.bows + bows)


def _innermost_line(strip: Map, reach: int, full: float) -> Places:
    """Its offset, slope and bow, in pixels from the middle of a strip whose right is outwards."""
    rows = np.linspace(0.01, 0.99, 72) * (len(strip) - 1)
    along = rows / (len(strip) - 1) * 2 - 1
    steps = np.linspace(-1, 1, 2 * min(reach, 16) + 1) * reach / 2
    slopes, bows = (each.ravel() for each in np.meshgrid(steps, steps[2:-2]))
    shifts = slopes[:, None] * along + bows[:, None] * (1 - along**2)
    windows = sliding_window_view(strip[rows.astype(int)], 2 * reach + 1, axis=1)
    first = strip.shape[1] // 2 - reach
    fullness = windows[np.arange(len(rows)), first + np.rint(shifts).astype(int)].mean(axis=1)
    fullest = fullness.max(axis=0)
    inner = int((fullest >= full * fullest.max()).argmax())
    place = inner + int(fullest[inner : inner + 5].argmax())
    shape = fullness[:, place].argmax()
    return np.array([place - reach, slopes[shape], bows[shape]])


def _field(picture: Rgb, warp: _Warp, paper: Places, step: int, *, is_light: bool) -> Field:
    side = int(np.clip(warp.side, 700, 1200))
    margin = side // 60
    straight = warp.straightened(picture, side, margin, paper.tolist())
    inside = cv2.resize(straight[margin:-margin, margin:-margin], (240, 240), interpolation=cv2.INTER_NEAREST)
    tiles = np.percentile(inside.reshape(8, 30, 8, 30, 3), 75 if is_light else 25, axis=(1, 3))
    light = cv2.resize(tiles.astype(np.float32), straight.shape[:2], interpolation=cv2.INTER_LINEAR)
    # Glare is where a patch is as white as can be, and the paper is not.
    white = cv2.inRange(straight, (245, 245, 245), (255, 255, 255)) * bool(np.median(tiles.min(axis=2)) < 235)
    glare = _morph(_morph(white, cv2.MORPH_OPEN, side // 50), cv2.MORPH_DILATE, side // 25) > 0
    ink = 1 - straight / np.maximum(light, 1) if is_light else straight - light
    ink[glare] = 0
    # The guns are balanced on the walls, which are black or white.
    inside = cv2.blur(ink[margin:-margin, margin:-margin], (3, 3))
    ridges = _morph(inside, cv2.MORPH_TOPHAT, side // 50)[::2, ::2]
    neutral = ridges.min(axis=2)
    guns = ridges[neutral >= np.percentile(neutral, 98)].mean(axis=0).clip(1e-3)
    ink *= (guns.mean() / guns).clip(0.6, 1.6) / (1 if is_light else max(inside.max(), 1))
    red, green, blue = cv2.split(ink)
    wall = cv2.GaussianBlur(cv2.min(cv2.min(red, green), blue) - 0.15 * (blue - red).clip(0), (0, 0), 0.8)
    wall = np.maximum(wall, np.median(wall[::4, ::4]).clip(None, 0))
    wall = wall.clip(None, np.percentile(wall[2 * margin : -2 * margin : 3, 2 * margin : -2 * margin], 99))
    colours, box = 1 - ink if is_light else ink, (margin, margin, margin + side, margin + side)
    corners = ((warp.corners + 0.5) * step - 0.5).round(1).tolist()
    return Field(
        colours, np.full(3, is_light, np.float32), wall, box, corners, glare=glare.astype(np.float32)
    )
