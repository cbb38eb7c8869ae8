"""The Pascal text of `Possible`, from our reconstruction, and which of its lines a search is running."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from riscos_compat.pen import LETTER, Colour, Pen
from riscos_compat.vdu import Rect

from ..model import Cell, Kind, Trace

LINES = Path(__file__).with_name("possible.pas").read_text(encoding="ascii").splitlines()

_LINE_HEIGHT = 16
_MARGIN = 4
WIDTH = LETTER * max(map(len, LINES)) + 2 * _MARGIN
HEIGHT = _LINE_HEIGHT * len(LINES)


def _line_with(words: str) -> int:
    (number,) = [number for number, line in enumerate(LINES) if words in line]
    return number


_MARK = _line_with(".v := True")
_COUNT = _line_with("visited := ")
_IS_GOAL = _line_with("found := (ax = fx)")
_TABLE = _line_with("Init_Priority")
_IS_OPEN = _line_with("Is_Open")
_NEXT_X = _line_with("nx := ")
_NEXT_Y = _line_with("ny := ")
_IS_NEW = _line_with("If Not lab")
_DRAW_DARK = _line_with("darkBlue")
_CALL = _line_with("found := Possible")
_HAS_FOUND = _line_with("If found Then")
_LENGTHEN = _line_with("pathLength := ")
_DRAW_LIGHT = _line_with("lightBlue")
_RETURN = _line_with("Possible := found")


@dataclass(frozen=True)
class Moment:
    """A line has just run, on one level of the recursion. A variable that is None has no value yet."""

    line: int  # in `LINES`
    step: int  # the moves that have been drawn
    level: int
    here: Cell  # ax, ay
    goal: Cell  # fx, fy
    i: int | None = None
    there: tuple[int | None, int | None] = (None, None)  # nx, ny
    found: bool | None = None

    def variables(self) -> dict[str, str]:
        """As they are named and spelt in Pascal."""
        values: dict[str, tuple[int | None, ...]] = {
            "ax, ay": self.here,
            "fx, fy": self.goal,
            "i": (self.i,),
            "nx, ny": self.there,
            "found": (self.found,),
        }
        return {name: ", ".join(map(_spelt, each)) for name, each in values.items()}


def _spelt(value: int | None) -> str:
    return "?" if value is None else str(value)


def moments(trace: Trace) -> Iterator[Moment]:
    """Each statement of a short search in turn, except the two that only keep its loop going."""
    yield from _call(trace, trace.maze.start, level=1, step=0)


def _call(trace: Trace, here: Cell, level: int, step: int) -> Generator[Moment, None, Moment]:
    """The moments of one call. It returns the last."""
    now = Moment(_MARK, step, level, here, trace.maze.goal)
    yield now
    yield replace(now, line=_COUNT)
    now = replace(now, found=here == trace.maze.goal)
    yield replace(now, line=_IS_GOAL)
    yield replace(now, line=_TABLE)
    for i, side in enumerate(trace.table_at(here), 1):
        if now.found:
            break
        now = replace(now, i=i)
        yield replace(now, line=_IS_OPEN)
        if trace.maze.barrier(here, side):
            continue
        there = side.of(here)
        yield replace(now, line=_NEXT_X, there=(there[0], now.there[1]))
        now = replace(now, there=there)
        yield replace(now, line=_NEXT_Y)
        yield replace(now, line=_IS_NEW)
        next_move = trace.moves[now.step] if now.step < trace.length else None
        if next_move == (Kind.FORWARD, here, there):
            now = yield from _descend(trace, now, there)
    now = replace(now, line=_RETURN, i=None)  # ISO Pascal leaves it undefined after its loop
    yield now
    return now


def _descend(trace: Trace, now: Moment, there: Cell) -> Generator[Moment, None, Moment]:
    """The moments from the move into a neighbour until the search is back. It returns the last."""
    now = replace(now, step=now.step + 1)
    yield replace(now, line=_DRAW_DARK)
    yield replace(now, line=_CALL)
    below = yield from _call(trace, there, now.level + 1, now.step)
    now = replace(now, step=below.step, found=below.found)
    yield replace(now, line=_HAS_FOUND)
    if now.found:
        now = replace(now, line=_LENGTHEN)
    else:
        step_back = now.step + 1
        now = replace(now, line=_DRAW_LIGHT, step=step_back)
    yield now
    return now


def moment_at(trace: Trace, number: int) -> Moment:
    """The moment in which that move was drawn. Before the first move, that of the first line."""
    step = trace.step(number)
    if not step.move:
        return Moment(_MARK, 0, 1, trace.maze.start, trace.maze.goal)
    kind, origin, target = step.move
    if kind is Kind.FORWARD:
        line = _DRAW_DARK
        level = step.depth - 1  # the caller draws, before it calls
        here, there = origin, target
    else:
        line = _DRAW_LIGHT
        level = step.depth
        here, there = target, origin
    neighbours = [side.of(here) for side in trace.table_at(here)]
    i = neighbours.index(there) + 1  # Pascal counts from 1
    return Moment(line, number, level, here, trace.maze.goal, i, there, found=False)


def line_box(area: Rect, line: int) -> Rect:
    return area.placed(y=area.y0 + line * _LINE_HEIGHT, height=_LINE_HEIGHT)


def draw_line(pen: Pen, area: Rect, line: int, *, is_lit: bool) -> None:
    """One line of the text that fills the area."""
    box = line_box(area, line)
    pen.fill(box, Colour.ORANGE if is_lit else Colour.WHITE)
    pen.text(box.x0 + _MARGIN, box.y0, LINES[line])


def draw_listing(pen: Pen, area: Rect, lit: int | None) -> None:
    for line in range(len(LINES)):
        draw_line(pen, area, line, is_lit=line == lit)
