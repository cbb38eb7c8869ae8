"""The two micromouse formats that list the walls of each cell: binary, and `.num`."""

import re
from itertools import product
from math import isqrt
from pathlib import Path

import numpy as np

from riscos_compat import InputError

from ...model import Cell
from ...model.maze import checked_size
from ...model.walls import ALL_SIDES, DOWN, LEFT, RIGHT, UP
from .blocks import Drawing, counted, lattice_of_cells

_PADDING = b"\x1a\r\n\0"
_LEAST_AGREEMENT = 0.85  # real files have nearly every wall on both of its cells
_CELLS_OF_THE_SMALLEST = 4
_TAB = 9  # no text has a byte below it

_GAP = r"[ \t,;]"
_ENTRY = re.compile(rf"\s*(\d{{1,4}}){_GAP}+(\d{{1,4}})" + f"{_GAP}+([01])" * 4 + f"{_GAP}*")
_LISTED = re.compile(r"^ *+\d.*", re.MULTILINE)


def read_binary(data: bytes, path: Path) -> Drawing | None:
    """A byte for each cell, column by column. None if the file is of another kind."""
    size = isqrt(len(data))
    if size < 4 or data[size * size :].strip(_PADDING):
        return None
    cells = np.frombuffer(data, np.uint8, size * size).reshape(size, size)
    ringed = np.pad(cells, 1, constant_values=ALL_SIDES)
    agrees_beside = ((ringed[:-1, 1:-1] & RIGHT) != 0) == ((ringed[1:, 1:-1] & LEFT) != 0)
    agrees_above = ((ringed[1:-1, :-1] & UP) != 0) == ((ringed[1:-1, 1:] & DOWN) != 0)
    rim = np.concatenate([agrees_beside[[0, -1]], agrees_above[:, [0, -1]].T])
    is_consistent = min(agrees_beside.mean(), agrees_above.mean(), rim.mean()) > _LEAST_AGREEMENT
    is_named = path.suffix.lower() == ".maz" and size in (16, 32) and min(data) < _TAB
    if not (is_named or is_consistent):
        return None
    checked_size(size)
    return Drawing("a micromouse binary", lattice_of_cells(cells), is_micromouse=True)


def read_numbers(text: str) -> Drawing | None:
    """Lines of x, y and the four walls from north clockwise. None if the text is of another kind."""
    first_three = (line for line, _ in zip(_LISTED.finditer(text), range(3), strict=False))
    if not any(_ENTRY.fullmatch(line[0]) for line in first_three):
        return None
    if _is_ones_and_noughts(text):
        return None
    walls: dict[Cell, int] = {}
    entries = 0
    for line in _LISTED.finditer(text):
        entry = _ENTRY.fullmatch(line[0])
        if not entry:
            raise _at(line, "is not of the form `x y N E S W`, with 0 or 1 for each wall")
        x, y, north, east, south, west = map(int, entry.groups())
        sides = north * UP + east * RIGHT + south * DOWN + west * LEFT
        if walls.setdefault((x, y), sides) != sides:
            raise _at(line, f"gives the cell {x} {y} again, with other walls; keep one")
        entries += 1
    width = max(x for x, _ in walls) + 1
    height = max(y for _, y in walls) + 1
    if len(walls) < width * height:
        x, y = next(cell for cell in product(range(width), range(height)) if cell not in walls)
        raise InputError(
            f"the line for the cell {x} {y} is missing from the list of {width} × {height} cells"
        )
    cells = np.array([walls[cell] for cell in sorted(walls)], np.uint8).reshape(width, height)
    others = sum(1 for _ in re.finditer(r"^ *+\S", text, re.MULTILINE)) - entries
    notes = [f"it passes over {counted(others, 'line')} of other text"] if others else []
    return Drawing("a list of cells", lattice_of_cells(cells), notes, is_micromouse=True)


def _is_ones_and_noughts(text: str) -> bool:
    """Block text of six columns looks like a list. But only a list of four cells has no higher digit."""
    if any(re.search("[2-9]", line[0]) for line in _LISTED.finditer(text)):
        return False
    return len(_LISTED.findall(text)) > _CELLS_OF_THE_SMALLEST


def _at(line: re.Match[str], fault: str) -> InputError:
    number = line.string.count("\n", 0, line.start()) + 1
    return InputError(f"line {number} {fault}")
