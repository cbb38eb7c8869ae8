"""Micromouse text: rows of posts with dashes between them, and rows of cells with bars between them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from riscos_compat import InputError

from ...model import Maze
from ...model.maze import checked_size
from ...model.walls import Flags
from .blocks import OPEN, POSTS, WALL, Blocks, Drawing, counted
from .typed_lines import (
    MARKS,
    Line,
    Page,
    among,
    check_marks,
    first_place,
    marks_of,
    page_of,
    read_margin,
    with_margins,
    with_side_marks,
)

_POST_ROW = re.compile(rf"\s*+(?:[O+](?:[- .{MARKS}]++[O+.]?)++|\.(?:[- {MARKS}]++\.)++)(?<=[O+.])", re.I)
_AT_A_POST = "O+.-| "
_UNSEEN = "."  # a wall that a mouse has not yet seen
_SIGNS = ".*^V<>0123456789"  # with which people draw a way, or count its steps
_WRITTEN_PITCH = 4


class _Grid(NamedTuple):
    """Where the posts stand, in columns."""

    first: int
    pitch: int
    last: int


def micromouse_text(maze: Maze) -> bytes:
    level, upright = maze.walls.grid_lines()
    page = np.full((2 * maze.size + 1, _WRITTEN_PITCH * maze.size + 2), b" ", "S1")
    page[::2, :-2][level.repeat(_WRITTEN_PITCH, axis=1)] = b"-"
    page[::2, ::_WRITTEN_PITCH] = b"o"
    page[1::2, ::_WRITTEN_PITCH][upright.T] = b"|"
    page[:, -1] = b"\n"
    for (x, y), mark in (maze.start, b"S"), (maze.goal, b"G"):
        page[2 * (maze.size - y) - 1, _WRITTEN_PITCH * x + 2] = mark
    return page.tobytes()


def read_micromouse_text(lines: Sequence[Line]) -> Drawing | None:
    """None if the text is of another kind."""
    post_rows = [line for line in lines if _POST_ROW.fullmatch(line.text)]
    walled = [line for line in post_rows if "-" in line.text]
    if not walled or len(post_rows) < 2:
        return None
    grid = _usual_grid(walled)
    post_rows = [line for line in post_rows if "-" in line.text or _grid_of(line) == grid]
    top, bottom = lines.index(post_rows[0]), lines.index(post_rows[-1])
    above = read_margin(lines[:top], _is_maze_like)
    below = read_margin(reversed(lines[bottom + 1 :]), _is_maze_like)
    rows = [line for line in lines[top : bottom + 1] if line.text]
    if len(rows) == 1:
        return None
    checked_size(max((grid.last - grid.first) // grid.pitch, len(rows) // 2, 2))

    wall = range(grid.first, grid.last + 1)
    rows, notes = with_margins(rows, above, below, wall)
    rows = [with_side_marks(row, wall) for row in rows]
    page = page_of(rows, len(wall))
    _check_alignment(rows, page, grid, post_rows[0])
    lattice = _lattice(rows, page, grid)
    unseen = np.count_nonzero(among(page[::2], _UNSEEN)[:, np.arange(len(wall)) % grid.pitch > 0])
    unseen += np.count_nonzero(among(page[1::2, :: grid.pitch], _UNSEEN))
    if unseen:
        notes.append(f"it takes {counted(int(unseen), 'dot')} for walls not yet seen, which are open")
    short_lines = {row.number for row in rows[1::2] if len(row.text) < len(wall)}
    return Drawing("micromouse text", lattice, notes, [row.number for row in rows], short_lines, True)


def _grid_of(line: Line) -> _Grid:
    text = line.text
    post = r"\." if text.lstrip().startswith(".") else r"[oO+]|(?<=-)\.(?=-)"
    columns = [found.start() for found in re.finditer(post, text)]
    pitch = min((right - left for left, right in pairwise(columns)), default=len(text) - 1 - columns[0])
    return _Grid(columns[0], pitch, len(text) - 1)


def _usual_grid(post_rows: list[Line]) -> _Grid:
    """That of the top and bottom wall, or where they differ, that of most rows."""
    top = _grid_of(post_rows[0])
    if top == _grid_of(post_rows[-1]):
        return top
    grids = Counter(map(_grid_of, post_rows))
    return max(grids, key=lambda grid: (grids[grid], (grid.last - grid.first) % grid.pitch == 0))


def _is_maze_like(line: Line) -> bool:
    """Whether a line has a maze's bars or posts, and little else."""
    text = line.text.strip()
    if not re.search(r"\||[oO+]-|-[oO+]|(?<!\S)[oO+] +[oO+](?!\S)", text):
        return False
    others = re.sub(rf"[-|+.\s]|(?<![^\W_])[O{MARKS}](?![^\W_])", "", text, flags=re.I)
    return text.startswith("|") or text.endswith("|") or 2 * len(others) <= len(text.replace(" ", ""))


def _check_alignment(rows: list[Line], page: Page, grid: _Grid, model: Line) -> None:
    """Refuse the first character that has no business where it stands."""
    pitch, width = grid.pitch, page.shape[1]
    if (width - 1) % pitch:
        raise InputError(f"the posts of line {model.number} are not evenly spaced; correct it")
    is_right = np.ones(page.shape, np.bool_)
    is_right[::2, ::pitch] = among(page[::2, ::pitch], _AT_A_POST)
    is_right[::2, :-1] &= _whole_walls(page[::2, :-1], pitch)
    is_right[1::2] = ~among(page[1::2], "-|")
    is_right[1::2, ::pitch] = among(page[1::2, ::pitch], "| " + _UNSEEN)
    is_right[1::2, [0, -1]] |= among(page[1::2, [0, -1]], MARKS)
    for row in range(2, len(rows) - 1, 2):  # in a row of posts, only the last may be left out
        if len(rows[row].text) < width - 1 and rows[row + 1].text[width - 1 :] == "|":
            is_right[row, len(rows[row].text)] = False
    if place := first_place(~is_right):
        where = f"line {rows[place[0]].number}, near column {grid.first + place[1] + 1}"
        raise InputError(f"{where} does not line up with the posts of line {model.number}")
    if len(rows) % 2 == 0:
        raise InputError(f"a row of cells or of posts is missing above line {rows[-1].number}")


def _whole_walls(post_rows: Page, pitch: int) -> Flags:
    """False for each stretch between two posts that is neither a whole wall nor a whole gap."""
    stretches = post_rows.reshape(len(post_rows), -1, pitch)[:, :, 1:]
    is_gap = among(stretches, " " + _UNSEEN)
    is_gap[[0, -1]] |= among(stretches[[0, -1]], MARKS)
    is_whole = is_gap.all(axis=2) | among(stretches, "-").all(axis=2)
    return is_whole.repeat(pitch, axis=1)


def _lattice(rows: list[Line], page: Page, grid: _Grid) -> Blocks:
    pitch = grid.pitch
    is_in_a_cell = np.zeros(page.shape, np.bool_)
    is_in_a_cell[1::2] = np.arange(page.shape[1]) % pitch > 0
    if place := first_place(is_in_a_cell & ~among(page, " " + MARKS + _SIGNS)):
        line, column = rows[place[0]], place[1]
        where = f"line {line.number}, column {grid.first + column + 1}"
        raise InputError(f"{where} has {line.text[column]!r}, which is no mark; use S and G")
    check_marks(rows, is_in_a_cell & among(page, _SIGNS))

    lattice = np.zeros((len(page), 2 * (page.shape[1] // pitch) + 1), np.uint8)
    lattice[POSTS] = WALL
    lattice[::2, 1::2] = among(page[::2, 1::pitch], "-")
    lattice[1::2, ::2] = among(page[1::2, ::pitch], "|")
    _close_the_unseen_rim(lattice, page, pitch)
    marks = marks_of(page)
    for row, column in np.argwhere(marks).tolist():
        block = row, _block_at(column, pitch)
        if lattice[block] not in (OPEN, marks[row, column]):
            raise InputError(f"line {rows[row].number} has the start and the goal in one cell; move one")
        lattice[block] = marks[row, column]
    return lattice


def _close_the_unseen_rim(lattice: Blocks, page: Page, pitch: int) -> None:
    """A dot in the outer wall is no opening."""
    for edge in 0, -1:
        lattice[among(page[:, edge], _UNSEEN), edge] = WALL
        for column in np.flatnonzero(among(page[edge], _UNSEEN)).tolist():
            lattice[edge, _block_at(column, pitch)] = WALL


def _block_at(column: int, pitch: int) -> int:
    cell, offset = divmod(column, pitch)
    return 2 * cell + 1 if offset else 2 * cell
