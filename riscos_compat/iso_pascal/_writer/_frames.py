"""What the writer keeps in mind about the routine at hand, and the names that it gives to things.

Each routine becomes a function inside that of its parent. Its first parameter is the room left on the stack.
"""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from .. import _limits
from .._faults import Faults
from .._runtime import clock
from .._symbols import Routine, Variable
from .._types import File, is_structured
from . import _python as py

_Result = TypeVar("_Result")

RUN = "run"  # the `Run`
ROOM = "room"
STEPS_LEFT = "steps_left"  # of the slice of time
LAST = "last"  # a value that is needed again at once


@dataclass
class Frame:
    routine: Routine
    assigned: set[str] = field(default_factory=set)  # the names of outer routines that it assigns to
    temporaries: int = 0
    loops: int = 0  # that the writer is within

    # Copies of arrays and records take room on the stack until their statement is over.
    copying: int = 0
    most_copying: int = 0
    conformant_copies: list[py.Value] = field(default_factory=list)


def is_in_cells(variable: Variable) -> bool:
    """If not, it is a plain Python variable."""
    is_never_plain = is_structured(variable.type) or isinstance(variable.type, File)
    return is_never_plain or variable.is_reference or variable.is_lent


def of_run(attribute: str) -> ast.expr:
    return py.attribute(py.name(RUN), attribute)


class FrameWriter:
    frame: Frame

    def __init__(self, faults: Faults, *, is_checked: bool, counts_levels: bool) -> None:
        self.fault = faults.at
        self.is_checked = is_checked
        self.counts_levels = counts_levels
        self.steps = 0  # of the code that has been written since its time was last charged
        self.calls = 0  # of routines, in all that has been written
        self.line = 1  # of the statement at hand
        self._numbers: dict[object, int] = {}
        self._unspoken = 0

    def count_unspoken(self, words: int) -> None:
        """Count code that stands for no word of the source. A few words can ask for a great deal of it."""
        self._unspoken += words
        if self._unspoken > _limits.TOKENS:
            raise self.fault(self.line, "the program has too many variants or conformant arrays to translate")

    def name_of(self, thing: object, part: str = "") -> str:
        """Of a variable, a routine, or whatever else needs a name in Python."""
        number = self._numbers.setdefault(thing, len(self._numbers))
        return f"v{number}_{part}"

    def temporary(self) -> str:
        self.frame.temporaries += 1
        return f"t{self.frame.temporaries}"

    def assign(self, variable: Variable, value: py.Value) -> ast.stmt:
        name = self.name_of(variable)
        if variable.owner is not self.frame.routine:
            self.frame.assigned.add(name)
        return py.assign(name, value)

    def measured(self, write: Callable[[], _Result]) -> tuple[_Result, int]:
        """What `write` gives, and the steps of that code, which are not counted otherwise."""
        before = self.steps
        self.steps = 0
        written = write()
        steps = self.steps
        self.steps = before
        return written, steps

    def charge(self, steps: int) -> py.Code:
        """Let time pass. This is also what gives the window and Escape their turn."""
        is_used_up = py.compare(py.name(STEPS_LEFT), ast.Lt(), 0)
        next_slice = py.assign(STEPS_LEFT, py.call(clock.next_slice, py.name(STEPS_LEFT)))
        return [py.decrease(STEPS_LEFT, steps), py.if_(is_used_up, [next_slice])]
