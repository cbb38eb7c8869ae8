"""Values as text, and text as values, by the rules of ISO 7185."""

import math
from decimal import ROUND_HALF_UP, Decimal, localcontext

from .._limits import FIELD_WIDTH, MAXINT, MININT
from .clock import spend
from .files import Text
from .memory import Block
from .stops import Stopped

# The standard leaves these open, and Acorn's are not known.
INTEGER_WIDTH = 11
BOOLEAN_WIDTH = 5
REAL_WIDTH = 22

_BESIDE_THE_DECIMALS = len("-1.e+00")
_DIGITS = "0123456789"


def _checked(width: int) -> int:
    if width > FIELD_WIDTH:
        raise Stopped(f"the width {width} is over the limit of {FIELD_WIDTH:,}")
    return width


def of_integer(value: int, width: int = INTEGER_WIDTH) -> str:
    return f"{value:d}".rjust(_checked(width))


def of_character(code: int, width: int = 1) -> str:
    return of_string([code]).rjust(_checked(width))


def of_boolean(value: bool, width: int = BOOLEAN_WIDTH) -> str:
    return _fitted("true" if value else "false", width)


def of_string(codes: Block, width: int | None = None) -> str:
    text = "".join(chr(code % 256) for code in codes)
    return text if width is None else _fitted(text, width)


def _fitted(text: str, width: int) -> str:
    return text[: max(width, 0)].rjust(_checked(width))


def of_real(value: float, width: int = REAL_WIDTH, decimals: int | None = None) -> str:
    if decimals is None:
        return _floating_point(value, max(_checked(width) - _BESIDE_THE_DECIMALS, 1))
    digits = _digits(value, f".{max(_checked(decimals), 0)}f")
    is_negative = value < 0 and float(digits) > 0
    return f"-{digits}".rjust(_checked(width)) if is_negative else digits.rjust(_checked(width))


def _floating_point(value: float, decimals: int) -> str:
    digits, exponent = _digits(value, f".{decimals}e").split("e")
    sign = "-" if value < 0 else " "
    return f"{sign}{digits}e{int(exponent) if value else 0:+03d}"


def _digits(value: float, form: str) -> str:
    """Python would round a half to the even digit."""
    with localcontext(rounding=ROUND_HALF_UP):
        return format(Decimal(abs(value)), form)


def read_integer(file: Text) -> int:
    _skip_blanks(file)
    number = float(_signed_digits(file))  # which is exact for an integer, and copes with any length
    if not MININT <= number <= MAXINT:
        raise Stopped("the number that was read is too large for an integer")
    return int(number)


def read_real(file: Text) -> float:
    _skip_blanks(file)
    text = _signed_digits(file)
    if _taken(file, "."):
        text += "." + _digit_sequence(file)
    if _taken(file, "eE"):
        text += "e" + _signed_digits(file)
    if math.isinf(float(text)):
        raise Stopped("the number that was read is too large")
    return float(text)


def _skip_blanks(file: Text) -> None:
    while _taken(file, " \t"):
        pass


def _signed_digits(file: Text) -> str:
    return _taken(file, "+-") + _digit_sequence(file)


def _digit_sequence(file: Text) -> str:
    digits = "".join(iter(lambda: _taken(file, _DIGITS), ""))
    if not digits:
        raise Stopped(f"the input is not a number: {file.next_character()!r} stands where a digit should")
    return digits


def _taken(file: Text, characters: str) -> str:
    """The next character, if it is one of those."""
    character = file.next_character()
    if character not in characters:
        return ""
    spend(1)
    file.get()
    return character
