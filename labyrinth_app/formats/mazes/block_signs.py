"""The signs with which people type the blocks of a maze, also into the cells of a spreadsheet."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .typed_lines import MARKS, Line


class Signs(NamedTuple):
    walls: str
    ways: str = ""  # beside a space and a dot
    is_easily_swapped: bool = False


SIGNS = Signs("#█"), Signs("Xx"), Signs("*"), Signs("1", "0", is_easily_swapped=True)

_IN_ANY_MAZE = f" .+*{MARKS}{MARKS.lower()}"
_SEPARATORS = ",;\t"


def in_plain_signs(given: Sequence[Line]) -> tuple[list[Line], Signs]:
    """The lines with # for each wall and a dot for each sign of a way, and the signs that they had."""
    signs = max(SIGNS, key=lambda signs: _merit(given, signs))
    plain = str.maketrans(signs.walls + signs.ways, "#" * len(signs.walls) + "." * len(signs.ways))
    drawn = [line.number for line in given if _is_mostly(line.text, signs)]
    rows = range(min(drawn, default=0), max(drawn, default=-1) + 1)  # a caption keeps its letters and digits
    lines = [
        line._replace(text=line.text.translate(plain)) if line.number in rows else line for line in given
    ]
    return lines, signs


def _merit(lines: Sequence[Line], signs: Signs) -> int:
    """How many lines have a wall and nothing strange."""
    allowed = signs.walls + signs.ways + _IN_ANY_MAZE
    return sum(
        1 for _, text in lines if not text.strip(allowed) and any(wall in text for wall in signs.walls)
    )


def _is_mostly(text: str, signs: Signs) -> bool:
    count = sum(map(text.count, signs.walls + signs.ways))
    others = len(text) - text.count(" ") - count
    return count > 0 and (count >= others or not text.strip(signs.walls + signs.ways + _IN_ANY_MAZE))


def without_separators(text: str) -> str:
    """A sheet that was saved as CSV, with one character for each of its cells. Other text stays as it is."""
    separator = max(_SEPARATORS, key=text.count)
    cell = rf' *+(?:"[^"]?"|[01]\.0+|[^\s{separator}])? *+'
    row = re.compile(rf"(?>{cell}{separator})+{cell}")
    lines = text.split("\n")
    is_row = [bool(row.fullmatch(line)) for line in lines]
    if sum(is_row) < 2:
        return text
    return "\n".join(
        _blocks(line, separator) if fits else line.rstrip(separator)
        for line, fits in zip(lines, is_row, strict=True)
    )


def _blocks(row: str, separator: str) -> str:
    return "".join(cell.strip(' "')[:1] or " " for cell in row.split(separator))
