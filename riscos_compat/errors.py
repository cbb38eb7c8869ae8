"""The errors that are meant for a person to read, and the checks of arguments that raise them."""

import math
import os
import reprlib
import unicodedata
from numbers import Real
from operator import index
from pathlib import Path
from typing import Any


class InputError(ValueError):
    """Bad usage, a bad file or a missing facility. Its text is one sentence that names cause and remedy."""


class SeveralFaultsError(InputError):
    """Several faults that were found at once, each with its sentence."""

    def __init__(self, sentences: list[str]) -> None:
        super().__init__("; and ".join(sentences))
        self.sentences = sentences


class NoWindowError(RuntimeError):
    """There is no display, or no usable OpenGL on it."""


def escaped(text: str) -> str:
    """The text with its control characters spelt out, as in \\x1b, so that a terminal does not obey them."""

    def shown(character: str) -> str:
        is_harmless = character.isprintable() or unicodedata.category(character) == "Zs"  # a kind of space
        return character if is_harmless else ascii(character).strip("'")

    return "".join(map(shown, text))


def bad_argument(name: str, wanted: str, given: object) -> InputError:
    return InputError(f"{name} must be {wanted}, not {reprlib.repr(given)}")


def checked_whole(name: str, given: Any, low: float = -math.inf, high: float = math.inf) -> int:
    """An int, or one of numpy's integers as an int."""
    try:
        number = index(given)
    except TypeError:
        raise bad_argument(name, "a whole number", given) from None
    if not low <= number <= high:
        raise bad_argument(name, f"from {low} to {high}" if high < math.inf else f"{low} or more", number)
    return number


def checked_real(name: str, given: Any) -> float:
    if not (isinstance(given, int | float | Real) and given == given):  # NaN differs from itself
        raise bad_argument(name, "a number", given)
    return float(given)


def truncated(name: str, given: Any) -> int:
    """A number without its fraction, as BASIC takes it."""
    if type(given) is int:
        return given
    if math.isinf(checked_real(name, given)):
        raise bad_argument(name, "a finite number", given)
    return int(given)


def check_type(name: str, given: object, kinds: Any, wanted: str) -> None:
    if not isinstance(given, kinds):
        raise bad_argument(name, wanted, given)


def check_bytes(name: str, given: object) -> None:
    check_type(name, given, (bytes, bytearray, memoryview), "bytes")


def check_function(name: str, given: object) -> None:
    if not callable(given):
        raise bad_argument(name, "a function", given)


def checked_path(given: Any) -> Path:
    if not isinstance(given, str | os.PathLike) or "\0" in str(given):
        raise bad_argument("the path", "a file's name", given)
    return Path(given)
