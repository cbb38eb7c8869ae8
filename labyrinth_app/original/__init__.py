"""The 1995 program, as its help file describes it. It talks only to xLib and Pascal's run time.

Read `lab`, `search`, `drawing` and `program` in that order. The rest of the port imports this page alone.
"""

import math
from collections.abc import Callable
from functools import wraps

from riscos_compat.pascal import Check_Type, In_Range, With_Stack
from riscos_compat.xlib import startSeed

from . import search as _search
from .drawing import (
    Draw_Lab,
    Draw_Stretch,
    Fill,
    Ink,
    Inside,
    markerMargin,
    ourDrawing,
    tColour,
    tColours,
    tDrawing,
    tGrid,
    trailMargin,
)
from .lab import (
    Init_Lab,
    Init_Maze,
    Init_Points,
    RandomInt,
    Randomize,
    Stuck,
    down,
    left,
    maxDraws,
    maxSize,
    minSize,
    offset,
    opposite,
    right,
    tLab,
    tMaker,
    tMaze,
    up,
)
from .orders import ourOrder, tOrder
from .program import Ask_Another, Ask_Size, Check_Escape, Labyrinth, Lines, Play, tScreen
from .search import Search, Stop, tPrio, tPrioTab, tResult, tSearch, tSolver, tStep

# Those that the documentation shows.
__all__ = [
    *("Init_Lab", "Init_Points", "Init_Priority", "Possible", "RandomInt", "Randomize"),
    *("down", "left", "maxSize", "right", "startSeed", "tLab", "tOrder", "tPrioTab", "tSearch", "up"),
]

# Inside the program, its types are taken on trust. A caller from outside gets them checked, and a stack.


@wraps(_search.Init_Priority)
def Init_Priority(ax: int, ay: int, fx: int, fy: int, order: tOrder = ourOrder) -> tPrioTab:
    ends = [In_Range("a coordinate", coordinate, -math.inf) for coordinate in (ax, ay, fx, fy)]
    return _priority(order)(*ends)


@wraps(_search.Possible)
def Possible(
    ax: int, ay: int, fx: int, fy: int, lab: tLab, search: tSearch, Step: tStep, order: tOrder = ourOrder
) -> bool:
    Check_Type("the field", lab, tLab)
    Check_Type("the search", search, tSearch)
    Check_Type("Step", Step, Callable)  # type: ignore[arg-type]
    ends = [In_Range("a coordinate", coordinate, 0, lab.size - 1) for coordinate in (ax, ay, fx, fy)]
    return With_Stack(lab.size**2, _search.Possible, *ends, lab, search, Step, _priority(order))


def _priority(order: tOrder) -> _search.tPriority:
    Check_Type("the order", order, tOrder)
    return _search.Init_Priority if order == ourOrder else order.Init_Priority
