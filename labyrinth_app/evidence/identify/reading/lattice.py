"""Finds the lines of a field among the pixels of one colour, whether or not it has a border."""

import numpy as np
from numpy.typing import NDArray

from ....model.maze import LARGEST_ON_SCREEN
from .field import Grid, Places

Mask = NDArray[np.bool_]

_SMALLEST = 5  # cells a side; a smaller grid can be seen in almost any drawing
_LARGEST = LARGEST_ON_SCREEN + 1  # as an array from 0 to maxSize shows it
_FINENESS = 32  # steps between two frequencies that a plain transform tells apart
_AS_STRONG = 0.7  # a share of the strongest frequency
_WIDE = 12  # pixels; with a wider pitch the lines are so few that a frame can pull them aside
_NARROW = 4  # pixels; with a narrower pitch no line may be moved by a pixel, lest it be taken for the next
_ASTRAY = 0.2  # of a wide cell: how far a line may lie from its even place
_FEW_WALLS = 0.2  # the share of edges below which a part of the lattice is not the field


def grid_of(wall: Mask) -> Grid | None:
    """The square part of the likeliest lattice in which the walls lie, if there is one."""
    xs = _lines(wall)
    ys = _lines(wall.T)
    if min(len(xs), len(ys)) <= _SMALLEST:
        return None
    upright = wall_shares(wall, xs, ys) == 1
    level = (wall_shares(wall.T, ys, xs) == 1).T
    row, column, size = _best_square(upright, level)
    if _sticking_out(upright, row, column, size) + _sticking_out(level.T, column, row, size) >= 2:
        return None  # it is only a part of a field
    return Grid(xs[column : column + size + 1], ys[row : row + size + 1], clarity=1.0)


def reach_of(lines: Places) -> int:
    """By how many pixels a wall may miss its line: it may lie inside its own cell."""
    pitches = np.diff(lines)
    return 1 if pitches.min() >= _NARROW and np.median(pitches) >= _NARROW + 1 else 0


def between(lines: Places) -> tuple[Places, Places]:
    """For each cell, the first pixel that no wall reaches, and the one after the last."""
    reach = reach_of(lines)
    return lines[:-1] + 1 + reach, lines[1:] - reach


def sums(mask: Mask, firsts: Places, ends: Places) -> Places:
    """For each of those runs of rows, how many pixels are set in each column."""
    totals = np.pad(mask.cumsum(axis=0, dtype=np.int32), ((1, 0), (0, 0)))
    return np.asarray(totals[ends.clip(0, len(mask))] - totals[firsts.clip(0, len(mask))])


def wall_shares(mask: Mask, xs: Places, ys: Places) -> Places:
    """[row of cells, upright line]: the share of that edge that is set, in the fullest column near it."""
    firsts, ends = between(ys)
    shares = sums(mask, firsts, ends) / np.maximum(ends - firsts, 1)[:, None]
    reach = reach_of(xs)
    columns = [shares[:, (xs + shift).clip(0, mask.shape[1] - 1)] for shift in range(-reach, reach + 1)]
    return np.asarray(np.maximum.reduce(columns))


def _lines(wall: Mask) -> Places:
    """The column of each upright line, across the whole picture."""
    is_upright = wall[:-2] & wall[1:-1] & wall[2:]
    ink = is_upright.sum(axis=0).astype(float)
    strongest = np.sort(ink)[::-1]
    if len(ink) < 2 * _SMALLEST or not strongest[_SMALLEST - 2]:
        return np.zeros(0, int)
    usual = np.median(ink[ink >= strongest[_SMALLEST - 2] / 4])
    pitch, phase = _period(ink.clip(0, usual))  # so that a frame beside the lattice counts as one line
    if pitch >= _WIDE:
        pitch, phase = _refitted(ink, pitch, phase)
    even = np.arange(phase % pitch - pitch, len(ink) + 2, pitch)
    beyond = 2 if pitch >= _WIDE / 2 else 1  # pixels by which the first or last line may miss the screen
    nearest = np.floor(even + 0.5).astype(int)
    nearest = nearest[(nearest >= -beyond) & (nearest < len(ink) + beyond)].clip(0, len(ink) - 1)
    if pitch < _NARROW:
        return np.unique(nearest)
    # A pitch that is no whole number leaves a line up to a pixel from its even place.
    near = (nearest[:, None] + [0, -1, 1]).clip(0, len(ink) - 1)
    return np.asarray(near[np.arange(len(near)), ink[near].argmax(axis=1)])


def _period(ink: Places) -> tuple[float, float]:
    """The pitch of the lines, and the place of one. Thin lines fit each fraction of their pitch as well."""
    length = _FINENESS * len(ink)
    waves = np.fft.rfft(ink, length)
    strengths = np.abs(waves)
    inked = np.flatnonzero(ink >= ink.max() / 2)
    longest_pitch = max((inked[-1] - inked[0]) / (_SMALLEST - 2), 2)
    strengths[: int(length / longest_pitch)] = -1
    first = int((strengths >= _AS_STRONG * strengths.max()).argmax())
    frequency = first + int(strengths[first : first + first // 4 + 1].argmax())
    pitch = length / frequency
    if abs(pitch - round(pitch)) * (inked[-1] - inked[0]) / pitch < 0.5:
        pitch = round(pitch)
    wave = (ink * np.exp(2j * np.pi * np.arange(len(ink)) / pitch)).sum()
    return pitch, float(np.angle(wave)) / (2 * np.pi) * pitch


def _refitted(ink: Places, pitch: float, phase: float) -> tuple[float, float]:
    """The straight line through the places of most lines, found by medians."""
    even = np.arange(phase % pitch, len(ink), pitch)
    reach = int(pitch * _ASTRAY)
    near = (np.rint(even).astype(int)[:, None] + np.arange(-reach, reach + 1)).clip(0, len(ink) - 1)
    places = near[np.arange(len(near)), ink[near].argmax(axis=1)]
    numbers = np.flatnonzero(ink[places] >= pitch / 2)[1:-1]  # the outermost may be the frame
    if len(numbers) < _SMALLEST - 1:
        return pitch, phase
    half = len(numbers) // 2
    one, other = numbers[:-half], numbers[half:]
    pitch = float(np.median((places[other] - places[one]) / (other - one)))
    return pitch, float(np.median(places[numbers] - pitch * numbers))


def _sticking_out(upright: Mask, row: int, column: int, size: int) -> int:
    """How many walls go on above and below that square."""
    outside = [each for each in (row - 1, row + size) if 0 <= each < len(upright)]
    return int(upright[outside, column : column + size + 1].sum())


def _best_square(upright: Mask, level: Mask) -> tuple[int, int, int]:
    """The first row, the first column and the size. A wall counts for it, and an empty inner edge against."""
    upright_runs = _run_lengths(upright)
    level_runs = _run_lengths(level.T).T
    rows, columns = upright.shape[0], level.shape[1]
    all_walls = upright.sum() + level.sum()
    best = -np.inf, 0, 0, _SMALLEST
    for size in range(_SMALLEST, min(rows, columns, _LARGEST) + 1):
        walls_needed = _FEW_WALLS * 2 * size * (size - 1)
        if all_walls - walls_needed < best[0]:
            break  # no square of this size or more can score better
        # A longer line belongs to something else, such as a window.
        standing_upright = _table(upright & (upright_runs <= size + 1))
        standing_level = _table(level & (level_runs <= size + 1))
        walls = _windows(standing_upright, size, size + 1) + _windows(standing_level, size + 1, size)
        scores = walls - walls_needed
        row, column = np.unravel_index(scores.argmax(), scores.shape)
        best = max(best, (scores[row, column], int(row), int(column), size))
    return best[1:]


def _run_lengths(mask: Mask) -> Places:
    """For each place that is set, the length of the run down its column that it is part of."""
    runs = np.cumsum(~np.pad(mask.T, ((0, 0), (1, 0))).ravel())
    lengths = np.bincount(runs)[runs] - 1
    return np.asarray(lengths.reshape(mask.shape[1], -1)[:, 1:].T)


def _table(mask: Mask) -> Places:
    """For each corner of the grid, how many places are set above it and to its left."""
    table = np.zeros((mask.shape[0] + 1, mask.shape[1] + 1), np.int32)
    table[1:, 1:] = mask.cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)
    return table


def _windows(table: Places, height: int, width: int) -> Places:
    """The sum in each window of that shape."""
    rows = table[height:] - table[:-height]
    return np.asarray(rows[:, width:] - rows[:, :-width])
