"""The errors that stop a run."""

from typing import NoReturn

from .._limits import DEEPEST, STACK

_OFFER = "if the program was compiled without checks, add --unchecked"


class Stopped(Exception):
    """Its text is the cause. The line is found from the traceback."""


def failed_check(cause: str) -> Stopped:
    """An error that a program compiled without checks would have passed over."""
    return Stopped(f"{cause}; {_OFFER}")


def out_of_range(value: int, low: int, high: int) -> NoReturn:
    raise failed_check(f"the value {value:d} is outside its range {low}..{high}")


def bad_index(value: int, low: int, high: int) -> NoReturn:
    raise failed_check(f"the index {value:d} is outside its range {low}..{high}")


def bad_packing(value: int, low: int, high: int) -> NoReturn:
    raise Stopped(f"from the index {value:d} on, the array has no room for the packed one")


def no_branch(value: int) -> NoReturn:
    raise failed_check(f"this `case` has no branch for the value {value:d}")


def no_result() -> NoReturn:
    raise failed_check("this function has ended without a result")


def changed_control() -> NoReturn:
    raise Stopped("a routine has changed the variable that counts this `for` loop")


def bad_pointer(pointer: object) -> NoReturn:
    if pointer == 0:
        raise Stopped("the pointer is nil")
    raise disposed()


def disposed() -> Stopped:
    return Stopped("a variable is used after `dispose`")


def stack_overflow() -> NoReturn:
    raise Stopped(f"the stack has overflowed; it holds {STACK:,} values, or at most {DEEPEST:,} calls")
