"""Other programs' maze formats: micromouse text and binary, `.num` lists, block text and block pictures.

Each is first turned into blocks: a grid with a post, a wall or a cell in turn, top row first.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import product
from math import isqrt
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError
from riscos_compat.files import decode_picture

from ..original.lab import down, left, right, up
from .distances import Distances
from .maze import Cell, Maze, checked_size
from .pictures import grid_lines
from .walls import Cells, Flags

Blocks = NDArray[np.uint8]
_OPEN, _WALL, _START, _GOAL = range(4)

_MARKS = {"S": _START, "G": _GOAL, "E": _GOAL}
_SOLID = "#█"
_MOST_PIXELS = 40_000_000
_ACCEPTED = (
    "it is none of the formats that are read: a maze file (JSON), micromouse text (o---o or +---+), "
    "micromouse binary, a .num list, block text (#), or a black-and-white block picture"
)


def foreign_maze(data: bytes, text: str, path: Path) -> Maze:
    lines = unicodedata.normalize("NFKC", text).expandtabs().splitlines()
    for reader in _binary, _picture:
        if (blocks := reader(data, path)) is not None:
            return _maze(blocks)
    for text_reader in _micromouse, _numbers, _block_text:
        if "\0" not in text and (blocks := text_reader(lines)) is not None:
            return _maze(blocks)
    raise InputError(_ACCEPTED)


def micromouse_text(maze: Maze) -> bytes:
    across, upright = grid_lines(maze)
    page = np.full((2 * maze.size + 1, 4 * maze.size + 2), b" ", "S1")
    page[::2, :-2][across.repeat(4, axis=1)] = b"-"
    page[::2, ::4], page[:, -1] = b"o", b"\n"
    page[1::2, ::4][upright.T] = b"|"
    for (x, y), mark in (maze.start, b"S"), (maze.goal, b"G"):
        page[2 * (maze.size - y) - 1, 4 * x + 2] = mark
    return page.tobytes()


def _from_cells(cells: Cells) -> Blocks:
    """[x, y] sums of walls."""
    rows = cells.T[::-1]
    blocks = np.zeros((2 * rows.shape[0] + 1, 2 * rows.shape[1] + 1), np.uint8)
    for side, place in (
        (up, np.s_[:-1:2, 1::2]),
        (down, np.s_[2::2, 1::2]),
        (left, np.s_[1::2, :-1:2]),
        (right, np.s_[1::2, 2::2]),
    ):
        blocks[place] |= rows & side != 0
    blocks[[0, -1]] = blocks[:, [0, -1]] = _WALL  # these formats know no entrances
    return blocks


def _binary(data: bytes, path: Path) -> Blocks | None:
    """A byte for each cell, column by column. Real ones have nearly every wall on both of its cells."""
    size = isqrt(len(data))
    if size < 4 or data[size * size :].strip(b"\x1a\r\n\0"):
        return None
    cells = np.frombuffer(data, np.uint8, size * size).reshape(size, size)
    ringed = np.pad(cells, 1, constant_values=15)
    beside = (ringed[:-1, 1:-1] & right != 0) == (ringed[1:, 1:-1] & left != 0)
    above = (ringed[1:-1, :-1] & up != 0) == (ringed[1:-1, 1:] & down != 0)
    rim = np.concatenate([beside[[0, -1]], above[:, [0, -1]].T])
    is_named = path.suffix.lower() == ".maz" and size in (16, 32) and min(data) < 9
    return _from_cells(cells) if is_named or min(beside.mean(), above.mean(), rim.mean()) > 0.85 else None


def _numbers(lines: Sequence[str]) -> Blocks | None:
    """Lines of x, y and the four walls from north clockwise."""
    entry = re.compile(r"\s*(\d{1,4})[\s,;]+(\d{1,4})" + r"[\s,;]+([01])" * 4 + r"[\s,;]*")
    listed = [(number, line) for number, line in enumerate(lines, 1) if re.match(r"\s*\d", line)]
    if not any(entry.fullmatch(line) for _, line in listed[:3]):
        return None
    walls: dict[Cell, int] = {}
    for number, line in listed:
        if not (found := entry.fullmatch(line)):
            raise InputError(f"line {number} is not of the form `x y N E S W`, with 0 or 1 for each wall")
        x, y, *sides = map(int, found.groups())
        walls[x, y] = walls.get((x, y), 0) | sum(side << bit for bit, side in enumerate(sides))
    width, height = (max(along) + 1 for along in zip(*walls, strict=True))
    if len(walls) < width * height:
        x, y = next(cell for cell in product(range(width), range(height)) if cell not in walls)
        raise InputError(f"the cell {x} {y} is missing from the list of {width} × {height} cells")
    return _from_cells(np.array([walls[cell] for cell in sorted(walls)], np.uint8).reshape(width, height))


def _micromouse(lines: Sequence[str]) -> Blocks | None:
    """Rows of posts and rows of cells in turn. Text above and below the maze is passed over."""
    posted = [
        number
        for number, line in enumerate(lines)
        if re.match(r"\s*[oO+.]([- ]+[oO+.])+\s*\Z", line) and "-" in line
    ]
    if len(posted) < 2:
        return None
    top = lines[posted[0]].rstrip()
    indent, second = (post.start() for post in list(re.finditer("[oO+.]", top))[:2])
    pitch, width = second - indent, len(top) - indent
    checked_size(max(width // pitch, (posted[-1] - posted[0]) // 2, 2))
    rows = [(number, lines[number]) for number in range(posted[0], posted[-1] + 1) if lines[number].strip()]
    blocks = np.zeros((len(rows), 2 * (width // pitch) + 1), np.uint8)
    for row, (number, line) in enumerate(rows):
        part = f"[ |][^-|]{{{pitch - 1}}}" if row % 2 else f"[-oO+.| ](?:-{{{pitch - 1}}}| {{{pitch - 1}}})"
        form = f" {{{indent}}}(?:{part}){{0,{width // pitch}}}(?:[-oO+.| ]\\s*)?"
        if not (fit := re.match(form, line := line.ljust(indent + width))) or fit.end() < len(line):
            place = f"line {number + 1}, near column {fit.end() + 1 if fit else 1}"
            raise InputError(f"{place} does not line up with the posts of line {posted[0] + 1}")
        line = line[indent : indent + width].upper()
        if row % 2:
            blocks[row, ::2] = [mark == "|" for mark in line[::pitch]]
            for mark in re.finditer("[SGE]", line):
                blocks[row, 2 * (mark.start() // pitch) + 1] = _MARKS[mark[0]]
        else:
            blocks[row, 1::2] = [mark == "-" for mark in line[1::pitch]]
    if len(rows) % 2 == 0:
        raise InputError(f"a row of cells or of posts is missing above line {posted[-1] + 1}")
    return blocks


def _block_text(lines: Sequence[str]) -> Blocks | None:
    drawn = [
        number
        for number, line in enumerate(lines)
        if re.fullmatch(f"[ .SGEsge+*]*[{_SOLID}][{_SOLID} .SGEsge+*]*", line)
    ]
    if len(drawn) < 3:
        return None
    rows = [(number, lines[number].rstrip().upper()) for number in range(drawn[0], drawn[-1] + 1)]
    width = max(len(line) for _, line in rows)
    checked_size(max(max(width, len(rows)) // 2, 2))
    for number, line in rows:
        if odd := re.search(f"[^{_SOLID} .SGE+*]", line):
            raise InputError(
                f"line {number + 1}, column {odd.start() + 1} has {odd[0]!r}, which is no block or mark"
            )
    kinds = str.maketrans({**dict.fromkeys(" .+*", _OPEN), **dict.fromkeys(_SOLID, _WALL), **_MARKS})
    data = "".join(line.ljust(width) for _, line in rows if line).translate(kinds).encode()
    return _on_lattice(_cropped(np.frombuffer(data, np.uint8).reshape(-1, width)))


def _picture(data: bytes, path: Path) -> Blocks | None:
    """Blocks may be many pixels wide, and walls thinner than cells. Green and red mark the ends."""
    if not (picture := decode_picture(data, path, _MOST_PIXELS, paper="white")):
        return None
    red, green, blue = np.moveaxis(picture.rgb, 2, 0)
    brightest, darkest = np.maximum(np.maximum(red, green), blue), np.minimum(np.minimum(red, green), blue)
    pixels = (brightest < 128).astype(np.uint8)
    pixels[(green >= 128) & (np.maximum(red, blue) < 96)] = _START
    pixels[(red >= 128) & (np.maximum(green, blue) < 96)] = _GOAL
    if not (pixels == _WALL).any() or np.mean((brightest > 64) & (darkest < 192)) > 0.25:
        raise InputError(_ACCEPTED)
    dark = (pixels := _cropped(pixels)) == _WALL
    edges = [np.flatnonzero((lines[1:] != lines[:-1]).any(axis=1)) + 1 for lines in (dark, dark.T)]
    places = np.unique(np.concatenate([*edges, dark.shape]))
    wall, pitch = np.append(places, 2 * places[0])[:2]
    if np.isin(places % pitch, (0, wall)).all() and all(side % pitch == wall for side in dark.shape):
        ys, xs = ((np.arange(side // pitch * 2 + 1) * pitch + wall) // 2 for side in dark.shape)
        blocks = pixels[np.ix_(ys, xs)]
        blocks[::2, ::2] = _WALL
        return _on_lattice(blocks)
    block = np.gcd.reduce(places)
    if max(dark.shape) // block > 101 and (pixels[::block, ::block][::2, ::2] != _WALL).any():
        raise InputError("the picture's walls do not lie on an even grid of black and white blocks")
    return _on_lattice(pixels[block // 2 :: block, block // 2 :: block])


def _cropped(blocks: Blocks) -> Blocks:
    rows, columns = (np.flatnonzero((blocks == _WALL).any(axis=axis)) for axis in (1, 0))
    return blocks[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def _on_lattice(blocks: Blocks) -> Blocks:
    """If walls and cells do not alternate, each block is a cell, and a solid one is closed."""
    solid = blocks == _WALL
    if all(side % 2 for side in blocks.shape) and solid[::2, ::2].all():
        lattice = blocks.copy()
    else:
        lattice = np.zeros([2 * side + 1 for side in blocks.shape], np.uint8)
        lattice[1::2, 1::2] = blocks
    solid = lattice[1::2, 1::2] == _WALL
    for place in np.s_[:-1:2, 1::2], np.s_[2::2, 1::2], np.s_[1::2, :-1:2], np.s_[1::2, 2::2]:
        lattice[place][solid] = _WALL
    return lattice


def _maze(blocks: Blocks) -> Maze:
    """A rectangle is padded to a square with closed cells, above it or on its right."""
    grid = blocks[::-1].T  # [x, y]
    width, height = grid.shape[0] // 2, grid.shape[1] // 2
    rim = np.ones(grid.shape, np.bool_)
    rim[1:-1, 1:-1] = False
    walled = (grid == _WALL) | rim
    cells = np.full((checked_size(max(width, height)),) * 2, 15, np.uint8)
    cells[:width, :height] = (
        up * walled[1::2, 2::2]
        + right * walled[2::2, 1::2]
        + down * walled[1::2, :-1:2]
        + left * walled[:-1:2, 1::2]
    )

    def cells_at(marked: Flags) -> list[Cell]:
        """From the top down. A place in the outer wall stands for the cell inside it."""
        found = sorted(np.argwhere(marked).tolist(), key=lambda place: -place[1])
        return list(dict.fromkeys((min(x // 2, width - 1), min(y // 2, height - 1)) for x, y in found))

    rim[::2, ::2] = False
    starts, goals, openings = (
        cells_at(grid == _START),
        cells_at(grid == _GOAL),
        cells_at(rim & (grid == _OPEN)),
    )
    if len(starts) > 1:
        raise InputError(
            f"there are {len(starts)} starts, at {starts[0]} and {starts[1]} among others; keep one"
        )
    openings = [cell for cell in openings if cell not in starts + goals] if len(openings) <= 2 else []
    if len(openings) < (not starts) + (not goals):
        openings = []
    start = (
        starts
        or openings
        or [divmod(int((cells != 15).argmax()), len(cells)) if grid[1, 1] == _WALL else (0, 0)]
    )[0]
    centre = product(*({(side - 1) // 2, side // 2} for side in (width, height)))
    goals = [cell for cell in goals or openings or centre if cell != start] or [(width - 1, height - 1)]
    maze = Maze(cells, start, goals[0])
    return maze.with_ends(goal=Distances(maze).nearest(start, goals)) if len(goals) > 1 else maze
