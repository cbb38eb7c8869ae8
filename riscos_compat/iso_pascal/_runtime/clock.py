"""The virtual time that a program's own code takes. Nothing of it is measured.

A step is a statement, an operator or an operand. Each is taken for two instructions of an 8 MHz ARM2.
"""

from ..._machine import current

_STEP = 0.5e-6  # seconds

CALL = 10  # steps
TURN = 4  # of a loop
CELLS_TO_A_STEP = 8  # of variables that a call sets to 0
SLICE = 2000  # the steps that a program takes before it tells the machine


def spend(steps: int) -> None:
    current().work(steps * _STEP)


def next_slice(steps_left: int) -> int:
    """The slice is used up, or overdrawn."""
    spend(SLICE - steps_left)
    return SLICE
