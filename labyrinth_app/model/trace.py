"""A search as data: its moves, and how it stood after each of them."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cached_property, partial
from typing import Literal, NamedTuple, TypeVar

from riscos_compat import InputError
from riscos_compat.errors import bad_argument, checked_whole

from ..original import ourOrder
from .maze import Barrier, Maze, check_maze
from .tries import OUR_TRIES, SearchOrder, Tries
from .walls import OFFSET, Cell, Side, checked_cell

_Place = TypeVar("_Place")

_SOLVERS_WITH_A_TABLE = "possible", "by-direction"
_SIDE_TOWARDS = {offset: Side(go) for go, offset in OFFSET.items()}

# A solver is stopped after so many moves, and so many more for each cell. Ours need up to 8 for each cell.
_MOST_MOVES, _MOST_MOVES_A_CELL = 250_000, 16


class Kind(StrEnum):
    FORWARD = "forward"  # one level deeper into a recursion
    BACK = "back"  # out of such a level
    WALK = "walk"  # the trail grows, without recursion
    RETRACE = "retrace"  # it shrinks again
    WAVE = "wave"  # a cell is looked at, and the trail stays

    @classmethod
    def _missing_(cls, value: object) -> "Kind":
        raise bad_argument("the kind of a move", "a Kind", value)


_FORWARD, _BACK, _WALK, _RETRACE, _WAVE = Kind  # an enum's attributes are slow to read


class Move(NamedTuple):
    kind: Kind
    origin: Cell
    target: Cell

    @property
    def side(self) -> Side | None:
        """The direction of the move, or None if its cells are no neighbours."""
        return _SIDE_TOWARDS.get((self.target[0] - self.origin[0], self.target[1] - self.origin[1]))


_as_move = partial(tuple.__new__, Move)  # in half the time that `Move(...)` takes


class Try(NamedTuple):
    """An entry of a priority table. A dead end was entered and left again; "taken" is the way on."""

    go: Side
    result: Barrier | Literal["visited", "dead-end", "taken", "untried"]


def without_loops(trail: Iterable[_Place]) -> list[_Place]:
    """Each loop is cut out as it closes."""
    kept: dict[_Place, None] = {}
    for place in trail:
        while place in kept:
            kept.popitem()
        kept[place] = None
    return list(kept)


class Trace:
    """A solver calls `record` with each move. The figures are as in the result line, and always current."""

    def __init__(
        self,
        maze: Maze,
        solver: str,
        watch: Callable[["Trace"], None] | None = None,
        order: SearchOrder = ourOrder,
    ) -> None:
        check_maze(maze)
        self.maze = maze
        self.solver = solver
        self.order = order
        self.outcome = "unfinished"
        self.moves: list[Move] = []
        self.trail = [maze.start]
        self.depth = self.max_depth = 1
        self._watch = watch
        self._first_visits = {maze.start: 0}  # the step of each
        self._tips = [0]  # for each step, the step at which the trail reached the cell that is its tip
        self._keeps_to_the_table = True

    def record(self, kind: Kind, origin: Cell, target: Cell) -> None:
        """Add a move. One that the maze or the trail does not allow raises InputError."""
        move = Move(Kind(kind), checked_cell(origin, "a move's origin"), checked_cell(target, "its target"))
        if fault := self._fault_of(move):
            raise InputError(f"the solver {self.solver} moves from {move.origin} to {move.target}, {fault}")
        if len(self.moves) >= _MOST_MOVES + _MOST_MOVES_A_CELL * self.maze.size**2:
            raise InputError(f"the solver {self.solver} has made {len(self.moves):,} moves and does not end")
        self._keeps_to_the_table = self._keeps_to_the_table and self._follows_the_table(move)
        self.append(*move)

    def append(self, kind: Kind, origin: Cell, target: Cell) -> None:
        """Add a move without any check, as the port's own solvers do."""
        tips = self._tips
        self.moves.append(_as_move((kind, origin, target)))
        if kind is _BACK or kind is _RETRACE:
            self.trail.pop()
            tips.append(tips[tips[-1] - 1])
            if kind is _BACK:
                self.depth -= 1
        else:
            self._first_visits.setdefault(target, len(tips))
            if kind is _WAVE:
                tips.append(tips[-1])
            else:
                self.trail.append(target)
                tips.append(len(tips))
            if kind is _FORWARD:
                self.depth += 1
                if self.depth > self.max_depth:
                    self.max_depth = self.depth
        if self._watch:
            self._watch(self)

    @cached_property
    def tries(self) -> Tries:
        if self.order == ourOrder:
            return OUR_TRIES
        return self.order if isinstance(self.order, Tries) else Tries.of(self.order)

    @property
    def visited(self) -> int:
        return len(self._first_visits)

    @property
    def length(self) -> int:
        return len(self.moves)

    @property
    def recurses(self) -> bool:
        if not self.moves:  # the start is walled in
            return self.solver in _SOLVERS_WITH_A_TABLE
        return self.moves[0].kind is _FORWARD

    @property
    def has_table(self) -> bool:
        """Whether it is a recursion that tries the directions as the priority table orders them."""
        return self.recurses and self._keeps_to_the_table

    @property
    def path(self) -> list[Cell] | None:
        """The trail to the goal. That of a recursion has its loops cut out."""
        if self.outcome != "found":
            return None
        return without_loops(self.trail) if self.recurses else list(self.trail)

    @property
    def path_length(self) -> int | None:
        path = self.path
        return len(path) - 1 if path else None

    def step(self, number: int) -> "Step":
        """How it stood after so many moves: from 0 to `len(moves)`, which is also -1."""
        steps = len(self._tips)
        if not -steps <= checked_whole("the step", number) < steps:
            raise InputError(f"there is no step {number}; the steps are 0 to {len(self.moves)}")
        return Step(self, int(number) % steps)

    def table_at(self, cell: Cell) -> list[Side]:
        """The directions in the order in which the 1995 search tries them there."""
        return [Side(go) for go in self.tries.at(cell, self.maze.goal)]

    def __repr__(self) -> str:
        return f"<Trace of {self.solver}: {self.outcome} after {len(self.moves)} moves>"

    def _fault_of(self, move: Move) -> str | None:
        if move.kind is _WAVE:
            if move.origin not in self._first_visits:
                return "but has not been on the first"
        elif move.origin != self.trail[-1]:
            return f"but stands on {self.trail[-1]}"
        if not move.side:
            return "which is no neighbour"
        if barrier := self.maze.barrier(move.origin, move.side):
            return "which is outside the field" if barrier == "edge" else "through a wall"
        if move.kind in (_BACK, _RETRACE) and self.trail[-2:-1] != [move.target]:
            return "which is not back along its trail"
        if move.kind is _BACK and self.depth == 1:
            return "out of a level that it has not entered"
        return None

    def _follows_the_table(self, move: Move) -> bool:
        """Whether each direction that comes before the move in the table is barred or has been visited."""
        if move.kind not in (_FORWARD, _BACK):
            return False
        for go in self.table_at(move.origin):
            if move.kind is _FORWARD and go is move.side:
                break
            if not self.maze.barrier(move.origin, go) and go.of(move.origin) not in self._first_visits:
                return False
        return True


class Step:
    """How a search stood after `number` moves, of which `move` is the last. `cell` is where that led."""

    def __init__(self, trace: Trace, number: int) -> None:
        self._trace = trace
        self.number = number
        self.move = trace.moves[number - 1] if number else None
        self.cell = self.move.target if self.move else trace.maze.start

    @cached_property
    def trail(self) -> list[Cell]:
        moves = self._trace.moves
        return [self._trace.maze.start] + [moves[step - 1].target for step in self._entries[1:]]

    @property
    def stack(self) -> list[Cell]:
        """The cell of each level of the recursion, the start's first. Other solvers have none."""
        return self.trail if self._trace.recurses else []

    @property
    def depth(self) -> int:
        return len(self._entries) if self._trace.recurses else 1

    @property
    def visited(self) -> int:
        return bisect_right(list(self._trace._first_visits.values()), self.number)

    def has_visited(self, cell: Cell) -> bool:
        first_visit = self._trace._first_visits.get(self._trace.maze.inside(cell))
        return first_visit is not None and first_visit <= self.number

    def tries(self, level: int = -1) -> list[Try]:
        """The priority table of `stack[level]`. That of the deepest level includes the move to come."""
        level = checked_whole("the level", level)
        if not self._trace.has_table:
            return []
        if level == -1:
            return self._deepest_tries()
        checked_whole("the level", level, -self.depth, self.depth - 1)
        went_deeper_at = [*self._entries[1:], self.number + 1][level]
        return Step(self._trace, went_deeper_at - 1).tries()  # the level stands as it did just before

    def __repr__(self) -> str:
        return f"<Step {self.number} at {self.cell}>"

    def _deepest_tries(self) -> list[Try]:
        trace = self._trace
        dead_ends = self._dead_ends()
        coming = trace.moves[self.number] if self.number < len(trace.moves) else None
        has_been_tried = coming is not None or trace.outcome == "no-path"
        tries: list[Try] = []
        for go in trace.table_at(self.cell):
            there = go.of(self.cell)
            if there in dead_ends:
                dead_ends.remove(there)
                tries.append(Try(go, "dead-end"))
            elif coming == (_FORWARD, self.cell, there):
                has_been_tried = False  # the entries after this one
                tries.append(Try(go, "taken"))
            elif has_been_tried or dead_ends:
                tries.append(Try(go, trace.maze.barrier(self.cell, go) or "visited"))
            else:
                tries.append(Try(go, "untried"))
        return tries

    def _dead_ends(self) -> set[Cell]:
        """The neighbours from which the search has come back to this level."""
        moves, tips = self._trace.moves, self._trace._tips
        dead_ends = set()
        step = self.number
        while step and moves[step - 1].kind is _BACK:
            dead_ends.add(moves[step - 1].origin)
            step = tips[step - 1] - 1  # just before it went in there
        return dead_ends

    @cached_property
    def _entries(self) -> list[int]:
        """The step at which the trail reached each of its cells."""
        tips = self._trace._tips
        step = tips[self.number]
        entries = [step]
        while step:
            step = tips[step - 1]
            entries.append(step)
        return entries[::-1]
