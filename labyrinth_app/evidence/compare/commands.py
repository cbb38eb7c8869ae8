"""The first command in which two VDU streams differ, in BBC BASIC's words."""

import struct
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from riscos_compat.vdu import Splitter, codes, is_printable

_PIECE = 1 << 16
_KEYWORDS = {
    codes.CLEAR_TEXT: "CLS",
    codes.CLEAR_GRAPHICS: "CLG",
    codes.COLOUR: "COLOUR",
    codes.GCOL: "GCOL",
    codes.MODE: "MODE",
}


class Parting(NamedTuple):
    number: int  # counted from 1
    a: str | None  # None where that stream has ended
    b: str | None


def in_basic(command: bytes) -> str:
    code = command[0]
    parameters = ",".join(map(str, command[1:]))
    if code == codes.PLOT:
        return "PLOT {},{},{}".format(*struct.unpack("<xB2h", command))
    if code in (codes.GRAPHICS_WINDOW, codes.ORIGIN):
        words = [str(word) for (word,) in struct.iter_unpack("<h", command[1:])]
        return f"ORIGIN {','.join(words)}" if code == codes.ORIGIN else f"VDU 24,{';'.join(words)};"
    if code == codes.TAB:
        return f"PRINT TAB({parameters});"
    if code in _KEYWORDS:
        return f"{_KEYWORDS[code]} {parameters}".strip()
    if is_printable(code) and code < 128 and command != b'"':
        return f'PRINT "{chr(code)}";'
    return f"VDU {','.join(map(str, command))}"


def first_parting(a: bytes, b: bytes, *, plots_only: bool = False) -> Parting | None:
    pairs = zip_longest(_commands(a, plots_only), _commands(b, plots_only))
    for number, (one, other) in enumerate(pairs, 1):
        if one != other:
            in_a = in_basic(one) if one else None
            in_b = in_basic(other) if other else None
            return Parting(number, in_a, in_b)
    return None


def _commands(stream: bytes, plots_only: bool) -> Iterator[bytes]:
    splitter = Splitter()
    for start in range(0, len(stream), _PIECE):
        for command in splitter.feed(stream[start : start + _PIECE]):
            if command[0] == codes.PLOT or not plots_only:
                yield command
