"""What all typed and drawn mazes have in common: a grid of blocks, and the maze that it stands for.

In a lattice, posts, walls and cells take turns. Its even rows have posts with the level walls between them,
and its odd rows have upright walls with the cells between them. The top row comes first.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import groupby, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError

from ...model import Cell, Maze
from ...model.maze import checked_size
from ...model.passages import Passages
from ...model.walls import ALL_SIDES, DOWN, LEFT, RIGHT, UP, Cells

Blocks = NDArray[np.uint8]
Place = tuple[int, int]  # a row and a column of a lattice

OPEN, WALL, START, GOAL = range(4)

# Where in a lattice the posts, the cells, and each side of the cells are.
POSTS, CELLS = np.s_[::2, ::2], np.s_[1::2, 1::2]
SIDES = {UP: np.s_[:-1:2, 1::2], RIGHT: np.s_[1::2, 2::2], DOWN: np.s_[2::2, 1::2], LEFT: np.s_[1::2, :-1:2]}

_CONTEST_SIZES = (16, 16), (32, 32)  # whose ends the micromouse rules give
_WIDEST_OPENING = 3  # cells


@dataclass
class Drawing:
    """A maze as a reader has found it, before its ends are settled."""

    kind: str  # as in "block text"
    lattice: Blocks
    notes: list[str] = field(default_factory=list)  # on what the reader chose or passed over
    lines: Sequence[int] = ()  # for each row of the lattice, its line in a text
    short_lines: Collection[int] = ()  # they end before the outer wall, which only an opening explains
    is_micromouse: bool = False  # if so, a start or a goal that is not marked has a usual place
    advice: str = "mark them S and G"  # when its ends cannot be told
    hides_ends: bool = False  # whether there is ink that may mean them


class Loaded(NamedTuple):
    maze: Maze
    account: str = ""  # what was read and chosen, unless it was our own file, which leaves no choice


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def lattice_of_cells(cells: Cells) -> Blocks:
    """From the sums of walls as [x, y]. The outer wall is closed."""
    rows = cells.T[::-1]
    lattice = np.zeros((2 * rows.shape[0] + 1, 2 * rows.shape[1] + 1), np.uint8)
    for side, places in SIDES.items():
        lattice[places] |= (rows & side) != 0
    lattice[[0, -1]] = lattice[:, [0, -1]] = WALL
    return lattice


def is_lattice(blocks: Blocks) -> bool:
    height, width = blocks.shape
    return height % 2 == width % 2 == 1 and min(height, width) > 1 and bool((blocks[POSTS] == WALL).all())


def as_lattice(blocks: Blocks) -> tuple[Blocks, list[str]]:
    """A lattice, and notes. Unless walls and cells take turns already, each block becomes a cell."""
    if is_lattice(blocks) and not _has_ends_side_by_side(blocks):
        lattice, notes = blocks.copy(), []
    else:
        checked_size(max(blocks.shape))
        lattice = np.zeros([2 * side + 1 for side in blocks.shape], np.uint8)
        lattice[CELLS] = blocks
        notes = ["each block is a cell"]
    is_solid = lattice[CELLS] == WALL
    for places in SIDES.values():
        lattice[places][is_solid & (lattice[places] == OPEN)] = WALL
    return lattice, notes


def _has_ends_side_by_side(blocks: Blocks) -> bool:
    """Whether the start and a goal are so near that a lattice has no two cells for them."""
    starts, goals = np.argwhere(blocks == START)[:1], np.argwhere(blocks == GOAL)
    return bool(len(starts) and (np.abs(goals - starts).sum(axis=1) == 1).any())


def loaded(drawing: Drawing, replaced: Collection[str] = ()) -> Loaded:
    """The maze of a drawing. An end that is `replaced` by the caller need not be in it."""
    field = _Field(drawing.lattice)
    ends = _Ends(drawing, field, replaced)
    maze = Maze(field.cells, ends.start, ends.goals[0])
    notes = [*ends.notes, *drawing.notes]
    if len(ends.goals) > 1:
        maze = maze.with_ends(goal=Passages(maze).nearest(maze.start, ends.goals))
        notes.insert(len(ends.notes), f"the nearest of {len(ends.goals)} goals is taken")
    if field.width != field.height:
        notes.append(f"its {field.width} × {field.height} cells are padded to a square")
    what = (
        f"read {drawing.kind} of size {maze.size}, with the start at {maze.start} and the goal at {maze.goal}"
    )
    return Loaded(maze, "; ".join([what, *notes]))


class _Field:
    """The cells of a lattice. A rectangle is padded to a square with closed cells, above or on the right."""

    def __init__(self, lattice: Blocks) -> None:
        self._lattice = lattice
        self.height, self.width = (side // 2 for side in lattice.shape)
        size = checked_size(max(self.width, self.height))
        is_wall = lattice == WALL
        is_wall[[0, -1]] = is_wall[:, [0, -1]] = True
        for places in SIDES.values():
            is_wall[places] |= is_wall[CELLS]
        rows = np.zeros((self.height, self.width), np.uint8)
        for side, places in SIDES.items():
            rows |= is_wall[places] * np.uint8(side)
        self.cells = np.full((size, size), ALL_SIDES, np.uint8)
        self.cells[: self.width, : self.height] = rows[::-1].T

    def cell_at(self, place: Place) -> Cell:
        """A place in the outer wall stands for the cell inside it."""
        row, column = place
        return min(column // 2, self.width - 1), min((2 * self.height - row) // 2, self.height - 1)

    def places_of(self, mark: int) -> list[Place]:
        return [(row, column) for row, column in np.argwhere(self._lattice == mark).tolist()]

    def is_on_rim(self, place: Place) -> bool:
        return place[0] in (0, 2 * self.height) or place[1] in (0, 2 * self.width)

    def openings(self) -> list[list[Place]]:
        """Each unbroken gap in the outer wall, from the top down."""
        bottom, right = 2 * self.height, 2 * self.width
        rim = [
            *((0, column) for column in range(right)),
            *((row, right) for row in range(bottom)),
            *((bottom, column) for column in range(right, 0, -1)),
            *((row, 0) for row in range(bottom, 0, -1)),
        ]
        is_wall = [self._lattice[place] == WALL for place in rim]
        first_wall = is_wall.index(True) if any(is_wall) else 0
        rim = rim[first_wall:] + rim[:first_wall]  # so that no gap is cut in two
        gaps = []
        for is_gap, places in groupby(rim, lambda place: bool(self._lattice[place] != WALL)):
            beside_cells = sorted((row, column) for row, column in places if row % 2 or column % 2)
            if is_gap and beside_cells:
                gaps.append(beside_cells)
        return sorted(gaps)

    def usual_start(self) -> Cell:
        """The bottom left cell, or if that is solid, the first that has a way out."""
        if self._lattice[-2, 1] != WALL:
            return 0, 0
        return divmod(int((self.cells != ALL_SIDES).argmax()), len(self.cells))

    def central_cells(self) -> list[Cell]:
        xs, ys = ({(side - 1) // 2, side // 2} for side in (self.width, self.height))
        return list(product(xs, ys))


class _Ends:
    """The start and the possible goals: by the marks, or else by the openings, or else by custom."""

    def __init__(self, drawing: Drawing, field: _Field, replaced: Collection[str]) -> None:
        self._drawing = drawing
        self._field = field
        self._is_contest = drawing.is_micromouse and (field.width, field.height) in _CONTEST_SIZES
        self.notes: list[str] = []
        starts, goals = self._marked(START), self._marked(GOAL)
        if len(starts) > 1:
            where = self._where(field.places_of(START))
            raise InputError(f"there are {len(starts)} starts{where}; keep one")
        openings = self._free_openings(starts + goals)
        unmarked = [end for end, cells in (("start", starts), ("goal", goals)) if not cells]
        if unmarked and self._can_serve(openings, unmarked):
            cells = [field.cell_at(opening[0]) for opening in openings]
            starts = starts or [cells.pop(0)]
            goals = goals or cells
            self.notes.append(f"for the {' and the '.join(unmarked)}, it takes the outer wall's openings")
        else:
            self._check_short_lines(openings)
            if set(unmarked) - set(replaced):
                self._check_custom(unmarked, openings)
            starts, goals = self._by_custom(starts, goals)
        self.start = starts[0]
        self.goals = [cell for cell in goals if cell != self.start]
        if not self.goals:
            raise InputError(f"the start and the goal are both in the cell {self.start}; move one")

    def _marked(self, mark: int) -> list[Cell]:
        places = self._field.places_of(mark)
        for place in places:
            if place[0] % 2 != place[1] % 2 and not self._field.is_on_rim(place):
                self.notes.append(f"a mark between two cells counts for {self._field.cell_at(place)}")
                break
        return list(dict.fromkeys(map(self._field.cell_at, places)))

    def _free_openings(self, marked: list[Cell]) -> list[list[Place]]:
        """Those that lead to no marked cell. Two that lead to one corner cell count once."""
        taken, free = set(marked), []
        for opening in self._field.openings():
            cells = set(map(self._field.cell_at, opening))
            if not cells & taken:
                free.append(opening)
                taken |= cells
        return free

    def _can_serve(self, openings: list[list[Place]], unmarked: list[str]) -> bool:
        """A marked start may have two ways out, of which the nearer then counts."""
        is_enough = len(openings) == len(unmarked) or (unmarked == ["goal"] and len(openings) == 2)
        return is_enough and all(len(opening) <= _WIDEST_OPENING for opening in openings)

    def _check_short_lines(self, unused: list[list[Place]]) -> None:
        if self._is_contest or not self._drawing.short_lines:
            return
        for opening in unused:
            for row, _ in opening:
                if row % 2 and self._drawing.lines[row] in self._drawing.short_lines:
                    raise InputError(
                        f"line {self._drawing.lines[row]} ends before the outer wall; complete it"
                    )

    def _check_custom(self, unmarked: list[str], openings: list[list[Place]]) -> None:
        """Refuse a drawing that seems to mean other ends than the usual ones."""
        drawing = self._drawing
        lack = f"its {' and its '.join(unmarked)} cannot be told"
        if openings and not self._is_contest:
            where = self._where([opening[0] for opening in openings])
            if any(len(opening) > _WIDEST_OPENING for opening in openings):
                raise InputError(f"its outer wall is wide open{where}, so {lack}; {drawing.advice}")
            amount = counted(len(openings), "opening")
            raise InputError(f"its outer wall has {amount}{where}, so {lack}; {drawing.advice}")
        if len(unmarked) == 1 and not drawing.is_micromouse:
            where = self._where(self._field.places_of(START) + self._field.places_of(GOAL))
            raise InputError(f"only one end is marked{where}, so {lack}; {drawing.advice}")
        if drawing.hides_ends:
            raise InputError(f"it has colours that are no marks, so {lack}; {drawing.advice}")

    def _by_custom(self, starts: list[Cell], goals: list[Cell]) -> tuple[list[Cell], list[Cell]]:
        field = self._field
        far_corner = field.width - 1, field.height - 1
        if not starts:
            starts = [far_corner if goals == [field.usual_start()] else field.usual_start()]
            self.notes.append("no start is marked, so a corner is taken")
        if not goals:
            goals = [cell for cell in field.central_cells() if cell not in starts] or [far_corner]
            self.notes.append("no goal is marked, so the centre is taken")
        return starts, goals

    def _where(self, places: list[Place]) -> str:
        """The lines of a text that have those places, as in " (lines 2, 5)"."""
        if not self._drawing.lines:
            return ""
        lines = sorted({self._drawing.lines[row] for row, _ in places})
        listed = ", ".join(map(str, lines[:5]))
        return f" (line {listed})" if len(lines) == 1 else f" (lines {listed})"
