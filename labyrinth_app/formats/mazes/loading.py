"""Reads a maze from a file of any kind, which is told by its content."""

import re
import unicodedata
from collections.abc import Collection
from importlib.util import find_spec
from os import PathLike
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.files import decode_picture

from ..documents import USUAL_LIMIT, check_length, contents, decoded
from .block_picture import MOST_PIXELS, read_block_picture
from .block_signs import without_separators
from .block_text import read_block_text
from .blocks import Drawing, Loaded, loaded
from .cell_lists import read_binary, read_numbers
from .maze_file import read_maze_document
from .micromouse_text import read_micromouse_text
from .typed_lines import Line

_TEXT_LIMIT = 40_000_000  # bytes; micromouse text of the largest size has 32 MB
_MOST_LINES = 20_000  # a maze of the largest size has 4,001, and may be double-spaced

_UNKNOWN = (
    "it is none of the formats that are read: a maze file (JSON), micromouse text (o---o or +---+), "
    "micromouse binary, a .num list, block text (#, X, * or 1), or a black-and-white block picture"
)
_NOT_READ_BACK = "a puzzle sheet or a graph is not read; export the maze as .json, .txt or .png"


def read_maze(path: str | PathLike[str], replaced: Collection[str] = ()) -> Loaded:
    """The maze, and an account of it. The caller will put the `replaced` ends ("start", "goal") itself."""
    with contents(path, _TEXT_LIMIT) as data:
        return maze_in(data, Path(path), replaced)


def maze_in(data: bytes, name: Path, replaced: Collection[str] = ()) -> Loaded:
    """The same, from a file's bytes. Where Pillow is missing, as in a browser, they are no picture."""
    text = decoded(data)
    if re.match(r"\s*[{\[]", text):
        check_length(data, USUAL_LIMIT)
        return Loaded(read_maze_document(data))
    return loaded(_drawing(data, text, name), replaced)


def _drawing(data: bytes, text: str, path: Path) -> Drawing:
    drawing = read_binary(data, path)
    may_be_a_picture = not drawing and find_spec("PIL")
    picture = decode_picture(data, path, MOST_PIXELS, paper="white") if may_be_a_picture else None
    if picture:
        drawing = read_block_picture(picture.rgb)
    elif not drawing and "\0" not in text:
        drawing = _typed(text)
    if not drawing:
        check_length(data, USUAL_LIMIT)
        raise InputError(_NOT_READ_BACK if text.startswith("<?xml") else _UNKNOWN)
    return drawing


def _typed(text: str) -> Drawing | None:
    text = unicodedata.normalize("NFKC", text).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a \t\n")
    is_long = text.count("\n") >= _MOST_LINES
    if is_long:  # only a list of cells has so many lines
        has_numbers = re.search(r"\d", text[:100_000])
        drawing = read_numbers(text.expandtabs()) if has_numbers else None
        if not drawing:
            raise InputError(f"it has more than {_MOST_LINES:,} lines, which no drawn maze has")
        return drawing
    return (
        read_micromouse_text(_lines(text))
        or read_numbers(text.expandtabs())
        or read_block_text(_lines(without_separators(text)))
    )


def _lines(text: str) -> list[Line]:
    return [Line(number, line.rstrip()) for number, line in enumerate(text.expandtabs().split("\n"), 1)]
