"""The 1995 program, as its help file describes it. It talks only to xLib and Pascal's text I/O.

Read `lab`, `search`, `drawing` and `program` in that order. The names that the help file gives are public;
the others are the port's own scaffolding, and private.
"""

from .lab import RandomInt, Randomize, down, left, maxSize, right, startSeed, tLab, up
from .search import Init_Priority, Possible, tPrioTab

__all__ = [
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
    "tPrioTab",
    "up",
]
