"""The 1995 program, as its help file describes it. It talks only to xLib and Pascal's run time.

Read `lab`, `search`, `drawing` and `program` in that order.
"""

import math
from collections.abc import Callable
from functools import wraps

from riscos_compat.pascal import Check_Type, In_Range, With_Stack
from riscos_compat.xlib import startSeed

from . import search as _search
from .lab import (
    Init_Lab,
    Init_Points,
    RandomInt,
    Randomize,
    down,
    left,
    maxSize,
    minSize,
    offset,
    opposite,
    right,
    tLab,
    tMaze,
    up,
)
from .search import Search, Stop, ourOrder, tOrder, tPrioTab, tSearch, tStep

__all__ = [
    "Init_Lab",
    "Init_Points",
    "Init_Priority",
    "Possible",
    "RandomInt",
    "Randomize",
    "Search",
    "Stop",
    "down",
    "left",
    "maxSize",
    "minSize",
    "offset",
    "opposite",
    "ourOrder",
    "right",
    "startSeed",
    "tLab",
    "tMaze",
    "tOrder",
    "tPrioTab",
    "tSearch",
    "up",
]


# Inside the program, its types are taken on trust. A caller from outside gets them checked, and a stack.


@wraps(_search.Init_Priority)
def Init_Priority(ax: int, ay: int, fx: int, fy: int, order: tOrder = ourOrder) -> tPrioTab:
    Check_Type("the order", order, tOrder)
    for coordinate in ax, ay, fx, fy:
        In_Range("a coordinate", coordinate, -math.inf)
    return _search.Init_Priority(ax, ay, fx, fy, order)


@wraps(_search.Possible)
def Possible(
    ax: int, ay: int, fx: int, fy: int, lab: tLab, search: tSearch, Step: tStep, order: tOrder = ourOrder
) -> bool:
    Check_Type("the field", lab, tLab)
    Check_Type("the search", search, tSearch)
    Check_Type("Step", Step, Callable)  # type: ignore[arg-type]
    Check_Type("the order", order, tOrder)
    ends = [In_Range("a coordinate", coordinate, 0, lab.size - 1) for coordinate in (ax, ay, fx, fy)]
    return With_Stack(lab.size**2, _search.Possible, *ends, lab, search, Step, order)
