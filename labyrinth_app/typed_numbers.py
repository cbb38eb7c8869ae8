"""The one parser of numbers that are typed: on a command line, in an address or into a menu."""

import math
import re

from riscos_compat import InputError

from .values import LONGEST_QUOTATION

_MOST_DIGITS = 99
_LARGEST_PART = 1 << 64


def _refusal(text: str, wanted: str) -> InputError:
    return InputError(f"{text[:LONGEST_QUOTATION]!r} is not {wanted}")


def whole_number(text: str, low: int, high: int | None = None) -> int:
    digits = text.strip().removeprefix("+")
    is_whole = digits.isdecimal() and len(digits) <= _MOST_DIGITS
    if not (is_whole and low <= int(digits) <= (math.inf if high is None else high)):
        limits = f"of {low} or more" if high is None else f"from {low} to {high}"
        raise _refusal(text, f"a whole number {limits}")
    return int(digits)


def real_number(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise _refusal(text, "a number")
    return number


def positive_number(text: str) -> float:
    number = real_number(text)
    if number <= 0:
        raise _refusal(text, "a number above 0")
    return number


def whole_numbers(text: str, form: str) -> list[int]:
    """Several with commas between them, as many as a form such as "X,Y" has."""
    if text.count(",") != form.count(","):
        raise InputError(f"{text[:LONGEST_QUOTATION]!r} does not have the form {form}")
    return [whole_number(part, 0, _LARGEST_PART) for part in text.strip("()[] ").split(",")]


def real_numbers(text: str) -> list[float]:
    """Any number of them, with commas, semicolons, brackets or spaces between them."""
    return [real_number(part) for part in re.findall(r"[^,;()\[\]\s]+", text)]
