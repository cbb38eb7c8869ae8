"""The 1995 program, as its help file describes it. It talks only to xLib and Pascal's run time.

Read `lab`, `search`, `drawing` and `program` in that order.
"""

from functools import wraps

from riscos_compat.pascal import With_Stack
from riscos_compat.xlib import startSeed

from . import search as _search
from .lab import Init_Lab, Init_Points, RandomInt, Randomize, down, left, maxSize, right, tLab, up
from .search import Init_Priority, ourOrder, tOrder, tPrioTab, tSearch, tStep

__all__ = [
    "Init_Lab",
    "Init_Points",
    "Init_Priority",
    "Possible",
    "RandomInt",
    "Randomize",
    "down",
    "left",
    "maxSize",
    "right",
    "startSeed",
    "tLab",
    "tOrder",
    "tPrioTab",
    "tSearch",
    "up",
]


@wraps(_search.Possible)
def Possible(
    ax: int, ay: int, fx: int, fy: int, lab: tLab, search: tSearch, Step: tStep, order: tOrder = ourOrder
) -> bool:
    # A caller from outside the program has claimed no stack.
    return With_Stack(
        lab.size**2, _search.Possible, int(ax), int(ay), int(fx), int(fy), lab, search, Step, order
    )
