"""Block text. Whatever its signs were, here it has # for a wall, and a space or a dot for a way."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from riscos_compat import InputError

from ...model.maze import LARGEST_SIZE, checked_size
from .block_signs import in_plain_signs
from .blocks import OPEN, WALL, Blocks, Drawing, as_lattice, is_lattice
from .typed_lines import (
    MARKS,
    Line,
    Margin,
    Pointer,
    among,
    check_marks,
    marks_of,
    page_of,
    read_margin,
    with_margins,
    with_side_marks,
)

_SIGNS = "+*"  # with which people draw a way
_ODD_CHARACTER = re.compile(rf"[^# .{_SIGNS}{MARKS}{MARKS.lower()}]")
_MOST = 0.6  # the share of a side that makes it straight, or a wall
_FEWEST_ROWS = 5  # from which on one odd row is a fault, and no chance


class _Stretch(NamedTuple):
    """A way of typing that gives each block several columns."""

    columns: int
    is_repeated: bool  # as in "##  ##", and otherwise as in "#   #"

    def narrowed(self, text: str, first: int) -> str | None:
        """One character for each block from that column on, or None if the text is not typed this way."""
        blocks = []
        for column in range(first, len(text), self.columns):
            block = text[max(column, 0) : column + self.columns].ljust(self.columns)
            if not self.is_repeated:
                if block[1:].strip():
                    return None
                blocks.append(block[0])
            elif "#" in block and block.strip("#"):
                return None
            else:
                blocks.append(max(block))  # a letter comes after a dot, and that after a space
        return "".join(blocks).rstrip()


_STRETCHES = _Stretch(8, False), _Stretch(3, False), _Stretch(2, False), _Stretch(3, True), _Stretch(2, True)


def read_block_text(given: Sequence[Line]) -> Drawing | None:
    """None if the text is of another kind."""
    lines, signs = in_plain_signs(given)
    drawn = [place for place, line in enumerate(lines) if _is_drawn(line.text)]
    if len(drawn) < 2 or not any("#" in lines[place].text for place in drawn):
        return None
    body = lines[drawn[0] : drawn[-1] + 1]
    rows = [line for line in body if line.text]
    checked_size(max(len(rows) // 2, 2))
    for row in rows:
        _check_characters(row)
    above = read_margin(lines[: drawn[0]], _likeness_to(rows[0]))
    below = read_margin(reversed(lines[drawn[-1] + 1 :]), _likeness_to(rows[-1]))
    rows, (above, below), notes = _narrowed(rows, [above, below])

    columns = _straight_sides(rows)
    is_framed = bool(columns) and _is_framed(rows, columns)
    if not is_framed:
        rows, above, below = _with_rows_of_marks(rows, above, below)
        columns = _checked_sides(rows, columns)
    rows, passed_over = with_margins(rows, above, below, columns)
    rows = [with_side_marks(row, columns) for row in rows]
    page = page_of(rows, len(columns))
    check_marks(rows, among(page, _SIGNS))
    blocks = among(page, "#") * np.uint8(WALL) | marks_of(page)
    short_lines = _short_lines(rows, blocks) if is_framed else set()
    if not is_lattice(blocks):
        if signs.is_easily_swapped and _is_a_lattice_of_ways(blocks):
            raise InputError("its walls seem to be 0, but 1 is taken for a wall and 0 for a way; swap them")
        _check_no_row_is_lost(body, rows, blocks)
    lattice, reading = as_lattice(blocks)
    numbers = [row.number for row in rows]
    if reading:  # each block has become a row of the lattice, with a row of walls after it
        numbers = [numbers[0], *np.repeat(numbers, 2).tolist()]
    return Drawing("block text", lattice, [*notes, *reading, *passed_over], numbers, short_lines)


def _is_drawn(text: str) -> bool:
    return ("#" in text or "." in text) and not _ODD_CHARACTER.search(text)


def _check_characters(row: Line) -> None:
    if odd := _ODD_CHARACTER.search(row.text):
        where = f"line {row.number}, column {odd.start() + 1}"
        raise InputError(f"{where} has {odd[0]!r}, which is no block or mark")
    if len(row.text.lstrip()) > _STRETCHES[0].columns * (2 * LARGEST_SIZE + 1):
        checked_size(len(row.text.lstrip()) // 2)


def _likeness_to(edge: Line) -> Callable[[Line], bool]:
    """A test of whether a line beyond that edge of the maze may be a damaged row of it."""
    width = len(edge.text.strip())
    is_wall = edge.text.count("#") + edge.text.count("# ") > 0.75 * width

    def is_maze_like(line: Line) -> bool:
        text = line.text.strip()
        if "#" not in text and "." not in text:
            return False
        if not re.search(r"[^\W_]{3}|[^\W_]{2}(?!\S)", text):  # no word
            return text.count("#") + text.count(".") > 1
        is_next = abs(line.number - edge.number) == 1
        is_as_wide = abs(len(text) - width) <= 1
        is_walled_word = bool(re.search(r"##[^\W_]+##", text))
        return is_next and (is_walled_word or (not is_wall and (text.count("#") > 1 or is_as_wide)))

    return is_maze_like


def _narrowed(rows: list[Line], margins: list[Margin]) -> tuple[list[Line], list[Margin], list[str]]:
    """The rows and margins with one column for each block, and a note if they had more."""
    left = _commonest((row.text.index("#") for row in rows if "#" in row.text), min)
    for stretch in _STRETCHES:
        first = -(-left % stretch.columns)  # at or before the line's start, and in step with the left wall
        texts = _narrowed_texts(rows, stretch, first)
        if texts is None:
            continue
        rows = [Line(row.number, text) for row, text in zip(rows, texts, strict=True)]
        margins = [
            margin._replace(pointers=[_moved(each, first, stretch.columns) for each in margin.pointers])
            for margin in margins
        ]
        if stretch.is_repeated:
            rows = _without_repeats(rows, stretch.columns)
        return rows, margins, [f"a block is {stretch.columns} characters wide"]
    return rows, margins, []


def _narrowed_texts(rows: list[Line], stretch: _Stretch, first: int) -> list[str] | None:
    """None unless the rows are typed that way. If all but one are, that one is refused."""
    texts, odd_rows = [], []
    for row in rows:
        text = stretch.narrowed(row.text, first)
        if text is None:
            odd_rows.append(row)
        else:
            texts.append(text)
        if len(odd_rows) > 1:
            return None
    if max((text.count("#") for text in texts), default=0) < 3:
        return None
    if odd_rows and len(rows) >= _FEWEST_ROWS and any("##" in text for text in texts):
        raise InputError(
            f"line {odd_rows[0].number} does not have {stretch.columns} characters for each block, "
            "as the others do; correct it"
        )
    return None if odd_rows else texts


def _moved(pointer: Pointer, first: int, step: int) -> Pointer:
    start, last = ((column - first) // step for column in (pointer.columns[0], pointer.columns[-1]))
    return pointer._replace(columns=range(start, last + 1))


def _without_repeats(rows: list[Line], times: int) -> list[Line]:
    """One row of each few, if blocks are as many rows high as they were columns wide."""
    groups = [rows[first : first + times] for first in range(0, len(rows), times)]
    for group in groups:
        if len(group) < times or len({re.sub("[^#]", " ", row.text).rstrip() for row in group}) > 1:
            return rows
    width = max(len(row.text) for row in rows)
    merged = ("".join(map(max, *(row.text.ljust(width) for row in group))) for group in groups)
    return [Line(group[0].number, text.rstrip()) for group, text in zip(groups, merged, strict=True)]


def _commonest(numbers: Iterable[int], on_ties: Callable[[Iterable[int]], int]) -> int:
    counts = Counter(numbers)
    most = max(counts.values())
    return on_ties(number for number, count in counts.items() if count == most)


def _straight_sides(rows: list[Line]) -> range:
    """The columns that most rows fill, or none if the rows are ragged."""
    starts = [len(row.text) - len(row.text.lstrip()) for row in rows]
    ends = [len(row.text) for row in rows]
    left, right = _commonest(starts, min), _commonest(ends, max)
    is_straight = min(starts.count(left), ends.count(right)) >= _MOST * len(rows) - 1
    return range(left, right) if is_straight and ends.count(right) > 1 else range(0)


def _is_framed(rows: list[Line], columns: range) -> bool:
    """Whether it has an outer wall. One faulty line must not change the answer."""
    is_solid = among(page_of(rows, columns.stop)[:, columns.start :], "#" + MARKS)
    top, bottom = is_solid[[0, -1]].mean(axis=1)
    return bool(max(top, bottom) >= _MOST and is_solid[:, [0, -1]].mean() >= _MOST)


def _with_rows_of_marks(rows: list[Line], above: Margin, below: Margin) -> tuple[list[Line], Margin, Margin]:
    """Without an outer wall, a line of marks next to the maze is a row of it."""
    margins = []
    for margin, number in (above, rows[0].number - 1), (below, rows[-1].number + 1):
        own = [each for each in margin.pointers if each.line == number and not each.is_word]
        text = ""
        for pointer in own:
            text = text.ljust(pointer.columns.start) + pointer.letter
        if own:
            rows = sorted([*rows, Line(number, text)])
        margins.append(margin._replace(pointers=[each for each in margin.pointers if each not in own]))
    return rows, margins[0], margins[1]


def _checked_sides(rows: list[Line], straight: range) -> range:
    """The columns of a maze without an outer wall. Where dots are its floor, all rows must be alike."""
    spans = [range(len(row.text) - len(row.text.lstrip()), len(row.text)) for row in rows]
    dotted = [row for row in rows if "." in row.text and " " not in row.text.strip()]
    if straight and 2 * len(dotted) >= len(rows):
        for row, span in zip(rows, spans, strict=True):
            if span != straight or " " in row.text.strip():
                raise InputError(f"line {row.number} does not have {len(straight)} blocks like the others")
    return range(min(span.start for span in spans), max(span.stop for span in spans))


def _short_lines(rows: list[Line], blocks: Blocks) -> set[int]:
    """The lines that end before the right wall. One that is plainly cut short is refused."""
    short = set()
    has_round_corners = len(rows[0].text) == len(rows[-1].text)
    for place, row in enumerate(rows):
        is_edge = place in (0, len(rows) - 1)
        if len(row.text) == blocks.shape[1] or (is_edge and has_round_corners):
            continue
        beside_the_gap = [blocks[place, -2], *blocks[max(place - 1, 0) : place + 2, -1]]
        leads_nowhere = beside_the_gap.count(WALL) == len(beside_the_gap) - 1
        lacks_a_dot = row.text.endswith(".")  # where dots are the floor, a gap has one too
        lacks_a_post = place % 2 == 0 and _is_lattice_but_for(place, blocks)
        if leads_nowhere or lacks_a_dot or lacks_a_post:
            raise InputError(f"line {row.number} is shorter than the other lines of the maze; correct it")
        short.add(row.number)
    return short


def _is_lattice_but_for(row: int, blocks: Blocks) -> bool:
    mended = blocks.copy()
    mended[row] = WALL
    return is_lattice(mended)


def _is_a_lattice_of_ways(blocks: Blocks) -> bool:
    """Whether it would be a framed lattice if walls and ways changed places."""
    swapped = np.where(blocks == OPEN, WALL, OPEN).astype(np.uint8)
    return is_lattice(swapped) and bool((swapped[[0, -1]] == WALL).mean() >= _MOST)


def _check_no_row_is_lost(body: list[Line], rows: list[Line], blocks: Blocks) -> None:
    """Before each block is taken for a cell, see that the text is no lattice with a row too few or many."""
    blank = [line for line in body if not line.text]
    filled = len(body) - len(blank)
    if len(blank) % (filled - 1):  # a blank line after each row does no harm
        raise InputError(f"line {blank[0].number} is empty, but in the middle of the maze; remove or fill it")
    height, width = blocks.shape
    if height % 2 or not width % 2 or min(height, width) <= _FEWEST_ROWS:
        return
    has_posts = (blocks[:, ::2] == WALL).all(axis=1)
    has_cells = (blocks[:, 1::2] != WALL).all(axis=1)
    is_even = np.arange(height) % 2 == 0
    fits_from_top = np.logical_and.accumulate(np.where(is_even, has_posts, has_cells))
    fits_from_bottom = np.logical_and.accumulate(np.where(is_even, has_cells, has_posts)[::-1])
    if fits_from_top.sum() + fits_from_bottom.sum() >= height:
        near = rows[min(int(fits_from_top.sum()), height - 1)]
        raise InputError(f"a row is missing or doubled near line {near.number}; correct it")
