"""The maze file: one string for each row, top row first, and one hex digit for each cell."""

import json
import re
from collections import Counter
from os import PathLike
from pathlib import Path

import numpy as np

from riscos_compat import InputError

from ..documents import Value, contents, from_json, save_json
from ..original.lab import minSize
from .maze import Cell, Maze
from .walls import LARGEST_SIZE, Cells

_FORMAT = "labyrinth-maze"
_TO_DIGITS = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
_FROM_DIGITS = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))


def maze_fields(maze: Maze) -> dict[str, object]:
    rows = [row.tobytes().translate(_TO_DIGITS).decode() for row in maze.cells.T[::-1]]
    return {"start": maze.start, "goal": maze.goal, "walls": rows}


def save_maze(maze: Maze, path: str | PathLike[str]) -> None:
    save_json(path, _FORMAT, maze_fields(maze))


def load_maze(path: str | PathLike[str]) -> Maze:
    """Our own file or one of the formats of other programs, told apart by content."""
    with contents(path) as data:
        text = data.decode(json.detect_encoding(data), "replace")
        if not text.lstrip().startswith(("{", "[")):
            from .foreign import foreign_maze

            return foreign_maze(data, text, Path(path))
        file = from_json(data, _FORMAT)
        file.at("version").version(1)
        cells = _cells(file.at("walls").raw)
        return Maze(cells, _point(file.at("start"), len(cells)), _point(file.at("goal"), len(cells)))


def _cells(rows: object) -> Cells:
    if not (isinstance(rows, list) and minSize <= len(rows) <= LARGEST_SIZE):
        raise InputError(f'"walls" must be a list of {minSize} to {LARGEST_SIZE} rows')
    for number, row in enumerate(rows, 1):
        if not isinstance(row, str):
            raise InputError(f'row {number} of "walls" must be hex digits in quotes')
        if bad := re.search("[^0-9a-fA-F]", row.strip()):
            place = f'row {number}, column {bad.start() + 1} of "walls"'
            raise InputError(f"{place} is {json.dumps(bad[0])}, which is not a hex digit")
    rows, size = [row.strip().lower() for row in rows], len(rows)
    lengths = Counter(map(len, rows))
    if size not in lengths and len(lengths) == 1:
        raise InputError(f'"walls" has {size} rows of {len(rows[0])} digits, but a maze is square')
    usual = max(lengths, key=lambda length: (lengths[length], length == size))
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            raise InputError(f'row {number} of "walls" has {len(row)} digits, where others have {usual}')
    return np.frombuffer("".join(rows).encode().translate(_FROM_DIGITS), np.uint8).reshape(size, size)[::-1].T


def _point(value: Value, size: int) -> Cell:
    if not (isinstance(value.raw, list) and len(value.raw) == 2):
        raise value.refusal("a cell of the field, as two numbers [x, y]")
    x, y = (each.whole(0, size - 1, "a cell of the field: [x, y], each ") for each in value.items())
    return x, y
