"""The lines of a typed maze: its marks, and the text above and below it."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError

from .blocks import GOAL, START, counted

Page = NDArray[np.uint8]  # [row, column] of characters in ASCII

STARTS, GOALS = "SA", "GEFB"
MARKS = STARTS + GOALS

_PAIRS = {"S", "G"}, {"S", "E"}, {"S", "F"}, {"A", "B"}  # A beside E could be Anfang or Ausgang
_WORDS = {
    **dict.fromkeys(("start", "begin", "in", "entry", "entrance"), "S"),
    **dict.fromkeys(("goal", "end", "out", "exit", "finish"), "G"),
}
_ARROWS = re.compile(r"[\sv^<>:\u2190-\u2193]*")
_REACH = 2  # columns by which a word outside the maze may miss its opening
_MOST_STRAY_SIGNS = 2  # more signs than that draw a way, and fewer may mean the ends


class Line(NamedTuple):
    number: int  # counted from 1
    text: str


class Pointer(NamedTuple):
    """A letter or a word above or below the maze, which may point at an opening."""

    line: int
    columns: range
    letter: str
    is_word: bool


class Margin(NamedTuple):
    pointers: list[Pointer]
    captions: int  # lines that are passed over


def page_of(rows: Sequence[Line], width: int) -> Page:
    """In capitals, with a question mark for each character beyond ASCII."""
    data = b"".join(row.text.encode("ascii", "replace").upper().ljust(width)[:width] for row in rows)
    return np.frombuffer(data, np.uint8).reshape(len(rows), width)


def among(page: Page, characters: str) -> NDArray[np.bool_]:
    table = np.zeros(256, np.bool_)
    table[list(characters.encode())] = True
    return table[page]


def marks_of(page: Page) -> Page:
    """START or GOAL for each mark, and 0 for all else."""
    table = np.zeros(256, np.uint8)
    table[list(STARTS.encode())] = START
    table[list(GOALS.encode())] = GOAL
    return table[page]


def first_place(flags: NDArray[np.bool_]) -> tuple[int, int] | None:
    if not flags.any():
        return None
    return divmod(int(flags.argmax()), int(flags.shape[1]))


def check_marks(rows: Sequence[Line], signs: NDArray[np.bool_]) -> None:
    """Refuse letters that are no pair, and a sign such as * that may stand for a missing end."""
    letters: set[str] = set()
    for row in rows:
        letters |= {mark for mark in MARKS if mark in row.text or mark.lower() in row.text}
        if not any(letters <= pair for pair in _PAIRS):
            raise InputError(
                f"line {row.number} makes the marks {', '.join(sorted(letters))}, which are no pair; "
                "use S and G, S and E, S and F, or A and B"
            )
    place = first_place(signs)
    if place and len(letters) < 2 and np.count_nonzero(signs) <= _MOST_STRAY_SIGNS:
        raise InputError(f"line {rows[place[0]].number} has a sign that may mean an end; mark them S and G")


def read_margin(lines: Iterable[Line], is_maze_like: Callable[[Line], bool]) -> Margin:
    """Sort the lines on one side of a maze, the outermost first. One that may belong to it is refused."""
    pointers: list[Pointer] = []
    captions = 0
    for line in lines:
        if not line.text:
            continue
        found = _pointers(line)
        if found is not None:
            pointers += found
        elif is_maze_like(line):
            raise InputError(
                f"line {line.number} looks like a part of the maze, but does not fit it; correct or remove it"
            )
        else:
            captions += 1
    return Margin(pointers, captions)


def _pointers(line: Line) -> list[Pointer] | None:
    """The marks of a line that has nothing else but arrows, or None for any other line."""
    names = [name for name in re.finditer(r"[^\W_]+", line.text) if name[0] != "v"]
    if not _ARROWS.fullmatch(re.sub(r"[^\W_]+", "", line.text)):
        return None
    if not all(len(name[0]) == 1 or name[0].lower() in _WORDS for name in names):
        return None
    pointers = []
    for name in names:
        letter = _WORDS.get(name[0].lower(), name[0].upper())
        if letter not in MARKS:
            if letter.isdigit() or len(names) > _MOST_STRAY_SIGNS:  # a ruler, or a title in spaced letters
                return None
            raise InputError(
                f"line {line.number} has {name[0]!r}, which is no mark; use S and G, or remove it"
            )
        pointers.append(Pointer(line.number, range(*name.span()), letter, len(name[0]) > 1))
    return pointers


def with_margins(rows: list[Line], above: Margin, below: Margin, wall: range) -> tuple[list[Line], list[str]]:
    """The rows with the margins' marks written into their openings, and a note on what is passed over.

    `wall` has the columns of the top and bottom wall.
    """
    rows = list(rows)
    captions = above.captions + below.captions
    for edge, margin in (0, above), (-1, below):
        for pointer in margin.pointers:
            text = rows[edge].text.ljust(wall.stop)
            slack = _REACH if pointer.is_word else 0
            reach = range(pointer.columns.start - slack, pointer.columns.stop + slack)
            gaps = [column for column in reach if column in wall and text[column] in " ."]
            if pointer.is_word and (not gaps or _has_that_end(rows, pointer.letter)):
                captions += 1
            elif gaps:
                middle = (pointer.columns.start + pointer.columns.stop - 1) / 2
                column = min(gaps, key=lambda column: abs(column - middle))
                rows[edge] = Line(rows[edge].number, _with_letter(text, column, pointer.letter))
            else:
                raise _beside_no_opening(pointer.letter, pointer.line)
    return rows, [f"it passes over {counted(captions, 'line')} of other text"] if captions else []


def with_side_marks(row: Line, wall: range) -> Line:
    """The row with a mark on its left or right written into the opening there. Nothing else may be there."""
    text = row.text.ljust(wall.stop)
    inside = text[: wall.stop]
    for column, outside in (wall.start, text[: wall.start]), (wall.stop - 1, text[wall.stop :]):
        letter = outside.strip().upper()
        if not letter:
            continue
        if len(letter) > 1 or letter not in MARKS:
            raise InputError(f"line {row.number} reaches beyond the other lines of the maze; correct it")
        if inside[column] not in " .":
            raise _beside_no_opening(letter, row.number)
        inside = _with_letter(inside, column, letter)
    return Line(row.number, inside[wall.start :].rstrip())


def _has_that_end(rows: list[Line], letter: str) -> bool:
    marks = STARTS if letter in STARTS else GOALS
    return any(mark in row.text.upper() for row in rows for mark in marks)


def _with_letter(text: str, column: int, letter: str) -> str:
    return text[:column] + letter + text[column + 1 :]


def _beside_no_opening(letter: str, line: int) -> InputError:
    return InputError(
        f"line {line} has the mark {letter} outside the maze, but beside no opening; move it in"
    )
