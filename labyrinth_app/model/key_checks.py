"""What the keys of a profile may hold, where that is more than a choice. Each gives the plain value."""

import re
from collections.abc import Callable, Mapping
from itertools import permutations
from typing import Any

from riscos_compat import InputError

from ..values import Value, lacking_letter, printable, spelt
from .tries import BEARINGS, DIRECTIONS

ENDS_ORDERS = [" ".join(names) for names in permutations(["sx", "sy", "fx", "fy"])]

_LARGEST_SCREEN = 4096  # OS units
_LONGEST_TEXT = 200
_RESULT = "length", "visited", "depth"
# The program's texts, each with the figures that it can show.
TEXTS = {
    "welcome": (),
    "ask_size": ("low", "high"),
    "bad_size": ("low", "high"),
    "title": ("round", "size"),
    "found": _RESULT,
    "no-path": _RESULT,
    "escape": _RESULT,
    "ask_another": (),
}


def whole(low: int, high: int) -> Callable[[Value], int]:
    return lambda value: value.whole(low, high)


def listed(value: Value, wanted: str, count: int | None = None) -> list[Value]:
    if not isinstance(value.raw, list | tuple) or count not in (None, len(value.raw)):
        raise value.refusal(wanted)
    return [Value(value.name, each) for each in value.raw]


def area(value: Value) -> tuple[int, ...]:
    x, y, width, height = listed(value, "a list [x, y, width, height]", 4)
    corner = [each.whole(0, _LARGEST_SCREEN) for each in (x, y)]
    sides = [each.whole(16, _LARGEST_SCREEN) for each in (width, height)]
    return *corner, *sides


def cell(value: Value) -> tuple[int, ...]:
    return tuple(each.whole(4, _LARGEST_SCREEN) for each in listed(value, "a list [width, height]", 2))


def insets(value: Value) -> tuple[int, ...]:
    return tuple(each.whole(0, 16) for each in listed(value, "a list of two numbers, such as [0, 1]", 2))


def gaps(value: Value) -> tuple[int, ...]:
    return tuple(each.whole(0, 100) for each in listed(value, "a list of gaps, such as [0] or []"))


def shares(value: Value) -> tuple[float, ...]:
    wanted = "a list [left, bottom, right, top], with left <= right and bottom <= top"
    left, bottom, right, top = (each.number(0, 1) for each in listed(value, wanted, 4))
    if left > right or bottom > top:
        raise value.refusal(wanted)
    return left, bottom, right, top


def _entries(value: Value, known: Mapping[str, Any]) -> dict[str, Value]:
    """A table's entries by their known names, in whichever case they were typed."""
    if not isinstance(value.raw, Mapping):
        raise value.refusal(f"a table with keys among {', '.join(known)}")
    names = {name.lower(): name for name in known}
    spelt_as_known = {names.get(str(key).lower(), str(key)): each for key, each in value.raw.items()}
    if len(spelt_as_known) < len(value.raw):
        raise InputError(f'a key of "{value.name}" stands twice; remove one')
    return Value(value.name, spelt_as_known).table(known)


def tries(value: Value) -> dict[str, str]:
    table = {}
    for bearing, entry in _entries(value, BEARINGS).items():
        names = entry.text().lower().replace(",", " ").split()
        if sorted(names) != sorted(DIRECTIONS):
            raise entry.refusal('the four directions in some order, such as "up right down left"')
        table[bearing] = " ".join(names)
    return table


def texts(value: Value) -> dict[str, str]:
    texts = {}
    for name, entry in _entries(value, TEXTS).items():
        text = printable(entry.lettering())
        if lack := lacking_letter(text):
            raise InputError(f'"{entry.name}" {lack}')
        if len(text) > _LONGEST_TEXT:
            raise entry.refusal(f"at most {_LONGEST_TEXT} characters long")
        placeholders = [f"{{{figure}}}" for figure in TEXTS[name]]
        for braces in re.findall(r"\{[^{}]*\}|[{}]", text):
            if braces not in placeholders:
                instead = ", ".join(placeholders) or "none"
                raise InputError(
                    f'"{entry.name}" has the placeholder {spelt(braces)}, but can have {instead}'
                )
        texts[name] = text
    return texts


def ends_order(value: Value) -> str:
    names = value.text().lower().replace(",", " ").split()
    if " ".join(names) not in ENDS_ORDERS:
        raise value.refusal('"sx", "sy", "fx" and "fy" in some order, such as "fx fy sx sy"')
    return " ".join(names)
