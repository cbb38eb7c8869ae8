"""The maze file: one string for each row, top row first, and one hex digit for each cell."""

import json
import re
from collections import Counter

import numpy as np

from riscos_compat import InputError

from ...model import Cell, Maze
from ...model.maze import LARGEST_SIZE, SMALLEST_SIZE
from ...model.walls import Cells
from ...values import Value
from ..documents import from_json, json_document

FORMAT = "labyrinth-maze"

_VERSION = 1
_TO_DIGITS = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
_FROM_DIGITS = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))


def maze_fields(maze: Maze) -> dict[str, object]:
    rows = [row.tobytes().translate(_TO_DIGITS).decode() for row in maze.cells.T[::-1]]
    return {"start": maze.start, "goal": maze.goal, "walls": rows}


def maze_document(maze: Maze) -> bytes:
    return json_document(FORMAT, _VERSION, maze_fields(maze))


def read_maze_document(data: bytes) -> Maze:
    file = from_json(data, FORMAT)
    file.at("version").version(_VERSION)
    cells = _cells(file.at("walls").raw)
    size = len(cells)
    return Maze(cells, _cell(file.at("start"), size), _cell(file.at("goal"), size))


def _cells(given: object) -> Cells:
    if not (isinstance(given, list) and SMALLEST_SIZE <= len(given) <= LARGEST_SIZE):
        raise InputError(f'"walls" must be a list of {SMALLEST_SIZE} to {LARGEST_SIZE} rows')
    rows = [_digits(row, number) for number, row in enumerate(given, 1)]
    _check_square(rows)
    sums = np.frombuffer("".join(rows).encode().translate(_FROM_DIGITS), np.uint8)
    return sums.reshape(len(rows), len(rows))[::-1].T


def _digits(row: object, number: int) -> str:
    if not isinstance(row, str):
        raise InputError(f'row {number} of "walls" must be hex digits in quotes')
    if bad := re.search("[^0-9a-fA-F]", row.strip()):
        place = f'row {number}, column {bad.start() + 1} of "walls"'
        raise InputError(f"{place} is {json.dumps(bad[0])}, which is not a hex digit")
    return row.strip().lower()


def _check_square(rows: list[str]) -> None:
    size = len(rows)
    lengths = Counter(map(len, rows))
    if size not in lengths and len(lengths) == 1:
        raise InputError(f'"walls" has {size} rows of {len(rows[0])} digits, but a maze is square')
    usual = max(lengths, key=lambda length: (lengths[length], length == size))
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            raise InputError(f'row {number} of "walls" has {len(row)} digits, where others have {usual}')


def _cell(value: Value, size: int) -> Cell:
    if not (isinstance(value.raw, list) and len(value.raw) == 2):
        raise value.refusal("a cell of the field, as two numbers [x, y]")
    x, y = (each.whole(0, size - 1, "a cell of the field: [x, y], each ") for each in value.items())
    return x, y
