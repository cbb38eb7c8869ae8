"""A search as data: its moves, and how it stood after each of them."""

from bisect import bisect_right
from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from operator import index
from typing import Literal, NamedTuple

from ..original.search import Init_Priority, ourOrder, tOrder
from .maze import Barrier, Cell, Maze, Side


class Kind(StrEnum):
    FORWARD = "forward"  # one level deeper into a recursion that goes by the priority table
    BACK = "back"  # out of such a level
    WALK = "walk"  # the trail grows, without recursion
    RETRACE = "retrace"  # it shrinks again
    WAVE = "wave"  # a cell is looked at, and the trail stays


_FORWARD, _BACK, _WALK, _RETRACE, _WAVE = Kind  # an enum's attributes are slow to read


class Move(NamedTuple):
    kind: Kind
    origin: Cell
    target: Cell


class Try(NamedTuple):
    """An entry of a priority table. A dead end was entered and left again; "taken" is the way on."""

    go: Side
    result: Barrier | Literal["visited", "dead-end", "taken", "untried"]


class Trace:
    """A solver calls `record` with each move. The figures are as in the result line, and always current."""

    def __init__(
        self,
        maze: Maze,
        solver: str,
        watch: Callable[["Trace"], None] | None = None,
        order: tOrder = ourOrder,
    ) -> None:
        self.maze, self.solver, self.order = maze, solver, order
        self.outcome = "unfinished"
        self.moves: list[Move] = []
        self.trail = [maze.start]
        self.depth = self.max_depth = 1
        self._watch = watch
        self._first_visits = {maze.start: 0}  # the step of each
        self._tips = [0]  # for each step, the step at which the trail reached the cell that is its tip

    def record(self, kind: Kind, origin: Cell, target: Cell) -> None:
        tips = self._tips
        self.moves.append(Move(kind, origin, target))
        if kind is _BACK or kind is _RETRACE:
            self.depth -= kind is _BACK
            self.trail.pop()
            tips.append(tips[tips[-1] - 1])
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

    @property
    def visited(self) -> int:
        return len(self._first_visits)

    @property
    def recurses(self) -> bool:
        """A start that is walled in counts too: its priority table tells why, whatever the solver."""
        return not self.moves or self.moves[0].kind is _FORWARD

    @property
    def path(self) -> list[Cell] | None:
        """The trail to the goal. That of a recursion has its loops cut out as they close."""
        if self.outcome != "found":
            return None
        if not self.recurses:
            return list(self.trail)
        kept: dict[Cell, None] = {}
        for cell in self.trail:
            while cell in kept:
                kept.popitem()
            kept[cell] = None
        return list(kept)

    @property
    def path_length(self) -> int | None:
        return len(path) - 1 if (path := self.path) else None

    def step(self, number: int) -> "Step":
        """After so many moves: from 0 to `len(moves)`, which is also -1."""
        if not -len(self._tips) <= index(number) < len(self._tips):
            raise IndexError(f"there is no step {number}; the steps are 0 to {len(self.moves)}")
        return Step(self, index(number) % len(self._tips))

    def __repr__(self) -> str:
        return f"<Trace of {self.solver}: {self.outcome} after {len(self.moves)} moves>"

    def _repr_png_(self) -> bytes:
        from .pictures import png

        return png(self.maze, self.path)


class Step:
    """How a search stood after `number` moves, of which `move` is the last."""

    def __init__(self, trace: Trace, number: int) -> None:
        self._trace, self.number = trace, number
        self.move = trace.moves[number - 1] if number else None
        self.cell = self._reached_at(number)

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
        return self._trace._first_visits.get(cell, self.number + 1) <= self.number

    def tries(self, level: int = -1) -> list[Try]:
        """The priority table of `stack[level]`. That of the deepest level includes the move to come."""
        trace = self._trace
        if not trace.recurses:
            return []
        if level != -1:  # that level stands as it did just before it went deeper
            last = [*self._entries[1:], self.number + 1][level]
            return Step(trace, last - 1).tries()

        dead_ends, step = set(), self.number
        while step and trace.moves[step - 1].kind is _BACK:
            dead_ends.add(trace.moves[step - 1].origin)
            step = trace._tips[step - 1] - 1
        coming = trace.moves[self.number] if self.number < len(trace.moves) else None
        is_through = coming is not None or trace.outcome == "no-path"

        tries: list[Try] = []
        for go in (Side(entry.go) for entry in Init_Priority(*self.cell, *trace.maze.goal, trace.order)):
            there = go.of(self.cell)
            if there in dead_ends:
                dead_ends.remove(there)
                tries.append(Try(go, "dead-end"))
            elif coming == (_FORWARD, self.cell, there):
                is_through = False
                tries.append(Try(go, "taken"))
            elif is_through or dead_ends:
                tries.append(Try(go, trace.maze.barrier(self.cell, go) or "visited"))
            else:
                tries.append(Try(go, "untried"))
        return tries

    def __repr__(self) -> str:
        return f"<Step {self.number} at {self.cell}>"

    @cached_property
    def _entries(self) -> list[int]:
        """The step at which the trail reached each of its cells."""
        tips = self._trace._tips
        entries = [step := tips[self.number]]
        while step:
            entries.append(step := tips[step - 1])
        return entries[::-1]

    def _reached_at(self, step: int) -> Cell:
        return self._trace.moves[step - 1].target if step else self._trace.maze.start
