"""The operations that Python has in another form, or without their checks."""

import math
from typing import NoReturn

from .._limits import MAXINT, MININT, WORD
from .._tokens import signed
from .stops import Stopped, out_of_range

_SHIFT_BITS = 0xFF  # the ARM takes a shift from the lowest byte of a register


def quotient(dividend: int, divisor: int) -> int:
    """`div` rounds towards zero."""
    if (dividend < 0) == (divisor < 0):
        return dividend // divisor
    return -(-dividend // divisor)


def remainder(dividend: int, divisor: int) -> int:
    if divisor < 0:
        raise Stopped(f"`mod` needs a divisor above 0, not {divisor}")
    return dividend % divisor


def shifted_left(value: int, places: int) -> int:
    return value << (places & _SHIFT_BITS)


def shifted_right(value: int, places: int) -> int:
    """Zeros come in from the left."""
    return signed(value % WORD >> (places & _SHIFT_BITS))


def squared(value: float) -> float:
    return value * value


def logarithm(value: float) -> float:
    if value <= 0:
        raise Stopped(f"`ln` needs a number above 0, not {value:g}")
    return math.log(value)


def root(value: float) -> float:
    if value < 0:
        raise Stopped(f"`sqrt` needs a number of 0 or more, not {value:g}")
    return math.sqrt(value)


def exponential(value: float) -> float:
    try:
        return math.exp(value)
    except OverflowError:
        too_large(value)


def too_large(value: float) -> NoReturn:
    raise Stopped("a real number has become too large")


def truncated(value: float) -> int:
    if not MININT - 1 < value < MAXINT + 1:
        raise Stopped(f"{value:g} is too large for an integer")
    return int(value)


def rounded(value: float) -> int:
    """Halves go away from zero."""
    return truncated(value + math.copysign(0.5, value))


def turns(first: int, last: int, step: int, low: int, high: int) -> range:
    """The values of a `for` loop. If there are any, they must suit its variable."""
    values = range(first, last + step, step)
    if values and not low <= first <= high:
        out_of_range(first, low, high)
    if values and not low <= last <= high:
        out_of_range(last, low, high)
    return values
